"""What a player can buy now: it must be affordable, in stock, and have a place."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from engine.games.amazonia.card_set import CardSet
from engine.games.amazonia.cards.card_text import title
from engine.games.amazonia.components.parsing import TrackBonus
from engine.games.amazonia.components.pieces import MAX_SEEDS, TRACKS
from engine.games.amazonia.components.values import Track
from engine.games.amazonia.market.budget import Budget
from engine.games.amazonia.market.catalogue import Item, Purchase, catalogue_of
from engine.games.amazonia.market.payment import PRICED_IN
from engine.games.amazonia.state import bonuses_left
from engine.games.amazonia.turn.context import TurnContext
from engine.games.amazonia.turn.placement_rules import can_relocate, open_sites, room_for
from engine.kit.phrases import clipped, counted, listed
from engine.kit.tuples import without
from engine.turn import Option


def for_sale(turn: TurnContext, budget: Budget) -> list[Option]:
    """List everything that the player can afford and place."""
    return [
        item.option
        for action, limit in budget.limits.items()
        for item in _available(turn, budget, action, limit, chosen=())
    ]


def add_ons(turn: TurnContext, budget: Budget, basket: tuple[Purchase, ...]) -> list[Option]:
    """List what else could be bought with the same payment as the basket."""
    action = basket[0].action
    costs = tuple(purchase.cost for purchase in basket)
    limit = budget.limits[action] - sum(cost[PRICED_IN[action]] for cost in costs)
    if limit < budget.catalogue.cheapest[action]:
        return []
    chosen = tuple(purchase.name for purchase in basket)
    return [
        _add_on(item.option)
        for item in _available(turn, budget, action, limit, chosen)
        if budget.can_pay(action, (*costs, item.cost))
    ]


def _add_on(option: Option) -> Option:
    return Option(
        f"and-{option.token}",
        f"And {option.label}",
        option.value,
        detail=option.detail,
        emoji=option.emoji,
        group="Buy more with the same payment",
    )


def _available(
    turn: TurnContext, budget: Budget, action: str, limit: int, chosen: tuple[str, ...]
) -> list[Item]:
    """List one action's items up to a price. `chosen` names those already in the basket."""
    items = budget.catalogue.items[action]
    if action == "animal":
        items = budget.animals
    elif action == "card":
        decks = turn.state.decks
        face_up = without(decks["scenery"].pool + decks["insect"].pool, *chosen)
        items = [budget.catalogue.cards[name] for name in dict.fromkeys(face_up) if name]
    elif action in TRACKS:
        step = turn.player.tracks[action] + len(chosen)
        if step >= len(items) or items[step].price > limit:
            return []
        bonuses = tuple(bonuses_left(turn.state, action, step + 1))
        items = [_track_step(turn.card_set, action, step + 1, bonuses)]
    return [
        item for item in items if item.price <= limit and _can_take(turn, action, item.name, chosen)
    ]


@lru_cache(maxsize=512)
def _track_step(card_set: CardSet, name: str, step: int, bonuses: tuple[TrackBonus, ...]) -> Item:
    """Return a track step's item, with its points and bonuses added to its option."""
    item = catalogue_of(card_set).items[name][step - 1]
    if not (gains := step_gains(card_set.values.tracks[name], [step], bonuses)):
        return item
    detail = clipped(f"{item.option.detail} · {gains}")
    return item._replace(option=replace(item.option, detail=detail))


def step_gains(track: Track, steps: Sequence[int], bonuses: Iterable[TrackBonus]) -> str:
    """Say what some steps in a row give, if anything: "Gives 2 points and Seed"."""
    points = track.points_at(steps[-1]) - track.points_at(steps[0] - 1)
    gains = [counted(points, "point")] if points else []
    gains += [title(bonus.name) for bonus in bonuses]
    return f"Gives {listed(gains)}" if gains else ""


def _can_take(turn: TurnContext, action: str, name: str, chosen: tuple[str, ...]) -> bool:
    """Tell whether an item is in stock and could be used, after those already chosen."""
    state, jungle, card_set = turn.state, turn.player.jungle, turn.card_set
    match action:
        case "animal":
            if state.stock[name] <= chosen.count(name) or not open_sites(jungle, card_set, name):
                return False
            return not chosen or room_for(jungle, card_set, (*chosen, name))
        case "tile":
            deck = state.decks["tile"]
            return len(deck.pile) + len(deck.pool) - deck.pool.count("") > len(chosen)
        case "tree" | "flower":
            return len(open_sites(jungle, card_set, name)) > len(chosen)
        case "token":
            return state.vault[name] > chosen.count(name)
        case "bonus":
            return (
                name not in turn.bonuses_bought + chosen
                and (name != "relocate" or can_relocate(jungle, card_set))
                and (name != "special" or any(state.specials.values()))
            )
        case "seed":
            return not chosen and turn.player.seeds < MAX_SEEDS
    return True
