"""What each feature of a position is worth, in points. The figures are in weights.toml."""

from collections.abc import Mapping
from functools import cache
from math import fsum
from typing import Any, TypeAlias

from engine.kit.values import read_data

Features: TypeAlias = Mapping[str, float]
"""Measurements of a position, each named as its row in weights.toml."""


class Weights:
    """A table in the form of weights.toml."""

    def __init__(self, table: Mapping[str, Any]) -> None:
        self._table = table
        self._interpolated = cache(self._interpolate)

    def weigh(self, group: str, turns: int, features: Features) -> float:
        """Return what a group's features are worth with `turns` turns left."""
        weights = self._interpolated(group, turns)
        if weights.keys() != features.keys():
            unmatched = ", ".join(sorted(weights.keys() ^ features.keys()))
            raise ValueError(f"The {group} features and their weights differ in: {unmatched}")
        # Unlike `sum`, `fsum` gives the same answer in any order and on every version of Python.
        return fsum([weights[name] * amount for name, amount in features.items()])

    def _interpolate(self, group: str, turns: int) -> dict[str, float]:
        """Draw a straight line between the columns on either side. At 0 turns, weights are 0."""
        columns = [0, *self._table["turns"]]
        high = next(index for index in range(1, len(columns)) if columns[index] >= turns)
        share = (turns - columns[high - 1]) / (columns[high] - columns[high - 1])
        rows = {name: (0.0, *row) for name, row in self._table[group].items()}
        return {
            name: row[high - 1] + share * (row[high] - row[high - 1]) for name, row in rows.items()
        }


WEIGHTS = Weights(read_data(__package__, "weights.toml"))
