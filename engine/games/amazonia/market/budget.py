"""What tokens, Seeds and boons can afford, before asking what is in stock or has a place."""

from functools import lru_cache

from engine.games.amazonia.card_set import CardSet
from engine.games.amazonia.components.pieces import Cost, Tokens
from engine.games.amazonia.market.catalogue import catalogue_of
from engine.games.amazonia.market.payment import (
    DISCOUNTS,
    PRICED_IN,
    most_payable,
    terms_for,
    terms_met,
)

_PAYMENT_BOONS = {"iguana"}.union(*DISCOUNTS.values())


class Budget:
    """What a player can spend now."""

    def __init__(
        self, card_set: CardSet, tokens: Tokens, seeds: int, boons: tuple[str, ...]
    ) -> None:
        self.catalogue = catalogue_of(card_set)
        self.tokens, self.seeds = tokens, seeds
        self.boons = tuple(boon for boon in boons if boon in _PAYMENT_BOONS)
        # The most that one payment could come to, for each type of action that is within reach.
        self.limits: dict[str, int] = {}
        from_tokens = most_payable(tokens)
        from_seeds = seeds + 1 if seeds and "iguana" in boons else seeds
        for action, cheapest in self.catalogue.cheapest.items():
            limit = from_tokens[PRICED_IN[action]] + from_seeds
            if self.boons and action in DISCOUNTS:
                limit += sum(DISCOUNTS[action].get(boon, 0) for boon in self.boons)
            if limit >= cheapest and (action != "seed" or "dolphin" in boons):
                self.limits[action] = limit
        # Animals may cost several resources, so being within the limit is not enough.
        self.animals = [
            item
            for item in self.catalogue.items["animal"]
            if item.price <= self.limits.get("animal", -1) and self.can_pay("animal", (item.cost,))
        ]

    def can_pay(self, action: str, costs: tuple[Cost, ...]) -> bool:
        """Tell whether one payment could cover all these costs."""
        return bool(terms_met(self.tokens, self.seeds, terms_for(action, costs, self.boons)))


@lru_cache(maxsize=1024)
def budget_of(card_set: CardSet, tokens: Tokens, seeds: int, boons: tuple[str, ...]) -> Budget:
    """Return a shared `Budget`. The computer's search meets the same tokens many times."""
    return Budget(card_set, tokens, seeds, boons)
