"""What a jungle is likely to score in the end, for the computer players."""

from functools import lru_cache
from math import fsum

from engine.games.amazonia.ai.weights import weigh
from engine.games.amazonia.card_set import CardSet
from engine.games.amazonia.cards.animals import PLANT_OF, Card, animal_points
from engine.games.amazonia.cards.scenery import COPIES, OF_THE_JUNGLE
from engine.games.amazonia.components import pieces
from engine.games.amazonia.components.parsing import Scale, read_scale
from engine.games.amazonia.components.pieces import FLOWER, SMALL, TREE
from engine.games.amazonia.jungle.jungle import Jungle, LifeMasks
from engine.games.amazonia.scoring import JungleScenery, scenario_points

# How far each Scenery card's count tends to move in a whole game.
_GROWTH = {
    "a-flock": 6, "baby-tamarins": 3, "baby-toucans": 2, "bustling-jungle": 16, "cold-blooded": 4,
    "dense-forest": 7, "diversity": 7, "feathered-friends": 1.5, "flora": 6, "follow-up": 6,
    "fragments": 4, "froglets": 3, "full-jungle": 4, "giants-world": 6, "hatchers": 3.5,
    "hatchlings": 3, "in-the-forest": 6, "in-the-marsh": 7, "in-the-river": 6, "just-within": 5,
    "mammalia": 7, "near-the-flower": 3, "near-the-tree": 3, "paws-and-claws": 3.5,
    "small-world": 10, "stream-mates": 1, "surroundings": 4, "the-grand-river": 8,
    "the-thick-marsh": 8, "the-vast-forest": 8, "tree-mates": 1.5, "trio": 3, "verdant": 5,
    "warm-blooded": 5, "baby-caimans": 5, "baby-macaws": 5, "jaguar-cubs": 11, "otter-pups": 8,
}  # fmt: skip
_WANTS_BOTH = {("macaw", "C"), ("caiman", "C"), ("jaguar", "B"), ("jaguar", "C"), ("otter", "C")}
_EVERY_THIRD = int("001" * 43, 2)


def _filled(masks: LifeMasks, planted: int) -> LifeMasks:
    """Imagine plants on those of some empty hexes that allow it, and new animals on the rest."""
    full, free = masks.copy(), masks.free
    for plant, terrain in ((TREE, "F"), (FLOWER, "R")):
        grown = free & planted & masks.land.terrain[terrain]
        full.hexes_of[plant] = full.hexes_of.get(plant, 0) | grown
        free ^= grown
    full.hexes_of["some"], full.hexes_of["others"] = (
        free & _EVERY_THIRD << 1,
        free & ~(_EVERY_THIRD << 1),
    )
    full.small, full.animals, full.occupied = (
        full.small | free,
        full.animals | free,
        masks.land.all,
    )
    return full


def _between(scale: Scale, count: float) -> float:
    """Score a count that is only expected, so that each step is a slope."""
    whole, points = min(max(int(count), 1), len(scale.points) - 3), scale.points
    low = points[whole - 1] + 2 * points[whole] + points[whole + 1]
    high = points[whole] + 2 * points[whole + 1] + points[whole + 2]
    return (low + (high - low) * (count - whole)) / 4


def _best_case(masks: LifeMasks, card: Card, futures: dict[int, LifeMasks]) -> float:
    """Guess a species' points if the hexes about it were filled as it likes."""
    species, land = card.species, masks.land
    sites = masks.sites[species]
    if card.shapes:
        room = masks.free | (masks.animals if species == "caiman" else ~masks.animals)
        if species != "caiman":
            room &= (
                ~land.terrain["M"] if species == "macaw" else land.terrain["RF"[species != "frog"]]
            )
        best = max(shape.points for shape in card.shapes) / (2 if species in SMALL else 1)
        return best / 3 * sum([min(3, 1 + (land.around(s) & room).bit_count()) for s in sites])
    if (species, card.letter) == ("otter", "A"):
        return fsum(
            [_between(card.scale, land.habitats_of(site).bit_count() + 8) for site in sites]
        )
    if (species, card.letter) in _WANTS_BOTH:
        planted = _EVERY_THIRD
    else:
        planted = -1 if species in PLANT_OF and (species, card.letter) != ("caiman", "D") else 0
    if planted not in futures:
        futures[planted] = _filled(masks, planted)
    growing = 3 * len(sites) if (species, card.letter) == ("tamarin", "D") else 0
    return sum(animal_points(futures[planted], card)) + growing


def jungle_features(
    masks: LifeMasks, card_set: CardSet, held: JungleScenery, turns: int
) -> tuple[float, tuple[float, ...]]:
    """Return a jungle's points, and the signs of more to come, in the order of their weights."""
    early = turns / pieces.SOLO_TURNS
    futures: dict[int, LifeMasks] = {}
    points = small_hope = large_hope = growth = 0.0
    best = {}
    for card in card_set.cards:
        if card.species in masks.hexes_of:
            each = animal_points(masks, card)
            now, best[card.species] = sum(each), max(each, default=0)
            points += now
            if turns and card.species != "toucan":
                hope = max(0.0, _best_case(masks, card, futures) - now)
                if card.species in SMALL:
                    small_hope += hope
                else:
                    large_hope += hope
    for name, text in held:
        count = best.get(COPIES[name], 0) if name in COPIES else OF_THE_JUNGLE[name](masks)
        scale = read_scale(text)
        now = scale.points[min(count, len(scale.points) - 1)]
        more = 0.8 * early * (2 - early) * max(0.2 * _GROWTH[name], _GROWTH[name] - count / 2)
        points += now
        growth += _between(scale, count + more) - now
    if card_set.scenario > 1:
        # Missing species and empty hexes can still be made good.
        mendable = card_set.scenario in (pieces.PRIMEVAL_FOREST, pieces.EXHAUSTED_BUDGET)
        points += scenario_points(masks, card_set.scenario) * (1 - mendable * min(1.0, 1.2 * early))
    return points, (small_hope, large_hope, growth, *_land_features(masks))


def _land_features(masks: LifeMasks) -> tuple[float, ...]:
    """Count what animals yet to come will want: room, big habitats, and company in them."""
    land, free = masks.land, masks.free
    plants = masks.plants
    largest = company = grove = 0
    for habitat in land.habitats:
        if (size := habitat.bit_count()) > 2:
            largest = max(largest, size)
            company = max(company, (habitat & masks.animals).bit_count())
            grove = max(grove, (habitat & plants).bit_count())
    room = free.bit_count()
    return (
        min(room, 4),
        min(room, 10),
        min(room, 20),
        min((free & land.terrain["F"]).bit_count(), 3),
        min((free & land.terrain["R"]).bit_count(), 3),
        min((free & land.terrain["M"]).bit_count(), 3),
        (free & land.with_bonus["compost"]).bit_count(),
        (free & (land.with_bonus["seed"] | land.with_bonus["draw"])).bit_count(),
        min(largest, 19),
        company,
        grove,
        plants.bit_count(),
        masks.small.bit_count(),
        len(masks.large),
    )


def masks_value(masks: LifeMasks, card_set: CardSet, held: JungleScenery, turns: int) -> float:
    """Guess the points that a jungle's Lives and Scenery will have earned after more turns."""
    points, features = jungle_features(masks, card_set, held, turns)
    return points + weigh("jungle", turns, features)


@lru_cache(maxsize=1024)
def jungle_value(jungle: Jungle, card_set: CardSet, held: JungleScenery, turns: int) -> float:
    return masks_value(jungle.masks, card_set, held, turns)
