"""Ask how a purchase is paid for, and take the payment."""

from functools import lru_cache, partial

from engine.games.amazonia.cards.card_text import cost_text, title
from engine.games.amazonia.components.pieces import Tokens, sorted_with
from engine.games.amazonia.market.budget import Budget
from engine.games.amazonia.market.catalogue import Basket, Purchase
from engine.games.amazonia.market.payment import Terms, terms_for, terms_met
from engine.games.amazonia.market.payment_search import Payment, Way, spelled_out, ways_to_pay
from engine.games.amazonia.turn import refusals
from engine.games.amazonia.turn.context import TurnContext, token_options
from engine.games.amazonia.turn.offers import add_ons
from engine.kit.phrases import clipped, counted, listed
from engine.kit.tuples import without
from engine.turn import Option, Prompt, Steps

_BUTTONS = 3
_LONGEST_TOKEN = 24
_OTHER = Option("other", "Pick the tokens myself")
_SEED = Option("seed", "A Seed", aliases=("s",))


def _payment_option(way: Way, group: str = "", aliases: tuple[str, ...] = ()) -> Option:
    payment = spelled_out(way)
    tokens, seeds = payment.tokens, payment.seeds
    token = "+".join(tokens[::-1])
    shown = token.upper().replace("+", " + ")
    if seeds:
        token = (token + "+s" * seeds).lstrip("+")
        shown += " + " * bool(tokens) + counted(seeds, "Seed")
    return Option(
        token.replace("+", "") if len(token) > _LONGEST_TOKEN else token or "free",
        f"Pay {shown or 'nothing'}",
        payment,
        detail=clipped(f"Uses {listed(map(title, payment.boons))}") if payment.boons else "",
        aliases=aliases,
        group=group,
        any_order=True,
    )


_best_way = lru_cache(maxsize=4096)(partial(_payment_option, aliases=("pay",)))
_good_way = lru_cache(maxsize=4096)(_payment_option)
_other_way = lru_cache(maxsize=4096)(partial(_payment_option, group="Other ways to pay"))


def _payment_options(tokens: Tokens, seeds: int, terms: list[Terms]) -> list[Option]:
    ways, complete = ways_to_pay(tokens, seeds, terms)
    if 2 * len(tokens) + seeds > _LONGEST_TOKEN:
        short = [way for way in ways if len(_good_way(way).token) <= _LONGEST_TOKEN]
        ways, complete = short, complete and short == ways
    options = [_best_way(ways[0])] if ways else []
    if len(ways) > 1:
        options += map(_good_way, ways[1:_BUTTONS])
        options += map(_other_way, ways[_BUTTONS:])
    return options if complete else [*options, _OTHER]


@lru_cache(maxsize=1024)
def _bill(basket: Basket, boons: tuple[str, ...]) -> tuple[str, tuple[str, ...], list[Terms]]:
    """Return the question that asks for payment, the wares' names, and the terms."""
    _, names, costs = zip(*basket, strict=True)
    total = tuple(map(sum, zip(*costs, strict=True)))
    titles = [title(ware.name) + " token" * (ware.action == "token") for ware in basket]
    question = f"Pay {cost_text(total)} for: {clipped(', '.join(titles), 200)}"
    return question, names, terms_for(basket[0].action, costs, boons)


def check_out(turn: TurnContext, hand: Budget, ware: Purchase) -> Steps[tuple[str, ...]]:
    """Take one payment for a ware and any more of its type, and return their names."""
    player = turn.player
    basket: Basket = (ware,)
    while True:
        question, names, terms = _bill(basket, hand.boons)
        options = _payment_options(player.play, player.seeds, terms)
        options += add_ons(turn, hand, basket, names)
        explain = partial(refusals.payment, turn, terms)
        chosen = yield Prompt("pay", question, options, explain, False, names)
        if not isinstance(chosen.value, Purchase):
            break
        basket += (chosen.value,)
    payment: Payment = chosen.value
    if chosen is _OTHER:
        payment = yield from _count_out(turn, terms, question)
    player.play = without(player.play, *payment.tokens)
    player.boat = sorted_with(player.boat, *payment.tokens)
    player.seeds -= payment.seeds
    if payment.boons:
        turn.use(*payment.boons)
    return names


def _count_out(turn: TurnContext, terms: list[Terms], bill: str) -> Steps[Payment]:
    """Take tokens one by one until they are enough."""
    tokens: Tokens = ()
    seeds = 0
    while not (met := terms_met(tokens, seeds, terms)):
        options = token_options(without(turn.player.play, *tokens))
        options += [_SEED] if seeds < turn.player.seeds else []
        question = f"{bill}. Add a token to the {len(tokens) + seeds} so far"
        explain = refusals.always("Only tokens in your play area, and Seeds, can be spent")
        token = (yield Prompt("count-out", question, options, explain, settled=False)).value
        tokens, seeds = (sorted_with(tokens, token), seeds) if token else (tokens, seeds + 1)
    return Payment(tokens, seeds, met.boons)
