"""Who goes first, and how rounds are counted from that seat."""

from collections import Counter

from msgspec.structs import replace

from engine.agents import take_turn
from engine.chance import Chance
from engine.games.amazonia import GAME
from engine.games.amazonia.ai.evaluation import turns_left
from engine.settings import make_setup
from tests.engine.games.amazonia.positions import position, typed


def test_each_seat_goes_first_about_as_often():
    firsts = Counter(GAME.begin(make_setup(GAME, 3, seed)).first_player for seed in range(150))
    assert all(30 <= firsts[seat] <= 70 for seat in range(3))


def test_under_rules_version_1_the_first_seat_goes_first():
    setups = (replace(make_setup(GAME, 3, seed), rules_version=1) for seed in range(20))
    assert {GAME.begin(setup).first_player for setup in setups} == {0}


def test_the_first_player_is_announced_and_begins_each_round():
    state = GAME.begin(make_setup(GAME, 3, 1))
    state.first_player = 2
    for seat in range(3):
        run = take_turn(GAME, state, seat, "random", Chance(1))
        state = run.state
    assert run.story.public[-1] == "{2} goes first."
    order = []
    for _ in range(4):
        order.append((state.round, *GAME.due(state)))
        state = take_turn(GAME, state, GAME.due(state)[0], "random", Chance(1)).state
    assert order == [(1, 2), (1, 0), (1, 1), (2, 2)]


def test_the_last_round_ends_with_the_seat_before_the_first_player():
    state = position()
    state.first_player, state.round = 1, 40
    typed(state, "end |")
    assert not GAME.due(state)


def test_the_computer_knows_who_has_played_in_this_round():
    state = position()
    state.first_player, state.round = 1, 40
    assert (turns_left(state, 0), turns_left(state, 1)) == (1, 0)
