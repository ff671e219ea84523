"""Positions to test from. Unless a test says otherwise, the Areas are the first game's:

   A B C D E F
1  ~ a a b b b
2  c d d e f f
3  c d d e g g
4  h h h i j j
5  ~ h k i ~ j
6  l l k m m m
"""

import pytest

from engine.errors import Refusal
from engine.games.hutan import GAME
from engine.games.hutan.components import LETTERS
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import SPACES
from engine.notation import split_words, type_words
from engine.run import Run
from engine.settings import make_setup


def forest(pieces=""):
    """Read pieces such as `c3:r c4:b+ d4:b*`, or `c3,c4:r` for several alike."""
    colours, covers = [0] * 5, {"": 0, "+": 0, "*": 0}
    for item in pieces.split():
        names, piece = item.split(":")
        for name in names.split(","):
            colours[LETTERS.index(piece[0])] |= SPACES[name]
            covers[piece[1:]] |= SPACES[name]
    return Forest(tuple(colours), covers["+"], covers["*"])


def begin(players=2, seed=1, **settings):
    return GAME.begin(make_setup(GAME, players, seed, {k: str(v) for k, v in settings.items()}))


def position(pieces="", market="rb yy wild", pangolin=True, players=2, **settings):
    """Return a state in mid-round with seat 0 to move."""
    state = begin(players, layout="first", **settings)
    state.forests[0], state.market, state.mover = forest(pieces), tuple(market.split()), 0
    if players > 1:
        state.turns[-1], state.pangolin = 1, None if pangolin else 1
    return state


def play(state, line=""):
    """Type a line on a copy of the state."""
    run = Run(GAME, GAME.copy(state), state.mover)
    if line:
        type_words(run, split_words(line))
    return run


def forest_after(state, line):
    """Type a whole turn, and return the mover's forest."""
    run = play(state, line)
    assert run.prompt is None, run.prompt.question
    return run.state.forests[run.seat]


def offered(state, line=""):
    return {option.token for option in play(state, line).prompt.options}


def refusal(state, line):
    with pytest.raises(Refusal) as caught:
        play(state, line)
    return str(caught.value)


def everywhere_but(*names):
    """List the first layout's land, less some spaces, for `forest`."""
    return ",".join(name for name in SPACES if name not in ("a1", "a5", "e5", *names))
