"""Building blocks of abilities: gains, eggs, and the ways to combine them.

Each function returns an `Effect`, which holds both the rule and its text. For example,
`then(hatch(5), points(2))` reads "hatch up to 5 eggs; for each, gain 2 VP".

An effect that picks cards returns them when run. One that does something several times returns its
own card once for each time. `then` runs a payoff for each card returned.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from engine.games.wondrous.components.constants import MAX_RESOURCES, RESOURCES, SPECIES, sentence
from engine.games.wondrous.context import Amount, Card, Effect, EffectFunction, TurnContext
from engine.games.wondrous.steps import abilities, board, cardplay, eggs, gains
from engine.games.wondrous.steps.questions import RESOURCE_OPTIONS, SKIP, choose
from engine.kit.phrases import clipped, counted
from engine.kit.tuples import added
from engine.turn import Option, Reveal, Steps


def at_once(change: Callable[[TurnContext], None]) -> EffectFunction:
    """Wrap a plain function, which asks nothing, as the generator that `Effect.run` must be."""

    def run(turn: TurnContext, card: Card) -> Steps[None]:
        change(turn)
        yield from ()

    return run


def both(*effects: Effect) -> Effect:
    """Do all of these, in order."""

    def run(turn: TurnContext, card: Card) -> Steps[None]:
        for effect in effects:
            yield from abilities.run_optional(turn, effect, card)

    return Effect(
        ", then ".join(effect.text for effect in effects),
        run,
        worth=sum(effect.worth for effect in effects),
        is_useful=lambda turn: any(effect.is_useful(turn) for effect in effects),
        reveals=effects[0].reveals,
        confirmed=False,
    )


def then(first: Effect, payoff: Effect, times: float = 1) -> Effect:
    """Run `first`, and then `payoff` for each card that it returns.

    `times` is the usual number of payoffs, and affects only the worth.
    """

    def run(turn: TurnContext, card: Card) -> Steps[None]:
        for subject in (yield from first.run(turn, card)):
            yield from abilities.run_optional(turn, payoff, subject)

    text = first.text + first.joiner + payoff.text
    return Effect(
        text,
        run,
        worth=first.worth + times * payoff.worth,
        is_useful=first.is_useful,
        reveals=first.reveals,
        confirmed=first.confirmed,
    )


def one_of(**ways: Effect) -> Effect:
    """Do one, chosen among those that would do something. The keywords are the tokens."""
    options = [
        Option(
            token, token.title(), way, detail=clipped(sentence(way.text), 100), reveals=way.reveals
        )
        for token, way in ways.items()
    ]

    def run(turn: TurnContext, card: Card) -> Steps[None]:
        if open_ways := [option for option in options if option.value.is_useful(turn)]:
            chosen = yield from choose("way", "Which of these do you do?", open_ways)
            yield from chosen.run(turn, card)

    return Effect(
        "either " + ", or ".join(way.text for way in ways.values()),
        run,
        worth=max(way.worth for way in ways.values()),
        is_useful=lambda turn: any(way.is_useful(turn) for way in ways.values()),
    )


def two_of(**ways: Effect) -> Effect:
    """Do two different ones of these, as the player chooses. The keywords make the tokens."""
    options = [
        Option(f"{a}+{b}", f"Its {a} and {b}", both(ways[a], ways[b]), aliases=(f"{b} {a}",))
        for a, b in combinations(ways, 2)
    ]

    def run(turn: TurnContext, card: Card) -> Steps[None]:
        question = f"Which two do you gain from {card.name}?"
        pair = yield from choose("way", question, options, focus=(str(card.number),))
        yield from pair.run(turn, card)

    text = "gain two of: " + ", ".join(way.text.removeprefix("gain ") for way in ways.values())
    return Effect(text, run, worth=max(option.value.worth for option in options))


def given(text: str, holds: Callable[[TurnContext, Card], bool], effect: Effect) -> Effect:
    """Do an effect only if a condition holds. `text` states the condition."""

    def run(turn: TurnContext, card: Card) -> Steps[None]:
        if holds(turn, card):
            yield from effect.run(turn, card)

    return Effect(f"{effect.text} if {text}", run, worth=effect.worth / 2)


def points(count: int) -> Effect:
    """Gain VP."""
    return Effect(
        f"gain {count} VP",
        lambda turn, _: gains.gain_points(turn, count),
        worth=count,
        automatic=True,
    )


def score(amount: Amount, worth: float) -> Effect:
    """Gain VP for what is in the reserve."""
    return Effect(
        f"gain {amount.text}",
        lambda turn, card: gains.gain_points(turn, amount.of(turn.catalogue, turn.me, card)),
        worth=worth,
    )


ITS_POINTS = Effect(
    "gain its printed VP", lambda turn, card: gains.gain_points(turn, card.points), worth=2
)


def nets(count: int) -> Effect:
    """Gain nets."""

    def run(turn: TurnContext, card: Card) -> Steps[None]:
        for _ in range(count):
            yield from gains.gain_net(turn)

    return Effect(f"gain {counted(count, 'net')}", run, worth=2.2 * count)


class Choices(NamedTuple):
    """The resources or species that an effect lets the player choose among."""

    text: str
    among: Callable[[TurnContext, Card], Iterable[int]]


def _tied(counts: Sequence[int], count: int) -> list[int]:
    """Return the indexes that have this count."""
    return [index for index, other in enumerate(counts) if other == count]


ANY_RESOURCE = Choices("of any resource", lambda turn, card: range(len(RESOURCES)))
OWN_FOOD = Choices("<habitat>", lambda turn, card: (card.habitat,))
ITS_FOOD = OWN_FOOD._replace(text="of its food")
SCARCEST = Choices(
    "of your scarcest resource", lambda turn, _: _tied(turn.me.stock, min(turn.me.stock))
)
COMMONEST_FOOD = Choices(
    "of your commonest habitat's food",
    lambda turn, _: _tied(turn.tally.habitats, max(turn.tally.habitats)),
)


def resource(which: Choices = ANY_RESOURCE, count: int = 1, *, by_trophies: bool = False) -> Effect:
    """Gain some of one resource."""

    def run(turn: TurnContext, card: Card) -> Steps[None]:
        amount = count + (turn.me.trophies // 3 if by_trophies else 0)
        return gains.gain_resource(turn, which.among(turn, card), amount)

    text = f"gain {count} {which.text}" + (" (+1 per 3 trophies)" if by_trophies else "")
    return Effect(text, run, worth=1.2 * count + (0.3 if by_trophies else 0))


def _stock_up(turn: TurnContext, card: Card) -> Steps[None]:
    stock = min(MAX_RESOURCES, min(turn.me.stock) + 1)
    yield from gains.gain_resource(turn, SCARCEST.among(turn, card))
    yield from gains.gain_points(turn, stock)


STOCK_UP = Effect(
    "gain 1 of your scarcest resource, then 1 VP for each you have of it", _stock_up, worth=2.6
)


def _trade(turn: TurnContext, card: Card) -> Steps[None]:
    offers = [
        Option(f"{count}-{name.lower()}", f"{count} {name}", (index, count), group="Give")
        for index, name in enumerate(RESOURCES)
        for count in range(1, turn.me.stock[index] + 1)
    ]
    if offer := (yield from choose("trade", "Trade any of one resource?", [SKIP, *offers])):
        given_up, count = offer
        others = [option for option in RESOURCE_OPTIONS if option.value != given_up]
        wanted = yield from choose("resource", f"For {count} of which resource?", others)
        turn.me.stock = added(turn.me.stock, given_up, -count)
        turn.add_result(f"−{count} {RESOURCES[given_up]}")
        gains.add_resource(turn, wanted, count)


TRADE = Effect("trade any of one resource 1:1 for one other", _trade, worth=0.5)

ANY_SPECIES = Choices("<eggs> of any species", lambda turn, card: range(len(SPECIES)))
ITS_SPECIES = Choices("<eggs> of its species", lambda turn, card: card.species)
INSECT = Choices("an Insect egg", lambda turn, card: (SPECIES.index("Insect"),))
LAST_INSTANT = Choices(
    "<eggs> of your previous Instant's species",
    lambda turn, card: turn.previous_instant.species if turn.previous_instant else (),
)


def egg(which: Choices = ANY_SPECIES, count: int = 1) -> Effect:
    """Gain eggs of one species from the supply."""
    return Effect(
        "gain " + which.text.replace("<eggs>", "an egg" if count == 1 else f"{count} eggs"),
        lambda turn, card: gains.supply_egg(turn, which.among(turn, card), count),
        worth=2.8 * count,
    )


def _pouch_egg(turn: TurnContext, card: Card) -> Steps[None]:
    if any(turn.state.pouch):
        yield Reveal("An egg will be drawn from the pouch")
    if (species := board.pouch_egg(turn.state)) is not None:
        yield from gains.store_egg(turn, species)
    else:
        turn.add_result("no egg left in the pouch")


POUCH_EGG = Effect(
    "gain an egg from the pouch",
    _pouch_egg,
    worth=2.5,
    is_useful=lambda turn: any(turn.state.pouch),
    reveals=True,
)


def hatch(count: int) -> Effect:
    """Hatch up to `count` eggs of the player's choice."""

    def run(turn: TurnContext, card: Card) -> Steps[list[Card]]:
        hatched = yield from eggs.hatch(turn, count)
        return [card] * hatched

    return Effect(
        "hatch an egg" if count == 1 else f"hatch up to {count} eggs",
        run,
        worth=-0.7 * min(count, 3),
        is_useful=lambda turn: any(turn.me.unhatched),
        joiner=" to " if count == 1 else "; for each, ",
    )


def flip(count: int) -> Effect:
    """Flip different eggs, either way."""

    def run(turn: TurnContext, card: Card) -> Steps[list[Card]]:
        flipped = yield from eggs.flip(turn, count)
        return [card] * flipped

    text = "flip an egg" if count == 1 else f"flip up to {count} eggs"
    return Effect(
        text,
        run,
        worth=0.6 * count,
        is_useful=lambda turn: bool(turn.me.eggs),
        joiner="; for each, ",
    )


def _add_species_icon(turn: TurnContext, card: Card) -> Steps[None]:
    state, me = turn.state, turn.me
    lacking = [
        species
        for species in range(len(SPECIES))
        if species not in card.species and (card.number, species) not in me.grafts
    ]
    if options := gains.supply_options(turn, lacking):
        species = yield from choose("egg", f"Which species does {card.name} gain?", options)
        state.supply = added(state.supply, species, -1)
        me.grafts += ((card.number, species),)
        turn.add_result(f"it is now also {SPECIES[species]}")


ADD_SPECIES_ICON = Effect(
    "turn a supply egg into a lasting icon of a species this card lacks",
    _add_species_icon,
    worth=1.8,
)
ADVANCE_BEAST = Effect(
    "advance a dormant Beast", lambda turn, _: gains.advance_beast(turn), worth=0.8
)
ADVANCE_BEAST_IF_ALIKE = given("they share a species", cardplay.matches_beast, ADVANCE_BEAST)
