"""Hex geometry. Hexes have a corner at the top."""

from collections.abc import Sequence
from functools import lru_cache

# Axial coordinates (q, r): steps east, and steps south-east.
Cell = tuple[int, int]

# A cell's neighbours, clockwise from the north-east.
RING: tuple[Cell, ...] = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
# The cells two steps away.
SECOND_RING = tuple(
    sorted({(q + q2, r + r2) for q, r in RING for q2, r2 in RING} - {(0, 0), *RING})
)
# How far a tile is turned clockwise, in sixths of a circle.
ROTATIONS = range(len(RING))
# A tile's hexes, in reading order.
TILE: tuple[Cell, ...] = ((0, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1))


def is_connected(cells: Sequence[Cell]) -> bool:
    """Tell whether the cells form one piece."""
    reached = list(cells[:1])
    for q, r in reached:
        near = ((q + dq, r + dr) for dq, dr in RING)
        reached += [cell for cell in near if cell in cells and cell not in reached]
    return len(reached) == len(cells)


@lru_cache(maxsize=64)
def printed_place(offset: Cell, turns: int) -> int:
    """Return which printed hex of a turned tile is at an offset: 0 the centre, 1-6 the ring."""
    return 0 if offset == (0, 0) else (RING.index(offset) - turns) % 6 + 1


@lru_cache(maxsize=64)
def orientations(cells: tuple[Cell, ...]) -> tuple[tuple[Cell, ...], ...]:
    """Return a shape turned and flipped every way, each as offsets from its top left hex."""
    found = set()
    flipped = [(r, q) for q, r in cells]
    for shape in (list(cells), flipped):
        for _ in ROTATIONS:
            # Turn by a sixth, and sort into reading order.
            shape = sorted(((-r, q + r) for q, r in shape), key=lambda cell: cell[::-1])
            found.add(tuple((q - shape[0][0], r - shape[0][1]) for q, r in shape))
    return tuple(sorted(found))
