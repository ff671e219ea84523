"""A land and the Lives on it. Jungles are immutable, so copies of a state share them."""

from functools import cached_property, lru_cache

import msgspec

from engine.games.amazonia.components.pieces import PLANTS
from engine.games.amazonia.jungle.land import Land, LandMasks, Site
from engine.kit.masks import Mask, bits
from engine.kit.tuples import without


class Life(msgspec.Struct, frozen=True, array_like=True, cache_hash=True, gc=False):
    """An Animal or a plant. Its kind is a species, a Unique Animal, `tree` or `flower`."""

    kind: str
    hexes: tuple[int, ...]
    """One hex, or two for a large Animal."""

    @property
    def site(self) -> Site:
        return (1 << self.hexes[0]) | (1 << self.hexes[-1])


class LifeMasks(msgspec.Struct):
    """A jungle's Lives as masks of its hexes, for counting."""

    land: LandMasks
    hexes_of: dict[str, Mask] = {}
    """The hexes of each kind that is in the jungle."""
    sites: dict[str, tuple[Site, ...]] = {}
    """The site of each Life, by kind."""
    large: tuple[Site, ...] = ()
    """The site of each large Animal."""
    small: Mask = 0
    """The hexes of the small Animals."""
    animals: Mask = 0
    occupied: Mask = 0

    def copy(self) -> "LifeMasks":
        return msgspec.structs.replace(self, hexes_of=self.hexes_of.copy(), sites=self.sites.copy())

    def with_life(self, kind: str, site: Site) -> "LifeMasks":
        """Return a copy with one more Life."""
        other = self.copy()
        other.add(kind, site)
        return other

    def add(self, kind: str, site: Site) -> None:
        """Add a Life in place. Never call this on `Jungle.masks`, which is shared."""
        self.hexes_of[kind] = self.hexes_of.get(kind, 0) | site
        self.sites[kind] = (*self.sites[kind], site) if kind in self.sites else (site,)
        self.occupied |= site
        if kind not in PLANTS:
            self.animals |= site
            if site.bit_count() > 1:
                self.large += (site,)
            else:
                self.small |= site

    @property
    def free(self) -> Mask:
        return self.land.all & ~self.occupied

    @property
    def plants(self) -> Mask:
        return self.occupied & ~self.animals

    @property
    def animal_count(self) -> int:
        return self.small.bit_count() + len(self.large)

    def count(self, *kinds: str) -> int:
        """Count the Lives of some kinds."""
        return sum(len(self.sites.get(kind, ())) for kind in kinds)

    def animals_in(self, region: Mask) -> int:
        """Count the Animals that are at least partly in a region."""
        count = (self.small & region).bit_count()
        for site in self.large:
            if site & region:
                count += 1
        return count

    def plants_in(self, region: Mask) -> int:
        return (region & self.plants).bit_count()

    def kinds_in(self, region: Mask) -> int:
        """Count the different kinds of Life in a region."""
        return len([hexes for hexes in self.hexes_of.values() if hexes & region])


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

    def name_of(self, site: Site) -> str:
        """Name a site as players do: `a3`, or `a3+a4`."""
        return "+".join(self.land.names[index] for index in bits(site))


# The computer's search replays the same moves many times. These caches give it the same `Jungle`
# each time, with its masks already worked out.
@lru_cache(maxsize=512)
def with_life(jungle: Jungle, kind: str, site: Site) -> Jungle:
    return Jungle(jungle.land, (*jungle.lives, Life(kind, tuple(bits(site)))))


@lru_cache(maxsize=128)
def with_land(jungle: Jungle, land: Land) -> Jungle:
    return Jungle(land, jungle.lives)


@lru_cache(maxsize=128)
def without_life(jungle: Jungle, life: Life) -> Jungle:
    return Jungle(jungle.land, without(jungle.lives, life))
