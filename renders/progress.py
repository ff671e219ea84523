"""A person's achievements: a circle for each, drawn as a flower once it is earned."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import ceil, cos, sin, tau

from PIL import Image

from engine.game import Achievement
from renders.kit import theme
from renders.kit.sprites import Pen, disc, plate, stamp
from renders.kit.text import write

_WIDTH, _CELL, _ACROSS = 1080, 100, 10


@lru_cache(maxsize=8)
def _blossom(colour: str) -> Image.Image:
    pen = Pen(_CELL - 4)
    for petal in range(7):
        angle = tau * petal / 7
        pen.oval((36 + 22 * sin(angle), 36 - 22 * cos(angle)), 11.5, colour, width=1.5)
    pen.oval((36, 36), 20, theme.PAPER, width=1.5)
    return pen.sprite()


def draw_progress(
    heading: str, achievements: Sequence[Achievement], done: Collection[str]
) -> Image.Image:
    """Draw a box for each kind of achievement, under a bar that shows the share earned."""
    groups: dict[str, list[Achievement]] = {}
    for achievement in achievements:
        groups.setdefault(achievement.kind, []).append(achievement)
    heights = [84 + _CELL * ceil(len(group) / _ACROSS) for group in groups.values()]
    image = Image.new("RGB", (_WIDTH, 170 + sum(heights) + 20 * len(groups)), theme.TABLE)
    write(image, (40, 62), heading, 52, theme.CHALK, weight="Black", width=_WIDTH - 320)
    count = f"{len(done)} of {len(achievements)}"
    write(image, (_WIDTH - 40, 62), count, 52, theme.GOLD, weight="Black", anchor="rm")
    plate(image, (40, 112, _WIDTH - 40, 140), theme.PANEL, 14)
    if done:
        grown = 68 + (_WIDTH - 108) * len(done) // len(achievements)
        plate(image, (40, 112, grown, 140), theme.GOLD, 14)
    top = 170
    for index, ((kind, group), height) in enumerate(zip(groups.items(), heights, strict=True)):
        plate(image, (24, top, _WIDTH - 24, top + height), theme.PANEL, 24)
        write(image, (48, top + 38), kind, 40, theme.CHALK, weight="Bold")
        count = f"{sum(each.key in done for each in group)} of {len(group)}"
        write(image, (_WIDTH - 48, top + 38), count, 36, theme.FAINT_CHALK, anchor="rm")
        for place, each in enumerate(group):
            row, column = divmod(place, _ACROSS)
            centre = (40 + (column + 0.5) * _CELL, top + 72 + (row + 0.5) * _CELL)
            if each.key in done:
                stamp(image, _blossom(theme.SEATS[index % len(theme.SEATS)]), centre)
            else:
                disc(image, centre, 34, theme.TABLE)
            colour = theme.INK if each.key in done else theme.FAINT_CHALK
            write(image, centre, each.mark, 34, colour, weight="Bold", anchor="mm", width=50)
        top += height + 20
    return image
