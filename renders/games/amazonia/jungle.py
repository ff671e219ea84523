"""Draw a jungle, or one tile, as large as its box allows."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from PIL import Image

from engine.games.amazonia.components.hexes import Cell
from engine.games.amazonia.jungle.jungle import Jungle
from engine.games.amazonia.jungle.land import single_tile
from renders.games.amazonia import pieces
from renders.games.amazonia.pieces import ROOT3
from renders.kit.sprites import Box, Point, disc, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, GOLD, INK

# Hexes come in only these sizes, so that sprites are shared between games.
_RADII = (96, 84, 74, 66, 60, 54, 49, 44, 40, 36, 32, 28, 25, 22, 19, 16, 13, 10, 7, 4)
_MARK, _CLEAR, _SHADE = "#ffffff", "#00000000", "#20242678"


class Frame(NamedTuple):
    """Where cells fall in a picture."""

    radius: int
    origin: Point

    def at(self, cell: Cell) -> Point:
        q, r = cell
        x, y = self.origin
        return x + self.radius * ROOT3 * (q + r / 2), y + self.radius * 1.5 * r


def fit(cells: Iterable[Cell], box: Box) -> Frame:
    """Return the frame that centres the cells in a box, as large as they fit."""
    xs, ys = zip(*map(Frame(1, (0, 0)).at, cells), strict=True)
    left, top, right, bottom = box
    most = min(
        (right - left) / (max(xs) - min(xs) + ROOT3), (bottom - top) / (max(ys) - min(ys) + 2)
    )
    radius = next((radius for radius in _RADII if radius <= most), _RADII[-1])
    x, y = (min(xs) + max(xs)) / 2 * radius, (min(ys) + max(ys)) / 2 * radius
    return Frame(radius, ((left + right) / 2 - x, (top + bottom) / 2 - y))


def draw_jungle(
    image: Image.Image,
    frame: Frame,
    jungle: Jungle,
    marked: Collection[int] = (),
    *,
    labels: bool = True,
    offered: Mapping[str, str] | None = None,
) -> None:
    """Draw a jungle. `offered` hexes stay bright, each with its note, and the rest are shaded."""
    land, radius = jungle.land, frame.radius
    centres = [frame.at(cell) for cell in land.cells]
    for index, centre in enumerate(centres):
        stamp(image, pieces.ground(land.terrain[index], radius), centre)
        if offered and land.names[index] not in offered:
            stamp(image, pieces.hex_overlay(radius, _SHADE, ""), centre)
    for index in marked:
        stamp(image, pieces.hex_overlay(radius, _CLEAR, _MARK), centres[index])
    upper_halves = set()
    for life in jungle.lives:
        (x, y), (x2, y2) = centres[life.hexes[0]], centres[life.hexes[-1]]
        if y != y2:
            upper_halves.add(life.hexes[0] if y < y2 else life.hexes[-1])
        slope = 0 if y == y2 else 60 if (x2 - x) * (y2 - y) > 0 else -60
        sprite = pieces.life(life.kind, radius, slope if len(life.hexes) == 2 else None)
        stamp(image, sprite, ((x + x2) / 2, (y + y2) / 2))
    occupied = jungle.masks.occupied
    for index, (x, y) in enumerate(centres):
        name = land.names[index]
        if not occupied & (1 << index):
            note = offered.get(name, "") if offered else ""
            _empty_hex(image, (x, y), radius, name if labels else "", land.bonuses[index], note)
        elif labels:
            size, colour = (0.52, GOLD) if offered and name in offered else (0.42, CHALK)
            # Above the upper half of a large animal, so as not to hide it.
            y += radius * (-0.62 if index in upper_halves else 0.66)
            _label(image, (x, y), name, round(radius * size), colour)


def _label(image: Image.Image, at: Point, text: str, size: int, colour: str = CHALK) -> None:
    write(image, at, text, max(6, size), colour, weight="Bold", anchor="mm", halo=INK)


def _empty_hex(
    image: Image.Image, at: Point, radius: int, name: str, bonus: str, note: str
) -> None:
    x, y = at
    if not name:
        if bonus:
            stamp(image, pieces.bonus(bonus, radius), at)
        return
    if bonus:
        aside = radius * 0.4 if note else 0
        stamp(image, pieces.bonus(bonus, round(radius * 0.76)), (x - aside, y - radius * 0.3))
    if note:
        aside = radius * 0.4 if bonus else 0
        _label(
            image,
            (x + aside, y - radius * 0.3),
            note,
            round(radius * (0.52 if bonus else 0.66)),
            GOLD,
        )
    below = radius * 0.38 if bonus or note else 0
    _label(image, (x, y + below), name, round(radius * 0.6))


def draw_spots(image: Image.Image, frame: Frame, spots: Mapping[str, Cell]) -> None:
    """Number the places off the land where a tile may go."""
    for number, cell in spots.items():
        disc(image, frame.at(cell), frame.radius * 0.72, GOLD)
        write(image, frame.at(cell), number, round(frame.radius * 0.9), weight="Bold", anchor="mm")


def draw_tile(image: Image.Image, box: Box, tile: str) -> None:
    land = single_tile(tile)
    draw_jungle(image, fit(land.cells, box), Jungle(land), labels=False)
