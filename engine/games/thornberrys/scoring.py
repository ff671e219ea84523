"""Points and placings."""

from engine.game import Outcome, Score, placings
from engine.games.thornberrys.board import REWARD_POINTS
from engine.games.thornberrys.state import State
from engine.turn import who


def _reward_points(view: State, seat: int) -> int:
    return REWARD_POINTS if seat == view.reward else 0


def score(view: State, seat: int) -> Score:
    """Return a seat's column of the score pad."""
    return Score((("Photos", len(view.albums[seat])), ("Reward Card", _reward_points(view, seat))))


def totals(view: State) -> list[int]:
    """Return each seat's points."""
    return [len(album) + _reward_points(view, seat) for seat, album in enumerate(view.albums)]


def places(view: State) -> tuple[int, ...]:
    """Place the seats. The Reward Card wins a tie, and other ties are shared."""
    return placings([(total, seat == view.reward) for seat, total in enumerate(totals(view))])


def outcome(view: State) -> Outcome:
    """Place the seats, with a note if the race ran out of time or the Reward Card broke a tie."""
    points, note = totals(view), ""
    if view.reward is None:
        note = "Nobody got Home in time."
    elif points.count(points[view.reward]) > 1:
        note = f"The Reward Card breaks the tie for {who(view.reward)}."
    return Outcome(places(view), note)
