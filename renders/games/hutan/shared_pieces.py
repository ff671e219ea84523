"""What lies between the players: the round, the market, the Animals and the Ecosystem cards."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import ceil

from PIL import Image

from engine.games.hutan.components import BLUE, FLOWERS, GREY, PANGOLIN, RED, WHITE, WILD, YELLOW
from engine.games.hutan.ecosystems import AREA_CARDS, ECOSYSTEMS, TREE_CARDS
from engine.games.hutan.scoring import Tally, outcome
from engine.games.hutan.state import State
from engine.games.hutan.text.describe import special_rules, status
from engine.turn import with_names
from renders.games.hutan import art
from renders.kit.sprites import Box, emoji, plate, stamp
from renders.kit.text import paragraph, write
from renders.kit.theme import CHALK, GOLD, INK, PANEL, PAPER, SEATS, TABLE, mix

MARGIN = 16
_ECOSYSTEM_ROW, _TITLE_HEIGHT = 192, 76
_CARD_HEIGHT, _GAP, _CARDS_A_ROW = 132, 10, 8
_CARD_FACE = "#dcebb8"
# The Ecosystem cards about Animals: with the colour that scores extra, or with none.
_FAVOURITES = {12: BLUE, 14: YELLOW, 18: GREY, 19: WHITE, 23: RED}
_ANY_ANIMAL_CARDS = (13, 20, 21)
_ONE_COLOUR_CARD = 22


def signed(points: int) -> str:
    """Write points with a real minus sign."""
    return str(points).replace("-", "−")


def heading_height(view: State) -> int:
    """Return the height that the heading takes."""
    return _TITLE_HEIGHT + (36 if special_rules(view.rules) else 0)


def heading(image: Image.Image, view: State) -> None:
    """Draw the round, the variant and the Animals that are left, across the top."""
    write(image, (MARGIN + 4, 40), status(view), 44, CHALK, weight="Bold")
    start = image.width - MARGIN - 5 * 84
    for colour, count in enumerate(view.supply):
        x = start + colour * 84
        stamp(image, art.animal(colour, 54), (x + 30, 40))
        write(image, (x + 59, 44), str(count), 34, CHALK if count else "#ff8f80", weight="Bold")
    if parts := special_rules(view.rules):
        write(
            image,
            (MARGIN + 4, _TITLE_HEIGHT + 10),
            " · ".join(parts),
            28,
            GOLD,
            width=image.width - 40,
        )


@lru_cache(maxsize=64)
def _card(card: str, width: int) -> Image.Image:
    image = Image.new("RGB", (width, _CARD_HEIGHT), TABLE)
    face = "#f3d9a4" if card == PANGOLIN else _CARD_FACE
    plate(image, (0, 0, width, _CARD_HEIGHT), face, 14, PAPER)
    x = width / 2
    if card == PANGOLIN:
        stamp(image, art.pangolin(min(96, width - 14)), (x, 52))
    elif card == WILD:
        stamp(image, art.flower(None, 76), (x, 52))
    else:
        flowers = FLOWERS[card]
        step = min(62, (width - 56) / (len(flowers) - 1))
        for index, colour in enumerate(flowers):
            along = index - (len(flowers) - 1) / 2
            # On a narrow card they zigzag, still in planting order from left to right.
            y = 52 if step >= 56 else 70 if index % 2 else 32
            stamp(image, art.flower(colour, 58 if step >= 56 else 46), (x + along * step, y))
    text = card.upper() if card in FLOWERS else card.title()
    size = 28 if card == PANGOLIN else 32
    write(image, (x, 112), text, size, INK, weight="Bold", anchor="mm", width=width - 12)
    return image


def market_height(view: State) -> int:
    """Return the height that the market takes. It is the same all through a game."""
    return (_CARD_HEIGHT + _GAP) * (1 + view.rules.market_size // _CARDS_A_ROW)


def winner(image: Image.Image, top: int, view: State, names: Sequence[str]) -> None:
    """Name the winner, or a solo game's rank, where the market was."""
    result, bottom = outcome(view), top + market_height(view) - _GAP
    plate(image, (MARGIN, top, image.width - MARGIN, bottom), PANEL, 14)
    middle, left = (top + bottom) // 2, MARGIN + 136
    stamp(image, emoji("🌺" if view.rules.solo else "🏆", 96), (MARGIN + 68, middle))
    if view.rules.solo:
        box = (left, middle - 44, image.width - 2 * MARGIN, middle + 56)
        paragraph(image, box, with_names(result.note, names), 40, GOLD, weight="Bold")
    else:
        text = f"{names[result.placings.index(1)]}’s forest wins"
        write(image, (left, middle), text, 60, GOLD, weight="Bold", width=image.width - left - 32)


def market(
    image: Image.Image, top: int, view: State, offered: Collection[str] | None = None
) -> None:
    """Draw the market's places, dimming any card that is not `offered`."""
    places = view.rules.market_size
    if not view.rules.solo:
        places += 1  # For the Pangolin.
    rows = 1 + view.rules.market_size // _CARDS_A_ROW
    across = ceil(places / rows)
    step = min(230, (image.width - 2 * MARGIN + _GAP) // across)
    left = (image.width - step * across + _GAP) // 2
    cards = dict(enumerate(view.market))
    if view.pangolin_in_market:
        cards[places - 1] = PANGOLIN
    for place in range(places):
        x, y = left + place % across * step, top + place // across * (_CARD_HEIGHT + _GAP)
        if place not in cards:
            plate(image, (x, y, x + step - _GAP, y + _CARD_HEIGHT), mix(TABLE, PANEL, 0.6), 14)
            continue
        face = _card(cards[place], step - _GAP)
        if offered is not None and cards[place] not in offered:
            face = Image.blend(face, Image.new("RGB", face.size, TABLE), 0.6)
        image.paste(face, (x, y))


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


@lru_cache(maxsize=32)
def _ecosystem(number: int, width: int) -> Image.Image:
    card, height = ECOSYSTEMS[number], _ECOSYSTEM_ROW - _GAP
    image = Image.new("RGB", (width, height), TABLE)
    plate(image, (0, 0, width, height), PAPER, 14)
    plate(image, (0, 0, width, 48), _CARD_FACE, 14)
    write(image, (12, 24), f"#{number}", 32, INK, weight="Bold")
    stamp(image, _subject(number, 44), (width - 32, 24))
    paragraph(image, (10, 51, width - 8, height - 43), card.text, 23, INK, weight="Semibold")
    return image


def ecosystems_height(view: State) -> int:
    """Return the height that the Ecosystem cards take."""
    return _ECOSYSTEM_ROW if view.rules.ecosystems else 0


def ecosystems(
    image: Image.Image, top: int, view: State, tallies: Sequence[Tally], seats: Sequence[int]
) -> None:
    """Draw the Ecosystem cards in a row, with these seats' points in seat order."""
    step = (image.width - 2 * MARGIN + _GAP) // 5
    for index, number in enumerate(view.rules.ecosystems):
        left, width = MARGIN + index * step, step - _GAP
        image.paste(_ecosystem(number, width), (left, top))
        share, bottom = (width - 10) // len(seats), top + _ECOSYSTEM_ROW - _GAP - 6
        for place, seat in enumerate(seats):
            x = left + 7 + place * share
            plate(image, (x, bottom - 34, x + share - 4, bottom), SEATS[seat], 10, INK, 2)
            points = str(tallies[seat].ecosystems[number])
            write(image, (x + share / 2 - 2, bottom - 17), points, 27, weight="Bold", anchor="mm")


def nameplate(image: Image.Image, box: Box, view: State, seat: int, name: str, total: int) -> None:
    """Draw a seat's name and points, with the Pangolin if they hold it."""
    left, top, right, bottom = box
    middle = (top + bottom) / 2
    plate(image, box, SEATS[seat], 14)
    right -= write(image, (right - 14, middle), signed(total), 42, weight="Black", anchor="rm") + 26
    if view.pangolin == seat:
        stamp(image, art.pangolin(60), (right - 30, middle))
        right -= 70
    if view.mover == seat and not view.rules.solo:
        plate(image, (right - 112, top + 8, right, bottom - 8), TABLE, 14)
        write(image, (right - 56, middle - 1), "to play", 28, GOLD, weight="Bold", anchor="mm")
        right -= 120
    write(image, (left + 14, middle), name, 36, weight="Bold", width=right - left - 14)
