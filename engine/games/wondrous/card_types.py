"""What cards, Beasts, captains and achievements are made of."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import msgspec

from engine.games.wondrous.components.constants import (
    RESOURCE_EMOJI,
    RESOURCES,
    SPECIES,
    counts_text,
)
from engine.games.wondrous.state import Player
from engine.kit.phrases import clipped
from engine.turn import Option, Steps

if TYPE_CHECKING:
    from engine.games.wondrous.cards.catalogue import Catalogue
    from engine.games.wondrous.steps.context import TurnContext

Act: TypeAlias = Callable[["TurnContext", "Card"], Steps[Any]]


class Event(Enum):
    """What a lasting ability waits for. The values are its text."""

    BIG_CARD = "you play a card costing 4 or more"
    INSTANT_CARD = "you play an Instant"
    END_CARD = "you play an End card"
    TROPHY = "you gain a trophy"
    RECHARGE_RUN = "a Recharge card of yours runs"
    DRAW = "you draw a card"
    DISCARD = "you discard a card from your hand"
    EGG = "you gain an egg"
    EGGS_TURNED = "you flip or hatch any number of eggs"
    MAIN_CLAIM = "you claim a Main achievement"


def _always(turn: "TurnContext") -> bool:
    return True


class Effect(msgspec.Struct, frozen=True):
    """Something that happens, with the words for it.

    `run` is given the card that "its" refers to. In `text`, `<habitat>` and `<species>` stand for
    those of the card that it is printed on.
    """

    text: str
    run: Act
    worth: float
    """A rough value in VP, for computer players."""
    ready: Callable[["TurnContext"], bool] = _always
    """False when it would do nothing, so that no net or energy is offered for it."""
    reveals: bool = False
    """It begins by showing something hidden."""
    automatic: bool = False
    """It asks nothing, and nobody would put it off."""
    joiner: str = " and "
    """How its text leads on to what it pays for."""


class Amount(NamedTuple):
    """A number read off a player's reserve."""

    text: str
    of: Callable[["Catalogue", Player, "Card"], int]


class Ability(msgspec.Struct, frozen=True):
    """The lower half of a Creature card."""

    kind: int
    text: str
    effect: Effect | None = None
    event: Event | None = None
    energy: int = 0
    score: Amount | None = None
    discount: Amount | None = None
    discards: int = 0
    """How many cards may be discarded to pay for it."""
    rescue_limit: int = 0
    """The dearest card that its energy plays in place of discarding."""
    repeats: bool = False


class Card(msgspec.Struct, frozen=True, eq=False):
    number: int
    name: str
    species: tuple[int, ...]
    habitat: int
    cost: tuple[int, ...]
    total_cost: int
    """The printed cost, in all."""
    points: int
    house: bool
    ability: Ability
    text: str

    @property
    def icons(self) -> str:
        return " + ".join(SPECIES[species] for species in self.species)

    def option(self, group: str, verb: str, reveals: bool = False) -> Option:
        """Offer the card in a menu."""
        token = self.name.lower()
        return Option(
            token,
            clipped(
                f"{self.name} · {self.icons} · {counts_text(self.cost)} · {self.points} VP", 80
            ),
            self,
            detail=clipped(self.text, 100),
            aliases=(f"{verb} {token}", str(self.number)),
            emoji=RESOURCE_EMOJI[self.habitat],
            group=group,
            reveals=reveals,
        )

    def summary(self) -> str:
        """Put the whole card in a line."""
        return (
            f"{self.name} ({self.icons}, {RESOURCES[self.habitat]} habitat, {self.points} VP, "
            f"costs {counts_text(self.cost)}). {self.text}"
        )


class Power(msgspec.Struct, frozen=True):
    """What an awakened Beast does."""

    text: str
    worth: float
    on_waking: Effect | None = None
    spend: Effect | None = None
    """What each of its two energies does."""
    event: Event | None = None
    effect: Effect | None = None
    discount: int = 0
    """Off each card costing 4 or more."""
    storage_runs: int = 1
    recharge_runs: int = 1
    crew_to_recharge: int = 3


class Beast(msgspec.Struct, frozen=True):
    name: str
    species: tuple[int, ...]
    steps: int
    house: bool
    power: Power

    @property
    def icons(self) -> str:
        return " + ".join(SPECIES[species] for species in self.species)


class Captain(msgspec.Struct, frozen=True):
    effect: Effect | None
    """On being placed."""
    worth: float
    on_unlock: Effect | None = None
    spends: Sequence[tuple[int, Effect]] = ()
    """Free actions, each with its price in the captain's energy."""
    climbs: bool = False
    copies: bool = False


class Goal(msgspec.Struct, frozen=True):
    """An achievement card."""

    key: str
    kind: str
    title: str
    species: tuple[int, ...]
    """None for a Main."""
    slots: tuple[tuple[int, int], ...]
    """(need, VP), best first."""
