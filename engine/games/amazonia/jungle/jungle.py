"""A land and the Lives on it. Jungles are immutable, so copies of a state share them."""

from collections.abc import Hashable
from functools import cached_property
from typing import Any

import msgspec

from engine.games.amazonia.components.pieces import PLANTS
from engine.games.amazonia.jungle.land import Land, LandMasks
from engine.kit.masks import bits


class Life(msgspec.Struct, frozen=True, array_like=True, cache_hash=True, gc=False):
    kind: str
    hexes: tuple[int, ...]

    @property
    def site(self) -> int:
        return 1 << self.hexes[0] | 1 << self.hexes[-1]


class LifeMasks:
    """A jungle's Lives as masks, for counting. A site is the mask of one Life."""

    __slots__ = ("animals", "hexes_of", "known", "land", "large", "occupied", "sites", "small")

    def __init__(self, land: LandMasks) -> None:
        self.land = land
        self.hexes_of: dict[str, int] = {}
        self.sites: dict[str, tuple[int, ...]] = {}
        self.large: tuple[int, ...] = ()
        self.small = self.animals = self.occupied = 0
        # Where Lives may go and what they would gain, once worked out.
        self.known: dict[Hashable, Any] = {}

    def on(self, land: LandMasks) -> "LifeMasks":
        """Return the same Lives on a land that has grown or changed."""
        other = LifeMasks.__new__(LifeMasks)
        other.land, other.hexes_of, other.sites = land, self.hexes_of.copy(), self.sites.copy()
        other.large, other.small, other.known = self.large, self.small, {}
        other.animals, other.occupied = self.animals, self.occupied
        return other

    def with_life(self, kind: str, site: int) -> "LifeMasks":
        """Return the survey with one more Life."""
        other = self.on(self.land)
        other.add(kind, site)
        return other

    def add(self, kind: str, site: int) -> None:
        """Add a Life to a survey that nothing else holds yet."""
        if kind in self.hexes_of:
            self.hexes_of[kind] |= site
            self.sites[kind] += (site,)
        else:
            self.hexes_of[kind], self.sites[kind] = site, (site,)
        self.occupied |= site
        if kind not in PLANTS:
            self.animals |= site
            if site & (site - 1):
                self.large += (site,)
            else:
                self.small |= site

    @property
    def free(self) -> int:
        return self.land.all & ~self.occupied

    def count(self, *kinds: str) -> int:
        """Count the Lives of some kinds."""
        return sum([len(self.sites[kind]) for kind in kinds if kind in self.sites])

    def animals_in(self, region: int) -> int:
        """Count the Animals that are at least partly in a region."""
        count = (self.small & region).bit_count()
        for site in self.large:
            if site & region:
                count += 1
        return count

    def plants_in(self, region: int) -> int:
        return (region & self.occupied & ~self.animals).bit_count()

    def kinds_in(self, region: int) -> int:
        """Count the different Lives in a region."""
        return len([mask for mask in self.hexes_of.values() if mask & region])


class Jungle(msgspec.Struct, frozen=True, dict=True, cache_hash=True):
    land: Land
    lives: tuple[Life, ...] = ()

    @cached_property
    def masks(self) -> LifeMasks:
        masks = LifeMasks(self.land.masks)
        for life in self.lives:
            masks.add(life.kind, life.site)
        return masks

    def life_on(self, index: int) -> Life | None:
        return next((life for life in self.lives if index in life.hexes), None)

    def name_of(self, site: int) -> str:
        """Name a site as players do: `a3`, or `a3+a4`."""
        names, last = self.land.names, site.bit_length() - 1
        first = (site & -site).bit_length() - 1
        return names[last] if first == last else f"{names[first]}+{names[last]}"


def _surveyed(jungle: Jungle, masks: LifeMasks) -> Jungle:
    vars(jungle)["masks"] = masks
    return jungle


def with_life(jungle: Jungle, kind: str, site: int) -> Jungle:
    grown = Jungle(jungle.land, (*jungle.lives, Life(kind, tuple(bits(site)))))
    return _surveyed(grown, jungle.masks.with_life(kind, site))


def without_life(jungle: Jungle, life: Life) -> Jungle:
    place = jungle.lives.index(life)
    return Jungle(jungle.land, jungle.lives[:place] + jungle.lives[place + 1 :])


def with_land(jungle: Jungle, land: Land) -> Jungle:
    return _surveyed(Jungle(land, jungle.lives), jungle.masks.on(land.masks))
