"""Life of the Amazonia's rows of the strength table."""

from benchmarks.strength import duel, solo_score
from engine.games.amazonia import GAME

ROWS = [
    solo_score(GAME, "hard", target=140, games=50, settings={"scenario": "1"}),
    duel(GAME, "hard", "normal", target=0.7, games=40),
    duel(GAME, "normal", "easy", target=0.7, games=60),
    duel(GAME, "easy", "random", target=0.9, games=60),
]
