"""List the ways to pay a bill that waste no token and no Seed.

A token can be spent directly, for its value in its own resource. Whatever is then still owed is
paid with Seeds, or with pairs of spare tokens, at 1 each.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, islice
from math import comb
from typing import NamedTuple

from engine.games.amazonia.components.pieces import RESOURCE, VALUE, Cost, Tokens, sorted_with
from engine.games.amazonia.market.payment import Terms, seeds_needed
from engine.kit.tuples import without

MOST_LISTED = 24
# For ranking payments. An unspent Seed is kept and scores, so it counts for more than any token.
_SEED_LOSS = 11
_TOKEN_LOSS = {token: 2 * value + 1 for token, value in VALUE.items()}


class Payment(NamedTuple):
    """What a player spends."""

    tokens: Tokens
    seeds: int
    boons: tuple[str, ...] = ()


class Payments(NamedTuple):
    listed: list[Payment]
    complete: bool
    """False if there are more payments than were listed."""


class _Direct(NamedTuple):
    """One choice of tokens to spend directly."""

    tokens: Tokens
    owed: int
    """What is left to pay with Seeds and pairs."""
    spare: Tokens = ()
    """The other tokens of each resource that is paid in full. These may go into pairs."""


def ways_to_pay(tokens: Tokens, seeds: int, terms: Sequence[Terms]) -> Payments:
    """List the payments that meet any of the terms and waste nothing, cheapest first."""
    # The same tokens and Seeds are listed once, under the terms that use up the fewest boons.
    found: dict[tuple[Tokens, int], Payment] = {}
    complete = True
    for each in terms:
        if each.seeds <= seeds:
            payments = _payments_for(tokens, seeds - each.seeds, each.cost)
            complete &= payments.complete
            for paid in payments.listed:
                payment = Payment(paid.tokens, paid.seeds + each.seeds, each.boons)
                found.setdefault((payment.tokens, payment.seeds), payment)
    ranked = sorted(found.values(), key=_loss)
    return Payments(ranked[:MOST_LISTED], complete and len(ranked) <= MOST_LISTED)


def _loss(payment: Payment) -> int:
    return sum(_TOKEN_LOSS[token] for token in payment.tokens) + _SEED_LOSS * payment.seeds


def _payments_for(tokens: Tokens, seeds: int, cost: Cost) -> Payments:
    """List the payments of one cost from which nothing could be left out. Some may repeat."""
    other_resources = tuple(token for token in tokens if not cost[RESOURCE[token]])
    found, complete = [], True
    for direct in _direct_choices(tokens, cost):
        spare = sorted_with(other_resources, *direct.spare)
        fewest_seeds = max(0, direct.owed - len(spare) // 2)
        for seeds_spent in range(fewest_seeds, min(seeds, direct.owed) + 1):
            in_pairs = 2 * (direct.owed - seeds_spent)
            if comb(len(spare), in_pairs) > MOST_LISTED:
                complete = False
            for paired in islice(combinations(spare, in_pairs), MOST_LISTED):
                payment = Payment(sorted_with(direct.tokens, *paired), seeds_spent)
                # A spare token in a pair might have replaced smaller ones that are spent directly.
                may_waste = paired and direct.spare
                if not may_waste or _wastes_nothing(payment, cost):
                    found.append(payment)
    return Payments(found, complete)


def _direct_choices(tokens: Tokens, cost: Cost) -> list[_Direct]:
    """Combine each resource's choices of tokens to spend directly."""
    choices = [_Direct((), 0)]
    for resource, amount in enumerate(cost):
        if amount:
            own = tuple(token for token in reversed(tokens) if RESOURCE[token] == resource)
            choices = [
                _Direct(old.tokens + new.tokens, old.owed + new.owed, old.spare + new.spare)
                for old in choices
                for new in _choices_of_one_resource(own, amount)
            ]
    return choices


@lru_cache(maxsize=1024)
def _choices_of_one_resource(highest_first: Tokens, amount: int) -> list[_Direct]:
    """List the ways to put some of one resource's tokens towards an amount.

    While any is owed, no token is spare: it would pay more directly than in a pair.
    """
    owed_after: dict[Tokens, int] = {(): amount}
    for token in highest_first:
        for used, owed in list(owed_after.items()):
            if owed:
                owed_after[(*used, token)] = max(0, owed - VALUE[token])
    return [
        _Direct(used, owed, spare=() if owed else without(highest_first, *used))
        for used, owed in owed_after.items()
    ]


def _wastes_nothing(payment: Payment, cost: Cost) -> bool:
    """Tell whether the payment would fall short with any one token or Seed left out."""
    tokens, seeds = payment.tokens, payment.seeds
    if seeds and seeds_needed(tokens, cost) < seeds:
        return False
    return all(seeds_needed(without(tokens, token), cost) > seeds for token in set(tokens))
