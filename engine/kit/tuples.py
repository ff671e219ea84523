"""Changed copies of tuples. States hold tuples, so that copying a state is cheap."""

from typing import TypeVar

T = TypeVar("T")


def without(items: tuple[T, ...], *taken: T) -> tuple[T, ...]:
    """Return the items less one copy of each of `taken`."""
    left = list(items)
    for item in taken:
        left.remove(item)
    return tuple(left)


def added(counts: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    """Return the counts with `amount` added to one of them."""
    changed = list(counts)
    changed[index] += amount
    return tuple(changed)
