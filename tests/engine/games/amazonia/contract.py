"""Life of the Amazonia's terms for the contract suites."""

from collections import Counter

from msgspec.structs import replace

from tests.contract import other_random_stream

# Set-up, 40 rounds, the last turns and Lightning mode's placements, for four.
MAX_TURNS = 4 * 43 + 1
HAS_SEATS_DUE_TOGETHER = True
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


def _pile_order(name):
    def change(state, seat):
        deck = state.decks[name]
        state.decks[name] = replace(deck, pile=deck.pile[::-1])

    return change


def _others_dealt_uniques(state, seat):
    """Pass the other seats' unchosen Unique Animals on among themselves."""
    others = [p for number, p in enumerate(state.players) if number != seat and p.dealt]
    for player, dealt in zip(others, [p.dealt for p in others[1:] + others[:1]], strict=True):
        player.dealt = dealt


SECRETS = {
    "the tile pile's order": _pile_order("tile"),
    "the Insect pile's order": _pile_order("insect"),
    "the Scenery pile's order": _pile_order("scenery"),
    "the Unique Animals dealt to others": _others_dealt_uniques,
    "draws to come": other_random_stream,
}
