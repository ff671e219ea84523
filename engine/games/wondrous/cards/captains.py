"""The thirteen captains."""

from collections.abc import Sequence

import msgspec

from engine.games.wondrous.cards import card_effects as cards
from engine.games.wondrous.cards import powers
from engine.games.wondrous.cards.effects import (
    ITS_FOOD,
    SCARCEST,
    at_once,
    flip,
    nets,
    one_of,
    resource,
    then,
)
from engine.games.wondrous.components.constants import SPECIES, sentence
from engine.games.wondrous.components.island import Spot
from engine.games.wondrous.context import Card, Effect, TurnContext
from engine.games.wondrous.state import Player, Tingent
from engine.games.wondrous.steps import cardplay, gains
from engine.games.wondrous.steps.questions import SKIP, choose
from engine.kit.phrases import clipped
from engine.turn import Option, Steps


class Captain(msgspec.Struct, frozen=True):
    """What a captain does once unlocked."""

    effect: Effect | None
    """On being placed."""
    worth: float
    """A rough value in VP of one placing, for computer players."""
    on_unlock: Effect | None = None
    energy_effects: Sequence[tuple[int, Effect]] = ()
    """Free actions, each with its price in the captain's energy."""
    climbs: bool = False
    """It enters mountains for free."""
    copies: bool = False
    """It uses a neighbouring captain's ability."""


def _spot(turn: TurnContext) -> Spot:
    assert turn.spot
    return turn.spot


def _neighbours(turn: TurnContext, spot: Spot) -> list[Player | Tingent]:
    """Return the opponents with any crew next to a spot."""
    state = turn.state
    spots = state.terrain.island.spots
    others: list[Player | Tingent] = [player for player in state.players if player is not turn.me]
    others += [state.tingent] if state.tingent else []
    return [one for one in others if any(spots[at].mask & spot.around_mask for at in one.spots)]


def captains_beside(turn: TurnContext, spot: Spot) -> list[str]:
    """Return the captains that Morgan could copy from a spot."""
    return [
        name
        for other in _neighbours(turn, spot)
        for name in (other.boards if isinstance(other, Tingent) else (other.captain,))
    ]


def energy_lenders(turn: TurnContext) -> list[str]:
    """Return the captains on whose abilities Morgan may spend energy without copying them."""
    me = turn.me
    if not (CAPTAINS[me.captain].copies and me.captain_at):
        return []
    spot = turn.state.terrain.island.spots[me.captain_at]
    return [
        name
        for name in captains_beside(turn, spot)
        # Tingent moves energy only on being placed, so the same holds for Morgan.
        if name != turn.acting_as and (name != "tingent" or turn.spot == spot)
    ]


def egg_options(turn: TurnContext, hexes: Sequence[str]) -> list[Option]:
    """Offer the eggs on these hexes."""
    eggs = turn.state.eggs
    return [
        Option(name, f"{name}: {SPECIES[eggs[name]]} egg", name, (name,))
        for name in hexes
        if name in eggs
    ]


def _eggs_beside(turn: TurnContext) -> list[Option]:
    return egg_options(turn, _spot(turn).around)


def _egg_beside(turn: TurnContext, card: Card) -> Steps[None]:
    name = yield from choose("nest", "Gain which egg?", _eggs_beside(turn))
    yield from gains.collect_egg(turn, name)


def _specials_in_line(turn: TurnContext) -> list[Option]:
    return powers.special_options(turn, _spot(turn).ends)


def _neighbours_last_eggs(turn: TurnContext) -> list[int]:
    """Return the species that Rabell may gain. Any of Tingent's eggs counts as its last."""
    return [
        species
        for other in _neighbours(turn, _spot(turn))
        for species in (other.eggs if isinstance(other, Tingent) else other.eggs[-1:])
    ]


def _store_energy(turn: TurnContext) -> None:
    turn.me.captain_energy += 1
    turn.add_result("+1 captain's energy")


def _move_energy(turn: TurnContext, card: Card) -> Steps[None]:
    while turn.me.captain_energy and (options := cards.energy_options(turn)):
        question = f"Move an energy to which card? ({turn.me.captain_energy} stored)"
        if not (chosen := (yield from choose("refill", question, [*options, SKIP]))):
            return
        turn.me.captain_energy -= 1
        cardplay.set_energy(turn, chosen, turn.me.energy[chosen.number] + 1)
        turn.add_result(f"+1 energy on {chosen.name}")


def _copyable(turn: TurnContext) -> list[Option]:
    return [
        Option(name, name.title(), name, detail=clipped(captain_text(name), 100))
        for name in captains_beside(turn, _spot(turn))
        if (effect := CAPTAINS[name].effect) and effect.is_useful(turn)
    ]


def _copy(turn: TurnContext, card: Card) -> Steps[None]:
    turn.acting_as = yield from choose("copy", "Copy which captain?", _copyable(turn))
    turn.add_result(f"copied {turn.acting_as.title()}")
    effect = CAPTAINS[turn.acting_as].effect
    assert effect
    yield from gains.apply_from(turn, turn.acting_as.title(), effect)


_STORE_ENERGY = Effect("store 1 energy", at_once(_store_energy), worth=1.2, automatic=True)
MOVE_ENERGY = Effect(
    "move stored energy to your Energy cards",
    _move_energy,
    worth=2,
    is_useful=lambda turn: bool(turn.me.captain_energy and cards.energy_options(turn)),
)
_EGG_BESIDE = Effect(
    "gain an egg next to the captain",
    _egg_beside,
    worth=2.5,
    is_useful=lambda turn: bool(_eggs_beside(turn)),
)
_SPECIAL_IN_LINE = Effect(
    "use a special effect in line with the captain, next to either end",
    lambda turn, _: powers.choose_special(turn, _specials_in_line(turn)),
    worth=2,
    is_useful=lambda turn: bool(_specials_in_line(turn)),
)
_COPY = Effect(
    "use the captain's ability of a player with crew next to this one",
    _copy,
    worth=2,
    is_useful=lambda turn: bool(_copyable(turn)),
)
_COPY_EGG = Effect(
    "gain an egg like the last egg of a player with crew next to this one",
    lambda turn, _: gains.supply_egg(turn, _neighbours_last_eggs(turn)),
    worth=2.5,
    is_useful=lambda turn: bool(_neighbours_last_eggs(turn)),
)

CAPTAINS: dict[str, Captain] = {
    "cabot": Captain(cards.run_recharge(), worth=1.6),
    "freya": Captain(one_of(egg=_EGG_BESIDE, flip=flip(2)), worth=2.8),
    "haoa": Captain(powers.PLAY_FROM_HAND, worth=2.2),
    "helena": Captain(None, worth=1.4, on_unlock=nets(1), climbs=True),
    "macus": Captain(_SPECIAL_IN_LINE, worth=1.5),
    "marie": Captain(powers.POOL_SPECIAL, worth=2.6),
    "octavia": Captain(powers.DISCARD_FOR_FOOD, worth=1.7),
    "samuel": Captain(resource(SCARCEST, by_trophies=True), worth=1.8),
    "tingent": Captain(
        one_of(store=_STORE_ENERGY, move=MOVE_ENERGY), worth=1.3, on_unlock=_STORE_ENERGY
    ),
    "ashe": Captain(
        _STORE_ENERGY,
        worth=1.3,
        on_unlock=_STORE_ENERGY,
        energy_effects=(
            (1, cards.TAKE_TOP_DISCARD),
            (2, then(cards.TAKE_TOP_DISCARD, resource(ITS_FOOD))),
        ),
    ),
    "morgan": Captain(_COPY, worth=1.2, copies=True),
    "nathaniel": Captain(
        _STORE_ENERGY,
        worth=2,
        on_unlock=_STORE_ENERGY,
        energy_effects=((1, resource()), (3, cards.play(worth=5, hand=True, free=True))),
    ),
    "rabell": Captain(_COPY_EGG, worth=2.3),
}
_BASE_CAPTAINS = 9


def captain_names(expansion: bool) -> tuple[str, ...]:
    """List the captains in play. The expansion's come last."""
    return tuple(CAPTAINS) if expansion else tuple(CAPTAINS)[:_BASE_CAPTAINS]


def captain_text(name: str) -> str:
    """Say all that a captain does once unlocked."""
    captain = CAPTAINS[name]
    parts = [f"when placed, {captain.effect.text}"] if captain.effect else []
    parts += ["enters mountains for free"] if captain.climbs else []
    parts += [f"spend {price}: {effect.text}" for price, effect in captain.energy_effects]
    parts += [f"on unlocking, {captain.on_unlock.text}"] if captain.on_unlock else []
    return " ".join(map(sentence, parts))


def unlock(turn: TurnContext) -> Steps[None]:
    """Unlock the captain's ability, if it is still locked."""
    if not turn.me.unlocked:
        turn.me.unlocked = True
        turn.add_result(f"{turn.me.captain.title()} is unlocked")
        if reward := CAPTAINS[turn.me.captain].on_unlock:
            yield from gains.apply(turn, reward)
