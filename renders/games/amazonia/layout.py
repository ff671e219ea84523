"""The sizes that Amazonia's pictures share."""

import math

from PIL import Image

from renders.kit.layout import GAP
from renders.kit.theme import TABLE

# The width of every picture but the board, and the edges of what is drawn on it.
SIDE = 900
LEFT, RIGHT = GAP, SIDE - GAP


def canvas(height: int, width: int = SIDE) -> Image.Image:
    return Image.new("RGB", (width, height), TABLE)


def smallest_lettering(image: Image.Image) -> int:
    """Return the least size that a phone shows legibly, with room for the ending's banner."""
    return math.ceil(max(image.size) / 35)
