"""The turn in progress, and the types of the cards that it is played with.

They share a module because they refer to each other: a turn looks cards up in a `Catalogue`, and a
card's `Effect` is a function of the turn.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import msgspec

from engine.games.wondrous.components.constants import (
    END,
    INSTANT,
    KINDS,
    NO_CARD,
    RECHARGE,
    RESOURCE_EMOJI,
    RESOURCES,
    SPECIES,
    Event,
    counts_text,
)
from engine.games.wondrous.components.island import Spot
from engine.games.wondrous.state import Player, State
from engine.kit.narration import Narrator
from engine.kit.phrases import clipped
from engine.kit.tuples import added
from engine.turn import Option, Steps, Story, who

EffectFunction: TypeAlias = Callable[["TurnContext", "Card"], Steps[Any]]


def _always(turn: "TurnContext") -> bool:
    return True


class Effect(msgspec.Struct, frozen=True):
    """Something that a card, Beast, captain or habitat does, with the text that describes it.

    `run` is given the turn and the card that "its" in the text refers to. In `text`, `<habitat>`
    and `<species>` stand for those of the card that the effect is printed on.
    """

    text: str
    run: EffectFunction
    worth: float
    """A rough value in VP, for computer players."""
    is_useful: Callable[["TurnContext"], bool] = _always
    """False when it would do nothing, so that no net or energy is offered for it."""
    reveals: bool = False
    """It begins by showing something hidden."""
    automatic: bool = False
    """It asks nothing and is never worth delaying, so it runs without asking for an order."""
    confirmed: bool = True
    """With "More choices", the player is asked before it runs. False if it has its own question."""
    joiner: str = " and "
    """The words between its text and the text of its payoff, in `effects.then`."""


class Amount(NamedTuple):
    """A number worked out from what a player has, with the text that describes it."""

    text: str
    of: Callable[["Catalogue", Player, "Card"], int]


class Ability(msgspec.Struct, frozen=True):
    """The lower half of a Creature card."""

    kind: int
    """An index into `KINDS`."""
    text: str
    effect: Effect | None = None
    event: Event | None = None
    """What sets off a Continuous card."""
    energy: int = 0
    """The most energy that an Energy card holds."""
    score: Amount | None = None
    """What an End card scores."""
    discount: Amount | None = None
    """Taken off its own cost."""
    payable_discards: int = 0
    """How many cards may be discarded to pay for it."""
    rescue_limit: int = 0
    """Its energy plays a card costing up to this much instead of discarding it."""
    repeats: bool = False
    """It repeats another Instant, and so cannot be repeated itself."""


class Card(msgspec.Struct, frozen=True, eq=False):
    """A Creature card."""

    number: int
    name: str
    species: tuple[int, ...]
    habitat: int
    cost: tuple[int, ...]
    """By resource."""
    total_cost: int
    """The printed cost, added up."""
    points: int
    house: bool
    """Some of its values are house values."""
    ability: Ability
    ability_text: str
    """The ability's text, with this card's habitat and species filled in."""

    @property
    def text(self) -> str:
        """Its type and ability: "Energy ×2: Run a Recharge card."."""
        energy = f" ×{self.ability.energy}" if self.ability.energy else ""
        return f"{KINDS[self.ability.kind]}{energy}: {self.ability_text}"

    @property
    def cause(self) -> str:
        """Its name and ability, as the reason for a question."""
        return f"{self.name}: {self.ability_text}"

    @property
    def icons(self) -> str:
        return " + ".join(SPECIES[species] for species in self.species)

    def option(self, group: str, verb: str, *, reveals: bool = False) -> Option:
        """Offer the card in a menu."""
        token = self.name.lower()
        label = f"{self.name} · {self.icons} · {counts_text(self.cost)} · {self.points} VP"
        return Option(
            token,
            clipped(label, 80),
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
    """A rough value in VP, for computer players."""
    on_waking: Effect | None = None
    energy_effect: Effect | None = None
    """What each of its two energies does."""
    event: Event | None = None
    effect: Effect | None = None
    """What happens at each `event`."""
    discount: int = 0
    """Off each card costing 4 or more."""
    egg_rewards: int = 1
    """How many times an egg slot's reward is gained."""
    recharge_runs: int = 1
    """How many times a Recharge action runs each Recharge card."""
    crew_to_recharge: int = 3


class Beast(msgspec.Struct, frozen=True):
    """A Gargantuan Beast."""

    name: str
    species: tuple[int, ...]
    steps: int
    """How far it must advance to awaken."""
    house: bool
    power: Power

    @property
    def icons(self) -> str:
        return " + ".join(SPECIES[species] for species in self.species)


class Tally(NamedTuple):
    """What some cards add up to. Icons, habitats and kinds are counted by index."""

    icons: tuple[int, ...] = (0,) * 7
    habitats: tuple[int, ...] = (0,) * 4
    kinds: tuple[int, ...] = (0,) * 5
    points: int = 0
    recharges: tuple[Card, ...] = ()
    ends: tuple[Card, ...] = ()
    last_instant: Card | None = None
    triggers: Mapping[Event, tuple[tuple[str, Effect], ...]] = {}
    """The name and effect of each Continuous card, by what sets it off."""


class Catalogue:
    """Every card and Beast, as printed with one set of values. Games share it."""

    def __init__(self, cards: Mapping[int, Card], beasts: Mapping[str, Beast]) -> None:
        self.cards, self.beasts = cards, beasts
        self.no_card = Card(
            number=NO_CARD,
            name="",
            species=(),
            habitat=0,
            cost=(0,) * len(RESOURCES),
            total_cost=0,
            points=0,
            house=False,
            ability=Ability(INSTANT, ""),
            ability_text="",
        )
        """Given to an effect that belongs to no card."""
        # The option for each card at each kind of question, by card number.
        self.take_options = {n: card.option("Take a card", "take") for n, card in cards.items()}
        self.keep_options = {n: card.option("Keep a card", "keep") for n, card in cards.items()}
        self.discard_options = {
            n: card.option("Discard a card", "discard") for n, card in cards.items()
        }
        self.play_options = {
            n: card.option("Play a card", "play", reveals=_reveals(card, INSTANT))
            for n, card in cards.items()
        }
        self.run_options = {
            n: card.option("Run a Recharge card", "run", reveals=_reveals(card, RECHARGE))
            for n, card in cards.items()
            if card.ability.kind == RECHARGE
        }
        self.tally: Callable[[tuple[int, ...]], Tally] = lru_cache(maxsize=4096)(self._tally)

    def _tally(self, reserve: tuple[int, ...]) -> Tally:
        """Add the last card to the tally of the others, which is nearly always cached."""
        if not reserve:
            return Tally()
        before, card = self.tally(reserve[:-1]), self.cards[reserve[-1]]
        ability, icons, triggers = card.ability, before.icons, before.triggers
        for species in card.species:
            icons = added(icons, species, 1)
        if ability.event and ability.effect:
            waiting = (*triggers.get(ability.event, ()), (card.name, ability.effect))
            triggers = {**triggers, ability.event: waiting}
        return Tally(
            icons=icons,
            habitats=added(before.habitats, card.habitat, 1),
            kinds=added(before.kinds, ability.kind, 1),
            points=before.points + card.points,
            recharges=(*before.recharges, card) if ability.kind == RECHARGE else before.recharges,
            ends=(*before.ends, card) if ability.kind == END else before.ends,
            last_instant=card if ability.kind == INSTANT else before.last_instant,
            triggers=triggers,
        )

    def icons(self, player: Player) -> tuple[int, ...]:
        """Count species icons on cards and an awakened Beast, but not eggs."""
        icons = self.tally(player.reserve).icons
        for _, species in player.grafts:
            icons = added(icons, species, 1)
        if player.awake:
            for species in self.beasts[player.beast].species:
                icons = added(icons, species, 1)
        return icons


def _reveals(card: Card, kind: int) -> bool:
    """Tell whether a card is of this type and its effect begins by showing something hidden."""
    effect = card.ability.effect
    return card.ability.kind == kind and effect is not None and effect.reveals


_NO_POWER = Power("", 0)


class TurnContext(Narrator):
    """The turn in progress: whose it is, and what must be remembered until it ends."""

    def __init__(self, state: State, seat: int, catalogue: Catalogue, story: Story) -> None:
        super().__init__(story, who(seat))
        self.state, self.seat, self.catalogue = state, seat, catalogue
        self.me = state.players[seat]
        self.used: set[str | int] = set()
        """What has had its one use this turn: netted hexes, card numbers, "beast", "captain"."""
        self.discount = 0
        """Taken off the cost of the next card played."""
        self.previous_instant: Card | None = None
        """The Instant played before the one that is being resolved."""
        self.spot: Spot | None = None
        """Where crew was placed."""
        self.step_by_step = False
        """The player chose "More choices", and is asked the rare questions too."""
        self.recharged: set[int] = set()
        """The Recharge cards that this turn's Recharge action has dealt with."""
        self.acting_as = self.me.captain
        """The captain whose ability applies: the player's own, or the one that Morgan copied."""
        self._gains: dict[str, int] = {}
        """What the story's last sentence has gained so far."""

    def say(self, action: str) -> None:
        super().say(action)
        self._gains = {}

    def add_gain(self, amount: int, name: str, *, plural: str = "") -> None:
        """Add a gain to the story's last sentence, totalled with any others of that name."""
        before = self._gains.get(name, 0)
        total = self._gains[name] = before + amount
        text = f"+{total} {plural if plural and total > 1 else name}"
        if before:
            old = f"+{before} {plural if plural and before > 1 else name}"
            self.story.public[-1] = self.story.public[-1].replace(old, text)
        else:
            self.add_result(text)

    def because(self, cause: str, steps: Steps[Any]) -> Steps[None]:
        """Take some steps, whose questions give `cause` as their reason."""
        outer, self.state.cause = self.state.cause, cause
        yield from steps
        self.state.cause = outer

    @property
    def tally(self) -> Tally:
        """What the player's reserve adds up to."""
        return self.catalogue.tally(self.me.reserve)

    @property
    def power(self) -> Power:
        """The awakened Beast's power, or one that changes nothing."""
        return self.catalogue.beasts[self.me.beast].power if self.me.awake else _NO_POWER
