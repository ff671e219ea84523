"""The pieces: five Flowers that differ in shape, Trees, Animals and the Pangolin."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, radians, sin

from PIL import Image

from engine.games.hutan.components import BLUE, GREY, RED, WHITE, YELLOW
from renders.kit.sprites import OUTLINE, Pen, Point, emoji, squared, stamp
from renders.kit.theme import mix

PETALS = ("#e8382f", "#ffd21f", "#3577f0", "#6b6675", "#ffffff")
_CANOPY, _CANOPY_LIGHT, _BARK = "#23823f", "#37994a", "#7a4a26"


def _outline_colour(fill: str) -> str:
    """Return a darker shade of a plant's colour. Black would hide the colour at small sizes."""
    return mix(fill, "#101810", 0.55)


def _rotated(points: Sequence[Point], degrees: float) -> list[Point]:
    """Rotate points given around (0, 0), and move them to the middle of the grid."""
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return [(36 + x * c - y * s, 36 + x * s + y * c) for x, y in points]


def _petals(
    pen: Pen, half: Sequence[Point], fills: Sequence[str], width: float, start: float = 0
) -> None:
    """Draw a ring of petals, one for each fill, from the right half of one petal's outline."""
    outline = [*half, *((-x, y) for x, y in reversed(half))]
    for index, fill in enumerate(fills):
        pen.shape(
            _rotated(outline, start + index * 360 / len(fills)), fill, _outline_colour(fill), width
        )


@lru_cache(maxsize=96)
def flower(colour: int | None, size: int) -> Image.Image:
    """Return a Flower; with no colour, the wild one."""
    pen, line = Pen(size), 2.2 if size > 44 else 3
    if colour is None:
        _petals(pen, [(0, 0), (17, -22), (10, -34)], PETALS, line)
        pen.oval((36, 36), 7, "#ff9ad5", None)
        return pen.sprite()
    fill = PETALS[colour]
    if colour == RED:
        _petals(pen, [(0, 2), (22, -21), (11, -35)], [fill] * 5, line)
        pen.oval((36, 36), 8, "#8f1420", None)
        pen.line([(36, 36), (42, 29), (47, 20)], "#ffe27a", 3)
        pen.oval((47, 20), 3.4, "#ffe27a", None)
    elif colour == YELLOW:
        _petals(pen, [(0, 0), (11, -19), (0, -34)], [fill] * 8, line)
        pen.oval((36, 36), 8, "#d9731a", None)
    elif colour == BLUE:
        _petals(pen, [(0, 2), (23, -21), (1, -41)], [fill] * 4, line, 45)
        pen.shape([(36, 20), (52, 36), (36, 52), (20, 36)], "#8fbcff", None)
        pen.oval((36, 36), 5, "#ffffff", None)
    elif colour == GREY:
        _petals(pen, [(0, 0), (9, -14), (0, -27)], ["#b4b0bd"] * 3, line, 60)
        _petals(pen, [(0, 2), (18, -18), (0, -35)], [fill] * 3, line)
        pen.oval((36, 36), 6, "#241f2b", "#d9d5e0", 2)
    elif colour == WHITE:
        _petals(pen, [(0, 0), (12, -23), (7, -34)], [fill] * 6, line)
        pen.oval((36, 36), 6, "#a9cf5a", None)
    return pen.sprite()


@lru_cache(maxsize=32)
def tree(colour: int | None, size: int) -> Image.Image:
    """Return a Tree that stands on a patch of its Flower's colour, with the Flower in its crown."""
    pen = Pen(size)
    if colour is not None:
        pen.oval((36, 58), (31, 11.5), PETALS[colour], None)
    pen.shape(
        [(30, 38), (42, 38), (41, 54), (46, 62), (26, 62), (31, 54)], _BARK, None, curved=False
    )
    puffs = [((17, 31), 13), ((55, 31), 13), ((26, 17), 13), ((46, 17), 13), ((36, 32), 15)]
    for centre, radius in puffs:
        pen.oval(centre, radius, _CANOPY, _outline_colour(_CANOPY))
    for centre, radius in puffs:
        pen.oval(centre, radius - 1, _CANOPY, None)
    for centre, radius in (((24, 14), 7), ((44, 13), 6), ((13, 28), 5)):
        pen.oval(centre, radius, _CANOPY_LIGHT, None)
    sprite = pen.sprite()
    if colour is not None:
        stamp(sprite, flower(colour, round(size * 0.5)), (size * 0.5, size * 0.38))
    return sprite


def _cassowary(pen: Pen) -> None:
    for x in (27, 36):
        pen.line([(x, 50), (x - 2, 59), (x, 68)], OUTLINE, 3, curved=False)
        pen.line([(x, 68), (x + 7, 68)], OUTLINE, 3)
    pen.shape([(3, 50), (8, 30), (30, 23), (50, 32), (48, 50), (26, 56)], "#33323b")
    pen.line([(14, 44), (22, 35), (34, 34)], "#6d6b7a", 2)
    pen.shape([(53, 24), (59, 28), (58, 41), (51, 38)], "#e8382f", width=1.5)
    pen.shape([(47, 14), (44, 2), (53, 0), (59, 14)], "#c9965a")
    pen.shape([(58, 14), (70, 21), (57, 22)], "#55525e", curved=False, width=1.5)
    pen.shape([(40, 38), (46, 26), (44, 11), (60, 10), (61, 23), (53, 25), (52, 42)], "#35b5f0")
    pen.oval((54, 16.5), 1.7, OUTLINE, None)


def _hornbill(pen: Pen) -> None:
    pen.shape([(17, 46), (28, 52), (17, 71), (5, 66)], "#ffffff", curved=False)
    pen.line([(11, 59), (20, 63)], OUTLINE, 4)
    pen.line([(32, 52), (33, 61)], OUTLINE, 2.5)
    pen.line([(24, 62), (50, 60)], _BARK, 4)
    pen.shape([(11, 54), (16, 30), (24, 22), (22, 9), (42, 8), (40, 28), (43, 50)], "#2b2a33")
    pen.line([(30, 31), (31, 44), (19, 50)], "#77758a", 2)
    pen.shape([(36, 13), (56, 14), (71, 33), (71, 33), (54, 25), (36, 26)], "#fff0b3")
    pen.shape([(32, 15), (34, 4), (52, 8), (63, 0), (63, 0), (60, 17), (46, 15)], "#f4641e")
    pen.oval((31.5, 18), 2.4, "#ffffff", "#e8382f", 1.2)


@lru_cache(maxsize=8)
def pangolin(size: int) -> Image.Image:
    """Return the Pangolin."""
    pen, scale = Pen(size * 2), "#b9803f"
    for x in (27, 46):
        pen.shape([(x - 4, 42), (x + 4, 42), (x + 3, 53), (x + 7, 56), (x - 4, 56)], "#e3bd8d")
    pen.shape([(50, 29), (62, 34), (71, 48), (71, 48), (52, 46)], "#e3bd8d")
    tail = [(19, 45), (12, 53), (20, 62), (20, 62), (0, 59)]
    pen.shape([(4, 34), (20, 14), (44, 14), (59, 34), (53, 49), (32, 47), *tail], scale)
    rows = ((22, (25, 34, 43)), (30, (18, 27, 36, 45)), (38, (13, 22, 31, 40, 49)), (48, (9,)))
    for y, columns in rows:
        for x in columns:
            pen.line(
                [(x + 3, y - 3), (x - 4, y + 1), (x + 3, y + 5)], mix(scale, OUTLINE, 0.6), 1.5
            )
    pen.oval((61, 39), 1.5, OUTLINE, None)
    return squared(pen.sprite(), size)


def _species(colour: int, size: int) -> Image.Image:
    if colour not in (BLUE, GREY):
        return emoji({RED: "🦧", YELLOW: "🐯", WHITE: "🦏"}[colour], size)
    pen = Pen(size * 2)
    (_cassowary if colour == BLUE else _hornbill)(pen)
    return squared(pen.sprite(), size)


@lru_cache(maxsize=48)
def animal(colour: int, size: int) -> Image.Image:
    """Return an Animal on a token of its colour."""
    pen = Pen(size)
    pen.oval((36, 36), 34, PETALS[colour], _outline_colour(PETALS[colour]))
    pen.oval((36, 36), 28.5, mix(PETALS[colour], "#ffffff", 0.62), None)
    sprite = pen.sprite()
    share = 0.66 if colour == YELLOW else 0.76
    stamp(sprite, _species(colour, round(size * share)), (size / 2, size / 2))
    return sprite


@lru_cache(maxsize=16)
def paw(size: int, colour: str) -> Image.Image:
    """Return the mark for an Animal's points."""
    pen = Pen(size)
    pen.shape([(36, 26), (68, 68), (36, 62), (4, 68)], colour, None)
    for centre in ((9, 33), (26, 14), (46, 14), (63, 33)):
        pen.oval(centre, (8.5, 11), colour, None)
    return pen.sprite()
