"""What the contract suite needs to know of Wondrous Creatures."""

from collections import Counter

MAX_TURNS = 300
COMBINATIONS = [{"beast_draft": "true", "tingent": "terrifying"}]


def census(state):
    """Count cards, eggs, tiles and markers. Trophies may leave the game, so they are not here."""
    cards = [*state.deck, *state.discards, *filter(None, state.wilderness)]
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
