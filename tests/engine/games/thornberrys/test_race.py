"""The race Home, and who wins."""

from engine.games.thornberrys import GAME
from tests.engine.games.thornberrys.positions import KEYS, movers, offered, play, position, totals


def dealt(*counts):
    """Return albums of these sizes, filled in the order of the animals."""
    keys = iter(KEYS)
    return [[next(keys) for _ in range(count)] for count in counts]


def test_home_is_worth_nothing_while_a_photo_is_left():
    state = position("k3 a9", roll=1, albums=dealt(10, 9))
    play(state, "home")
    assert (totals(state), GAME.due(state)) == ([10, 9], (1,))


def test_the_first_home_wins_3_points_without_an_exact_roll_and_ends_the_game():
    state = position("k3 m3", roll=5, albums=dealt(9, 11))
    assert play(state, "home").done
    assert (totals(state), GAME.due(state)) == ([12, 11], ())
    assert GAME.outcome(state).placings == (1, 2)


def test_the_first_home_can_still_lose():
    state = position("k3 m3", roll=1, albums=dealt(8, 12))
    play(state, "home")
    assert GAME.outcome(state).placings == (2, 1)


def test_the_reward_card_wins_a_tie_and_other_ties_are_shared():
    state = position("k3 a9 b9", roll=1, albums=dealt(5, 8, 7))
    play(state, "home")
    assert GAME.outcome(state).placings == (1, 2, 3)
    assert "breaks the tie" in GAME.outcome(state).note
    state = position("k3 a9 b9", roll=1, albums=dealt(2, 9, 9))
    play(state, "home")
    assert GAME.outcome(state).placings == (3, 1, 1)


def test_a_mover_at_home_when_the_race_starts_must_leave_and_come_back():
    state = position("l3 a9", albums=dealt(10, 9), card="collect", next_rolls=[1, 5])
    assert play(state, "draw", "seal").done
    play(state, "a8")
    assert state.reward is None
    assert "l3" not in offered(state)


def test_being_bumped_to_home_does_not_win_the_race():
    state = position("l3 i5", albums=dealt(10, 10), card="africa")
    play(state, "draw")
    assert (movers(state), totals(state), GAME.due(state)) == ("i5 l3", [10, 10], (1,))


def test_photos_can_be_stolen_during_the_race():
    state = position("a9 p1", albums=dealt(9, 11), card="steal")
    play(state, "draw", "seal")
    assert totals(state) == [10, 10]


def test_after_ten_full_rounds_the_race_ends_with_no_reward():
    state = position("k9 p5", roll=1, albums=dealt(9, 10))
    play(state, "seal")
    for space in ["p6", "k9", "p5", "l9"] * 5:
        assert GAME.due(state)
        state.roll = 1
        play(state, space)
    assert (GAME.due(state), totals(state)) == ((), [10, 10])
    assert GAME.outcome(state).placings == (1, 1)
