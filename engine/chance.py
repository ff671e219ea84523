"""A random stream that is plain data and the same on every Python version."""

from collections.abc import Sequence
from typing import TypeVar

import msgspec

T = TypeVar("T")
_MASK = (1 << 64) - 1


class Chance(msgspec.Struct):
    """SplitMix64. `random` promises no stable shuffles across versions, and records need them."""

    position: int = 0

    def next(self) -> int:
        """Return the next 64 bits."""
        self.position = bits = (self.position + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return bits ^ (bits >> 31)

    def below(self, bound: int) -> int:
        """Return one of 0 to `bound` - 1."""
        return (self.next() * bound) >> 64

    def fraction(self) -> float:
        """Return a number from 0 up to 1."""
        return (self.next() >> 11) / (1 << 53)

    def pick(self, items: Sequence[T]) -> T:
        """Return one of the items."""
        return items[(self.next() * len(items)) >> 64]

    def draw(self, items: list[T], count: int) -> list[T]:
        """Take some of the items out of the list, one by one."""
        drawn = []
        for left in range(len(items), len(items) - count, -1):
            drawn.append(items.pop((self.next() * left) >> 64))
        return drawn

    def shuffle(self, items: list[T]) -> None:
        """Shuffle in place."""
        for high in range(len(items) - 1, 0, -1):
            low = (self.next() * (high + 1)) >> 64
            items[low], items[high] = items[high], items[low]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """Return the items in a new, shuffled list."""
        result = list(items)
        self.shuffle(result)
        return result

    def fork(self) -> "Chance":
        """Start an unrelated stream from this one."""
        return Chance(self.next())
