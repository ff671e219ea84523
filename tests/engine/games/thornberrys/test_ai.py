"""The computer players' plainest decisions."""

import pytest

from engine.agents import take_turn
from engine.chance import Chance
from engine.games.thornberrys import GAME
from tests.engine.games.thornberrys.positions import KEYS, position


def choice(state, agent):
    return take_turn(GAME, state, 0, agent, Chance(1)).tokens[0]


@pytest.mark.parametrize("agent", ["greedy", "normal", "hard"])
def test_a_lone_photo_in_reach_is_taken(agent):
    others = [key for key in KEYS if key not in ("grizzly", "seal")]
    assert choice(position("b1 h5", roll=2, albums=[others[:9], others[9:]]), agent) == "a1"


@pytest.mark.parametrize("agent", ["greedy", "normal", "hard"])
def test_the_leader_goes_home(agent):
    assert choice(position("l2 a9", roll=3, albums=[KEYS[:11], KEYS[11:]]), agent) == "l3"


def test_hard_tries_for_a_theft_when_going_home_would_lose():
    state = position("k3 a9", roll=1, albums=[KEYS[:8], KEYS[8:]])
    assert choice(state, "hard") == "j3"
