"""How well a seat stands: its likely jungle, and what its bag will buy in the turns left."""

from functools import lru_cache

from engine.games.amazonia import pieces
from engine.games.amazonia.hexes import mask_of
from engine.games.amazonia.outlook import outlook
from engine.games.amazonia.pieces import CURRENCY, RESOURCE, VALUE, Tokens
from engine.games.amazonia.printed import read_scale
from engine.games.amazonia.scenery import OF_THE_TABLE
from engine.games.amazonia.scoring import scenes_of, table_count
from engine.games.amazonia.state import Player, State
from engine.games.amazonia.weights import WEIGHTS

_RESOURCES = ("currency", "leaf", "water", "fruit")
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
    sites, marked = state.players[seat].jungle.survey.sites, mask_of(state.marked)
    stocks = sorted(
        left + len([site for site in sites.get(species, ()) if site & marked])
        for species, left in state.stock.items()
    )
    to_go = sum(stocks[: pieces.SPECIES_TO_END]) / len(state.players)
    return min(int(1.2 * to_go) + max(0, 8 - played), pieces.LAST_ROUND - played)


def _unit_worths(turns: int) -> list[float]:
    worths = [WEIGHTS[name] for name in _RESOURCES]
    worths[CURRENCY] *= 0.15 + max(0.0, turns - WEIGHTS["currency_delay"]) / 10
    return worths


@lru_cache(maxsize=2048)
def _income(tokens: Tokens, turns: int) -> float:
    drawn = [0.0] * len(_RESOURCES)
    for token in tokens:
        drawn[RESOURCE[token]] += VALUE[token] * pieces.DRAW_SIZE / max(len(tokens), 5)
    each_turn = 0.0
    for name, worth, amount in zip(_RESOURCES, _unit_worths(turns), drawn, strict=True):
        each_turn += worth * amount / (1 + amount / WEIGHTS[f"{name}_glut"])
    return each_turn * max(0.0, turns - WEIGHTS["delay"])


@lru_cache(maxsize=2048)
def worth_of(tokens: Tokens, turns: int) -> float:
    """Value tokens that are ready to spend."""
    worths, total = _unit_worths(turns), 0.0
    for token in tokens:
        total += max(0.5, worths[RESOURCE[token]] * VALUE[token])
    return total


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


def evaluate(state: State, seat: int) -> float:
    rules, player = state.rules, state.players[seat]
    turns = turns_left(state, seat)
    total = outlook(player.jungle, rules.refuge, scenes_of(rules, player), turns)
    total += player.seeds + _table_scenery(state, player, turns)
    total += pieces.END_BONUS * (state.final_player == seat)
    for name, step in player.tracks.items():
        total += rules.values.tracks[name].points_at(step)
    if state.boons is not None:
        discounts = len([boon for boon in state.boons if boon in pieces.INSECT_COPIES])
        total += WEIGHTS["unspent"] * (worth_of(player.play, turns) + 2 * discounts)
    elif turns:
        # The new hand is luck, so it is not counted.
        total += WEIGHTS["stored"] * worth_of(player.stored, turns)
    if not turns:
        return total
    early, a_while = turns / 20, min(1.0, turns / 4)
    total += _income(tuple(sorted(player.bag + player.boat + player.play)), turns)
    total += WEIGHTS["storage"] * player.tracks["storage"] * turns
    total += WEIGHTS["tile_step"] * player.tracks["tile"] * a_while
    total += (WEIGHTS["seed"] * player.seeds + 1.5 * len(player.insects)) * a_while
    total -= WEIGHTS["scenery_slot"] * len(player.scenery) * early * (2 - early)
    for name in player.uniques:
        placed = name in player.jungle.survey.where
        total += WEIGHTS["power"] * _POWERS[name] * turns * (1.0 if placed else 0.2)
    return total
