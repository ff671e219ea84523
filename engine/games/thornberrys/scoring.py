"""Points and placings."""

from engine.game import Outcome, Score, placings
from engine.games.thornberrys.board import REWARD
from engine.games.thornberrys.state import State
from engine.turn import who


def points(state: State) -> list[int]:
    """Return each seat's total."""
    return [len(album) + REWARD * (seat == state.reward) for seat, album in enumerate(state.albums)]


def scores(state: State) -> list[Score]:
    """Fill in the score pad."""
    return [
        Score((("Photos", len(album)), ("Reward Card", REWARD * (seat == state.reward))))
        for seat, album in enumerate(state.albums)
    ]


def outcome(state: State) -> Outcome:
    """Place the seats. The Reward Card wins a tie, and other ties are shared."""
    totals = points(state)
    places = placings([(total, seat == state.reward) for seat, total in enumerate(totals)])
    if state.reward is None:
        return Outcome(places, "Nobody got Home in time.")
    if totals.count(totals[state.reward]) > 1:
        return Outcome(places, f"The Reward Card breaks the tie for {who(state.reward)}.")
    return Outcome(places)
