"""Ask how a purchase is paid for, and take the payment."""

from functools import lru_cache, partial
from itertools import permutations

from engine.games.amazonia import refusals
from engine.games.amazonia.catalogue import Basket, Ware
from engine.games.amazonia.payment import Payment, Terms, payments, terms_for, terms_met
from engine.games.amazonia.pieces import Cost, Tokens, joined, without
from engine.games.amazonia.play import Play, token_options
from engine.games.amazonia.wares import add_ons
from engine.games.amazonia.words import cost_text, title, tokens_text
from engine.phrases import clipped, counted, listed
from engine.turn import Option, Prompt, Steps

_BUTTONS = 3
_LONGEST_TOKEN = 24
_OTHER = Option("other", "Pick the tokens myself")
_SEED = Option("seed", "A Seed", aliases=("s",))


def _spellings(payment: Payment) -> list[str]:
    """A few tokens may be typed in any order, and more by value or by resource."""
    tokens, seeds = payment.tokens, " s" * payment.seeds
    if not tokens:
        return [seeds.lstrip() or "free"]
    if len(tokens) <= 3:
        return [" ".join(order) + seeds for order in permutations(tokens)]
    shown = tokens_text(tokens).lower().split()
    return [" ".join(order) + seeds for order in (tokens, shown, shown[::-1])]


@lru_cache(maxsize=4096)
def _payment_option(payment: Payment, first: bool, button: bool) -> Option:
    parts = [*reversed(payment.tokens), *"s" * payment.seeds]
    token = "+".join(parts) or "free"
    shown = [*map(str.upper, reversed(payment.tokens))]
    shown += [counted(payment.seeds, "Seed")] if payment.seeds else []
    return Option(
        token if len(token) <= _LONGEST_TOKEN else "".join(parts),
        f"Pay {' + '.join(shown) or 'nothing'}",
        payment,
        detail=clipped(f"Uses {listed(map(title, payment.boons))}") if payment.boons else "",
        aliases=(*_spellings(payment), *["pay"] * first),
        group="" if button else "Other ways to pay",
    )


@lru_cache(maxsize=512)
def _payment_options(
    tokens: Tokens, seeds: int, action: str, costs: tuple[Cost, ...], boons: tuple[str, ...]
) -> list[Option]:
    found, complete = payments(tokens, seeds, terms_for(action, costs, boons))
    if 2 * len(tokens) + seeds > _LONGEST_TOKEN:
        short = [paid for paid in found if 2 * len(paid.tokens) + paid.seeds <= _LONGEST_TOKEN]
        found, complete = short, complete and short == found
    options = [_payment_option(paid, rank == 0, rank < _BUTTONS) for rank, paid in enumerate(found)]
    return options if complete else [*options, _OTHER]


@lru_cache(maxsize=1024)
def _bill(basket: Basket) -> tuple[str, tuple[str, ...], tuple[Cost, ...]]:
    """Return the question that asks for payment, and the wares' names and costs."""
    _, names, costs = zip(*basket, strict=True)
    total = tuple(map(sum, zip(*costs, strict=True)))
    titles = [title(ware.name) + " token" * (ware.action == "token") for ware in basket]
    return f"Pay {cost_text(total)} for: {clipped(', '.join(titles), 200)}", names, costs


def check_out(play: Play, ware: Ware) -> Steps[Basket]:
    """Take one payment for a ware and any more of its type, and return them."""
    player, boons = play.player, play.state.boons or ()
    basket: Basket = (ware,)
    while True:
        question, names, costs = _bill(basket)
        options = _payment_options(player.play, player.seeds, ware.action, costs, boons)
        explain = partial(refusals.payment, play, ware.action, costs)
        chosen = yield Prompt(
            "pay", question, options + add_ons(play, basket), explain, False, names
        )
        if not isinstance(chosen.value, Ware):
            break
        basket += (chosen.value,)
    payment: Payment = chosen.value
    if chosen is _OTHER:
        payment = yield from _count_out(play, terms_for(ware.action, costs, boons), question)
    player.play = without(player.play, *payment.tokens)
    player.boat = joined(player.boat, *payment.tokens)
    player.seeds -= payment.seeds
    play.use(*payment.boons)
    return basket


def _count_out(play: Play, terms: list[Terms], bill: str) -> Steps[Payment]:
    """Take tokens one by one until they are enough."""
    tokens: Tokens = ()
    seeds = 0
    while not (met := terms_met(tokens, seeds, terms)):
        options = token_options(without(play.player.play, *tokens))
        options += [_SEED] if seeds < play.player.seeds else []
        question = f"{bill}. Add a token to the {len(tokens) + seeds} so far"
        explain = refusals.only("Only tokens in your play area, and Seeds, can be spent")
        token = (yield Prompt("count-out", question, options, explain, settled=False)).value
        tokens, seeds = (joined(tokens, token), seeds) if token else (tokens, seeds + 1)
    return Payment(tokens, seeds, met.boons)
