"""Lettering. Drawing glyphs is slow and pasting is quick, so finished lines are cached."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from renders.kit.sprites import stencil
from renders.kit.theme import INK

Weight = Literal["Regular", "Semibold", "Bold", "Black", "It"]


def _font_path(weight: Weight) -> str:
    return str(files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf")


@lru_cache(maxsize=128)
def font(size: int, weight: Weight = "Semibold") -> ImageFont.FreeTypeFont:
    """Return Canopy's font. Basic layout draws the same with and without libraqm."""
    return ImageFont.truetype(_font_path(weight), size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _glyphs() -> frozenset[int]:
    with TTFont(_font_path("Semibold"), lazy=True) as face:
        return frozenset(face.getBestCmap())


def can_draw(text: str) -> bool:
    """Tell whether the font has every character."""
    return all(ord(char) in _glyphs() for char in text)


def drawable_name(*names: str) -> str:
    """Return the first name whose letters the font has, without its emoji and control marks."""
    for name in names:
        name = unicodedata.normalize("NFKC", name)
        if all(can_draw(char) for char in name if char.isalnum()):
            kept = (c for c in name if can_draw(c) and unicodedata.category(c)[0] not in "CM")
            if any(char.isalnum() for char in name):
                return " ".join("".join(kept).split())
    return "Player"


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, weight: Weight = "Semibold") -> int:
    """Measure a line."""
    return round(font(size, weight).getlength(text))


@lru_cache(maxsize=1024)
def _fitted(text: str, size: int, weight: Weight, width: int) -> tuple[str, int]:
    smallest = max(1, round(size * 0.75))
    while size > smallest and width_of(text, size, weight) > width:
        size -= 1
    while len(text) > 2 and width_of(text, size, weight) > width:
        text = text[:-2].rstrip() + "…"
    return text, size


@lru_cache(maxsize=3072)
def _mask(
    text: str, size: int, weight: Weight, anchor: str, stroke: int
) -> tuple[Image.Image, int, int]:
    face = font(size, weight)
    left, top, right, bottom = map(int, face.getbbox(text, anchor=anchor, stroke_width=stroke))
    mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, face, anchor, stroke_width=stroke)
    return mask, left, top


def write(
    image: Image.Image,
    at: tuple[float, float],
    text: str,
    size: int,
    colour: str = INK,
    *,
    weight: Weight = "Semibold",
    anchor: str = "lm",
    width: int | None = None,
    halo: str | None = None,
) -> int:
    """Write one line and return its width. Past `width` it shrinks a little, then is cut."""
    if width is not None:
        text, size = _fitted(text, size, weight, width)
    layers = [(halo, max(2, size // 10)), (colour, 0)] if halo else [(colour, 0)]
    for fill, stroke in layers:
        mask, left, top = _mask(text, size, weight, anchor, stroke)
        stencil(image, fill, round(at[0]) + left, round(at[1]) + top, mask)
    return width_of(text, size, weight)


@lru_cache(maxsize=1024)
def wrap(text: str, size: int, width: int, weight: Weight = "Regular") -> tuple[str, ...]:
    """Break text into lines no wider than `width`."""
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", size, weight) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)
