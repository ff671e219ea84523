"""What each of the 42 Scenery cards counts. Cards that say "choose" take the best choice."""

from collections.abc import Callable

from engine.games.amazonia.animals import BIG_HABITAT
from engine.games.amazonia.jungle import Survey
from engine.games.amazonia.pieces import BIRDS, FLOWER, HERPTILES, MAMMALS, PLANTS, TREE
from engine.masks import bits

Counter = Callable[[Survey], int]


def _sets(*groups: str | tuple[str, ...]) -> Counter:
    """Count full sets of one from each group; one group is a plain count."""
    kinds = [(group,) if isinstance(group, str) else group for group in groups]
    return lambda survey: min([survey.count(*group) for group in kinds])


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


OF_THE_JUNGLE: dict[str, Counter] = {
    "a-flock": _sets(BIRDS),
    "baby-tamarins": _sets("tamarin"),
    "baby-toucans": _sets("toucan"),
    "bustling-jungle": lambda survey: survey.animals_in(-1),
    "cold-blooded": _sets(HERPTILES),
    "dense-forest": _sets(TREE),
    "diversity": lambda survey: len([kind for kind in survey.where if kind not in PLANTS]),
    "feathered-friends": _sets("woodpecker", "macaw"),
    "flora": _sets(FLOWER),
    "follow-up": lambda survey: _sizes(survey)[1],
    "fragments": lambda survey: len([size for size in _sizes(survey) if size >= BIG_HABITAT]),
    "froglets": _sets("frog"),
    "full-jungle": lambda survey: survey.free.bit_count(),
    "giants-world": lambda survey: len(survey.large),
    "hatchers": _sets(BIRDS, HERPTILES),
    "hatchlings": _sets("woodpecker"),
    "in-the-forest": _animals_on("F"),
    "in-the-marsh": _animals_on("M"),
    "in-the-river": _animals_on("R"),
    "just-within": lambda survey: max(map(survey.kinds_in, survey.chart.habitats)),
    "mammalia": _sets(MAMMALS),
    "near-the-flower": _near(FLOWER),
    "near-the-tree": _near(TREE),
    "paws-and-claws": _sets(MAMMALS, HERPTILES),
    "small-world": lambda survey: survey.small.bit_count(),
    "stream-mates": _sets("frog", "caiman"),
    "surroundings": _surroundings,
    "the-grand-river": _largest("R"),
    "the-thick-marsh": _largest("M"),
    "the-vast-forest": _largest("F"),
    "tree-mates": _sets("tamarin", "toucan"),
    "trio": _sets(MAMMALS, BIRDS, HERPTILES),
    "verdant": _sets(TREE, FLOWER),
    "warm-blooded": _sets(BIRDS, MAMMALS),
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
