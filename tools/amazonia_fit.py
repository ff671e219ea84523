"""Fit the weights that Life of the Amazonia's computer players judge a position by.

    python -m tools.amazonia_fit [--games K] [--seed S] [--output FILE]

It plays solo games with the current weights, through the nine scenarios in turn. With the right
weights, the evaluation would on average neither rise nor fall in a turn. So it adjusts the weights
until no feature predicts a rise or a fall, by least-squares TD(λ). The result is saved over
`engine/games/amazonia/ai/weights.toml`; run it again, on new seeds, to carry on from there.

It needs the `fit` extra.
"""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from benchmarks.strength import FIRST_SEED
from engine.agents.search import finish_turn
from engine.chance import Chance
from engine.game import Effort
from engine.games.amazonia import GAME, ai
from engine.games.amazonia.ai.evaluation import bag_features, player_features, turns_left
from engine.games.amazonia.ai.jungle_value import jungle_features
from engine.games.amazonia.components.pieces import (
    RESOURCE,
    RESOURCES,
    SCENARIOS,
    SOLO_TURNS,
    VALUE,
)
from engine.games.amazonia.scoring import jungle_scenery
from engine.games.amazonia.state import State
from engine.kit.values import read_data
from engine.run import Draft
from engine.settings import make_setup

Array: TypeAlias = NDArray[np.float64]

# A little noise lets the fit see what the current weights would never try.
_PLAYER = Effort(steps=600, blur=1.5)
# The share of a turn's rise or fall that is also credited to the position a turn earlier.
_LAMBDA = 0.6
# How many turns of play it takes to move a weight halfway from its old value.
_PRIOR_TURNS = 40.0

_TABLE = read_data("engine.games.amazonia.ai", "weights.toml")
_COLUMNS: list[int] = _TABLE["turns"]
_ROWS = [(group, name) for group in ("jungle", "bag", "player") for name in _TABLE[group]]


class Trajectory(NamedTuple):
    """A game, with a row for each position between turns."""

    evaluations: Array
    amounts: Array
    """What each weight is multiplied by."""
    circumstances: Array
    """Things that explain a turn's result but that no move chooses, such as the tokens drawn."""


def play(seed: int) -> list[State]:
    """Return a solo game's state after each turn."""
    scenario = str(seed % len(SCENARIOS) + 1)
    state = GAME.begin(make_setup(GAME, 1, seed, {"scenario": scenario}))
    chance, states = Chance(~seed).fork(), []
    while GAME.due(state):
        state = finish_turn(GAME, state, 0, Draft(), _PLAYER, chance).state
        states.append(state)
    return states


def trajectory(states: Sequence[State]) -> Trajectory:
    """Measure a game's positions."""
    return Trajectory(
        np.array([GAME.evaluate(state, 0) for state in states]),
        np.array([_amounts(state) for state in states]),
        np.array([_circumstances(state) for state in states]),
    )


def _column_shares(turns: int) -> Array:
    """Return each column's share in the weights for this many turns left."""
    ones = np.eye(len(_COLUMNS) + 1)[1:]
    return np.array([np.interp(turns, [0, *_COLUMNS], one) for one in ones])


def _amounts(state: State) -> Array:
    rules, player, turns = state.rules, state.players[0], turns_left(state, 0)
    held = jungle_scenery(rules, player)
    features = {
        "jungle": jungle_features(player.jungle.masks, rules.card_set, held, turns)[1],
        "bag": bag_features(player.bag + player.boat + player.play),
        "player": player_features(state, player),
    }
    return np.outer([features[group][name] for group, name in _ROWS], _column_shares(turns)).ravel()


def _circumstances(state: State) -> Array:
    """Describe the turn's number, the scenario, and how lucky the draw was in each resource."""
    player, turns = state.players[0], turns_left(state, 0)
    owned = player.bag + player.boat + player.play
    luck = np.zeros(len(RESOURCES))
    for tokens, share in ((player.play, 1.0), (owned, -len(player.play) / len(owned))):
        for token in tokens:
            luck[RESOURCE[token]] += share * VALUE[token]
    scenario = np.eye(len(SCENARIOS))[state.rules.scenario - 1]
    by_column = np.outer([*luck, *scenario], _column_shares(turns)).ravel()
    return np.concatenate([np.eye(SOLO_TURNS + 1)[turns], by_column])


def weight_changes(games: Sequence[Trajectory], prior_turns: float = _PRIOR_TURNS) -> Array:
    """Return what to add to each weight, so that no feature predicts a rise or a fall."""
    rises = np.concatenate([np.diff(game.evaluations) for game in games])
    predictors = np.vstack(
        [np.hstack([-np.diff(game.amounts, axis=0), game.circumstances[:-1]]) for game in games]
    )
    traces = np.vstack([_traces(game) for game in games])
    # Only the part of a turn's change that could be foreseen is fitted. The rest is luck.
    foreseen = traces @ np.linalg.lstsq(traces, predictors, rcond=None)[0]
    count = games[0].amounts.shape[1]
    prior = np.full(foreseen.shape[1], 1e-6)
    prior[:count] += prior_turns * _variances(games)
    changes = np.linalg.solve(foreseen.T @ foreseen + np.diag(prior), foreseen.T @ rises)
    return np.asarray(changes[:count])


def _traces(game: Trajectory) -> Array:
    """Add to each position's measurements a fading share of those before it."""
    traces = np.hstack([game.amounts, game.circumstances])[:-1]
    for turn in range(1, len(traces)):
        traces[turn] += _LAMBDA * traces[turn - 1]
    return traces


def _variances(games: Sequence[Trajectory]) -> Array:
    """Return each amount's variance between games, in the turn where that is greatest."""
    variances = np.var([game.amounts for game in games], axis=0).max(axis=0)
    # Without a floor, a feature that is seldom seen could take any weight.
    return np.asarray(np.maximum(variances, 0.25))


def write(weights: Mapping[tuple[str, str], Array], path: Path) -> None:
    """Save weights, given by group and name, in the form of weights.toml."""
    lines = [
        "# Written by `python -m tools.amazonia_fit`: what one unit of each feature is worth in",
        "# points, for each number of turns left in `turns`. Rows are matched to features by name.",
        f"turns = {_COLUMNS}",
    ]
    for (group, name), row in weights.items():
        if f"[{group}]" not in lines:
            lines += ["", f"[{group}]"]
        lines.append(f"{name} = [{', '.join(f'{weight:.2f}' for weight in row)}]")
    path.write_text("\n".join(lines) + "\n")


def refit(games: Sequence[Trajectory]) -> dict[tuple[str, str], Array]:
    """Return the new weights, by group and name."""
    old = np.array([_TABLE[group][name] for group, name in _ROWS])
    return dict(zip(_ROWS, old + weight_changes(games).reshape(old.shape), strict=True))


def main() -> None:
    """Play, refit and save."""
    parser = argparse.ArgumentParser(
        prog="python -m tools.amazonia_fit", description="Fit Amazonia's evaluation by self-play."
    )
    parser.add_argument("--games", type=int, default=360, metavar="K")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="of the first game")
    in_use = Path(ai.__file__).with_name("weights.toml")
    parser.add_argument("--output", type=Path, default=in_use, metavar="FILE")
    args = parser.parse_args()
    if args.games < 1 or not 0 <= args.seed <= FIRST_SEED - args.games:
        parser.error(f"play at least one game, on seeds from 0 to {FIRST_SEED - 1}")
    seeds = tqdm(range(args.seed, args.seed + args.games), unit="game", disable=None)
    write(refit([trajectory(play(seed)) for seed in seeds]), args.output)


if __name__ == "__main__":
    main()
