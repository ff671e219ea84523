"""The fit of Amazonia's weights, on made-up games whose right weights are known."""

import numpy as np
import pytest

from tools.amazonia_fit import Trajectory, weight_changes


def test_it_finds_what_each_feature_is_worth():
    """Each turn, a unit held of the first feature pays 3 points, and of the second nothing."""
    random, games = np.random.default_rng(1), []
    for _ in range(400):
        held = np.vstack([random.integers(0, 9, (10, 2)), [0, 0]]).astype(float)
        luck = random.normal(size=(11, 1))
        gains = 3 * held[:-1, 0] + 5 * luck[:-1, 0] + random.normal(size=10)
        # The evaluation being fitted counts the points so far, and 2 for the second feature.
        evaluations = np.concatenate([[0], np.cumsum(gains)]) + 2 * held[:, 1]
        games.append(Trajectory(evaluations, held, np.hstack([luck, np.ones((11, 1))])))
    assert weight_changes(games) == pytest.approx([3, -2], abs=0.2)
