"""A page of a league's standings."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from renders.kit import theme
from renders.kit.sprites import emoji, plate, stamp
from renders.kit.text import drawable_name, write

_WIDTH, _MARGIN, _HEAD = 1000, 12, 150
# Many lines share this height, so that the picture is never higher than it is wide.
_ALL_ROWS, _TALLEST_ROW = 816, 84
_PLACE_X, _NAME_X, _GAMES_X, _POINTS_X = 78, 130, 730, 890
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Line(NamedTuple):
    place: int | None
    """None for someone who has withdrawn."""
    names: Sequence[str]
    """In order of preference. The first that the font can draw is used."""
    games: int
    points: float


def draw_standings(title: str, lines: Sequence[Line], *, final: bool) -> Image.Image:
    """Draw a row for each line. Once the standings are `final`, the first three get medals."""
    pitch = min(_TALLEST_ROW, _ALL_ROWS // len(lines))
    size = min(52, pitch - 9)
    image = Image.new("RGB", (_WIDTH, _HEAD + pitch * len(lines) + 2 * _MARGIN + 8), theme.TABLE)
    left, right = _MARGIN + 20, _WIDTH - _MARGIN - 20
    plate(image, (_MARGIN, _MARGIN, _WIDTH - _MARGIN, image.height - _MARGIN), theme.PAPER, 28)
    write(image, (_WIDTH / 2, 60), title, 56, weight="Black", anchor="mm", width=right - left)
    write(image, (left + 16, 122), "Final standings" if final else "Standings", 38, theme.FAINT_INK)
    for x, heading in ((_GAMES_X, "Games"), (_POINTS_X, "Points")):
        write(image, (x, 122), heading, 38, theme.FAINT_INK, anchor="mm")
    for row, line in enumerate(lines):
        top = _HEAD + row * pitch
        y, ink = top + pitch / 2, theme.INK if line.place else theme.FAINT_INK
        medal = _MEDALS.get(line.place or 0) if final and line.points else None
        if medal and line.place == 1:
            plate(image, (left, top, right, top + pitch), theme.GOLD, 12)
        elif row % 2 == 0:
            plate(image, (left, top, right, top + pitch), theme.PAPER_SHADE, 12)
        if medal:
            stamp(image, emoji(medal, pitch - 4), (_PLACE_X, y))
        else:
            write(
                image, (_PLACE_X, y), str(line.place or "out"), size - 4, ink, anchor="mm", width=60
            )
        name = drawable_name(*line.names)
        write(image, (_NAME_X, y), name, size, ink, width=_GAMES_X - _NAME_X - 50)
        write(image, (_GAMES_X, y), str(line.games), size, ink, weight="Regular", anchor="mm")
        write(image, (_POINTS_X, y), f"{line.points:g}", size, ink, weight="Black", anchor="mm")
    return image
