"""Lay a picture out: as a stack of full-width bands, or by splitting a box."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from PIL import Image

from renders.kit.sprites import Box
from renders.kit.text import write
from renders.kit.theme import FAINT_CHALK, TABLE

T = TypeVar("T")
GAP = 8


class Band(NamedTuple):
    """A full-width strip of a picture."""

    height: int
    draw: Callable[[Image.Image, int], object]
    """Called with the page and the y of the band's top."""


def page(bands: Sequence[Band], width: int) -> Image.Image:
    """Draw bands from top to bottom on the table colour."""
    image = Image.new("RGB", (width, sum(band.height for band in bands) + GAP), TABLE)
    top = 0
    for band in bands:
        band.draw(image, top)
        top += band.height
    return image


def heading(text: str) -> Band:
    """A line that names the band below."""
    return Band(28, lambda image, top: write(image, (14, top + 18), text, 26, FAINT_CHALK))


def grid(
    items: Sequence[T], across: int, height: int, draw: Callable[[Image.Image, Box, T], object]
) -> Band:
    """Rows of equal cells, `across` to a row. `draw` is called with each cell and its item."""

    def draw_all(image: Image.Image, top: int) -> None:
        pitch = (image.width - GAP) // across
        for index, item in enumerate(items):
            x, y = GAP + index % across * pitch, top + GAP + index // across * (height + GAP)
            draw(image, (x, y, x + pitch - GAP, y + height), item)

    return Band(math.ceil(len(items) / across) * (height + GAP), draw_all)


def split_box(box: Box, columns: int, rows: int = 1, gap: int = GAP) -> Iterator[Box]:
    """Cut a box into equal cells, in reading order."""
    left, top, right, bottom = box
    width, height = (right - left + gap) // columns, (bottom - top + gap) // rows
    for row in range(rows):
        for column in range(columns):
            x, y = left + column * width, top + row * height
            yield x, y, x + width - gap, y + height - gap
