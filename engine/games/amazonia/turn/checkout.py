"""Ask how a purchase is paid for, and take the payment."""

from collections.abc import Sequence
from functools import lru_cache, partial

from engine.games.amazonia.cards.card_text import cost_text, title
from engine.games.amazonia.components.pieces import Tokens, sorted_with
from engine.games.amazonia.market.budget import Budget
from engine.games.amazonia.market.catalogue import Purchase, purchase_title
from engine.games.amazonia.market.payment import Terms, terms_for, terms_met, total_cost
from engine.games.amazonia.market.payment_search import Payment, ways_to_pay
from engine.games.amazonia.turn import refusals
from engine.games.amazonia.turn.context import TurnContext, token_options
from engine.games.amazonia.turn.insect_warnings import with_warnings
from engine.games.amazonia.turn.offers import add_ons
from engine.kit.options import DONE
from engine.kit.phrases import clipped, counted, listed
from engine.kit.tuples import without
from engine.turn import Option, Prompt, Steps

# The cheapest few payments are suggested, by giving them a priority.
_SUGGESTED_PAYMENTS = 3
# The limit on the length of an `Option.token`.
_LONGEST_TOKEN = 24
_OTHER = Option("other", "Pick the tokens myself")
_SEED = Option("seed", "A Seed", aliases=("s",))


def check_out(turn: TurnContext, budget: Budget, first: Purchase) -> Steps[tuple[str, ...]]:
    """Take one payment for a purchase and any more of its type. Return the names of all."""
    player = turn.player
    basket: tuple[Purchase, ...] = (first,)
    while True:
        names = tuple(purchase.name for purchase in basket)
        costs = tuple(purchase.cost for purchase in basket)
        terms = terms_for(first.action, costs, budget.boons)
        titles = clipped(", ".join(purchase_title(purchase) for purchase in basket), 200)
        question = f"Pay {cost_text(total_cost(costs))} for: {titles}"
        payments = payment_options(player.play, player.seeds, terms, turn.more_choices)
        options = payments + with_warnings(turn, add_ons(turn, budget, basket))
        explain = partial(refusals.payment, turn, terms)
        chosen = yield Prompt("pay", question, options, explain, settled=False, focus=names)
        if not isinstance(chosen.value, Purchase):
            break
        basket += (chosen.value,)
    payment: Payment = chosen.value
    if chosen is _OTHER:
        payment = yield from _count_out(turn, terms, question)
    player.play = without(player.play, *payment.tokens)
    player.boat = sorted_with(player.boat, *payment.tokens)
    player.seeds -= payment.seeds
    turn.use(*payment.boons)
    return names


@lru_cache(maxsize=1024)
def payment_options(
    tokens: Tokens, seeds: int, terms: tuple[Terms, ...], may_overpay: bool
) -> list[Option]:
    """Offer the listed payments. If there are others, also offer to pick tokens one by one."""
    payments, complete = ways_to_pay(tokens, seeds, terms)
    options: list[Option] = []
    for payment in payments:
        option = _payment_option(payment, rank=len(options))
        if len(option.token) <= _LONGEST_TOKEN:
            options.append(option)
        else:
            complete = False
    return options if complete and not may_overpay else [*options, _OTHER]


def _payment_option(payment: Payment, rank: int) -> Option:
    """Offer a payment as, for example, `3f+2c+s`. The first can also be typed as `pay`."""
    tokens = payment.tokens[::-1]
    parts = [*tokens, *["s"] * payment.seeds]
    token = "+".join(parts) or "free"
    shown = [each.upper() for each in tokens]
    if payment.seeds:
        shown.append(counted(payment.seeds, "Seed"))
    return Option(
        token if len(token) <= _LONGEST_TOKEN else "".join(parts),
        f"Pay {' + '.join(shown) or 'nothing'}",
        payment,
        detail=clipped(f"Uses {listed(map(title, payment.boons))}") if payment.boons else "",
        aliases=("pay",) if rank == 0 else (),
        group="Other ways to pay",
        any_order=True,
        priority=max(0, _SUGGESTED_PAYMENTS - rank),
    )


def _count_out(turn: TurnContext, terms: Sequence[Terms], bill: str) -> Steps[Payment]:
    """Take tokens and Seeds one by one until they are enough, or with more choices until Done."""
    tokens: Tokens = ()
    seeds = 0
    explain = refusals.always("Only tokens in your play area, and Seeds, can be spent")
    while not (met := terms_met(tokens, seeds, terms)) or turn.more_choices:
        options = token_options(without(turn.player.play, *tokens))
        if seeds < turn.player.seeds:
            options.append(_SEED)
        picked = [*map(title, tokens), *["a Seed"] * seeds]
        so_far = f"{bill}. Picked so far: {listed(picked) or 'nothing'}."
        question = f"{so_far} Add which token?"
        if met:
            options.append(DONE)
            question = f"{so_far} That is enough. Add another token, for no change?"
        chosen = yield Prompt("count-out", question, options, explain, settled=False)
        if met and chosen is DONE:
            break
        if chosen is _SEED:
            seeds += 1
        else:
            tokens = sorted_with(tokens, chosen.value)
    return Payment(tokens, seeds, met.boons)
