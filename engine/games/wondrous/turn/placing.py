"""The basic action: place a crew member."""

from functools import lru_cache, partial

import msgspec

from engine.games.wondrous.cards.captains import CAPTAINS, captains_beside
from engine.games.wondrous.components.constants import (
    MAX_RESOURCES,
    NET_HABITAT,
    RESOURCE_EMOJI,
    RESOURCES,
    SPECIES,
    counts_text,
    sentence,
)
from engine.games.wondrous.components.island import Spot, Surroundings, Terrain, island
from engine.games.wondrous.context import Card, Effect, TurnContext
from engine.games.wondrous.steps import gains, refusals
from engine.games.wondrous.steps.questions import RESOURCE_OPTIONS, SKIP, choose
from engine.games.wondrous.turn import free_actions
from engine.kit.phrases import clipped
from engine.kit.tuples import added
from engine.turn import Option, Steps

_TOLL = " (pay 1 resource)"
_HELENA = Option("helena", "Copy Helena: pay nothing", "helena")
_NO_ABILITY = Option(SKIP.token, "Leave the ability unused", "skip", aliases=SKIP.aliases)


def _gains_text(habitats: tuple[int, ...]) -> str:
    return counts_text([habitats.count(kind) for kind in range(5)], (*RESOURCES, "net"))


@lru_cache(maxsize=4096)
def _spot_option(
    large: bool, name: str, near: Surroundings, eggs: tuple[int | None, ...], in_reach: int
) -> Option:
    land = island(large)
    spot = land.spots[name]
    gained = [_gains_text(near.habitats)] if near.habitats else []
    gained += [f"{SPECIES[egg]} egg" for egg in eggs if egg is not None]
    nettable = [f"{in_reach} egg{'s' * (in_reach > 1)}"] if in_reach else []
    nettable += [f"the effect on {hex}" for hex in near.specials[:1]] + list(near.specials[1:])
    side = "west" if land.hexes[spot.hexes[0]].column < 12 else "east"
    return Option(
        name,
        clipped(f"{name}: {', '.join(gained) or 'nothing'}", 80),
        spot,
        spot.hexes,
        f"A net would reach {', '.join(nettable)}." if nettable else "",
        (f"{spot.hexes[1]} {spot.hexes[0]}",),
        group=f"Mountains, {side}{_TOLL}" if spot.on_mountain else "Plains",
    )


@lru_cache(maxsize=128)
def _all_spot_options(
    large: bool, terrain: Terrain, eggs: tuple[tuple[str, int], ...]
) -> list[Option]:
    """Offer every spot, plains first and then the richest."""
    egg_on, hexes = dict(eggs), terrain.island.hexes
    egg_bits = sum(hexes[name].bit for name in egg_on)
    ranked = []
    for name, spot in terrain.island.spots.items():
        near, (first, second) = terrain.near[name], spot.hexes
        under = (egg_on.get(first), egg_on.get(second))
        option = _spot_option(large, name, near, under, (spot.around_mask & egg_bits).bit_count())
        wealth = len(near.habitats) + (spot.mask & egg_bits).bit_count()
        ranked.append((spot.on_mountain, -wealth, name, option))
    return [entry[3] for entry in sorted(ranked)]


def _climbs(turn: TurnContext, captain: bool) -> bool:
    return captain and turn.me.unlocked and CAPTAINS[turn.me.captain].climbs


def _may_copy_climb(turn: TurnContext, captain: bool, spot: Spot) -> bool:
    if not (captain and turn.me.unlocked and CAPTAINS[turn.me.captain].copies):
        return False
    return any(CAPTAINS[name].climbs for name in captains_beside(turn, spot))


def has_room(turn: TurnContext) -> bool:
    """Tell whether any spot is vacant. If so, one can be taken: a last resort is free."""
    occupied = turn.state.occupied()
    return any(not spot.mask & occupied for spot in turn.state.terrain.island.spots.values())


def _spot_options(turn: TurnContext, captain: bool) -> list[Option]:
    state, occupied = turn.state, turn.state.occupied()
    every = _all_spot_options(len(state.players) > 2, state.terrain, tuple(state.eggs.items()))
    vacant = [option for option in every if not option.value.mask & occupied]
    if _climbs(turn, captain):
        return [msgspec.structs.replace(o, group=o.group.removesuffix(_TOLL)) for o in vacant]
    # Plains come first, so if the first spot is on_mountain there is nowhere else to go.
    if any(turn.me.stock) or vacant[0].value.on_mountain:
        return vacant
    return [o for o in vacant if not o.value.on_mountain or _may_copy_climb(turn, captain, o.value)]


def _pay_for_mountain(turn: TurnContext, captain: bool, spot: Spot) -> Steps[bool]:
    """Pay for a mountain. Return whether Morgan spent his ability on it."""
    me = turn.me
    options = [_HELENA] if _may_copy_climb(turn, captain, spot) else []
    options += [option for option in RESOURCE_OPTIONS if me.stock[option.value]]
    if _climbs(turn, captain) or not options:
        return False
    paid = yield from choose("toll", "Pay which resource for the mountain?", options)
    if paid == _HELENA.value:
        turn.add_result("copied Helena")
        return True
    me.stock = added(me.stock, paid, -1)
    turn.add_result(f"−1 {RESOURCES[paid]}")
    return False


def place(turn: TurnContext, captain: bool) -> Steps[Effect | None]:
    """Place a crew member, and gain what lies under and around.

    Return the captain's ability if it has had nothing to work on: a free action may change that.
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
    spent = spot.on_mountain and (yield from _pay_for_mountain(turn, captain, spot))
    for name in spot.hexes:
        yield from gains.collect_egg(turn, name)
    ability = CAPTAINS[me.captain].effect if captain and me.unlocked and not spent else None
    if ability and ability.automatic:
        yield from gains.apply(turn, ability)
        ability = None
    return (yield from _gather(turn, list(state.terrain.near[spot.name].habitats), ability))


@lru_cache(maxsize=256)
def _gather_option(habitats: tuple[int, ...]) -> Option:
    label = f"Gain {_gains_text(habitats)}"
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
    # One at a time matters only when something would be lost and a free action might make room.
    foods = [food for food in habitats if food != NET_HABITAT]
    spills = any(stock[food] + foods.count(food) > MAX_RESOURCES for food in foods)
    if len(habitats) > 1 and spills and free_actions.available(turn):
        options += [
            Option(RESOURCES[food].lower(), f"Only 1 {RESOURCES[food]}", (food,), emoji=emoji)
            for food, emoji in enumerate(RESOURCE_EMOJI)
            if food in foods
        ]
    return options


def _gather(turn: TurnContext, habitats: list[int], ability: Effect | None) -> Steps[Effect | None]:
    """Gain from each habitat and use the captain, in any order."""
    while True:
        usable = ability if ability and ability.ready(turn) else None
        if habitats:
            question = "Gain the habitats' resources, or take a card in place of one"
            options = _harvest_options(turn, habitats)
            options += [ability_option(turn, usable)] if usable else []
        elif not usable:
            return ability
        else:
            question, options = "Use your captain?", [ability_option(turn, usable)]
            options += [_NO_ABILITY] if free_actions.available(turn) else []
        answer = yield from free_actions.ask(turn, "gather", question, options, refusals.harvest)
        if isinstance(answer, Card):
            habitats.remove(answer.habitat)
            gains.bring_to_hand(turn, answer)
        elif answer in ("ability", "skip"):
            ability = None
            if usable and answer == "ability":
                yield from gains.apply(turn, usable)
        elif answer:
            yield from _harvest(turn, habitats, tuple(habitats) if answer == "gather" else answer)


def _harvest(turn: TurnContext, habitats: list[int], chosen: tuple[int, ...]) -> Steps[None]:
    for kind in chosen:
        habitats.remove(kind)
    for kind in dict.fromkeys(chosen):
        if kind == NET_HABITAT:
            yield from gains.gain_net(turn)
        else:
            gains.add_resource(turn, kind, chosen.count(kind))
