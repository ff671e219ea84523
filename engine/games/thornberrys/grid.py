"""The map's grid, and distances on it. With `wraps`, opposite edges are one step apart."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from engine.kit.masks import Mask, bits, mask_of

Space: TypeAlias = int
"""Counted along the rows: A1 is 0, B1 is 1 and A2 is 16."""

COLUMNS, ROWS = 16, 9
LETTERS = "ABCDEFGHIJKLMNOP"
NAMES = tuple(f"{letter}{row + 1}" for row in range(ROWS) for letter in LETTERS)
"""By space: "A1"."""
SPACES = {name.lower(): space for space, name in enumerate(NAMES)}
"""By token: "a1"."""

_ALL = mask_of(range(len(NAMES)))
_LEFT_EDGE = mask_of(row * COLUMNS for row in range(ROWS))
_RIGHT_EDGE = _LEFT_EDGE << (COLUMNS - 1)
_TOP_EDGE = mask_of(range(COLUMNS))
_TOP_TO_BOTTOM = COLUMNS * (ROWS - 1)


def _neighbours(spaces: Mask, wraps: bool) -> Mask:
    """Return the spaces one step from any of these. Shifting a mask moves all its spaces."""
    right, left = (spaces & ~_RIGHT_EDGE) << 1, (spaces & ~_LEFT_EDGE) >> 1
    down, up = spaces << COLUMNS, spaces >> COLUMNS
    if wraps:
        right |= (spaces & _RIGHT_EDGE) >> (COLUMNS - 1)
        left |= (spaces & _LEFT_EDGE) << (COLUMNS - 1)
        down |= spaces >> _TOP_TO_BOTTOM
        up |= (spaces & _TOP_EDGE) << _TOP_TO_BOTTOM
    return (right | left | down | up) & _ALL


def reach(start: Space, steps: int, blocked: Mask, wraps: bool) -> Mask:
    """Return the other spaces within some steps, going around those that are blocked."""
    reached = origin = mask_of([start])
    for _ in range(steps):
        reached |= _neighbours(reached, wraps) & ~blocked
    return reached & ~origin


def offset(start: Space, end: Space, wraps: bool) -> tuple[int, int]:
    """Return how far right and down `end` is by the shortest way. Left and up are negative."""
    right, down = end % COLUMNS - start % COLUMNS, end // COLUMNS - start // COLUMNS
    if wraps:
        right = (right + COLUMNS // 2) % COLUMNS - COLUMNS // 2
        down = (down + ROWS // 2) % ROWS - ROWS // 2
    return right, down


@lru_cache(maxsize=2 * len(NAMES))
def distances(start: Space, wraps: bool) -> tuple[int, ...]:
    """Return the steps to every space, with nobody in the way."""
    offsets = (offset(start, end, wraps) for end in range(len(NAMES)))
    return tuple(abs(right) + abs(down) for right, down in offsets)


def route(start: Space, end: Space, blocked: Mask, wraps: bool) -> list[Space]:
    """Return a shortest walk, with both its ends, or nothing if there is no way through."""
    came_from = {start: start}
    queue = [start]
    for space in queue:
        for step in bits(reach(space, 1, blocked, wraps)):
            if step not in came_from:
                came_from[step] = space
                queue.append(step)
        if end in came_from:
            walk = [end]
            while walk[-1] != start:
                walk.append(came_from[walk[-1]])
            return walk[::-1]
    return []


def space_names(spaces: Iterable[Space]) -> str:
    """Name some spaces: "A1, B2", or "none"."""
    return ", ".join(NAMES[space] for space in spaces) or "none"
