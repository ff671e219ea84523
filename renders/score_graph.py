"""Everyone's score through a game. Each line has its own dashes and shape, as well as a colour."""

import math
from collections.abc import Sequence
from itertools import cycle, pairwise

from PIL import Image, ImageDraw

from renders.kit import theme
from renders.kit.seats import seat_badge
from renders.kit.sprites import Point, paint, plate, stencil
from renders.kit.text import write

_WIDTH, _HEIGHT, _LETTERING = 1000, 940, 36
_LEFT, _RIGHT, _BOTTOM = 110, 950, 840
_LEGEND_ROW = 64
# By line: the pixels that are drawn and then skipped, in turn.
_DASHES = ((1, 0), (28, 22), (1, 17), (36, 18, 1, 18))
_STROKE = 8
_MOST_TICKS = 6


def draw_score_graph(
    names: Sequence[str], totals: Sequence[Sequence[int]], marked: Sequence[int]
) -> Image.Image:
    """Draw `totals[turn][player]`, from the set-up on. The `marked` turns are flagged."""
    image = Image.new("RGB", (_WIDTH, _HEIGHT), theme.TABLE)
    _legend(image, names, totals[-1])
    top, turns = 110 + _LEGEND_ROW * math.ceil(len(names) / 2), max(1, len(totals) - 1)
    levels = _ticks(min(0, *map(min, totals)), max(1, *map(max, totals)))

    def place(turn: float, points: float) -> Point:
        height = (points - levels[0]) / (levels[-1] - levels[0])
        return _LEFT + (_RIGHT - _LEFT) * turn / turns, _BOTTOM - (_BOTTOM - top) * height

    for level in levels:
        y = round(place(0, level)[1])
        paint(image, theme.PANEL if level else theme.FAINT_CHALK, (_LEFT, y - 2, _RIGHT, y + 2))
        write(image, (_LEFT - 16, y), str(level), _LETTERING, theme.FAINT_CHALK, anchor="rm")
    for turn in (tick for tick in _ticks(0, turns) if tick <= turns):
        at = (place(turn, 0)[0], _BOTTOM + 36)
        write(image, at, str(turn), _LETTERING, theme.FAINT_CHALK, anchor="mm")
    write(image, (_WIDTH / 2, _HEIGHT - 26), "Turn", _LETTERING, theme.FAINT_CHALK, anchor="mm")
    _flags(image, [(turn, place(turn, 0)[0]) for turn in sorted(marked)], top)

    for player in range(len(names)):
        _line(image, [place(turn, row[player]) for turn, row in enumerate(totals)], player)
    for player, name in enumerate(names):
        # Each line's shapes are at different turns, so that close lines do not hide them.
        for half in range(2):
            turn = round(turns * (half + (player + 1) / len(names)) / 2)
            seat_badge(image, place(turn, totals[turn][player]), player, name[0], 48)
    return image


def _ticks(low: int, high: int) -> range:
    """Return a few round numbers that span `low` to `high`."""
    steps = (size * 10**power for power in range(9) for size in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_TICKS >= high - low)
    return range(low // step * step, high + step, step)


def _legend(image: Image.Image, names: Sequence[str], finals: Sequence[int]) -> None:
    for player, (name, final) in enumerate(zip(names, finals, strict=True)):
        x, y = 24 + player % 2 * 490, 46 + player // 2 * _LEGEND_ROW
        _line(image, [(x, y), (x + 110, y)], player)
        seat_badge(image, (x + 134, y), player, name[0], 48)
        width = write(image, (x + 168, y), name, 38, theme.CHALK, width=215)
        write(image, (x + 182 + width, y), str(final), 38, theme.CHALK, weight="Black")


def _flags(image: Image.Image, turns: Sequence[tuple[int, float]], top: int) -> None:
    """Draw an upright line at each turn and its x, under its number. Close numbers move apart."""
    pitch, label_x = 76, 0.0
    for index, (turn, x) in enumerate(turns):
        label_x = min(max(x, label_x + pitch), _RIGHT - pitch * (len(turns) - 1 - index))
        path = [(label_x, top - 40), (x, top), (x, _BOTTOM)]
        ImageDraw.Draw(image).line(path, theme.FAINT_CHALK, 3)
        plate(image, (round(label_x) - 35, top - 76, round(label_x) + 35, top - 28), theme.PAPER)
        write(image, (label_x, top - 52), str(turn), _LETTERING, weight="Black", anchor="mm")


def _line(image: Image.Image, points: Sequence[Point], player: int) -> None:
    """Draw a path with a player's dashes, at double size for smooth edges."""
    mask = Image.new("L", (2 * _WIDTH, 2 * _HEIGHT))
    pen = ImageDraw.Draw(mask)
    dashes = enumerate(_DASHES[player])
    inked = cycle([index % 2 == 0 for index, length in dashes for _ in range(length)])
    for start, end in pairwise(points):
        pixels = max(1, round(math.dist(start, end)))
        for pixel in range(pixels):
            if next(inked):
                x, y = (2 * (a + (b - a) * pixel / pixels) for a, b in zip(start, end, strict=True))
                pen.ellipse((x - _STROKE, y - _STROKE, x + _STROKE, y + _STROKE), 255)
    stencil(image, theme.SEATS[player], 0, 0, mask.reduce(2))
