"""Random-play steps a second in each game, against python-chess.

A step lists a prompt's options and plays one at random; in chess it lists the legal moves and
pushes one. Whole games are played, set-up and end-of-game checks included. The two take turns in
short slices of CPU time, so that a busy machine slows both alike, and the first slice is a warm-up.
The first seconds, in which our caches fill, count too, and are also shown apart.
"""

import time
from collections.abc import Iterator
from itertools import count

import chess

from benchmarks.table import Row, print_table
from engine.chance import Chance
from engine.game import AnyGame
from engine.games import all_games
from engine.run import Run
from engine.settings import make_setup, player_counts

# How many times python-chess's rate a game must reach, where that is not 1.
_TARGETS = {"hutan": 2, "thornberrys": 2}
_SLICES, _FIRST_SLICES = 40, 8
_SLICE_SECONDS = 0.4


def game_steps(game: AnyGame) -> Iterator[int]:
    """Play random games at a full table, yielding the steps of each."""
    chance = Chance(1)
    players = player_counts(game, {})[-1]
    for seed in count():
        state = game.begin(make_setup(game, players, seed))
        steps = 0
        while due := game.due(state):
            run = Run(game, state, due[0])
            run.reveal()
            while run.prompt:
                run.pick(chance.pick(list(run.prompt.options)))
                run.reveal()
                steps += 1
        yield steps


def chess_steps() -> Iterator[int]:
    """Play random chess games, yielding the steps of each."""
    chance = Chance(1)
    while True:
        board = chess.Board()
        steps = 0
        # The fifty-move rule ends a draw at no cost, where `is_game_over` would slow the peer.
        while board.halfmove_clock < 100 and (moves := list(board.legal_moves)):
            board.push(chance.pick(moves))
            steps += 1
        yield steps


def _slice(games: Iterator[int]) -> tuple[int, float]:
    steps, began = 0, time.process_time()
    while (seconds := time.process_time() - began) < _SLICE_SECONDS:
        steps += next(games)
    return steps, seconds


def _rates(slices: list[list[tuple[int, float]]]) -> list[float]:
    return [
        sum(steps for steps, _ in side) / sum(seconds for _, seconds in side)
        for side in zip(*slices, strict=True)
    ]


def _row(game: AnyGame) -> Row:
    sides = (game_steps(game), chess_steps())
    slices = [[_slice(side) for side in sides] for _ in range(1 + _SLICES)][1:]
    ours, peer = _rates(slices)
    early, early_peer = _rates(slices[:_FIRST_SLICES])
    target = _TARGETS.get(game.id, 1)
    return Row(
        f"{game.title}: random-play steps a second",
        f"{target}× python-chess",
        f"{ours / peer:.2f}× ({ours:,.0f} against {peer:,.0f}); "
        f"{early / early_peer:.2f}× in the first {_FIRST_SLICES * _SLICE_SECONDS:.0f} s",
        ours >= target * peer,
    )


def rows() -> list[Row]:
    """Measure every game."""
    return [_row(game) for game in all_games()]


if __name__ == "__main__":
    print_table(rows())
