"""A game in progress, and its set-up."""

import msgspec

from engine.chance import Chance
from engine.games.thornberrys.animals import ANIMALS
from engine.games.thornberrys.board import COMPASS, Board
from engine.kit.masks import bits


class Leg(msgspec.Struct, frozen=True, gc=False):
    """One stretch of a mover's last journey."""

    start: int
    end: int
    around: tuple[int, ...] | None = None
    """Where the movers stood during a walk. None where a card moved it."""


class State(msgspec.Struct):
    """Also the view, with the deck sorted and the random stream blank."""

    board: Board
    chance: Chance
    deck: list[str]
    movers: list[int]
    albums: list[tuple[int, ...]]
    """Each seat's photos, oldest first."""
    trails: list[tuple[Leg, ...]]
    opening: tuple[tuple[int, ...], ...]
    """Each seat's numbers in the opening roll; more than one after a tie."""
    seat: int
    roll: int
    discards: tuple[str, ...] = ()
    untaken: int = (1 << len(ANIMALS)) - 1
    """A bit for each animal."""
    turns: int = 0
    race_turns: int = 0
    reward: int | None = None
    """The seat that won the race."""
    latest: int | None = None
    """The seat whose turn is under way, or else was last."""
    new_photo: int | None = None
    """The photo gained in the latest turn."""
    new_card: str | None = None
    """The last card drawn in the latest turn."""
    rules_version: int = 1

    @property
    def over(self) -> bool:
        return self.reward is not None or (
            self.race_turns >= self.board.race_rounds * len(self.movers)
        )

    @property
    def race_rounds_left(self) -> int:
        return self.board.race_rounds - self.race_turns // len(self.movers)

    def untaken_photos(self) -> list[int]:
        """List the animals that nobody has photographed."""
        return bits(self.untaken)

    def holder(self, animal: int) -> int | None:
        """Return the seat that has a photo."""
        return next((seat for seat, album in enumerate(self.albums) if animal in album), None)

    def copy(self) -> "State":
        return msgspec.structs.replace(
            self,
            chance=Chance(self.chance.position),
            deck=self.deck[:],
            movers=self.movers[:],
            albums=self.albums[:],
            trails=self.trails[:],
        )


def new_game(board: Board, players: int, chance: Chance) -> State:
    """Put everyone at Home, find who goes first, and roll for that first move."""
    first, opening = opening_roll(board, players, chance)
    return State(
        board=board,
        chance=chance,
        deck=chance.shuffled(board.cards),
        movers=[board.home] * players,
        albums=[()] * players,
        trails=[()] * players,
        opening=opening,
        seat=first,
        roll=chance.pick(board.die),
    )


def opening_roll(
    board: Board, players: int, chance: Chance
) -> tuple[int, tuple[tuple[int, ...], ...]]:
    """Return the highest roller, and everyone's numbers. Compasses and ties are rolled again."""
    rolls: list[tuple[int, ...]] = [()] * players
    rolling = list(range(players))
    while len(rolling) > 1:
        for seat in rolling:
            while (face := chance.pick(board.die)) == COMPASS:
                pass
            rolls[seat] += (face,)
        highest = max(rolls[seat][-1] for seat in rolling)
        rolling = [seat for seat in rolling if rolls[seat][-1] == highest]
    return rolling[0], tuple(rolls)
