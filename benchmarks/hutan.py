"""Hutan's rows for `python -m benchmarks.strength`."""

from collections.abc import Sequence

from benchmarks.strength import FIRST_SEED, Measure, Trial, Verdict, duel, play, solo_score
from engine.games.hutan import GAME
from engine.games.hutan.components import SCENARIOS

_TRIES, _NEEDED = 5, 11
_LETTERS = list(SCENARIOS)


def _scenario(number: int) -> Trial:
    settings = {"scenario": _LETTERS[number % len(_LETTERS)]}
    view, seconds = play(GAME, ["hard"], FIRST_SEED + number, settings)
    return Trial(GAME.scores(view)[0].total, seconds[0])


def _scenarios_reached(totals: Sequence[float]) -> Verdict:
    best = {s: max(totals[n :: len(_LETTERS)], default=0) for n, s in enumerate(_LETTERS)}
    reached = sum(best[letter] >= scenario.target for letter, scenario in SCENARIOS.items())
    scores = ", ".join(f"{s} {best[s]:g}/{scenario.target}" for s, scenario in SCENARIOS.items())
    return Verdict(f"{reached} of {len(_LETTERS)} ({scores})", reached >= _NEEDED)


ROWS = [
    solo_score(GAME, "hard", target=120, games=50),
    Measure(
        f"Hutan, Scenarios reached by `hard`, solo, best of {_TRIES}",
        f"{_NEEDED} of {len(_LETTERS)}",
        _TRIES * len(_LETTERS),
        _scenario,
        _scenarios_reached,
    ),
    duel(GAME, "hard", "normal", target=0.7, games=60),
    duel(GAME, "normal", "easy", target=0.7, games=200),
    duel(GAME, "easy", "random", target=0.9, games=200),
]
