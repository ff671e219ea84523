"""The words beside each sheet's picture."""

from engine.game import BOARD, PLAYER
from engine.games.amazonia import GAME
from engine.games.amazonia.cards.card_text import INSECT_TEXT
from engine.games.amazonia.text.describe import MARKET, TRACKS
from engine.turn import who
from tests.engine.games.amazonia.positions import position, show


def test_the_market_gives_each_cards_text():
    assert INSECT_TEXT["wasp"] in GAME.caption(show(position(), "insect", "wasp"), MARKET, 0)


def test_the_board_says_whose_jungle_it_shows():
    state = position()
    state.last_seat = 1
    assert f"jungle of {who(1)}" in GAME.caption(state, BOARD, 0)


def test_a_close_up_lists_only_the_lines_that_score():
    state = position()
    state.players[0].seeds = 2
    assert "Points: Seeds 2." in GAME.caption(state, PLAYER, 0)


def test_only_a_solo_game_explains_the_automa_tokens():
    assert "Automa token" in GAME.caption(position(players=1), TRACKS, 0)
    assert "Automa" not in GAME.caption(position(players=2), TRACKS, 0)
