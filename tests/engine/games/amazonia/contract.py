"""Life of the Amazonia's terms for the contract suites."""

from collections import Counter

# Set-up, 40 rounds, the last turns and Lightning mode's placements, for four.
MAX_TURNS = 4 * 43 + 1
COMBINATIONS = [
    {"lightning": "true", "animals": "random"},
    {"scenario": "2"},
    {"scenario": "4"},
    {"scenario": "6"},
]


def census(state):
    count = Counter(state.vault)
    count.update({f"special {terrain}": left for terrain, left in state.specials.items()})
    for name, deck in state.decks.items():
        items = [item for item in deck.pile + deck.pool + deck.discards if item]
        count.update(["tile"] * len(items) if name == "tile" else items)
    for player in state.players:
        land = player.jungle.land
        count.update(player.bag + player.play + player.boat)
        count.update(player.scenery + player.free_scenery + player.insects)
        count.update(f"special {land.terrain[index]}" for index in land.specials)
        count["tile"] += sum(name[0] != "x" for name in land.names) // 7
        # Black Comet's animals leave the game, so only a table of people keeps them all.
        if not state.comet:
            count.update(life.kind for life in player.jungle.lives if life.kind in state.stock)
    if not state.comet:
        count.update(state.stock)
    return count
