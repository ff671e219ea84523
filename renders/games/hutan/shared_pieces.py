"""What lies around the forests: the round, the market, the Animals, the cards and the points.

Sizes are in units of a hundredth of the picture's width. Lettering of 3 units suits a phone.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache

from PIL import Image

from engine.games.hutan.components import (
    BLUE,
    COLOURS,
    FLOWERS,
    GREY,
    PANGOLIN,
    RED,
    WHITE,
    WILD,
    YELLOW,
)
from engine.games.hutan.ecosystems import AREA_CARDS, ECOSYSTEMS, TREE_CARDS
from engine.games.hutan.scoring import Tally
from engine.games.hutan.state import State
from engine.games.hutan.text.describe import status
from renders.games.hutan import art
from renders.games.hutan.forest import GRASS
from renders.kit.layout import split_box
from renders.kit.sprites import Box, plate, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, FAINT_CHALK, GOLD, INK, PANEL, PAPER, SEATS, TABLE

_CARD_FACE, _PANGOLIN_FACE, _NONE_LEFT = "#dcebb8", "#f3d9a4", "#ff8f80"
# The Ecosystem cards about Animals: with the colour that scores extra, or with none.
_FAVOURITES = {12: BLUE, 14: YELLOW, 18: GREY, 19: WHITE, 23: RED}
_ANY_ANIMAL_CARDS = (13, 20, 21)
_ONE_COLOUR_CARD = 22


def signed(points: int) -> str:
    """Write points with a real minus sign."""
    return str(points).replace("-", "−")


def unit_of(image: Image.Image) -> int:
    """Return a hundredth of a picture's width."""
    return image.width // 100


def _split(box: Box, count: int, gap: int) -> list[Box]:
    """Divide a box into equal places along its longer side."""
    left, top, right, bottom = box
    if right - left > bottom - top:
        return list(split_box(box, columns=count, gap=gap))
    return list(split_box(box, columns=1, rows=count, gap=gap))


def heading(image: Image.Image, view: State) -> None:
    """Draw the round and the Animals that are left, in the top 7 units."""
    unit = unit_of(image)
    middle = 3.5 * unit
    write(image, (2 * unit, middle), status(view), 4 * unit, CHALK, weight="Bold")
    for colour, count in enumerate(view.supply):
        x = (57 + 9 * colour) * unit
        stamp(image, art.animal(colour, 5 * unit), (x, middle))
        ink = CHALK if count else _NONE_LEFT
        write(image, (x + 3 * unit, middle), str(count), 4 * unit, ink, weight="Bold")


@lru_cache(maxsize=64)
def card_face(card: str, width: int, height: int, ground: str = TABLE) -> Image.Image:
    """Return a card of the market, with `ground` behind its corners."""
    image = Image.new("RGB", (width, height), ground)
    plate(image, (0, 0, width, height), _PANGOLIN_FACE if card == PANGOLIN else _CARD_FACE, 14)
    if card == PANGOLIN:
        stamp(image, art.pangolin(min(width - 16, height)), (width / 2, height / 2))
        return image
    flowers = (None,) if card == WILD else FLOWERS[card]
    size = min((width - 8) // max(2, len(flowers)), height - 10)
    for index, colour in enumerate(flowers):
        x = width / 2 + (index - (len(flowers) - 1) / 2) * size
        stamp(image, art.flower(colour, size - 2), (x, height / 2))
    return image


def market(
    image: Image.Image, box: Box, view: State, offered: Collection[str] | None = None
) -> None:
    """Draw the market's places in a row or a column, dimming any card that is not `offered`."""
    count = view.rules.market_size
    if not view.rules.solo:
        count += 1  # For the Pangolin.
    cards = dict(enumerate(view.market))
    if view.pangolin_in_market:
        cards[count - 1] = PANGOLIN
    for place, (left, top, right, bottom) in enumerate(_split(box, count, unit_of(image))):
        if place not in cards:
            plate(image, (left, top, right, bottom), PANEL, 14)
            continue
        face = card_face(cards[place], right - left, bottom - top)
        if offered is not None and cards[place] not in offered:
            face = Image.blend(face, Image.new("RGB", face.size, TABLE), 0.6)
        image.paste(face, (left, top))


def flowers_to_plant(image: Image.Image, box: Box, colours: Sequence[str]) -> None:
    """Draw a column with the Flower to plant now, and under it those that follow."""
    unit = unit_of(image)
    for index, (name, place) in enumerate(zip(colours, _split(box, 3, unit), strict=False)):
        left, top, right, bottom = place
        now, x = index == 0, (left + right) / 2
        plate(image, place, GRASS if now else PANEL, 18, GOLD if now else "", unit)
        word, ink = ("Now", INK) if now else ("Then", CHALK)
        write(image, (x, top + 4 * unit), word, 4 * unit, ink, weight="Bold", anchor="mm")
        flower = art.flower(COLOURS.index(name), (16 if now else 11) * unit)
        stamp(image, flower, (x, (top + bottom) / 2 + 2.5 * unit))


def score_lines(image: Image.Image, box: Box, points: Tally) -> None:
    """Draw a column with a forest's points, apart from the Ecosystem cards'."""
    unit = unit_of(image)
    lines = {
        "Trees": points.trees,
        "Animals": points.animals,
        "Completed": points.completed,
        "Unfinished, mixed": points.penalty,
    }
    for (name, amount), place in zip(lines.items(), _split(box, len(lines), unit), strict=True):
        left, top, right, _ = place
        x = (left + right) / 2
        plate(image, place, PANEL, 14)
        write(image, (x, top + 4 * unit), name, 3 * unit, FAINT_CHALK, anchor="mm")
        write(
            image, (x, top + 11 * unit), signed(amount), 8 * unit, CHALK, weight="Bold", anchor="mm"
        )


def _subject(number: int, size: int) -> Image.Image:
    """Return the piece that an Ecosystem card is about."""
    if number in AREA_CARDS:
        return art.flower(AREA_CARDS.index(number), size)
    if number in TREE_CARDS:
        return art.tree(TREE_CARDS.index(number), size)
    if number in _FAVOURITES:
        return art.animal(_FAVOURITES[number], size)
    if number in _ANY_ANIMAL_CARDS:
        return art.paw(size - 10, INK)
    return art.flower(None, size) if number == _ONE_COLOUR_CARD else art.tree(None, size)


def ecosystems(image: Image.Image, box: Box, points: Tally) -> None:
    """Draw the Ecosystem cards in a row, each with its name and a forest's points."""
    unit = unit_of(image)
    places = _split(box, len(points.ecosystems), unit // 2)
    for (number, amount), place in zip(points.ecosystems.items(), places, strict=True):
        left, top, right, bottom = place
        x, y = (left + right) / 2, bottom - 3.2 * unit
        plate(image, place, PAPER, 14)
        write(image, (x, top + 2.2 * unit), ECOSYSTEMS[number].name, 3 * unit, anchor="mm")
        stamp(image, _subject(number, 5 * unit), (x - 3.5 * unit, y))
        write(image, (x + unit, y), str(amount), 5 * unit, weight="Bold")


def nameplate(image: Image.Image, box: Box, view: State, seat: int, name: str, total: int) -> None:
    """Draw a seat's name and points, with the Pangolin if they hold it."""
    unit = unit_of(image)
    left, top, right, bottom = box
    middle = (top + bottom) / 2
    plate(image, box, SEATS[seat], 14)
    right -= unit
    right -= unit + write(
        image, (right, middle), signed(total), 4 * unit, weight="Black", anchor="rm"
    )
    if view.pangolin == seat:
        stamp(image, art.pangolin(5 * unit), (right - 2.5 * unit, middle))
        right -= 6 * unit
    if view.mover == seat and not view.rules.solo:
        plate(image, (right - 11 * unit, top + 5, right, bottom - 5), TABLE, 14)
        at = (right - 5.5 * unit, middle - 2)
        write(image, at, "to play", 3 * unit, GOLD, weight="Bold", anchor="mm")
        right -= 12 * unit
    left += unit
    write(image, (left, middle), name, 4 * unit, weight="Bold", width=right - left)
