"""The options for placing crew: each spot, with what it would gain.

There are about a hundred, and a computer player asks for them hundreds of times a turn, so they
are cached.
"""

from functools import lru_cache
from typing import NamedTuple

from engine.games.wondrous.components.constants import RESOURCES, SPECIES, counts_text
from engine.games.wondrous.components.island import Spot, Surroundings, Terrain
from engine.games.wondrous.state import State
from engine.kit.phrases import clipped, counted
from engine.turn import Option

_FIRST_EAST_COLUMN = 12


class _SpotFacts(NamedTuple):
    """All that a spot's option shows."""

    spot: Spot
    group: str
    near: Surroundings
    eggs_under: tuple[int, ...]
    """Their species."""
    eggs_in_reach: int


def gains_text(habitats: tuple[int, ...]) -> str:
    """Say what these habitats give: "2 Fruit, 1 net"."""
    names = (*RESOURCES, "net")
    return counts_text([habitats.count(kind) for kind in range(len(names))], names)


def vacant_spot_options(state: State, *, free_mountains: bool) -> list[Option]:
    """Offer the vacant spots: plains before mountains, and then those that gain most."""
    occupied = state.occupied()
    options = _all_options(state.terrain, tuple(state.eggs.items()), free_mountains)
    return [option for option in options if not option.value.mask & occupied]


@lru_cache(maxsize=128)
def _all_options(
    terrain: Terrain, eggs: tuple[tuple[str, int], ...], free_mountains: bool
) -> list[Option]:
    egg_on = dict(eggs)
    egg_mask = terrain.island.mask_of(egg_on)
    spots = [
        _SpotFacts(
            spot,
            _mountain_group(terrain, spot, free_mountains) if spot.on_mountain else "Plains",
            terrain.near[spot.name],
            tuple([egg_on[name] for name in spot.hexes if name in egg_on]),
            (spot.around_mask & egg_mask).bit_count(),
        )
        for spot in terrain.island.spots.values()
    ]
    return [_option(facts) for facts in sorted(spots, key=_menu_order)]


def _mountain_group(terrain: Terrain, spot: Spot, free: bool) -> str:
    column = terrain.island.hexes[spot.hexes[0]].column
    title = "Mountains, west" if column < _FIRST_EAST_COLUMN else "Mountains, east"
    return title if free else f"{title} (pay 1 resource)"


def _menu_order(facts: _SpotFacts) -> tuple[bool, int, str]:
    gains = len(facts.near.habitats) + len(facts.eggs_under)
    return facts.spot.on_mountain, -gains, facts.spot.name


@lru_cache(maxsize=4096)
def _option(facts: _SpotFacts) -> Option:
    spot, near = facts.spot, facts.near
    gained = [gains_text(near.habitats)] if near.habitats else []
    gained += [f"{SPECIES[egg]} egg" for egg in facts.eggs_under]
    in_reach = [counted(facts.eggs_in_reach, "egg")] if facts.eggs_in_reach else []
    if near.specials:
        in_reach.append(f"the effect on {', '.join(near.specials)}")
    first, second = spot.hexes
    return Option(
        spot.name,
        clipped(f"{spot.name}: {', '.join(gained) or 'nothing'}", 80),
        spot,
        spaces=spot.hexes,
        detail=f"A net would reach {', '.join(in_reach)}." if in_reach else "",
        aliases=(f"{second} {first}",),
        group=facts.group,
    )
