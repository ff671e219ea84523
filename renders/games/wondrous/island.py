"""The island, with its tiles, eggs and crew, and the pools that lie in the sea around it."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from PIL import Image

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
from renders.games.wondrous.cards import BEAST_ART
from renders.kit.layout import WIDTH, Band
from renders.kit.seats import seat_badge
from renders.kit.sprites import Pen, Point, disc, emoji, plate, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, GOLD, INK, mix

_SEA, _SAND = "#2f7ba0", "#d5c896"
_GROUND = {PLAIN: "#b9d98a", MOUNTAIN: "#c9c2b4", LAKE: "#86c5ea"}
_SHORT_SPECIALS = {
    "food": "+1",
    "flip1": "flip 1",
    "flip2": "flip 2",
    "points": "3 VP",
    "pouch": "egg",
    "draw": "draw 2",
    "recharge": "run",
}
_HEIGHT = 770


class _HexLayout:
    """Where one side of the board lies in its band."""

    def __init__(self, large: bool, top: int = 0) -> None:
        self.hexes = island(large=large).hexes
        self.width = 80 if large else 90
        self._origin = (60, top + 74) if large else (128, top - 6)

    def centre(self, name: str) -> Point:
        hex = self.hexes[name]
        x, y = self._origin
        return x + hex.column * self.width // 2, y + round(hex.row * self.width * 0.866)


def _label(image: Image.Image, centre: Point, name: str, width: int) -> None:
    at = (centre[0], centre[1] - width * 0.33)
    write(image, at, name, width * 3 // 10, INK, weight="Bold", anchor="mm")


def _habitat(image: Image.Image, centre: Point, habitat: Habitat, name: str, width: int) -> None:
    """Draw a habitat. A tile in the pool has an empty `name`."""
    x, y = centre
    stamp(image, art.hexagon(width, art.HABITAT_COLOURS[habitat.resource]), centre)
    size, drop = (width * 9 // 20, 0.05) if habitat.special else (width * 9 // 16, 0.14)
    if not name:
        drop -= 0.15
    stamp(image, art.food(habitat.resource, size), (x, y + width * drop))
    if name:
        _label(image, centre, name, width)


def _tag(image: Image.Image, centre: Point, habitat: Habitat, width: int) -> None:
    """Name a special effect. The tag overhangs its hex, so it is drawn after all the hexes."""
    x, y = centre
    if habitat.special:
        left, top = round(x - width * 0.41), round(y + width * 0.21)
        plate(image, (left, top, round(x + width * 0.41), top + width * 27 // 100), INK, 10)
        tag = _SHORT_SPECIALS.get(habitat.special, habitat.special)
        at = (x, top + width * 0.125)
        write(image, at, tag, width // 4, CHALK, weight="Bold", anchor="mm", width=width * 3 // 4)


def _ground(
    image: Image.Image, centre: Point, hex: Hex, width: int, *, covered: bool = False
) -> None:
    """Draw a plain, mountain or lake. If an egg will cover it, its name goes at the top."""
    x, y = centre
    stamp(image, art.hexagon(width, _GROUND[hex.terrain]), centre)
    if hex.terrain == MOUNTAIN:
        stamp(image, art.mountain(width), (x, y + width * 0.04))
    if hex.terrain == MOUNTAIN or covered:
        _label(image, centre, hex.name, width)
        return
    ink = INK if hex.terrain == PLAIN else "#1d5675"
    write(image, centre, hex.name, width * 2 // 5, ink, weight="Bold", anchor="mm")
    if hex.terrain == LAKE:
        stamp(image, _ripple(width // 2, "#ffffff"), (x, y - width * 0.3))
    if hex.mark:
        faint = mix(_GROUND[hex.terrain], "#000000", 0.45)
        write(image, (x, y + width * 0.34), hex.mark.upper(), width // 5, faint, anchor="mm")


@lru_cache(maxsize=4)
def _ripple(size: int, colour: str) -> Image.Image:
    pen = Pen(size)
    pen.line([(8 + 14 * k, 30 + 14 * (k % 2)) for k in range(5)], colour, 4)
    return pen.sprite()


@lru_cache(maxsize=2)
def _empty_island(large: bool) -> Image.Image:
    image, layout = Image.new("RGB", (WIDTH, _HEIGHT), _SEA), _HexLayout(large)
    for at in ((420, 50), (640, 70), (560, 130), (470, 730), (1130, 520), (90, 640), (930, 730)):
        stamp(image, _ripple(56, mix(_SEA, "#ffffff", 0.14)), at)
    for name in layout.hexes:
        disc(image, layout.centre(name), layout.width * 0.7, _SAND)
    for name, hex in layout.hexes.items():
        if habitat := island(large=large).habitats.get(name):
            _habitat(image, layout.centre(name), habitat, name, layout.width)
        else:
            _ground(image, layout.centre(name), hex, layout.width)
    return image


def _crew(
    image: Image.Image, layout: _HexLayout, spot: str, seat: int, name: str, *, captain: bool
) -> None:
    first, second = (layout.centre(hex) for hex in spot.split("+"))
    slant = 0 if first[1] == second[1] else 1 if second[0] > first[0] else -1
    middle = ((first[0] + second[0]) / 2, (first[1] + second[1]) / 2)
    stamp(image, art.crew_piece(layout.width, seat, slant), middle)
    seat_badge(image, first, seat, name[:1].upper(), layout.width * 5 // 8)
    stamp(image, emoji("🧭" if captain else "🥾", layout.width * 9 // 16), second)


def _pools(image: Image.Image, top: int, view: State) -> None:
    """Draw the Discovery tiles and the Beast pool, in the sea."""
    large = view.large_island
    x, y = (1060, top + 690) if large else (1040, top + 98)
    if view.pool:
        write(image, (x, y - 70), "Discovery tiles", 26, CHALK, anchor="mm")
    for index, tile in enumerate(view.pool):
        _habitat(image, (x + (index - 1) * 88, y), habitat_of(tile), "", 80)
        _tag(image, (x + (index - 1) * 88, y), habitat_of(tile), 80)
    x, y = (56, top + 82) if large else (56, top + 722)
    if view.beasts:
        write(image, (x - 36, y - 56), "Beasts", 26, CHALK)
    for index, name in enumerate(view.beasts):
        disc(image, (x + index * 72, y), 34, "#d9ecf2")
        stamp(image, emoji(BEAST_ART[name], 52), (x + index * 72, y))


def island_band(view: State, names: Sequence[str], offered: Collection[str] = ()) -> Band:
    """The map. Hexes on offer are ringed in white; with none, the last move is ringed in gold."""
    large = view.large_island

    def draw(image: Image.Image, top: int) -> None:
        layout = _HexLayout(large, top)
        width = layout.width
        image.paste(_empty_island(large), (0, top))
        for name, tile in view.tiles:
            _habitat(image, layout.centre(name), habitat_of(tile), name, width)
        for name, species in view.eggs.items():
            x, y = layout.centre(name)
            _ground(image, (x, y), layout.hexes[name], width, covered=True)
            stamp(image, art.egg(species, width * 7 // 10), (x, y + width * 0.16))
        owners: list[Player | Tingent] = [*view.players, *([view.tingent] if view.tingent else [])]
        crews = [(seat, spot) for seat, owner in enumerate(owners) for spot in owner.spots]
        for name in (name for _, spot in crews for name in spot.split("+")):
            stamp(
                image, art.hexagon(width, _GROUND[layout.hexes[name].terrain]), layout.centre(name)
            )
        for name in offered or view.marked:
            stamp(image, art.hex_ring(width, "#ffffff" if offered else GOLD), layout.centre(name))
        for seat, spot in crews:
            _crew(image, layout, spot, seat, names[seat], captain=spot == owners[seat].captain_at)
        for name, habitat in view.terrain.habitats.items():
            _tag(image, layout.centre(name), habitat, width)
        _pools(image, top, view)

    return Band(_HEIGHT, draw)
