"""The map's grid. A space is a number, counted along the rows from A1; a set is a bit mask."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from engine.kit.masks import bits

Space: TypeAlias = int
"""Counted along the rows: A1 is 0, B1 is 1 and A2 is 16."""

COLUMNS, ROWS = 16, 9
LETTERS = "ABCDEFGHIJKLMNOP"
NAMES = tuple(f"{letter}{row + 1}" for row in range(ROWS) for letter in LETTERS)
SPACES = {name.lower(): space for space, name in enumerate(NAMES)}

_ALL = (1 << len(NAMES)) - 1
_WEST = sum(1 << row * COLUMNS for row in range(ROWS))
_EAST = _WEST << COLUMNS - 1
_NOT_WEST, _NOT_EAST = _ALL ^ _WEST, _ALL ^ _EAST
_NORTH = (1 << COLUMNS) - 1
_POLE_TO_POLE = COLUMNS * (ROWS - 1)


def reach(start: int, steps: int, blocked: int, wraps: bool) -> int:
    """Return the other spaces within some steps, going around those that are blocked."""
    seen, free = 1 << start, _ALL & ~blocked
    for _ in range(steps):
        near = (seen & _NOT_EAST) << 1 | (seen & _NOT_WEST) >> 1 | seen << COLUMNS | seen >> COLUMNS
        if wraps:
            near |= (seen & _EAST) >> COLUMNS - 1 | (seen & _WEST) << COLUMNS - 1
            near |= (seen & _NORTH) << _POLE_TO_POLE | seen >> _POLE_TO_POLE
        seen |= near & free
    return seen ^ 1 << start


def offset(start: int, end: int, wraps: bool) -> tuple[int, int]:
    """Return the steps right and down of the shortest way, with nobody in it."""
    right, down = end % COLUMNS - start % COLUMNS, end // COLUMNS - start // COLUMNS
    if wraps:
        right = (right + COLUMNS // 2) % COLUMNS - COLUMNS // 2
        down = (down + ROWS // 2) % ROWS - ROWS // 2
    return right, down


@lru_cache(maxsize=2 * len(NAMES))
def distances(start: int, wraps: bool) -> tuple[int, ...]:
    """Return the steps to every space, with nobody in the way."""
    return tuple(sum(map(abs, offset(start, end, wraps))) for end in range(len(NAMES)))


def route(start: int, end: int, blocked: int, wraps: bool) -> list[int]:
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
