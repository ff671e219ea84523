"""The Compass Cards."""

import pytest

from engine.errors import IllegalMove
from engine.games.thornberrys.board import COMPASS
from tests.engine.games.thornberrys.positions import KEYS, album, movers, play, position, totals

MARKS = {
    "north-america": "c2",
    "europe": "i2",
    "asia": "m2",
    "south-america": "e6",
    "africa": "i5",
    "australia": "n7",
    "antarctica": "i9",
}


def rolls_again(run):
    return run.prompt is not None and run.prompt.question.startswith("You rolled 2.")


@pytest.mark.parametrize(("card", "mark"), MARKS.items())
def test_a_compass_on_the_die_draws_a_card_and_gives_no_move(card, mark):
    state = position("a9 p1", card=card)
    assert play(state, "draw").done
    assert (movers(state), state.discards) == (f"{mark} p1", (card,))


def test_a_mover_on_the_x_is_sent_to_the_compass_square_and_draws_nothing():
    state = position("a9 c2", roll=2, card="north-america", next_rolls=[1])
    assert play(state, "b8").done
    assert movers(state) == "c2 b8"
    assert play(state, "b7").done
    assert len(state.deck) == 11


def test_a_card_for_the_x_that_you_are_on_gives_a_new_roll():
    assert rolls_again(play(position("c2 p1", card="north-america", next_rolls=[2]), "draw"))


def test_a_new_roll_can_draw_another_card():
    state = position("a9 p1", card="africa", next_rolls=[COMPASS])
    state.deck.append(state.deck.pop(state.deck.index("roll-again")))
    assert play(state, "draw").done
    assert (movers(state), state.discards) == ("i5 p1", ("roll-again", "africa"))


def test_a_new_roll_moves_on_from_the_compass_square():
    state = position("a9 p1", roll=2, card="roll-again", next_rolls=[3])
    assert play(state, "b8", "llama").done
    assert (movers(state), album(state, 0)) == ("d7 p1", ["llama"])


def test_stealing_is_a_choice_among_the_leaders_photos():
    albums = [[], ["lion", "koala"], ["seal"], ["panda", "tiger"]]
    run = play(position("a9 p1 p2 p3", albums=albums, card="steal"), "draw")
    assert {option.token for option in run.prompt.options} == {"lion", "koala", "panda", "tiger"}
    with pytest.raises(IllegalMove, match="does not have the most"):
        play(position("a9 p1 p2 p3", albums=albums, card="steal"), "draw", "seal")
    state = position("a9 p1 p2 p3", albums=albums, card="steal")
    assert play(state, "draw", "tiger").done
    assert (album(state, 0), album(state, 3), totals(state)) == (["tiger"], ["panda"], [1, 2, 1, 1])


@pytest.mark.parametrize("albums", [[], [["lion"], []], [["lion"], ["seal"]]])
def test_having_or_sharing_the_most_turns_a_theft_into_a_new_roll(albums):
    assert rolls_again(play(position("a9 p1", albums=albums, card="steal", next_rolls=[2]), "draw"))


def test_collecting_takes_any_untaken_photo_from_where_you_stand():
    state = position("a9 k5", albums=[[], ["seal"]], card="collect", next_rolls=[1])
    run = play(state, "draw", "j5")
    assert (movers(state), album(state, 0)) == ("a9 k5", ["lion"])
    assert "A lion's roar" in " ".join(run.story.public)
    play(state, "j5")
    assert totals(state) == [1, 1]
    with pytest.raises(IllegalMove, match="already taken"):
        play(position("a9 k5", albums=[[], ["seal"]], card="collect"), "draw", "seal")


def test_collecting_with_no_photo_left_gives_a_new_roll():
    assert rolls_again(
        play(position("a9 p1", albums=[KEYS], card="collect", next_rolls=[2]), "draw")
    )


def test_an_empty_deck_is_shuffled_from_the_discards():
    state = position("a9 p1")
    state.deck, state.discards = [], ("africa", "asia", "europe")
    play(state, "draw")
    assert (len(state.deck), len(state.discards)) == (2, 1)
    assert movers(state) == f"{MARKS[state.discards[0]]} p1"


def test_a_compass_roll_cannot_be_used_to_move():
    with pytest.raises(IllegalMove, match="draw a card instead"):
        play(position("a9 p1"), "a8")
