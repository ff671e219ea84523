"""From a move to the encoded public board, against python-chess with CairoSVG.

The moves are the last of a `greedy` game at a full table. Each is timed once, in order, from
`play_turn` to the file's bytes, after the turns before them have warmed the sprite caches; so no
timed board has been drawn before. After each, python-chess pushes a move of a random middle game
and draws it as a PNG with as many pixels. Times are means of CPU time.
"""

import math
import time
from collections.abc import Iterator
from statistics import fmean, median
from typing import NamedTuple

import cairosvg
import chess
import chess.svg

from benchmarks.picture_samples import psnr, sample_pictures
from benchmarks.table import Row, run_benchmark
from engine.chance import Chance
from engine.game import BOARD, AnyGame
from engine.games import all_games, find_game
from engine.run import play_turn
from engine.settings import make_setup, player_counts
from engine.simulate import turns
from renders.encode import MAX_BYTES, encode
from renders.games import painter_of, palette_of

_NAMES = ("Ana", "Benedict", "Chloe", "Dev")
_TIMED_TURNS = 12
_TARGET_SPEED_UP = 8
_TARGET_LONG_SIDE = 1200
_TARGET_MEDIAN_BYTES = 130_000
_TALLEST = 1.1
# At this many dB, a picture is taken to have no visible loss.
_TARGET_PSNR = 40


class _Sample(NamedTuple):
    seconds: float
    chess_seconds: float
    size: tuple[int, int]
    file_size: int
    psnr: float


def _draw_chess(board: chess.Board, move: chess.Move, pixels: int) -> None:
    board.push(move)
    svg = chess.svg.board(board, lastmove=move, size=math.isqrt(pixels))
    cairosvg.svg2png(bytestring=svg.encode())


def _samples(game: AnyGame, agent: str, timed: int) -> Iterator[_Sample]:
    """Time a game's last `timed` turns, after drawing as many before them to warm up."""
    players = player_counts(game, {})[-1]
    setup = make_setup(game, players, seed=1)
    moves = [(run.seat, run.tokens) for run in turns(game, setup, [agent] * players)]
    painter, names, state = painter_of(game.id), _NAMES[:players], game.begin(setup)

    chance, board = Chance(1), chess.Board()
    for _ in range(40):
        board.push(chance.pick(list(board.legal_moves)))
    _draw_chess(board, chance.pick(list(board.legal_moves)), _TARGET_LONG_SIDE**2)

    for left, (seat, tokens) in zip(range(len(moves), 0, -1), moves, strict=True):
        began = time.process_time()
        play_turn(game, state, seat, tokens)
        if left > 2 * timed:
            continue
        image = painter.sheet(game.view(state, None), BOARD, 0, names)
        file = encode(image, palette_of(game.id))
        seconds = time.process_time() - began
        if left <= timed:
            move = chance.pick(list(board.legal_moves))
            began = time.process_time()
            _draw_chess(board, move, image.width * image.height)
            chess_seconds = time.process_time() - began
            yield _Sample(seconds, chess_seconds, image.size, len(file), psnr(image, file))


def _rows(game: AnyGame, quick: bool) -> list[Row]:
    samples = _samples(game, "random", 1) if quick else _samples(game, "greedy", _TIMED_TURNS)
    seconds, chess_seconds, sizes, file_sizes, ratios = zip(*samples, strict=True)
    ours, theirs = fmean(seconds), fmean(chess_seconds)
    width, height = min(sizes, key=max)
    return [
        Row(
            f"{game.title}: move to encoded board, {width}×{height}",
            f"{_TARGET_SPEED_UP}× python-chess with CairoSVG, at {_TARGET_LONG_SIDE} px or more",
            f"{theirs / ours:.1f}× ({ours * 1000:.1f} ms against {theirs * 1000:.0f} ms)",
            theirs >= _TARGET_SPEED_UP * ours and max(width, height) >= _TARGET_LONG_SIDE,
        ),
        Row(
            f"{game.title}: largest board file, and worst PSNR",
            f"under {MAX_BYTES // 1000} KB, {_TARGET_PSNR} dB or more",
            f"{max(file_sizes) / 1000:.0f} KB, {min(ratios):.1f} dB",
            max(file_sizes) < MAX_BYTES and min(ratios) >= _TARGET_PSNR,
        ),
    ]


def _every_kind_row(game: AnyGame) -> Row:
    """Measure the panels, sheets and boards of six turns spread over a game at a full table."""
    sizes, ratios, shapes = [], [], []
    for _, image in sample_pictures(game, game.players[-1], seed=1, count=6):
        file = encode(image, palette_of(game.id))
        sizes.append(len(file))
        ratios.append(psnr(image, file))
        shapes.append(image.height / image.width)
    return Row(
        f"{game.title}: {len(sizes)} pictures of every kind: median, largest, worst PSNR, tallest",
        f"{_TARGET_MEDIAN_BYTES // 1000} KB, {MAX_BYTES // 1000} KB, {_TARGET_PSNR} dB, {_TALLEST}",
        f"{median(sizes) / 1000:.0f} KB, {max(sizes) / 1000:.0f} KB, {min(ratios):.1f} dB, "
        f"{max(shapes):.2f}",
        median(sizes) <= _TARGET_MEDIAN_BYTES
        and max(sizes) <= MAX_BYTES
        and min(ratios) >= _TARGET_PSNR
        and max(shapes) <= _TALLEST,
    )


def rows(quick: bool) -> list[Row]:
    """Measure every game. Speed comes first, so that no timed board has been drawn before."""
    speeds = [row for game in all_games() for row in _rows(game, quick)]
    games = [find_game("thornberrys")] if quick else all_games()
    return speeds + [_every_kind_row(game) for game in games]


if __name__ == "__main__":
    run_benchmark(rows)
