from itertools import permutations

import pytest

from engine.games.hutan import GAME
from engine.games.hutan.scorepad import write_forest
from engine.run import Run
from engine.settings import make_setup
from engine.simulate import turns
from tests.engine.games.hutan.positions import (
    everywhere_but,
    forest,
    forest_after,
    offered,
    play,
    position,
    refusal,
)


@pytest.mark.parametrize(
    "spaces", ["b2 c2 d2", "b2 c2 c3", "b2 d2 c2", "b2 c3 c2", "c3 d3 d4"], ids=str
)
def test_example_2_flowers_join_in_a_line_or_a_bend_in_any_order_and_across_water(spaces):
    red, yellow, blue = spaces.split()
    expected = forest(f"{red}:r {yellow}:y {blue}:b")
    assert forest_after(position(market="ryb gg"), f"ryb {spaces}") == expected


@pytest.mark.parametrize("line", ["rb b2 c3", "ryb b2 c2 d3", "ryb b2 e2", "rb f2 a3"])
def test_example_2_diagonals_and_gaps_do_not_connect(line):
    assert "Connected Growth" in refusal(position(market="ryb rb"), line)


def test_example_2_nothing_goes_on_a_lake():
    assert refusal(position(), "rb b1 a1").startswith("A1 is a lake")


def test_example_3_one_new_flower_must_touch_the_forest():
    state = position("c3:g")
    assert forest_after(state, "rb d3 e3") == forest("c3:g d3:r e3:b")
    assert forest_after(state, "rb e3 d3") == forest("c3:g e3:r d3:b")
    assert "Connected Growth" in refusal(state, "rb b3 d3")
    assert "One Forest" in refusal(state, "rb f6 e6")
    assert "One Forest" in refusal(state, "rb d4 e4")


@pytest.mark.parametrize("piece", ["g", "g+", "g*"])
def test_flowers_under_trees_and_animals_belong_to_the_forest(piece):
    assert offered(position(f"c3:{piece}"), "wild red") == {"c2", "b3", "d3", "c4"}


def test_example_4_a_matching_flower_grows_a_tree():
    assert forest_after(position("c3:y"), "yy c3 c4") == forest("c3:y+ c4:y")
    assert forest_after(position("c3,c4:y"), "yy c3 c4") == forest("c3,c4:y+")
    assert forest_after(position("c3:r b3:b"), "rb c3 b3") == forest("c3:r+ b3:b+")


def test_example_4_one_cards_flowers_cannot_share_a_space():
    assert "their own space" in refusal(position(), "yy c3 c3")


def test_a_refusal_names_what_is_in_the_way():
    state = position("c4:b b4:r+ d4:r*")
    assert refusal(state, "rb c4 c3").startswith("C4 holds a blue flower; red can't go on it")
    assert refusal(state, "rb b4 b3").startswith("B4 holds a Tree")
    assert refusal(state, "rb d4 d3").startswith("D4 holds an Animal")
    assert refusal(state, "rb g7").startswith("There is no space G7")
    assert "no room for the blue" in refusal(position("b6,c5,c6:g"), "rb a6")


def test_a_card_that_does_not_fit_is_not_offered_and_cannot_be_discarded():
    state = position(f"{everywhere_but('b2', 'c2', 'd2')}:g+ b2:r c2:b d2:y", "rb ry yb rbg")
    assert offered(state) == {"rb", "yb", "pangolin"}
    assert "does not fit" in refusal(state, "ry")
    assert "only when no card" in refusal(state, "discard ry")
    assert offered(state, "pangolin") == {"red", "yellow", "blue"}
    assert "no space for a white Flower" in refusal(state, "pangolin white")


def test_with_no_card_that_fits_any_is_discarded_or_the_pangolin_is_taken():
    state = position(f"{everywhere_but('b2')}:g+", "rb ryb")
    assert offered(state) == {"discard-rb", "discard-ryb", "pangolin"}
    after = play(state, "discard red blue").state
    assert (after.forests[0], after.market, after.mover) == (state.forests[0], ("ryb",), 1)


def test_a_wild_card_that_fits_bars_discarding():
    assert offered(position(f"{everywhere_but('b2')}:g+", "rb wild", pangolin=False)) == {"wild"}


def test_in_a_full_forest_the_wild_card_and_the_pangolin_do_nothing():
    state = position(f"{everywhere_but()}:g+", "rb wild")
    assert offered(state) == {"discard-rb", "discard-wild", "pangolin"}
    after = play(state, "pangolin").state
    assert (after.forests[0], after.pangolin, after.mover) == (state.forests[0], 0, 1)


def test_only_one_of_two_like_cards_is_taken():
    assert play(position(market="rb yy rb"), "rb c3 c4").state.market == ("yy", "rb")


@pytest.mark.parametrize(
    "line", ["rb c3 c4", "RB, C3, C4", "red blue c3 c4", "Red + Blue 3c 4c", "red and blue c3 c4"]
)
def test_a_move_may_be_typed_in_many_ways(line):
    assert forest_after(position(market="rb rbg"), line) == forest("c3:r c4:b")


@pytest.mark.parametrize("line", ["wild grey c3", "pangolin gray c3", "p g c3"])
def test_a_wild_flower_is_typed_as_a_colour_and_a_space(line):
    assert forest_after(position(), line) == forest("c3:g")


@pytest.mark.parametrize("market", ["rb", "rb yy wild"])
@pytest.mark.parametrize("line", ["br c3 c4", "blue red c3 c4", "b r c3 c4"])
def test_a_card_typed_in_another_order_is_refused_with_the_order(market, line):
    assert "order" in refusal(position(market=market, pangolin=False), line)


def test_the_story_tells_each_flower():
    told = play(position("c3:r"), "rb c3 c4").story.public
    assert told == ["{0} took Red + Blue.", "Planted red on C3 (a Tree), blue on C4."]


def placements_by_the_book(state, card):
    """Try every way to put a card on the written forest."""
    rows = write_forest(state.forests[state.mover], state.rules.layout)
    cells = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row.split())}
    old = [place for place, cell in cells.items() if cell not in ".~"]

    def steps(one, other):
        return abs(one[0] - other[0]) + abs(one[1] - other[1])

    usable = [place for place, cell in cells.items() if cell == "." or cell in card]
    for places in permutations(usable, len(card)):
        if (
            all(cells[at] in (".", colour) for at, colour in zip(places, card, strict=True))
            and all(any(steps(one, other) == 1 for other in places) for one in places)
            and (not old or any(steps(new, other) <= 1 for new in places for other in old))
        ):
            yield tuple(f"{'abcdef'[x]}{y + 1}" for x, y in places)


def placements_offered(state, tokens):
    run = Run(GAME, GAME.copy(state), state.mover)
    if tokens[0] not in {option.token for option in run.prompt.options}:
        return
    run.follow(tokens)
    assert run.prompt.options, "a dead end"
    for option in run.prompt.options:
        if len(tokens) == len(tokens[0]):
            yield (*tokens[1:], option.token)
        else:
            yield from placements_offered(state, (*tokens, option.token))


@pytest.mark.parametrize("seed", range(3))
def test_the_options_are_exactly_the_placements_that_the_four_rules_allow(seed):
    counts = []
    for run in list(turns(GAME, make_setup(GAME, 1, seed), ["random"]))[seed:-1:2]:
        state = GAME.copy(run.state)
        state.market = ("rr", "yb", "rgw")
        for card in state.market:
            expected = set(placements_by_the_book(state, card))
            assert set(placements_offered(state, (card,))) == expected
            counts.append(len(expected))
    assert max(counts) > 50 > min(counts)
