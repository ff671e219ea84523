"""The 32 Base Animal cards. Each counts something, and its scale turns counts into points."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import msgspec

from engine.games.amazonia.cards.groupings import large_groupings, most_pairs, small_groupings
from engine.games.amazonia.components.parsing import Footing, Scale, Shape
from engine.games.amazonia.components.pieces import FLOWER, PLANTS, SMALL, TREE, Cost
from engine.games.amazonia.jungle.jungle import Survey

# Woodpeckers mirror Frogs, and Macaws mirror Caimans, with these swapped.
PLANT_OF = {"woodpecker": TREE, "macaw": TREE, "frog": FLOWER, "caiman": FLOWER}
_GROUND_OF = {TREE: "F", FLOWER: "R"}
_JAGUAR_NEIGHBOURS = 8
BIG_HABITAT = 4


class Card(msgspec.Struct, frozen=True, cache_hash=True):
    species: str
    letter: str
    cost: Cost
    footing: Footing
    scale: Scale
    shapes: tuple[Shape, ...]


Counter = Callable[[Survey, str], Sequence[int]]
Region = Callable[[Survey, str], list[int]]


def _beside(survey: Survey, species: str) -> list[int]:
    """The hexes next to each animal, less those of its own species."""
    others, around = ~survey.where[species], survey.chart.around
    return [around(site) & others for site in survey.sites[species]]


def _at_home(survey: Survey, species: str) -> list[int]:
    """The habitats of each animal, less the hexes of its own species."""
    others, home = ~survey.where[species], survey.chart.home
    return [home(site) & others for site in survey.sites[species]]


def _communities(survey: Survey, species: str, partners: int) -> list[int]:
    own = survey.where[species]
    parts = survey.chart.parts(own | partners)
    return [part & ~own for site in survey.sites[species] for part in parts if part & site]


def _with_plants(survey: Survey, species: str) -> list[int]:
    return _communities(survey, species, survey.occupied & ~survey.animals)


def _with_animals(survey: Survey, species: str) -> list[int]:
    return _communities(survey, species, survey.animals)


def _each(regions: Region, count: Callable[[Survey, int], int]) -> Counter:
    return lambda survey, species: [count(survey, region) for region in regions(survey, species)]


def _own_plants(regions: Region) -> Counter:
    def count(survey: Survey, species: str) -> list[int]:
        plants = survey.where.get(PLANT_OF[species], 0)
        return [(region & plants).bit_count() for region in regions(survey, species)]

    return count


def _lives(survey: Survey, region: int) -> int:
    return survey.animals_in(region) + survey.plants_in(region)


def _animal_plant_pairs(survey: Survey, region: int) -> int:
    return min(survey.animals_in(region), survey.plants_in(region))


def _pairs_at_home(survey: Survey, species: str) -> list[int]:
    plants = survey.where.get(PLANT_OF[species], 0)
    homes = _at_home(survey, species)
    return [min(survey.animals_in(home), (home & plants).bit_count()) for home in homes]


def _paired(survey: Survey, species: str) -> list[int]:
    plants = survey.where.get(PLANT_OF[species], 0)
    return [most_pairs(survey.chart, survey.sites[species], plants) if plants else 0]


def _shared_habitats(survey: Survey, species: str) -> list[int]:
    plants = survey.where.get(PLANT_OF[species], 0) & survey.chart.of[_GROUND_OF[PLANT_OF[species]]]
    return [len({home for home in map(survey.chart.home, survey.sites[species]) if home & plants})]


def _habitats_of_communities(survey: Survey, species: str) -> list[int]:
    chart = survey.chart
    communities = chart.parts(survey.where[species])
    return [len([home for home in chart.habitats if home & part]) for part in communities]


def _simply(survey: Survey, species: str) -> list[int]:
    return [1] * len(survey.sites[species])


def _habitat_size(survey: Survey, species: str) -> list[int]:
    return [survey.chart.home(site).bit_count() for site in survey.sites[species]]


def _big_neighbours(survey: Survey, species: str) -> list[int]:
    chart = survey.chart
    big = [habitat for habitat in chart.habitats if habitat.bit_count() >= BIG_HABITAT]
    borders = [chart.around(chart.home(site)) for site in survey.sites[species]]
    return [len([habitat for habitat in big if habitat & border]) for border in borders]


def _surrounded(survey: Survey, region: int) -> int:
    # A neighbouring Jaguar is left out of the region, and so fails the count.
    return int((region & survey.occupied).bit_count() == _JAGUAR_NEIGHBOURS)


_SMALL_PLANT_LOVER = {"A": _paired, "C": _own_plants(_beside), "D": _shared_habitats}
_LARGE_PLANT_LOVER = {"A": _own_plants(_at_home), "C": _pairs_at_home}
COUNTERS: dict[str, dict[str, Counter]] = {
    "woodpecker": _SMALL_PLANT_LOVER,
    "frog": _SMALL_PLANT_LOVER,
    "tamarin": {
        "A": _each(_at_home, Survey.animals_in),
        "B": _each(_beside, _lives),
        "C": _each(_beside, Survey.animals_in),
        "D": _habitats_of_communities,
    },
    "toucan": dict.fromkeys("ABCD", _simply),
    "macaw": {**_LARGE_PLANT_LOVER, "D": _each(_with_plants, Survey.plants_in)},
    "caiman": {**_LARGE_PLANT_LOVER, "D": _each(_with_animals, Survey.animals_in)},
    "otter": {
        "A": _habitat_size,
        "B": _each(_at_home, _lives),
        "C": _each(_at_home, Survey.kinds_in),
        "D": _big_neighbours,
    },
    "jaguar": {
        "A": _each(_beside, Survey.animals_in),
        "B": _each(_beside, Survey.kinds_in),
        "C": _each(_beside, _animal_plant_pairs),
        "D": _each(_beside, _surrounded),
    },
}


_ANY_LIFE = {"tamarin B", "otter B", "otter C", "jaguar B", "jaguar C", "jaguar D"}
_ANY_PLANT = {*_ANY_LIFE, "macaw B", "macaw D"}
_ANY_ANIMAL = {*_ANY_LIFE, "macaw C", "caiman C"}
_ONLY_ANIMALS = {"tamarin A", "tamarin C", "jaguar A", "caiman B", "caiman D"}


@lru_cache(maxsize=1024)
def notices(species: str, letter: str, kind: str) -> bool:
    """Tell whether a new Life of another kind could change what a card scores."""
    card = f"{species} {letter}"
    if kind in PLANTS:
        return card in _ANY_PLANT or (kind == PLANT_OF.get(species) and card not in _ONLY_ANIMALS)
    return card in _ANY_ANIMAL or card in _ONLY_ANIMALS


def _cards(*names: str) -> set[tuple[str, str]]:
    return {(species, letter) for species, letters in map(str.split, names) for letter in letters}


_BY_HABITAT = _cards("woodpecker D", "frog D", "tamarin A", "macaw AC", "caiman AC", "otter ABCD")
_BY_NEIGHBOURS = _cards("woodpecker AC", "frog AC", "tamarin BC", "jaguar ABCD")


def watched(survey: Survey, card: Card, kind: str) -> tuple[int, int]:
    """Return the hexes where a new Life's very hex matters to a card, and where its habitat does.

    A Life of another kind that is on none of them changes nothing.
    """
    species, chart = card.species, survey.chart
    if species == "toucan":
        return 0, 0
    if (species, card.letter) in _BY_HABITAT:
        return 0, chart.all if kind == species else chart.home(survey.where[species])
    partner = species if kind != species else PLANT_OF.get(species)
    if not partner or (species, card.letter) not in _BY_NEIGHBOURS:
        return chart.all, 0
    return chart.around(survey.where.get(partner, 0)), 0


def animal_points(survey: Survey, card: Card, copied: Scale | None = None) -> Sequence[int]:
    """Score a species that is in the jungle, by animal, Grouping or Community.

    `copied` is the scale of a Scenery card that scores the best of them again.
    """
    species = card.species
    if not card.shapes:
        points = card.scale.points
        return [points[count] for count in COUNTERS[species][card.letter](survey, species)]
    chart, own = survey.chart, survey.where[species]
    if species in SMALL:
        return small_groupings(chart, card.shapes, own, survey.where.get(PLANT_OF[species], 0))
    if species == "macaw":
        partners, large = survey.occupied & ~survey.animals, survey.sites[species]
    else:
        partners, large = survey.animals & ~own, survey.large
    again = copied.points if copied else None
    return large_groupings(chart, card.shapes, survey.sites[species], partners, large, again)
