"""A game of Hutan as plain data."""

from enum import IntEnum

import msgspec

from engine.games.hutan.forest import Forest
from engine.games.hutan.layout import Layout, layout_of
from engine.kit.masks import Mask

CORE, FAMILY, ADVANCED = "core", "family", "advanced"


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
        """For each player."""
        if self.players == 1:
            return 1
        return 3 if self.modification is Modification.THREE_TURNS else 2

    @property
    def rounds(self) -> int:
        return TURNS // self.turns_a_round

    @property
    def market_size(self) -> int:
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


# Each player's turns in a game, however they are split into rounds.
TURNS = 18


class State(msgspec.Struct):
    """The table. A view is a state with its deck sorted, since the order is the only secret."""

    rules: Rules
    forests: list[Forest]
    supply: list[int]
    """Animals left, by colour."""
    turns: list[int]
    """How many turns each seat has begun."""
    marks: list[Mask]
    """The spaces that each seat's latest turn changed."""
    deck: tuple[str, ...]
    """Every card not yet seen, top first. Those that the game never reaches are the box's."""
    market: tuple[str, ...]
    discards: tuple[str, ...]
    pangolin: int | None
    """Who holds it. None while it is in the market, and in a solo game."""
    mover: int | None
    """None once the game is over."""
    round: int = 1
    last_mover: int | None = None
    rules_version: int = 1

    @property
    def pangolin_in_market(self) -> bool:
        return self.pangolin is None and self.rules.players > 1

    def copy(self) -> "State":
        return State(
            self.rules,
            self.forests[:],
            self.supply[:],
            self.turns[:],
            self.marks[:],
            self.deck,
            self.market,
            self.discards,
            self.pangolin,
            self.mover,
            self.round,
            self.last_mover,
            self.rules_version,
        )

    def deal_market(self) -> None:
        """Turn up the next stack."""
        size = self.rules.market_size
        self.market, self.deck = self.deck[:size], self.deck[size:]
