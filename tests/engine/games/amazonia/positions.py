"""Set positions up, and play typed lines on them.

A jungle is drawn in rows, each half a hex further right than the one above. Its hexes are named
by row and place: a1, a2, … b1. A hex is its terrain, then `..`, a bonus (`+seed`), or the first
two letters of a Life; both halves of a large one carry a number. `---` is no hex.
"""

from engine.games.amazonia import GAME
from engine.games.amazonia.components.pieces import PLANTS, SPECIES, UNIQUES
from engine.games.amazonia.jungle.jungle import Jungle, Life
from engine.games.amazonia.jungle.land import Land
from engine.games.amazonia.state import Deck
from engine.notation import split_words, type_words
from engine.run import Run
from engine.settings import make_setup

KINDS = {name[:2]: name for name in (*SPECIES, *PLANTS, *UNIQUES)}
KINDS |= {"an": "anaconda", "ae": "anteater"}
MEADOW = """
    F.. F.. F.. F..
      R.. R.. R.. R..
        M.. M.. M.. M..
"""


def jungle(art):
    cells, names, terrain, bonuses, lives = [], [], "", [], {}
    for row, line in enumerate(art.strip().splitlines()):
        for column, word in enumerate(line.split()):
            if word == "---":
                continue
            if word[1:3] in KINDS:
                key = word[1:4] if word[3:4].isdigit() else len(cells)
                lives.setdefault(key, (KINDS[word[1:3]], []))[1].append(len(cells))
            cells.append((column, row))
            names.append(f"{'abcdefghijkl'[row]}{column + 1}")
            terrain += word[0]
            bonuses.append(word.partition("+")[2])
    land = Land(tuple(cells), tuple(names), terrain, tuple(bonuses))
    return Jungle(land, tuple(Life(kind, tuple(hexes)) for kind, hexes in lives.values()))


def tokens_of(text):
    return tuple(sorted(text.split()))


def position(
    art=MEADOW, play="", *, players=2, bag="1c " * 10, boat="", values=None, tracks=None, **more
):
    """Begin a game at seat 0's first turn. Other keywords are settings, or the player's fields."""
    settings = {s.name: more.pop(s.name) for s in GAME.settings if s.name in more}
    state = GAME.begin(make_setup(GAME, players, 1, settings, values))
    state.phase, state.waiting = "play", (0,)
    for player in state.players:
        player.dealt = ()
    me = state.players[0]
    me.jungle, me.play, me.bag, me.boat = (
        jungle(art),
        tokens_of(play),
        tokens_of(bag),
        tokens_of(boat),
    )
    me.tracks.update(tracks or {})
    for field, value in more.items():
        setattr(me, field, value)
    return state


def show(state, deck, *items):
    """Put cards or tiles at the left of a pool."""
    old = state.decks[deck]
    state.decks[deck] = Deck(old.pile, (*items, *old.pool[len(items) :]), old.discards)
    return state


def typed(state, line=""):
    """Type a line for the seat that is due, on the state itself. `|` agrees to a reveal."""
    run = Run(GAME, state, GAME.due(state)[0])
    for number, part in enumerate(line.split("|")):
        if number:
            assert run.gate
            run.reveal()
        type_words(run, split_words(part))
    return run


def offered(run):
    return [option.token for option in run.prompt.options]


def lives(state, seat=0):
    mine = state.players[seat].jungle
    return {mine.name_of(life.site): life.kind for life in mine.lives}


def score_lines(state, seat=0):
    return dict(GAME.scores(GAME.view(state, None))[seat].lines)
