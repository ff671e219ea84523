"""Building blocks of abilities that move, play and reuse cards. See `effects` for how they work."""

from functools import partial

import msgspec

from engine.games.wondrous.cards.effects import at_once
from engine.games.wondrous.components.constants import KINDS, SPECIES
from engine.games.wondrous.components.scenarios import HAZE
from engine.games.wondrous.context import Card, Effect, TurnContext
from engine.games.wondrous.steps import abilities, board, cardplay, gains, haze, refusals
from engine.games.wondrous.steps.questions import SKIP, SPECIES_OPTIONS, choose
from engine.kit.phrases import clipped
from engine.kit.tuples import without
from engine.turn import Option, Reveal, Steps

_FOR_EACH = "; for each, "
_CARD_WORTH = 1.2
_SIDES = (
    Option("left", "Left three", range(3), reveals=True),
    Option("right", "Right three", range(3, 6), reveals=True),
    SKIP,
)


def _cards(count: int) -> str:
    return "a card" if count == 1 else f"{count} cards"


def _can_draw(turn: TurnContext) -> bool:
    return board.cards_left(turn.state)


def _can_take(turn: TurnContext) -> bool:
    return any(turn.state.wilderness)


def draw(count: int) -> Effect:
    """Draw from the deck."""
    return Effect(
        f"draw {_cards(count)}",
        lambda turn, _: cardplay.draw(turn, count),
        worth=0.9 * count,
        is_useful=_can_draw,
        reveals=True,
    )


def draw_to(size: int) -> Effect:
    """Draw until the hand has `size` cards."""
    return Effect(
        f"draw until you hold {size}",
        lambda turn, _: cardplay.draw(turn, size - len(turn.me.hand)),
        worth=1.8,
        is_useful=lambda turn: len(turn.me.hand) < size and _can_draw(turn),
        reveals=True,
        joiner=_FOR_EACH,
    )


def from_empty_hand(count: int) -> Effect:
    """Draw, but only with no cards in hand."""
    return msgspec.structs.replace(
        draw(count),
        text=f"with an empty hand, draw {count} cards",
        worth=2,
        is_useful=lambda turn: not turn.me.hand and _can_draw(turn),
        joiner=_FOR_EACH,
    )


def take(count: int = 1) -> Effect:
    """Take from the Wilderness."""

    def run(turn: TurnContext, card: Card) -> Steps[list[Card]]:
        taken: list[Card] = []
        while len(taken) < count and (other := (yield from gains.take_card(turn))):
            taken.append(other)
        return taken

    return Effect(
        f"take {_cards(count)} from the Wilderness",
        run,
        worth=_CARD_WORTH * count,
        is_useful=_can_take,
    )


def _take_species(turn: TurnContext, card: Card) -> Steps[list[Card]]:
    row = [turn.catalogue.cards[number] for number in turn.state.wilderness if number]
    options = []
    for species, option in enumerate(SPECIES_OPTIONS):
        if cards := [other for other in row if species in other.species]:
            names = clipped(", ".join(other.name for other in cards), 100)
            label = f"{SPECIES[species]} ×{len(cards)}"
            options.append(msgspec.structs.replace(option, label=label, value=cards, detail=names))
    options.sort(key=lambda option: -len(option.value))
    taken = yield from choose("herd", "Take every card of which species?", [*options, SKIP])
    for other in taken or []:
        gains.bring_to_hand(turn, other)
    return list(taken or [])


TAKE_SPECIES = Effect(
    "take every Wilderness card of one species",
    _take_species,
    worth=2.2,
    is_useful=_can_take,
    joiner=_FOR_EACH,
)


def _take_top_discard(turn: TurnContext, card: Card) -> Steps[list[Card]]:
    state = turn.state
    top = turn.catalogue.cards[state.discards[-1]]
    state.discards = state.discards[:-1]
    turn.me.hand += (top.number,)
    turn.add_result(f"took {top.name} from the discards")
    yield from ()
    return [top]


TAKE_TOP_DISCARD = Effect(
    "take the top discard",
    _take_top_discard,
    worth=1,
    is_useful=lambda turn: bool(turn.state.discards),
)


def _sweep(turn: TurnContext, card: Card) -> Steps[list[Card]]:
    if turn.state.scenario.title == HAZE:
        yield from haze.sweep(turn)
        return [card]
    question = "Sweep which side of the Wilderness? With no sweep, you take no card"
    slots = yield from choose("sweep", question, _SIDES)
    if not slots:
        return []
    yield Reveal("3 new Wilderness cards will be turned up")
    board.sweep(turn.state, slots)
    turn.add_result(f"swept the {'right' if slots[0] else 'left'}")
    return [card]


SWEEP = Effect("sweep", _sweep, worth=0.3)


def look_and_keep(count: int) -> Effect:
    """Keep one of the deck's top cards. This does not count as drawing."""

    def run(turn: TurnContext, card: Card) -> Steps[list[Card]]:
        if not (kept := (yield from cardplay.look(turn, count, "Keep which card?"))):
            return []
        turn.me.hand += (kept.number,)
        turn.story.whisper(f"You kept {kept.name}.")
        return [kept]

    return Effect(
        f"look at {count} cards, keep one", run, worth=1.4, is_useful=_can_draw, reveals=True
    )


def look_and_play(count: int) -> Effect:
    """Play one of the deck's top cards for nothing."""

    def run(turn: TurnContext, card: Card) -> Steps[None]:
        if chosen := (yield from cardplay.look(turn, count, "Play which card for free?")):
            yield from cardplay.put_in_reserve(turn, chosen)

    return Effect(
        f"look at {count} cards and play one free", run, worth=7, is_useful=_can_draw, reveals=True
    )


def discard(count: int = 1, *, forced: bool = False) -> Effect:
    """Discard up to `count` cards from the hand. To skip a `forced` one takes "More choices"."""

    def run(turn: TurnContext, card: Card) -> Steps[list[Card]]:
        gone: list[Card] = []
        question = "Discard which card from your hand?" + (f" (up to {count})" if count > 1 else "")
        while len(gone) < count:
            if not (
                other := (yield from cardplay.pick_discard(turn, question, optional=not forced))
            ):
                break
            gone.append(other)
            yield from cardplay.discard(turn, other)
        return gone

    return Effect(
        "discard a card" if count == 1 else f"discard up to {count} cards",
        run,
        worth=-0.7 * count,
        is_useful=lambda turn: bool(turn.me.hand),
        confirmed=forced,
        joiner=" to " if count == 1 else _FOR_EACH,
    )


def play(
    worth: float,
    *,
    hand: bool = False,
    wilderness: bool = False,
    free: bool = False,
    kind: int | None = None,
    most: int | None = None,
) -> Effect:
    """Play a card without using an action. `kind` and `most` limit its type and printed cost."""

    def playable(turn: TurnContext) -> list[Option]:
        numbers = (turn.me.hand if hand else ()) + (turn.state.wilderness if wilderness else ())
        return [
            turn.catalogue.play_options[card.number]
            for card in (turn.catalogue.cards[number] for number in numbers if number)
            if kind in (None, card.ability.kind) and (most is None or card.total_cost <= most)
            if free or cardplay.can_pay(turn, card)
        ]

    def run(turn: TurnContext, card: Card) -> Steps[None]:
        if options := playable(turn):
            question = "Play a card for free" if free else "Play a card, paying for it"
            chosen = yield from choose("play", question, [*options, SKIP], refusals.not_on_offer)
            if chosen:
                yield from cardplay.play(turn, chosen, free=free)

    noun = "card" if kind is None else f"{KINDS[kind]} card"
    noun += "" if most is None else f" costing {most} or less"
    sources = {"your hand": hand, "the Wilderness": wilderness}
    places = " or ".join(name for name, allowed in sources.items() if allowed)
    text = f"play {'an' if noun[0] in 'EI' else 'a'} {noun} from {places}"
    text += " for free" if free else ", paying for it"
    return Effect(text, run, worth=worth, is_useful=lambda turn: bool(playable(turn)))


def _cheapen(turn: TurnContext) -> None:
    turn.discount += 1


CHEAPEN = Effect("your next card this turn is 1 cheaper", at_once(_cheapen), worth=0.9)


def _repeat(turn: TurnContext, card: Card) -> Steps[None]:
    previous = turn.previous_instant
    if previous and previous.ability.effect and not previous.ability.repeats:
        turn.add_result(f"repeated {previous.name}")
        yield from turn.because(previous.cause, previous.ability.effect.run(turn, previous))


REPEAT = Effect("repeat your previous Instant, unless it also repeats", _repeat, worth=3.2)


def _has_recharge(turn: TurnContext) -> bool:
    return bool(turn.tally.recharges)


def run_recharge(count: int = 1) -> Effect:
    """Activate different Recharge cards."""

    def run(turn: TurnContext, card: Card) -> Steps[list[Card]]:
        left, ran = turn.tally.recharges, list[Card]()
        while left and len(ran) < count:
            options = [turn.catalogue.run_options[other.number] for other in left]
            chosen = yield from choose("run", "Run which Recharge card?", options)
            ran.append(chosen)
            left = without(left, chosen)
            yield from cardplay.run_recharge_card(turn, chosen)
        return ran

    text = "run a Recharge card" if count == 1 else f"run {count} different Recharge cards"
    return Effect(text, run, worth=0.4 + 1.1 * count, is_useful=_has_recharge)


def _run_all(turn: TurnContext, card: Card) -> Steps[None]:
    options = [turn.catalogue.run_options[other.number] for other in turn.tally.recharges]
    return abilities.in_any_order(options, partial(cardplay.run_recharge_card, turn))


RUN_ALL = Effect("run all your Recharge cards", _run_all, worth=3, is_useful=_has_recharge)


def energy_options(turn: TurnContext) -> list[Option]:
    """Offer the Energy cards that are not full."""
    return [
        Option(card.name.lower(), f"{card.name} ({energy}/{card.ability.energy})", card)
        for number, energy in turn.me.energy.items()
        if energy < (card := turn.catalogue.cards[number]).ability.energy
    ]


def _refill(turn: TurnContext, card: Card) -> Steps[None]:
    if options := energy_options(turn):
        chosen = yield from choose("refill", "Refill which Energy card?", options)
        cardplay.set_energy(turn, chosen, chosen.ability.energy)
        turn.add_result(f"refilled {chosen.name}")


REFILL = Effect(
    "refill an Energy card", _refill, worth=2.5, is_useful=lambda turn: bool(energy_options(turn))
)
