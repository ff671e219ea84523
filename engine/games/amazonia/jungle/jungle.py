"""A land and the Lives on it. Jungles are immutable, so copies of a state share them."""

from collections.abc import Hashable
from functools import cached_property
from typing import Any

import msgspec

from engine.games.amazonia.components.pieces import PLANTS
from engine.games.amazonia.jungle.land import Chart, Land
from engine.kit.masks import bits


class Life(msgspec.Struct, frozen=True, array_like=True, cache_hash=True, gc=False):
    kind: str
    hexes: tuple[int, ...]

    @property
    def site(self) -> int:
        return 1 << self.hexes[0] | 1 << self.hexes[-1]


class Survey:
    """A jungle's Lives as masks, for counting. A site is the mask of one Life."""

    __slots__ = ("animals", "chart", "known", "large", "occupied", "sites", "small", "where")

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.where: dict[str, int] = {}
        self.sites: dict[str, tuple[int, ...]] = {}
        self.large: tuple[int, ...] = ()
        self.small = self.animals = self.occupied = 0
        # Where Lives may go and what they would gain, once worked out.
        self.known: dict[Hashable, Any] = {}

    def on(self, chart: Chart) -> "Survey":
        """Return the same Lives on a land that has grown or changed."""
        other = Survey.__new__(Survey)
        other.chart, other.where, other.sites = chart, self.where.copy(), self.sites.copy()
        other.large, other.small, other.known = self.large, self.small, {}
        other.animals, other.occupied = self.animals, self.occupied
        return other

    def plus(self, kind: str, site: int) -> "Survey":
        """Return the survey with one more Life."""
        other = self.on(self.chart)
        other.add(kind, site)
        return other

    def add(self, kind: str, site: int) -> None:
        """Add a Life to a survey that nothing else holds yet."""
        if kind in self.where:
            self.where[kind] |= site
            self.sites[kind] += (site,)
        else:
            self.where[kind], self.sites[kind] = site, (site,)
        self.occupied |= site
        if kind not in PLANTS:
            self.animals |= site
            if site & (site - 1):
                self.large += (site,)
            else:
                self.small |= site

    @property
    def free(self) -> int:
        return self.chart.all & ~self.occupied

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
        return len([mask for mask in self.where.values() if mask & region])


class Jungle(msgspec.Struct, frozen=True, dict=True, cache_hash=True):
    land: Land
    lives: tuple[Life, ...] = ()

    @cached_property
    def survey(self) -> Survey:
        survey = Survey(self.land.chart)
        for life in self.lives:
            survey.add(life.kind, life.site)
        return survey

    def life_on(self, index: int) -> Life | None:
        return next((life for life in self.lives if index in life.hexes), None)

    def name_of(self, site: int) -> str:
        """Name a site as players do: `a3`, or `a3+a4`."""
        names, last = self.land.names, site.bit_length() - 1
        first = (site & -site).bit_length() - 1
        return names[last] if first == last else f"{names[first]}+{names[last]}"


def _surveyed(jungle: Jungle, survey: Survey) -> Jungle:
    vars(jungle)["survey"] = survey
    return jungle


def with_life(jungle: Jungle, kind: str, site: int) -> Jungle:
    grown = Jungle(jungle.land, (*jungle.lives, Life(kind, tuple(bits(site)))))
    return _surveyed(grown, jungle.survey.plus(kind, site))


def without_life(jungle: Jungle, life: Life) -> Jungle:
    place = jungle.lives.index(life)
    return Jungle(jungle.land, jungle.lives[:place] + jungle.lives[place + 1 :])


def with_land(jungle: Jungle, land: Land) -> Jungle:
    return _surveyed(Jungle(land, jungle.lives), jungle.survey.on(land.chart))
