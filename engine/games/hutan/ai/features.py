"""The names of the features. A term is a feature's index and how much of it there is."""

from typing import TypeAlias

Term: TypeAlias = tuple[int, int]
UNIT = 1000
NAMES: list[str] = []


def feature(name: str) -> int:
    """Register a feature, and return its index."""
    NAMES.append(name)
    return len(NAMES) - 1


def series(name: str, numbers: range) -> dict[int, int]:
    """Register a feature for each number."""
    return {number: feature(f"{name}-{number}") for number in numbers}
