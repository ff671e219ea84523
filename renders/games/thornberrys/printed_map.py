"""The printed map: sea, continents, grid, and the marks that never move."""

from functools import lru_cache

from PIL import Image, ImageDraw

from engine.games.thornberrys.animals import CONTINENTS
from engine.games.thornberrys.board import Board
from engine.games.thornberrys.grid import COLUMNS, LETTERS, ROWS, Space
from engine.kit.values import read_data
from renders.games.thornberrys import art
from renders.games.thornberrys.art import COLOURS
from renders.kit.sprites import Box, Point, plate, smooth, stamp
from renders.kit.text import write
from renders.kit.theme import INK, PAPER, TABLE, mix

CELL = 70
FRAME = 40
"""The width of the frame that holds the letters and numbers."""
WIDTH, HEIGHT = COLUMNS * CELL + 2 * FRAME, ROWS * CELL + 2 * FRAME
SEA = "#b4e0ee"

_GRID = "#17466b"
_ZOOM = 2


def corner(space: Space) -> tuple[int, int]:
    """Return a space's top left on the map."""
    return FRAME + space % COLUMNS * CELL, FRAME + space // COLUMNS * CELL


def centre(space: Space) -> Point:
    """Return a space's middle on the map."""
    x, y = corner(space)
    return x + CELL / 2, y + CELL / 2


def inset(space: Space, margin: int) -> Box:
    """Return a space's box, less a margin."""
    x, y = corner(space)
    return x + margin, y + margin, x + CELL - margin, y + CELL - margin


def outlines(name: str) -> list[list[Point]]:
    """Return a continent's smoothed coasts, measured in spaces."""
    shapes = []
    for text in read_data("renders.games.thornberrys", "coasts.toml")[name]:
        pairs = (pair.split(",") for pair in text.split())
        shapes.append(smooth([(int(x) / 100, int(y) / 100) for x, y in pairs], rounds=2))
    return shapes


def _geography() -> Image.Image:
    """Draw the sea, the continents and the grid lines."""
    unit = CELL * _ZOOM
    size = (COLUMNS * unit, ROWS * unit)
    coasts = {
        name: [[(x * unit, y * unit) for x, y in shape] for shape in outlines(name)]
        for name in (*CONTINENTS, "lakes")
    }
    lakes = coasts.pop("lakes")
    image = Image.new("RGB", size, SEA)
    draw = ImageDraw.Draw(image)
    for name, shapes in coasts.items():
        for shape in shapes:
            draw.polygon(shape, COLOURS[name])
            draw.line([*shape, *shape[:2]], mix(COLOURS[name], INK, 0.5), 2 * _ZOOM, "curve")
    for shape in lakes:
        draw.polygon(shape, SEA)
        draw.line([*shape, *shape[:2]], mix(SEA, INK, 0.5), _ZOOM + 1, "curve")
    image = image.reduce(_ZOOM)

    lines = Image.new("L", image.size)
    for x in range(CELL, image.width, CELL):
        lines.paste(58, (x - 1, 0, x + 1, image.height))
    for y in range(CELL, image.height, CELL):
        lines.paste(58, (0, y - 1, image.width, y + 1))
    image.paste(_GRID, mask=lines)
    return image


@lru_cache(maxsize=3)
def printed_map(board: Board) -> Image.Image:
    """Return the map in its lettered frame. It is cached, so copy it."""
    image = Image.new("RGB", (WIDTH, HEIGHT), TABLE)
    plate(image, (0, 0, WIDTH, HEIGHT), PAPER, 22)
    image.paste(INK, (FRAME - 3, FRAME - 3, WIDTH - FRAME + 3, HEIGHT - FRAME + 3))
    image.paste(_geography(), (FRAME, FRAME))
    near = FRAME / 2 - 2
    for column, letter in enumerate(LETTERS):
        for y in (near, HEIGHT - near - 2):
            write(image, (centre(column)[0], y), letter, 36, weight="Bold", anchor="mm")
    for row in range(ROWS):
        for x in (near, WIDTH - near):
            write(
                image, (x, centre(row * COLUMNS)[1]), str(row + 1), 36, weight="Bold", anchor="mm"
            )
    for name, space in zip(CONTINENTS, board.marks, strict=True):
        stamp(image, art.cross(mix(COLOURS[name], INK, 0.62), 44), centre(space))
    for space in board.compasses:
        stamp(image, art.compass(CELL - 8), centre(space))
    return image
