"""What a player can buy now: it must be affordable, in stock, and have a place."""

from collections.abc import Callable
from functools import lru_cache

from engine.games.amazonia.components.pieces import MAX_SEEDS, TREE
from engine.games.amazonia.market.budget import Budget
from engine.games.amazonia.market.catalogue import Basket
from engine.games.amazonia.market.payment import PRICED_IN
from engine.games.amazonia.turn.context import TurnContext
from engine.games.amazonia.turn.placement_rules import can_relocate, open_sites, room_for
from engine.kit.tuples import without
from engine.turn import Option

Names = tuple[str, ...]
# Each adds one type's wares within a budget to a list, given the names already in the basket.
Shelf = Callable[[list[Option], TurnContext, str, Names, int], None]


def _animals(
    options: list[Option], turn: TurnContext, hand: Budget, names: Names, budget: int
) -> None:
    stock, jungle, card_set = turn.state.stock, turn.player.jungle, turn.card_set
    for price, name, option in hand.animals:
        if (
            price <= budget
            and stock[name] > names.count(name)
            and open_sites(jungle, card_set, name)
            and (not names or room_for(jungle.masks, card_set, (*names, name)))
        ):
            options.append(option)


def _step(options: list[Option], turn: TurnContext, track: str, names: Names, budget: int) -> None:
    player, steps, bought = turn.player, turn.card_set.catalogue.steps[track], len(names)
    step = player.tracks[track] + bought
    if step >= len(steps) or steps[step][0] > budget:
        return
    if track == "tile":
        deck = turn.state.decks["tile"]
        if len(deck.pile) + len(deck.pool) - deck.pool.count("") <= bought:
            return
    elif track != "storage":
        masks = player.jungle.masks
        free = masks.land.terrain["F" if track == TREE else "R"] & ~masks.occupied
        if free.bit_count() <= bought:
            return
    options.append(steps[step][2])


def _cards(
    options: list[Option], turn: TurnContext, action: str, names: Names, budget: int
) -> None:
    cards, decks = turn.card_set.catalogue.cards, turn.state.decks
    shown = decks["scenery"].pool + decks["insect"].pool
    listed: Names = ()
    for name in without(shown, *names) if names else shown:
        if name and (entry := cards[name])[0] <= budget and name not in listed:
            options.append(entry[2])
            listed += (name,)


def _tokens(
    options: list[Option], turn: TurnContext, action: str, names: Names, budget: int
) -> None:
    vault = turn.state.vault
    for price, name, option in turn.card_set.catalogue.tokens:
        if price <= budget and vault[name] > names.count(name):
            options.append(option)


def _bonuses(
    options: list[Option], turn: TurnContext, action: str, names: Names, budget: int
) -> None:
    bought = turn.bonuses_bought + names
    for price, name, option in turn.card_set.catalogue.bonuses:
        if (
            price <= budget
            and name not in bought
            and (name != "relocate" or can_relocate(turn.player.jungle, turn.card_set))
            and (name != "special" or any(turn.state.specials.values()))
        ):
            options.append(option)


def _seed(options: list[Option], turn: TurnContext, action: str, names: Names, budget: int) -> None:
    if not names and turn.player.seeds < MAX_SEEDS:
        options.append(turn.card_set.catalogue.seed[2])


_SHELVES: dict[str, Shelf] = {
    "tile": _step,
    "tree": _step,
    "flower": _step,
    "card": _cards,
    "token": _tokens,
    "storage": _step,
    "bonus": _bonuses,
    "seed": _seed,
}


def for_sale(turn: TurnContext, hand: Budget) -> list[Option]:
    """List everything that the player can afford and place."""
    options: list[Option] = []
    tracks, prices = turn.player.tracks, turn.card_set.catalogue.step_prices
    for action, budget in hand.budgets.items():
        if action == "animal":
            _animals(options, turn, hand, (), budget)
        elif action not in tracks or prices[action][tracks[action]] <= budget:
            _SHELVES[action](options, turn, action, (), budget)
    return options


def add_ons(turn: TurnContext, hand: Budget, basket: Basket, names: Names) -> list[Option]:
    """List what else the payment for a basket, which has these names, could stretch to."""
    action = basket[0].action
    budget, resource = hand.budgets[action], PRICED_IN[action]
    for ware in basket:
        budget -= ware.cost[resource]
    options: list[Option] = []
    if budget < turn.card_set.catalogue.cheapest[action]:
        return options
    if action == "animal":
        _animals(options, turn, hand, names, budget)
    else:
        _SHELVES[action](options, turn, action, names, budget)
    # With one resource and no boon, being within the budget is enough.
    if options and (action == "animal" or hand.boons):
        costs = tuple([ware.cost for ware in basket])
        options = [each for each in options if hand.can_pay(action, (*costs, each.value.cost))]
    return options and [*map(_add_on, options)]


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
