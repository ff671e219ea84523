"""Points and placings."""

from engine.game import Outcome, Score, placings
from engine.games.thornberrys.board import REWARD_POINTS
from engine.games.thornberrys.state import State
from engine.turn import who


def points(state: State) -> list[int]:
    """Return each seat's total."""
    return [
        len(album) + REWARD_POINTS * (seat == state.reward)
        for seat, album in enumerate(state.albums)
    ]


def scores(state: State) -> list[Score]:
    """Fill in the score pad."""
    return [
        Score((("Photos", len(album)), ("Reward Card", REWARD_POINTS * (seat == state.reward))))
        for seat, album in enumerate(state.albums)
    ]


def places(state: State) -> tuple[int, ...]:
    """Place the seats. The Reward Card wins a tie, and other ties are shared."""
    return placings([(total, seat == state.reward) for seat, total in enumerate(points(state))])


def outcome(state: State) -> Outcome:
    """Give the places, and what decided them if the points did not."""
    totals, note = points(state), ""
    if state.reward is None:
        note = "Nobody got Home in time."
    elif totals.count(totals[state.reward]) > 1:
        note = f"The Reward Card breaks the tie for {who(state.reward)}."
    return Outcome(places(state), note)
