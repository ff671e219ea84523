"""What a play area, Seeds and boons can afford, whatever is in stock or has a place."""

from functools import lru_cache

from engine.games.amazonia.cards.card_text import tokens_text
from engine.games.amazonia.components.pieces import Cost, Tokens
from engine.games.amazonia.market.catalogue import Catalogue, Entry
from engine.games.amazonia.market.payment import (
    DISCOUNTS,
    PRICED_IN,
    halves_paid,
    seeds_needed,
    terms_for,
    terms_met,
)
from engine.kit.phrases import counted

_HELPFUL = {"iguana"}.union(*DISCOUNTS.values())
# A type of action with its resource, its lowest price, and what Seeds and boons could add.
_Aisle = tuple[str, int, int, int]


class Budget:
    __slots__ = ("animals", "boons", "budgets", "question", "seeds", "tokens")

    def __init__(
        self, catalogue: Catalogue, tokens: Tokens, seeds: int, boons: tuple[str, ...]
    ) -> None:
        self.tokens, self.seeds = tokens, seeds
        self.boons, aisles = _aisles(catalogue, seeds, boons)
        held = tokens_text(tokens) + (f" and {counted(seeds, 'Seed')}" if seeds else "")
        self.question = f"You have {held}. What next?"
        # The most that one payment could come to, for each type that has a ware so cheap.
        self.budgets: dict[str, int] = {}
        halves = halves_paid(tokens)
        for action, resource, cheapest, allowance in aisles:
            if (budget := halves[resource] // 2 + allowance) >= cheapest:
                self.budgets[action] = budget
        self.animals: tuple[Entry, ...] = ()
        if "animal" in self.budgets:
            budget = self.budgets["animal"]
            for entry in catalogue.animals:
                if entry[0] <= budget and (
                    seeds_needed(tokens, cost := entry[2].value.cost) <= seeds
                    or (self.boons and self.can_pay("animal", (cost,)))
                ):
                    self.animals += (entry,)
            if not self.animals:
                del self.budgets["animal"]

    def can_pay(self, action: str, costs: tuple[Cost, ...]) -> bool:
        return bool(terms_met(self.tokens, self.seeds, terms_for(action, costs, self.boons)))


budget_of = lru_cache(maxsize=1024)(Budget)


@lru_cache(maxsize=512)
def _aisles(
    catalogue: Catalogue, seeds: int, boons: tuple[str, ...]
) -> tuple[tuple[str, ...], list[_Aisle]]:
    """Return the boons that could help to pay, and the types of action that are open."""
    extra = seeds + (seeds > 0 and "iguana" in boons)
    return tuple([boon for boon in boons if boon in _HELPFUL]), [
        (action, PRICED_IN[action], cheapest, extra + _discount(action, boons))
        for action, cheapest in catalogue.cheapest.items()
        if action != "seed" or "dolphin" in boons
    ]


def _discount(action: str, boons: tuple[str, ...]) -> int:
    return sum([DISCOUNTS.get(action, {}).get(boon, 0) for boon in boons])
