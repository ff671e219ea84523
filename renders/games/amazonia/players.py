"""Draw what a player has: name and score, jungle, tokens and unplaced Animals."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from PIL import Image

from engine.games.amazonia.components.parsing import read_terrain_rule
from engine.games.amazonia.scoring import score
from engine.games.amazonia.state import State
from renders.games.amazonia import pieces
from renders.games.amazonia.art import picture
from renders.games.amazonia.jungle import draw_jungle, fit
from renders.games.amazonia.layout import canvas
from renders.kit.layout import split_box
from renders.kit.sprites import Box, plate, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, INK, PANEL, PAPER, SEATS, mix


def banner(image: Image.Image, box: Box, view: State, seat: int, name: str) -> None:
    """Draw a player's name and score on their colour."""
    left, top, right, bottom = box
    y = (top + bottom) / 2
    plate(image, box, SEATS[seat])
    write(image, (left + 18, y), name, 44, weight="Bold", width=right - left - 190)
    pieces.amount(image, (right - 140, y), score(view, seat).total, "star", 46)


def last_changed(view: State, seat: int) -> tuple[int, ...]:
    """Return the hexes of a seat's jungle that the latest turn changed."""
    return view.marked if view.last_seat == seat else ()


def jungle_in(image: Image.Image, box: Box, view: State, seat: int) -> None:
    """Fill a box with a player's jungle, with the latest turn marked."""
    jungle = view.players[seat].jungle
    draw_jungle(image, fit(jungle.land.cells, box), jungle, last_changed(view, seat))


def holdings(image: Image.Image, box: Box, view: State, seat: int) -> None:
    """Draw a row: the tokens in play, each unplaced Unique Animal with its terrain, and Seeds."""
    left, top, right, bottom = box
    player, y, size = view.players[seat], (top + bottom) / 2, bottom - top
    right -= round(size * 1.3)
    pieces.amount(image, (right + size / 4, y), player.seeds, "seed", size * 3 // 5, CHALK)
    for name in player.uniques:
        if name not in player.jungle.masks.hexes_of:
            width = round(size * 2.4)
            right -= width
            plate(image, (right, top, right + width - 8, bottom), pieces.UNIQUE_PAPER)
            stamp(image, picture(name, size - 12), (right + size * 0.55, y))
            rule = read_terrain_rule(view.rules.values.uniques[name].terrain)
            pieces.terrain_rule(image, (right + size * 1.66, y), rule, size // 3)
    pieces.token_row(image, left, y, right - left - 10, player.play, size)


def species_column(
    image: Image.Image, box: Box, numbers: Mapping[str, int], symbol: str = ""
) -> None:
    """Draw each species beside a number, which is its stock unless a symbol follows it."""
    for (left, top, right, bottom), (name, number) in zip(
        split_box(box, 1, len(numbers)), numbers.items(), strict=True
    ):
        image.paste(_species_cell(name, number, symbol, right - left, bottom - top), (left, top))


@lru_cache(maxsize=128)
def _species_cell(name: str, number: int, symbol: str, width: int, height: int) -> Image.Image:
    cell, y = canvas(height, width), height / 2
    plate(cell, (0, 0, width, height), PAPER if number else mix(PAPER, PANEL, 0.55), 14)
    stamp(cell, picture(name, height * 3 // 4), (height * 0.44, y))
    if symbol:
        pieces.amount(cell, (height * 0.9, y), number, symbol, height // 2)
    else:
        write(cell, (width - 10, y), f"×{number}", height * 4 // 9, INK, anchor="rm")
    return cell


def token_counts(image: Image.Image, box: Box, place: str, tokens: Sequence[str]) -> None:
    """Draw the `bag` or the `boat`: each kind of token, and how many there are."""
    left, top, right, bottom = box
    plate(image, box, PANEL)
    stamp(image, picture(place, 60), (left + 48, top + 42))
    write(image, (left + 92, top + 42), f"{place.title()}: {len(tokens)}", 42, CHALK, weight="Bold")
    cells = split_box((left + 16, top + 84, right - 6, bottom - 10), 5, 3)
    for (x, y0, _, y1), name in zip(cells, pieces.by_resource(set(tokens)), strict=False):
        y = (y0 + y1) / 2
        stamp(image, pieces.token(name, 76), (x + 38, y))
        write(image, (x + 82, y), f"×{tokens.count(name)}", 40, CHALK, weight="Bold")
