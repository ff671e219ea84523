"""Corners of the rules, and help that must hold true."""

import re

from engine.games.wondrous import GAME
from engine.notation import split_words, type_words
from engine.run import Run
from engine.settings import make_setup
from engine.topics import TYPING, find_topics
from tests.engine.games.wondrous.positions import ALL_CREW_OUT, begin, offered, table, turn

# Next to 1 Fruit and 2 Coral habitats.
GATHER = "captain g2+g3 gather"


def test_haoa_plays_a_card_paid_for_by_trading_the_habitats_resources():
    state = table(captain="haoa", unlocked=True, hand="bearmour", reserve="elepharm")
    assert "ability" not in offered(state, GATHER)
    line = f"{GATHER} use-elepharm flower 2-coral fruit ability bearmour skip"
    assert turn(state, line) == {"hand": "", "stock": "FL"}


def test_octavia_discards_a_card_from_a_later_free_action_but_only_one():
    state = table(captain="octavia", unlocked=True, reserve="swonder pondire")
    line = f"{GATHER} use-swonder applet ability applet use-pondire vikey"
    assert "ability" not in offered(state, line)
    assert turn(state, line) == {"hand": "vikey", "stock": "FFFCCM"}


def test_the_helps_recharge_example_can_be_typed_when_a_time_token_is_next():
    line = re.search(r"`(recharge.*)`", find_topics(GAME.topics(None), TYPING)[0].text)[1]
    run = Run(GAME, table(**ALL_CREW_OUT), 0)
    type_words(run, split_words(line))
    assert run.state.players[0].spots == ()


def test_only_helena_herself_is_not_told_to_pay_for_mountains():
    def menus(piece):
        run = begin(table(captain="helena", unlocked=True, stock="F"), piece)
        return {option.group for option in run.prompt.options} - {"Plains"}

    assert {"pay" in title for title in menus("captain")} == {False}
    assert {"pay" in title for title in menus("crew")} == {True}


def test_the_choice_of_captain_says_that_it_starts_locked():
    run = Run(GAME, GAME.begin(make_setup(GAME, 2, 1)), 0)
    assert "locked" in run.prompt.question


def test_skipping_a_sweep_warns_that_no_card_is_taken():
    state = table(hand="nightogue", stock="LM")
    assert "no card" in begin(GAME.copy(state), "nightogue").prompt.question
    assert turn(state, "nightogue skip") == {"hand": "", "stock": ""}
