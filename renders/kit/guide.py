"""The page that shows how a game is played: rows of small drawings, each with a few words."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from renders.kit.layout import Band, grid, page
from renders.kit.sprites import Box, plate, stamp
from renders.kit.text import width_of, wrap, write
from renders.kit.theme import CHALK, DANGER, GOLD, INK, PAPER

_WIDTH, _FIGURE_HEIGHT, _CAPTION_SIZE, _POINTS_SIZE = 960, 280, 31, 36
_GAIN = "#1f7a3d"


class Figure(NamedTuple):
    """A drawing that shows one rule."""

    drawing: Image.Image
    """Up to 180 px high, and 290 px wide in a row of three or 215 px in a row of four."""
    caption: str
    """Up to two lines."""
    points: str = ""
    """What it scores, such as "+2" or "−2 to −8"."""


def side_by_side(*parts: Image.Image | str, gap: int = 6) -> Image.Image:
    """Join sprites, and signs such as "→", into one sprite."""
    sprites = [_sign(part) if isinstance(part, str) else part for part in parts]
    width = sum(sprite.width + gap for sprite in sprites) - gap
    joined = Image.new("RGBA", (width, max(sprite.height for sprite in sprites)))
    left = 0
    for sprite in sprites:
        joined.alpha_composite(sprite.convert("RGBA"), (left, (joined.height - sprite.height) // 2))
        left += sprite.width + gap
    return joined


def stacked(*sprites: Image.Image, gap: int = 6) -> Image.Image:
    """Join sprites into one, from top to bottom."""
    turned = [sprite.transpose(Image.Transpose.TRANSPOSE) for sprite in sprites]
    return side_by_side(*turned, gap=gap).transpose(Image.Transpose.TRANSPOSE)


def _sign(text: str, size: int = 46) -> Image.Image:
    sprite = Image.new("RGBA", (width_of(text, size, "Black"), size), f"{INK}00")
    write(sprite, (0, size / 2), text, size, weight="Black")
    return sprite


def _figure(image: Image.Image, box: Box, figure: Figure) -> None:
    left, top, right, bottom = box
    x = (left + right) // 2
    plate(image, box, PAPER, 18)
    stamp(image, figure.drawing.convert("RGBA"), (x, top + (124 if figure.points else 102)))
    lines = wrap(figure.caption, _CAPTION_SIZE, right - left - 16, "Semibold")
    for row, line in enumerate(lines):
        y = bottom - 44 + (row - (len(lines) - 1) / 2) * (_CAPTION_SIZE + 2)
        write(image, (x, y), line, _CAPTION_SIZE, anchor="mm")
    if figure.points:
        half = width_of(figure.points, _POINTS_SIZE, "Black") // 2 + 16
        colour = DANGER if figure.points.startswith("−") else _GAIN
        plate(image, (x - half, top + 8, x + half, top + 50), colour, 21)
        write(image, (x, top + 28), figure.points, _POINTS_SIZE, CHALK, weight="Black", anchor="mm")


def title(text: str) -> Band:
    """A line that names the rows below."""
    return Band(46, lambda image, top: write(image, (16, top + 28), text, 38, GOLD, weight="Bold"))


def figures(*row: Figure) -> Band:
    """One row of three or four figures."""
    return grid(row, len(row), _FIGURE_HEIGHT, _figure)


def guide_page(bands: Sequence[Band]) -> Image.Image:
    """Draw three rows of figures and their titles."""
    return page(bands, _WIDTH)
