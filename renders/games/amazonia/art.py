"""Animals, plants and symbols: OpenMoji's where it has them, and otherwise our own."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from renders.kit.animals import toucan
from renders.kit.hexes import hex_corners
from renders.kit.sprites import Pen, emoji, squared

# Each symbol is drawn once at this size in pixels, and scaled down from there.
_MASTER = 192
_BLACK, _WHITE, _RED, _YELLOW = "#3f3f3f", "#ffffff", "#ea5a47", "#fcea2b"
_ORANGE, _BROWN, _DARK_BROWN, _TAN = "#f4931f", "#a57939", "#6a462f", "#e2bc86"
_GREEN, _DARK_GREEN, _BLUE, _GREY = "#b1cc33", "#5c9e31", "#61b2e4", "#9b9b9a"

_EMOJI = {
    "frog": "🐸", "tamarin": "🐒", "macaw": "🦜", "caiman": "🐊", "otter": "🦦", "jaguar": "🐆",
    "dolphin": "🐬", "anaconda": "🐍", "iguana": "🦎", "turtle": "🐢", "sloth": "🦥",
    "flower": "🪷", "compost": "♻", "renew": "🔄", "boat": "🛶", "comet": "☄",
    "star": "⭐", "insect": "🦋", "scenery": "🏞", "storage": "📦", "w": "💧", "f": "🍎",
}  # fmt: skip


def _woodpecker(pen: Pen) -> None:
    pen.shape([(50, 6), (62, 6), (62, 68), (50, 68)], _BROWN, curved=False)
    pen.line([(56, 30), (56, 44)], _DARK_BROWN)
    pen.shape([(34, 48), (46, 69), (46, 69), (45, 46)], _BLACK)
    pen.line([(42, 44), (50, 42)])
    pen.shape([(22, 22), (40, 20), (48, 40), (42, 58), (24, 44)], _WHITE)
    pen.shape([(20, 24), (34, 26), (40, 44), (38, 62), (38, 62), (20, 46)], _BLACK)
    for x, y in ((27, 35), (31, 42), (33, 49)):
        pen.line([(x - 2, y + 1), (x + 2, y - 1)], _WHITE, 1.8)
    pen.shape([(37, 13), (53, 18), (37, 21)], _YELLOW, curved=False)
    pen.shape([(10, 4), (10, 4), (34, 3), (42, 16), (36, 28), (19, 26), (20, 14), (20, 14)], _RED)
    pen.oval((32, 15), 2.6, _WHITE, width=1)
    pen.oval((32.5, 15), 1.2, "#000000", None)


def _anteater(pen: Pen) -> None:
    pen.shape([(44, 28), (60, 18), (72, 30), (70, 50), (70, 50), (52, 44)], _DARK_BROWN)
    for x in (24, 44):
        pen.shape([(x, 40), (x + 7, 40), (x + 6, 54), (x - 2, 54)], _TAN, curved=False)
    pen.shape(
        [
            (1, 44),
            (1, 44),
            (12, 29),
            (34, 20),
            (56, 28),
            (54, 47),
            (28, 46),
            (16, 38),
            (3, 47),
            (3, 47),
        ],
        _BROWN,
    )
    pen.shape([(21, 40), (29, 31), (44, 27), (33, 37), (28, 45)], _BLACK, _WHITE, 1.4, False)
    pen.oval((19, 27), 2.4, _BROWN, width=1.5)
    pen.oval((14, 33), 1.2, "#000000", None)


def _hoatzin(pen: Pen) -> None:
    for tip in ((34, 3), (40, 1), (46, 1), (30, 9)):
        pen.line([(47, 16), tip], _ORANGE, 3)
    pen.shape([(24, 44), (3, 56), (3, 56), (9, 67), (9, 67), (30, 54)], _DARK_BROWN)
    pen.line([(38, 56), (38, 68), (44, 68)], curved=False)
    pen.shape(
        [(42, 16), (52, 18), (50, 32), (56, 48), (38, 62), (16, 52), (26, 34), (42, 32)], _TAN
    )
    pen.shape([(42, 34), (46, 48), (30, 58), (14, 54), (14, 54), (26, 36)], "#a8492a")
    pen.line([(26, 46), (38, 42)], _WHITE, 1.5)
    pen.shape([(54, 15), (64, 21), (54, 23)], _BLACK, curved=False)
    pen.oval((49, 18), 7, _BLUE)
    pen.oval((50, 17), 2, _RED, width=1)


def _armadillo(pen: Pen) -> None:
    pen.shape([(58, 42), (71, 54), (71, 54), (56, 50)], _GREY)
    for x in (23, 48):
        pen.shape([(x, 46), (x + 6, 46), (x + 5, 57), (x - 2, 57)], _TAN, curved=False)
    pen.shape([(13, 36), (12, 22), (12, 22), (20, 33)], "#ffa7c0")
    pen.shape([(1, 47), (1, 47), (14, 31), (26, 38), (18, 48)], _TAN)
    pen.shape([(18, 49), (18, 49), (18, 26), (40, 14), (61, 26), (62, 49), (62, 49)], "#b79a8b")
    for x in (30, 37, 44, 51):
        pen.line([(x - 1, 20 + abs(x - 40) / 3.5), (x + 2, 34), (x, 49)], width=1.5)
    pen.oval((12, 40), 1.3, "#000000", None)


def _tree(pen: Pen) -> None:
    pen.shape([(31, 38), (41, 38), (41, 58), (48, 67), (24, 67), (31, 58)], _BROWN, curved=False)
    puffs = (((19, 33), 13), ((53, 33), 13), ((27, 19), 13), ((45, 19), 13), ((36, 34), 14))
    for centre, radius in puffs:
        pen.oval(centre, radius, _DARK_GREEN)
    for centre, radius in puffs:
        pen.oval(centre, radius - 1, "#7fbf35", None)
    for centre, radius in (((27, 17), 9), ((43, 17), 8), ((18, 30), 7), ((35, 26), 8)):
        pen.oval(centre, radius, "#c3e04a", None)


def _bag(pen: Pen) -> None:
    pen.shape([(22, 6), (50, 6), (42, 22), (30, 22)], _TAN, width=3, curved=False)
    pen.shape([(28, 20), (44, 20), (68, 50), (58, 69), (14, 69), (4, 50)], _BROWN, width=3)
    pen.line([(27, 21), (45, 21)], _RED, 5)


def _draw_bonus(pen: Pen) -> None:
    _bag(pen)
    pen.line([(36, 35), (36, 59)], _WHITE, 7)
    pen.line([(24, 47), (48, 47)], _WHITE, 7)


def _relocate(pen: Pen) -> None:
    arrow = [(4, 56), (12, 32), (40, 22), (38, 8), (68, 28), (44, 54), (42, 40), (20, 44)]
    pen.shape(arrow, _RED, width=3, curved=False)


def _special(pen: Pen) -> None:
    top, north_east, south_east, bottom, south_west, north_west = rim = hex_corners((36, 36), 33)
    pen.shape(rim, _BLUE, None, curved=False)
    pen.shape([top, north_east, (64, 27), (8, 27), north_west], _DARK_GREEN, None, curved=False)
    pen.shape([bottom, south_west, (8, 45), (64, 45), south_east], _TAN, None, curved=False)
    pen.line([*rim, top], width=3, curved=False)


def _tile(pen: Pen) -> None:
    centres = [(36, 36), (57, 36), (46.5, 54), (25.5, 54), (15, 36), (25.5, 18), (46.5, 18)]
    colours = [_DARK_GREEN, _BLUE, _BLUE, _TAN, _TAN, _DARK_GREEN, _DARK_GREEN]
    for centre, colour in zip(centres, colours, strict=True):
        pen.shape(hex_corners(centre, 12), colour, curved=False)


def _leaf(pen: Pen) -> None:
    pen.shape([(10, 62), (10, 62), (6, 20), (64, 8), (64, 8), (58, 62)], _GREEN, width=3)
    pen.line([(6, 66), (46, 26)], width=3)


def _seedling(pen: Pen) -> None:
    pen.line([(36, 50), (36, 28)], _DARK_GREEN, 6)
    pen.shape([(36, 32), (36, 32), (8, 36), (4, 8), (4, 8), (34, 6)], _GREEN, width=2.5)
    pen.shape([(36, 30), (36, 30), (64, 34), (68, 4), (68, 4), (38, 4)], _GREEN, width=2.5)
    pen.oval((36, 56), (19, 13), _ORANGE, width=2.5)


def _coin(pen: Pen) -> None:
    pen.oval((36, 36), 30, _YELLOW, width=3)
    pen.oval((36, 36), 17, "#f1b31c", width=3)


_DRAWINGS: dict[str, Callable[[Pen], None]] = {
    "woodpecker": _woodpecker,
    "toucan": toucan,
    "anteater": _anteater,
    "hoatzin": _hoatzin,
    "armadillo": _armadillo,
    "tree": _tree,
    "seed": _seedling,
    "bag": _bag,
    "draw": _draw_bonus,
    "relocate": _relocate,
    "special": _special,
    "tile": _tile,
    "l": _leaf,
    "c": _coin,
}


@lru_cache(maxsize=40)
def _master(name: str) -> Image.Image:
    if name in _EMOJI:
        return emoji(_EMOJI[name], _MASTER)
    pen = Pen(_MASTER)
    _DRAWINGS[name](pen)
    return squared(pen.sprite(), _MASTER)


@lru_cache(maxsize=320)
def picture(name: str, size: int) -> Image.Image:
    """Return a Life, bonus, resource or other symbol."""
    return _master(name).resize((size, size), Image.Resampling.LANCZOS)
