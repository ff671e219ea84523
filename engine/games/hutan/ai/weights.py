"""The fitted weights of the features."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from engine.games.hutan.ai import forest_features  # noqa: F401  (importing it registers every feature)
from engine.games.hutan.ai.features import NAMES
from engine.games.hutan.state import TURNS
from engine.kit.values import read_data

WeightTable: TypeAlias = list[list[int]]
"""`table[turns_left][feature]`. With no turns left every weight is 0, so only points count."""


class Weights(NamedTuple):
    """The two tables in `weights.toml`."""

    full: WeightTable
    """For the evaluation, which sees the whole forest."""
    rough: WeightTable
    """For the planner, which sees each Area alone."""


def fitted_weights() -> Weights:
    """Read the weights that ship with the game."""
    tables = read_data("engine.games.hutan.ai", "weights.toml")
    return Weights(full=_by_turns_left(tables["full"]), rough=_by_turns_left(tables["rough"]))


def _by_turns_left(by_name: Mapping[str, list[int]]) -> WeightTable:
    # The file covers 1 to 17 turns left. The start of the game, with 18, uses the weights for 17.
    rows = [
        [by_name[name][index] if name in by_name else 0 for name in NAMES]
        for index in range(TURNS - 1)
    ]
    return [[0] * len(NAMES), *rows, rows[-1]]
