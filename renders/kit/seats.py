"""Each seat's colour and shape, the same in every game."""

import math
from functools import lru_cache

from PIL import Image

from renders.kit.sprites import Pen, Point, stamp
from renders.kit.text import write
from renders.kit.theme import INK, SEATS

# By seat: corners, radius on the pen's grid, and rotation as a share of one side.
_CIRCLE, _SQUARE, _DIAMOND, _HEXAGON = (48, 33, 0.0), (4, 41, 0.5), (4, 34.5, 0.0), (6, 34, 0.5)
_SHAPES = (_CIRCLE, _SQUARE, _DIAMOND, _HEXAGON)


def seat_shape(seat: int, scale: float = 1.0) -> list[Point]:
    """Return the corners of a seat's shape on the pen's grid."""
    corners, radius, rotation = _SHAPES[seat]
    angles = [2 * math.pi * (corner + rotation) / corners for corner in range(corners)]
    return [(36 + scale * radius * math.sin(a), 36 - scale * radius * math.cos(a)) for a in angles]


@lru_cache(maxsize=32)
def _badge(seat: int, size: int) -> Image.Image:
    pen = Pen(size)
    pen.shape(seat_shape(seat), SEATS[seat], width=3, curved=False)
    return pen.sprite()


def seat_badge(image: Image.Image, centre: Point, seat: int, text: str, size: int) -> None:
    """Draw a seat's colour and shape, with its initial or a number."""
    stamp(image, _badge(seat, size), centre)
    write(image, centre, text, size * 5 // 8, INK, weight="Black", anchor="mm")
