"""Habitats' special effects, marker rewards and Beasts' powers, and effects that reuse them."""

from collections.abc import Iterable

import msgspec

from engine.games.wondrous.cards import amounts
from engine.games.wondrous.cards import card_effects as cards
from engine.games.wondrous.cards.effects import (
    ITS_FOOD,
    POUCH_EGG,
    both,
    flip,
    nets,
    one_of,
    points,
    resource,
    score,
    then,
)
from engine.games.wondrous.components.constants import Event, sentence
from engine.games.wondrous.components.island import Habitat, habitat_of
from engine.games.wondrous.context import Card, Effect, Power, TurnContext
from engine.games.wondrous.steps import gains
from engine.games.wondrous.steps.questions import SKIP, choose
from engine.turn import Option, Steps

SWEEP_AND_TAKE = then(cards.SWEEP, cards.take())
DISCARD_FOR_FOOD = then(cards.discard(), resource(ITS_FOOD, 2))
PLAY_FROM_HAND = cards.play(worth=2, hand=True)
PLAY_WILD_FREE = cards.play(worth=6.5, wilderness=True, free=True)

SPECIAL_EFFECTS = {
    "food": msgspec.structs.replace(resource(ITS_FOOD), text="gain 1 of the habitat's resource"),
    "flip1": flip(1),
    "sweep": SWEEP_AND_TAKE,
    "points": points(3),
    "pouch": POUCH_EGG,
    "draw": cards.draw(2),
    "take": then(cards.take(), resource(ITS_FOOD)),
    "recharge": cards.run_recharge(),
    "discard": DISCARD_FOR_FOOD,
    "flip2": flip(2),
    "play": PLAY_FROM_HAND,
}

MARKERS = {
    "resources": msgspec.structs.replace(both(resource(), resource()), text="gain any 2 resources"),
    "cards": cards.take(2),
    "points": points(3),
    "net": nets(1),
    "energy": cards.REFILL,
    "recharge": cards.RUN_ALL,
}
MARKER_OPTIONS = {
    name: Option(name, sentence(reward.text).removesuffix("."), name, group="Marker rewards")
    for name, reward in MARKERS.items()
}


def use_special(turn: TurnContext, habitat: Habitat) -> Steps[None]:
    """Activate a habitat's special effect."""
    # An effect finds "its" resource on a card, so the habitat is passed as one.
    as_card = msgspec.structs.replace(turn.catalogue.no_card, habitat=habitat.resource)
    effect = SPECIAL_EFFECTS[habitat.special]
    cause = f"{habitat.title} habitat: {sentence(effect.text)}"
    yield from turn.because(cause, effect.run(turn, as_card))


def special_options(turn: TurnContext, hexes: Iterable[str]) -> list[Option]:
    """Offer the special effects among these hexes that would do something."""
    habitats = turn.state.terrain.habitats
    options = []
    for name in hexes:
        habitat = habitats.get(name)
        effect = SPECIAL_EFFECTS.get(habitat.special) if habitat else None
        if habitat and effect and effect.is_useful(turn):
            label = f"{name}: {habitat.effect}"
            options.append(Option(name, label, habitat, spaces=(name,), reveals=effect.reveals))
    return options


def choose_special(turn: TurnContext, options: list[Option]) -> Steps[None]:
    """Activate one of these special effects, or none."""
    if options:
        habitat = yield from choose("special", "Use which special effect?", [*options, SKIP])
        if habitat:
            yield from use_special(turn, habitat)


def _own_special(turn: TurnContext, card: Card) -> Steps[None]:
    habitats = turn.state.terrain.habitats
    hexes = [name for name, habitat in habitats.items() if habitat.resource == card.habitat]
    return choose_special(turn, special_options(turn, hexes))


def _pool_options(turn: TurnContext) -> list[Option]:
    options = []
    for option in gains.tile_options(turn.state.pool):
        habitat = habitat_of(option.value)
        effect = SPECIAL_EFFECTS[habitat.special]
        if effect.is_useful(turn):
            options.append(msgspec.structs.replace(option, value=habitat, reveals=effect.reveals))
    return options


def _reward_again(turn: TurnContext, card: Card) -> Steps[None]:
    if options := [MARKER_OPTIONS[name] for name in turn.me.rewards]:
        name = yield from choose("reward", "Gain which marker reward again?", options)
        yield from gains.apply(turn, MARKERS[name])


def _pay_net(turn: TurnContext, card: Card) -> Steps[list[Card]]:
    turn.me.nets -= 1
    yield from ()
    return [card]


OWN_SPECIAL = Effect("use the special effect of any <habitat> habitat", _own_special, worth=2)
POOL_SPECIAL = Effect(
    "use the special effect of a tile in the pool",
    lambda turn, _: choose_special(turn, _pool_options(turn)),
    worth=2.4,
    is_useful=lambda turn: bool(_pool_options(turn)),
)
REWARD_AGAIN = Effect("gain a marker reward that you have had again", _reward_again, worth=2.4)
_PAY_NET = Effect(
    "spend a net", _pay_net, worth=-2.2, is_useful=lambda turn: turn.me.nets > 0, joiner=" to "
)


def _with_energy(effect: Effect) -> Power:
    """A power that is used by spending energy."""
    text = f"Twice in all, once a turn: {effect.text}."
    return Power(text, worth=2 * effect.worth, energy_effect=effect)


def _whenever(event: Event, effect: Effect, worth: float, discount: int = 0) -> Power:
    """A power that an event sets off."""
    cheaper = f"it is {discount} cheaper and you " if discount else ""
    text = f"Whenever {event.value}, {cheaper}{effect.text}."
    return Power(text, worth=worth, event=event, effect=effect, discount=discount)


_RESOURCE_AND_POINT = msgspec.structs.replace(
    both(resource(), points(1)), text="gain any resource and 1 VP"
)
_EGG_POINTS = score(amounts.per(1, amounts.EGGS), worth=8)
POWERS = {
    "auravias": _with_energy(
        then(_PAY_NET, one_of(wilderness=PLAY_WILD_FREE, deck=cards.look_and_play(4)))
    ),
    "cuatlui": _with_energy(
        one_of(
            discard=then(cards.discard(3), _RESOURCE_AND_POINT, times=2),
            draw=then(cards.draw_to(3), _RESOURCE_AND_POINT, times=1.5),
        )
    ),
    "gaiaraknae": Power(
        f"On waking, {_EGG_POINTS.text}. Each egg's storage reward is gained twice.",
        worth=12,
        on_waking=_EGG_POINTS,
        egg_rewards=2,
    ),
    "magnificondor": _whenever(Event.TROPHY, REWARD_AGAIN, worth=7),
    "poseidosaur": _whenever(Event.BIG_CARD, points(1), worth=6, discount=1),
    "volkhan": _whenever(
        Event.MAIN_CLAIM, score(amounts.per(1, amounts.COMMONEST_HABITAT), worth=6), worth=9
    ),
    "yetidle": Power(
        "You may Recharge with only 2 crew out. A Recharge action runs each Recharge card twice.",
        worth=6,
        recharge_runs=2,
        crew_to_recharge=2,
    ),
}
