"""Fit the weights that Hutan's computer players judge a forest by.

    python -m tools.hutan_fit [--rounds R] [--games K] [--seed S] [--output FILE]

Each round plays solo games with the current weights, then refits them by least squares, from the
last turn backwards. A position's target is the value of the position that the greedy move from it
led to, as in TD(λ) learning. The weights are saved after every round, by default over
`engine/games/hutan/ai/weights.toml`. It needs the `fit` extra.
"""

import argparse
import statistics
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.strength import FIRST_SEED
from engine.agents.search import finish_turn
from engine.chance import Chance
from engine.game import Effort
from engine.games.hutan import ai
from engine.games.hutan.ai.area_states import AREA_FEATURES
from engine.games.hutan.ai.features import NAMES, UNIT
from engine.games.hutan.ai.forest_features import FIXED_FEATURES
from engine.games.hutan.ai.weights import Weights, fitted_weights
from engine.games.hutan.game import Hutan
from engine.games.hutan.scoring import tally
from engine.games.hutan.state import TURNS, State
from engine.run import Draft
from engine.settings import make_setup

_GREEDY, _EXPLORING = Effort(1_000, breadth=3), Effort(1_000, breadth=4, blur=5.0)
# One turn in this many is played with noise, so that the fit sees poorer positions too.
_EXPLORE_ONE_IN = 7
# The share of a target that comes from the rest of the game, rather than from the next position.
_LAMBDA = 0.5
# How many samples it takes to move a weight halfway from its prior.
_PRIOR_SAMPLES = 100.0
_ROUNDS_KEPT = 4

# The normal equations of least squares: the matrix's upper triangle, and the right-hand side.
Equations = tuple[list[list[float]], list[float]]


@dataclass(slots=True)
class Sample:
    """A position between turns."""

    points: int
    features: bytes
    amounts: tuple[int, ...]
    best: "Sample | None" = None
    """Where the greedy move led, if the game went on from here."""
    target: float = 0.0
    """The final score that the weights should predict for it."""

    def forecast(self, weights: Sequence[float]) -> float:
        pairs = zip(self.features, self.amounts, strict=True)
        return self.points + sum([weights[index] * amount for index, amount in pairs])


def _sample(game: Hutan, state: State) -> Sample:
    totals: Counter[int] = Counter()
    for index, amount in game.evaluator.terms(state, 0):
        totals[index] += amount
    features = bytes(sorted(index for index, amount in totals.items() if amount))
    points = tally(state.forests[0], state.rules).total
    return Sample(points, features, tuple(totals[index] for index in features))


def _play(game: Hutan, seed: int) -> list[Sample]:
    """Return a game's position after each turn. One game in eight has no Ecosystem cards."""
    chance = Chance(~seed).fork()
    state = game.begin(make_setup(game, 1, seed, {} if seed % 8 else {"variant": "core"}))
    samples: list[Sample] = []
    while game.due(state):
        after = finish_turn(game, state, 0, Draft(), _GREEDY, chance).state
        sample = _sample(game, after)
        if samples:
            samples[-1].best = sample
        if game.due(after) and not chance.below(_EXPLORE_ONE_IN if samples else 2):
            after = finish_turn(game, state, 0, Draft(), _EXPLORING, chance).state
            sample = _sample(game, after)
        samples.append(sample)
        state = after
    return samples


def _equations(samples: Sequence[Sample], later: Sequence[float]) -> Equations:
    """Set each sample's target from the next turn's weights, and build the equations."""
    matrix, right = [[0.0] * len(NAMES) for _ in NAMES], [0.0] * len(NAMES)
    for sample in samples:
        assert sample.best is not None
        sample.target = sample.best.forecast(later)
        if sample.best.best:
            sample.target += _LAMBDA * (sample.best.target - sample.target)
        terms = list(zip(sample.features, sample.amounts, strict=True))
        for place, (index, amount) in enumerate(terms):
            right[index] += amount * (sample.target - sample.points)
            row = matrix[index]
            for other, more in terms[place:]:
                row[other] += amount * more
    return matrix, right


def _fit_row(equations: Equations, features: Sequence[int], prior: Sequence[float]) -> list[float]:
    """Fit some of the features. Those that are seldom seen stay near the prior."""
    upper = np.array(equations[0])[np.ix_(features, features)]
    matrix = upper + np.triu(upper, 1).T + _PRIOR_SAMPLES * np.eye(len(features))
    right = [equations[1][index] + _PRIOR_SAMPLES * prior[index] for index in features]
    solved = dict(zip(features, np.linalg.solve(matrix, right).tolist(), strict=True))
    return [solved.get(index, 0.0) for index in range(len(NAMES))]


def fit(games: Sequence[Sequence[Sample]], old: Weights) -> Weights:
    """Refit both tables of weights."""
    tables = [[[0.0] * len(NAMES)] for _ in old]
    # The planner never uses the features that no move changes. They are fitted with its own, so
    # that their effect is not credited to the others.
    subsets = (range(len(NAMES)), sorted([*AREA_FEATURES, *FIXED_FEATURES]))
    for left in range(1, TURNS):
        equations = _equations([game[TURNS - 1 - left] for game in games], tables[0][-1])
        for rows, before, features in zip(tables, old, subsets, strict=True):
            # The prior is the old weight, changed by as much as the next turn's weight changed.
            triples = zip(before[left], before[left - 1], rows[-1], strict=True)
            prior = [(was - was_later) / UNIT + later for was, was_later, later in triples]
            rows.append(_fit_row(equations, features, prior))
    return Weights(
        *([[round(n * UNIT) for n in row] for row in [*rows, rows[-1]]] for rows in tables)
    )


def _write(weights: Weights, path: Path) -> None:
    lines = [
        "# Written by `python -m tools.hutan_fit`: thousandths of a point for each feature,",
        f"# with 1 to {TURNS - 1} turns left.",
    ]
    for table, rows in weights._asdict().items():
        lines += ["", f"[{table}]"]
        for index, name in enumerate(NAMES):
            if table == "full" or index in AREA_FEATURES:
                lines.append(f"{name} = {[row[index] for row in rows[1:TURNS]]}")
    path.write_text("\n".join(lines) + "\n")


def main() -> None:
    """Play and refit, round after round."""
    parser = argparse.ArgumentParser(
        prog="python -m tools.hutan_fit", description="Fit Hutan's evaluation by self-play."
    )
    parser.add_argument("--rounds", type=int, default=4, metavar="R")
    parser.add_argument("--games", type=int, default=1_000, metavar="K", help="in each round")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="of the first game")
    in_use = Path(ai.__file__).with_name("weights.toml")
    parser.add_argument("--output", type=Path, default=in_use, metavar="FILE")
    args = parser.parse_args()
    if args.games < 1 or not 0 <= args.seed <= FIRST_SEED - args.rounds * args.games:
        parser.error(f"play at least one game, on seeds from 0 to {FIRST_SEED - 1}")
    game = Hutan()
    weights = fitted_weights()
    kept: deque[list[list[Sample]]] = deque(maxlen=_ROUNDS_KEPT)
    for number in range(args.rounds):
        game.use_weights(weights)
        first = args.seed + number * args.games
        kept.append([_play(game, seed) for seed in range(first, first + args.games)])
        weights = fit([played for games in kept for played in games], weights)
        _write(weights, args.output)
        mean = statistics.fmean(played[-1].points for played in kept[-1])
        print(f"Round {number + 1}: mean score {mean:.1f}, noisy turns included", flush=True)


if __name__ == "__main__":
    main()
