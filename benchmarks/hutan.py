"""Hutan's rows for `python -m benchmarks.strength`."""

from collections.abc import Sequence

from benchmarks.strength import FIRST_SEED, Measure, Trial, Verdict, duel, play, solo_score
from engine.games.hutan import GAME
from engine.games.hutan.components import SCENARIOS

_TRIES = 5
_TARGET_SCENARIOS = 11
_LETTERS = list(SCENARIOS)


def _scenario(number: int) -> Trial:
    """Play a Scenario until its target is reached. The value is the tries taken, or 0 if never."""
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
    return Verdict(f"{reached} of {len(_LETTERS)} ({each})", reached >= _TARGET_SCENARIOS)


ROWS = [
    solo_score(GAME, "hard", target=140, games=100),
    Measure(
        f"Hutan, Scenarios reached by `hard`, solo, best of {_TRIES}",
        f"{_TARGET_SCENARIOS} of {len(_LETTERS)}",
        len(_LETTERS),
        _scenario,
        _scenarios_reached,
    ),
    duel(GAME, "hard", "normal", target=0.7),
    duel(GAME, "normal", "easy", target=0.7, games=200),
    duel(GAME, "easy", "random", target=0.9, games=200),
]
