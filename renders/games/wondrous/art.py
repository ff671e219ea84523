"""Icons and pieces."""

import math
from functools import lru_cache

from PIL import Image, ImageOps

from engine.games.wondrous.components.constants import NET_HABITAT, RESOURCES, SPECIES_EMOJI
from renders.kit.hexes import hex_corners
from renders.kit.sprites import Pen, Point, disc, emoji, stamp, trimmed
from renders.kit.text import write
from renders.kit.theme import GOLD, INK, SEATS, mix

# Fruit, Coral, Flower, Mushroom, and the net habitat.
HABITAT_COLOURS = ("#f59a8b", "#7fdccf", "#ffe07a", "#c7a6ec", "#f3f0e6")
SPECIES_COLOURS = ("#ffc2b3", "#ffd9a0", "#fff7ae", "#c6ef9c", "#c4e9ff", "#ffd0f0", "#d3c4ff")
GOAL_COLOURS = {"Main": "#b07a45", "Multi": "#e3b93c", "Single": "#45b5aa"}
POINTS_COLOUR = "#b5342a"
_EFFECT_EMOJI = {
    "food": "➕",
    "sweep": "🧹",
    "points": "⭐",
    "take": "✋",
    "recharge": "🔋",
    "discard": "🗑",
    "play": "🐾",
}


def _coral(pen: Pen) -> None:
    branches = (
        [(36, 64), (36, 46), (20, 32), (8, 30)],
        [(24, 36), (20, 14)],
        [(36, 48), (40, 30), (37, 9)],
        [(37, 54), (52, 44), (64, 42)],
        [(48, 46), (56, 18)],
    )
    for colour, width in (("#5c0620", 14), ("#ff7f96", 10)):
        for branch in branches:
            pen.line(branch, colour, width)


def _flower(pen: Pen) -> None:
    for petal in range(5):
        angle = petal * math.tau / 5
        pen.oval((36 + 19 * math.sin(angle), 38 - 19 * math.cos(angle)), 14, "#ffb81f")
    pen.oval((36, 38), 11, "#7a4a1e")


def _mushroom(pen: Pen) -> None:
    pen.shape([(28, 34), (44, 34), (49, 68), (23, 68)], "#fff3da")
    pen.shape([(0, 44), (8, 14), (36, 1), (64, 14), (72, 44), (36, 45)], "#dd2e44")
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


@lru_cache(maxsize=96)
def food(kind: int, size: int) -> Image.Image:
    """Return a resource in the colours of its emoji in messages, or a net for `NET_HABITAT`."""
    if kind == RESOURCES.index("Fruit"):
        return emoji("🍎", size)
    pen = Pen(size)
    {1: _coral, 2: _flower, 3: _mushroom, NET_HABITAT: _net}[kind](pen)
    return pen.sprite()


@lru_cache(maxsize=96)
def species_badge(species: int, size: int) -> Image.Image:
    """Return a species icon."""
    pen = Pen(size)
    pen.oval((36, 36), 34, SPECIES_COLOURS[species], width=2.5)
    badge = pen.sprite()
    stamp(badge, emoji(SPECIES_EMOJI[species], size * 3 // 4), (size / 2, size / 2))
    return badge


@lru_cache(maxsize=128)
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


@lru_cache(maxsize=16)
def card_back(size: int) -> Image.Image:
    """Return a pair of face-down cards."""
    pen = Pen(size)
    pen.shape([(5, 16), (39, 7), (53, 58), (19, 67)], "#d8cba4", curved=False)
    pen.shape([(28, 8), (65, 12), (59, 66), (22, 62)], "#5c9ead", curved=False)
    pen.oval((43.5, 37), 8, "#f7f1df")
    return pen.sprite()


@lru_cache(maxsize=64)
def effect_icon(special: str, size: int) -> Image.Image:
    """Return the sign of a habitat's special effect."""
    if special in ("flip1", "flip2", "pouch"):
        sprite = egg(None, size).copy()
        sign = emoji("❓" if special == "pouch" else "🔄", size * 5 // 8)
        stamp(sprite, sign, (size / 2, size * 0.58))
        return sprite
    return card_back(size) if special == "draw" else emoji(_EFFECT_EMOJI[special], size)


def points_disc(image: Image.Image, centre: Point, points: int, radius: int) -> None:
    """Draw VP that count at the end."""
    disc(image, centre, radius, POINTS_COLOUR)
    write(image, centre, str(points), radius * 3 // 2, "#ffffff", weight="Black", anchor="mm")


@lru_cache(maxsize=48)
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


@lru_cache(maxsize=48)
def crew_base(width: int, seat: int, slant: int) -> Image.Image:
    """Return the base that a crew member stands on: level, or going down to the left or right."""
    pen = Pen(width * 2)
    across, down = (9 * slant, 15.6) if slant else (18, 0)
    ends = [(36 - across, 36 - down), (36 + across, 36 + down)]
    pen.line(ends, "#000000", 28.5)
    pen.line(ends, SEATS[seat], 25.5)
    return trimmed(pen.sprite())


@lru_cache(maxsize=48)
def explorer(size: int, seat: int, *, captain: bool, robot: bool = False) -> Image.Image:
    """Return a crew member in a sun helmet, or a captain in a cocked hat."""
    pen = Pen(size)
    shirt = mix(SEATS[seat], "#000000", 0.3)
    pen.shape([(12, 70), (12, 70), (14, 49), (58, 49), (60, 70), (60, 70)], shirt, width=2.5)
    pen.shape([(27, 51), (45, 51), (36, 65)], "#ffffff", curved=False)
    pen.oval((36, 37), 16, "#c9d3da" if robot else "#f2c08f", width=2.5)
    for x in (30, 42):
        pen.oval((x, 38), 2.4, INK, None)
    pen.line([(30, 45), (36, 49), (42, 45)], INK, 2)
    if captain:
        hat = [(3, 31), (3, 31), (18, 19), (26, 2), (46, 2), (54, 19), (69, 31), (69, 31), (36, 28)]
        pen.shape(hat, "#1d2a52", GOLD, 2.5)
        pen.oval((36, 16), 5, GOLD, None)
    else:
        pen.shape([(18, 28), (18, 28), (19, 6), (53, 6), (54, 28), (54, 28)], "#fff3da", width=2.5)
        pen.oval((36, 27), (27, 4.5), "#e6cf9a", width=2.5)
    return pen.sprite()


@lru_cache(maxsize=4)
def mountain(width: int) -> Image.Image:
    """Return a mountain that leaves room for its hex's name below it."""
    pen = Pen(width)
    pen.shape([(36, 36), (51, 16), (67, 36)], "#8d857a", None, curved=False)
    pen.shape([(5, 36), (32, 3), (58, 36)], "#6d655b", None, curved=False)
    snow = [(23, 14), (32, 3), (41, 14), (36, 18), (32, 14), (27, 18)]
    pen.shape(snow, "#ffffff", None, curved=False)
    return pen.sprite()


@lru_cache(maxsize=4)
def ripple(width: int) -> Image.Image:
    """Return a wave that leaves room for its lake's name below it."""
    pen = Pen(width)
    pen.line([(20 + 8 * step, 9 + 9 * (step % 2)) for step in range(5)], "#ffffff", 3)
    return pen.sprite()
