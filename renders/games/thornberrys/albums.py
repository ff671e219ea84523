"""Photos off the map: each player's row, and pages of photo cards."""

from collections.abc import Sequence

from PIL import Image

from engine.games.thornberrys.animals import ANIMALS, CONTINENTS
from engine.games.thornberrys.board import MOVERS, REWARD_POINTS
from engine.games.thornberrys.grid import NAMES
from engine.games.thornberrys.scoring import totals
from engine.games.thornberrys.state import State
from renders.games.thornberrys import art
from renders.games.thornberrys.art import COLOURS, WHITE
from renders.games.thornberrys.map_in_play import initial
from renders.games.thornberrys.printed_map import WIDTH
from renders.kit.sprites import emoji, plate, stamp
from renders.kit.text import paragraph, write
from renders.kit.theme import CHALK, FAINT_CHALK, GOLD, PANEL, PAPER, SEATS, mix

ROW_HEIGHT = 88
FACT_HEIGHT = 196
CARD_HEIGHT = 262
CARDS_ACROSS = 5
_PHOTO_SIZE = 68
_GAP = 12


def draw_row(image: Image.Image, top: int, view: State, seat: int, name: str) -> None:
    """Draw a player's mover, name, points and photos."""
    due = seat == view.seat and not view.over
    plate(
        image,
        (_GAP, top, WIDTH - _GAP, top + ROW_HEIGHT - 8),
        PANEL,
        18,
        SEATS[seat] if due else "",
    )
    middle = top + ROW_HEIGHT / 2 - 4
    stamp(image, art.mover(seat, initial(name), 66), (58, middle))
    write(image, (102, middle - 12), name, 40, CHALK, width=222)
    write(image, (102, middle + 22), MOVERS[seat], 22, FAINT_CHALK)
    write(image, (364, middle), str(totals(view)[seat]), 56, GOLD, weight="Black", anchor="mm")

    left, right = 412 + _PHOTO_SIZE / 2, WIDTH - 26 - _PHOTO_SIZE / 2
    if seat == view.reward:
        stamp(image, emoji("🏆", 58), (right - 50, middle))
        write(
            image, (right + 4, middle), f"+{REWARD_POINTS}", 42, GOLD, weight="Black", anchor="mm"
        )
        right -= 124
    album = view.albums[seat]
    pitch = min(_PHOTO_SIZE + 8, (right - left) / max(1, len(album) - 1))
    for place, animal in enumerate(album):
        x, y = round(left + place * pitch), round(middle)
        if animal == view.new_photo:
            half = _PHOTO_SIZE // 2 + 5
            plate(image, (x - half, y - half, x + half, y + half), GOLD, 15)
        stamp(image, art.photo(animal, _PHOTO_SIZE), (x, y))
    if not view.turns and not album:
        rolls = ", then ".join(map(str, view.opening[seat]))
        write(image, (416, middle), f"Opening roll: {rolls}", 36, FAINT_CHALK, width=840)


def draw_fact(image: Image.Image, left: int, top: int, width: int, index: int) -> None:
    """Draw the back of a photo card."""
    animal = ANIMALS[index]
    bottom = top + FACT_HEIGHT - _GAP
    plate(image, (left, top, left + width, bottom), PAPER, 20, COLOURS[animal.continent], 7)
    stamp(image, art.animal(index, 136), (left + 92, (top + bottom) / 2))
    write(image, (left + 178, top + 38), animal.title, 42, weight="Bold", width=width - 196)
    box = (left + 178, top + 64, left + width - 18, bottom - 10)
    paragraph(image, box, animal.fact, 42, weight="Semibold")


def draw_facts(image: Image.Image, top: int, animals: Sequence[int]) -> None:
    """Draw the backs of photo cards, two across."""
    pitch = (WIDTH - _GAP) // 2
    for place, animal in enumerate(animals):
        draw_fact(
            image, _GAP + place % 2 * pitch, top + place // 2 * FACT_HEIGHT, pitch - _GAP, animal
        )


def draw_cards(
    image: Image.Image, top: int, view: State, animals: Sequence[int], names: Sequence[str]
) -> None:
    """Draw the fronts of photo cards, each with its holder's mover or else its space."""
    pitch = (WIDTH - _GAP) // CARDS_ACROSS
    for place, index in enumerate(animals):
        animal = ANIMALS[index]
        colour = COLOURS[animal.continent]
        x, y = _GAP + place % CARDS_ACROSS * pitch, top + place // CARDS_ACROSS * CARD_HEIGHT
        width = pitch - _GAP
        plate(
            image,
            (x, y, x + width, y + CARD_HEIGHT - _GAP),
            mix(colour, WHITE, 0.78),
            20,
            colour,
            7,
        )
        middle = x + width / 2
        stamp(image, art.animal(index, 140), (middle - 18, y + 94))
        write(
            image, (middle, y + 190), animal.title, 36, weight="Bold", anchor="mm", width=width - 22
        )
        write(image, (middle, y + 223), CONTINENTS[animal.continent], 26, anchor="mm")
        badge = (x + width - 42, y + 40)
        if (holder := view.holder(index)) is None:
            space = NAMES[view.board.photos[index]]
            write(image, badge, space, 42, weight="Black", anchor="mm", halo=WHITE)
        else:
            stamp(image, art.mover(holder, initial(names[holder]), 66), badge)
