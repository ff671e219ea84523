"""One player's forest: islands of land in the water, their points, and the pieces on them."""

from functools import lru_cache

from PIL import Image, ImageDraw

from engine.games.hutan.components import ANIMAL_POINTS, AREA_POINTS
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import COLUMN_LETTERS, PLACES, SIZE, Space, space_at
from engine.games.hutan.state import Rules
from engine.kit.masks import Mask, single_bits
from renders.games.hutan import art
from renders.kit.sprites import Pen, Point, plate, stamp
from renders.kit.text import width_of, write
from renders.kit.theme import CHALK, DANGER, GOLD, INK, PAPER, mix

WATER = "#2479a6"
GRASS, COMPLETED, MIXED = "#cbdf94", "#7cc46a", "#c2a374"
_MARK, _BOARD_EDGE = "#ff2fa0", "#123f5c"
_STEPS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1)]


@lru_cache(maxsize=1024)
def _joined_neighbours(area: Mask, space: Space) -> tuple[tuple[int, int], ...]:
    """Return the steps to the neighbours that a space's land runs on into, and (0, 0).

    A diagonal neighbour counts only if both spaces between them are in the Area too.
    """
    row, column = PLACES[space]
    near = {
        (down, across)
        for down, across in _STEPS
        if 0 <= row + down < SIZE and 0 <= column + across < SIZE
        if area & space_at(row + down, column + across)
    }
    return tuple((d, a) for d, a in _STEPS if {(d, a), (d, 0), (0, a)} <= near)


@lru_cache(maxsize=320)
def _land(shape: tuple[tuple[int, int], ...], ground: str, cell: int) -> Image.Image:
    """Return one space of land, with water on the sides that `shape` does not join."""
    side = cell * 3
    tile = Image.new("RGB", (side, side), WATER)
    draw = ImageDraw.Draw(tile)
    for inset, fill in ((0.055, mix(ground, "#12301a", 0.3)), (0.085, ground)):
        gap = side * inset
        for down, across in shape:
            box = (
                min(0, across) * side + gap,
                min(0, down) * side + gap,
                max(0, across) * side + side - gap,
                max(0, down) * side + side - gap,
            )
            draw.rounded_rectangle(box, side * 0.25 - gap, fill)
    seam = mix(ground, "#12301a", 0.22)
    for along in (0.2, 0.44, 0.68):
        start, end = side * along, side * (along + 0.12)
        if (0, -1) in shape:
            draw.rectangle((0, start, 5, end), seam)
        if (-1, 0) in shape:
            draw.rectangle((start, 0, end, 5), seam)
    return tile.reduce(3)


def land_tile(area: Mask, space: Space, ground: str, cell: int) -> Image.Image:
    """Return one space of an Area. It is cached, so copy it before drawing on it."""
    return _land(_joined_neighbours(area, space), ground, cell)


@lru_cache(maxsize=4)
def _lake(cell: int) -> Image.Image:
    pen = Pen(cell)
    pen.shape([(3, 10), (36, 3), (68, 7), (68, 38), (67, 68), (34, 68), (3, 66)], "#3f9fcb", None)
    for x, y in ((14, 22), (36, 34), (16, 50)):
        wave = [(x + step * 5.5, y + (3 if step % 2 else -1)) for step in range(5)]
        pen.line(wave, "#b5e3f3", 2.2)
    pen.oval((52, 54), (9, 6), "#58b368", "#1d5c35", 1.2)
    tile = Image.new("RGB", (cell, cell), WATER)
    stamp(tile, pen.sprite(), (cell / 2, cell / 2))
    return tile


@lru_cache(maxsize=8)
def _last_move_frame(cell: int) -> Image.Image:
    """Return the outline that marks a space."""
    side = cell * 3
    sprite = Image.new("RGBA", (side, side))
    draw = ImageDraw.Draw(sprite)
    box = (2, 2, side - 3, side - 3)
    draw.rounded_rectangle(box, side * 0.2, outline="#ffffff", width=round(side * 0.085))
    draw.rounded_rectangle(box, side * 0.2, outline=_MARK, width=round(side * 0.06))
    return sprite.reduce(3)


@lru_cache(maxsize=96)
def _tag(text: str, fill: str, ink: str, height: int, *, paw: bool = False) -> Image.Image:
    """Return a small rounded label."""
    size, icon = round(height * 0.9), round(height * 0.6) if paw else 0
    width = max(height, width_of(text, size, "Bold") + icon + round(height * 0.4))
    sprite = Image.new("RGBA", (width * 3, height * 3))
    box = (0, 0, width * 3 - 1, height * 3 - 1)
    ImageDraw.Draw(sprite).rounded_rectangle(box, height * 1.5, fill, INK, 4)
    sprite = sprite.reduce(3)
    if paw:
        stamp(sprite, art.paw(icon, ink), (height * 0.17 + icon / 2, height / 2))
    write(sprite, ((width + icon) / 2, height / 2), text, size, ink, weight="Bold", anchor="mm")
    return sprite


class ForestPicture:
    """Draws a forest with its top left space at a corner of an image."""

    def __init__(self, image: Image.Image, corner: tuple[int, int], cell: int) -> None:
        self.image, self.corner, self.cell = image, corner, cell

    def at(self, space: Space, across: float = 0.5, down: float = 0.5) -> Point:
        """Return a point in a space; by default its centre."""
        row, column = PLACES[space]
        left, top = self.corner
        return left + (column + across) * self.cell, top + (row + down) * self.cell

    def draw(self, forest: Forest, rules: Rules, marks: Mask) -> None:
        """Draw the forest with `marks` framed."""
        self._ground(forest, rules)
        image, cell = self.image, self.cell
        for space in single_bits(marks):
            stamp(image, _last_move_frame(cell), self.at(space))
        for colour, flowers in enumerate(forest.colours):
            for space in single_bits(flowers):
                if space & forest.animals:
                    sprite = art.animal(colour, round(cell * 0.9))
                elif space & forest.trees:
                    sprite = art.tree(colour, round(cell * 0.86))
                else:
                    sprite = art.flower(colour, round(cell * 0.68))
                stamp(image, sprite, self.at(space))

    def tag_areas(self, forest: Forest, rules: Rules) -> None:
        """Tag each Area with its points, and with what an Animal scores there."""
        for area in rules.layout.areas:
            self._points(area, forest, rules)

    def _ground(self, forest: Forest, rules: Rules) -> None:
        image, cell, (left, top) = self.image, self.cell, self.corner
        side = cell * SIZE
        plate(image, (left - 4, top - 4, left + side + 4, top + side + 4), WATER, 10)
        for area in rules.layout.areas:
            planted, ground = area & forest.flowers, GRASS
            if forest.colour_at(planted) is None:
                ground = MIXED
            elif planted == area:
                ground = COMPLETED
            for space in single_bits(area):
                self._tile(land_tile(area, space, ground, cell), space)
        for lake in single_bits(rules.layout.lakes):
            self._tile(_lake(cell), lake)
        # Show where the four boards meet, since some Ecosystem cards count boards.
        image.paste(
            _BOARD_EDGE, (left + side // 2 - 1, top - 4, left + side // 2 + 2, top + side + 4)
        )
        image.paste(
            _BOARD_EDGE, (left - 4, top + side // 2 - 1, left + side + 4, top + side // 2 + 2)
        )

    def _tile(self, tile: Image.Image, space: Space) -> None:
        x, y = self.at(space, 0, 0)
        self.image.paste(tile, (int(x), int(y)))

    def _points(self, area: Mask, forest: Forest, rules: Rules) -> None:
        size, height = area.bit_count(), round(self.cell * 0.31)
        worth = AREA_POINTS[size]
        if not area & forest.flowers:
            tag = _tag(str(worth), PAPER, INK, height)
        elif forest.colour_at(area) is not None:
            tag = _tag(f"+{worth}", "#e2f7cf", "#14602f", height)
        elif rules.penalty:
            tag = _tag(f"−{worth * rules.penalty}", DANGER, CHALK, height)
        else:
            tag = _tag(str(worth), PAPER, INK, height)
        # The tags keep clear of the Animal.
        spaces = single_bits(area & ~forest.animals)
        x, y = self.at(spaces[0], 0.02, 0.02)
        stamp(self.image, tag, (x + tag.width / 2, y + height / 2))
        if forest.colour_at(area & forest.flowers) is not None:
            fill = GOLD if area & forest.animals else PAPER
            tag = _tag(str(ANIMAL_POINTS[size]), fill, INK, height, paw=True)
            x, y = self.at(spaces[-1], 0.98, 0.02)
            stamp(self.image, tag, (x - tag.width / 2, y + height / 2))

    def coordinates(self, size: int) -> None:
        """Letter the columns above, and number the rows on the left."""
        (left, top), gap = self.corner, size * 0.55 + 4
        for index, letter in enumerate(COLUMN_LETTERS):
            along = (index + 0.5) * self.cell
            write(self.image, (left + along, top - gap), letter, size, CHALK, anchor="mm")
            write(
                self.image, (left - gap + 2, top + along), str(index + 1), size, CHALK, anchor="mm"
            )

    def offer(self, space: Space, name: str, *, occupied: bool) -> None:
        """Mark a space as a legal answer, without hiding what is on it."""
        height = round(self.cell * (0.34 if occupied else 0.42))
        centre = self.at(space, 0.5, 0.8 if occupied else 0.56)
        stamp(self.image, _tag(name, GOLD, INK, height), centre)
