"""The payment rules: no change, any two tokens as 1, Seeds, and discounts."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from engine.games.amazonia.components.pieces import (
    CURRENCY,
    FRUIT,
    LEAF,
    RESOURCE,
    RESOURCES,
    VALUE,
    WATER,
    Cost,
    Tokens,
)
from engine.kit.tuples import added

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
# By type of action, the boons that lower its price, and by how much.
DISCOUNTS = {
    "animal": {"anaconda": 1, "leaf-footed-bug": 2},
    "tile": {"panacanthus": 3},
    "tree": {"hoatzin": 1},
    "flower": {"hoatzin": 1},
    "card": {"anteater": 1},
}


class Terms(NamedTuple):
    """What is left of a bill after using some boons."""

    cost: Cost
    boons: tuple[str, ...] = ()
    seeds: int = 0
    """1 if the Iguana is among the boons: a Seed has then already paid 2 of the bill."""


def most_payable(tokens: Tokens) -> list[int]:
    """For each resource, return the most that the tokens could pay if all were spent on it."""
    direct, others = [0] * len(RESOURCES), [len(tokens)] * len(RESOURCES)
    for token in tokens:
        direct[RESOURCE[token]] += VALUE[token]
        others[RESOURCE[token]] -= 1
    return [amount + count // 2 for amount, count in zip(direct, others, strict=True)]


def seeds_needed(tokens: Tokens, cost: Cost) -> int:
    """Count the Seeds that sorted tokens need beside them to pay a cost. It may be below 0.

    Each resource's highest tokens are spent on it, and the rest in pairs.
    """
    owed, spare = list(cost), 0
    for token in reversed(tokens):
        if owed[RESOURCE[token]] > 0:
            owed[RESOURCE[token]] -= VALUE[token]
        else:
            spare += 1
    return sum([amount for amount in owed if amount > 0]) - spare // 2


@lru_cache(maxsize=4096)
def terms_for(action: str, costs: tuple[Cost, ...], boons: tuple[str, ...]) -> tuple[Terms, ...]:
    """List the terms for each choice of boons, with the smallest discounts first."""
    resource, discounts = PRICED_IN[action], DISCOUNTS.get(action, {})
    usable = [boon for boon in boons if boon in discounts]
    choices = {used for size in range(len(usable) + 1) for used in combinations(usable, size)}
    found = []
    for used in sorted(choices, key=lambda used: (sum(discounts[boon] for boon in used), used)):
        # Each discount applies to one purchase: the dearest that is left.
        prices = [cost[resource] for cost in costs]
        for discount in sorted((discounts[boon] for boon in used), reverse=True):
            prices.sort()
            prices[-1] = max(0, prices[-1] - discount)
        total = list(total_cost(costs))
        total[resource] = sum(prices)
        found.append(Terms(tuple(total), used))
    if "iguana" in boons:
        found += [
            Terms(added(terms.cost, index, -2), (*terms.boons, "iguana"), seeds=1)
            for terms in found
            for index, amount in enumerate(terms.cost)
            if amount >= 2
        ]
    return tuple(found)


def total_cost(costs: tuple[Cost, ...]) -> Cost:
    return tuple(sum(amounts) for amounts in zip(*costs, strict=True))


def terms_met(tokens: Tokens, seeds: int, terms: Sequence[Terms]) -> Terms | None:
    """Return the first terms that tokens and Seeds can meet."""
    for each in terms:
        if each.seeds <= seeds and seeds_needed(tokens, each.cost) <= seeds - each.seeds:
            return each
    return None
