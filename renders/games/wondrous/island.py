"""The map with its habitats, eggs and crew, and the pools that lie in the sea around it."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache

from PIL import Image

from engine.games.wondrous.components.constants import TINGENT_SEAT
from engine.games.wondrous.components.island import (
    LAKE,
    MOUNTAIN,
    PLAIN,
    Habitat,
    Hex,
    habitat_of,
    island,
)
from engine.games.wondrous.state import Player, State, Tingent
from renders.games.wondrous import art
from renders.games.wondrous.characters import BEAST_ART
from renders.kit.layout import Band
from renders.kit.seats import seat_badge
from renders.kit.sprites import Point, disc, emoji, stamp, trimmed
from renders.kit.text import write
from renders.kit.theme import CHALK, GOLD, INK

_SEA, _SAND = "#2f7ba0", "#d5c896"
_GROUND = {PLAIN: "#b9d98a", MOUNTAIN: "#d6d0c4", LAKE: "#86c5ea"}
_ROW_PITCH = math.sqrt(3) / 2


class _HexLayout:
    """Where each hex of the small or large island goes, in a picture of a given width."""

    def __init__(self, large: bool, picture_width: int, top: int = 0) -> None:
        self.hexes = island(large=large).hexes
        columns, rows = (14.6, 10) if large else (12.6, 9)
        self.width = int(picture_width / columns)
        """The width of a hex, across its flat sides."""
        self.height = round(((rows - 1) * _ROW_PITCH + 1.36) * self.width)
        self.lettering = round(self.width * 0.42)
        first_row = 0 if large else 1
        self._left = (picture_width - (13.5 if large else 10.5) * self.width) / 2
        self._top = top + (0.68 - first_row * _ROW_PITCH) * self.width

    def point(self, row: float, column: float) -> Point:
        x, y = self._left + column * self.width / 2, self._top + row * self.width * _ROW_PITCH
        return round(x), round(y)

    def centre(self, name: str) -> Point:
        return self.point(self.hexes[name].row, self.hexes[name].column)

    def label(self, image: Image.Image, name: str, drop: float) -> None:
        """Write a hex's name, `drop` widths below its centre."""
        x, y = self.centre(name)
        at = (x, y + drop * self.width)
        write(image, at, name, self.lettering, INK, weight="Bold", anchor="mm")


@lru_cache(maxsize=128)
def _habitat(habitat: Habitat, width: int, drop: float) -> Image.Image:
    """Return a habitat. With a special effect, its icons are `drop` widths below the centre."""
    image = trimmed(art.hexagon(width, art.HABITAT_COLOURS[habitat.resource]))
    x, y = centre = (image.width / 2, image.height / 2)
    if not habitat.special:
        stamp(image, art.food(habitat.resource, width * 2 // 3), centre)
        return image
    size, y = width * 9 // 20, y + drop * width
    stamp(image, art.food(habitat.resource, size), (x - width * 0.22, y))
    stamp(image, art.effect_icon(habitat.special, size), (x + width * 0.22, y))
    return image


def _laid_habitat(image: Image.Image, layout: _HexLayout, name: str, habitat: Habitat) -> None:
    """Draw a habitat on the map. Name it only if it has a special effect."""
    stamp(image, _habitat(habitat, layout.width, 0.18), layout.centre(name))
    if habitat.special:
        layout.label(image, name, -0.23)


def _bare_ground(image: Image.Image, layout: _HexLayout, hex: Hex) -> None:
    stamp(image, art.hexagon(layout.width, _GROUND[hex.terrain]), layout.centre(hex.name))


@lru_cache(maxsize=4)
def _empty_island(large: bool, picture_width: int) -> Image.Image:
    layout = _HexLayout(large, picture_width)
    image = Image.new("RGB", (picture_width, layout.height), _SEA)
    for name in layout.hexes:
        disc(image, layout.centre(name), layout.width * 0.66, _SAND)
    for name, hex in layout.hexes.items():
        if habitat := island(large=large).habitats.get(name):
            _laid_habitat(image, layout, name, habitat)
            continue
        _bare_ground(image, layout, hex)
        if hex.terrain == MOUNTAIN:
            stamp(image, art.mountain(layout.width), layout.centre(name))
        elif hex.terrain == LAKE:
            stamp(image, art.ripple(layout.width), layout.centre(name))
        layout.label(image, name, 0.2 if hex.terrain == MOUNTAIN else 0)
    return image


def _crew(image: Image.Image, layout: _HexLayout, view: State, names: Sequence[str]) -> None:
    """Draw each crew member at one end of its base, and its owner's badge at the other."""
    owners: list[Player | Tingent] = [*view.players, *([view.tingent] if view.tingent else [])]
    width = layout.width
    for seat, owner in enumerate(owners):
        robot = bool(view.tingent) and seat == TINGENT_SEAT
        for spot in owner.spots:
            (x, y), (x2, y2) = (layout.centre(name) for name in spot.split("+"))
            slant = 0 if y == y2 else 1 if x2 > x else -1
            stamp(image, art.crew_base(width, seat, slant), ((x + x2) / 2, (y + y2) / 2))
            seat_badge(image, (x2, y2), seat, names[seat][:1].upper(), width * 7 // 10)
            figure = art.explorer(width, seat, captain=spot == owner.captain_at, robot=robot)
            stamp(image, figure, (x, y - width * 0.08))


def _pools(image: Image.Image, layout: _HexLayout, view: State) -> None:
    """Draw the Discovery tiles and the Beast pool, in the sea."""
    width, size = layout.width, layout.lettering
    x, y = layout.point(8.9, 24.4) if view.large_island else layout.point(1.6, 19.1)
    if view.pool:
        write(image, (x, y - width * 0.85), "Discovery", size, CHALK, anchor="mm")
    for index, tile in enumerate(view.pool):
        stamp(image, _habitat(habitat_of(tile), width, 0), (x + (index - 1) * width * 1.05, y))
    x, y = layout.point(0.55, 0) if view.large_island else layout.point(9.2, -0.5)
    if view.beasts:
        write(image, (x - width * 0.4, y - width * 0.7), "Beasts", size, CHALK)
    for index, name in enumerate(view.beasts):
        centre = (x + index * width * 0.84, y)
        disc(image, centre, width * 0.4, "#d9ecf2")
        stamp(image, emoji(BEAST_ART[name], width * 5 // 8), centre)


def island_band(
    view: State, names: Sequence[str], picture_width: int, offered: Collection[str] = ()
) -> Band:
    """The map. Hexes on offer are ringed in white; with none, the last move is ringed in gold."""
    empty = _empty_island(view.large_island, picture_width)

    def draw(image: Image.Image, top: int) -> None:
        layout = _HexLayout(view.large_island, picture_width, top)
        width, occupied = layout.width, view.occupied()
        image.paste(empty, (0, top))
        for name, tile in view.tiles:
            _laid_habitat(image, layout, name, habitat_of(tile))
        for name, hex in layout.hexes.items():
            # A crew's base hides a plain's name, but not a mountain's.
            if name in view.eggs or (hex.bit & occupied and hex.terrain == MOUNTAIN):
                _bare_ground(image, layout, hex)
        for name in offered or view.marked:
            stamp(image, art.hex_ring(width, "#ffffff" if offered else GOLD), layout.centre(name))
        for name, species in view.eggs.items():
            x, y = layout.centre(name)
            stamp(image, art.egg(species, width * 2 // 3), (x, y + width * 0.22))
            layout.label(image, name, -0.29)
        _crew(image, layout, view, names)
        _pools(image, layout, view)

    return Band(empty.height, draw)
