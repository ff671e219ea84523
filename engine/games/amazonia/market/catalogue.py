"""Everything that a game has for sale, with its price and its option."""

from functools import lru_cache
from typing import NamedTuple

from engine.games.amazonia.card_set import CardSet
from engine.games.amazonia.cards.card_text import BONUS_TEXT, EMOJI, card_text, cost_text, title
from engine.games.amazonia.components.pieces import DOLPHIN_PRICE, RESOURCES, Cost
from engine.games.amazonia.market.payment import PRICED_IN
from engine.kit.phrases import clipped
from engine.turn import Option

CARD_MENU = "Nature cards"
OTHERS_MENU = "Tokens, tracks and bonuses"
# These are bought often, so they ask for a button if the Animals leave room.
_FREQUENT = ("tile", "tree", "flower")
_ALIASES = {"tile": ("terrain",), "flower": ("aquatic flower",), "otter": ("giant otter",)}


class Purchase(NamedTuple):
    """One thing to buy. One payment covers only purchases with the same `action`."""

    action: str
    name: str
    cost: Cost


class Item(NamedTuple):
    """An entry in the catalogue."""

    name: str
    cost: Cost
    price: int
    """The part of the cost that is in the action's main resource."""
    option: Option
    """Its value is a `Purchase`."""


class Catalogue(NamedTuple):
    items: dict[str, list[Item]]
    """By type of action, in the order offered. A track has an item for each step."""
    cards: dict[str, Item]
    """The Nature cards, by name."""
    cheapest: dict[str, int]
    """The lowest price for each type of action."""


@lru_cache(maxsize=64)
def catalogue_of(card_set: CardSet) -> Catalogue:
    values = card_set.values

    def steps(track: str, about: str = "") -> list[Item]:
        return [_priced(track, track, price, about) for price in values.tracks[track].costs]

    items = {
        "animal": [_item(Purchase("animal", card.species, card.cost)) for card in card_set.cards],
        "tile": steps("tile"),
        "tree": steps("tree"),
        "flower": steps("flower"),
        "card": [
            _priced("card", name, values.card_price(name), card_text(values, name))
            for name in (*values.scenery, *values.insects)
        ],
        "token": [_priced("token", name, price) for name, price in values.tokens.items()],
        "storage": steps("storage", "Keep one more token"),
        "bonus": [
            _priced("bonus", name, price, BONUS_TEXT[name])
            for name, price in values.bonuses.items()
        ],
        "seed": [_priced("seed", "seed", DOLPHIN_PRICE, "The River Dolphin's power")],
    }
    return Catalogue(
        items,
        cards={item.name: item for item in items["card"]},
        cheapest={action: min(item.price for item in each) for action, each in items.items()},
    )


def purchase_title(purchase: Purchase) -> str:
    """Name a purchase: "Jaguar", "3 Fruit token"."""
    return title(purchase.name) + (" token" if purchase.action == "token" else "")


def _priced(action: str, name: str, price: int, about: str = "") -> Item:
    """Make an item that costs only the action's main resource."""
    cost = tuple(price if index == PRICED_IN[action] else 0 for index in range(len(RESOURCES)))
    return _item(Purchase(action, name, cost), about)


def _item(purchase: Purchase, about: str = "") -> Item:
    action, name, cost = purchase
    option = Option(
        f"buy-{name}" if action == "token" else name,
        purchase_title(purchase),
        purchase,
        detail=clipped(cost_text(cost) + (f" · {about}" if about else "")),
        aliases=_ALIASES.get(name, ()),
        emoji=EMOJI.get(name, ""),
        group={"animal": "", "card": CARD_MENU}.get(action, OTHERS_MENU),
        priority=1 if action in _FREQUENT else 0,
    )
    return Item(name, cost, cost[PRICED_IN[action]], option)
