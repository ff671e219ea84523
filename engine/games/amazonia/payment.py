"""The payment rules: no change, any two tokens as 1, Seeds, and discounts."""

from functools import lru_cache
from itertools import combinations, islice
from typing import NamedTuple

import msgspec

from engine.games.amazonia.pieces import (
    CURRENCY,
    FRUIT,
    LEAF,
    RESOURCE,
    VALUE,
    WATER,
    Cost,
    Tokens,
    without,
)

# The resource that each type of action is priced in. Animals may need others as well.
PRICED_IN = {
    "animal": FRUIT,
    "tile": LEAF,
    "tree": LEAF,
    "flower": WATER,
    "card": WATER,
    "token": CURRENCY,
    "storage": CURRENCY,
    "bonus": CURRENCY,
    "seed": CURRENCY,
}
DISCOUNTS = {
    "animal": {"anaconda": 1, "leaf-footed-bug": 2},
    "tile": {"panacanthus": 3},
    "tree": {"hoatzin": 1},
    "flower": {"hoatzin": 1},
    "card": {"anteater": 1},
}
MOST_LISTED = 24
# What it hurts to spend. A Seed keeps and scores, so it is dearer than a token of value 4.
_TOKEN_WORTH = {token: 2 * value + 1 for token, value in VALUE.items()}
_SEED_WORTH = 11


class Terms(NamedTuple):
    """One way to meet a bill: what is left to pay after some boons."""

    cost: Cost
    boons: tuple[str, ...] = ()
    seeds: int = 0
    """1 where the Iguana has already doubled a Seed."""


class Payment(msgspec.Struct, frozen=True, gc=False):
    tokens: Tokens
    seeds: int
    boons: tuple[str, ...]


# The boons that each choice of tokens and Seeds would use up.
_Found = dict[tuple[Tokens, int], tuple[str, ...]]


class Purse:
    """What some tokens can pay for."""

    __slots__ = ("_size", "of", "reach")

    def __init__(self, tokens: Tokens) -> None:
        self._size = len(tokens)
        # Each resource's tokens, highest first.
        of: list[Tokens] = [(), (), (), ()]
        totals = [len(tokens)] * 4
        for token in reversed(tokens):
            resource = RESOURCE[token]
            of[resource] += (token,)
            totals[resource] += 2 * VALUE[token] - 1
        self.of = tuple(of)
        # The most that can be paid of each resource alone.
        self.reach = (totals[0] // 2, totals[1] // 2, totals[2] // 2, totals[3] // 2)

    def seeds_needed(self, cost: Cost) -> int:
        """Spend each resource's highest tokens on it, and the rest in pairs."""
        spare, short = self._size, 0
        for resource, amount in enumerate(cost):
            if amount:
                for token in self.of[resource]:
                    amount -= VALUE[token]
                    spare -= 1
                    if amount <= 0:
                        break
                else:
                    short += amount
        return short - spare // 2


purse_of = lru_cache(maxsize=4096)(Purse)


@lru_cache(maxsize=4096)
def terms_for(action: str, costs: tuple[Cost, ...], boons: tuple[str, ...]) -> list[Terms]:
    """List the ways to meet a bill, those that use up the least first."""
    resource, discounts = PRICED_IN[action], DISCOUNTS.get(action, {})
    total = [sum(amounts) for amounts in zip(*costs, strict=True)]
    usable = [boon for boon in boons if boon in discounts]
    subsets = {used for size in range(len(usable) + 1) for used in combinations(usable, size)}
    found = []
    for used in sorted(subsets, key=lambda used: (sum(map(discounts.__getitem__, used)), used)):
        # A discount applies to one purchase: the dearest that is left.
        prices = [each[resource] for each in costs]
        for off in sorted(map(discounts.__getitem__, used), reverse=True):
            prices.sort()
            prices[-1] = max(0, prices[-1] - off)
        cost = total.copy()
        cost[resource] = sum(prices)
        found.append(Terms(tuple(cost), used))
    if "iguana" in boons:
        found += [
            Terms((*cost[:r], amount - 2, *cost[r + 1 :]), (*used, "iguana"), 1)
            for cost, used, _ in found
            for r, amount in enumerate(cost)
            if amount >= 2
        ]
    return found


def terms_met(tokens: Tokens, seeds: int, terms: list[Terms]) -> Terms | None:
    """Return the first terms that tokens and Seeds can meet."""
    purse = purse_of(tokens)
    for way in terms:
        if way.seeds <= seeds and purse.seeds_needed(way.cost) <= seeds - way.seeds:
            return way
    return None


def _direct(tokens: Tokens, amount: int) -> list[tuple[Tokens, int]]:
    """List the ways to put one resource's tokens, highest first, to an amount, and what is left."""
    ways: list[tuple[Tokens, int]] = [((), amount)]
    for token in tokens:
        ways += [
            way
            for used, short in ways
            if short and (way := ((*used, token), max(0, short - VALUE[token]))) not in ways
        ]
    return ways


@lru_cache(maxsize=2048)
def _openings(bills: tuple[tuple[Tokens, int], ...]) -> list[tuple[Tokens, int, Tokens]]:
    """List the ways to put tokens to their own resources: those used, the shortfall, the spare.

    A token of a resource that falls short is not spare, for it would do more than in a pair.
    """
    openings: list[tuple[Tokens, int, Tokens]] = [((), 0, ())]
    for tokens, amount in bills:
        openings = [
            (used + more, short + lack, spare if lack else spare + without(tokens, *more))
            for used, short, spare in openings
            for more, lack in _direct(tokens, amount)
        ]
    return [(tuple(sorted(used)), short, spare) for used, short, spare in openings]


@lru_cache(maxsize=2048)
def _pairings(spare: Tokens, pairs: int) -> tuple[tuple[Tokens, ...], bool]:
    """List the ways to make some pairs from spare tokens, and say whether that is all of them."""
    ways = combinations(sorted(spare), 2 * pairs)
    return tuple(dict.fromkeys(islice(ways, MOST_LISTED))), next(ways, None) is None


def _add_ways(found: _Found, purse: Purse, seeds: int, terms: Terms) -> bool:
    """Add the payments from which nothing could be left out. Say whether that is all of them."""
    cost, boons, doubled = terms
    seeds -= doubled
    bills: tuple[tuple[Tokens, int], ...] = ()
    unasked: Tokens = ()
    for own, amount in zip(purse.of, cost, strict=True):
        if amount:
            bills += ((own, amount),)
        else:
            unasked += own
    complete = True
    for direct, short, surplus in _openings(bills):
        spare = unasked + surplus
        spent = short - len(spare) // 2 if 2 * short > len(spare) else 0
        while spent < short and spent <= seeds:
            pairings, whole = _pairings(spare, short - spent)
            complete &= whole
            for pairs in pairings:
                paid = tuple(sorted(direct + pairs)) if direct else pairs
                if not surplus or _is_lean(paid, spent, cost):
                    found.setdefault((paid, spent + doubled), boons)
            spent += 1
        if short <= seeds:
            found.setdefault((direct, short + doubled), boons)
    return complete


@lru_cache(maxsize=1024)
def _is_lean(tokens: Tokens, seeds: int, cost: Cost) -> bool:
    if seeds and purse_of(tokens).seeds_needed(cost) < seeds:
        return False
    return all(purse_of(without(tokens, t)).seeds_needed(cost) > seeds for t in set(tokens))


def payments(tokens: Tokens, seeds: int, terms: list[Terms]) -> tuple[list[Payment], bool]:
    """List the payments that waste no token, best first, and say whether that is all of them."""
    found: _Found = {}
    purse, complete = purse_of(tokens), True
    for way in terms:
        if way.seeds <= seeds:
            complete &= _add_ways(found, purse, seeds, way)
    listed = [Payment(paid, spent, boons) for (paid, spent), boons in found.items()]
    if len(listed) > 1:
        listed.sort(key=_worth)
    return listed[:MOST_LISTED], complete and len(listed) <= MOST_LISTED


def _worth(payment: Payment) -> int:
    return sum(map(_TOKEN_WORTH.__getitem__, payment.tokens)) + _SEED_WORTH * payment.seeds
