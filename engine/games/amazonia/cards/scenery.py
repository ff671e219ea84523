"""What each of the 42 Scenery cards counts. Cards that say "choose" take the best choice."""

from collections.abc import Callable

from engine.games.amazonia.cards.animals import BIG_HABITAT
from engine.games.amazonia.components.pieces import BIRDS, FLOWER, HERPTILES, MAMMALS, PLANTS, TREE
from engine.games.amazonia.jungle.jungle import LifeMasks
from engine.games.amazonia.jungle.land import Site
from engine.kit.masks import Mask, single_bits

Counter = Callable[[LifeMasks], int]


def _sets(groups: tuple[tuple[str, ...], ...]) -> Counter:
    return lambda masks: min([masks.count(*group) for group in groups])


def _animals_on(terrain: str) -> Counter:
    return lambda masks: masks.animals_in(masks.land.terrain[terrain])


def _habitat_sizes(masks: LifeMasks, within: Mask) -> list[int]:
    """List habitats' sizes, largest first, padded with zeros so that there are at least two."""
    sizes = [habitat.bit_count() for habitat in masks.land.habitats if habitat & within]
    return [*sorted(sizes, reverse=True), 0, 0]


def _largest(terrain: str) -> Counter:
    return lambda masks: _habitat_sizes(masks, masks.land.terrain[terrain])[0]


def _most_kinds_around(masks: LifeMasks, sites: tuple[Site, ...]) -> int:
    return max([masks.kinds_in(masks.land.around(site)) for site in sites], default=0)


def _near(plant: str) -> Counter:
    return lambda masks: _most_kinds_around(masks, masks.sites.get(plant, ()))


def _surroundings(masks: LifeMasks) -> int:
    return _most_kinds_around(masks, (*masks.large, *single_bits(masks.small)))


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
    "follow-up": lambda masks: _habitat_sizes(masks, masks.land.all)[1],
    "fragments": lambda masks: len(
        [size for size in _habitat_sizes(masks, masks.land.all) if size >= BIG_HABITAT]
    ),
    "the-grand-river": _largest("R"),
    "the-thick-marsh": _largest("M"),
    "the-vast-forest": _largest("F"),
}
_OF_ANIMALS: dict[str, Counter] = {
    "bustling-jungle": lambda masks: masks.animal_count,
    "diversity": lambda masks: len([kind for kind in masks.hexes_of if kind not in PLANTS]),
    "giants-world": lambda masks: len(masks.large),
    "in-the-forest": _animals_on("F"),
    "in-the-marsh": _animals_on("M"),
    "in-the-river": _animals_on("R"),
    "small-world": lambda masks: masks.small.bit_count(),
}
OF_THE_JUNGLE: dict[str, Counter] = {
    **{name: _sets(groups) for name, groups in _SETS.items()},
    **_OF_THE_LAND,
    **_OF_ANIMALS,
    "full-jungle": lambda masks: masks.free.bit_count(),
    "just-within": lambda masks: max(map(masks.kinds_in, masks.land.habitats)),
    "near-the-flower": _near(FLOWER),
    "near-the-tree": _near(TREE),
    "surroundings": _surroundings,
}
# For these it matters which habitat a Life is in, or which hex. The rest ignore its place.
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


def is_affected_by(name: str, kind: str) -> bool:
    """Tell whether a new Life could change what a card counts."""
    if name in _SETS:
        return any(kind in group for group in _SETS[name])
    return name not in _OF_THE_LAND and not (name in _OF_ANIMALS and kind in PLANTS)
