"""What the contract suite needs to know of Wondrous Creatures."""

from collections import Counter

from tests.contract import other_random_stream

MAX_TURNS = 300
HAS_SEATS_DUE_TOGETHER = True
COMBINATIONS = [{"beast_draft": "true", "tingent": "terrifying", "scenario": "haze-hard"}]


def census(state):
    """Count cards, eggs, tiles and markers. Trophies may leave the game, so they are not here."""
    cards = [*state.deck, *state.discards, *state.haze.values(), *filter(None, state.wilderness)]
    eggs = Counter(dict(enumerate(state.pouch))) + Counter(dict(enumerate(state.supply)))
    eggs.update(state.eggs.values())
    markers = Counter(seat for row in state.claims for seat in row if seat >= 0)
    for seat, player in enumerate(state.players):
        cards += player.hand + player.reserve
        eggs.update([*player.eggs, *(species for _, species in player.grafts)])
        markers[seat] += len(player.markers)
        assert all(0 <= count <= 6 for count in player.stock)
        assert 0 <= player.nets <= 3
        assert all(0 <= n <= player.eggs.count(one) for one, n in enumerate(player.unhatched))
        assert min(player.captain_energy, player.beast_energy, *player.energy.values()) >= 0
    if tingent := state.tingent:
        cards += tingent.face_up + tingent.face_down
        eggs.update(tingent.eggs)
        markers[1] += tingent.markers
    tiles = [*state.stack, *state.pool, *(tile for _, tile in state.tiles)]
    return sorted(cards), eggs, sorted(tiles), markers


def _deck_order(state, seat):
    state.deck = state.deck[::-1]


def _swap_with_deck(state, cards):
    """Put cards into the deck, and return as many from it."""
    count = min(len(cards), len(state.deck))
    taken, state.deck = state.deck[:count], cards[:count] + state.deck[count:]
    return taken + cards[count:]


def _others_hands(state, seat):
    for number, player in enumerate(state.players):
        if number != seat:
            player.hand = _swap_with_deck(state, player.hand)


def _tingents_face_down_cards(state, seat):
    if state.tingent:
        state.tingent.face_down = _swap_with_deck(state, state.tingent.face_down)


def _face_down_wilderness(state, seat):
    cards = _swap_with_deck(state, tuple(state.haze.values()))
    state.haze = dict(zip(state.haze, cards, strict=True))


SECRETS = {
    "the face-down Wilderness cards": _face_down_wilderness,
    "the deck's order": _deck_order,
    "other players' hands": _others_hands,
    "Tingent's face-down cards": _tingents_face_down_cards,
    "eggs, tiles and time tokens to come": other_random_stream,
}
