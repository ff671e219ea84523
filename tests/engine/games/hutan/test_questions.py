"""What a person is asked, and told."""

from engine.game import BOARD
from engine.games import find_game
from engine.games.hutan import GAME
from engine.games.hutan.components import RED
from engine.lesson import script_of
from tests.engine.games.hutan.positions import begin, play, position

# One more red Flower on B1 makes a perfect Habitat of two spaces.
ALMOST_PERFECT = "b1:r c1:r+"


def ask(state, line=""):
    run = play(state, line)
    return GAME.question(run.state, run.seat, run.prompt)


def rows(question):
    return [" ".join(choice.label for choice in group.choices) for group in question.groups]


def test_the_whole_market_is_on_the_post_and_the_pangolin_explains_itself():
    choices = ask(position()).choices
    public = [choice.label for choice in choices if choice.public]
    assert public == ["Red + Blue", "Yellow + Yellow", "Wild", "Pangolin"]
    assert choices[-1].detail == "One Flower of any colour, and you start the next round."


def test_the_pangolin_tells_of_its_modification():
    assert "remove one" in ask(position(modification=4)).choices[-1].detail


def test_spaces_come_in_the_forests_rows():
    assert rows(ask(position("c3:r"), "wild red")) == ["C2", "B3 C3 D3", "C4"]


def test_the_last_rows_of_an_empty_forest_share_a_menu():
    question = ask(position(), "wild red")
    assert [len(group.choices) for group in question.groups] == [5, 6, 6, 16]
    assert [group.title for group in question.groups if group.rare] == ["Rows 4 to 6"]
    assert rows(question)[-1].startswith("A4 B4")


def test_a_newcomer_is_told_why_a_first_move_loses_points():
    assert "costs points until it is full" in " ".join(ask(position(), "rb").notes)
    assert "Minus points are normal" in play(position(), "rb c3 c4").story.private[0]


def test_a_first_move_that_loses_nothing_speaks_of_no_minus_points():
    lesson = script_of(find_game("hutan")).exercises[0]
    assert lesson.step.points == 2 and not lesson.run(lesson.after).story.private


def test_the_family_variant_speaks_of_no_minus_points():
    assert "costs" not in " ".join(ask(position(variant="family"), "rb").notes)
    assert not play(position(variant="family"), "rb c3 c4").story.private


def test_an_animal_says_what_it_scores():
    animal, _ = ask(position(ALMOST_PERFECT), "wild red b1").choices
    assert animal.detail == "Scores 3 points, in place of that Tree's 2."


def test_fertilizing_has_a_row_for_each_space_and_can_end_the_turn():
    question = ask(position(ALMOST_PERFECT), "wild red b1 animal")
    assert rows(question) == ["B2 red B2 yellow B2 blue B2 grey B2 white", "End turn"]
    assert question.choices[-1].ends_turn


def test_the_ecosystem_cards_are_in_the_panel_and_the_caption():
    state, card = begin(scenario="N"), "7 per Animal in an Area of 4 or 5"
    assert card in " ".join(ask(state).notes)
    assert card in GAME.caption(state, BOARD, 0)


def test_highlights_tell_what_has_gone():
    then, now = position(), position(market="yy", pangolin=False)
    now.supply[RED] = 0
    assert GAME.highlights(then, now, 0) == [
        "The last orangutan is gone, so red Areas attract no more Animals.",
        "{1} took the Pangolin.",
        "Gone from the market: Red + Blue and Wild.",
    ]
    assert GAME.highlights(then, then, 0) == []


def test_the_last_round_is_announced_at_a_players_first_turn_in_it():
    state = position()
    state.round, state.turns = 9, [16, 17]
    assert GAME.highlights(state, state, 0) == ["This is the last round."]
    assert GAME.highlights(state, state, 1) == []
