"""One picture of several games, for choosing among them."""

import math
from collections.abc import Mapping

from PIL import Image, ImageOps

from renders.kit import theme
from renders.kit.text import write

_TILE, _BANNER, _GAP = 440, 52, 10


def draw_catalogue(pictures: Mapping[str, Image.Image]) -> Image.Image:
    """Lay the pictures out in a grid, each under its title."""
    columns = math.ceil(math.sqrt(len(pictures)))
    rows, step = math.ceil(len(pictures) / columns), _TILE + _GAP
    image = Image.new("RGB", (columns * step + _GAP, rows * step + _GAP), theme.PAPER)
    for number, (title, picture) in enumerate(pictures.items()):
        row, column = divmod(number, columns)
        left, top = _GAP + column * step, _GAP + row * step
        write(image, (left + 4, top + _BANNER / 2), title, 36, weight="Black", width=_TILE - 8)
        tile = ImageOps.pad(picture, (_TILE, _TILE - _BANNER), color=theme.TABLE)
        image.paste(tile, (left, top + _BANNER))
    return image
