"""Draw the picture of every game that `/game new` shows, and save it in `renders`.

Run it after adding a game or changing how a board looks.
"""

import argparse
import math
from collections.abc import Mapping
from importlib.resources import files
from itertools import islice
from pathlib import Path

from PIL import Image, ImageOps

from engine.game import BOARD
from engine.games import GAME_IDS, find_game
from engine.settings import make_setup
from engine.simulate import turns
from renders.games import painter_of
from renders.kit import theme
from renders.kit.text import write

_NAMES = ("Fern", "Moss")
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


def sample_board(game_id: str) -> Image.Image:
    """Draw the board two thirds of the way through a game."""
    game, players = find_game(game_id), len(_NAMES)
    played = turns(game, make_setup(game, players, 1), ["easy"] * players)
    *_, last = islice(played, game.usual_turns * players * 2 // 3)
    return painter_of(game_id).sheet(game.view(last.state, None), BOARD, 0, _NAMES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, help="a folder to save in, instead of the package")
    path = (parser.parse_args().into or Path(str(files("renders")))) / "catalogue.png"
    boards = {find_game(game_id).title: sample_board(game_id) for game_id in GAME_IDS}
    draw_catalogue(boards).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=10).save(path)
    print(path)


if __name__ == "__main__":
    main()
