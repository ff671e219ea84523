"""The components, built once from a set of values, and quick counts of a reserve."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import msgspec

from engine.games.wondrous.card_types import Ability, Beast, Card, Effect, Event, Goal
from engine.games.wondrous.cards.creatures import ABILITIES
from engine.games.wondrous.cards.powers import POWERS
from engine.games.wondrous.components.constants import (
    END,
    INSTANT,
    KINDS,
    NO_CARD,
    RECHARGE,
    RESOURCES,
    SPECIES,
    added,
)
from engine.games.wondrous.components.values import (
    Values,
    read_beast,
    read_face,
    read_species,
    shipped,
)
from engine.games.wondrous.state import Player, State

# Each Main achievement's title and need.
MAINS = {
    "cards": ("14 cards", 14),
    "eggs": ("8 unhatched eggs", 8),
    "habitat": ("6 of one habitat", 6),
    "species": ("10 of one species", 10),
    "types": ("2 of each card type", 10),
}
_ABILITY_OF = {name: ability for names, ability in ABILITIES.items() for name in names.split()}


class Tally(NamedTuple):
    """What the cards of a reserve add up to."""

    icons: tuple[int, ...] = (0,) * 7
    habitats: tuple[int, ...] = (0,) * 4
    kinds: tuple[int, ...] = (0,) * 5
    points: int = 0
    recharges: tuple[Card, ...] = ()
    ends: tuple[Card, ...] = ()
    last_instant: Card | None = None
    triggers: dict[Event, tuple[tuple[str, Effect], ...]] = {}  # noqa: RUF012


def _card(number: int, name: str, printed: str) -> Card:
    face, ability = read_face(name, printed), _ABILITY_OF[name]
    text = ability.text.replace("<habitat>", RESOURCES[face.habitat])
    text = text.replace("<species>", " or ".join(dict.fromkeys(SPECIES[s] for s in face.species)))
    kind = KINDS[ability.kind] + (f" ×{ability.energy}" if ability.energy else "")
    return Card(
        number=number,
        name=name.title(),
        total_cost=sum(face.cost),
        ability=ability,
        text=f"{kind}: {text}",
        **face._asdict(),
    )


class Catalogue:
    def __init__(self, values: Values) -> None:
        self._values = values
        self.blank = Card(NO_CARD, "", (), 0, (0,) * 4, 0, 0, False, Ability(INSTANT, ""), "")
        self.cards = {
            number: _card(number, name, values.creatures[name])
            for number, name in enumerate(shipped().creatures, 1)
        }
        self.beasts = {
            name: Beast(name.title(), *read_beast(name, values.beasts[name]), power)
            for name, power in POWERS.items()
        }
        cards = self.cards.items()
        self.take_options = {n: card.option("Take a card", "take") for n, card in cards}
        self.keep_options = {n: card.option("Keep a card", "keep") for n, card in cards}
        self.discard_options = {n: card.option("Discard a card", "discard") for n, card in cards}
        self.play_options = {
            n: card.option("Play a card", "play", _reveals(card, INSTANT)) for n, card in cards
        }
        self.run_options = {
            n: card.option("Run a Recharge card", "run", _reveals(card, RECHARGE))
            for n, card in cards
            if card.ability.kind == RECHARGE
        }
        self.tally: Callable[[tuple[int, ...]], Tally] = lru_cache(maxsize=4096)(self._tally)
        self._goals = lru_cache(maxsize=256)(self._make_goals)

    def _tally(self, reserve: tuple[int, ...]) -> Tally:
        if not reserve:
            return Tally()
        before, card = self.tally(reserve[:-1]), self.cards[reserve[-1]]
        ability, icons, triggers = card.ability, before.icons, before.triggers
        for species in card.species:
            icons = added(icons, species, 1)
        if ability.event and ability.effect:
            waiting = (*triggers.get(ability.event, ()), (card.name, ability.effect))
            triggers = triggers | {ability.event: waiting}
        return Tally(
            icons,
            added(before.habitats, card.habitat, 1),
            added(before.kinds, ability.kind, 1),
            before.points + card.points,
            before.recharges + (card,) * (ability.kind == RECHARGE),
            before.ends + (card,) * (ability.kind == END),
            card if ability.kind == INSTANT else before.last_instant,
            triggers,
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

    def goals(self, state: State) -> tuple[Goal, ...]:
        """Return the achievements on the board."""
        return self._goals(state.goals, len(state.players))

    def _make_goals(self, keys: tuple[str, ...], players: int) -> tuple[Goal, ...]:
        table, goals = self._values.players[str(players)], []
        for key in keys:
            if key in MAINS:
                title, need = MAINS[key]
                goals.append(Goal(key, "Main", title, (), tuple((need, vp) for vp in table.main)))
            else:
                species = read_species(key)
                kind, slots = ("Multi", table.multi) if "+" in key else ("Single", table.single)
                title = " + ".join(SPECIES[one] for one in species)
                goals.append(Goal(key, kind, title, species, slots))
        return tuple(goals)


def _reveals(card: Card, kind: int) -> bool:
    effect = card.ability.effect
    return card.ability.kind == kind and effect is not None and effect.reveals


@lru_cache(maxsize=4)
def _build(key: bytes) -> Catalogue:
    return Catalogue(msgspec.json.decode(key, type=Values))


def catalogue_of(values: Values) -> Catalogue:
    """Return the components that have these values."""
    return _build(values.key)
