"""A game in progress, as plain data. Field names are stored, so they never change."""

from enum import IntEnum

import msgspec

from engine.chance import Chance
from engine.games.hutan.forest import Forest
from engine.games.hutan.layout import Layout, layout_of
from engine.kit.masks import Mask

CORE, FAMILY, ADVANCED = "core", "family", "advanced"
TURNS = 18
"""Each player's turns in a game, however they are split into rounds."""


class Modification(IntEnum):
    """Numbered as in the rulebook."""

    NONE = 0
    NO_FERTILIZING = 1
    FERTILIZE_ANYWHERE = 2
    FERTILIZE_DIAGONALS = 3
    PANGOLIN_REMOVES = 4
    PANGOLIN_MOVES = 5
    DOUBLE_PENALTY = 6
    MANY_ANIMALS = 7
    UNIQUE_ANIMALS = 8
    MANY_FORESTS = 9
    THREE_TURNS = 10


class Rules(msgspec.Struct, frozen=True, cache_hash=True):
    """What is settled at set-up."""

    players: int
    boards: tuple[str, ...]
    variant: str = CORE
    ecosystems: tuple[int, ...] = ()
    scenario: str = ""
    modification: Modification = Modification.NONE

    @property
    def layout(self) -> Layout:
        return layout_of(self.boards)

    @property
    def solo(self) -> bool:
        return self.players == 1

    @property
    def turns_a_round(self) -> int:
        """How many turns each player has in a round."""
        if self.solo:
            return 1
        return 3 if self.modification is Modification.THREE_TURNS else 2

    @property
    def rounds(self) -> int:
        return TURNS // self.turns_a_round

    @property
    def market_size(self) -> int:
        """How many cards a round turns up. With several players, the Pangolin is one more."""
        return 3 if self.solo else self.players * self.turns_a_round - 1

    @property
    def fertilizing(self) -> bool:
        return self.variant != FAMILY and self.modification is not Modification.NO_FERTILIZING

    @property
    def penalty(self) -> int:
        """How many times its points an unfinished or mixed Area costs."""
        if self.variant == FAMILY:
            return 0
        return 2 if self.modification is Modification.DOUBLE_PENALTY else 1


class State(msgspec.Struct):
    """The whole game. A view has this type too: see `view_of`."""

    rules: Rules
    forests: list[Forest]
    supply: list[int]
    """Animals left, by colour."""
    turns: list[int]
    """How many turns each seat has begun."""
    marks: list[Mask]
    """The spaces that each seat's latest turn changed."""
    deck: tuple[str, ...]
    """Every card not yet seen, top first. It includes those that a real game leaves in the box."""
    market: tuple[str, ...]
    discards: tuple[str, ...]
    pangolin: int | None
    """The seat that holds it. None while it is in the market, and in a solo game."""
    mover: int | None
    """The seat that is to move. None once the game is over."""
    round: int = 1
    last_mover: int | None = None
    rules_version: int = 1

    @property
    def pangolin_in_market(self) -> bool:
        return self.pangolin is None and self.rules.players > 1

    @property
    def next_starter(self) -> int:
        """At the end of a round, the seat that begins the next: whoever took the Pangolin."""
        return 0 if self.pangolin is None else self.pangolin

    def copy(self) -> "State":
        """Copy the parts that a turn changes in place, and share the rest."""
        return msgspec.structs.replace(
            self,
            forests=self.forests[:],
            supply=self.supply[:],
            turns=self.turns[:],
            marks=self.marks[:],
        )

    def deal_market(self) -> None:
        """Turn up a round's cards."""
        size = self.rules.market_size
        self.market, self.deck = self.deck[:size], self.deck[size:]


def view_of(state: State) -> State:
    """Return what everyone knows: all but the order of the deck."""
    view = state.copy()
    view.deck = tuple(sorted(state.deck))
    return view


def disguise(state: State, chance: Chance) -> None:
    """Replace the order of the deck with a guess, for a computer player."""
    state.deck = tuple(chance.shuffled(sorted(state.deck)))
