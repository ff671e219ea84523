"""The pieces: animals, movers, the die, the compass and the Commvee."""

import math
from functools import lru_cache

from PIL import Image

from engine.games.thornberrys.animals import ANIMALS
from engine.games.thornberrys.board import COMPASS
from renders.kit import sprites
from renders.kit.animals import toucan
from renders.kit.seats import seat_shape
from renders.kit.sprites import OUTLINE, Pen, Point, disc, plate, stamp
from renders.kit.text import write
from renders.kit.theme import DANGER, GOLD, INK, PAPER, SEATS, mix

WHITE, COMPASS_CARD = "#ffffff", "#27506e"
# The rulebook's blue, teal, pink, green, orange, yellow and lavender.
COLOURS = {
    "north-america": "#5d9be6",
    "europe": "#35b8ab",
    "asia": "#f29bbb",
    "south-america": "#74c25a",
    "africa": "#f5a245",
    "australia": "#f7d84a",
    "antarctica": "#c3b0ea",
}


def _mirrored(points: list[Point]) -> list[Point]:
    return [(72 - x, y) for x, y in points]


def _polar_bear(pen: Pen) -> None:
    shade = "#cfdde8"
    for x in (19, 44):
        pen.shape(
            [(x, 38), (x + 10, 38), (x + 9, 57), (x + 9, 58), (x - 2, 58), (x + 1, 51)], shade
        )
    # fmt: off
    pen.shape([
        (3, 31), (10, 26), (13, 22), (21, 22), (30, 21), (40, 17), (57, 15), (68, 23), (68, 38),
        (66, 46), (68, 58), (68, 59), (55, 59), (58, 52), (54, 43), (44, 46), (35, 44), (34, 58),
        (34, 59), (21, 59), (25, 52), (24, 38), (16, 36), (5, 37),
    ], WHITE)
    # fmt: on
    pen.oval((19, 22), 2.6, WHITE)
    pen.oval((13, 28.5), 1.4, OUTLINE, None)
    pen.oval((4.6, 32), 2.2, OUTLINE, None)


def _ibex(pen: Pen) -> None:
    coat, dark = "#b08a62", "#6a462f"
    for x, lean in ((27, -1), (34, 1), (53, -1), (60, 2)):
        pen.line([(x, 48), (x + lean, 68)], OUTLINE, 6.5)
        pen.line([(x, 48), (x + lean, 65)], coat, 3)
    pen.shape([(61, 37), (69, 31), (66, 41)], dark)
    horn = [(14, 24), (15, 9), (28, 1), (42, 5), (48, 18), (48, 18), (39, 11), (28, 9), (21, 24)]
    pen.shape(horn, "#f0dcb0")
    for ridge in ([(17, 15), (22, 17)], [(22, 7), (26, 12)], [(31, 4), (31, 9)]):
        pen.line(ridge, OUTLINE, 1.4)
    pen.shape([(10, 34), (11, 45), (11, 45), (17, 35)], dark)
    # fmt: off
    pen.shape([
        (3, 32), (13, 21), (23, 21), (31, 34), (46, 36), (63, 33), (65, 53), (45, 54), (23, 55),
        (19, 36), (6, 38),
    ], coat)
    # fmt: on
    pen.shape([(22, 26), (31, 20), (30, 27)], coat, width=1.6)
    pen.oval((15, 28), 1.5, OUTLINE, None)


def _snow_leopard(pen: Pen) -> None:
    coat, spot = "#d9dde0", "#4c545c"
    for x in (17, 55):
        pen.oval((x, 16), 8, coat)
        pen.oval((x, 17), 4, spot, None)
    pen.shape([(22, 11), (50, 11), (63, 27), (67, 49), (46, 65), (26, 65), (5, 49), (9, 27)], coat)
    spots: list[Point] = [(24, 21), (31, 18), (31, 25), (16, 30), (14, 39), (14, 47), (20, 44)]
    for centre in [*spots, *_mirrored(spots)]:
        pen.oval(centre, 2.1, spot, None)
    for x in (25, 47):
        pen.oval((x, 34), 4, "#a8dcc8", width=1.6)
        pen.oval((x, 34), 1.9, OUTLINE, None)
    pen.oval((36, 57), (6, 4), WHITE, width=1.6)
    for x in (30, 42):
        pen.oval((x, 51), (6.3, 5.3), WHITE, width=1.6)
    pen.shape([(29, 42), (43, 42), (36, 51)], "#e79aa4", width=1.6)


# The animals that OpenMoji lacks.
_DRAWN = {
    "polar-bear": _polar_bear,
    "ibex": _ibex,
    "snow-leopard": _snow_leopard,
    "toucan": toucan,
}


@lru_cache(maxsize=128)
def animal(index: int, size: int) -> Image.Image:
    """Return an animal's picture."""
    if draw := _DRAWN.get(ANIMALS[index].key):
        draw(pen := Pen(200))
        return sprites.squared(pen.sprite(), size)
    return sprites.emoji(ANIMALS[index].emoji, size)


def _tile(fill: str, rim: str, size: int) -> Image.Image:
    image = Image.new("RGBA", (size * 2, size * 2), rim + "00")
    plate(image, (0, 0, size * 2, size * 2), fill, size // 3, rim, size // 9)
    return image.reduce(2)


@lru_cache(maxsize=128)
def photo(index: int, size: int) -> Image.Image:
    """Return an animal as a snapshot, edged in its continent's colour."""
    colour = COLOURS[ANIMALS[index].continent]
    image = _tile(mix(colour, WHITE, 0.8), mix(colour, INK, 0.4), size)
    stamp(image, animal(index, round(size * 0.84)), (size / 2, size / 2))
    return image


@lru_cache(maxsize=4)
def home(size: int) -> Image.Image:
    """Return the Home space."""
    image = _tile(WHITE, DANGER, size)
    stamp(image, commvee(round(size * 0.8)), (size / 2, size / 2))
    return image


def _star(count: int, radii: tuple[float, ...], rotation: float = 0) -> list[Point]:
    """Return corners clockwise from the top, at each radius in turn. `rotation` is in corners."""
    angles = [2 * math.pi * (corner + rotation) / count for corner in range(count)]
    return [
        (36 + radii[i % len(radii)] * math.sin(angle), 36 - radii[i % len(radii)] * math.cos(angle))
        for i, angle in enumerate(angles)
    ]


@lru_cache(maxsize=256)
def mover(seat: int, initial: str, size: int) -> Image.Image:
    """Return a seat's mover: its own colour and shape, with the player's initial."""
    pen = Pen(size)
    shape = seat_shape(seat, scale=0.88)  # Leaves room for the white rim.
    pen.shape(shape, WHITE, WHITE, 9, curved=False)
    pen.shape(shape, SEATS[seat], INK, 4, curved=False)
    image = pen.sprite()
    write(image, (size / 2, size * 0.48), initial, round(size * 0.6), weight="Black", anchor="mm")
    return image


@lru_cache(maxsize=16)
def compass(size: int) -> Image.Image:
    """Return a compass rose."""
    pen = Pen(size)
    pen.oval((36, 36), 27, PAPER, "#7a5a1e", 5)
    pen.oval((36, 36), 27, None, GOLD, 2.2)
    pen.shape(_star(8, (21, 6), 1), "#8fa6b5", None, curved=False)
    points = _star(8, (34, 9))
    pen.shape(points, "#27506e", INK, 1.2, curved=False)
    for tip in range(0, 8, 2):
        pen.shape([(36, 36), points[tip], points[tip - 1]], WHITE, INK, 1.2, curved=False)
    pen.shape([(36, 36), points[7], points[0], points[1]], DANGER, INK, 1.2, curved=False)
    return pen.sprite()


def compass_card(height: int) -> Image.Image:
    """Return the back of a Compass Card."""
    width = height * 3 // 4
    image = Image.new("RGBA", (width, height), f"{INK}00")
    plate(image, (0, 0, width, height), COMPASS_CARD, 12, INK, 3)
    stamp(image, compass(width - 20), (width / 2, height / 2))
    return image


@lru_cache(maxsize=32)
def die(face: int, size: int) -> Image.Image:
    """Return the die with a face up."""
    pen = Pen(size)
    corners = _star(4, (47,), 0.5)
    # A point midway along each side keeps the smoothing to the corners.
    edge = [
        (x + (x2 - x) * share, y + (y2 - y) * share)
        for (x, y), (x2, y2) in zip(corners, corners[1:] + corners[:1], strict=True)
        for share in (0, 0.5)
    ]
    pen.shape(edge, WHITE, INK, 2.5)
    pips = [(-16, 16), (16, 16), (16, 0)][: face // 2]
    pips += [(-x, -y) for x, y in pips]
    if face % 2:
        pips.append((0, 0))
    for x, y in pips:
        pen.oval((36 + x, 36 + y), 6.3, INK, None)
    image = pen.sprite()
    if face == COMPASS:
        stamp(image, compass(round(size * 0.8)), (size / 2, size / 2))
    return image


@lru_cache(maxsize=8)
def commvee(size: int) -> Image.Image:
    """Return the family's van."""
    pen = Pen(size)
    pen.shape([(12, 20), (12, 12), (38, 12), (38, 20)], "#4f9d55", curved=False)
    pen.line([(47, 20), (51, 7)], OUTLINE, 2)
    pen.oval((51, 7), 2.4, DANGER, width=1.5)
    pen.shape([(4, 20), (54, 20), (62, 35), (69, 38), (69, 53), (4, 53)], "#f6c744", curved=False)
    pen.shape([(5, 41), (68, 41), (68, 45), (5, 45)], DANGER, None, curved=False)
    for left in (9, 25):
        window = [(left, 25), (left + 12, 25), (left + 12, 35), (left, 35)]
        pen.shape(window, "#c5ecff", width=1.6, curved=False)
    pen.shape([(42, 25), (51, 25), (56, 35), (42, 35)], "#c5ecff", width=1.6, curved=False)
    for x in (18, 54):
        pen.oval((x, 54), 8, "#3f3f3f")
        pen.oval((x, 54), 3, PAPER, None)
    return pen.sprite()


@lru_cache(maxsize=64)
def cross(colour: str, size: int) -> Image.Image:
    """Return a continent's X."""
    pen = Pen(size)
    for shade, width in ((WHITE, 19), (colour, 11)):
        pen.line([(12, 12), (60, 60)], shade, width, curved=False)
        pen.line([(60, 12), (12, 60)], shade, width, curved=False)
    return pen.sprite()


def footprint(image: Image.Image, centre: Point, radius: float, seat: int) -> None:
    """Draw one dot of a mover's path."""
    disc(image, centre, radius + 2, INK)
    disc(image, centre, radius, SEATS[seat])
