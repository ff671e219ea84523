"""The computer players' plainest decisions."""

import pytest

from engine.agents import take_turn
from engine.chance import Chance
from engine.games.thornberrys import GAME
from tests.engine.games.thornberrys.positions import KEYS, position, totals


def choice(state, agent):
    return take_turn(GAME, state, 0, agent, Chance(1)).tokens[0]


@pytest.mark.parametrize("agent", ["greedy", "normal", "hard"])
def test_a_lone_photo_in_reach_is_taken(agent):
    others = [key for key in KEYS if key not in ("grizzly", "seal")]
    assert choice(position("b1 h5", roll=2, albums=[others[:9], others[9:]]), agent) == "a1"


@pytest.mark.parametrize("agent", ["greedy", "normal", "hard"])
def test_the_leader_goes_home(agent):
    assert choice(position("l2 a9", roll=3, albums=[KEYS[:11], KEYS[11:]]), agent) == "l3"


def race_with_only_thefts_in_the_deck(photos):
    """Seat 0 has this many photos, and is one step from both Home (L3) and a compass (J3)."""
    state = position("k3 a9", roll=1, albums=[KEYS[:photos], KEYS[photos:]])
    state.discards = tuple(card for card in state.deck if card != "steal")
    state.deck = ["steal", "steal"]
    return state


@pytest.mark.parametrize("seed", range(10))
def test_hard_steals_first_when_going_home_now_would_lose(seed):
    # Home now loses by 8 + 3 to 12. After one theft it wins by 9 + 3 to 11.
    run = take_turn(GAME, race_with_only_thefts_in_the_deck(8), 0, "hard", Chance(seed))
    assert run.tokens[0] == "j3"
    assert totals(run.state) == [9, 11]


@pytest.mark.parametrize("seed", range(10))
def test_hard_passes_up_a_theft_when_going_home_now_wins(seed):
    run = take_turn(GAME, race_with_only_thefts_in_the_deck(9), 0, "hard", Chance(seed))
    assert run.tokens == ("l3",)
    assert totals(run.state) == [12, 11]
