"""Drawing, discarding, paying for and playing Creature cards."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from engine.games.wondrous.card_types import Card, Event
from engine.games.wondrous.components.constants import (
    BIG_COST,
    END,
    INSTANT,
    amounts,
    counted,
    without,
)
from engine.games.wondrous.steps import board, refusals
from engine.games.wondrous.steps.context import SKIP, Move, choose
from engine.games.wondrous.steps.gains import advance_beast, fire
from engine.turn import Option, Reveal, Steps

_DISCARD_IT = Option("discard", "Discard it")


def draw(move: Move, count: int) -> Steps[list[Card]]:
    """Draw from the deck into the hand."""
    if count < 1 or not board.cards_left(move.state):
        return []
    yield Reveal(f"{counted(count, 'card')} will be drawn")
    numbers = board.top_cards(move.state, count)
    cards = [move.box.cards[number] for number in numbers]
    move.me.hand += numbers
    move.note(f"drew {counted(len(cards), 'card')}")
    move.story.whisper(f"You drew {', '.join(card.name for card in cards)}.")
    for _ in cards:
        yield from fire(move, Event.DRAW)
    return cards


def look(move: Move, count: int, question: str) -> Steps[Card | None]:
    """Choose one of the deck's top cards and discard the rest. The caller gives it a home."""
    if not board.cards_left(move.state):
        return None
    yield Reveal(f"The top {count} cards will be looked at")
    numbers = board.top_cards(move.state, count)
    move.note(f"looked at {counted(len(numbers), 'card')}")
    card: Card = yield from choose("keep", question, [move.box.to_keep[n] for n in numbers])
    move.state.discards += without(numbers, card.number)
    return card


def pick_discard(move: Move, question: str, optional: bool) -> Steps[Card | None]:
    """Take a card of the player's choice out of the hand, for `discard`."""
    if not move.me.hand:
        return None
    options = [move.box.to_discard[number] for number in move.me.hand]
    options += [SKIP] if optional else []
    card: Card | None = yield from choose("discard", question, options, refusals.not_on_offer)
    if card:
        move.me.hand = without(move.me.hand, card.number)
    return card


def discard(move: Move, card: Card) -> Steps[None]:
    """Discard a card that has left the hand, unless an Energy card plays it instead."""
    rescuers = [
        Option(f"use-{other.name.lower()}", f"Play it free with {other.name}", other)
        for number, energy in move.me.energy.items()
        if energy and number not in move.used
        if (other := move.box.cards[number]).ability.rescues >= max(1, card.size)
    ]
    if rescuers:
        question = f"Play {card.name} instead of discarding it?"
        options = [*rescuers, _DISCARD_IT]
        if rescuer := (yield from choose("rescue", question, options, focus=(str(card.number),))):
            spend_energy(move, rescuer)
            yield from settle(move, card)
            return
    move.state.discards += (card.number,)
    move.note(f"discarded {card.name}")
    yield from fire(move, Event.DISCARD)


def set_energy(move: Move, card: Card, energy: int) -> None:
    """Leave this much energy on a card."""
    move.me.energy = move.me.energy | {card.number: energy}


def spend_energy(move: Move, card: Card) -> None:
    """Spend the one energy that a card may give this turn."""
    move.used.add(card.number)
    set_energy(move, card, move.me.energy[card.number] - 1)
    move.say(f"used {card.name}")


def discount_on(move: Move, card: Card) -> int:
    """Add up the discounts on a card, apart from discards."""
    discount = move.discount
    if card.ability.discount:
        discount += card.ability.discount.of(move.box, move.me, card)
    if card.size >= BIG_COST:
        discount += move.power.discount
    return discount


@lru_cache(maxsize=8192)
def shortfall(cost: tuple[int, ...], stock: tuple[int, ...]) -> int:
    """Count the resources of a cost that a stock lacks."""
    return sum(need - have for need, have in zip(cost, stock, strict=True) if need > have)


def can_pay(move: Move, card: Card) -> bool:
    """Tell whether a card in the hand or Wilderness can be paid for."""
    short = shortfall(card.cost, move.me.stock)
    if short and card.ability.discards:
        short -= min(card.ability.discards, len(move.me.hand) - (card.number in move.me.hand))
    return short <= 0 or short <= discount_on(move, card)


@lru_cache(maxsize=1024)
def _payments(most: tuple[int, ...], owed: int) -> Sequence[Option]:
    return [
        Option(
            "".join(c * n for c, n in zip("fclm", way, strict=True)) or "free", amounts(way), way
        )
        for way in product(*(range(limit, -1, -1) for limit in most))
        if sum(way) == owed
    ]


def _pay(move: Move, card: Card) -> Steps[list[Card]]:
    """Pay for a card, and return the cards set aside as part of the price."""
    me, discount = move.me, discount_on(move, card)
    aside: list[Card] = []
    while len(aside) < card.ability.discards:
        enough = shortfall(card.cost, me.stock) <= discount + len(aside)
        question = f"Discard a card to make {card.name} 1 cheaper"
        if not (other := (yield from pick_discard(move, question, optional=enough))):
            break
        aside.append(other)
    payment = card.cost
    if discount := discount + len(aside):
        options = _payments(tuple(map(min, card.cost, me.stock)), max(0, card.size - discount))
        payment = options[0].value
        if len(options) > 1:
            question = f"{card.name} is {discount} cheaper. What do you pay?"
            payment = yield from choose("pay", question, options, focus=(str(card.number),))
    me.stock = tuple([have - paid for have, paid in zip(me.stock, payment, strict=True)])
    return aside


def play(move: Move, card: Card, free: bool = False) -> Steps[None]:
    """Play a card from the hand or the Wilderness."""
    if card.number in move.me.hand:
        move.me.hand = without(move.me.hand, card.number)
    else:
        board.leave_wilderness(move.state, card.number)
    aside = [] if free else (yield from _pay(move, card))
    yield from settle(move, card, aside)


def settle(move: Move, card: Card, aside: Sequence[Card] = ()) -> Steps[None]:
    """Put a card that needs no more paying in the reserve, and resolve all that follows."""
    me, ability = move.me, card.ability
    previous = move.tally.last_instant
    me.reserve += (card.number,)
    move.discount = 0
    move.say(f"played {card.name}")
    if ability.energy:
        set_energy(move, card, ability.energy)
    # Only now, since a discard may play a card that spends what this one needed.
    for other in aside:
        yield from discard(move, other)
    if card.size >= BIG_COST:
        yield from fire(move, Event.BIG_CARD, card)
    if ability.kind in (INSTANT, END):
        yield from fire(move, Event.END_CARD if ability.kind == END else Event.INSTANT_CARD, card)
    if matches_beast(move, card):
        yield from advance_beast(move)
    if ability.kind == INSTANT and ability.effect:
        move.previous = previous
        yield from ability.effect.run(move, card)


def matches_beast(move: Move, card: Card) -> bool:
    """Tell whether a card shares a species with the player's Beast."""
    beast = move.box.beasts.get(move.me.beast)
    return beast is not None and any(species in beast.species for species in card.species)


def run_recharge_card(move: Move, card: Card, times: int = 1) -> Steps[None]:
    """Activate a Recharge card."""
    assert card.ability.effect
    for _ in range(times):
        move.note(f"ran {card.name}")
        yield from card.ability.effect.run(move, card)
        yield from fire(move, Event.RECHARGE_RUN)
