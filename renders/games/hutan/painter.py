"""Hutan's sheets: the whole table, and one forest close up."""

from collections.abc import Sequence

from PIL import Image

from engine.game import BOARD
from engine.games.hutan.components import COLOURS
from engine.games.hutan.grid import SIZE, SPACES
from engine.games.hutan.scoring import Tally, rank_scores, tally
from engine.games.hutan.state import State
from engine.games.hutan.turn.options import ASK_CARD, DISCARD_PREFIX
from engine.turn import Prompt
from renders.games.hutan import art, shared_pieces
from renders.games.hutan.forest import COMPLETED, GRASS, MIXED, ForestPicture
from renders.games.hutan.shared_pieces import MARGIN
from renders.kit.sprites import plate, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, FAINT_CHALK, GOLD, PANEL, TABLE
from renders.painter import Painter

_NAMEPLATE_HEIGHT, _GUTTER, _SCORE_LINES_HEIGHT = 52, 36, 84
_CLOSE_CELL, _CLOSE_GUTTER = 132, 48
_CLOSE_WIDTH = 2 * MARGIN + _CLOSE_GUTTER + SIZE * _CLOSE_CELL + 8


class HutanPainter(Painter[State]):
    def sheet(self, view: State, sheet: str, seat: int, names: Sequence[str]) -> Image.Image:
        if sheet == BOARD and not view.rules.solo:
            return _whole_table(view, names)
        return _close_up(view, 0 if sheet == BOARD else seat, None, names)

    def panel(
        self, view: State, seat: int, prompt: Prompt | None, names: Sequence[str]
    ) -> Image.Image:
        return _close_up(view, seat, prompt, names)


def _whole_table(view: State, names: Sequence[str]) -> Image.Image:
    rules = view.rules
    # Two forests need larger spaces than four to reach 1200 px.
    cell = 90 if rules.players == 2 else 68
    across, down = (
        _GUTTER + SIZE * cell + MARGIN,
        _NAMEPLATE_HEIGHT + _GUTTER + SIZE * cell + MARGIN + 4,
    )
    heading = shared_pieces.heading_height(view)
    top = heading + shared_pieces.market_height(view) + 4
    bottom = top + down * ((rules.players + 1) // 2)
    height = bottom + shared_pieces.ecosystems_height(view) + 4
    image = Image.new("RGB", (2 * across + MARGIN + 4, height), TABLE)
    tallies = [tally(forest, rules) for forest in view.forests]
    shared_pieces.heading(image, view)
    if view.mover is None:
        shared_pieces.winner(image, heading, view, names)
    else:
        shared_pieces.market(image, heading, view)
    for seat, forest in enumerate(view.forests):
        x, y = MARGIN + seat % 2 * across, top + seat // 2 * down
        box = (x, y, x + across - MARGIN + 4, y + _NAMEPLATE_HEIGHT)
        shared_pieces.nameplate(image, box, view, seat, names[seat], tallies[seat].total)
        picture = ForestPicture(image, (x + _GUTTER, y + _NAMEPLATE_HEIGHT + _GUTTER + 2), cell)
        picture.draw(forest, rules, view.marks[seat] if seat == view.last_mover else 0)
        picture.coordinates(size=30)
    if rules.players == 3:
        _legend(image, MARGIN + across, top + down, across - MARGIN + 4, down - MARGIN + 2)
    shared_pieces.ecosystems(image, bottom, view, tallies, range(rules.players))
    # Four well-filled forests make the largest file, so it is compressed harder.
    return image


def _legend(image: Image.Image, left: int, top: int, width: int, height: int) -> None:
    """Fill the fourth place at a table of three with a reminder of the pieces."""
    plate(image, (left, top, left + width, top + height), PANEL, 14)
    for colour, name in enumerate(COLOURS):
        x = left + width * (colour + 0.5) / len(COLOURS)
        write(image, (x, top + 34), name, 28, CHALK, anchor="mm")
        for row, (piece, size) in enumerate(((art.flower, 46), (art.tree, 58), (art.animal, 61))):
            y = top + 94 + row * 80
            plate(image, (round(x) - 37, y - 37, round(x) + 37, y + 37), GRASS, 16)
            stamp(image, piece(colour, size), (x, y))
    grounds = ((GRASS, "Empty or unfinished"), (COMPLETED, "Completed"), (MIXED, "Mixed"))
    for row, (ground, meaning) in enumerate(grounds):
        y = top + 340 + row * 58
        plate(image, (left + 24, y - 24, left + 96, y + 24), ground, 14)
        write(image, (left + 114, y), meaning, 32, CHALK)


def _close_up(view: State, seat: int, prompt: Prompt | None, names: Sequence[str]) -> Image.Image:
    rules, forest = view.rules, view.forests[seat]
    heading = shared_pieces.heading_height(view)
    top = heading + shared_pieces.market_height(view) + 4
    corner = (MARGIN + _CLOSE_GUTTER, top + _NAMEPLATE_HEIGHT + _CLOSE_GUTTER + 4)
    foot = corner[1] + SIZE * _CLOSE_CELL + MARGIN
    height = foot + _SCORE_LINES_HEIGHT + shared_pieces.ecosystems_height(view) + 4
    image = Image.new("RGB", (_CLOSE_WIDTH, height), TABLE)
    tallies = [tally(other, rules) for other in view.forests]
    shared_pieces.heading(image, view)
    if view.mover is None:
        shared_pieces.winner(image, heading, view, names)
    elif prompt and prompt.focus:
        _flowers_to_plant(image, heading, shared_pieces.market_height(view) - 10, prompt.focus)
    elif prompt and prompt.kind == ASK_CARD:
        offered = [option.token.removeprefix(DISCARD_PREFIX) for option in prompt.options]
        shared_pieces.market(image, heading, view, offered)
    else:
        shared_pieces.market(image, heading, view)
    box = (MARGIN, top, image.width - MARGIN, top + _NAMEPLATE_HEIGHT)
    shared_pieces.nameplate(image, box, view, seat, names[seat], tallies[seat].total)
    picture = ForestPicture(image, corner, _CLOSE_CELL)
    picture.draw(forest, rules, view.marks[seat], paws=True)
    picture.coordinates(size=40)
    options = prompt.options if prompt else ()
    for name in dict.fromkeys(name for option in options for name in option.spaces):
        picture.offer(SPACES[name], name.upper(), occupied=bool(SPACES[name] & forest.flowers))
    _score_lines(image, foot, view, tallies[seat])
    shared_pieces.ecosystems(image, foot + _SCORE_LINES_HEIGHT, view, tallies, [seat])
    return image


def _flowers_to_plant(image: Image.Image, top: int, height: int, colours: Sequence[str]) -> None:
    """Show the Flower to plant now, and those that follow, in the market's place."""
    plate(image, (MARGIN, top, image.width - MARGIN, top + height), PANEL, 14)
    middle, x = top + height // 2, MARGIN + 24
    plate(image, (x, middle - 56, x + 112, middle + 56), GRASS, 22, GOLD, 6)
    stamp(image, art.flower(COLOURS.index(colours[0]), 95), (x + 56, middle))
    x += 136 + write(image, (x + 136, middle), f"Plant {colours[0]}", 52, GOLD, weight="Bold")
    if colours[1:]:
        x += 60 + write(image, (x + 44, middle + 4), "then", 38, FAINT_CHALK)
    for name in colours[1:]:
        plate(image, (x, middle - 38, x + 76, middle + 38), GRASS, 16)
        stamp(image, art.flower(COLOURS.index(name), 58), (x + 38, middle))
        x += 88


def _score_lines(image: Image.Image, top: int, view: State, points: Tally) -> None:
    parts = [
        ("Trees", points.trees),
        ("Animals", points.animals),
        ("Completed", points.completed),
        ("Unfinished, mixed", points.penalty),
    ]
    if view.rules.solo and (ahead := [n for n in rank_scores(view.rules) if n > points.total]):
        parts.append(("Next rank at", ahead[0]))
    step = (image.width - 2 * MARGIN + 10) // len(parts)
    for index, (name, amount) in enumerate(parts):
        left = MARGIN + index * step
        x = left + (step - 10) / 2
        plate(image, (left, top, left + step - 10, top + _SCORE_LINES_HEIGHT - 10), PANEL, 14)
        write(image, (x, top + 18), name, 24, FAINT_CHALK, anchor="mm", width=step - 20)
        write(
            image,
            (x, top + 50),
            shared_pieces.signed(amount),
            38,
            CHALK,
            weight="Bold",
            anchor="mm",
        )
