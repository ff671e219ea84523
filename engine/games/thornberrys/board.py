"""The components that a game is played with, read from `values.toml` and a host's overrides."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from engine.errors import BadFile, quote
from engine.games.thornberrys.animals import ANIMALS, CONTINENTS
from engine.games.thornberrys.grid import SPACES
from engine.kit.values import convert, overlay, read_data

COMPASS = 0
"""The die's compass face."""
# The other Compass Cards are named for their continents.
STEAL, COLLECT, ROLL_AGAIN = "steal", "collect", "roll-again"
DECK_SIZE = 12
REWARD = 3
MOVERS = ("Eliza", "Darwin", "Donnie", "Debbie")
_CONTINENT_ORDER = {key: place for place, key in enumerate(CONTINENTS)}


class Board(msgspec.Struct, frozen=True, cache_hash=True):
    """All that stays the same through a game."""

    wraps: bool
    die: tuple[int, ...]
    race_rounds: int
    home: int
    compasses: tuple[int, ...]
    marks: tuple[int, ...]
    """Each X, in the order of `CONTINENTS`."""
    photos: tuple[int, ...]
    """Each animal's space, in the order of `ANIMALS`."""
    cards: tuple[str, ...]

    def mark(self, continent: str) -> int:
        """Return a continent's X."""
        return self.marks[_CONTINENT_ORDER[continent]]


class _Values(msgspec.Struct):
    die: Annotated[
        list[Annotated[int, Meta(ge=1, le=6)] | Literal["compass"]],
        Meta(min_length=6, max_length=6),
    ]
    race_rounds: Annotated[int, Meta(ge=1, le=100)]
    home: str
    compass_squares: Annotated[list[str], Meta(max_length=20)]
    marks: dict[str, Any]
    photos: dict[str, Any]
    cards: dict[str, Any]


@cache
def _house_values() -> bytes:
    """Keep the table as JSON, which is quick to make fresh copies from."""
    return msgspec.json.encode(read_data("engine.games.thornberrys", "values.toml"))


def checked_values(overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Return the whole table, or raise `BadFile`."""
    table = overlay(msgspec.json.decode(_house_values()), overrides)
    make_board(table, wraps=False)
    return table


def make_board(table: Mapping[str, Any], wraps: bool) -> Board:
    """Build the components from a whole table."""
    values = convert(table, _Values)
    die = tuple(COMPASS if face == "compass" else face for face in values.die)
    # With only one number, the opening roll would be tied for ever.
    if not {5, COMPASS} < set(die):
        raise BadFile('die needs a 5, a "compass" and at least one other number.')
    used: dict[int, str] = {}

    def place(name: str, typed: object) -> int:
        space = SPACES.get(str(typed).lower())
        if space is None:
            raise BadFile(f"{name} must be a space from A1 to P9, not {quote(str(typed))}.")
        if space in used:
            raise BadFile(f"{used[space]} and {name} are both on {typed}. Move one.")
        used[space] = name
        return space

    return Board(
        wraps=wraps,
        die=die,
        race_rounds=values.race_rounds,
        home=place("home", values.home),
        compasses=tuple(place("compass_squares", name) for name in values.compass_squares),
        marks=tuple(place(f"marks.{key}", values.marks[key]) for key in CONTINENTS),
        photos=tuple(place(f"photos.{a.key}", values.photos[a.key]) for a in ANIMALS),
        cards=_deck(values.cards),
    )


def _deck(copies: Mapping[str, Any]) -> tuple[str, ...]:
    for card, count in copies.items():
        # The rulebook's own card also makes sure that rolling again comes to an end.
        fewest = int(card == "north-america")
        if type(count) is not int or not fewest <= count <= DECK_SIZE:
            raise BadFile(f"cards.{card} must be a whole number from {fewest} to {DECK_SIZE}.")
    if (total := sum(copies.values())) != DECK_SIZE:
        raise BadFile(f"cards must add up to {DECK_SIZE}, not {total}.")
    return tuple(card for card in sorted(copies) for _ in range(copies[card]))
