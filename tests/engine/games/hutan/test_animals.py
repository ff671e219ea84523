"""Perfect Habitats, fertilizing, and the Modifications that change a turn."""

import pytest

from engine.games.hutan import GAME
from tests.engine.games.hutan.positions import (
    forest,
    forest_after,
    offered,
    play,
    position,
    refusal,
)

# A blue Flower on D3 makes the Area D2 D3 perfect.
RIPE = "d2:b+ d3:b"
ATTRACT = "wild blue d3 animal d3"


def spaces_offered(state, line):
    return {space for option in play(state, line).prompt.options for space in option.spaces}


def test_example_5_the_animal_replaces_the_last_tree():
    state = position(RIPE)
    assert offered(state, "wild blue d3") == {"animal-d3", "no-animal"}
    after = play(state, f"{ATTRACT} done").state
    assert (after.forests[0], after.supply) == (forest("d2:b+ d3:b*"), [2, 2, 1, 2, 2])
    assert "last Tree" in refusal(state, "wild blue d3 d2")


def test_example_5_a_mixed_area_full_of_trees_attracts_nothing():
    assert forest_after(position("d2:b+ d3:g"), "wild grey d3") == forest("d2:b+ d3:g+")


def test_example_5_either_of_two_last_trees_may_become_the_animal():
    state = position("d2,d3:w", "ww rb")
    assert offered(state, "ww d2 d3") == {"animal-d2", "animal-d3", "no-animal"}
    assert forest_after(state, "ww d2 d3 rhino d2 done") == forest("d2:w* d3:w+")
    assert "D2 D3" in refusal(state, "ww d2 d3 animal")


def test_an_area_with_a_bare_flower_is_not_perfect():
    assert forest_after(position("d2,d3:b"), "wild blue d3") == forest("d2:b d3:b+")


def test_a_declined_animal_never_comes():
    declined = forest_after(position(RIPE), "wild blue d3 no animal")
    assert declined == forest("d2,d3:b+")
    assert forest_after(position("d2,d3:b+ e3:r"), "wild red e3") == forest("d2,d3:b+ e3:r+")


def test_no_animal_comes_once_its_kind_has_run_out():
    state = position(RIPE)
    state.supply[2] = 0
    assert forest_after(state, "wild blue d3") == forest("d2,d3:b+")
    assert "No cassowary is left" in play(state, "wild blue d3").story.public[-1]


def test_two_habitats_at_once_attract_one_animal():
    state = position(f"{RIPE} e3:r f3:r+")
    assert offered(state, "rb e3 d3") == {"animal-d3", "animal-e3", "no-animal"}
    assert forest_after(state, "rb e3 d3 animal e3 done") == forest("d2,d3:b+ e3:r* f3:r+")


def test_example_6_fertilizing_plants_any_colours_and_grows_trees_but_not_on_a_lake():
    state = position("d4:w+ d5:w c5:y")
    line = "wild white d5 animal"
    assert offered(state, line) == {"y-c5", "done", *(f"{letter}-d6" for letter in "rybgw")}
    expected = forest("d4:w+ d5:w* c5:y+ d6:r")
    assert forest_after(state, f"{line} red d6 yellow c5") == expected
    assert forest_after(state, f"{line} c5 y r-d6 done") == expected
    assert forest_after(state, f"{line} done") == forest("d4:w+ d5:w* c5:y")
    assert "lake" in refusal(state, f"{line} r-e5")
    assert "red can't go on it" in refusal(state, f"{line} r-c5")
    assert "fertilizes only" in refusal(state, f"{line} r-c6")
    assert "Name a colour" in refusal(state, f"{line} d6")


def test_fertilizing_gives_a_space_one_flower():
    assert "already" in refusal(position(RIPE), f"{ATTRACT} r-e3 r-e3")


def test_fertilizing_may_grow_a_tree_on_a_flower_from_the_same_turn():
    line = "rb e3 d3 animal red e3 done"
    assert forest_after(position(RIPE), line) == forest("d2:b+ d3:b* e3:r+")


def test_a_habitat_made_perfect_by_fertilizing_gets_no_animal():
    state = position(f"{RIPE} e3:r f3:r+")
    assert forest_after(state, f"{ATTRACT} red e3 done") == forest("d2:b+ d3:b* e3,f3:r+")


@pytest.mark.parametrize("settings", [{"variant": "family"}, {"modification": 1}])
def test_family_and_modification_1_do_not_fertilize(settings):
    assert forest_after(position(RIPE, **settings), ATTRACT) == forest("d2:b+ d3:b*")


def test_modification_2_fertilizes_one_space_anywhere():
    state = position(f"{RIPE} a6:y", modification=2)
    assert forest_after(state, f"{ATTRACT} red f6") == forest("d2:b+ d3:b* a6:y f6:r")
    assert forest_after(state, f"{ATTRACT} yellow a6") == forest("d2:b+ d3:b* a6:y+")
    assert forest_after(state, f"{ATTRACT} done") == forest("d2:b+ d3:b* a6:y")
    assert "red can't go on it" in refusal(state, f"{ATTRACT} red a6")


def test_modification_3_fertilizes_diagonals_only():
    assert spaces_offered(position(RIPE), ATTRACT) == {"c3", "e3", "d4"}
    assert spaces_offered(position(RIPE, modification=3), ATTRACT) == {"c2", "e2", "c4", "e4"}


def test_modification_4_removes_an_uncovered_flower_or_none():
    state = position("b3:r c3:y d3:b+ e3:g", modification=4)
    assert offered(state, "pangolin") == {"b3", "c3", "e3", "done"}
    assert forest_after(state, "pangolin c3") == forest("b3:r d3:b+ e3:g")
    assert forest_after(state, "pangolin done") == state.forests[0]
    assert "covered" in refusal(state, "pangolin d3")
    assert forest_after(state, "wild red b3") == forest("b3:r+ c3:y d3:b+ e3:g")


def test_modification_5_moves_a_flower_by_flower_match_and_one_forest():
    state = position("c3:y d3:b", modification=5)
    assert offered(state, "pangolin c3") == {"d2", "e3", "d4"}
    assert forest_after(state, "pangolin c3 e3") == forest("e3:y d3:b")
    assert "different space" in refusal(state, "pangolin c3 c3")
    assert "One Forest" in refusal(state, "pangolin c3 b3")


def test_a_moved_flower_may_grow_a_tree_and_attract_an_animal():
    state = position(f"{RIPE} c3:b", modification=5)
    assert forest_after(state, "pangolin c3 d3 animal done") == forest("d2:b+ d3:b*")


def test_modification_7_attracts_an_animal_to_each_habitat():
    state = position(f"{RIPE} e3:r f3:r+", modification=7)
    both = forest("d2:b+ d3:b* e3:r* f3:r+")
    assert forest_after(state, "rb e3 d3 animal e3 done animal d3 done") == both
    assert forest_after(state, f"{ATTRACT} red e3 done animal e3 done") == both


def test_modification_7_still_gives_a_habitat_one_animal():
    state = position("d2,d3:y", modification=7)
    assert forest_after(state, "yy d2 d3 animal d2 done") == forest("d2:y* d3:y+")


def test_modification_8_bars_a_second_animal_of_a_colour():
    assert play(position(f"{RIPE} e3:b* f3:b+", modification=8), "wild blue d3").prompt is None
    assert "animal-d3" in offered(position(f"{RIPE} e3:r* f3:r+", modification=8), "wild blue d3")


def test_modification_9_drops_one_forest_but_not_connected_growth():
    state = position("b1:g", modification=9)
    assert forest_after(state, "rb f6 e6") == forest("b1:g f6:r e6:b")
    assert "Connected Growth" in refusal(state, "rb f6 d6")


def test_the_turn_is_marked_and_described():
    view = GAME.view(play(position(RIPE), f"{ATTRACT} red e3 done").state, None)
    assert "{0}'s forest (last turn: D3 E3)" in GAME.describe(view, "board", 0)
    close_up = GAME.describe(view, "player", 0)
    assert "Completed Area worth 2: D2 blue Tree, D3 cassowary." in close_up
    assert "Unfinished Area worth 2: E3 red Flower, F3 empty." in close_up
