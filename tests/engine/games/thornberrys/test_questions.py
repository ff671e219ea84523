"""What a person is asked, and told."""

from engine.game import PLAYER
from engine.games.thornberrys import GAME
from engine.games.thornberrys.animals import ANIMALS
from tests.engine.games.thornberrys.positions import KEYS, play, position


def ask(state, *lines):
    run = play(state, *lines)
    return GAME.question(run.state, run.seat, run.prompt)


def on_post(state):
    return [choice.label for choice in ask(state).choices if choice.public]


def test_a_photo_in_reach_is_on_the_post_and_a_compass_square_is_not():
    state = position("j4 a9", roll=1)
    assert on_post(state) == ["Lion J5"]
    assert [choice.label for choice in ask(state).choices if choice.reveals] == ["Compass J3"]


def test_with_no_photo_in_reach_the_post_heads_for_one():
    others = [key for key in KEYS if key != "lion"]
    state = position("f5 a9", roll=2, albums=[others])
    assert on_post(state) == ["H5, nearer the lion"]
    assert "Taking the last photo starts the race Home." in ask(state).notes


def test_in_the_race_the_post_offers_home():
    state = position("l5 a9", roll=2, albums=[KEYS])
    assert on_post(state) == ["Home! L3"]
    assert ask(state).topic == "Race Home"


def test_few_plain_spaces_are_buttons_and_many_are_menus():
    few, many = (ask(position("h6 a9", roll=roll)) for roll in (1, 4))
    assert not few.groups[-1].rare
    assert many.groups[-1].rare


def test_photos_to_steal_name_their_owners_if_the_leaders_are_tied():
    state = position("a9 b9 c9", albums=[[], ["lion"], ["koala"]], card="steal")
    question = ask(state, "draw")
    assert [choice.label for choice in question.choices] == ["Lion, from {1}", "Koala, from {2}"]
    assert question.notes[0].startswith("{1} and {2} have the most.")


def test_photos_to_collect_name_their_spaces():
    first = ask(position("a9 b9", card="collect"), "draw").choices[0]
    assert (first.label, first.ends_turn) == ("Grizzly bear A1", True)


def highlights_after(state, line, seat):
    then = GAME.view(state, seat)
    play(state, line).hurry()
    return GAME.highlights(then, GAME.view(state, seat), seat)


def test_a_stolen_photo_is_a_highlight_for_its_owner_alone():
    told = [
        highlights_after(position("a9 b9 c9", albums=[[], ["lion"]], card="steal"), "draw", seat)
        for seat in (1, 2)
    ]
    assert told == [["Your lion photo was stolen. {0} has it now."], []]


def test_being_swapped_is_a_highlight():
    [line] = highlights_after(position("a9 i5", card="africa"), "draw", 1)
    assert "from I5 to A9" in line


def test_the_start_of_the_race_is_a_highlight():
    state = position("j4 a9", roll=1, albums=[[key for key in KEYS if key != "lion"]])
    assert highlights_after(state, "lion", 1) == ["The last photo is taken. Race Home to L3!"]


def test_an_albums_facts_are_in_its_caption():
    state = position("a9 b9", albums=[["lion"]])
    assert ANIMALS[KEYS.index("lion")].fact in GAME.caption(state, PLAYER, 0)
