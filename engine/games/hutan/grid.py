"""The 6x6 grid. A space is one bit, and a set of spaces is their sum.

Rows are 7 bits apart: the unused bit keeps a sideways shift from wrapping to the next row.
"""

from collections.abc import Iterator

SIZE = 6
COLUMN_LETTERS = "ABCDEF"


def space_at(row: int, column: int) -> int:
    """Return a space, counting from 0 at the top left."""
    return 1 << (row * 7 + column)


PLACES = {space_at(row, column): (row, column) for row in range(SIZE) for column in range(SIZE)}
NAMES = {space: f"{COLUMN_LETTERS[column]}{row + 1}" for space, (row, column) in PLACES.items()}
SPACES = {name.lower(): space for space, name in NAMES.items()}
EVERYWHERE = sum(PLACES)
ROWS = tuple(sum(space_at(row, column) for column in range(SIZE)) for row in range(SIZE))
COLUMNS = tuple(sum(space_at(row, column) for row in range(SIZE)) for column in range(SIZE))
EDGE = ROWS[0] | ROWS[-1] | COLUMNS[0] | COLUMNS[-1]
QUARTERS = tuple(
    sum(ROWS[top : top + 3]) & sum(COLUMNS[left : left + 3]) for top in (0, 3) for left in (0, 3)
)


def beside(spaces: int) -> int:
    """Return the spaces that share a side with any of these."""
    return (spaces << 1 | spaces >> 1 | spaces << 7 | spaces >> 7) & EVERYWHERE


def diagonal(spaces: int) -> int:
    """Return the spaces that are a diagonal step from any of these."""
    return (spaces << 6 | spaces >> 6 | spaces << 8 | spaces >> 8) & EVERYWHERE


BESIDE = {space: beside(space) for space in PLACES}
AROUND = {space: beside(space) | diagonal(space) for space in PLACES}


def each(spaces: int) -> Iterator[int]:
    """Yield the spaces one at a time, in reading order."""
    while spaces:
        space = spaces & -spaces
        yield space
        spaces ^= space


def groups(spaces: int) -> Iterator[int]:
    """Yield each group of spaces that is joined side to side."""
    while spaces:
        group, grown = 0, spaces & -spaces
        while grown != group:
            group = grown
            grown |= beside(group) & spaces
        yield group
        spaces ^= group


def listed(spaces: int) -> str:
    """Name some spaces: "A1 A2"."""
    return " ".join(NAMES[space] for space in each(spaces))
