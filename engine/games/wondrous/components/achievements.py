"""The achievement cards. The code calls one a goal, as stored states do."""

from functools import lru_cache
from typing import NamedTuple

import msgspec

from engine.games.wondrous.components.constants import SPECIES
from engine.games.wondrous.components.values import PlayerCountValues, read_species

# Each Main achievement's title and need.
MAINS = {
    "cards": ("14 cards", 14),
    "eggs": ("8 unhatched eggs", 8),
    "habitat": ("6 of one habitat", 6),
    "species": ("10 of one species", 10),
    "types": ("2 of each card type", 10),
}


class Slot(NamedTuple):
    """A place for one marker on an achievement."""

    need: int
    points: int


class Goal(msgspec.Struct, frozen=True):
    """An achievement card."""

    key: str
    kind: str
    """Main, Multi or Single."""
    title: str
    species: tuple[int, ...]
    """Empty for a Main."""
    slots: tuple[Slot, ...]
    """Best first."""


@lru_cache(maxsize=256)
def goals_of(keys: tuple[str, ...], values: PlayerCountValues) -> tuple[Goal, ...]:
    """Return the achievements with these keys, such as `eggs`, `bird+fish` or `bird`."""
    return tuple(_goal(key, values) for key in keys)


def _goal(key: str, values: PlayerCountValues) -> Goal:
    if key in MAINS:
        title, need = MAINS[key]
        return Goal(key, "Main", title, (), tuple(Slot(need, points) for points in values.main))
    species = read_species(key)
    kind, slots = ("Multi", values.multi) if len(species) > 1 else ("Single", values.single)
    title = " + ".join(SPECIES[one] for one in species)
    return Goal(key, kind, title, species, tuple(Slot(*slot) for slot in slots))
