"""Each game's pictures: a package named by the game's id, which exports `PAINTER`."""

from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Any

from PIL import Image

from renders.painter import Painter

PALETTE_FILE = "palette.png"


def painter_of(game_id: str) -> Painter[Any]:
    """Return the painter of a game in `engine.games`."""
    painter: Painter[Any] = import_module(f"{__name__}.{game_id}").PAINTER
    return painter


@cache
def palette_of(game_id: str) -> Image.Image:
    """Return the colours that a game's pictures are saved with. `tools.palettes` chooses them."""
    with files(f"{__name__}.{game_id}").joinpath(PALETTE_FILE).open("rb") as file:
        return Image.open(file).copy()
