"""Everything that a game has for sale, with its option ready made."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf
from typing import NamedTuple

from engine.games.amazonia.cards.animals import Card
from engine.games.amazonia.cards.card_text import BONUS_TEXT, EMOJI, card_text, cost_text, title
from engine.games.amazonia.components.pieces import DOLPHIN_PRICE, FRUIT, Cost
from engine.games.amazonia.components.values import Values
from engine.games.amazonia.market.payment import PRICED_IN
from engine.kit.phrases import clipped
from engine.turn import Option

CARD_MENU, OTHERS_MENU = "Nature cards", "Tokens, tracks and bonuses"
_MENUS = {"card": CARD_MENU} | dict.fromkeys(("token", "storage", "bonus", "seed"), OTHERS_MENU)
_ALIASES = {"tile": ("terrain",), "flower": ("aquatic flower",), "otter": ("giant otter",)}


class Purchase(NamedTuple):
    action: str
    name: str
    cost: Cost


Basket = tuple[Purchase, ...]
# A price in the action's main resource, a name, and an option whose value is the ware.
Entry = tuple[int, str, Option]


@lru_cache(maxsize=512)
def _option(ware: Purchase, about: str = "") -> Option:
    token, label = ware.name, title(ware.name)
    if ware.action == "token":
        token, label = f"buy-{token}", f"{label} token"
    return Option(
        token,
        label,
        ware,
        detail=clipped(cost_text(ware.cost) + (f" · {about}" if about else "")),
        aliases=_ALIASES.get(token, ()),
        emoji=EMOJI.get(token, ""),
        group=_MENUS.get(ware.action, ""),
    )


@lru_cache(maxsize=512)
def _entry(action: str, name: str, price: int, about: str = "") -> Entry:
    cost = tuple(price if resource == PRICED_IN[action] else 0 for resource in range(4))
    return price, name, _option(Purchase(action, name, cost), about)


class Catalogue:
    def __init__(self, values: Values, cards: Iterable[Card]) -> None:
        self.animals: list[Entry] = [
            (card.cost[FRUIT], card.species, _option(Purchase("animal", card.species, card.cost)))
            for card in cards
        ]
        self.steps = {
            name: [
                _entry(name, name, cost, "Keep one more token" if name == "storage" else "")
                for cost in track.costs
            ]
            for name, track in values.tracks.items()
        }
        # A marker at the end of its track has no price to pay.
        self.step_prices = {name: (*track.costs, inf) for name, track in values.tracks.items()}
        self.cards = {
            name: _entry("card", name, values.card_price(name), card_text(values, name))
            for name in (*values.scenery, *values.insects)
        }
        self.tokens = [_entry("token", name, price) for name, price in values.tokens.items()]
        self.bonuses = [
            _entry("bonus", name, price, BONUS_TEXT[name]) for name, price in values.bonuses.items()
        ]
        self.seed = _entry("seed", "seed", DOLPHIN_PRICE, "The River Dolphin's power")
        by_action = {
            "animal": self.animals,
            "tile": self.steps["tile"],
            "tree": self.steps["tree"],
            "flower": self.steps["flower"],
            "card": list(self.cards.values()),
            "token": self.tokens,
            "storage": self.steps["storage"],
            "bonus": self.bonuses,
            "seed": [self.seed],
        }
        self.cheapest = {
            action: min(entry[0] for entry in entries) for action, entries in by_action.items()
        }
