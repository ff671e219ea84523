"""What a player can buy: each thing's price, and whether it is affordable and has a place."""

from functools import lru_cache
from typing import NamedTuple

from engine.games.amazonia.animals import Card
from engine.games.amazonia.payment import DISCOUNTS, PRICED_IN, purse_of, terms_for, terms_met
from engine.games.amazonia.pieces import (
    DOLPHIN_PRICE,
    FLOWER,
    FRUIT,
    MAX_SEEDS,
    TREE,
    Cost,
)
from engine.games.amazonia.play import Play
from engine.games.amazonia.sites import can_relocate, open_sites, room_for
from engine.games.amazonia.words import BONUS_TEXT, card_text, clipped, cost_text, title
from engine.turn import Option

ACTIONS = ("animal", "tile", "tree", "flower", "card", "token", "storage", "bonus", "seed")
_MENUS = {"card": "Nature cards"} | dict.fromkeys(ACTIONS[5:], "Tokens, storage and bonuses")
EMOJI = {
    "woodpecker": "🐦", "frog": "🐸", "tamarin": "🐒", "toucan": "🐤", "macaw": "🦜",
    "caiman": "🐊", "otter": "🦦", "jaguar": "🐆", "tile": "🧩", "tree": "🌳", "flower": "🌸",
}  # fmt: skip
_ALIASES = {"tile": ("terrain",), "flower": ("aquatic flower",), "otter": ("giant otter",)}


class Ware(NamedTuple):
    action: str
    name: str
    cost: Cost


Basket = tuple[Ware, ...]


def _option(ware: Ware, about: str = "") -> Option:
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


@lru_cache(maxsize=1024)
def _priced(action: str, name: str, price: int, about: str = "") -> Option:
    cost = tuple(price if resource == PRICED_IN[action] else 0 for resource in range(4))
    return _option(Ware(action, name, cost), about)


@lru_cache(maxsize=128)
def _animal(card: Card) -> Option:
    return _option(Ware("animal", card.species, card.cost))


def _animals(play: Play, basket: Basket, budget: int) -> list[Option]:
    state, player, refuge = play.state, play.player, play.rules.refuge
    names, costs = tuple([w.name for w in basket]), tuple([w.cost for w in basket])
    boons = state.boons or ()
    return [
        _animal(card)
        for card in refuge.cards
        if card.cost[FRUIT] <= budget
        and state.stock[card.species] > names.count(card.species)
        and terms_met(player.play, player.seeds, terms_for("animal", (*costs, card.cost), boons))
        and open_sites(player.jungle, refuge, card.species)
        and (not basket or room_for(player.jungle.survey, refuge, (*names, card.species)))
    ]


def _step(play: Play, track: str, bought: int, budget: int) -> list[Option]:
    player, costs = play.player, play.rules.values.tracks[track].costs
    step = player.tracks[track] + bought
    if step >= len(costs) or costs[step] > budget:
        return []
    if track == "tile":
        deck = play.state.decks["tile"]
        if len(deck.pile) + len(deck.pool) - deck.pool.count("") <= bought:
            return []
    elif track != "storage" and len(open_sites(player.jungle, play.rules.refuge, track)) <= bought:
        return []
    return [_priced(track, track, costs[step], "Keep one more token" if track == "storage" else "")]


def _cards(play: Play, names: list[str], budget: int) -> list[Option]:
    values, decks = play.rules.values, play.state.decks
    shown = decks["scenery"].pool + decks["insect"].pool
    options = []
    for name in dict.fromkeys(shown):
        price = values.card_price(name) if name else 0
        if 0 < price <= budget and shown.count(name) > names.count(name):
            options.append(_priced("card", name, price, card_text(values, name)))
    return options


def _bonuses(play: Play, names: list[str], budget: int) -> list[Option]:
    return [
        _priced("bonus", name, price, BONUS_TEXT[name])
        for name, price in play.rules.values.bonuses.items()
        if price <= budget
        and name not in play.bought
        and name not in names
        and (name != "relocate" or can_relocate(play.player.jungle, play.rules.refuge))
        and (name != "special" or any(play.state.specials.values()))
    ]


def _within(play: Play, action: str, basket: Basket, budget: int) -> list[Option]:
    """List the wares of one type that cost no more than the budget, and can be had."""
    if action == "animal":
        return _animals(play, basket, budget)
    if action in ("tile", TREE, FLOWER, "storage"):
        return _step(play, action, len(basket), budget)
    names = [ware.name for ware in basket]
    if action == "card":
        return _cards(play, names, budget)
    if action == "token":
        vault = play.state.vault
        return [
            _priced("token", name, price)
            for name, price in play.rules.values.tokens.items()
            if price <= budget and vault[name] > names.count(name)
        ]
    if action == "bonus":
        return _bonuses(play, names, budget)
    if basket or budget < DOLPHIN_PRICE or not play.has("dolphin"):
        return []
    full = play.player.seeds == MAX_SEEDS
    return [] if full else [_priced("seed", "seed", DOLPHIN_PRICE, "The River Dolphin's power")]


@lru_cache(maxsize=4096)
def _budgets(tokens: tuple[str, ...], seeds: int, boons: tuple[str, ...]) -> dict[str, int]:
    """Return the most that one purchase of each type may cost in its main resource."""
    reach = purse_of(tokens).reach
    extra = seeds + (seeds > 0 and "iguana" in boons)
    budgets = {action: reach[PRICED_IN[action]] + extra for action in ACTIONS}
    for boon in boons:
        for action, discounts in DISCOUNTS.items():
            budgets[action] += discounts.get(boon, 0)
    return budgets


def for_sale(play: Play) -> list[Option]:
    """List everything that the player can afford and place."""
    options = []
    budgets = _budgets(play.player.play, play.player.seeds, play.state.boons or ())
    for action, budget in budgets.items():
        if budget or action == "animal":
            options += _within(play, action, (), budget)
    return options


def add_ons(play: Play, basket: Basket) -> list[Option]:
    """List what else the payment for a basket could stretch to."""
    player, action, boons = play.player, basket[0].action, play.state.boons or ()
    costs = tuple([ware.cost for ware in basket])
    budget = _budgets(player.play, player.seeds, boons)[action]
    budget -= sum([cost[PRICED_IN[action]] for cost in costs])
    return [
        _add_on(option)
        for option in _within(play, action, basket, budget)
        if terms_met(
            player.play, player.seeds, terms_for(action, (*costs, option.value.cost), boons)
        )
    ]


@lru_cache(maxsize=512)
def _add_on(option: Option) -> Option:
    return Option(
        f"and-{option.token}",
        f"And {option.label}",
        option.value,
        detail=option.detail,
        emoji=option.emoji,
        group="Buy more with the same payment",
    )
