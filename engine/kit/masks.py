"""Sets of board spaces, held as the bits of an int so that set operations are quick.

>>> bits(0b10110)
[1, 2, 4]
>>> lowest_bit(0b10110), lowest_index(0b10110)
(2, 1)
"""

from collections.abc import Iterable
from typing import TypeAlias

Mask: TypeAlias = int
"""A set of small numbers: `n` is a member if bit `n` is set."""


def mask_of(indexes: Iterable[int]) -> Mask:
    """Return the mask with these members."""
    mask = 0
    for index in indexes:
        mask |= 1 << index
    return mask


def lowest_bit(mask: Mask) -> Mask:
    """Return a mask of only the lowest member, or 0 for an empty mask."""
    return mask & -mask


def lowest_index(mask: Mask) -> int:
    """Return the lowest member of a mask that is not empty."""
    return lowest_bit(mask).bit_length() - 1


def single_bits(mask: Mask) -> list[Mask]:
    """Split a mask into masks of one member each, lowest first."""
    members = []
    while mask:
        members.append(lowest := mask & -mask)
        mask ^= lowest
    return members


def bits(mask: Mask) -> list[int]:
    """List the members of a mask, lowest first."""
    members = []
    while mask:
        lowest = mask & -mask
        members.append(lowest.bit_length() - 1)
        mask ^= lowest
    return members
