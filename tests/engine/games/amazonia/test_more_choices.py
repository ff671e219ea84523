"""The rulebook's rare choices, which are asked only after `more`."""

import pytest

from engine.errors import IllegalMove
from tests.engine.games.amazonia.positions import lives, offered, position, show, typed

# The Tree track's fourth step costs 3 and gives Compost.
BEFORE_COMPOST = {"tree": 3}


def test_more_is_not_offered_where_the_turn_would_end_by_itself():
    run = typed(position(play="1l"), "tree a1")
    assert run.tokens == ("tree", "1l", "a1", "end")


def test_a_payment_can_include_tokens_that_are_not_needed():
    state = position(play="1l 1c 2f")
    typed(state, "more tree other 1l 1c done a1")
    assert (state.players[0].boat, lives(state)) == (("1c", "1l"), {"a1": "tree"})


def test_an_overpayment_without_more_is_refused_with_the_way_to_make_it():
    with pytest.raises(IllegalMove, match="To overpay, choose “more”"):
        typed(position(play="1l 1c 2f"), "tree 1l+1c")


def test_a_payment_cannot_stop_short():
    assert "done" not in offered(typed(position(play="1l 1c 2f"), "more tree other 1c"))


def test_a_token_that_fits_in_storage_can_be_discarded():
    kept, discarded = position(play="1l"), position(play="1l")
    typed(kept, "end")
    typed(discarded, "more end none")
    assert (kept.players[0].stored, kept.players[0].boat) == (("1l",), ())
    assert (discarded.players[0].stored, discarded.players[0].boat) == ((), ("1l",))


def test_keeping_the_last_token_asks_nothing_further():
    run = typed(position(play="1l", tracks={"storage": 2}), "more end 1l")
    assert run.tokens == ("more", "end", "1l")


def test_a_track_bonus_can_wait_for_the_placement_bonus():
    state = position("F..+draw F..", "3l", bag="1w", tracks=BEFORE_COMPOST)
    run = typed(state, "more tree pay later a1")
    assert offered(run) == ["compost", "draw", "skip"]
    state = position("F..+draw F..", "3l", bag="1w", tracks=BEFORE_COMPOST)
    run = typed(state, "more tree pay later a1 draw | play-1w")
    assert "Composted a 1 Water token." in run.story.public


def test_a_track_bonus_comes_first_in_an_ordinary_turn():
    run = typed(position("F..+draw F..", "3l", tracks=BEFORE_COMPOST), "tree pay")
    assert run.prompt.kind == "compost"


def test_a_track_bonus_can_wait_for_the_armadillos_bonus():
    state = position("Far F..", "3l", uniques=("armadillo",), tracks={"tile": 2})
    run = typed(state, "more tile pay later t1 1 r1 skip")
    assert run.prompt.kind == "special"


def test_the_sloth_can_be_placed_between_two_trees_and_double_the_seconds_bonus():
    state = position("Fta F.. F.. F..", "3l", uniques=("sloth",))
    typed(state, "more tree and tree pay a2 sloth a3 seed a4")
    assert lives(state) == {"a1": "tamarin", "a2": "tree", "a3": "sloth", "a4": "tree"}
    assert state.players[0].seeds == 2


def test_an_ordinary_turn_does_not_stop_for_the_unique_animal():
    state = position("Fta F.. F.. F..", "3l", uniques=("sloth",))
    assert typed(state, "tree and tree pay a2").prompt.kind == "place"


@pytest.mark.parametrize(("bag", "lead"), [("3f 4f", ""), ("4f 4f", "more")])
def test_warty_leaf_beetles_compost_can_be_declined(bag, lead):
    state = show(position(play="3w", bag=bag), "insect", "warty-leaf-beetle")
    typed(state, f"{lead} warty leaf beetle pay skip")
    assert " ".join(state.players[0].bag) == bag
