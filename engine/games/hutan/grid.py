"""The 6×6 grid of a forest. A set of spaces is a `Mask`, and a space is a mask of one.

So `space & forest.trees` asks whether a space has a Tree, and `sum` joins sets that do not overlap.
"""

from collections.abc import Iterator
from typing import TypeAlias

from engine.kit.masks import Mask, lowest_bit, single_bits

Space: TypeAlias = Mask
"""A mask with exactly one member. Lower ones come first in reading order."""

SIZE = 6
BOARD_SIZE = 3
COLUMN_LETTERS = "ABCDEF"
# An unused bit after each row keeps a sideways shift from spilling into the next row.
_ROW_BITS = SIZE + 1


def space_at(row: int, column: int) -> Space:
    """Return a space, counting from 0 at the top left."""
    return 1 << (row * _ROW_BITS + column)


PLACES = {space_at(row, column): (row, column) for row in range(SIZE) for column in range(SIZE)}
"""Each space's row and column."""
NAMES = {space: f"{COLUMN_LETTERS[column]}{row + 1}" for space, (row, column) in PLACES.items()}
SPACES = {name.lower(): space for space, name in NAMES.items()}
"""By token: "a1"."""
EVERYWHERE = sum(PLACES)
ROWS = tuple(sum(space_at(row, column) for column in range(SIZE)) for row in range(SIZE))
COLUMNS = tuple(sum(space_at(row, column) for row in range(SIZE)) for column in range(SIZE))
EDGE = ROWS[0] | ROWS[-1] | COLUMNS[0] | COLUMNS[-1]
QUARTERS = tuple(
    sum(ROWS[top : top + BOARD_SIZE]) & sum(COLUMNS[left : left + BOARD_SIZE])
    for top in (0, BOARD_SIZE)
    for left in (0, BOARD_SIZE)
)
"""The spaces of each of the four boards."""


def beside(spaces: Mask) -> Mask:
    """Return the spaces that share a side with any of these."""
    return (spaces << 1 | spaces >> 1 | spaces << _ROW_BITS | spaces >> _ROW_BITS) & EVERYWHERE


def diagonal(spaces: Mask) -> Mask:
    """Return the spaces that are a diagonal step from any of these."""
    sideways = (spaces << 1 | spaces >> 1) & EVERYWHERE
    return (sideways << _ROW_BITS | sideways >> _ROW_BITS) & EVERYWHERE


BESIDE = {space: beside(space) for space in PLACES}
AROUND = {space: beside(space) | diagonal(space) for space in PLACES}


def groups(spaces: Mask) -> Iterator[Mask]:
    """Yield each group of spaces that is joined side to side."""
    while spaces:
        group, grown = 0, lowest_bit(spaces)
        while grown != group:
            group = grown
            grown |= beside(group) & spaces
        yield group
        spaces &= ~group


def space_names(spaces: Mask) -> str:
    """Name some spaces: "A1 A2"."""
    return " ".join(NAMES[space] for space in single_bits(spaces))
