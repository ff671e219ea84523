"""The Wild Thornberrys Game's terms in the contract suite."""

from collections import Counter

from tests.contract import other_random_stream

# Random movers take long to stumble on the last photo.
MAX_TURNS = 3000
HAS_SEATS_DUE_TOGETHER = False
COMBINATIONS = [{"advanced": "true"}]


def census(state):
    photos = [*state.untaken_photos(), *(animal for album in state.albums for animal in album)]
    away = [space for space in state.movers if space != state.board.home]
    assert len(away) == len(set(away)), "two movers share a space"
    return Counter(photos), Counter([*state.deck, *state.discards]), len(state.movers)


def _deck_order(state, seat):
    state.deck.reverse()


SECRETS = {"the deck's order": _deck_order, "rolls to come": other_random_stream}
