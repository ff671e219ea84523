"""The payment rules: no change, any two tokens as 1, Seeds, and discounts."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from engine.games.amazonia.components.pieces import (
    CURRENCY,
    FRUIT,
    LEAF,
    RESOURCE,
    VALUE,
    WATER,
    Cost,
    Tokens,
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
_MORE_THAN_HALF = {token: 2 * value - 1 for token, value in VALUE.items()}


class Terms(NamedTuple):
    """One way to meet a bill: what is left to pay after some boons."""

    cost: Cost
    boons: tuple[str, ...] = ()
    seeds: int = 0
    """1 where the Iguana has already doubled a Seed."""


def halves_paid(tokens: Tokens) -> list[int]:
    """Return the most that tokens can pay of each resource alone, in halves."""
    halves = [len(tokens)] * 4
    for token in tokens:
        halves[RESOURCE[token]] += _MORE_THAN_HALF[token]
    return halves


def seeds_needed(tokens: Tokens, cost: Cost) -> int:
    """Spend each resource's highest tokens on it, and the rest in pairs."""
    owed, short, spare = [*cost], 0, 0
    for token in tokens[::-1]:
        if owed[resource := RESOURCE[token]] > 0:
            owed[resource] -= VALUE[token]
        else:
            spare += 1
    for amount in owed:
        if amount > 0:
            short += amount
    return short - spare // 2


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
    for way in terms:
        if way.seeds <= seeds and seeds_needed(tokens, way.cost) <= seeds - way.seeds:
            return way
    return None
