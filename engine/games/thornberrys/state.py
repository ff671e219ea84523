"""A game in progress, as plain data. Field names are stored, so they never change."""

import msgspec

from engine.chance import Chance
from engine.games.thornberrys.animals import ANIMALS
from engine.games.thornberrys.board import Board
from engine.games.thornberrys.grid import Space
from engine.kit.masks import Mask, bits, mask_of


class Leg(msgspec.Struct, frozen=True, gc=False):
    """One move of a mover, kept so that the picture can show its path."""

    start: Space
    end: Space
    around: tuple[Space, ...] | None = None
    """Where all the movers stood, since it walked around them. None if a card moved it."""


class State(msgspec.Struct):
    """The whole game. A view has this type too: see `view_of`."""

    board: Board
    chance: Chance
    deck: list[str]
    """The Compass Cards still to draw, with the top card last."""
    movers: list[Space]
    """Where each seat's mover stands."""
    albums: list[tuple[int, ...]]
    """Each seat's photos, oldest first, as indexes into `ANIMALS`."""
    trails: list[tuple[Leg, ...]]
    """How each seat's mover last moved."""
    opening: tuple[tuple[int, ...], ...]
    """Each seat's numbers in the opening roll; more than one after a tie."""
    seat: int
    """The seat that is to move."""
    roll: int
    """The face that the die shows for that seat."""
    discards: tuple[str, ...] = ()
    untaken: Mask = mask_of(range(len(ANIMALS)))
    """The animals that nobody has photographed. The race Home starts when there are none."""
    turns: int = 0
    """Turns finished by all seats together."""
    race_turns: int = 0
    """How many of those were played during the race."""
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
        return self.reward is not None or self.race_rounds_left <= 0

    @property
    def race_rounds_left(self) -> int:
        return self.board.race_rounds - self.race_turns // len(self.movers)

    def untaken_photos(self) -> list[int]:
        """List the animals that nobody has photographed."""
        return bits(self.untaken)

    def holder(self, animal: int) -> int | None:
        """Return the seat that has an animal's photo, if any has."""
        return next((seat for seat, album in enumerate(self.albums) if animal in album), None)

    def copy(self) -> "State":
        """Copy the parts that a turn changes in place, and share the rest."""
        return msgspec.structs.replace(
            self,
            chance=Chance(self.chance.position),
            deck=self.deck[:],
            movers=self.movers[:],
            albums=self.albums[:],
            trails=self.trails[:],
        )


def view_of(state: State) -> State:
    """Return what everyone knows: all but the order of the deck and the rolls to come."""
    view = state.copy()
    view.deck.sort()
    view.chance = Chance()
    return view


def disguise(state: State, chance: Chance) -> None:
    """Replace the order of the deck and the rolls to come with a guess, for a computer player."""
    state.deck.sort()
    chance.shuffle(state.deck)
    state.chance = chance.fork()
