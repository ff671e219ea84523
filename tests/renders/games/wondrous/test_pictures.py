"""What the pictures show, and what their captions add."""

import pytest

from engine.game import BOARD, HAND, PLAYER
from engine.games.wondrous import GAME
from engine.games.wondrous.text.describe import ACHIEVEMENTS
from engine.run import Run
from renders import jobs
from renders.games.wondrous import PAINTER
from renders.games.wondrous.cards import card_picture
from tests.engine.games.wondrous.positions import CARDS, begin, numbers, table

NAMES = ["Ana", "Ben"]


def panel_key(run):
    view, names = GAME.view(run.state, 0), [[name] for name in NAMES]
    return jobs.panel_key(GAME.id, view, names, 0, run.prompt and run.prompt.bare())


def test_one_picture_serves_from_the_action_to_the_spot():
    action = panel_key(Run(GAME, table(), 0))
    assert panel_key(begin(table(), "crew")) == action
    assert panel_key(begin(table(), "crew g2+g3")) != action


def test_a_captain_looks_unlike_other_crew():
    crew, captain = table(crew_at=("g2+g3",)), table(captain_at="g2+g3")
    assert PAINTER.sheet(crew, BOARD, 0, NAMES) != PAINTER.sheet(captain, BOARD, 0, NAMES)


def test_a_face_down_card_looks_unlike_an_empty_slot():
    state = table(players=1)
    state.wilderness = (0, *state.wilderness[1:])
    empty = PAINTER.sheet(GAME.view(state, None), BOARD, 0, NAMES)
    state.haze = {0: numbers("vikey")[0]}
    assert PAINTER.sheet(GAME.view(state, None), BOARD, 0, NAMES) != empty


@pytest.mark.parametrize("count", [9, 10, 24, 25, 60])
def test_many_cards_still_fit_a_phone(count):
    state = table()
    state.players[0].hand = state.players[0].reserve = tuple(range(1, count + 1))
    for sheet in (HAND, PLAYER):
        picture = PAINTER.sheet(state, sheet, 0, NAMES)
        assert picture.height <= picture.width


def test_a_card_can_be_drawn_alone():
    vikey, hofume = (card_picture(CARDS[name]) for name in ("vikey", "hofume"))
    assert vikey != hofume and vikey.height <= vikey.width


def test_captions_give_what_the_pictures_leave_out():
    view = GAME.view(table(hand="vikey", points=7), 0)
    assert CARDS["vikey"].text in GAME.caption(view, HAND, 0)
    assert "The eggs that you use hatch" in GAME.caption(view, ACHIEVEMENTS, 0)
    board = GAME.caption(view, BOARD, 0)
    assert "h11 3 VP" in board and "Egg supply: 6 Crustacean" in board
    assert "7 VP on the track, next reward: a net at 10" in board


def test_the_solo_caption_has_tingents_holdings_and_track():
    state = table(players=1, settings={"tingent": "lazy"})
    state.tingent.face_up = numbers("vikey")
    board = GAME.caption(GAME.view(state, None), BOARD, 0)
    assert "Face up: Vikey (Mammal)" in board
    assert "Next on its track: nothing, tile, time, nothing" in board
