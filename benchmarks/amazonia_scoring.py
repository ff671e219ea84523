"""How long a full jungle of Life of the Amazonia takes to score, from cold caches.

Each jungle is nine tiles with a Life on every hex, and holds the four Scenery cards that are
slowest to score. Mixed jungles take their animals at random from a four-player Refuge. Crowded ones
are the worst case for Groupings: every animal of one species, among the Lives that it scores with.
"""

import time
from collections.abc import Iterator, Sequence

from benchmarks.table import Row, run_benchmark
from engine.chance import Chance
from engine.games.amazonia import GAME
from engine.games.amazonia.cards import groupings
from engine.games.amazonia.components.pieces import LARGE, PLANTS, SMALL
from engine.games.amazonia.jungle.jungle import Jungle, Life
from engine.games.amazonia.jungle.land import with_tile
from engine.games.amazonia.state import State
from engine.kit.masks import bits
from engine.settings import make_setup

_TARGET_SECONDS = 0.050
_SEEDS = 40
_SCENERY = ("baby-macaws", "baby-caimans", "surroundings", "just-within")
# A species, and the kinds of Life that fill the hexes around it.
Crowd = tuple[str, Sequence[str]]
_CROWDS = (("woodpecker", ("tree",)), ("macaw", PLANTS), ("caiman", SMALL))


def _full_game(seed: int, letter: str, crowd: Crowd | None) -> State:
    """Fill a jungle without regard to terrain, which can only add Groupings to score."""
    state, chance = GAME.begin(make_setup(GAME, 4, seed, {"animals": letter})), Chance(seed)
    land = state.players[0].jungle.land
    for tile in state.decks["tile"].pile[:8]:
        spot = min(land.masks.tile_spots, key=lambda c: c[0] ** 2 + c[0] * c[1] + c[1] ** 2)
        land = with_tile(land, tile, spot, 0)
    if crowd:
        kinds, fillers = [crowd[0]] * state.stock[crowd[0]], crowd[1]
    else:
        stock = [name for name, count in state.stock.items() for _ in range(count)]
        kinds, fillers = chance.shuffled(stock)[:30], PLANTS
    # Animals go on the first tiles, so that they are near each other.
    first_hexes = (3 + seed % 3) * 7 if crowd else len(land.cells)
    order = [*chance.shuffled(range(first_hexes)), *range(first_hexes, len(land.cells))]
    free, lives = land.masks.all, []
    for index in order:
        if free >> index & 1:
            beside = bits(land.masks.neighbours[index] & free)
            kind = kinds.pop() if kinds and beside else chance.pick(fillers)
            life = Life(kind, (index, chance.pick(beside)) if kind in LARGE else (index,))
            free &= ~life.site
            lives.append(life)
    state.players[0].jungle, state.players[0].scenery = Jungle(land, tuple(lives)), _SCENERY
    return state


def _seconds(seeds: int, letters: str, crowds: Sequence[Crowd | None]) -> Iterator[float]:
    for seed in range(seeds):
        for letter in letters:
            for crowd in crowds:
                state = GAME.load(GAME.save(_full_game(seed, letter, crowd)))
                groupings.ceiling.cache_clear()
                began = time.process_time()
                GAME.scores(state)
                yield time.process_time() - began


def rows(quick: bool) -> list[Row]:
    """Time mixed jungles under every set, and crowded ones under set B."""
    seeds = 1 if quick else _SEEDS
    timed = {
        "mixed": list(_seconds(seeds, "ABCD", [None])),
        "crowded": list(_seconds(seeds, "B", _CROWDS)),
    }
    return [
        Row(
            f"{GAME.title}: scoring a full jungle, slowest of {len(times)} {name}",
            f"under {_TARGET_SECONDS * 1000:.0f} ms",
            f"{max(times) * 1000:.1f} ms (mean {sum(times) / len(times) * 1000:.1f})",
            max(times) < _TARGET_SECONDS,
        )
        for name, times in timed.items()
    ]


if __name__ == "__main__":
    run_benchmark(rows)
