"""Sets of small numbers as bit masks."""


def bits(mask: int) -> list[int]:
    """List the members of a mask, lowest first."""
    members = []
    while mask:
        lowest = mask & -mask
        members.append(lowest.bit_length() - 1)
        mask ^= lowest
    return members
