"""What each sign of a good position is worth, for the computer players."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import fsum
from operator import mul
from typing import Any

from engine.kit.values import read_data


@cache
def _table() -> dict[str, Any]:
    return read_data(__package__, "weights.toml")


@lru_cache(maxsize=128)
def _weights(group: str, turns: int) -> list[float]:
    """Draw a straight line between the two fitted values on either side."""
    table = _table()
    knots = [0, *table["turns"]]
    high = max(1, next(index for index, knot in enumerate(knots) if knot >= turns))
    share = (turns - knots[high - 1]) / (knots[high] - knots[high - 1])
    rows = [(0.0, *row) for row in table[group].values()]
    return [row[high - 1] + share * (row[high] - row[high - 1]) for row in rows]


def weigh(group: str, turns: int, signs: Sequence[float]) -> float:
    """Add up some signs, with some turns left. `fsum` gives one answer on every Python."""
    return fsum(map(mul, _weights(group, turns), signs))
