"""What a player can buy now: it must be affordable, in stock, and have a place."""

from collections.abc import Callable
from functools import lru_cache

from engine.games.amazonia.components.pieces import MAX_SEEDS, TREE, without
from engine.games.amazonia.market.budget import Hand
from engine.games.amazonia.market.catalogue import Basket
from engine.games.amazonia.market.payment import PRICED_IN
from engine.games.amazonia.turn.context import Play
from engine.games.amazonia.turn.placement_rules import can_relocate, has_site, room_for
from engine.turn import Option

Names = tuple[str, ...]
# Each adds one type's wares within a budget to a list, given the names already in the basket.
Shelf = Callable[[list[Option], Play, str, Names, int], None]


def _animals(options: list[Option], play: Play, hand: Hand, names: Names, budget: int) -> None:
    stock, jungle, refuge = play.state.stock, play.player.jungle, play.refuge
    for price, name, option in hand.animals:
        if (
            price <= budget
            and stock[name] > names.count(name)
            and has_site(jungle, refuge, name)
            and (not names or room_for(jungle.survey, refuge, (*names, name)))
        ):
            options.append(option)


def _step(options: list[Option], play: Play, track: str, names: Names, budget: int) -> None:
    player, steps, bought = play.player, play.refuge.catalogue.steps[track], len(names)
    step = player.tracks[track] + bought
    if step >= len(steps) or steps[step][0] > budget:
        return
    if track == "tile":
        deck = play.state.decks["tile"]
        if len(deck.pile) + len(deck.pool) - deck.pool.count("") <= bought:
            return
    elif track != "storage":
        survey = player.jungle.survey
        free = survey.chart.of["F" if track == TREE else "R"] & ~survey.occupied
        if free.bit_count() <= bought:
            return
    options.append(steps[step][2])


def _cards(options: list[Option], play: Play, action: str, names: Names, budget: int) -> None:
    cards, decks = play.refuge.catalogue.cards, play.state.decks
    shown = decks["scenery"].pool + decks["insect"].pool
    listed: Names = ()
    for name in without(shown, *names) if names else shown:
        if name and (entry := cards[name])[0] <= budget and name not in listed:
            options.append(entry[2])
            listed += (name,)


def _tokens(options: list[Option], play: Play, action: str, names: Names, budget: int) -> None:
    vault = play.state.vault
    for price, name, option in play.refuge.catalogue.tokens:
        if price <= budget and vault[name] > names.count(name):
            options.append(option)


def _bonuses(options: list[Option], play: Play, action: str, names: Names, budget: int) -> None:
    bought = play.bought + names
    for price, name, option in play.refuge.catalogue.bonuses:
        if (
            price <= budget
            and name not in bought
            and (name != "relocate" or can_relocate(play.player.jungle, play.refuge))
            and (name != "special" or any(play.state.specials.values()))
        ):
            options.append(option)


def _seed(options: list[Option], play: Play, action: str, names: Names, budget: int) -> None:
    if not names and play.player.seeds < MAX_SEEDS:
        options.append(play.refuge.catalogue.seed[2])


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


def for_sale(play: Play, hand: Hand) -> list[Option]:
    """List everything that the player can afford and place."""
    options: list[Option] = []
    tracks, prices = play.player.tracks, play.refuge.catalogue.step_prices
    for action, budget in hand.budgets.items():
        if action == "animal":
            _animals(options, play, hand, (), budget)
        elif action not in tracks or prices[action][tracks[action]] <= budget:
            _SHELVES[action](options, play, action, (), budget)
    return options


def add_ons(play: Play, hand: Hand, basket: Basket, names: Names) -> list[Option]:
    """List what else the payment for a basket, which has these names, could stretch to."""
    action = basket[0].action
    budget, resource = hand.budgets[action], PRICED_IN[action]
    for ware in basket:
        budget -= ware.cost[resource]
    options: list[Option] = []
    if budget < play.refuge.catalogue.cheapest[action]:
        return options
    if action == "animal":
        _animals(options, play, hand, names, budget)
    else:
        _SHELVES[action](options, play, action, names, budget)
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
