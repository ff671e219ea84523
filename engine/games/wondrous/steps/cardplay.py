"""Drawing, discarding, paying for and playing Creature cards."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from engine.games.wondrous.components.constants import (
    BIG_COST,
    END,
    INSTANT,
    LETTERS,
    Event,
    counts_text,
)
from engine.games.wondrous.context import Card, TurnContext
from engine.games.wondrous.steps import abilities, board, refusals
from engine.games.wondrous.steps.abilities import trigger
from engine.games.wondrous.steps.gains import advance_beast
from engine.games.wondrous.steps.questions import SKIP, choose
from engine.kit.phrases import counted
from engine.kit.tuples import without
from engine.turn import Option, Reveal, Steps

_DISCARD_IT = Option("discard", "Discard it")


def draw(turn: TurnContext, count: int) -> Steps[list[Card]]:
    """Draw from the deck into the hand."""
    if count < 1 or not board.cards_left(turn.state):
        return []
    yield Reveal(f"{counted(count, 'card')} will be drawn")
    numbers = board.top_cards(turn.state, count)
    cards = [turn.catalogue.cards[number] for number in numbers]
    turn.me.hand += numbers
    turn.add_result(f"drew {counted(len(cards), 'card')}")
    turn.story.whisper(f"You drew {', '.join(card.name for card in cards)}.")
    for _ in cards:
        yield from trigger(turn, Event.DRAW)
    return cards


def look(turn: TurnContext, count: int, question: str) -> Steps[Card | None]:
    """Choose one of the deck's top cards and discard the rest. The caller keeps or plays it."""
    if not board.cards_left(turn.state):
        return None
    yield Reveal(f"The top {count} cards will be looked at")
    numbers = board.top_cards(turn.state, count)
    turn.add_result(f"looked at {counted(len(numbers), 'card')}")
    card: Card = yield from choose(
        "keep", question, [turn.catalogue.keep_options[n] for n in numbers]
    )
    turn.state.discards += without(numbers, card.number)
    return card


def pick_discard(turn: TurnContext, question: str, *, optional: bool) -> Steps[Card | None]:
    """Remove a card that the player chooses from the hand. The caller passes it to `discard`."""
    if not turn.me.hand:
        return None
    options = [turn.catalogue.discard_options[number] for number in turn.me.hand]
    options += [SKIP] if optional else []
    card: Card | None = yield from choose("discard", question, options, refusals.not_on_offer)
    if card:
        turn.me.hand = without(turn.me.hand, card.number)
    return card


def discard(turn: TurnContext, card: Card) -> Steps[None]:
    """Discard a card that has left the hand, unless an Energy card plays it instead."""
    unspent = [n for n, energy in turn.me.energy.items() if energy and n not in turn.used]
    rescuers = [
        Option(f"use-{other.name.lower()}", f"Play it free with {other.name}", other)
        for other in (turn.catalogue.cards[number] for number in unspent)
        if other.ability.rescue_limit and card.total_cost <= other.ability.rescue_limit
    ]
    if rescuers:
        question = f"Play {card.name} instead of discarding it?"
        options = [*rescuers, _DISCARD_IT]
        if rescuer := (yield from choose("rescue", question, options, focus=(str(card.number),))):
            spend_energy(turn, rescuer)
            yield from put_in_reserve(turn, card)
            return
    turn.state.discards += (card.number,)
    turn.add_result(f"discarded {card.name}")
    yield from trigger(turn, Event.DISCARD)


def set_energy(turn: TurnContext, card: Card, energy: int) -> None:
    """Leave this much energy on a card."""
    turn.me.energy = turn.me.energy | {card.number: energy}


def spend_energy(turn: TurnContext, card: Card) -> None:
    """Spend one energy from a card, which cannot then be used again this turn."""
    turn.used.add(card.number)
    set_energy(turn, card, turn.me.energy[card.number] - 1)
    turn.say(f"used {card.name}")


def discount_on(turn: TurnContext, card: Card) -> int:
    """Add up the discounts on a card, apart from discards."""
    discount = turn.discount
    if card.ability.discount:
        discount += card.ability.discount.of(turn.catalogue, turn.me, card)
    if card.total_cost >= BIG_COST:
        discount += turn.power.discount
    return discount


def shortfall(cost: tuple[int, ...], stock: tuple[int, ...]) -> int:
    """Count the resources of a cost that a stock lacks."""
    return sum(need - have for need, have in zip(cost, stock, strict=True) if need > have)


def can_pay(turn: TurnContext, card: Card) -> bool:
    """Tell whether a card in the hand or Wilderness can be paid for."""
    short = shortfall(card.cost, turn.me.stock)
    if short and card.ability.payable_discards:
        others = [number for number in turn.me.hand if number != card.number]
        short -= min(card.ability.payable_discards, len(others))
    return short <= 0 or short <= discount_on(turn, card)


def _payment_options(most: tuple[int, ...], owed: int) -> list[Option]:
    """Offer each way to pay `owed` resources, using at most `most` of each."""
    options = []
    for payment in product(*(range(limit, -1, -1) for limit in most)):
        if sum(payment) == owed:
            letters = "".join(letter * n for letter, n in zip(LETTERS, payment, strict=True))
            options.append(Option(letters.lower() or "free", counts_text(payment), payment))
    return options


def _pay(turn: TurnContext, card: Card) -> Steps[list[Card]]:
    """Pay for a card, and return the cards set aside as part of the price."""
    me, discount = turn.me, discount_on(turn, card)
    set_aside: list[Card] = []
    while len(set_aside) < card.ability.payable_discards:
        enough = shortfall(card.cost, me.stock) <= discount + len(set_aside)
        question = f"Discard a card to make {card.name} 1 cheaper"
        if not (other := (yield from pick_discard(turn, question, optional=enough))):
            break
        set_aside.append(other)
    payment = card.cost
    if discount := discount + len(set_aside):
        most = tuple(min(need, have) for need, have in zip(card.cost, me.stock, strict=True))
        options = _payment_options(most, owed=max(0, card.total_cost - discount))
        payment = options[0].value
        if len(options) > 1:
            question = f"{card.name} is {discount} cheaper. What do you pay?"
            payment = yield from choose("pay", question, options, focus=(str(card.number),))
    me.stock = tuple(have - paid for have, paid in zip(me.stock, payment, strict=True))
    return set_aside


def play(turn: TurnContext, card: Card, *, free: bool = False) -> Steps[None]:
    """Play a card from the hand or the Wilderness."""
    if card.number in turn.me.hand:
        turn.me.hand = without(turn.me.hand, card.number)
    else:
        board.leave_wilderness(turn.state, card.number)
    set_aside = [] if free else (yield from _pay(turn, card))
    yield from put_in_reserve(turn, card, set_aside)


def put_in_reserve(turn: TurnContext, card: Card, set_aside: Sequence[Card] = ()) -> Steps[None]:
    """Put a paid-for card in the reserve and resolve all that follows.

    `set_aside` holds the cards that are discarded as part of its price.
    """
    me, ability = turn.me, card.ability
    previous = turn.tally.last_instant
    me.reserve += (card.number,)
    turn.discount = 0
    turn.say(f"played {card.name}")
    if ability.energy:
        set_energy(turn, card, ability.energy)
    # Discarding waits until the card is paid for, because a discard can lead to playing another
    # card, which could spend the same resources.
    for other in set_aside:
        yield from discard(turn, other)
    if turn.step_by_step:
        yield from abilities.in_any_order(_consequences(turn, card, previous))
        return
    for event in _events(card):
        yield from trigger(turn, event, card)
    if matches_beast(turn, card):
        yield from advance_beast(turn)
    if ability.kind == INSTANT:
        yield from _run_instant(turn, card, previous)


def _events(card: Card) -> list[Event]:
    """List the events that playing this card sets off."""
    events = [Event.BIG_CARD] if card.total_cost >= BIG_COST else []
    if card.ability.kind in (INSTANT, END):
        events.append(Event.END_CARD if card.ability.kind == END else Event.INSTANT_CARD)
    return events


def _run_instant(turn: TurnContext, card: Card, previous: Card | None) -> Steps[None]:
    assert card.ability.effect
    turn.previous_instant = previous
    return turn.because(card.cause, abilities.run_optional(turn, card.ability.effect, card))


def _consequences(turn: TurnContext, card: Card, previous: Card | None) -> list[Option]:
    """Offer all that follows from playing a card, in the usual order."""
    options = [
        option for event in _events(card) for option in abilities.trigger_options(turn, event, card)
    ]
    if matches_beast(turn, card) and not turn.me.awake:
        advance = partial(advance_beast, turn)
        options.append(abilities.step_option("Beast", "advance your Beast", advance))
    if card.ability.kind == INSTANT:
        run = partial(_run_instant, turn, card, previous)
        options.append(abilities.step_option(card.name, card.ability_text.removesuffix("."), run))
    return options


def matches_beast(turn: TurnContext, card: Card) -> bool:
    """Tell whether a card shares a species with the player's Beast."""
    beast = turn.catalogue.beasts.get(turn.me.beast)
    return beast is not None and any(species in beast.species for species in card.species)


def run_recharge_card(turn: TurnContext, card: Card, times: int = 1) -> Steps[None]:
    """Activate a Recharge card."""
    assert card.ability.effect
    for _ in range(times):
        if not (yield from abilities.accepts(turn, card.ability.effect, card)):
            return
        turn.add_result(f"ran {card.name}")
        yield from turn.because(card.cause, card.ability.effect.run(turn, card))
        yield from trigger(turn, Event.RECHARGE_RUN)
