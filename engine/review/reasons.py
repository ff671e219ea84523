"""Say what a turn completes, sets up or avoids, from its score lines and `Game.prospects`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from engine.agents.position import Position
from engine.chance import Chance
from engine.game import AnyGame
from engine.review.guesses import Budget, OutOfSteps, finish

_HEADINGS = {
    "scores": "Scores more at once",
    "completes": "Completes",
    "sets up": "Sets up",
    "avoids": "Avoids",
}
_MOST_OF_A_KIND = 3
_GUESSES_FOR_A_HINT = 5


class Reason(NamedTuple):
    kind: str
    """A key of `_HEADINGS`."""
    text: str


def advantages(game: AnyGame, seat: int, state: Any, other: Any) -> list[Reason]:
    """List the ways in which a state is better for a seat than another state."""
    view, other_view = game.view(state, seat), game.view(other, seat)
    changes = game.scores(view)[seat].changes_since(game.scores(other_view)[seat])
    gains = [(gain, name) for name, gain in changes]
    reasons = []
    if sum(gain for gain, _ in gains) > 0:
        # The lines that fall are named too, or the gain would look larger than it is.
        lines = [f"{name} {gain:+d}" for gain, name in sorted(gains, reverse=True)]
        reasons.append(Reason("scores", ", ".join(lines)))
    own, others = game.prospects(view, seat), game.prospects(other_view, seat)
    reasons += [
        Reason(each.kind, each.text)
        for each in own
        if each.kind != "avoids" and each.exceeds(others)
    ]
    reasons += [
        Reason(each.kind, each.text)
        for each in others
        if each.kind == "avoids" and each.exceeds(own)
    ]
    return list(dict.fromkeys(reasons))


def usual_reasons(by_guess: Sequence[Sequence[Reason]]) -> list[Reason]:
    """Keep the reasons that hold in over three quarters of the guesses. The rest are luck."""
    counts = Counter(reason for reasons in by_guess for reason in reasons)
    return [reason for reason, count in counts.items() if 4 * count > 3 * len(by_guess)]


def in_words(reasons: Iterable[Reason]) -> tuple[str, ...]:
    """Write a line for each kind of reason.

    >>> in_words([Reason("avoids", "an empty hand"), Reason("sets up", "3 eggs")])
    ('Sets up: 3 eggs.', 'Avoids: an empty hand.')
    """
    texts: dict[str, list[str]] = {kind: [] for kind in _HEADINGS}
    for reason in dict.fromkeys(reasons):
        texts[reason.kind].append(reason.text)
    return tuple(
        f"{_HEADINGS[kind]}: {'; '.join(found[:_MOST_OF_A_KIND])}."
        for kind, found in texts.items()
        if found
    )


def explain(position: Position, start: Any, plan: Sequence[str], chance: Chance) -> tuple[str, ...]:
    """Give the reasons for a hint. `start` is the state that the turn began from.

    What the plan completes and sets up is measured from the start of the turn. What it avoids is
    measured against the turns that `easy` plays in its place.
    """
    game, seat = position.game, position.seat
    budget = Budget(game.efforts["hard"].turn_steps // 2)
    gained: list[list[Reason]] = []
    avoided: list[list[Reason]] = []
    with suppress(OutOfSteps):
        for _ in range(_GUESSES_FOR_A_HINT):
            world = position.imagine(chance)
            after = finish(world, plan, chance, budget)
            # The hint shows the change of score already.
            gains = advantages(game, seat, after, start)
            gained.append([each for each in gains if each.kind != "scores"])
            careless = finish(world, (), chance, budget, "easy")
            over_easy = advantages(game, seat, after, careless)
            avoided.append([each for each in over_easy if each.kind == "avoids"])
    commonest = Counter(reason for reasons in avoided for reason in reasons).most_common(1)
    # A risk that `easy` ran only once is too rare to be worth a warning.
    return in_words([*usual_reasons(gained), *(reason for reason, count in commonest if count > 1)])
