"""How well a seat stands: its likely jungle, and what its bag will buy in the turns left."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum

from engine.games.amazonia.ai.jungle_value import jungle_value
from engine.games.amazonia.ai.weights import WEIGHTS, Features
from engine.games.amazonia.cards.scenery import OF_THE_TABLE
from engine.games.amazonia.components import pieces
from engine.games.amazonia.components.parsing import read_scale
from engine.games.amazonia.components.pieces import (
    CURRENCY,
    FRUIT,
    LEAF,
    RESOURCE,
    VALUE,
    WATER,
    Tokens,
)
from engine.games.amazonia.scoring import jungle_scenery, table_count
from engine.games.amazonia.state import Player, State, place_in_round
from engine.kit.masks import mask_of

# A "thinned" bag is one with only its best tokens, this many of them.
_THINNED_BAG = 7
# Tokens not yet spent count for this share of what they may buy, so that spending them looks good.
_UNSPENT_SHARE = 0.6
# In points.
_DISCOUNT_VALUE, _HELD_INSECT_VALUE = 2, 1.5
# How useful each Unique Animal's power is, where 1 is typical.
_POWERS = {
    "dolphin": 0.8, "anaconda": 1.2, "anteater": 0.6, "hoatzin": 1.0,
    "iguana": 0.8, "armadillo": 0.7, "turtle": 0.5, "sloth": 0.8,
}  # fmt: skip
_RESOURCE_FEATURES = {"currency": CURRENCY, "leaf": LEAF, "water": WATER, "fruit": FRUIT}


def turns_left(state: State, seat: int) -> int:
    """Guess how many turns the seat has after this one. Nothing done this turn changes it."""
    if state.phase != "play":
        return pieces.SOLO_TURNS if state.phase == "setup" else 0
    due = state.waiting[0]
    yet_to_play = state.boons is None and place_in_round(state, due) <= place_in_round(state, seat)
    played = state.round - 1 if yet_to_play else state.round
    if state.comet:
        return pieces.SOLO_TURNS - played
    if state.final_player not in (None, seat):
        return 0
    sites, marked = state.players[seat].jungle.masks.sites, mask_of(state.marked)
    # Animals placed in this turn are counted as still in stock.
    stocks = sorted(
        left + len([site for site in sites.get(species, ()) if site & marked])
        for species, left in state.stock.items()
    )
    animals_each = sum(stocks[: pieces.SPECIES_TO_END]) / len(state.players)
    # Few Animals are bought in the first 8 rounds.
    guess = int(1.2 * animals_each) + max(0, 8 - played)
    return min(guess, pieces.SOLO_TURNS, pieces.LAST_ROUND - played)


def bag_features(tokens: Tokens) -> Features:
    """Describe a bag by what a turn draws from it, both as it is and once it is thinned."""
    best = sorted(tokens, key=lambda token: (VALUE[token], RESOURCE[token]))[-_THINNED_BAG:]
    drawn, thinned = _average_draw(tokens), _average_draw(best)
    features = {
        "fruit-with-others": drawn[FRUIT] * (drawn[LEAF] + drawn[WATER]) / 10,
        "some-leaf": min(drawn[LEAF], 1.5),
        "some-water": min(drawn[WATER], 1.5),
        "tokens": len(tokens),
        "weak-tokens": sum(VALUE[token] == 1 for token in tokens),
    }
    for name, resource in _RESOURCE_FEATURES.items():
        features[name] = drawn[resource]
        features[f"{name}-squared"] = drawn[resource] * drawn[resource] / 10
        features[f"{name}-thinned"] = thinned[resource]
    return features


def _average_draw(tokens: Sequence[str]) -> list[float]:
    """Return how much of each resource one turn's draw from these tokens gives on average."""
    totals = [0] * len(pieces.RESOURCES)
    for token in tokens:
        totals[RESOURCE[token]] += VALUE[token]
    return [total * pieces.DRAW_SIZE / max(len(tokens), pieces.DRAW_SIZE) for total in totals]


@lru_cache(maxsize=2048)
def _bag_value(tokens: Tokens, turns: int) -> float:
    return WEIGHTS.weigh("bag", turns, bag_features(tokens))


def player_features(state: State, player: Player) -> Features:
    """Describe what a player holds. Newly drawn tokens are luck, so only stored ones count."""
    tracks, placed = player.tracks, player.jungle.masks.hexes_of
    currency = sum(VALUE[token] for token in player.stored if RESOURCE[token] == CURRENCY)
    return {
        "seeds": player.seeds,
        "stored-currency": currency,
        "stored-others": sum(VALUE[token] for token in player.stored) - currency,
        "scenery-held": len(player.scenery),
        "storage-2": int(tracks["storage"] >= 1),
        "storage-3": int(tracks["storage"] >= 2),
        "tile-steps": tracks["tile"],
        "tile-steps-squared": tracks["tile"] ** 2 / 10,
        "tree-steps": tracks["tree"],
        "tree-steps-squared": tracks["tree"] ** 2 / 10,
        "flower-steps": tracks["flower"],
        "flower-steps-squared": tracks["flower"] ** 2 / 10,
        "species-at-risk": _species_at_risk(state, player),
        "powers": fsum([_POWERS[name] for name in player.uniques if name in placed]),
        "powers-held": fsum([_POWERS[name] for name in player.uniques]),
    }


def _species_at_risk(state: State, player: Player) -> float:
    """In Primeval Forest, add up the chances that each species not yet placed runs out."""
    if state.rules.scenario != pieces.PRIMEVAL_FOREST:
        return 0
    tokens, placed = state.rules.values.automa.tokens, player.jungle.masks.hexes_of
    lacking = [species for species in state.stock if species not in placed]
    return fsum([0.5 ** (state.stock[name] / max(1, tokens[name].removes)) for name in lacking])


@lru_cache(maxsize=2048)
def spending_value(tokens: Tokens, turns: int) -> float:
    """Guess how many points tokens in the play area will buy. Currency is worth more early on."""
    per_unit = {
        CURRENCY: 0.3 + turns / 12,
        LEAF: 0.7 + turns / 40,
        WATER: 0.7 + turns / 40,
        FRUIT: 1.0,
    }
    return fsum([max(0.5, per_unit[RESOURCE[token]] * VALUE[token]) for token in tokens])


def _table_scenery(state: State, player: Player, turns: int) -> float:
    """Guess the final points of the Scenery cards that look beyond the jungle."""
    total = 0.0
    for name in player.free_scenery + player.scenery:
        if name in OF_THE_TABLE:
            count = table_count(state, player, name)
            expected = {
                "compact-jungle": max(0, count - turns // 3),
                "scenic-route": max(count, min(pieces.MAX_SCENERY, count + turns // 2)),
                "seeds": max(count, min(3, turns // 2)),
            }.get(name, count)
            total += read_scale(state.rules.values.scenery[name].points).points[expected]
    return total


def points_outside_jungle(state: State, seat: int, turns: int) -> float:
    """Return the points that do not depend on the jungle."""
    player = state.players[seat]
    total = player.seeds + _table_scenery(state, player, turns)
    for name, step in player.tracks.items():
        total += state.rules.values.tracks[name].points_at(step)
    return total + (pieces.END_BONUS if state.final_player == seat else 0)


def evaluate(state: State, seat: int) -> float:
    """Guess the seat's final score."""
    rules, player = state.rules, state.players[seat]
    turns = turns_left(state, seat)
    total = jungle_value(player.jungle, rules.card_set, jungle_scenery(rules, player), turns)
    total += points_outside_jungle(state, seat, turns)
    if state.boons is not None:
        discounts = len([boon for boon in state.boons if boon in pieces.INSECT_COPIES])
        total += _UNSPENT_SHARE * (spending_value(player.play, turns) + _DISCOUNT_VALUE * discounts)
    if turns:
        total += _bag_value(tuple(sorted(player.bag + player.boat + player.play)), turns)
        total += WEIGHTS.weigh(
            "player", turns, player_features(state, player)
        ) + _HELD_INSECT_VALUE * len(player.insects)
    return total
