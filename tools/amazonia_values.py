"""Check that Life of the Amazonia's component values give games of a fair length and score.

    python -m tools.amazonia_values [--games K] [--agent NAME] [--values FILE]

Tables of 2, 3 and 4 play K games each, through sets A to D in turn. One player plays 2K games of
the first scenario with set A.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Mapping
from statistics import fmean
from typing import Any

from benchmarks.table import Row, print_table
from bot.config import load_overrides
from engine.agents import AGENTS
from engine.games.amazonia import GAME
from engine.games.amazonia.components.pieces import SPECIES
from engine.games.amazonia.market.catalogue import Purchase
from engine.games.amazonia.state import State
from engine.settings import make_setup
from engine.simulate import turns

_ACTIONS = ("token", "tile", "tree", "flower", "animal", "card", "storage", "bonus")


def rows(games: int, agent: str, overrides: Mapping[str, Any]) -> Iterator[Row]:
    """Play the games, and report their length, the solo score and what was bought."""
    bought: Counter[str] = Counter()

    def play(players: int, seed: int, animals: str) -> State:
        setup = make_setup(GAME, players, seed, {"animals": animals}, overrides)
        for run in turns(GAME, setup, [agent] * players):
            purchases = [
                option.value for option in run.picked if isinstance(option.value, Purchase)
            ]
            bought.update(purchase.action for purchase in purchases)
            bought.update(purchase.name for purchase in purchases if purchase.action == "animal")
        bought["seats"] += players
        last: State = run.state
        return last

    for players in (2, 3, 4):
        ends = [play(players, seed, "ABCD"[seed % 4]) for seed in range(games)]
        rounds = [state.round for state in ends]
        capped = sum(state.final_player is None for state in ends)
        yield Row(
            f"{players} players: rounds, in {games} games",
            "15 to 22, under 2% reach the round limit",
            f"{fmean(rounds):.1f} ({min(rounds)} to {max(rounds)}), {capped} at the limit",
            15 <= fmean(rounds) <= 22 and capped < 0.02 * games,
        )
    solo = fmean(GAME.scores(play(1, seed, "A"))[0].total for seed in range(2 * games))
    yield Row(
        f"Solo: mean score, in {2 * games} games", "100 to 140", f"{solo:.1f}", 100 <= solo <= 140
    )
    for what, names in (("Species", SPECIES), ("Actions", _ACTIONS)):
        each = ", ".join(f"{name} {bought[name] / bought['seats']:.1f}" for name in names)
        yield Row(f"{what}, a player a game", "all used", each, all(bought[name] for name in names))


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(prog="python -m tools.amazonia_values")
    parser.add_argument("--games", type=int, default=52, metavar="K")
    parser.add_argument("--agent", choices=AGENTS, default="normal")
    parser.add_argument("--values", metavar="FILE", help="an override file to try")
    args = parser.parse_args()
    overrides = load_overrides(GAME, args.values) if args.values else {}
    print_table(rows(max(1, args.games), args.agent, overrides))


if __name__ == "__main__":
    main()
