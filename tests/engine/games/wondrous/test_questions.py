"""How prompts are put to a person, the story's totals, and the highlights."""

import pytest

from engine.games.wondrous import GAME
from engine.games.wondrous.state import Tie
from engine.run import Run
from engine.settings import make_setup
from tests.engine.games.wondrous.positions import (
    ALL_CREW_OUT,
    CARDS,
    begin,
    give,
    numbers,
    table,
    turn,
)

RICH = "FFFFFCCCCCLLLLLMMMMM"


def asked(state, line=""):
    run = begin(GAME.copy(state), line)
    return GAME.question(run.state, run.seat, run.prompt)


def by_tokens(question):
    return {" ".join(choice.tokens): choice for choice in question.choices}


@pytest.mark.parametrize("kept", [0, 1, 3])
def test_the_rest_of_the_opening_hand_is_one_menu_with_every_text(kept):
    run = Run(GAME, GAME.begin(make_setup(GAME, 2, 1)), 0)
    for _ in range(1 + kept):
        run.pick(run.prompt.options[0])
    question = GAME.question(run.state, 0, run.prompt)
    [menu] = question.groups
    assert (menu.pick, len(menu.choices)) == (4 - kept, 8 - kept)
    assert all(CARDS[each.tokens[0]].text in "\n".join(question.notes) for each in menu.choices)


def test_a_card_is_offered_with_its_whole_text_and_the_others_with_their_cost():
    question = asked(table(hand="cavigator mernetid", stock=RICH))
    assert by_tokens(question)["cavigator"].detail.endswith(CARDS["cavigator"].text)
    assert any("can't pay for: Mernetid" in note for note in asked(table(hand="mernetid")).notes)


def test_a_spots_button_also_gathers_and_its_menu_entry_does_not():
    choices = by_tokens(asked(table(), "crew"))
    assert choices["c5+c6 gather"].label == "c5+c6 🍎🍎🍎"
    assert "c5+c6" in choices


def test_a_spot_whose_egg_gives_a_card_does_not_gather():
    assert "c5+c6 gather" in by_tokens(asked(table(laid={"c5": "fish"}), "crew"))
    assert "c5+c6 gather" not in by_tokens(asked(table(laid={"c5": "fish"}, eggs="bird"), "crew"))


def test_gathering_can_end_the_turn_unless_the_captain_may_still_act():
    assert by_tokens(asked(table(), "crew c5+c6"))["gather done"].ends_turn
    assert "gather done" not in by_tokens(asked(table(unlocked=True), "captain c5+c6"))


def test_the_post_does_not_show_whether_a_card_can_be_paid_for():
    def on_post(**mine):
        choices = asked(table(hand="applet", stock=RICH, **mine)).choices
        return [choice.label for choice in choices if choice.public]

    assert on_post() == ["Place crew", "Place captain"]
    # With no card to play, the Recharge would be forced, and the post would have no button.
    assert on_post(**ALL_CREW_OUT) == []


def test_a_question_quotes_the_ability_that_asks_it():
    question = asked(table(hand="nidknight applet", stock=RICH), "nidknight")
    assert question.text == "Discard which card from your hand?"
    assert question.notes[0] == "Nidknight: Discard a card to gain 2 eggs of its species."


def test_an_egg_slot_is_the_reason_for_its_reward_and_no_reason_outlasts_it():
    state = table(hand="glowyrm", reserve="lavarp", eggs="bird")
    assert asked(state, "use-lavarp egg+food").notes[0] == "Your new egg's slot gives a card."
    run = begin(state, "use-lavarp egg+food applet")
    assert run.state.cause == ""


def test_lavarps_pairs_say_what_they_gain():
    # The top card is a Coral Fish worth 4 VP.
    labels = [choice.label for choice in asked(table(reserve="lavarp"), "use-lavarp").choices]
    assert labels == ["1 Fish egg and 1 Coral", "1 Fish egg and 4 VP", "1 Coral and 4 VP"]


def test_a_beasts_long_power_is_not_cut_off():
    question = asked(table(beast="cuatlui", awake=True, beast_energy=2))
    assert by_tokens(question)["use-cuatlui"].detail.endswith("and 1 VP. (2 left)")


def test_a_solo_panel_shows_what_tingent_has():
    state = table(players=1)
    state.tingent.eggs, state.tingent.points = (4,), 2
    assert asked(state).notes[-1].startswith("Tingent has 3 VP. Eggs: 1 Fish.")


def test_tingents_tie_says_whose_choice_it_is():
    state = table(players=1)
    state.tingent.tie = Tie(("c5+c6", "h3+h4"), ("crew-F",), gear=False, taken_species=None)
    question = asked(state)
    assert list(by_tokens(question)) == ["c5+c6", "h3+h4"]
    assert "leave this choice to you" in question.notes[0]


def test_the_story_totals_gains():
    # The ninth and tenth egg slots pay 1 VP each.
    state = table(laid={"c5": "fish", "c6": "fish"}, eggs="bird " * 8)
    told = begin(state, "crew c5+c6 gather").story.public
    assert told == ["{0} placed crew on c5+c6: +2 Fish eggs, +2 VP, +3 Fruit."]


def highlights_after(state, line):
    """Play seat 0's turn, and return what seat 1 is told."""
    then = GAME.view(state, 1)
    turn(state, line)
    return GAME.highlights(then, GAME.view(state, 1), 1)


def test_a_lost_slot_and_the_end_are_highlighted():
    state = table(eggs="bird " * 3)
    state.trophies = 1
    give(state.players[1], eggs="bird bird")
    assert highlights_after(state, "bird-3 points") == [
        "The last trophy has gone: this is your last turn.",
        "{0} claimed Bird for 6 VP. You have 2 of the 3 that it needed.",
    ]


def test_an_egg_within_reach_and_a_card_within_means_are_highlighted():
    state = table(laid={"c6": "fish"})
    give(state.players[1], stock=RICH, nets=1, crew_at=("d6+d7",))
    assert highlights_after(state, "crew c5+c6 applet gather") == [
        "The Fish egg on c6, next to your crew, has gone.",
        "Applet, which you could pay for, left the Wilderness.",
    ]


def test_a_turn_that_touches_nothing_of_theirs_has_no_highlights():
    assert highlights_after(table(laid={"c6": "fish"}), "crew c5+c6 applet gather") == []


def test_a_solo_player_is_told_of_tingents_cards_and_not_their_own():
    then = table(players=1, stock=RICH)
    now = GAME.copy(then)
    now.wilderness = (0, 0, *then.wilderness[2:])
    now.players[0].hand, now.tingent.face_up = numbers("applet"), numbers("cryodon")
    assert GAME.highlights(then, now, 0) == [
        "Cryodon, which you could pay for, left the Wilderness."
    ]


def test_the_first_choice_says_how_a_captain_differs_from_crew():
    locked = by_tokens(asked(table()))["captain"].detail
    assert locked.startswith("The same as crew, until your first achievement")
    assert by_tokens(asked(table(unlocked=True)))["captain"].detail.startswith("As crew, with")


def test_only_answers_to_a_repeated_question_are_left_untold():
    run = Run(GAME, GAME.begin(make_setup(GAME, 2, 1)), 0)
    for _ in range(3):
        run.pick(run.prompt.options[0])
    _captain, *kept = run.picked
    assert run.untold == kept
    assert begin(table(), "crew c5+c6").untold == []
