"""The points still to come from Jaguar D and Tamarin D, which need several Lives to score well."""

from math import fsum

from engine.games.amazonia.card_set import CardSet
from engine.games.amazonia.cards.animals import JAGUAR_NEIGHBOURS, Card
from engine.games.amazonia.jungle.jungle import LifeMasks

PLANNED = {("jaguar", "D"), ("tamarin", "D")}
# With this many turns left, an empty hex beside a Jaguar has an even chance of being filled.
_TURNS_TO_FILL = 1.0
# How many more Tamarins may join a troop, and the share of their extra points to count on.
_TROOP_GROWTH, _TROOP_SHARE = 2, 0.35


def planned_points(masks: LifeMasks, card_set: CardSet, turns: int) -> float:
    """Guess what the jungle's Jaguars D and Tamarins D will add to their points now."""
    total = 0.0
    for card in card_set.cards:
        if turns and card.species in masks.hexes_of and (card.species, card.letter) in PLANNED:
            guess = _surrounding if card.species == "jaguar" else _troop_growth
            total += guess(masks, card, turns)
    return total


def _surrounding(masks: LifeMasks, card: Card, turns: int) -> float:
    """Value each unfinished Jaguar by the chance that all its neighbours are filled in time."""
    chance_each, chances = turns / (turns + _TURNS_TO_FILL), []
    for site in masks.sites["jaguar"]:
        around = masks.land.around(site)
        # A neighbour that is not yet land needs a tile as well as a Life.
        steps = (around & masks.free).bit_count() + 3 * (JAGUAR_NEIGHBOURS - around.bit_count())
        if steps and not around & masks.hexes_of["jaguar"]:
            chances.append(0.9 * chance_each**steps)
    return card.scale.points[1] * fsum(chances)


def _troop_growth(masks: LifeMasks, card: Card, turns: int) -> float:
    """Value the best troop's room to spread into habitats that it is not yet in."""
    land, points, best = masks.land, card.scale.points, 0
    for troop in land.connected_groups(masks.hexes_of["tamarin"]):
        room = land.around(troop) & masks.free
        now = len([habitat for habitat in land.habitats if habitat & troop])
        within_reach = len([habitat for habitat in land.habitats if habitat & (troop | room)])
        more = min(within_reach - now, _TROOP_GROWTH)
        # Each new Tamarin would score something alone too.
        best = max(best, points[now + more] - points[now] - more * points[1])
    return _TROOP_SHARE * min(1.0, turns / 6) * best
