"""Nothing that another seat receives, in words or pictures, depends on a hidden card."""

import pytest

from engine.chance import Chance
from engine.errors import Refusal
from engine.game import BOARD, HAND, PLAYER
from engine.games.wondrous import GAME
from engine.notation import type_words
from engine.run import Run
from engine.settings import make_setup
from renders.games.wondrous import PAINTER
from tests.contract import walk
from tests.engine.games.wondrous.positions import CARDS, begin, give, numbers, table

NAMES = ["Ana", "Ben", "Cy"]
SHEETS = [BOARD, PLAYER, *(sheet.name for sheet in GAME.sheets)]


def received(state, seat, about, pictures=True):
    """Everything that a seat can ask for, even another seat's private sheet."""
    view = GAME.view(state, seat)
    words = [say(view, sheet, about) for sheet in SHEETS for say in (GAME.describe, GAME.caption)]
    drawn = [PAINTER.sheet(view, sheet, about, NAMES).tobytes() for sheet in SHEETS if pictures]
    return GAME.status(view), GAME.topics(view), GAME.scores(view), words, drawn


@pytest.mark.parametrize(("players", "seat"), [(1, None), (3, 1)])
def test_other_hands_and_the_deck_change_nothing_received(players, seat):
    states = [run.state for _, run in walk(GAME, make_setup(GAME, players, 7)) if run.done]
    state = next(state for state in states[len(states) // 2 :] if state.players[0].hand)
    other = GAME.copy(state)
    GAME.disguise(other, seat, Chance(1))
    assert other.players[0].hand != state.players[0].hand
    assert received(other, seat, 0) == received(state, seat, 0)


def test_the_owner_does_see_the_hand():
    first, second = (GAME.view(table(hand=card), 0) for card in ("vikey", "hofume"))
    assert "Vikey" in GAME.describe(first, HAND, 0)
    assert "Vikey" in Run(GAME, table(hand="vikey"), 0).prompt.question
    assert PAINTER.sheet(first, HAND, 0, NAMES) != PAINTER.sheet(second, HAND, 0, NAMES)
    assert PAINTER.panel(first, 0, None, NAMES) != PAINTER.panel(second, 0, None, NAMES)


@pytest.mark.parametrize(
    ("card", "line"), [("tidewaker", ""), ("deepus", "{}"), ("drawanta", "hofume"), ("kilphin", "")]
)
def test_a_drawn_or_kept_card_is_told_to_nobody_else(card, line):
    """Two Coral Fish worth 1 VP give the same public gains, so the turns must look alike."""
    told = []
    for secret in ("drawanta", "deepus"):
        state = table(hand=card, stock="CCM")
        state.deck = (*state.deck[:-1], *numbers(secret))
        run = begin(state, f"{card} {line.format(secret)}")
        assert secret in " ".join(run.story.private).lower()
        told.append((run.story.public, run.seen, received(state, 1, 0, card == "deepus")))
    assert told[0] == told[1]


@pytest.mark.parametrize("players", [1, 3])
def test_a_post_never_names_a_card_that_has_only_been_hidden(players):
    names = {card.number: card.name for card in CARDS.values()}
    shown = set()
    for _, run in walk(GAME, make_setup(GAME, players, 11)):
        state = run.state
        shown |= {
            *state.wilderness,
            *state.discards,
            *(state.tingent.face_up if state.tingent else ()),
        }
        shown |= {card for player in state.players for card in player.reserve}
        words = set(
            " ".join(run.story.public + run.seen)
            .replace(",", " ")
            .replace(".", " ")
            .replace(":", " ")
            .split()
        )
        assert not [name for number, name in names.items() if name in words and number not in shown]


def test_a_refusal_does_not_tell_where_a_card_is():
    refusals = []
    for hand in ("vikey", "hofume"):
        state = table(hand="applet")
        give(state.players[1], hand=hand)
        for line in (["vikey"], ["crew", "g2+g3", "vikey"], ["crew", "f9+g9", "gather", "vikey"]):
            with pytest.raises(Refusal) as refusal:
                type_words(Run(GAME, GAME.copy(state), 0), line)
            refusals.append(str(refusal.value))
    assert refusals[:3] == refusals[3:]


def test_the_board_shows_the_last_move():
    state = table()
    begin(state, "crew g2+g3 gather")
    marked = PAINTER.sheet(GAME.view(state, None), BOARD, 0, NAMES)
    state.marked = ()
    assert marked != PAINTER.sheet(GAME.view(state, None), BOARD, 0, NAMES)
