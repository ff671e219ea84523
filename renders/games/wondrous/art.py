"""Icons and pieces."""

import math
from functools import lru_cache

from PIL import Image, ImageOps

from engine.games.wondrous.components.constants import NET_HABITAT, RESOURCES, SPECIES_EMOJI
from renders.kit.hexes import hex_corners
from renders.kit.sprites import Pen, Point, disc, emoji, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, INK, SEATS, mix

# Fruit, Coral, Flower, Mushroom, and the net habitat.
HABITAT_COLOURS = ("#f59a8b", "#7fdccf", "#ffe07a", "#c7a6ec", "#f3f0e6")
SPECIES_COLOURS = ("#ffc2b3", "#ffd9a0", "#fff7ae", "#c6ef9c", "#c4e9ff", "#ffd0f0", "#d3c4ff")
GOAL_COLOURS = {"Main": "#b07a45", "Multi": "#e3b93c", "Single": "#45b5aa"}
_POINTS_COLOUR = "#b5342a"


def _coral(pen: Pen) -> None:
    branches = (
        [(36, 64), (36, 46), (20, 32), (8, 30)],
        [(24, 36), (20, 14)],
        [(36, 48), (40, 30), (37, 9)],
        [(37, 54), (52, 44), (64, 42)],
        [(48, 46), (56, 18)],
    )
    for colour, width in (("#06405c", 14), ("#22aee6", 10)):
        for branch in branches:
            pen.line(branch, colour, width)


def _flower(pen: Pen) -> None:
    for petal in range(5):
        angle = petal * math.tau / 5
        pen.oval((36 + 19 * math.sin(angle), 38 - 19 * math.cos(angle)), 14, "#ffb81f")
    pen.oval((36, 38), 11, "#ffffff")


def _mushroom(pen: Pen) -> None:
    pen.shape([(28, 34), (44, 34), (49, 68), (23, 68)], "#fff3da")
    pen.shape([(0, 44), (8, 14), (36, 1), (64, 14), (72, 44), (36, 45)], "#8746c9")
    for x, y, radius in ((21, 27, 5), (38, 16, 5), (52, 30, 5.5)):
        pen.oval((x, y), radius, "#ffffff", None)


def _net(pen: Pen) -> None:
    pen.line([(7, 66), (32, 39)], "#000000", 8)
    pen.line([(7, 66), (32, 39)], "#c08a4b", 4.5)
    pen.oval((45, 26), 21, "#ffffff", None)
    for step in (-12, -4, 4, 12):
        reach = math.sqrt(21**2 - step**2)
        pen.line([(45 + step, 26 - reach), (45 + step, 26 + reach)], "#55707c", 1.6)
        pen.line([(45 - reach, 26 + step), (45 + reach, 26 + step)], "#55707c", 1.6)
    pen.oval((45, 26), 21, None, "#000000", 7)
    pen.oval((45, 26), 21, None, "#c08a4b", 3.5)


@lru_cache(maxsize=48)
def food(kind: int, size: int) -> Image.Image:
    """Return a resource, or a net for `NET_HABITAT`."""
    if kind == RESOURCES.index("Fruit"):
        return emoji("🍎", size)
    pen = Pen(size)
    {1: _coral, 2: _flower, 3: _mushroom, NET_HABITAT: _net}[kind](pen)
    return pen.sprite()


@lru_cache(maxsize=64)
def species_badge(species: int, size: int) -> Image.Image:
    """Return a species icon."""
    pen = Pen(size)
    pen.oval((36, 36), 34, SPECIES_COLOURS[species], width=2.5)
    badge = pen.sprite()
    stamp(badge, emoji(SPECIES_EMOJI[species], size * 3 // 4), (size / 2, size / 2))
    return badge


@lru_cache(maxsize=64)
def egg(species: int | None, size: int, *, hatched: bool = False) -> Image.Image:
    """Return an egg; once hatched it is grey and cracked."""
    pen = Pen(size)
    outline = [(36, -1), (55, 8), (68, 44), (56, 71), (16, 71), (4, 44), (17, 8)]
    pen.shape(outline, "#ffffff" if species is None else SPECIES_COLOURS[species], width=3)
    if hatched:
        pen.line([(17, 18), (26, 23), (32, 13), (41, 22), (47, 13), (55, 19)], curved=False)
    sprite = pen.sprite()
    if species is not None:
        stamp(sprite, emoji(SPECIES_EMOJI[species], size * 5 // 8), (size / 2, size * 0.58))
    if not hatched:
        return sprite
    grey = ImageOps.grayscale(sprite).point(lambda value: 30 + value * 0.65).convert("RGBA")
    grey.putalpha(sprite.getchannel("A"))
    return grey


@lru_cache(maxsize=4)
def card_back(size: int) -> Image.Image:
    """Return a pair of face-down cards."""
    pen = Pen(size)
    pen.shape([(5, 16), (39, 7), (53, 58), (19, 67)], "#d8cba4", curved=False)
    pen.shape([(28, 8), (65, 12), (59, 66), (22, 62)], "#5c9ead", curved=False)
    pen.oval((43.5, 37), 8, "#f7f1df")
    return pen.sprite()


def icon_with_count(image: Image.Image, at: Point, icon: Image.Image, count: object) -> None:
    stamp(image, icon, at)
    write(image, (at[0] + icon.width / 2 + 4, at[1]), str(count), 34, CHALK, weight="Bold")


def points_disc(image: Image.Image, centre: Point, points: int, radius: int) -> None:
    """Draw VP that count at the end."""
    disc(image, centre, radius, _POINTS_COLOUR)
    write(image, centre, str(points), radius * 3 // 2, "#ffffff", weight="Black", anchor="mm")


@lru_cache(maxsize=32)
def hexagon(width: int, colour: str) -> Image.Image:
    """Return a hex that is `width` across its flat sides."""
    pen = Pen(round(width * 2 / math.sqrt(3)))
    pen.shape(hex_corners((36, 36), 35), colour, mix(colour, "#000000", 0.2), 1.6, curved=False)
    return pen.sprite()


@lru_cache(maxsize=8)
def hex_ring(width: int, colour: str) -> Image.Image:
    """Return an outline that picks out a hex."""
    pen, corners = Pen(round(width * 2.2 / math.sqrt(3))), hex_corners((36, 36), 31.5)
    for ink, thickness in ((INK, 6.5), (colour, 4.2)):
        pen.line([*corners, corners[0]], ink, thickness, curved=False)
    return pen.sprite()


@lru_cache(maxsize=24)
def crew_piece(width: int, seat: int, slant: int) -> Image.Image:
    """Return a crew piece that spans two hexes: level, or going down to the left or right."""
    pen = Pen(width * 2)
    across, down = (9 * slant, 15.6) if slant else (18, 0)
    ends = [(36 - across, 36 - down), (36 + across, 36 + down)]
    pen.line(ends, "#000000", 26.5)
    pen.line(ends, SEATS[seat], 23.5)
    return pen.sprite()


@lru_cache(maxsize=2)
def mountain(width: int) -> Image.Image:
    """Return a mountain that leaves room for its hex's name above it."""
    pen = Pen(width)
    pen.shape([(34, 56), (49, 35), (65, 52), (56, 58)], "#8d857a", None, curved=False)
    pen.shape([(7, 52), (30, 25), (56, 58), (36, 69)], "#7a7268", None, curved=False)
    pen.shape(
        [(21.5, 35), (30, 25), (38, 35), (33, 39), (29, 35), (25, 39)],
        "#ffffff",
        None,
        curved=False,
    )
    return pen.sprite()
