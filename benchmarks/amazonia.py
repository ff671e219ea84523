"""Life of the Amazonia's rows of the strength table."""

from benchmarks.strength import duel, solo_score
from engine.games.amazonia import GAME
from engine.games.amazonia.components.pieces import SCENARIOS

ROWS = [
    # The target in each scenario is its gold medal.
    *(
        solo_score(GAME, "hard", scenario.medals[0], games=30, settings={"scenario": str(number)})
        for number, scenario in SCENARIOS.items()
    ),
    duel(GAME, "hard", "normal", target=0.7),
    duel(GAME, "normal", "easy", target=0.7),
    duel(GAME, "easy", "random", target=0.9),
]
