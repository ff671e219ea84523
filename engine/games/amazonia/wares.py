"""What a player can buy now: it must be affordable, in stock, and have a place."""

from collections.abc import Callable
from functools import lru_cache

from engine.games.amazonia.catalogue import Basket
from engine.games.amazonia.payment import DISCOUNTS, PRICED_IN, purse_of, terms_for, terms_met
from engine.games.amazonia.pieces import MAX_SEEDS, TREE, Tokens, without
from engine.games.amazonia.play import Play
from engine.games.amazonia.sites import can_relocate, has_site, room_for
from engine.turn import Option

# Each lists one type's wares within a budget, given the names already in the basket.
Names = tuple[str, ...]
Shelf = Callable[[Play, str, Names, int], list[Option]]
_ANIMAL_BOONS = {*DISCOUNTS["animal"], "iguana"}


def _animals(play: Play, action: str, names: Names, budget: int) -> list[Option]:
    state, player, refuge = play.state, play.player, play.rules.refuge
    purse, seeds, boons = purse_of(player.play), player.seeds, state.boons or ()
    helped = boons and not _ANIMAL_BOONS.isdisjoint(boons)
    options = []
    for price, name, option in play.rules.catalogue.animals:
        if price > budget or state.stock[name] <= names.count(name):
            continue
        cost = option.value.cost
        if purse.seeds_needed(cost) > seeds and not (
            helped and terms_met(player.play, seeds, terms_for(action, (cost,), boons))
        ):
            continue
        if has_site(player.jungle, refuge, name) and (
            not names or room_for(player.jungle.survey, refuge, (*names, name))
        ):
            options.append(option)
    return options


def _step(play: Play, track: str, names: Names, budget: int) -> list[Option]:
    player, steps, bought = play.player, play.rules.catalogue.steps[track], len(names)
    step = player.tracks[track] + bought
    if step >= len(steps) or steps[step][0] > budget:
        return []
    if track == "tile":
        deck = play.state.decks["tile"]
        if len(deck.pile) + len(deck.pool) - deck.pool.count("") <= bought:
            return []
    elif track != "storage":
        survey = player.jungle.survey
        if (
            survey.chart.of["F" if track == TREE else "R"] & ~survey.occupied
        ).bit_count() <= bought:
            return []
    return [steps[step][2]]


def _cards(play: Play, action: str, names: Names, budget: int) -> list[Option]:
    cards, decks = play.rules.catalogue.cards, play.state.decks
    shown = decks["scenery"].pool + decks["insect"].pool
    options = []
    for name in dict.fromkeys(without(shown, *names) if names else shown):
        if name and (entry := cards[name])[0] <= budget:
            options.append(entry[2])
    return options


def _tokens(play: Play, action: str, names: Names, budget: int) -> list[Option]:
    vault = play.state.vault
    return [
        option
        for price, name, option in play.rules.catalogue.tokens
        if price <= budget and vault[name] > names.count(name)
    ]


def _bonuses(play: Play, action: str, names: Names, budget: int) -> list[Option]:
    options, bought = [], play.bought + names
    for price, name, option in play.rules.catalogue.bonuses:
        if (
            price <= budget
            and name not in bought
            and (name != "relocate" or can_relocate(play.player.jungle, play.rules.refuge))
            and (name != "special" or any(play.state.specials.values()))
        ):
            options.append(option)
    return options


def _seed(play: Play, action: str, names: Names, budget: int) -> list[Option]:
    if names or not play.has("dolphin") or play.player.seeds == MAX_SEEDS:
        return []
    return [play.rules.catalogue.seed[2]]


_SHELVES: dict[str, Shelf] = {
    "animal": _animals,
    "tile": _step,
    "tree": _step,
    "flower": _step,
    "card": _cards,
    "token": _tokens,
    "storage": _step,
    "bonus": _bonuses,
    "seed": _seed,
}


@lru_cache(maxsize=512)
def _allowances(seeds: int, boons: Tokens) -> dict[str, int]:
    """Return what Seeds and boons could add to one payment of each type."""
    allowances = dict.fromkeys(_SHELVES, seeds + (seeds > 0 and "iguana" in boons))
    for boon in boons:
        for action, discounts in DISCOUNTS.items():
            allowances[action] += discounts.get(boon, 0)
    return allowances


def for_sale(play: Play) -> list[Option]:
    """List everything that the player can afford and place."""
    player, cheapest = play.player, play.rules.catalogue.cheapest
    reach = purse_of(player.play).reach
    options = []
    for action, allowance in _allowances(player.seeds, play.state.boons or ()).items():
        if (budget := reach[PRICED_IN[action]] + allowance) >= cheapest[action]:
            options += _SHELVES[action](play, action, (), budget)
    return options


def add_ons(play: Play, basket: Basket) -> list[Option]:
    """List what else the payment for a basket could stretch to."""
    player, action, boons = play.player, basket[0].action, play.state.boons or ()
    resource = PRICED_IN[action]
    budget = purse_of(player.play).reach[resource] + _allowances(player.seeds, boons)[action]
    for ware in basket:
        budget -= ware.cost[resource]
    if budget < play.rules.catalogue.cheapest[action]:
        return []
    _, names, costs = zip(*basket, strict=True)
    # With one resource and no boon, being within the budget is enough.
    exact = action != "animal" and not boons
    return [
        _add_on(option)
        for option in _SHELVES[action](play, action, names, budget)
        if exact
        or terms_met(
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
