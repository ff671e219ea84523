"""The basic action: place a crew member."""

from collections import Counter
from functools import partial

from engine.games.wondrous.cards.captains import CAPTAINS, captains_beside, egg_options
from engine.games.wondrous.components.constants import (
    MAX_RESOURCES,
    NET_HABITAT,
    RESOURCE_EMOJI,
    RESOURCES,
    sentence,
)
from engine.games.wondrous.components.island import Spot
from engine.games.wondrous.context import Card, Effect, TurnContext
from engine.games.wondrous.steps import abilities, gains, refusals
from engine.games.wondrous.steps.questions import RESOURCE_OPTIONS, SKIP, choose
from engine.games.wondrous.turn import free_actions
from engine.games.wondrous.turn.spots import gains_text, vacant_spot_options
from engine.kit.phrases import clipped
from engine.kit.tuples import added
from engine.turn import Option, Steps

_COPY_HELENA = Option("helena", "Copy Helena: pay nothing", "helena")
_NO_ABILITY = Option(SKIP.token, "Leave the ability unused", "skip", aliases=SKIP.aliases)


def _climbs_free(turn: TurnContext, captain: bool) -> bool:
    return captain and turn.me.unlocked and CAPTAINS[turn.me.captain].climbs


def _may_copy_climb(turn: TurnContext, captain: bool, spot: Spot) -> bool:
    """Tell whether Morgan could copy Helena here, and so enter a mountain for free."""
    if not (captain and turn.me.unlocked and CAPTAINS[turn.me.captain].copies):
        return False
    return any(CAPTAINS[name].climbs for name in captains_beside(turn, spot))


def has_room(turn: TurnContext) -> bool:
    """Tell whether any spot is vacant. A player who cannot pay may take a last mountain free."""
    occupied = turn.state.occupied()
    return any(not spot.mask & occupied for spot in turn.state.terrain.island.spots.values())


def _spot_options(turn: TurnContext, captain: bool) -> list[Option]:
    climbs = _climbs_free(turn, captain)
    vacant = vacant_spot_options(turn.state, free_mountains=climbs)
    no_plains = all(option.value.on_mountain for option in vacant)
    if climbs or no_plains or any(turn.me.stock):
        return vacant
    return [
        option
        for option in vacant
        if not option.value.on_mountain or _may_copy_climb(turn, captain, option.value)
    ]


def _pay_for_mountain(turn: TurnContext, captain: bool, spot: Spot) -> Steps[bool]:
    """Pay for a mountain. Return whether Morgan used up his ability by copying Helena instead."""
    me = turn.me
    options = [_COPY_HELENA] if _may_copy_climb(turn, captain, spot) else []
    options += [option for option in RESOURCE_OPTIONS if me.stock[option.value]]
    if _climbs_free(turn, captain) or not options:
        return False
    paid = yield from choose("toll", "Pay which resource for the mountain?", options)
    if paid == _COPY_HELENA.value:
        turn.add_result("copied Helena")
        return True
    me.stock = added(me.stock, paid, -1)
    turn.add_result(f"−1 {RESOURCES[paid]}")
    return False


def place(turn: TurnContext, *, captain: bool) -> Steps[Effect | None]:
    """Place a crew member, and gain the eggs under it and what the habitats next to it give.

    Return the captain's ability if it could not be used yet: a free action may make it useful.
    """
    state, me = turn.state, turn.me
    piece = me.captain.title() if captain else "crew"
    spot: Spot = yield from choose(
        "captain-spot" if captain else "spot",
        f"Place {piece} on which two hexes?",
        _spot_options(turn, captain),
        partial(refusals.spot, turn),
    )
    if captain:
        me.captain_at = spot.name
    else:
        me.crew_at += (spot.name,)
    turn.spot = spot
    state.marked += spot.hexes
    turn.say(f"placed {piece} on {spot.name}")
    ability_spent = spot.on_mountain and (yield from _pay_for_mountain(turn, captain, spot))
    yield from _collect_eggs(turn, spot)
    ability = CAPTAINS[me.captain].effect if captain and me.unlocked and not ability_spent else None
    if ability and ability.automatic and not turn.step_by_step:
        yield from gains.apply(turn, ability)
        ability = None
    if not state.terrain.near[spot.name].habitats:
        yield from free_actions.pause(turn, "gathering")
    return (yield from _gather(turn, spot, ability))


def _collect_eggs(turn: TurnContext, spot: Spot) -> Steps[None]:
    """Gain the eggs under a spot. Their order decides which is the player's last egg."""
    if turn.step_by_step:
        options = egg_options(turn, spot.hexes)
        yield from abilities.in_any_order(options, partial(gains.collect_egg, turn))
    else:
        for name in spot.hexes:
            yield from gains.collect_egg(turn, name)


def _gather_option(habitats: tuple[int, ...]) -> Option:
    label = f"Gain {gains_text(habitats)}"
    return Option("gather", label, "gather", aliases=("all", "resources"), emoji="🧺")


def ability_option(turn: TurnContext, ability: Effect) -> Option:
    """Offer the ability of the captain just placed."""
    name = turn.me.captain
    detail = clipped(sentence(ability.text), 100)
    return Option("ability", f"Use {name.title()}", "ability", detail=detail, aliases=(name,))


def _harvest_options(turn: TurnContext, habitats: list[int]) -> list[Option]:
    catalogue, stock = turn.catalogue, turn.me.stock
    options = [_gather_option(tuple(habitats))]
    options += [
        catalogue.take_options[number]
        for number in turn.state.wilderness
        if number and catalogue.cards[number].habitat in habitats
    ]
    # Offer resources one at a time only if some would pass the limit, and a free action between
    # them might make room.
    foods = [food for food in habitats if food != NET_HABITAT]
    overflows = any(stock[food] + foods.count(food) > MAX_RESOURCES for food in foods)
    if len(habitats) > 1 and overflows and free_actions.available(turn):
        options += [
            Option(RESOURCES[food].lower(), f"Only 1 {RESOURCES[food]}", (food,), emoji=emoji)
            for food, emoji in enumerate(RESOURCE_EMOJI)
            if food in foods
        ]
    return options


def _gather(turn: TurnContext, spot: Spot, ability: Effect | None) -> Steps[Effect | None]:
    """Gain from each habitat and use the captain's ability, in any order.

    Return the ability if it could not be used.
    """
    state = turn.state
    known = state.terrain.near[spot.name].habitats
    habitats = list(known)
    while True:
        # A habitat laid next to the crew is gathered too, unless gathering has finished.
        beside = state.terrain.near[spot.name].habitats
        if beside != known and (habitats or not known) and not state.is_version_1:
            habitats += (Counter(beside) - Counter(known)).elements()
            known = beside
        usable = ability if ability and ability.is_useful(turn) else None
        if habitats:
            question = "Gain the habitats' resources, or take a card in place of one"
            options = _harvest_options(turn, habitats)
            options += [ability_option(turn, usable)] if usable else []
        elif not usable:
            return ability
        else:
            question, options = "Use your captain?", [ability_option(turn, usable)]
            options += [_NO_ABILITY] if turn.step_by_step or free_actions.available(turn) else []
        answer = yield from free_actions.ask(turn, "gather", question, options, refusals.harvest)
        if isinstance(answer, Card):
            habitats.remove(answer.habitat)
            gains.bring_to_hand(turn, answer)
        elif answer in ("ability", "skip"):
            ability = None
            if usable and answer == "ability":
                yield from gains.apply_from(turn, turn.me.captain.title(), usable)
        elif answer:
            yield from _harvest(turn, habitats, tuple(habitats) if answer == "gather" else answer)


def _harvest(turn: TurnContext, habitats: list[int], chosen: tuple[int, ...]) -> Steps[None]:
    """Gain from the `chosen` habitats, and remove them from those that are left."""
    for kind in chosen:
        habitats.remove(kind)
    for kind in dict.fromkeys(chosen):
        if kind == NET_HABITAT:
            yield from gains.gain_net(turn)
        else:
            gains.add_resource(turn, kind, chosen.count(kind))
