"""Each game's pictures: a package named by the game's id, which exports `PAINTER`."""

from importlib import import_module
from typing import Any

from renders.painter import Painter


def painter_of(game_id: str) -> Painter[Any]:
    """Return the painter of a game in `engine.games`."""
    painter: Painter[Any] = import_module(f"{__name__}.{game_id}").PAINTER
    return painter
