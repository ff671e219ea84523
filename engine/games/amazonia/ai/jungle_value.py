"""What a jungle is likely to score in the end, for the computer players."""

from functools import lru_cache
from math import fsum

from engine.games.amazonia.ai.set_d import PLANNED, planned_points
from engine.games.amazonia.ai.weights import WEIGHTS, Features
from engine.games.amazonia.card_set import CardSet
from engine.games.amazonia.cards.animals import PLANT_OF, Card, animal_points
from engine.games.amazonia.cards.scenery import COPIES, OF_THE_JUNGLE
from engine.games.amazonia.components import pieces
from engine.games.amazonia.components.parsing import MAX_COUNT, Scale, read_scale
from engine.games.amazonia.components.pieces import PLANT_TERRAIN, SMALL
from engine.games.amazonia.jungle.jungle import Jungle, LifeMasks
from engine.games.amazonia.scoring import JungleScenery, scenario_points
from engine.kit.masks import Mask, mask_of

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
# These cards score best with both plants and Animals around them.
_WANTS_BOTH = {("macaw", "C"), ("caiman", "C"), ("jaguar", "B"), ("jaguar", "C"), ("otter", "C")}
_NO_HEXES: Mask = 0
_ALL_HEXES = mask_of(range(MAX_COUNT))
_EVERY_THIRD_HEX = mask_of(range(0, MAX_COUNT, 3))
# How many hexes an Otter A's habitat may yet gain.
_OTTER_HABITAT_GROWTH = 8
_HEXES_FILLED_A_TURN = 1.8


@lru_cache(maxsize=1024)
def jungle_value(jungle: Jungle, card_set: CardSet, held: JungleScenery, turns: int) -> float:
    """Guess the points that a jungle's Lives and Scenery will have earned after more turns."""
    return masks_value(jungle.masks, card_set, held, turns)


def masks_value(masks: LifeMasks, card_set: CardSet, held: JungleScenery, turns: int) -> float:
    """As `jungle_value`, for a jungle that exists only as masks."""
    points, features = jungle_features(masks, card_set, held, turns)
    return points + WEIGHTS.weigh("jungle", turns, features)


def jungle_features(
    masks: LifeMasks, card_set: CardSet, held: JungleScenery, turns: int
) -> tuple[float, Features]:
    """Return a jungle's points now, and the features that predict more."""
    share_left = turns / pieces.SOLO_TURNS
    features = _land_features(masks)
    features["small-animals-hope"] = features["large-animals-hope"] = features["scenery-growth"] = 0
    features["set-d-plans"] = planned_points(masks, card_set, turns)
    filled_jungles: dict[Mask, LifeMasks] = {}
    points = 0.0
    best_animal = {}
    for card in card_set.cards:
        if card.species in masks.hexes_of:
            each = animal_points(masks, card)
            now, best_animal[card.species] = sum(each), max(each, default=0)
            points += now
            if turns and card.species != "toucan" and (card.species, card.letter) not in PLANNED:
                name = "small-animals-hope" if card.species in SMALL else "large-animals-hope"
                features[name] += max(0.0, _best_case(masks, card, filled_jungles) - now)
    for name, text in held:
        count = best_animal.get(COPIES[name], 0) if name in COPIES else OF_THE_JUNGLE[name](masks)
        scale = read_scale(text)
        now = scale.points_for(count)
        # Counts grow fastest late in the game, and more slowly the higher they already are.
        room_to_grow = max(0.2 * _GROWTH[name], _GROWTH[name] - count / 2)
        more = 0.8 * share_left * (2 - share_left) * room_to_grow
        points += now
        features["scenery-growth"] += _smoothed_points(scale, count + more) - now
    return points + _likely_scenario_points(masks, card_set.scenario, turns), features


def _likely_scenario_points(masks: LifeMasks, scenario: int, turns: int) -> float:
    """Score a scenario's rule, allowing for what there is still time to put right."""
    now = scenario_points(masks, scenario)
    if scenario == pieces.PRIMEVAL_FOREST:
        return now * (1 - min(1.0, 1.2 * (turns / pieces.SOLO_TURNS)))
    if scenario == pieces.EXHAUSTED_BUDGET:
        return min(0.0, now + _HEXES_FILLED_A_TURN * turns)
    return now


def _land_features(masks: LifeMasks) -> dict[str, float]:
    """Count what future Animals will want: room, big habitats, and other Lives in them."""
    land, free, plants = masks.land, masks.free, masks.plants
    largest = most_animals = most_plants = 0
    for habitat in land.habitats:
        if (size := habitat.bit_count()) > 2:
            largest = max(largest, size)
            most_animals = max(most_animals, (habitat & masks.animals).bit_count())
            most_plants = max(most_plants, (habitat & plants).bit_count())
    room = free.bit_count()
    seeds_and_draws = land.with_bonus["seed"] | land.with_bonus["draw"]
    return {
        "room-to-4": min(room, 4),
        "room-to-10": min(room, 10),
        "room-to-20": min(room, 20),
        "forest-room": min((free & land.terrain["F"]).bit_count(), 3),
        "river-room": min((free & land.terrain["R"]).bit_count(), 3),
        "marsh-room": min((free & land.terrain["M"]).bit_count(), 3),
        "composts-showing": (free & land.with_bonus["compost"]).bit_count(),
        "seeds-and-draws-showing": (free & seeds_and_draws).bit_count(),
        "largest-habitat": min(largest, 19),
        "animals-together": most_animals,
        "plants-together": most_plants,
        "plants": plants.bit_count(),
        "small-animals": masks.small.bit_count(),
        "large-animals": len(masks.large),
    }


def _best_case(masks: LifeMasks, card: Card, filled_jungles: dict[Mask, LifeMasks]) -> float:
    """Guess a species' points if the empty hexes were filled to suit it.

    `filled_jungles` keeps the results of `_filled` for the other species to use.
    """
    species, which = card.species, (card.species, card.letter)
    sites = masks.sites[species]
    if card.shapes:
        return _best_case_of_shapes(masks, card)
    if which == ("otter", "A"):
        sizes = [masks.land.habitats_of(site).bit_count() for site in sites]
        return fsum([_smoothed_points(card.scale, size + _OTTER_HABITAT_GROWTH) for size in sizes])
    if which in _WANTS_BOTH:
        planted = _EVERY_THIRD_HEX
    elif species in PLANT_OF and which != ("caiman", "D"):
        planted = _ALL_HEXES
    else:
        planted = _NO_HEXES
    if planted not in filled_jungles:
        filled_jungles[planted] = _filled(masks, planted)
    return sum(animal_points(filled_jungles[planted], card))


def _best_case_of_shapes(masks: LifeMasks, card: Card) -> float:
    """Give each Animal a third of the best shape, and a third for each of two usable neighbours."""
    land = masks.land
    if card.species == "caiman":
        usable = masks.free | masks.animals
    elif card.species == "macaw":
        usable = ~masks.animals & ~land.terrain["M"]
    else:
        usable = ~masks.animals & land.terrain[PLANT_TERRAIN[PLANT_OF[card.species]]]
    # The best shape of a small species takes two of them.
    best = max(shape.points for shape in card.shapes) / (2 if card.species in SMALL else 1)
    sites = masks.sites[card.species]
    return best / 3 * sum([min(3, 1 + (land.around(site) & usable).bit_count()) for site in sites])


def _filled(masks: LifeMasks, planted: Mask) -> LifeMasks:
    """Imagine a full jungle: plants on `planted` hexes that allow one, and Animals elsewhere."""
    full, free = masks.copy(), masks.free
    for plant, terrain in PLANT_TERRAIN.items():
        new_plants = free & planted & masks.land.terrain[terrain]
        full.hexes_of[plant] = full.hexes_of.get(plant, 0) | new_plants
        free &= ~new_plants
    # Two made-up kinds of small Animal, for the cards that count different kinds.
    first_kind = free & (_EVERY_THIRD_HEX << 1)
    full.hexes_of["first kind"], full.hexes_of["second kind"] = first_kind, free & ~first_kind
    full.small |= free
    full.animals |= free
    full.occupied = masks.land.all
    return full


def _smoothed_points(scale: Scale, count: float) -> float:
    """Score an expected count, which need not be whole, with the scale's steps smoothed out."""
    whole, points = min(max(int(count), 1), len(scale.points) - 3), scale.points
    low = points[whole - 1] + 2 * points[whole] + points[whole + 1]
    high = points[whole] + 2 * points[whole + 1] + points[whole + 2]
    return (low + (high - low) * (count - whole)) / 4
