"""Wondrous Creatures' rows of the strength table, and how its games run.

python -m benchmarks.wondrous [GAMES]    # game lengths and Beasts, between `greedy` players
"""

import sys
from collections import Counter
from statistics import fmean

from benchmarks.strength import FIRST_SEED, duel, play, solo_wins
from benchmarks.table import print_markdown
from engine.games.wondrous import GAME
from engine.games.wondrous.cards.powers import POWERS
from engine.games.wondrous.scoring import tingent_score

ROWS = [
    solo_wins(GAME, "hard", target=0.75, games=100, settings={"tingent": "terrifying"}),
    duel(GAME, "hard", "normal", target=0.7),
    duel(GAME, "normal", "easy", target=0.7),
    duel(GAME, "easy", "random", target=0.9),
]


def main(games: int = 30) -> None:
    """Print the two tables of docs/games/wondrous.md."""
    solos = [(1, level) for level in ("lazy", "easygoing", "wild", "terrifying")]
    lengths, pooled, gained, woken = [], Counter[str](), Counter[str](), Counter[str]()
    for players, level in [*solos, (2, ""), (3, ""), (4, "")]:
        settings = {"tingent": level} if level else {}
        views = [
            play(GAME, ["greedy"] * players, FIRST_SEED + n, settings)[0] for n in range(games)
        ]
        turns = [view.turns / players for view in views]
        scores = [score.total for view in views for score in GAME.scores(view)]
        solo = "–"
        if level:
            wins = fmean(GAME.outcome(view).placings[0] == 1 for view in views)
            solo = f"{fmean(tingent_score(view).total for view in views):.0f}; beaten in {wins:.0%}"
        spread = f"{fmean(turns):.1f} ({min(turns):.0f} to {max(turns):.0f})"
        lengths.append((f"{players} {level}".strip(), spread, f"{fmean(scores):.0f}", solo))
        for view in views:
            owned = [player.beast for player in view.players if player.beast]
            pooled.update([*view.beasts, *owned])
            gained.update(owned)
            woken.update(player.beast for player in view.players if player.awake)
    print_markdown(("Players", "Turns each, mean (range)", "Mean score", "Tingent"), lengths)
    print()
    beasts = [(name.title(), *(str(n[name]) for n in (pooled, gained, woken))) for name in POWERS]
    print_markdown(("Beast", "In the pool", "Gained", "Awakened"), beasts)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
