"""Hutan's rows for `python -m benchmarks.strength`."""

from collections.abc import Sequence

from benchmarks.strength import FIRST_SEED, Measure, Trial, Verdict, duel, play, solo_score
from engine.games.hutan import GAME
from engine.games.hutan.components import SCENARIOS

_TRIES, _NEEDED = 5, 11
_LETTERS = list(SCENARIOS)


def _scenario(number: int) -> Trial:
    """Give the try that reached a Scenario's target, or 0. Later tries could change nothing."""
    letter, seconds = _LETTERS[number % len(_LETTERS)], []
    for attempt in range(_TRIES):
        seed = FIRST_SEED + number + attempt * len(_LETTERS)
        view, [spent] = play(GAME, ["hard"], seed, {"scenario": letter})
        seconds += spent
        if GAME.scores(view)[0].total >= SCENARIOS[letter].target:
            return Trial(attempt + 1, seconds)
    return Trial(0, seconds)


def _scenarios_reached(tries: Sequence[float]) -> Verdict:
    on_try = dict(zip(_LETTERS, tries, strict=False))
    reached = sum(map(bool, on_try.values()))
    each = ", ".join(f"{s} {f'try {n:g}' if n else 'missed'}" for s, n in on_try.items())
    return Verdict(f"{reached} of {len(_LETTERS)} ({each})", reached >= _NEEDED)


ROWS = [
    solo_score(GAME, "hard", target=120, games=50),
    Measure(
        f"Hutan, Scenarios reached by `hard`, solo, best of {_TRIES}",
        f"{_NEEDED} of {len(_LETTERS)}",
        len(_LETTERS),
        _scenario,
        _scenarios_reached,
    ),
    duel(GAME, "hard", "normal", target=0.7, games=20),
    duel(GAME, "normal", "easy", target=0.7, games=200),
    duel(GAME, "easy", "random", target=0.9, games=200),
]
