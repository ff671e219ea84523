"""List the ways to pay a bill.

A way is one whole number with a field for each thing spent, so that ways are built by adding and
told apart by comparing. Its lowest field is what it hurts to spend all that.
"""

from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import combinations, islice
from math import comb
from operator import and_
from typing import TypeAlias

import msgspec

from engine.games.amazonia.components.pieces import RESOURCE, VALUE, Cost, Tokens
from engine.games.amazonia.market.payment import DISCOUNTS, Terms, seeds_needed
from engine.kit.tuples import without

Way: TypeAlias = int
# Tokens put to their own resources, what is still owed, and those of them that are spare.
_Opening = tuple[Way, int, Tokens]

MOST_LISTED = 24
# So few tokens cannot be paired off in more ways than that.
_FEW = 6
_WORTH_BITS, _FIELD_BITS = 11, 5
_worth = partial(and_, (1 << _WORTH_BITS) - 1)
_BOONS = (*sorted({boon for boons in DISCOUNTS.values() for boon in boons}), "iguana")
_FIELDS = ("seed", *sorted(VALUE), *_BOONS)
# A Seed keeps and scores, so it is dearer than a token of value 4.
_WORTHS = {"seed": 11} | {token: 2 * value + 1 for token, value in VALUE.items()}
_ONE = {
    name: (1 << _WORTH_BITS + _FIELD_BITS * place) + _WORTHS.get(name, 0)
    for place, name in enumerate(_FIELDS)
}
_SEED = _ONE["seed"]
# What the highest bit of a way stands for, by the way's length in bits.
_HIGHEST = ("",) * (_WORTH_BITS + 1) + tuple(name for name in _FIELDS for _ in range(_FIELD_BITS))


class Payment(msgspec.Struct, frozen=True, gc=False):
    tokens: Tokens
    seeds: int
    boons: tuple[str, ...]


def spelled_out(way: Way) -> Payment:
    tokens: Tokens = ()
    boons: tuple[str, ...] = ()
    while (name := _HIGHEST[way.bit_length()]) and name != "seed":
        way -= _ONE[name]
        if name in VALUE:
            tokens += (name,)
        else:
            boons += (name,)
    return Payment(tokens[::-1], way >> _WORTH_BITS, boons[::-1])


def ways_to_pay(tokens: Tokens, seeds: int, terms: list[Terms]) -> tuple[list[Way], bool]:
    """List the payments that waste no token, best first, and say whether that is all of them."""
    if len(terms) == 1:
        found, complete = _ways(tokens, seeds, terms[0].cost)
    else:
        # The same tokens and Seeds are offered once, using up the least.
        least: dict[Way, Way] = {}
        complete = True
        for cost, boons, doubled in terms:
            if doubled <= seeds:
                found, whole = _ways(tokens, seeds - doubled, cost)
                complete &= whole
                seed, used = doubled * _SEED, _way_of(boons)
                for way in found:
                    least.setdefault(way + seed, way + seed + used)
        found = list(least.values())
    if len(found) > 1:
        found = sorted(dict.fromkeys(found), key=_worth)
        if len(found) > MOST_LISTED:
            return found[:MOST_LISTED], False
    return found, complete


def _way_of(spent: Iterable[str]) -> Way:
    return sum(map(_ONE.__getitem__, spent))


def _ways(tokens: Tokens, seeds: int, cost: Cost) -> tuple[list[Way], bool]:
    """List the payments from which nothing could be left out, some of them more than once."""
    asked = 0
    unasked: list[Way] = []
    for token in tokens:
        if cost[RESOURCE[token]]:
            asked += _ONE[token]
        else:
            unasked.append(_ONE[token])
    found, complete = [], True
    for direct, short, surplus in _openings(asked, cost):
        spent = short - (len(unasked) + len(surplus)) // 2
        if spent > seeds:
            continue
        if spent < 0:
            spent = 0
        spare = unasked
        if surplus and short:
            spare = sorted([*unasked, *map(_ONE.__getitem__, surplus)])
        while spent < short and spent <= seeds:
            paired, rest = 2 * (short - spent), direct + spent * _SEED
            pairings: Iterable[tuple[Way, ...]] = combinations(spare, paired)
            if len(spare) > _FEW and comb(len(spare), paired) > MOST_LISTED:
                pairings, complete = islice(pairings, MOST_LISTED), False
            for pairs in pairings:
                way = sum(pairs, rest)
                if not surplus or _is_lean(way, cost):
                    found.append(way)
            spent += 1
        if short <= seeds:
            found.append(direct + short * _SEED)
    return found, complete


@lru_cache(maxsize=2048)
def _openings(asked: Way, cost: Cost) -> list[_Opening]:
    """List the ways to put tokens to their own resources.

    A token of a resource that falls short is not spare, for it would do more than in a pair.
    """
    tokens = spelled_out(asked).tokens[::-1]
    openings: list[_Opening] = [(0, 0, ())]
    for resource, amount in enumerate(cost):
        if amount:
            puts = _direct(tuple([t for t in tokens if RESOURCE[t] == resource]), amount)
            openings = [
                (way + more, short + lack, spare + left)
                for way, short, spare in openings
                for more, lack, left in puts
            ]
    return openings


@lru_cache(maxsize=1024)
def _direct(tokens: Tokens, amount: int) -> list[_Opening]:
    """List the ways to put one resource's tokens, highest first, to an amount."""
    ways: list[tuple[Tokens, int]] = [((), amount)]
    for token in tokens:
        ways += [
            way
            for used, short in ways
            if short and (way := ((*used, token), max(0, short - VALUE[token]))) not in ways
        ]
    return [(_way_of(used), lack, () if lack else without(tokens, *used)) for used, lack in ways]


@lru_cache(maxsize=1024)
def _is_lean(way: Way, cost: Cost) -> bool:
    paid = spelled_out(way)
    tokens, seeds = paid.tokens, paid.seeds
    if seeds and seeds_needed(tokens, cost) < seeds:
        return False
    return all(seeds_needed(without(tokens, t), cost) > seeds for t in set(tokens))
