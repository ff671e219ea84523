"""Set up positions, and play them as a person would type."""

from engine.games.thornberrys import GAME
from engine.games.thornberrys.animals import ANIMALS
from engine.games.thornberrys.board import COMPASS
from engine.games.thornberrys.grid import NAMES, SPACES
from engine.kit.masks import mask_of
from engine.notation import split_words, type_words
from engine.run import Run
from engine.settings import make_setup

KEYS = [animal.key for animal in ANIMALS]


def position(movers, roll=COMPASS, albums=(), card=None, advanced=False, next_rolls=None):
    """Return a state with seat 0 to move, and movers on spaces such as "a9 p1".

    `albums` has a list of animals' keys for each seat. `card` goes on top of the deck, and
    `next_rolls` are the faces that the die will show next.
    """
    spaces = [SPACES[name] for name in movers.split()]
    state = GAME.begin(make_setup(GAME, len(spaces), 1, {"advanced": str(advanced).lower()}))
    state.movers, state.seat, state.roll, state.turns = spaces, 0, roll, 1
    for seat, album in enumerate(albums):
        state.albums[seat] = tuple(KEYS.index(key) for key in album)
        state.untaken &= ~mask_of(state.albums[seat])
    if card:
        state.deck.append(state.deck.pop(state.deck.index(card)))
    if next_rolls:
        state.chance.position = _stream_that_rolls(state, next_rolls)
    return state


def _stream_that_rolls(state, faces):
    for seed in range(10_000):
        state.chance.position = seed
        if [state.chance.pick(state.board.die) for _ in faces] == faces:
            return seed
    raise AssertionError(f"no stream rolls {faces}")


def play(state, *lines):
    """Type each line and pass the reveals after it."""
    run = Run(GAME, state, state.seat)
    for line in lines:
        type_words(run, split_words(line))
        run.reveal()
    return run


def offered(state):
    return {option.token for option in play(state).prompt.options}


def movers(state):
    return " ".join(NAMES[space].lower() for space in state.movers)


def album(state, seat):
    return [KEYS[animal] for animal in state.albums[seat]]


def totals(state):
    return [score.total for score in GAME.scores(state)]
