"""What the contract suites share: the cases to play, and a walk through a game's every step.

Each game adds `tests/engine/games/<id>/contract.py` with:

- `census(state)`: a count of its components, equal between all turns of one game;
- `MAX_TURNS`: more turns than any game takes;
- `SECRETS`: by name, a function `(state, seat)` that changes one thing which the rules hide from
  that seat (None is the public). Write them from the rulebook, without the game's `disguise`;
- `HAS_SEATS_DUE_TOGETHER`: whether two seats are ever due at once;
- optionally `COMBINATIONS`: further settings, as dicts, to play together.
"""

import zlib
from importlib import import_module

import pytest

from engine.chance import Chance
from engine.errors import BadSetting
from engine.games import all_games
from engine.run import Run
from engine.settings import make_setup, player_counts


def terms(game):
    return import_module(f"tests.engine.games.{game.id}.contract")


def other_random_stream(state, seat):
    """Change what chance will bring. It is a secret in every game that keeps a stream."""
    state.chance = state.chance.fork()


def change_secrets(game, state, seat):
    """Change, in place, everything that the rules hide from a seat."""
    for change in terms(game).SECRETS.values():
        change(state, seat)


def with_other_secrets(game, state, seat):
    other = game.copy(state)
    change_secrets(game, other, seat)
    return other


def cases_of(game):
    """One game's set-ups among `main_cases`."""
    return [case.values[1] for case in main_cases() if case.values[0] is game]


def _case(game, players, chosen):
    name = "-".join([game.id, f"{players}p", *(f"{k}={v}" for k, v in chosen.items())])
    return pytest.param(game, make_setup(game, players, zlib.crc32(name.encode()), chosen), id=name)


def _choices(game):
    for setting in game.settings:
        yield from ({setting.name: v} for v in setting.choices if v != setting.default)


def _counts(game, chosen):
    try:
        return player_counts(game, chosen)
    except BadSetting as refusal:
        raise AssertionError(f"{game.id}: nobody can play {chosen}: {refusal}") from None


def every_case():
    """Each value of each option, at each player count that it allows."""
    return [
        _case(game, players, chosen)
        for game in all_games()
        for chosen in [{}, *_choices(game), *getattr(terms(game), "COMBINATIONS", [])]
        for players in _counts(game, chosen)
    ]


def main_cases():
    """The defaults at each player count, and each combination once, for the slower checks."""
    cases = []
    for game in all_games():
        cases += [_case(game, players, {}) for players in _counts(game, {})]
        for index, chosen in enumerate(getattr(terms(game), "COMBINATIONS", [])):
            counts = _counts(game, chosen)
            cases.append(_case(game, counts[index % len(counts)], chosen))
    return cases


def walk(game, setup):
    """Play at random, yielding (start of turn, run) at each prompt, gate and finished turn."""
    chance = Chance(setup.seed + 1)
    start = game.begin(setup)
    for _ in range(terms(game).MAX_TURNS):
        if not (due := game.due(start)):
            return
        run = Run(game, game.copy(start), chance.pick(due))
        while not run.done:
            assert len(run.picked) < 1000, "the turn does not end"
            yield start, run
            if run.gate:
                run.reveal()
            else:
                assert run.prompt.options, f"dead end at {run.tokens}: {run.prompt.question}"
                run.pick(chance.pick(run.prompt.options))
        yield start, run
        start = run.state
    raise AssertionError("the game does not end")


def some_steps(game, setup, count):
    """Yield about `count` steps spread over a game, with the first of each kind of prompt."""
    stride = max(1, sum(1 for _ in walk(game, setup)) // count)
    kinds = set()
    for index, (start, run) in enumerate(walk(game, setup)):
        kind = run.prompt.kind if run.prompt else run.done
        if index % stride == 0 or kind not in kinds or not game.due(run.state):
            kinds.add(kind)
            yield start, run
