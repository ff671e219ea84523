"""Four Rainforest boards put together: where the Areas and lakes are."""

from functools import lru_cache

from engine.chance import Chance
from engine.games.hutan.components import BOARDS
from engine.games.hutan.grid import BOARD_SIZE, EVERYWHERE, space_at
from engine.kit.masks import Mask, single_bits

# Where a board's icon ends up after each further quarter turn clockwise.
_CORNERS = ("NW", "NE", "SE", "SW")


class Layout:
    """The Areas and lakes, which are the same in every player's forest."""

    def __init__(self, boards: tuple[str, ...]) -> None:
        regions: dict[tuple[int, str], Mask] = {}
        for quarter, board in enumerate(boards):
            top, left = quarter // 2 * BOARD_SIZE, quarter % 2 * BOARD_SIZE
            for row, letters in enumerate(_rotated_rows(board), top):
                for column, letter in enumerate(letters, left):
                    key = (quarter, letter)
                    regions[key] = regions.get(key, 0) | space_at(row, column)
        self.areas = tuple(area for (_, letter), area in regions.items() if letter != "~")
        self.land = sum(self.areas)
        self.lakes = EVERYWHERE & ~self.land
        self.area_of = {space: area for area in self.areas for space in single_bits(area)}


def _rotated_rows(board: str) -> list[str]:
    side, corner = board.rsplit(" ", 1)
    rows = BOARDS[side].split()
    for _ in range(_CORNERS.index(corner)):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    return rows


@lru_cache(maxsize=512)
def layout_of(boards: tuple[str, ...]) -> Layout:
    """Assemble boards named like "blue circle SE", from top left to bottom right."""
    return Layout(boards)


def random_boards(chance: Chance) -> tuple[str, ...]:
    """Draw a position, a side and a rotation for each of the four boards."""
    return tuple(
        f"{colour} {chance.pick(('circle', 'square'))} {chance.pick(_CORNERS)}"
        for colour in chance.shuffled(("pink", "red", "blue", "white"))
    )
