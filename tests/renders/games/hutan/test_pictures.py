from itertools import combinations

import pytest
from PIL import ImageChops

from engine.game import BOARD, PLAYER
from renders.games.hutan import PAINTER, art, cards
from tests.engine.games.hutan.positions import begin, forest, play, position

NAMES = ["Ana", "Ben", "Chen", "Dee"]


def board(state):
    return PAINTER.sheet(state, BOARD, 0, NAMES)


def changed(one, other):
    return ImageChops.difference(one, other).getbbox()


def test_flowers_differ_in_outline_and_not_only_in_colour():
    outlines = [art.flower(colour, 64).getchannel("A") for colour in range(5)]
    for one, other in combinations(outlines, 2):
        differing = sum(ImageChops.difference(one, other).histogram()[128:])
        assert differing > 64 * 64 / 12


def test_all_fifteen_pieces_look_different_on_the_board():
    pieces = [colour + cover for colour in "rybgw" for cover in ("", "+", "*")]
    assert len({board(position(f"c3:{piece}")).tobytes() for piece in pieces}) == 15


def test_only_the_last_move_is_marked_on_the_board():
    state = play(position(), "rb c3 c4").state
    marked = board(state)
    state.last_mover = 1
    left, top, right, bottom = changed(marked, board(state))
    assert right < marked.width / 2
    assert (bottom - top) / (right - left) == pytest.approx(2, abs=0.1)


def test_the_panel_labels_the_legal_spaces_and_no_others():
    run = play(position("c3:g"), "wild red")
    prompt, unlabelled = run.prompt.bare(), run.prompt.bare()
    unlabelled.options = []
    pictures = [PAINTER.panel(run.state, 0, each, NAMES) for each in (prompt, unlabelled)]
    left, top, right, bottom = changed(*pictures)
    # C2, B3, D3 and C4 span two spaces and a label, of a picture about nine spaces wide.
    assert 2 / 9 < (right - left) / pictures[0].width < 3 / 9
    assert 2 / 9 < (bottom - top) / pictures[0].width < 3 / 9


def test_a_close_up_shows_its_own_seats_forest():
    state = position()
    before = [PAINTER.sheet(state, PLAYER, seat, NAMES) for seat in (0, 1)]
    state.forests[1] = forest("c3:r")
    assert not changed(before[0], PAINTER.sheet(state, PLAYER, 0, NAMES))
    assert changed(before[1], PAINTER.sheet(state, PLAYER, 1, NAMES))


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("variant", ["core", "advanced"])
def test_every_board_is_large_enough(players, variant):
    assert max(board(begin(players, variant=variant)).size) >= 1200


def test_each_ecosystem_cards_example_scores_what_the_card_says(monkeypatch):
    lines = []
    monkeypatch.setattr(cards, "write", lambda image, at, text, *_, **__: lines.append(text))
    expected = [*[6] * 10, 8, 16, 4, 11, 4, 10, 3, 10, 6, 12, 12, 12, 12, 6]
    for number, points in enumerate(expected, 1):
        cards.draw_card(str(number))
        assert lines[-1] == f"Here the card scores {points} points", number
