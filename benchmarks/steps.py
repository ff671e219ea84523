"""Random-play steps a second in each game, for comparing an engine before and after a change.

A step lists a prompt's options and plays one at random. Whole games are played at a full table,
set-up and end-of-game checks included, and timed in CPU time.
"""

import time

from benchmarks.table import Row, run_benchmark
from engine.chance import Chance
from engine.game import AnyGame
from engine.games import all_games
from engine.run import Run
from engine.settings import make_setup, player_counts

_SECONDS, _QUICK_SECONDS = 16, 0.1


def _play(game: AnyGame, seed: int) -> int:
    """Play a random game, and return its number of steps."""
    state = game.begin(make_setup(game, player_counts(game, {})[-1], seed))
    chance, steps = Chance(seed), 0
    while due := game.due(state):
        run = Run(game, state, due[0])
        run.reveal()
        while run.prompt:
            run.pick(chance.pick(list(run.prompt.options)))
            run.reveal()
            steps += 1
    return steps


def _row(game: AnyGame, seconds: float) -> Row:
    games, steps, began = 0, 0, time.process_time()
    while (elapsed := time.process_time() - began) < seconds:
        steps += _play(game, seed=games)
        games += 1
    return Row(f"{game.title}: random-play steps a second", "–", f"{steps / elapsed:,.0f}", None)


def rows(quick: bool) -> list[Row]:
    """Measure every game."""
    return [_row(game, _QUICK_SECONDS if quick else _SECONDS) for game in all_games()]


if __name__ == "__main__":
    run_benchmark(rows)
