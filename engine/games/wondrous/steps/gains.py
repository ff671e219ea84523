"""Gains, and the rewards and triggers that follow from them."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

import msgspec

from engine.games.wondrous.components.constants import (
    BEAST_ENERGY,
    EGG_SLOTS,
    MAX_NETS,
    MAX_RESOURCES,
    RESOURCE_EMOJI,
    RESOURCES,
    SCORE_TRACK,
    SPECIES,
    STORAGE,
    Event,
    sentence,
)
from engine.games.wondrous.components.island import habitat_of
from engine.games.wondrous.context import Card, Effect, TurnContext
from engine.games.wondrous.steps import board, refusals
from engine.games.wondrous.steps.abilities import run_optional, trigger
from engine.games.wondrous.steps.questions import RESOURCE_OPTIONS, SKIP, SPECIES_OPTIONS, choose
from engine.kit.tuples import added, without
from engine.turn import Option, Reveal, Steps


def add_resource(turn: TurnContext, resource: int, amount: int = 1) -> None:
    """Gain a resource. Any beyond the limit are lost."""
    kept = min(amount, MAX_RESOURCES - turn.me.stock[resource])
    turn.me.stock = added(turn.me.stock, resource, kept)
    if kept:
        turn.add_gain(kept, RESOURCES[resource])
    else:
        turn.add_result(f"no room for {RESOURCES[resource]}")


def gain_resource(
    turn: TurnContext, among: Iterable[int] = range(len(RESOURCES)), amount: int = 1
) -> Steps[None]:
    """Gain some of one resource of the player's choice."""
    options = [RESOURCE_OPTIONS[r] for r in among if turn.me.stock[r] < MAX_RESOURCES]
    if len(options) == 1:
        add_resource(turn, options[0].value, amount)
    elif options:
        question = f"Gain {amount} of which resource?"
        add_resource(turn, (yield from choose("resource", question, options)), amount)


def gain_points(turn: TurnContext, points: int) -> Steps[None]:
    """Advance on the score track, with the reward of each space reached."""
    if not points:
        return
    before = turn.me.points
    turn.me.points += points
    turn.add_gain(points, "VP")
    for space, reward in SCORE_TRACK.items():
        if not before < space <= before + points:
            continue
        if reward == "net":
            yield from gain_net(turn)
        elif reward == "trophy":
            yield from gain_trophy(turn)
        else:
            yield from discover(turn)


def gain_net(turn: TurnContext) -> Steps[None]:
    """Gain a net, or 1 VP with no room for it."""
    if turn.me.nets < MAX_NETS:
        turn.me.nets += 1
        turn.add_gain(1, "net", plural="nets")
    else:
        yield from gain_points(turn, 1)


def gain_trophy(turn: TurnContext) -> Steps[None]:
    """Take a trophy, if any is left."""
    if turn.state.trophies:
        turn.state.trophies -= 1
        turn.me.trophies += 1
        turn.add_result("a trophy")
        yield from trigger(turn, Event.TROPHY)


def tile_options(pool: Sequence[str]) -> list[Option]:
    """Offer each different tile."""
    habitats = {tile: habitat_of(tile) for tile in pool}
    return [
        Option(
            tile.lower(),
            f"{habitat.title}: {habitat.effect}",
            tile,
            emoji=RESOURCE_EMOJI[habitat.resource],
        )
        for tile, habitat in habitats.items()
    ]


def discover(turn: TurnContext) -> Steps[None]:
    """Turn a lake into a habitat."""
    state = turn.state
    if not state.pool or not state.terrain.lakes:
        return
    tile = yield from choose("tile", "Discovery! Which tile do you lay?", tile_options(state.pool))
    options = [
        Option(
            name,
            f"{name}: {SPECIES[state.eggs[name]]} egg" if name in state.eggs else name,
            name,
            (name,),
            group="Lakes",
            reveals=bool(state.stack),
        )
        for name in sorted(state.terrain.lakes, key=lambda name: name not in state.eggs)
    ]
    lake = yield from choose("lake", "On which lake?", options, partial(refusals.lake, state))
    state.pool = without(state.pool, tile)
    state.tiles += ((lake, tile),)
    state.marked += (lake,)
    turn.add_result(f"discovered a {habitat_of(tile).title} habitat on {lake}")
    if state.stack:
        yield Reveal("The next habitat tile is turned up")
        state.pool += (board.top_tile(state),)
    yield from collect_egg(turn, lake)


def collect_egg(turn: TurnContext, name: str) -> Steps[None]:
    """Gain the egg on a hex, if it has one."""
    if (species := board.remove_egg(turn.state, name)) is not None:
        yield from store_egg(turn, species)


def supply_options(turn: TurnContext, among: Iterable[int]) -> list[Option]:
    """Offer those of these species that the supply has, and say how many it has."""
    return [
        msgspec.structs.replace(SPECIES_OPTIONS[species], label=f"{SPECIES[species]} · {left} left")
        for species in among
        if (left := turn.state.supply[species])
    ]


def _report_no_egg(turn: TurnContext, wanted: Sequence[int]) -> None:
    names = " or ".join(SPECIES[species] for species in wanted)
    turn.add_result(f"no {names} egg left in the supply")


def supply_egg(
    turn: TurnContext, among: Iterable[int] = range(len(SPECIES)), count: int = 1
) -> Steps[None]:
    """Gain eggs of one species of the player's choice, while the supply has them."""
    state, wanted = turn.state, sorted({*among})
    options = supply_options(turn, wanted)
    if not options:
        if wanted:
            _report_no_egg(turn, wanted)
        return
    species = options[0].value
    if len(options) > 1 and len(turn.me.eggs) < EGG_SLOTS:
        species = yield from choose("egg", "Gain an egg of which species?", options)
    for _ in range(count):
        if not state.supply[species]:
            _report_no_egg(turn, [species])
            return
        state.supply = added(state.supply, species, -1)
        yield from store_egg(turn, species)


def store_egg(turn: TurnContext, species: int) -> Steps[None]:
    """Put an egg in the next slot and take its reward. With no slot, it goes to the supply."""
    me = turn.me
    reward = STORAGE[len(me.eggs)]
    if len(me.eggs) < EGG_SLOTS:
        me.eggs += (species,)
        me.unhatched = added(me.unhatched, species, 1)
        turn.add_gain(1, f"{SPECIES[species]} egg", plural=f"{SPECIES[species]} eggs")
    else:
        turn.state.supply = added(turn.state.supply, species, 1)
        turn.add_result("a spare egg")
    for _ in range(turn.power.egg_rewards):
        if isinstance(reward, int):
            yield from gain_points(turn, reward)
        elif reward == "card":
            yield from turn.because("Your new egg's slot gives a card.", take_card(turn))
        else:
            yield from turn.because("Your new egg's slot gives a resource.", gain_resource(turn))
    yield from trigger(turn, Event.EGG)


def bring_to_hand(turn: TurnContext, card: Card) -> None:
    """Move a card from the Wilderness to the hand."""
    board.leave_wilderness(turn.state, card.number)
    turn.me.hand += (card.number,)
    turn.add_result(f"took {card.name}")


def take_card(turn: TurnContext) -> Steps[Card | None]:
    """Take any card from the Wilderness."""
    options = [turn.catalogue.take_options[number] for number in turn.state.wilderness if number]
    if not options:
        return None
    question = "Take a card from the Wilderness"
    card: Card | None = yield from choose("take", question, [*options, SKIP], refusals.not_on_offer)
    if card:
        bring_to_hand(turn, card)
    return card


def advance_beast(turn: TurnContext, steps: int = 1) -> Steps[None]:
    """Move along a dormant Beast's track, and wake it at the end."""
    me = turn.me
    if not me.beast or me.awake:
        return
    beast = turn.catalogue.beasts[me.beast]
    me.beast_steps = min(beast.steps, me.beast_steps + steps)
    if me.beast_steps < beast.steps:
        turn.add_result(f"{beast.name} stirs ({me.beast_steps}/{beast.steps})")
        return
    me.awake = True
    me.beast_energy = BEAST_ENERGY if beast.power.energy_effect else 0
    turn.add_result(f"{beast.name} awakens")
    if beast.power.on_waking:
        yield from run_optional(turn, beast.power.on_waking, turn.catalogue.no_card)


def apply(turn: TurnContext, effect: Effect) -> Steps[Any]:
    """Run an effect that belongs to no card."""
    return effect.run(turn, turn.catalogue.no_card)


def apply_from(turn: TurnContext, source: str, effect: Effect) -> Steps[None]:
    """Run the effect of a captain, Beast or marker, which its questions name as `source`."""
    return turn.because(f"{source}: {sentence(effect.text)}", apply(turn, effect))
