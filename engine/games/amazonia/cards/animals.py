"""The 32 Base Animal cards. Each counts something, and its scale turns counts into points."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import msgspec

from engine.games.amazonia.cards.groupings import large_groupings, most_pairs, small_groupings
from engine.games.amazonia.components.parsing import Scale, Shape, TerrainRule
from engine.games.amazonia.components.pieces import FLOWER, PLANTS, SMALL, TREE, Cost
from engine.games.amazonia.jungle.jungle import LifeMasks

# Woodpeckers mirror Frogs, and Macaws mirror Caimans, with these swapped.
PLANT_OF = {"woodpecker": TREE, "macaw": TREE, "frog": FLOWER, "caiman": FLOWER}
_GROUND_OF = {TREE: "F", FLOWER: "R"}
_JAGUAR_NEIGHBOURS = 8
BIG_HABITAT = 4


class Card(msgspec.Struct, frozen=True, cache_hash=True):
    species: str
    letter: str
    cost: Cost
    terrain_rule: TerrainRule
    scale: Scale
    shapes: tuple[Shape, ...]


Counter = Callable[[LifeMasks, str], Sequence[int]]
Region = Callable[[LifeMasks, str], list[int]]


def _beside(masks: LifeMasks, species: str) -> list[int]:
    """The hexes next to each animal, less those of its own species."""
    others, around = ~masks.hexes_of[species], masks.land.around
    return [around(site) & others for site in masks.sites[species]]


def _at_home(masks: LifeMasks, species: str) -> list[int]:
    """The habitats of each animal, less the hexes of its own species."""
    others, home = ~masks.hexes_of[species], masks.land.habitats_of
    return [home(site) & others for site in masks.sites[species]]


def _communities(masks: LifeMasks, species: str, partners: int) -> list[int]:
    own = masks.hexes_of[species]
    parts = masks.land.connected_groups(own | partners)
    return [part & ~own for site in masks.sites[species] for part in parts if part & site]


def _with_plants(masks: LifeMasks, species: str) -> list[int]:
    return _communities(masks, species, masks.plants)


def _with_animals(masks: LifeMasks, species: str) -> list[int]:
    return _communities(masks, species, masks.animals)


def _each(regions: Region, count: Callable[[LifeMasks, int], int]) -> Counter:
    return lambda masks, species: [count(masks, region) for region in regions(masks, species)]


def _own_plants(regions: Region) -> Counter:
    def count(masks: LifeMasks, species: str) -> list[int]:
        plants = masks.hexes_of.get(PLANT_OF[species], 0)
        return [(region & plants).bit_count() for region in regions(masks, species)]

    return count


def _lives(masks: LifeMasks, region: int) -> int:
    return masks.animals_in(region) + masks.plants_in(region)


def _animal_plant_pairs(masks: LifeMasks, region: int) -> int:
    return min(masks.animals_in(region), masks.plants_in(region))


def _pairs_at_home(masks: LifeMasks, species: str) -> list[int]:
    plants = masks.hexes_of.get(PLANT_OF[species], 0)
    homes = _at_home(masks, species)
    return [min(masks.animals_in(home), (home & plants).bit_count()) for home in homes]


def _paired(masks: LifeMasks, species: str) -> list[int]:
    plants = masks.hexes_of.get(PLANT_OF[species], 0)
    return [most_pairs(masks.land, masks.sites[species], plants) if plants else 0]


def _shared_habitats(masks: LifeMasks, species: str) -> list[int]:
    plants = (
        masks.hexes_of.get(PLANT_OF[species], 0) & masks.land.terrain[_GROUND_OF[PLANT_OF[species]]]
    )
    return [
        len({home for home in map(masks.land.habitats_of, masks.sites[species]) if home & plants})
    ]


def _habitats_of_communities(masks: LifeMasks, species: str) -> list[int]:
    land = masks.land
    communities = land.connected_groups(masks.hexes_of[species])
    return [len([home for home in land.habitats if home & part]) for part in communities]


def _simply(masks: LifeMasks, species: str) -> list[int]:
    return [1] * len(masks.sites[species])


def _habitat_size(masks: LifeMasks, species: str) -> list[int]:
    return [masks.land.habitats_of(site).bit_count() for site in masks.sites[species]]


def _big_neighbours(masks: LifeMasks, species: str) -> list[int]:
    land = masks.land
    big = [habitat for habitat in land.habitats if habitat.bit_count() >= BIG_HABITAT]
    borders = [land.around(land.habitats_of(site)) for site in masks.sites[species]]
    return [len([habitat for habitat in big if habitat & border]) for border in borders]


def _surrounded(masks: LifeMasks, region: int) -> int:
    # A neighbouring Jaguar is left out of the region, and so fails the count.
    return int((region & masks.occupied).bit_count() == _JAGUAR_NEIGHBOURS)


_SMALL_PLANT_LOVER = {"A": _paired, "C": _own_plants(_beside), "D": _shared_habitats}
_LARGE_PLANT_LOVER = {"A": _own_plants(_at_home), "C": _pairs_at_home}
COUNTERS: dict[str, dict[str, Counter]] = {
    "woodpecker": _SMALL_PLANT_LOVER,
    "frog": _SMALL_PLANT_LOVER,
    "tamarin": {
        "A": _each(_at_home, LifeMasks.animals_in),
        "B": _each(_beside, _lives),
        "C": _each(_beside, LifeMasks.animals_in),
        "D": _habitats_of_communities,
    },
    "toucan": dict.fromkeys("ABCD", _simply),
    "macaw": {**_LARGE_PLANT_LOVER, "D": _each(_with_plants, LifeMasks.plants_in)},
    "caiman": {**_LARGE_PLANT_LOVER, "D": _each(_with_animals, LifeMasks.animals_in)},
    "otter": {
        "A": _habitat_size,
        "B": _each(_at_home, _lives),
        "C": _each(_at_home, LifeMasks.kinds_in),
        "D": _big_neighbours,
    },
    "jaguar": {
        "A": _each(_beside, LifeMasks.animals_in),
        "B": _each(_beside, LifeMasks.kinds_in),
        "C": _each(_beside, _animal_plant_pairs),
        "D": _each(_beside, _surrounded),
    },
}


_ANY_LIFE = {"tamarin B", "otter B", "otter C", "jaguar B", "jaguar C", "jaguar D"}
_ANY_PLANT = {*_ANY_LIFE, "macaw B", "macaw D"}
_ANY_ANIMAL = {*_ANY_LIFE, "macaw C", "caiman C"}
_ONLY_ANIMALS = {"tamarin A", "tamarin C", "jaguar A", "caiman B", "caiman D"}


@lru_cache(maxsize=1024)
def can_change_score(species: str, letter: str, kind: str) -> bool:
    """Tell whether a new Life of another kind could change what a card scores."""
    card = f"{species} {letter}"
    if kind in PLANTS:
        return card in _ANY_PLANT or (kind == PLANT_OF.get(species) and card not in _ONLY_ANIMALS)
    return card in _ANY_ANIMAL or card in _ONLY_ANIMALS


def _cards(*names: str) -> set[tuple[str, str]]:
    return {(species, letter) for species, letters in map(str.split, names) for letter in letters}


_BY_HABITAT = _cards("woodpecker D", "frog D", "tamarin A", "macaw AC", "caiman AC", "otter ABCD")
_BY_NEIGHBOURS = _cards("woodpecker AC", "frog AC", "tamarin BC", "jaguar ABCD")


def hexes_that_matter(masks: LifeMasks, card: Card, kind: str) -> tuple[int, int]:
    """Return the hexes where a new Life's very hex matters to a card, and where its habitat does.

    A Life of another kind that is on none of them changes nothing.
    """
    species, land = card.species, masks.land
    if species == "toucan":
        return 0, 0
    if (species, card.letter) in _BY_HABITAT:
        return 0, land.all if kind == species else land.habitats_of(masks.hexes_of[species])
    partner = species if kind != species else PLANT_OF.get(species)
    if not partner or (species, card.letter) not in _BY_NEIGHBOURS:
        return land.all, 0
    return land.around(masks.hexes_of.get(partner, 0)), 0


def animal_points(masks: LifeMasks, card: Card, copied: Scale | None = None) -> Sequence[int]:
    """Score a species that is in the jungle, by animal, Grouping or Community.

    `copied` is the scale of a Scenery card that scores the best of them again.
    """
    species = card.species
    if not card.shapes:
        points = card.scale.points
        return [points[count] for count in COUNTERS[species][card.letter](masks, species)]
    land, own = masks.land, masks.hexes_of[species]
    if species in SMALL:
        return small_groupings(land, card.shapes, own, masks.hexes_of.get(PLANT_OF[species], 0))
    if species == "macaw":
        partners, large = masks.plants, masks.sites[species]
    else:
        partners, large = masks.animals & ~own, masks.large
    again = copied.points if copied else None
    return large_groupings(land, card.shapes, masks.sites[species], partners, large, again)
