"""Creature cards, large and small. Their text is left to the message."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

from PIL import Image

from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import KINDS
from engine.games.wondrous.context import Beast, Card
from engine.games.wondrous.state import State
from renders.games.wondrous import art
from renders.kit.layout import GAP, Band, grid, page
from renders.kit.sprites import Box, Point, disc, emoji, paint, plate, stamp
from renders.kit.text import write
from renders.kit.theme import FAINT_CHALK, INK, PANEL, PAPER, PAPER_SHADE, TABLE, mix

# By species, so that a card's portrait is always of its own kind.
_PORTRAITS = (
    "🦀🦞🦐",
    "🦊🐘🦙🐹🐿🦣🦝🦌🦦",
    "🦉🦢🦩🦜🐧🦤🦆",
    "🐢🐍🐊🦎",
    "🐟🐠🐡🦈",
    "🐝🐞🦋🪲🐛🦗",
    "🐲🦖",
)
_KIND_COLOURS = ("#2f7d46", "#1f6fa8", "#7a4bb0", "#b06a00", "#b5342a")
# A large card's measurements are given for this size, and scaled to its box.
_LARGE_WIDTH, _LARGE_HEIGHT = 289, 250
_MOST_LARGE, _SMALL_ACROSS, _SMALL_HEIGHT = 9, 6, 80
_MOST_SMALL, _TINY_ACROSS = 24, 12


def marked_name(component: Card | Beast) -> str:
    """Return a name, with a star if it has house values."""
    return f"{component.name}*" if component.house else component.name


def _card_background(image: Image.Image, box: Box, habitat: int, head_height: int) -> None:
    """Draw a card's background, headed with its habitat's colour."""
    left, top, right, bottom = box
    plate(image, (left, top, right, top + head_height + 12), art.HABITAT_COLOURS[habitat], 12)
    plate(image, (left, top + head_height, right, bottom), PAPER, 12)
    paint(image, PAPER, (left, top + head_height, right, top + head_height + 14))


def _cost(image: Image.Image, start: Point, card: Card, size: int, room: float) -> None:
    foods = [kind for kind, count in enumerate(card.cost) for _ in range(count)]
    pitch = min(size + 2, (room - size) / max(1, len(foods) - 1))
    for index, kind in enumerate(foods):
        stamp(image, art.food(kind, size), (start[0] + size / 2 + index * pitch, start[1]))


def _large_card(image: Image.Image, box: Box, card: Card) -> None:
    left, top, right, _ = box
    scale = (right - left) / _LARGE_WIDTH

    def at(x: float, y: float) -> Point:
        return left + x * scale, top + y * scale

    def size(length: int) -> int:
        return round(length * scale)

    _card_background(image, box, card.habitat, size(52))
    write(image, at(10, 26), marked_name(card), size(36), weight="Bold", width=size(222))
    stamp(image, art.food(card.habitat, size(42)), at(262, 26))
    disc(image, at(66, 122), size(58), mix(art.HABITAT_COLOURS[card.habitat], PAPER, 0.55))
    family = _PORTRAITS[card.species[0]]
    stamp(image, emoji(family[card.number % len(family)], size(92)), at(66, 122))
    for index, species in enumerate(card.species):
        stamp(image, art.species_badge(species, size(50)), at(158 + index * 50, 92))
    art.points_disc(image, at(260, 92), card.points, size(23))
    kind = card.ability.kind
    used = write(image, at(134, 154), KINDS[kind], size(28), _KIND_COLOURS[kind], weight="Bold")
    for index in range(card.ability.energy):
        stamp(image, emoji("⚡", size(28)), at(148 + used / scale + index * 18, 154))
    paint(image, PAPER_SHADE, (left + size(10), top + size(188), right - size(10), top + size(191)))
    _cost(image, at(10, 219), card, size(46), size(269))


def card_picture(card: Card) -> Image.Image:
    """Draw one card alone."""
    return page([grid([card], 1, 2 * _LARGE_HEIGHT, _large_card)], 2 * (_LARGE_WIDTH + GAP))


@lru_cache(maxsize=16)
def _small_background(habitat: int, width: int, height: int) -> Image.Image:
    """Return a blank small card. Pasting it is much quicker than drawing its corners."""
    image = Image.new("RGB", (width, height), TABLE)
    _card_background(image, (0, 0, width, height), habitat, height * 2 // 5)
    return image


def _small_card_with_name(image: Image.Image, box: Box, card: Card) -> None:
    """Draw a small card's background, and its name in the smallest legible lettering."""
    left, top, right, bottom = box
    image.paste(_small_background(card.habitat, right - left, bottom - top), (left, top))
    at = ((left + right) / 2, top + (bottom - top) / 5)
    write(image, at, card.name, math.ceil(image.width / 36), anchor="mm")


def _small_card(image: Image.Image, box: Box, card: Card, energy: int | None = None) -> None:
    """Draw a card's name, habitat and species, and its VP or else the energy left on it."""
    left, top, right, bottom = box
    _small_card_with_name(image, box, card)
    size, y = (bottom - top) * 9 // 20, bottom - (bottom - top) * 0.3
    stamp(image, art.food(card.habitat, size), (left + size * 0.6, y))
    for index, species in enumerate(card.species):
        stamp(image, art.species_badge(species, size), (left + size * (1.62 + 0.7 * index), y))
    corner = (right - size * 0.58, y)
    if energy is None:
        art.points_disc(image, corner, card.points, size // 2)
    else:
        stamp(image, emoji("⚡", size - 6), (corner[0] - size / 2, y))
        write(image, corner, str(energy), size - 4, INK, weight="Black", anchor="mm")


def _tiny_card(image: Image.Image, box: Box, card: Card) -> None:
    left, top, right, bottom = box
    plate(image, box, art.HABITAT_COLOURS[card.habitat], 10)
    stamp(image, art.species_badge(card.species[0], 50), ((left + right) / 2, (top + bottom) / 2))


def small_cards(cards: Sequence[Card], energy: Mapping[int, int]) -> Band:
    """Cards six across, or only their species and colours if there are too many for that."""
    if len(cards) > _MOST_SMALL:
        return grid(cards, _TINY_ACROSS, 62, _tiny_card)

    def draw(image: Image.Image, box: Box, card: Card) -> None:
        _small_card(image, box, card, energy.get(card.number))

    return grid(cards, _SMALL_ACROSS, _SMALL_HEIGHT, draw)


def large_cards(cards: Sequence[Card]) -> Band:
    """Cards two or three across, or small if there are too many for that."""
    if len(cards) > _MOST_LARGE:
        return small_cards(cards, {})
    if len(cards) <= 2:
        return grid(cards, 2, _LARGE_HEIGHT * 3 // 2 + GAP, _large_card)
    return grid(cards, 3, _LARGE_HEIGHT, _large_card)


def hand_row(cards: Sequence[Card]) -> Band:
    """One row of names and costs. If the hand is too long, the last cell counts the rest."""
    shown = len(cards) if len(cards) <= _SMALL_ACROSS else _SMALL_ACROSS - 1

    def draw(image: Image.Image, box: Box, index: int) -> None:
        left, top, right, bottom = box
        if index < shown:
            _small_card_with_name(image, box, cards[index])
            _cost(image, (left + 4, bottom - 24), cards[index], 34, right - left - 8)
        else:
            centre = ((left + right) / 2, (top + bottom) / 2)
            write(image, centre, f"+{len(cards) - shown} more", 30, FAINT_CHALK, anchor="mm")

    return grid(range(min(len(cards), _SMALL_ACROSS)), _SMALL_ACROSS, _SMALL_HEIGHT, draw)


def wilderness(view: State, *, large: bool = False, height: int = _SMALL_HEIGHT) -> Band:
    """The six slots, in one row or as two of large cards. A face-down card shows its back."""
    cards = catalogue_of(view.values).cards

    def draw(image: Image.Image, box: Box, slot: int) -> None:
        left, top, right, bottom = box
        if card := cards.get(view.wilderness[slot]):
            (_large_card if large else _small_card)(image, box, card)
            return
        plate(image, box, PANEL, 12)
        if slot in view.haze:
            back = art.card_back((bottom - top) * 4 // 5)
            stamp(image, back, ((left + right) / 2, (top + bottom) / 2))

    slots = range(len(view.wilderness))
    return grid(slots, 3, _LARGE_HEIGHT, draw) if large else grid(slots, len(slots), height, draw)
