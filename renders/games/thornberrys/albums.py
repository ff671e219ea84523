"""Photos off the map: each player's row, and pages of photo cards."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from engine.games.thornberrys.animals import ANIMALS
from engine.games.thornberrys.board import REWARD_POINTS
from engine.games.thornberrys.grid import NAMES
from engine.games.thornberrys.scoring import totals
from engine.games.thornberrys.state import State
from renders.games.thornberrys import art
from renders.games.thornberrys.art import COLOURS, WHITE
from renders.games.thornberrys.map_in_play import initial
from renders.kit.sprites import Box, emoji, plate, stamp
from renders.kit.text import wrap, write
from renders.kit.theme import CHALK, FAINT_CHALK, GOLD, PANEL, SEATS, TABLE, mix

ROW_HEIGHT = 84
_PHOTO_SIZE = 66
_GAP = 12
_PAGE_WIDTH = 900
_LONGEST_WITH_NOTE, _LONGEST_NAME = 10, 13


def short_name(name: str) -> str:
    """Shorten a long name, first by dropping a note such as "(normal)"."""
    if len(name) > _LONGEST_WITH_NOTE:
        name = name.partition(" (")[0]
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"


def draw_row(image: Image.Image, top: int, view: State, seat: int, name: str) -> None:
    """Draw a player's mover, name, points and Reward Card."""
    due = seat == view.seat and not view.over
    right = image.width - _GAP
    plate(image, (_GAP, top, right, top + ROW_HEIGHT - 8), PANEL, 18, SEATS[seat] if due else "")
    middle = top + ROW_HEIGHT / 2 - 4
    stamp(image, art.mover(seat, initial(name), 66), (58, middle))
    write(image, (102, middle), short_name(name), 46, CHALK, width=222)
    write(image, (364, middle), str(totals(view)[seat]), 56, GOLD, weight="Black", anchor="mm")
    if seat == view.reward:
        stamp(image, emoji("🏆", 58), (right - 98, middle))
        write(
            image, (right - 14, middle), f"+{REWARD_POINTS}", 42, GOLD, weight="Black", anchor="rm"
        )


def draw_row_photos(image: Image.Image, top: int, view: State, seat: int) -> None:
    """Add a player's photos to their row, overlapping if they are many."""
    left, right = 412 + _PHOTO_SIZE / 2, image.width - 26 - _PHOTO_SIZE / 2
    if seat == view.reward:
        right -= 124
    album = view.albums[seat]
    pitch = min(_PHOTO_SIZE + 8, (right - left) / max(1, len(album) - 1))
    for place, animal in enumerate(album):
        x, y = round(left + place * pitch), top + ROW_HEIGHT // 2 - 4
        if animal == view.new_photo:
            half = _PHOTO_SIZE // 2 + 5
            plate(image, (x - half, y - half, x + half, y + half), GOLD, 15)
        stamp(image, art.photo(animal, _PHOTO_SIZE), (x, y))


def album_page(view: State, seat: int, names: Sequence[str]) -> Image.Image:
    """Draw a player's row above their photo cards."""
    top = ROW_HEIGHT + _GAP
    image, boxes = _page_of_cards(len(view.albums[seat]), top)
    draw_row(image, _GAP, view, seat, names[seat])
    for animal, box in zip(view.albums[seat], boxes, strict=True):
        _card(image, box, animal)
    if not boxes:
        at = (image.width / 2, (top + image.height) / 2)
        write(image, at, "No photos yet", 56, FAINT_CHALK, anchor="mm")
    return image


def cards_page(view: State, animals: Sequence[int], names: Sequence[str]) -> Image.Image:
    """Draw photo cards, each with its holder's mover or else its space."""
    image, boxes = _page_of_cards(len(animals), top=_GAP)
    for animal, box in zip(animals, boxes, strict=True):
        _card(image, box, animal)
        _, top, right, _ = box
        badge = (right - 32, top + 30)
        if (holder := view.holder(animal)) is None:
            space = NAMES[view.board.photos[animal]]
            write(image, badge, space, 32, weight="Black", anchor="mm", halo=WHITE)
        else:
            stamp(image, art.mover(holder, initial(names[holder]), 58), badge)
    return image


def one_card(animal: int) -> Image.Image:
    """Draw a photo that has just been won."""
    image = Image.new("RGB", (600, 480), TABLE)
    _card(image, (_GAP, _GAP, image.width - _GAP, image.height - _GAP), animal)
    return image


def _page_of_cards(count: int, top: int) -> tuple[Image.Image, list[Box]]:
    """Return an empty page and a box for each card. Fewer cards get larger boxes."""
    across = 3 if count <= 6 else 4 if count <= 12 else 5
    width = (_PAGE_WIDTH - _GAP) // across
    height = width + _GAP
    rows = max(1, ceil(count / across))
    corners = [(_GAP + n % across * width, top + n // across * height) for n in range(count)]
    boxes = [(x, y, x + width - _GAP, y + height - _GAP) for x, y in corners]
    return Image.new("RGB", (_PAGE_WIDTH, top + rows * height), TABLE), boxes


def _card(image: Image.Image, box: Box, index: int) -> None:
    """Draw an animal above its name, edged in its continent's colour."""
    left, top, right, bottom = box
    animal, x, height = ANIMALS[index], (left + right) / 2, bottom - top
    colour = COLOURS[animal.continent]
    plate(image, box, mix(colour, WHITE, 0.78), 20, colour, 6)
    stamp(image, art.animal(index, round(height * 0.58)), (x, top + height * 0.36))
    size = max(26, height // 8)
    lines = wrap(animal.title, size, right - left - 16, "Bold")
    for row, line in enumerate(lines):
        y = top + height * 0.8 + (row - (len(lines) - 1) / 2) * size
        write(image, (x, y), line, size, weight="Bold", anchor="mm")
