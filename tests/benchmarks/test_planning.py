"""The planning benchmark keeps to its stated rules."""

import pytest

from benchmarks.planning import after_waking_hours, expected_wait, make_plans
from engine.agents import take_turn
from engine.chance import Chance
from engine.games import find_game
from engine.settings import make_setup


def test_a_reply_counts_only_waking_hours():
    # Seat 1 is at UTC+1, so it is awake from 07:00 to 22:00 UTC.
    assert after_waking_hours(12, 1, 3) == 15
    assert after_waking_hours(21, 1, 3) == 24 + 9
    assert after_waking_hours(2, 1, 16) == 24 + 8
    # From waking: 6 hours, and a night of 9 for each 15 passed, e^-2.5 / (1 - e^-2.5) on average.
    assert expected_wait(7, 1) == pytest.approx(6.8, abs=0.05)


@pytest.mark.parametrize("game_id", ["hutan", "amazonia", "wondrous"])
def test_plans_are_made_and_differ(game_id):
    game, chance = find_game(game_id), Chance(1)
    state = game.begin(make_setup(game, 4, 1, {}))
    for _ in range(17):
        run = take_turn(game, state, game.due(state)[0], "random", chance)
        state = run.state
    waiting = [seat for seat in range(4) if seat not in game.due(state)]
    made = [list(make_plans(game, state, seat, 4, chance)) for seat in waiting]
    assert any(made) and max(map(len, made)) <= 4
    if game_id == "hutan":
        assert all(len({plan[0].token for plan in plans}) == 4 for plans in made)
