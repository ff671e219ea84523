"""What the game gives the computer players."""

import pytest

from engine.agents import take_turn
from engine.chance import Chance
from engine.games.wondrous import GAME
from engine.games.wondrous.ai.tingent_outlook import TingentOutlook
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import TROPHY_POINTS
from engine.settings import make_setup
from engine.simulate import final_state
from tests.contract import walk
from tests.engine.games.wondrous.positions import table


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_every_shortlist_has_an_option_on_offer(players):
    for seed in range(3):
        for _, run in walk(GAME, make_setup(GAME, players, seed)):
            if run.prompt and len(run.prompt.options) > 1:
                tokens = {
                    option.token for option in GAME.shortlist(run.state, run.seat, run.prompt)
                }
                assert set() < tokens <= {option.token for option in run.prompt.options}


def test_greedy_beats_random_by_far():
    state = final_state(GAME, make_setup(GAME, 2, 1), ["random", "greedy"])
    random, greedy = (score.total for score in GAME.scores(state))
    assert greedy > random + 50


def test_on_its_last_turn_it_nets_an_egg_to_claim_the_upper_slot():
    state = table(nets=1, crew_at=("g2+g3",), laid={"f2": "bird"}, eggs="bird " * 5)
    state.trophies, state.turns_left = 0, 1
    assert {"net-f2", "bird-6"} <= set(take_turn(GAME, state, 0, "hard", Chance(1)).tokens)


def terrifying(step):
    state = table(players=1, settings={"tingent": "terrifying"})
    state.tingent.step = step
    return state


def test_tingent_loses_what_a_slot_taken_just_before_it_would_have_given():
    # Its next step tries for the first Multi, and with no icons it could take only the 6 VP slot.
    state = terrifying(step=2)
    outlook = TingentOutlook(state, state.tingent, catalogue_of(state.values))
    assert [outlook.points_denied(3, slot) for slot in (0, 1)] == [0, 6 + TROPHY_POINTS]
    # At the first Main, it would fall back from 15 VP to 9.
    state = terrifying(step=9)
    outlook = TingentOutlook(state, state.tingent, catalogue_of(state.values))
    assert outlook.points_denied(0, 0) == 15 - 9


def test_beating_tingent_is_worth_more_than_the_points_that_it_takes():
    def worth(points):
        state = terrifying(step=14)
        state.trophies, state.turns_left, state.tingent.points = 0, 0, 60
        state.players[0].points = points
        return GAME.evaluate(state, 0)

    assert worth(61) - worth(59) > worth(63) - worth(61) == 2
