"""What each of the 42 Scenery cards counts. Cards that say "choose" take the best choice."""

from collections.abc import Callable

from engine.games.amazonia.cards.animals import BIG_HABITAT
from engine.games.amazonia.components.pieces import BIRDS, FLOWER, HERPTILES, MAMMALS, PLANTS, TREE
from engine.games.amazonia.jungle.jungle import Survey
from engine.kit.masks import bits

Counter = Callable[[Survey], int]


def _sets(groups: tuple[tuple[str, ...], ...]) -> Counter:
    return lambda survey: min([survey.count(*group) for group in groups])


def _animals_on(terrain: str) -> Counter:
    return lambda survey: survey.animals_in(survey.chart.of[terrain])


def _sizes(survey: Survey, within: int = -1) -> list[int]:
    sizes = [habitat.bit_count() for habitat in survey.chart.habitats if habitat & within]
    return [*sorted(sizes, reverse=True), 0, 0]


def _largest(terrain: str) -> Counter:
    return lambda survey: _sizes(survey, survey.chart.of[terrain])[0]


def _most_varied(survey: Survey, sites: tuple[int, ...]) -> int:
    return max([survey.kinds_in(survey.chart.around(site)) for site in sites], default=0)


def _near(plant: str) -> Counter:
    return lambda survey: _most_varied(survey, survey.sites.get(plant, ()))


def _surroundings(survey: Survey) -> int:
    return _most_varied(survey, (*survey.large, *(1 << index for index in bits(survey.small))))


# These count full sets of one Life from each group. One group is a plain count.
_SETS = {
    "a-flock": (BIRDS,),
    "baby-tamarins": (("tamarin",),),
    "baby-toucans": (("toucan",),),
    "cold-blooded": (HERPTILES,),
    "dense-forest": ((TREE,),),
    "feathered-friends": (("woodpecker",), ("macaw",)),
    "flora": ((FLOWER,),),
    "froglets": (("frog",),),
    "hatchers": (BIRDS, HERPTILES),
    "hatchlings": (("woodpecker",),),
    "mammalia": (MAMMALS,),
    "paws-and-claws": (MAMMALS, HERPTILES),
    "stream-mates": (("frog",), ("caiman",)),
    "tree-mates": (("tamarin",), ("toucan",)),
    "trio": (MAMMALS, BIRDS, HERPTILES),
    "verdant": ((TREE,), (FLOWER,)),
    "warm-blooded": (BIRDS, MAMMALS),
}
_OF_THE_LAND: dict[str, Counter] = {
    "follow-up": lambda survey: _sizes(survey)[1],
    "fragments": lambda survey: len([size for size in _sizes(survey) if size >= BIG_HABITAT]),
    "the-grand-river": _largest("R"),
    "the-thick-marsh": _largest("M"),
    "the-vast-forest": _largest("F"),
}
_OF_ANIMALS: dict[str, Counter] = {
    "bustling-jungle": lambda survey: survey.animals_in(-1),
    "diversity": lambda survey: len([kind for kind in survey.where if kind not in PLANTS]),
    "giants-world": lambda survey: len(survey.large),
    "in-the-forest": _animals_on("F"),
    "in-the-marsh": _animals_on("M"),
    "in-the-river": _animals_on("R"),
    "small-world": lambda survey: survey.small.bit_count(),
}
OF_THE_JUNGLE: dict[str, Counter] = {
    **{name: _sets(groups) for name, groups in _SETS.items()},
    **_OF_THE_LAND,
    **_OF_ANIMALS,
    "full-jungle": lambda survey: survey.free.bit_count(),
    "just-within": lambda survey: max(map(survey.kinds_in, survey.chart.habitats)),
    "near-the-flower": _near(FLOWER),
    "near-the-tree": _near(TREE),
    "surroundings": _surroundings,
}
# These care where a Life is: in which habitat, or on which hex. The rest only count.
OF_HABITATS = {"in-the-forest", "in-the-marsh", "in-the-river", "just-within"}
OF_NEIGHBOURS = {"near-the-flower", "near-the-tree", "surroundings"}
# These score the best animal of a species again.
COPIES = {
    "baby-caimans": "caiman",
    "baby-macaws": "macaw",
    "jaguar-cubs": "jaguar",
    "otter-pups": "otter",
}
# The other four look beyond the jungle: see `scoring.table_count`.
OF_THE_TABLE = ("compact-jungle", "scenic-route", "seeds", "waterfall")


def heeds(name: str, kind: str) -> bool:
    """Tell whether a new Life could change what a card counts."""
    if name in _SETS:
        return any(kind in group for group in _SETS[name])
    return name not in _OF_THE_LAND and not (name in _OF_ANIMALS and kind in PLANTS)
