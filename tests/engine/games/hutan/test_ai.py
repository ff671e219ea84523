"""The computer players."""

import pytest

from engine.agents import take_turn
from engine.chance import Chance
from engine.games.hutan import GAME
from engine.games.hutan.ai.features import NAMES
from engine.kit.values import read_data
from engine.settings import make_setup
from engine.simulate import final_state
from tests.engine.games.hutan.positions import forest, position


def test_the_weights_were_fitted_for_todays_features():
    tables = read_data("engine.games.hutan.ai", "weights.toml")
    assert list(tables["full"]) == NAMES
    assert {len(row) for table in tables.values() for row in table.values()} == {17}


@pytest.mark.parametrize(
    "settings",
    [*({"scenario": s} for s in "ABCDEFGHIJKLMN"), {"variant": "family"}, {"modification": "6"}],
    ids=str,
)
def test_with_no_turns_left_the_evaluation_is_the_score(settings):
    state = final_state(GAME, make_setup(GAME, 1, 7, settings), ["greedy"])
    assert GAME.evaluate(state, 0) == GAME.scores(state)[0].total


@pytest.mark.parametrize("agent", ["greedy", "hard"])
def test_the_last_turn_takes_the_animal_and_fertilizes_for_points(agent):
    state = position("d2:b+ d3:b e3:r c3:y", "wild gw ww", players=1, variant="core")
    state.round, state.turns = 18, [17]
    run = take_turn(GAME, state, 0, agent, Chance(1))
    assert run.state.forests[0] == forest("d2:b+ d3:b* e3:r+ c3:y+")


def test_greedy_does_not_mix_an_area_on_its_first_turn():
    for card in ("ry", "bg", "ryb", "bgw"):
        state = position("", card, players=1, variant="core")
        planted = take_turn(GAME, state, 0, "greedy", Chance(1)).state.forests[0]
        for area in state.rules.layout.areas:
            assert planted.colour_at(area & planted.flowers) is not None


@pytest.mark.parametrize("modification", range(1, 11))
def test_easy_beats_random_under_every_modification(modification):
    setup = make_setup(GAME, 2, modification, {"modification": str(modification)})
    assert GAME.outcome(final_state(GAME, setup, ["easy", "random"])).placings == (1, 2)


@pytest.mark.parametrize(("stray", "move"), [("", "done"), ("d6:g", "d6")])
def test_the_last_pangolin_removes_a_flower_only_if_that_gains(stray, move):
    state = position(f"b1,c1,a2,a3,d2,d3:r {stray}", "", modification=4)
    state.round, state.turns = 9, [17, 18]
    assert take_turn(GAME, state, 0, "greedy", Chance(1)).tokens == ("pangolin", move)
