from collections import Counter

MAX_TURNS = 73
HAS_SEATS_DUE_TOGETHER = False
COMBINATIONS = [
    {"variant": "advanced", "modification": "7"},
    {"variant": "family", "layout": "first", "modification": "10"},
    {"scenario": "N", "modification": "5"},
]


def census(state):
    animals = [
        left
        + sum((forest.animals & forest.colours[colour]).bit_count() for forest in state.forests)
        for colour, left in enumerate(state.supply)
    ]
    return Counter(state.deck + state.market + state.discards), animals


def _deck_order(state, seat):
    state.deck = state.deck[::-1]


SECRETS = {"the deck's order": _deck_order}
