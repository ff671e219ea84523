"""The list of features. A feature's name is its key in `weights.toml`."""

from typing import TypeAlias

Term: TypeAlias = tuple[int, int]
"""A feature's index in `NAMES`, and how much of it a forest has."""
UNIT = 1000
"""The worth of one point."""
NAMES: list[str] = []
"""Filled as `area_states` and `forest_features` are imported."""


def feature(name: str) -> int:
    """Register a feature, and return its index."""
    NAMES.append(name)
    return len(NAMES) - 1


def series(name: str, numbers: range) -> dict[int, int]:
    """Register a feature for each number."""
    return {number: feature(f"{name}-{number}") for number in numbers}
