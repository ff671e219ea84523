"""Hutan's pictures: the whole table, and one forest close up.

Places are given in units of a hundredth of the picture's width.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from PIL import Image

from engine.game import BOARD
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import SIZE, SPACES
from engine.games.hutan.scoring import tally
from engine.games.hutan.state import Rules, State
from engine.games.hutan.turn.options import ASK_CARD, DISCARD_PREFIX
from engine.kit.masks import Mask
from engine.turn import Prompt
from renders.games.hutan import art, shared_pieces
from renders.games.hutan.cards import draw_card
from renders.games.hutan.forest import GRASS, ForestPicture
from renders.games.hutan.guide import draw_guide
from renders.games.hutan.shared_pieces import unit_of
from renders.kit.sprites import Box, plate, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, PANEL, TABLE
from renders.painter import Painter

# How many pixels make one unit.
_BOARD_UNIT, _CLOSE_UP_UNIT = 12, 8
# In a close-up, the column beside the forest.
_SIDE = (74, 7, 99, 84)


class HutanPainter(Painter[State]):
    def sheet(self, view: State, sheet: str, seat: int, names: Sequence[str]) -> Image.Image:
        if sheet == BOARD and not view.rules.solo:
            return _whole_table(view, names)
        if sheet == BOARD:
            seat = 0
        image = _close_up(view, seat, names, _BOARD_UNIT if sheet == BOARD else _CLOSE_UP_UNIT)
        if sheet == BOARD and view.mover is not None:
            shared_pieces.market(image, _box(image, *_SIDE), view)
        else:
            _score_lines(image, view, seat)
        return image

    def panel(
        self, view: State, seat: int, prompt: Prompt | None, names: Sequence[str]
    ) -> Image.Image:
        image = _close_up(view, seat, names, _CLOSE_UP_UNIT, _offered_spaces(prompt))
        if prompt and prompt.focus:
            shared_pieces.flowers_to_plant(image, _box(image, *_SIDE), prompt.focus)
        elif cards := _offered_cards(prompt):
            shared_pieces.market(image, _box(image, *_SIDE), view, cards)
        else:
            _score_lines(image, view, seat)
        return image

    def guide(self) -> Image.Image:
        return draw_guide()

    def card(self, view: State | None, name: str) -> Image.Image:
        return draw_card(name)

    def panel_subject(self, view: State, seat: int, prompt: Prompt | None) -> object:
        cards = _offered_cards(prompt)
        return (
            (view.rules, view.round, view.mover, view.pangolin, view.supply),
            (view.forests[seat], view.marks[seat], _offered_spaces(prompt)),
            (view.market, cards) if cards else None,
            prompt.focus if prompt else (),
        )


def _offered_spaces(prompt: Prompt | None) -> list[str]:
    return sorted({name for option in prompt.options for name in option.spaces}) if prompt else []


def _offered_cards(prompt: Prompt | None) -> list[str]:
    if prompt is None or prompt.kind != ASK_CARD:
        return []
    return [option.token.removeprefix(DISCARD_PREFIX) for option in prompt.options]


def _page(unit: int, height: int) -> Image.Image:
    return Image.new("RGB", (100 * unit, height * unit), TABLE)


def _box(image: Image.Image, left: int, top: int, right: int, bottom: int) -> Box:
    """Turn a box in units into one in pixels."""
    unit = unit_of(image)
    return left * unit, top * unit, right * unit, bottom * unit


def _whole_table(view: State, names: Sequence[str]) -> Image.Image:
    """Draw two forests under the market, or up to four beside it."""
    players, unit = view.rules.players, _BOARD_UNIT
    if players == 2:
        top, across, market = 19, 49, (1, 7, 99, 17)
    else:
        top, across, market = 7, 41, (84, 7, 99, 98)
    down, cell = across + 5, (across - 5) * unit // SIZE
    image = _page(unit, top + down * ceil(players / 2) + 1)
    shared_pieces.heading(image, view)
    shared_pieces.market(image, _box(image, *market), view)
    for seat, forest in enumerate(view.forests):
        x, y = 1 + seat % 2 * across, top + seat // 2 * down
        total = tally(forest, view.rules).total
        box = _box(image, x, y, x + across - 1, y + 5)
        shared_pieces.nameplate(image, box, view, seat, names[seat], total)
        marks = view.marks[seat] if seat == view.last_mover else 0
        image.paste(_table_forest(forest, view.rules, marks, cell), (x * unit, (y + 5) * unit))
    if players == 3:
        _legend(image, 1 + across, top + down)
    return image


@lru_cache(maxsize=8)
def _table_forest(forest: Forest, rules: Rules, marks: Mask, cell: int) -> Image.Image:
    """Draw a forest with its coordinates. It is cached, since a turn changes only one forest."""
    left, top, rim = 42, 46, 4
    image = Image.new("RGB", (left + SIZE * cell + rim, top + SIZE * cell + rim), TABLE)
    picture = ForestPicture(image, (left, top), cell)
    picture.draw(forest, rules, marks)
    picture.coordinates(size=3 * _BOARD_UNIT)
    return image


def _legend(image: Image.Image, left: int, top: int) -> None:
    """Fill the fourth place at a table of three with a reminder of the pieces."""
    unit = unit_of(image)
    plate(image, _box(image, left, top, left + 40, top + 45), PANEL, 14)
    pieces = {"Flowers": art.flower, "Trees": art.tree, "Animals": art.animal}
    for row, (name, piece) in enumerate(pieces.items()):
        y = top + 6 + 14 * row
        write(image, ((left + 2) * unit, (y - 2.5) * unit), name, 3 * unit, CHALK)
        plate(image, _box(image, left + 2, y, left + 38, y + 8), GRASS, 16)
        for colour in range(len(art.PETALS)):
            stamp(image, piece(colour, 6 * unit), ((left + 6 + 7 * colour) * unit, (y + 4) * unit))


def _close_up(
    view: State, seat: int, names: Sequence[str], unit: int, offered: Sequence[str] = ()
) -> Image.Image:
    """Draw one forest with the `offered` spaces named, and leave the side column empty."""
    rules, forest = view.rules, view.forests[seat]
    points = tally(forest, rules)
    image = _page(unit, 96 if rules.ecosystems else 86)
    shared_pieces.heading(image, view)
    shared_pieces.nameplate(image, _box(image, 1, 7, 73, 13), view, seat, names[seat], points.total)
    picture = ForestPicture(image, (6 * unit, 18 * unit), 11 * unit)
    picture.draw(forest, rules, view.marks[seat])
    picture.tag_areas(forest, rules)
    picture.coordinates(size=4 * unit)
    for name in offered:
        picture.offer(SPACES[name], name.upper(), occupied=bool(SPACES[name] & forest.flowers))
    if rules.ecosystems:
        shared_pieces.ecosystems(image, _box(image, 1, 85, 99, 95), points)
    return image


def _score_lines(image: Image.Image, view: State, seat: int) -> None:
    shared_pieces.score_lines(image, _box(image, *_SIDE), tally(view.forests[seat], view.rules))
