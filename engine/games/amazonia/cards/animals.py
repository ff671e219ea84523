"""The 32 Base Animal cards. Each counts something, and its scale turns counts into points."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import msgspec

from engine.games.amazonia.cards.groupings import large_groupings, most_pairs, small_groupings
from engine.games.amazonia.components.parsing import Scale, Shape, TerrainRule
from engine.games.amazonia.components.pieces import FLOWER, PLANT_TERRAIN, PLANTS, SMALL, TREE, Cost
from engine.games.amazonia.jungle.jungle import LifeMasks
from engine.kit.masks import Mask

# The plant that each of these species scores with.
PLANT_OF = {"woodpecker": TREE, "macaw": TREE, "frog": FLOWER, "caiman": FLOWER}
# A large Animal has this many hexes around it.
JAGUAR_NEIGHBOURS = 8
# The least size of a habitat that Otter D and the Fragments card count.
BIG_HABITAT = 4


class Card(msgspec.Struct, frozen=True, cache_hash=True):
    """A Base Animal card."""

    species: str
    letter: str
    cost: Cost
    terrain_rule: TerrainRule
    scale: Scale
    shapes: tuple[Shape, ...]
    """A card with shapes scores those instead of `scale`."""


# Given a species, returns a count for each thing that scores: usually each Animal.
Counter = Callable[[LifeMasks, str], Sequence[int]]
# Given a species, returns the hexes that each of its Animals looks at.
Region = Callable[[LifeMasks, str], list[Mask]]


def _beside(masks: LifeMasks, species: str) -> list[Mask]:
    """The hexes next to each animal, less those of its own species."""
    others, around = ~masks.hexes_of[species], masks.land.around
    return [around(site) & others for site in masks.sites[species]]


def _habitat(masks: LifeMasks, species: str) -> list[Mask]:
    """The habitats of each animal, less the hexes of its own species."""
    others, habitat = ~masks.hexes_of[species], masks.land.habitats_of
    return [habitat(site) & others for site in masks.sites[species]]


def _communities(masks: LifeMasks, species: str, partners: Mask) -> list[Mask]:
    """For each animal, the `partners` joined to it through partners and its own species."""
    own = masks.hexes_of[species]
    parts = masks.land.connected_groups(own | partners)
    return [part & ~own for site in masks.sites[species] for part in parts if part & site]


def _plant_community(masks: LifeMasks, species: str) -> list[Mask]:
    return _communities(masks, species, masks.plants)


def _animal_community(masks: LifeMasks, species: str) -> list[Mask]:
    return _communities(masks, species, masks.animals)


def _each(regions: Region, count: Callable[[LifeMasks, Mask], int]) -> Counter:
    """Apply one count to each animal's region."""
    return lambda masks, species: [count(masks, region) for region in regions(masks, species)]


def _own_plants(regions: Region) -> Counter:
    """Count the species' own kind of plant in each animal's region."""

    def count(masks: LifeMasks, species: str) -> list[int]:
        plants = masks.hexes_of.get(PLANT_OF[species], 0)
        return [(region & plants).bit_count() for region in regions(masks, species)]

    return count


def _lives(masks: LifeMasks, region: Mask) -> int:
    return masks.animals_in(region) + masks.plants_in(region)


def _animal_plant_pairs(masks: LifeMasks, region: Mask) -> int:
    return min(masks.animals_in(region), masks.plants_in(region))


def _pairs_in_habitat(masks: LifeMasks, species: str) -> list[int]:
    plants = masks.hexes_of.get(PLANT_OF[species], 0)
    habitats = _habitat(masks, species)
    return [min(masks.animals_in(habitat), (habitat & plants).bit_count()) for habitat in habitats]


def _pairs_with_plants(masks: LifeMasks, species: str) -> list[int]:
    plants = masks.hexes_of.get(PLANT_OF[species], 0)
    return [most_pairs(masks.land, masks.sites[species], plants) if plants else 0]


def _shared_habitats(masks: LifeMasks, species: str) -> list[int]:
    """Count the Forests or Rivers that hold both the species and its plant."""
    plants = (
        masks.hexes_of.get(PLANT_OF[species], 0)
        & masks.land.terrain[PLANT_TERRAIN[PLANT_OF[species]]]
    )
    return [
        len(
            {
                habitat
                for habitat in map(masks.land.habitats_of, masks.sites[species])
                if habitat & plants
            }
        )
    ]


def _habitats_of_communities(masks: LifeMasks, species: str) -> list[int]:
    """For each connected group of the species, count the habitats that it is in."""
    land = masks.land
    communities = land.connected_groups(masks.hexes_of[species])
    return [len([habitat for habitat in land.habitats if habitat & part]) for part in communities]


def _one_each(masks: LifeMasks, species: str) -> list[int]:
    return [1] * len(masks.sites[species])


def _habitat_size(masks: LifeMasks, species: str) -> list[int]:
    return [masks.land.habitats_of(site).bit_count() for site in masks.sites[species]]


def _big_habitats_beside(masks: LifeMasks, species: str) -> list[int]:
    land = masks.land
    big = [habitat for habitat in land.habitats if habitat.bit_count() >= BIG_HABITAT]
    borders = [land.around(land.habitats_of(site)) for site in masks.sites[species]]
    return [len([habitat for habitat in big if habitat & border]) for border in borders]


def _surrounded(masks: LifeMasks, region: Mask) -> int:
    """Return 1 if a Jaguar has a Life on every side, and otherwise 0."""
    # A neighbouring Jaguar is left out of the region, and so fails the count.
    return int((region & masks.occupied).bit_count() == JAGUAR_NEIGHBOURS)


_WOODPECKER_AND_FROG = {"A": _pairs_with_plants, "C": _own_plants(_beside), "D": _shared_habitats}
_MACAW_AND_CAIMAN = {"A": _own_plants(_habitat), "C": _pairs_in_habitat}
_COUNTERS: dict[str, dict[str, Counter]] = {
    "woodpecker": _WOODPECKER_AND_FROG,
    "frog": _WOODPECKER_AND_FROG,
    "tamarin": {
        "A": _each(_habitat, LifeMasks.animals_in),
        "B": _each(_beside, _lives),
        "C": _each(_beside, LifeMasks.animals_in),
        "D": _habitats_of_communities,
    },
    "toucan": dict.fromkeys("ABCD", _one_each),
    "macaw": {**_MACAW_AND_CAIMAN, "D": _each(_plant_community, LifeMasks.plants_in)},
    "caiman": {**_MACAW_AND_CAIMAN, "D": _each(_animal_community, LifeMasks.animals_in)},
    "otter": {
        "A": _habitat_size,
        "B": _each(_habitat, _lives),
        "C": _each(_habitat, LifeMasks.kinds_in),
        "D": _big_habitats_beside,
    },
    "jaguar": {
        "A": _each(_beside, LifeMasks.animals_in),
        "B": _each(_beside, LifeMasks.kinds_in),
        "C": _each(_beside, _animal_plant_pairs),
        "D": _each(_beside, _surrounded),
    },
}


def _cards(**letters: str) -> set[tuple[str, str]]:
    """Make a set of (species, letter) pairs: `_cards(otter="AB")`."""
    return {(species, letter) for species, each in letters.items() for letter in each}


# What each card looks at. These let `scoring.gains_on` skip the cards and sites that cannot matter.
_COUNT_ANY_LIFE = _cards(tamarin="B", otter="BC", jaguar="BCD")
_COUNT_ANY_PLANT = _COUNT_ANY_LIFE | _cards(macaw="BD")
_COUNT_ONLY_ANIMALS = _cards(tamarin="AC", jaguar="A", caiman="BD")
_COUNT_ANY_ANIMAL = _COUNT_ANY_LIFE | _COUNT_ONLY_ANIMALS | _cards(macaw="C", caiman="C")
_BY_HABITAT = _cards(woodpecker="D", frog="D", tamarin="A", macaw="AC", caiman="AC", otter="ABCD")
_BY_NEIGHBOURS = _cards(woodpecker="AC", frog="AC", tamarin="BC", jaguar="ABCD")


def can_change_score(card: Card, kind: str) -> bool:
    """Tell whether a new Life of some kind could change what a card scores."""
    which = card.species, card.letter
    if kind == card.species:
        return True
    if kind not in PLANTS:
        return which in _COUNT_ANY_ANIMAL
    if kind == PLANT_OF.get(card.species):
        return which not in _COUNT_ONLY_ANIMALS
    return which in _COUNT_ANY_PLANT


class RelevantHexes(NamedTuple):
    """Where the place of a new Life can change a score. All other hexes score the same."""

    by_hex: Mask = 0
    """Each of these hexes may score differently."""
    by_habitat: Mask = 0
    """Of these, hexes in the same habitat score the same."""


def hexes_that_matter(masks: LifeMasks, card: Card, kind: str) -> RelevantHexes:
    """Return where the place of a new Life matters to one card."""
    species, land = card.species, masks.land
    if species == "toucan":
        return RelevantHexes()
    if (species, card.letter) in _BY_HABITAT:
        habitats = land.all if kind == species else land.habitats_of(masks.hexes_of[species])
        return RelevantHexes(by_habitat=habitats)
    # The new Life scores only next to this kind.
    partner = species if kind != species else PLANT_OF.get(species)
    if partner and (species, card.letter) in _BY_NEIGHBOURS:
        return RelevantHexes(by_hex=land.around(masks.hexes_of.get(partner, 0)))
    return RelevantHexes(by_hex=land.all)


def animal_points(masks: LifeMasks, card: Card, copied: Scale | None = None) -> Sequence[int]:
    """Score a species that is in the jungle, by animal, Grouping or Community.

    `copied` is the scale of a Scenery card that scores the best of them again.
    """
    species = card.species
    if not card.shapes:
        points = card.scale.points
        return [points[count] for count in _COUNTERS[species][card.letter](masks, species)]
    land, own = masks.land, masks.hexes_of[species]
    if species in SMALL:
        return small_groupings(land, card.shapes, own, masks.hexes_of.get(PLANT_OF[species], 0))
    if species == "macaw":
        partners, large = masks.plants, masks.sites[species]
    else:
        partners, large = masks.animals & ~own, masks.large
    again = copied.points if copied else None
    return large_groupings(land, card.shapes, masks.sites[species], partners, large, again)
