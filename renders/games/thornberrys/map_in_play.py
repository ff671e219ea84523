"""The map in play: photos, movers, their last paths, and the spaces in reach."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from engine.games.thornberrys import grid
from engine.games.thornberrys.grid import Space
from engine.games.thornberrys.state import Leg, State
from engine.games.thornberrys.turn.moves import blocked_by
from renders.games.thornberrys import art
from renders.games.thornberrys.art import WHITE
from renders.games.thornberrys.printed_map import CELL, FRAME, centre, corner, inset, printed_map
from renders.kit.sprites import Point, disc, paint, plate, stamp, stencil
from renders.kit.text import write
from renders.kit.theme import GOLD, INK, SEATS, mix

# Movers at Home stand at its corners.
_HOME_OFFSETS = ((-28, -28), (28, -28), (-28, 28), (28, 28))
# A close-up of this many columns is about square.
_CLOSE_UP_COLUMNS = 10


def initial(name: str) -> str:
    """Return the letter on a player's mover."""
    return next((char for char in name if char.isalnum()), "?")


def draw_map(
    view: State,
    names: Sequence[str],
    highlighted: Collection[Space] = (),
    *,
    labelled: bool = False,
) -> Image.Image:
    """Draw the map. If `labelled`, name the highlighted spaces and leave out the movers' paths."""
    board = view.board
    image = printed_map(board).copy()
    for space in highlighted:
        stencil(image, WHITE, *corner(space), _highlight_mask())
    _outline(image, highlighted, SEATS[view.seat])
    for space in board.compasses:
        if space in highlighted:
            stamp(image, art.compass(CELL - 8), centre(space))
    if not labelled:
        for seat, trail in enumerate(view.trails):
            for leg in trail:
                _draw_leg(image, view, leg, seat, radius=8 if seat == view.latest else 5)

    photos = {board.photos[animal]: animal for animal in view.untaken_photos()}
    for space in photos or (board.home,):
        if space in highlighted:
            plate(image, inset(space, -3), GOLD, 16, INK, 2)
    stamp(image, art.home(CELL - (10 if board.home in highlighted else 2)), centre(board.home))
    for space, animal in photos.items():
        stamp(image, art.photo(animal, CELL - (10 if space in highlighted else 2)), centre(space))
    if labelled:
        # A label would hide a photo, and its button names the animal.
        for space in highlighted:
            if space not in photos:
                _label(image, space, has_picture=space in (*board.compasses, board.home))
    _draw_movers(image, view, names)
    return image


def close_up(whole: Image.Image, spaces: Collection[Space]) -> Image.Image:
    """Cut a drawn map down to the columns around some spaces, keeping its frame."""
    columns = [space % grid.COLUMNS for space in spaces]
    count = max(_CLOSE_UP_COLUMNS, max(columns) - min(columns) + 1)
    centred = (min(columns) + max(columns) + 1 - count) // 2
    left = max(0, min(centred, grid.COLUMNS - count)) * CELL
    image = whole.crop((left, 0, left + count * CELL + 2 * FRAME, whole.height))
    image.paste(whole.crop((0, 0, FRAME, whole.height)))
    right_side = whole.crop((whole.width - FRAME, 0, whole.width, whole.height))
    image.paste(right_side, (image.width - FRAME, 0))
    return image


@lru_cache(maxsize=1)
def _highlight_mask() -> Image.Image:
    mask = Image.new("L", (CELL, CELL))
    mask.paste(100, (1, 1, CELL - 1, CELL - 1))
    return mask


def _outline(image: Image.Image, spaces: Collection[Space], colour: str) -> None:
    """Draw a border around a set of spaces."""
    edges = []
    for space in spaces:
        left, top, right, bottom = inset(space, 0)
        column = space % grid.COLUMNS
        if space - grid.COLUMNS not in spaces:
            edges.append((left, top, right, top))
        if space + grid.COLUMNS not in spaces:
            edges.append((left, bottom, right, bottom))
        if space - 1 not in spaces or column == 0:
            edges.append((left, top, left, bottom))
        if space + 1 not in spaces or column == grid.COLUMNS - 1:
            edges.append((right, top, right, bottom))
    for fill, half in ((mix(colour, INK, 0.75), 4), (colour, 2)):
        for left, top, right, bottom in edges:
            paint(image, fill, (left - half, top - half, right + half, bottom + half))


def _label(image: Image.Image, space: Space, *, has_picture: bool) -> None:
    """Write a space's name: in its middle, or at its foot if it holds a picture."""
    x, y = centre(space)
    name = grid.NAMES[space]
    if has_picture:
        left, _, right, bottom = inset(space, 0)
        plate(image, (left + 6, bottom - 25, right - 6, bottom + 6), INK, 10)
        write(image, (x, bottom - 11), name, 34, WHITE, weight="Bold", anchor="mm")
    else:
        write(image, (x, y), name, 36, weight="Bold", anchor="mm", halo=WHITE)


def _draw_leg(image: Image.Image, view: State, leg: Leg, seat: int, radius: int) -> None:
    dots = _arc_dots(leg) if leg.around is None else _route_dots(view, leg, leg.around)
    for dot in dots:
        art.footprint(image, dot, radius, seat)
    art.footprint(image, centre(leg.start), radius + 6, seat)
    disc(image, centre(leg.start), radius, INK)


def _route_dots(view: State, leg: Leg, movers: Sequence[Space]) -> list[Point]:
    """Dot each step from both ends, so that a step over the map's edge shows on both sides."""
    board = view.board
    route = grid.route(leg.start, leg.end, blocked_by(board, movers, leg.start), board.wraps)
    dots = []
    for here, there in pairwise(route):
        right, down = grid.offset(here, there, board.wraps)
        for space, share in ((here, 1 / 3), (there, -1 / 3), (there, 0)):
            x, y = centre(space)
            dots.append((x + right * share * CELL, y + down * share * CELL))
    return dots


def _arc_dots(leg: Leg) -> list[Point]:
    """Dot an arc. It bows towards the middle of the map, where there is room."""
    (x, y), (x2, y2) = centre(leg.start), centre(leg.end)
    count = max(2, round(math.hypot(x2 - x, y2 - y) / 27))
    bow = abs(x2 - x) * (0.5 if y + y2 < grid.ROWS * CELL else -0.5)
    shares = (step / count for step in range(1, count))
    return [(x + (x2 - x) * s, y + (y2 - y) * s + bow * s * (1 - s)) for s in shares]


def _draw_movers(image: Image.Image, view: State, names: Sequence[str]) -> None:
    for seat, space in enumerate(view.movers):
        (x, y), size = centre(space), CELL + 4
        if space == view.board.home:
            right, down = _HOME_OFFSETS[seat]
            x, y, size = x + right, y + down, 58
        stamp(image, art.mover(seat, initial(names[seat]), size), (x, y))
