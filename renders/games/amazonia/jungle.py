"""Draw a jungle, or one tile, as large as its box allows."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from PIL import Image

from engine.games.amazonia.components.hexes import Cell
from engine.games.amazonia.jungle.jungle import Jungle
from engine.games.amazonia.jungle.land import single_tile
from renders.games.amazonia import pieces
from renders.games.amazonia.layout import smallest_lettering
from renders.games.amazonia.pieces import ROOT3
from renders.kit.sprites import Box, Point, disc, plate, stamp
from renders.kit.text import width_of, write
from renders.kit.theme import CHALK, GOLD, INK

# Hexes come in only these sizes, so that sprites are shared between games.
_RADII = (120, 106, 96, 84, 74, 66, 60, 54, 49, 44, 40, 36, 32, 28, 25, 22, 19, 16, 13, 10, 7, 4)
# On a panel, a hex of this radius has room for its name, its points and a bonus.
_ROOMY_RADIUS = 40
_MARK, _CLEAR, _SHADE = "#ffffff", "#00000000", "#17322698"


class Frame(NamedTuple):
    """Where cells fall in a picture."""

    radius: int
    origin: Point

    def at(self, cell: Cell) -> Point:
        q, r = cell
        x, y = self.origin
        return x + self.radius * ROOT3 * (q + r / 2), y + self.radius * 1.5 * r


def fit(cells: Iterable[Cell], box: Box, largest: int = _RADII[0]) -> Frame:
    """Return the frame that centres the cells in a box, as large as they fit."""
    xs, ys = zip(*map(Frame(1, (0, 0)).at, cells), strict=True)
    left, top, right, bottom = box
    most = min(
        (right - left) / (max(xs) - min(xs) + ROOT3), (bottom - top) / (max(ys) - min(ys) + 2)
    )
    radius = next((radius for radius in _RADII if radius <= min(most, largest)), _RADII[-1])
    x, y = (min(xs) + max(xs)) / 2 * radius, (min(ys) + max(ys)) / 2 * radius
    return Frame(radius, ((left + right) / 2 - x, (top + bottom) / 2 - y))


def fit_offer(land: Iterable[Cell], offer: Collection[Cell], box: Box) -> Frame:
    """Frame all the land if its hexes stay large. Otherwise frame just the cells on offer."""
    whole = fit([*land, *offer], box)
    if whole.radius >= _ROOMY_RADIUS or not offer:
        return whole
    return fit(offer, box, largest=_ROOMY_RADIUS)


def draw_jungle(
    image: Image.Image,
    frame: Frame,
    jungle: Jungle,
    marked: Collection[int] = (),
    *,
    labels: bool = True,
    offered: Mapping[str, str] | None = None,
) -> None:
    """Draw a jungle, with its empty hexes named and the `marked` ones outlined.

    With `offered`, only those hexes are bright and named, each with its note.
    """
    land, radius = jungle.land, frame.radius
    centres = [frame.at(cell) for cell in land.cells]
    for index, centre in enumerate(centres):
        # A Life would hide most of the texture, and plain ground is quicker to compress.
        empty = not jungle.masks.occupied & (1 << index)
        pieces.lay_ground(image, centre, land.terrain[index], radius, textured=empty)
        if offered is not None and land.names[index] not in offered:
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
    labels = labels and radius >= smallest_lettering(image) * 0.75
    for index, (x, y) in enumerate(centres):
        name, empty = land.names[index], not jungle.masks.occupied & (1 << index)
        named = labels and (empty or index in marked) if offered is None else name in offered
        note = offered.get(name, "") if offered else ""
        if empty or note:
            bonus = land.bonuses[index] if empty else ""
            _hex_face(image, (x, y), radius, name if named else "", bonus, note)
        elif named:
            # Above the upper half of a large Animal, so as not to hide it.
            down = radius * (-0.66 if index in upper_halves else 0.66)
            _name_tag(image, (x, y + down), name, radius)


def _name_tag(image: Image.Image, at: Point, name: str, radius: int) -> None:
    """Name a hex that a Life covers, on a tag so that it stands out from the art."""
    size = max(radius * 2 // 5, smallest_lettering(image))
    x, y = map(round, at)
    across, down = width_of(name, size, "Bold") // 2 + 5, size // 2 + 1
    plate(image, (x - across, y - down, x + across, y + down), INK, 10)
    write(image, (x, y), name, size, CHALK, weight="Bold", anchor="mm")


def _hex_face(image: Image.Image, at: Point, radius: int, name: str, bonus: str, note: str) -> None:
    """Draw a hex's bonus and note above its name. The name comes first where room is short."""
    x, y = at
    if not name:
        if bonus:
            stamp(image, pieces.bonus(bonus, radius), at)
        return
    if radius < smallest_lettering(image):
        bonus = note = ""
    aside, above = radius * 0.42 if bonus and note else 0, y - radius * 0.34
    if bonus:
        stamp(image, pieces.bonus(bonus, round(radius * 0.8)), (x - aside, above))
    if note:
        pieces.label(image, (x + aside, above), note, radius * (0.52 if bonus else 0.66), GOLD)
    below = radius * 0.4 if bonus or note else 0
    pieces.label(image, (x, y + below), name, radius * 0.62)


def draw_spots(image: Image.Image, frame: Frame, spots: Mapping[str, Cell]) -> None:
    """Number the places off the land where a tile may go."""
    size = max(round(frame.radius * 0.95), smallest_lettering(image))
    for cell in spots.values():
        disc(image, frame.at(cell), size * 0.8, GOLD)
    for number, cell in spots.items():
        write(image, frame.at(cell), number, size, weight="Bold", anchor="mm")


def draw_tile(image: Image.Image, box: Box, tile: str) -> None:
    land = single_tile(tile)
    draw_jungle(image, fit(land.cells, box), Jungle(land), labels=False)
