"""Sprites of the things on the table: hexes, Lives, tokens and bonuses."""

import math
from collections.abc import Iterable
from functools import lru_cache

from PIL import Image

from engine.games.amazonia.components.parsing import TerrainRule
from engine.games.amazonia.components.pieces import BIRDS, MAMMALS, PLANTS, RESOURCE, UNIQUES
from renders.games.amazonia.art import picture
from renders.games.amazonia.layout import smallest_lettering
from renders.kit.hexes import hex_corners
from renders.kit.sprites import Pen, Point, disc, stamp, trimmed
from renders.kit.text import write
from renders.kit.theme import CHALK, GOLD, INK, PAPER, mix

GROUND = {"F": "#3c8a47", "R": "#4fb0de", "M": "#c9a961"}
RESOURCE_COLOURS = {"c": "#ffd95a", "l": "#9fd66b", "w": "#8fd0f5", "f": "#ff9d85"}
UNIQUE_PAPER, INSECT_PAPER, SCENERY_PAPER = "#ffe9a0", "#f6e2ee", "#dff0f3"
_COMET_GREY = "#9b9b9a"
ROOT3 = math.sqrt(3)
# These are drawn lying along their two hexes. Other large Animals stand upright.
_LONG_ANIMALS = ("caiman", "jaguar", "otter", "dolphin", "anteater", "iguana")
# Where a hex's leaves, waves or reeds are drawn, on the pen's grid.
_TEXTURE_POINTS = ((24, 18), (47, 16), (13, 38), (59, 36), (26, 57), (47, 56))


def _corners(radius: float) -> list[Point]:
    return hex_corners((36, 36), radius)


@lru_cache(maxsize=6)
def _ground(terrain: str, textured: bool) -> Image.Image:
    pen, colour = Pen(200), GROUND[terrain]
    light, dark = mix(colour, "#ffffff", 0.3), mix(colour, "#000000", 0.2)
    pen.shape(_corners(36), mix(colour, "#000000", 0.38), None, curved=False)
    pen.shape(_corners(34.6), colour, None, curved=False)
    for x, y in _TEXTURE_POINTS if textured else ():
        if terrain == "F":
            pen.shape(
                [(x, y + 5), (x - 7, y), (x - 5, y - 5), (x - 5, y - 5), (x, y - 1)], dark, None
            )
            pen.shape(
                [(x, y + 5), (x + 7, y), (x + 5, y - 6), (x + 5, y - 6), (x, y - 1)], light, None
            )
        elif terrain == "R":
            pen.line([(x - 6, y + 1), (x - 3, y - 3), (x + 2, y + 3), (x + 6, y - 1)], light, 1.6)
        else:
            pen.oval((x, y + 3), (5.5, 1.6), light, None)
            for lean in (-3.5, 0, 3.5):
                pen.line([(x + lean / 3, y + 3), (x + lean, y - 5 + abs(lean) / 2)], dark, 1.2)
    return pen.sprite()


@lru_cache(maxsize=96)
def ground(terrain: str, radius: int, *, textured: bool = True) -> Image.Image:
    """Return a hex, slightly too large so that no seam shows."""
    size = 2 * radius + 2
    return trimmed(_ground(terrain, textured).resize((size, size), Image.Resampling.LANCZOS))


@lru_cache(maxsize=24)
def _hex_mask(radius: int) -> Image.Image:
    return ground("F", radius).getchannel("A").convert("1", dither=Image.Dither.NONE)


def lay_ground(
    image: Image.Image, centre: Point, terrain: str, radius: int, *, textured: bool
) -> None:
    """Paste a hex of a jungle. Its rim is dark, so it can do without slow, blended edges."""
    sprite = ground(terrain, radius, textured=textured)
    corner = round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)
    image.paste(sprite, corner, _hex_mask(radius))


@lru_cache(maxsize=24)
def hex_overlay(radius: int, fill: str, rim: str) -> Image.Image:
    """Return a tint or an outline for a hex. The colours may have alpha."""
    pen = Pen(2 * radius)
    pen.shape(_corners(33 if rim else 36), fill, rim or None, 5.5, curved=False)
    return pen.sprite()


def class_colour(kind: str) -> str:
    """Return the colour of an Animal's class: Bird, Mammal or Herptile."""
    return "#c8402f" if kind in BIRDS else "#7a4a21" if kind in MAMMALS else "#1f6f6b"


def _base(radius: int, slope: int | None, fill: str, rim: str) -> Image.Image:
    """Return what an animal stands on: a disc, or a capsule sloping by some degrees."""
    side = round(radius * (1.6 if slope is None else 3.3))
    pen, unit = Pen(side), 72 * radius / side
    half = 0 if slope is None else ROOT3 / 2 * unit
    x, y = half * math.cos(math.radians(slope or 0)), half * math.sin(math.radians(slope or 0))
    for colour, width in ((rim, 1.44), (fill, 1.3)):
        pen.line([(36 - x, 36 - y), (36 + x, 36 + y)], colour, width * unit, curved=False)
    return pen.sprite()


@lru_cache(maxsize=256)
def life(kind: str, radius: int, slope: int | None = None) -> Image.Image:
    """Return a Life for hexes of some radius. A large one slopes by 0 or ±60 degrees."""
    if kind in PLANTS:
        return trimmed(picture(kind, round(radius * 1.36)))
    sprite = _base(
        radius, slope, UNIQUE_PAPER if kind in UNIQUES else PAPER, class_colour(kind)
    ).copy()
    if slope is None:
        art = picture(kind, round(radius * (0.98 if kind == "frog" else 1.16)))
    elif kind in _LONG_ANIMALS:
        size = round(radius * (1.7 if kind in ("otter", "dolphin") else 2.3))
        art = picture(kind, size).rotate(-slope, Image.Resampling.BICUBIC, expand=True)
    else:
        upright = picture(kind, round(radius * (1.9 if slope else 1.5)))
        art = upright.rotate(slope / 2, Image.Resampling.BICUBIC, expand=True)
    stamp(sprite, art, (sprite.width / 2, sprite.height / 2))
    return trimmed(sprite)


def _round_chip(size: int, fill: str, rim: str, rim_width: float) -> Image.Image:
    pen = Pen(size)
    pen.oval((36, 36), 35.5 - rim_width / 2, fill, rim, rim_width)
    return pen.sprite()


@lru_cache(maxsize=96)
def bonus(name: str, size: int, *, limited: bool = False) -> Image.Image:
    """Return a bonus's symbol. A Limited one has a gold ring."""
    sprite = _round_chip(size, "#ffffff", GOLD if limited else INK, 9 if limited else 3)
    stamp(sprite, picture(name, round(size * 0.66)), (size / 2, size / 2))
    return sprite


@lru_cache(maxsize=128)
def token(name: str, size: int) -> Image.Image:
    """Return a token such as `3f`: its value beside its resource's symbol."""
    value, resource = name[0], name[1]
    colour = RESOURCE_COLOURS[resource]
    sprite = _round_chip(size, mix(colour, "#ffffff", 0.5), mix(colour, "#000000", 0.2), 5)
    write(sprite, (size * 0.3, size / 2), value, round(size * 0.58), weight="Black", anchor="mm")
    stamp(sprite, picture(resource, round(size * 0.42)), (size * 0.66, size / 2))
    return sprite


def amount(
    image: Image.Image, at: Point, number: int, symbol: str, size: int, colour: str = INK
) -> int:
    """Write a number and then a symbol, rightwards from `at`. Return the width used."""
    x, y = at
    width = write(image, at, str(number), size, colour, weight="Black")
    stamp(image, picture(symbol, round(size * 0.9)), (x + width + size * 0.52, y))
    return width + size


def terrain_rule(image: Image.Image, centre: Point, rule: TerrainRule, radius: int) -> None:
    """Show the hexes that an Animal needs. A hex that allows two terrains is half of each."""
    middle, y = centre
    for place, allowed in enumerate(rule.hexes):
        x = middle + (place - (len(rule.hexes) - 1) / 2) * radius * ROOT3
        if len(allowed) == len(GROUND):
            stamp(image, picture("special", 2 * radius), (x, y))
            continue
        stamp(image, ground(allowed[0], radius), (x, y))
        for terrain in allowed[1:]:
            other = ground(terrain, radius)
            half = other.crop((other.width // 2, 0, other.width, other.height))
            stamp(image, half, (x + other.width / 4, y))
        if radius * 0.8 >= smallest_lettering(image):
            label(image, (x, y), "/".join(allowed), radius * 0.8)
    if rule.same:
        label(image, centre, "=", radius * 1.2)


def label(image: Image.Image, at: Point, text: str, size: float, colour: str = CHALK) -> None:
    """Write outlined text that can be read on any terrain, and never too small for a phone."""
    size = max(round(size), smallest_lettering(image))
    write(image, at, text, size, colour, weight="Bold", anchor="mm", halo=INK)


def comet_marker(image: Image.Image, centre: Point, radius: int) -> None:
    """Draw Black Comet's marker for a track."""
    disc(image, centre, radius, INK)
    disc(image, centre, radius - 2, _COMET_GREY)
    write(image, centre, "C", round(radius * 1.3), weight="Black", anchor="mm")


def by_resource(tokens: Iterable[str]) -> list[str]:
    """Sort tokens by resource, and then by value."""
    return sorted(tokens, key=lambda name: (RESOURCE[name], name))


def token_row(
    image: Image.Image, left: float, y: float, width: float, tokens: tuple[str, ...], size: int
) -> None:
    """Lay tokens out by resource, overlapping where they must."""
    step = min(size + 5, (width - size) / max(1, len(tokens) - 1))
    for place, name in enumerate(by_resource(tokens)):
        stamp(image, token(name, size), (left + size / 2 + place * step, y))
