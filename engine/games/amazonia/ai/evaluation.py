"""How well a seat stands: its likely jungle, and what its bag will buy in the turns left."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum

from engine.games.amazonia.ai.jungle_value import jungle_value
from engine.games.amazonia.ai.weights import weigh
from engine.games.amazonia.cards.scenery import OF_THE_TABLE
from engine.games.amazonia.components import pieces
from engine.games.amazonia.components.parsing import read_scale
from engine.games.amazonia.components.pieces import CURRENCY, RESOURCE, VALUE, Tokens
from engine.games.amazonia.scoring import jungle_scenery, table_count
from engine.games.amazonia.state import Player, State
from engine.kit.masks import mask_of

_THIN_BAG = 7
# Tokens not yet spent count for less than they may buy, so that spending them looks good.
_UNSPENT = 0.6
_POWERS = {
    "dolphin": 0.8, "anaconda": 1.2, "anteater": 0.6, "hoatzin": 1.0,
    "iguana": 0.8, "armadillo": 0.7, "turtle": 0.5, "sloth": 0.8,
}  # fmt: skip


def turns_left(state: State, seat: int) -> int:
    """Guess how many turns the seat has after this one. Nothing done this turn changes it."""
    if state.phase != "play":
        return pieces.SOLO_TURNS if state.phase == "setup" else 0
    played = state.round - (state.boons is None and state.waiting[0] <= seat)
    if state.comet:
        return pieces.SOLO_TURNS - played
    if state.final_player not in (None, seat):
        return 0
    sites, marked = state.players[seat].jungle.masks.sites, mask_of(state.marked)
    stocks = sorted(
        left + len([site for site in sites.get(species, ()) if site & marked])
        for species, left in state.stock.items()
    )
    to_go = sum(stocks[: pieces.SPECIES_TO_END]) / len(state.players)
    guess = int(1.2 * to_go) + max(0, 8 - played)
    return min(guess, pieces.SOLO_TURNS, pieces.LAST_ROUND - played)


def bag_features(tokens: Tokens) -> tuple[float, ...]:
    """Describe a bag by what a turn draws from it: as it is, and were its weak tokens gone."""
    strong = sorted(tokens, key=lambda token: (VALUE[token], RESOURCE[token]))[-_THIN_BAG:]
    drawn, thinned = _a_turn_of(tokens), _a_turn_of(strong)
    _, leaf, water, fruit = drawn
    return (
        *drawn,
        *[amount * amount / 10 for amount in drawn],
        *thinned,
        fruit * (leaf + water) / 10,
        min(leaf, 1.5),
        min(water, 1.5),
        len(tokens),
        len([token for token in tokens if VALUE[token] == 1]),
    )


def _a_turn_of(tokens: Sequence[str]) -> list[float]:
    totals = [0] * len(pieces.RESOURCES)
    for token in tokens:
        totals[RESOURCE[token]] += VALUE[token]
    return [total * pieces.DRAW_SIZE / max(len(tokens), pieces.DRAW_SIZE) for total in totals]


@lru_cache(maxsize=2048)
def _income(tokens: Tokens, turns: int) -> float:
    return weigh("bag", turns, bag_features(tokens))


def player_features(player: Player) -> tuple[float, ...]:
    """The new hand is luck, so only the tokens that were stored are counted."""
    tracks, placed = player.tracks, player.jungle.masks.hexes_of
    currency = sum([VALUE[token] for token in player.stored if RESOURCE[token] == CURRENCY])
    return (
        player.seeds,
        currency,
        sum([VALUE[token] for token in player.stored]) - currency,
        len(player.scenery),
        tracks["storage"] > 0,
        tracks["storage"] > 1,
        tracks["tile"],
        tracks["tile"] * tracks["tile"] / 10,
        tracks["tree"],
        tracks["tree"] * tracks["tree"] / 10,
        tracks["flower"],
        tracks["flower"] * tracks["flower"] / 10,
        fsum([_POWERS[name] for name in player.uniques if name in placed]),
        fsum([_POWERS[name] for name in player.uniques]),
    )


@lru_cache(maxsize=2048)
def spending_value(tokens: Tokens, turns: int) -> float:
    """Guess what tokens that are ready to spend will buy."""
    worths = (0.3 + turns / 12, 0.7 + turns / 40, 0.7 + turns / 40, 1.0)
    return fsum([max(0.5, worths[RESOURCE[token]] * VALUE[token]) for token in tokens])


def _table_scenery(state: State, player: Player, turns: int) -> float:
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
    return total + pieces.END_BONUS * (state.final_player == seat)


def evaluate(state: State, seat: int) -> float:
    rules, player = state.rules, state.players[seat]
    turns = turns_left(state, seat)
    total = jungle_value(player.jungle, rules.card_set, jungle_scenery(rules, player), turns)
    total += points_outside_jungle(state, seat, turns)
    if state.boons is not None:
        discounts = len([boon for boon in state.boons if boon in pieces.INSECT_COPIES])
        total += _UNSPENT * (spending_value(player.play, turns) + 2 * discounts)
    if turns:
        total += _income(tuple(sorted(player.bag + player.boat + player.play)), turns)
        total += weigh("player", turns, player_features(player)) + 1.5 * len(player.insects)
    return total
