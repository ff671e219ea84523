"""The score pad that ends every game."""

from collections.abc import Sequence

from PIL import Image

from engine.game import Score
from renders.kit import theme
from renders.kit.sprites import emoji, plate, stamp
from renders.kit.text import write

_WIDTH, _MARGIN, _HEAD = 1000, 12, 240
# Many lines share this height, so that the pad is never higher than it is wide.
_ALL_ROWS, _TALLEST_ROW = 624, 76
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def draw_score_pad(
    title: str, names: Sequence[str], scores: Sequence[Score], placings: Sequence[int]
) -> Image.Image:
    """Draw a column for each score, with the winners' picked out. A line it lacks is blank."""
    lines = list(dict.fromkeys(name for score in scores for name, _ in score.lines))
    pitch = min(_TALLEST_ROW, _ALL_ROWS // len(lines))
    foot = _HEAD + pitch * len(lines)
    image = Image.new("RGB", (_WIDTH, foot + 110 + 2 * _MARGIN), theme.TABLE)
    left, right, bottom = _MARGIN + 20, _WIDTH - _MARGIN - 20, image.height - _MARGIN
    plate(image, (_MARGIN, _MARGIN, _WIDTH - _MARGIN, bottom), theme.PAPER, 28)
    write(image, (_WIDTH / 2, 58), title, 52, weight="Black", anchor="mm", width=right - left)
    column = min(230, 600 // len(names))
    first = right - column * len(names)
    for row, name in enumerate(lines):
        top = _HEAD + row * pitch
        if row % 2 == 0:
            plate(image, (left, top, right, top + pitch), theme.PAPER_SHADE, 12)
        write(image, (left + 16, top + pitch / 2), name, 38, width=first - left - 24)
    plate(image, (left, foot + 14, right, foot + 110), theme.PANEL, 18)
    write(image, (left + 16, foot + 64), "Total", 48, theme.CHALK, weight="Black")
    for seat, (name, score, placing) in enumerate(zip(names, scores, placings, strict=True)):
        edge = first + column * seat
        x = edge + column / 2
        if len(names) > 1 and placing in _MEDALS:
            stamp(image, emoji(_MEDALS[placing], 72), (x, 134))
        elif len(names) > 1:
            write(image, (x, 140), f"{placing}th", 36, theme.FAINT_INK, anchor="mm")
        plate(image, (edge + 4, 176, edge + column - 4, 232), theme.SEATS[seat], 14)
        write(image, (x, 204), name, 38, weight="Bold", anchor="mm", width=column - 20)
        for line, points in score.lines:
            row = lines.index(line)
            colour = theme.DANGER if points < 0 else theme.INK if points else theme.FAINT_INK
            write(image, (x, _HEAD + (row + 0.5) * pitch), _figure(points), 42, colour, anchor="mm")
        colour = theme.GOLD if placing == 1 else theme.CHALK
        write(image, (x, foot + 64), _figure(score.total), 64, colour, weight="Black", anchor="mm")
    return image


def _figure(points: int) -> str:
    return str(points).replace("-", "−")
