"""The thirteen captains."""

from engine.games.wondrous.card_types import Captain, Card, Effect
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
from engine.games.wondrous.state import Player, Tingent
from engine.games.wondrous.steps import cardplay, gains
from engine.games.wondrous.steps.context import SKIP, Move, choose
from engine.kit.phrases import clipped
from engine.turn import Option, Steps


def _spot(move: Move) -> Spot:
    assert move.spot
    return move.spot


def _neighbours(move: Move, spot: Spot) -> list[Player | Tingent]:
    """Return the opponents with any crew next to a spot."""
    state = move.state
    spots = state.terrain.island.spots
    others: list[Player | Tingent] = [player for player in state.players if player is not move.me]
    others += [state.tingent] if state.tingent else []
    return [one for one in others if any(spots[at].mask & spot.around_mask for at in one.spots)]


def captains_beside(move: Move, spot: Spot) -> list[str]:
    """Return the captains that Morgan could copy from a spot."""
    return [
        name
        for other in _neighbours(move, spot)
        for name in (other.boards if isinstance(other, Tingent) else (other.captain,))
    ]


def _eggs_beside(move: Move) -> list[Option]:
    eggs = move.state.eggs
    return [
        Option(name, f"{name}: {SPECIES[eggs[name]]} egg", name, (name,))
        for name in _spot(move).around
        if name in eggs
    ]


def _egg_beside(move: Move, card: Card) -> Steps[None]:
    name = yield from choose("nest", "Gain which egg?", _eggs_beside(move))
    yield from gains.collect_egg(move, name)


def _faced(move: Move) -> list[Option]:
    return powers.special_options(move, _spot(move).ends)


def _reported(move: Move) -> list[int]:
    return [
        species
        for other in _neighbours(move, _spot(move))
        for species in (other.eggs if isinstance(other, Tingent) else other.eggs[-1:])
    ]


def _store(move: Move) -> None:
    move.me.captain_energy += 1
    move.note("+1 captain's energy")


def _share(move: Move, card: Card) -> Steps[None]:
    while move.me.captain_energy and (options := cards.energy_options(move)):
        question = f"Move an energy to which card? ({move.me.captain_energy} stored)"
        if not (chosen := (yield from choose("refill", question, [*options, SKIP]))):
            return
        move.me.captain_energy -= 1
        cardplay.set_energy(move, chosen, move.me.energy[chosen.number] + 1)
        move.note(f"+1 energy on {chosen.name}")


def _copyable(move: Move) -> list[Option]:
    return [
        Option(name, name.title(), name, detail=clipped(captain_text(name), 100))
        for name in captains_beside(move, _spot(move))
        if (effect := CAPTAINS[name].effect) and effect.ready(move)
    ]


def _copy(move: Move, card: Card) -> Steps[None]:
    move.acting_as = yield from choose("copy", "Copy which captain?", _copyable(move))
    move.note(f"copied {move.acting_as.title()}")
    effect = CAPTAINS[move.acting_as].effect
    assert effect
    yield from effect.run(move, card)


_STORE = Effect("store 1 energy", at_once(_store), 1.2, plain=True)
_SHARE = Effect(
    "move stored energy to your Energy cards",
    _share,
    2,
    lambda move: bool(move.me.captain_energy and cards.energy_options(move)),
)
_EGG_BESIDE = Effect(
    "gain an egg next to the captain", _egg_beside, 2.5, lambda move: bool(_eggs_beside(move))
)
_FACE = Effect(
    "use a special effect in line with the captain, next to either end",
    lambda move, _: powers.choose_special(move, _faced(move)),
    2,
    lambda move: bool(_faced(move)),
)
_COPY = Effect(
    "use the captain's ability of a player with crew next to this one",
    _copy,
    2,
    lambda move: bool(_copyable(move)),
)
_REPORT = Effect(
    "gain an egg like the last egg of a player with crew next to this one",
    lambda move, _: gains.supply_egg(move, _reported(move)),
    2.5,
    lambda move: bool(_reported(move)),
)

CAPTAINS: dict[str, Captain] = {
    "cabot": Captain(cards.run_recharge(), 1.6),
    "freya": Captain(one_of(egg=_EGG_BESIDE, flip=flip(2)), 2.8),
    "haoa": Captain(powers.PLAY_FROM_HAND, 2.2),
    "helena": Captain(None, 1.4, on_unlock=nets(1), climbs=True),
    "macus": Captain(_FACE, 1.5),
    "marie": Captain(powers.POOL_SPECIAL, 2.6),
    "octavia": Captain(powers.DISCARD_FOR_FOOD, 1.7),
    "samuel": Captain(resource(SCARCEST, by_trophies=True), 1.8),
    "tingent": Captain(one_of(store=_STORE, move=_SHARE), 1.3, on_unlock=_STORE),
    "ashe": Captain(
        _STORE, 1.3, _STORE, ((1, cards.SALVAGE), (2, then(cards.SALVAGE, resource(ITS_FOOD))))
    ),
    "morgan": Captain(_COPY, 1.2, copies=True),
    "nathaniel": Captain(
        _STORE, 2, _STORE, ((1, resource()), (3, cards.play(5, hand=True, free=True)))
    ),
    "rabell": Captain(_REPORT, 2.3),
}
BASE_CAPTAINS = 9


def captain_text(name: str) -> str:
    """Say all that a captain does once unlocked."""
    captain = CAPTAINS[name]
    parts = [f"when placed, {captain.effect.text}"] if captain.effect else []
    parts += ["enters mountains for free"] if captain.climbs else []
    parts += [f"spend {price}: {effect.text}" for price, effect in captain.spends]
    parts += [f"on unlocking, {captain.on_unlock.text}"] if captain.on_unlock else []
    return " ".join(map(sentence, parts))


def unlock(move: Move) -> Steps[None]:
    """Unlock the captain's ability, if it is still locked."""
    if not move.me.unlocked:
        move.me.unlocked = True
        move.note(f"{move.me.captain.title()} is unlocked")
        if reward := CAPTAINS[move.me.captain].on_unlock:
            yield from gains.apply(move, reward)
