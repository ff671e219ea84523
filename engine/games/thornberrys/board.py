"""The components that one game is played with. `values.py` builds them."""

import msgspec

from engine.games.thornberrys.animals import CONTINENTS
from engine.games.thornberrys.grid import Space

COMPASS = 0
"""The die's compass face. Every other face is its number."""
REWARD_POINTS = 3
MOVERS = ("Eliza", "Darwin", "Donnie", "Debbie")
"""The playing pieces, by seat."""


class Board(msgspec.Struct, frozen=True, cache_hash=True):
    """All that stays the same through a game."""

    wraps: bool
    """Advanced Play: a mover may step off one edge of the map and on at the opposite edge."""
    die: tuple[int, ...]
    race_rounds: int
    """How long the race Home may last before the game ends anyway."""
    home: Space
    compasses: tuple[Space, ...]
    """The squares where a mover draws a Compass Card."""
    marks: tuple[Space, ...]
    """Each continent's X, in the order of `CONTINENTS`."""
    photos: tuple[Space, ...]
    """Each animal's space, in the order of `ANIMALS`."""
    cards: tuple[str, ...]
    """The Compass Cards, sorted."""

    def mark(self, continent: str) -> Space:
        """Return the space of a continent's X."""
        return self.marks[list(CONTINENTS).index(continent)]
