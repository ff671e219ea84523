"""Where a Life may go."""

from functools import lru_cache

from engine.games.amazonia.card_set import CardSet
from engine.games.amazonia.components.pieces import CLOSE_CONNECTION, PLANTS, TREE, UNIQUES
from engine.games.amazonia.jungle.jungle import Jungle, Life, LifeMasks, without_life
from engine.games.amazonia.jungle.land import Site
from engine.games.amazonia.scoring import JungleScenery, gains_on
from engine.kit.masks import single_bits

# `room_for` gives up after trying this many arrangements, and says that the Lives do not fit.
_MAX_ARRANGEMENTS = 300


def _meets_condition(masks: LifeMasks, unique: str, site: Site) -> bool:
    """Check a Unique Animal's own placement condition."""
    land = masks.land
    match unique:
        case "dolphin" | "anaconda":
            return masks.animals_in(land.around(site)) >= 2
        case "hoatzin":
            return all(land.around(site) & masks.hexes_of.get(plant, 0) for plant in PLANTS)
        case "iguana":
            return (land.around(site) & masks.hexes_of.get(TREE, 0)).bit_count() >= 2
        case "anteater":
            return (land.habitats_of(site) & land.terrain["F"]).bit_count() >= 6
        case "turtle":
            return (land.habitats_of(site) & land.terrain["R"]).bit_count() >= 6
        case "sloth":
            return bool(land.habitats_of(site) & land.terrain["F"] & masks.animals)
        case "armadillo":
            return any(land.habitats_of(each).bit_count() >= 7 for each in single_bits(site))
    raise ValueError(f"{unique} is not a Unique Animal")


def _legal_sites(masks: LifeMasks, card_set: CardSet, kind: str) -> list[Site]:
    """List where a Life may go. A Life that is being moved is left out of `masks`."""
    land, occupied = masks.land, masks.occupied
    sites = [site for site in land.sites(card_set.terrain_rules[kind]) if not site & occupied]
    if kind in UNIQUES:
        sites = [site for site in sites if _meets_condition(masks, kind, site)]
    if card_set.scenario == CLOSE_CONNECTION and kind not in PLANTS:
        # Lifting an Animal to relocate it can split the others. It must join them up again.
        groups = land.connected_groups(masks.animals)
        sites = [site for site in sites if all(land.around(site) & group for group in groups)]
    return sites


@lru_cache(maxsize=1024)
def open_sites(jungle: Jungle, card_set: CardSet, kind: str) -> list[Site]:
    """List where a new Life may be placed."""
    return _legal_sites(jungle.masks, card_set, kind)


@lru_cache(maxsize=256)
def room_for(jungle: Jungle, card_set: CardSet, kinds: tuple[str, ...]) -> bool:
    """Tell whether Lives can all be placed, in this order."""
    tries_left = _MAX_ARRANGEMENTS

    def fits(masks: LifeMasks, kinds: tuple[str, ...]) -> bool:
        nonlocal tries_left
        tries_left -= 1
        kind, rest = kinds[0], kinds[1:]
        return any(
            not rest or (tries_left > 0 and fits(masks.with_life(kind, site), rest))
            for site in reversed(_legal_sites(masks, card_set, kind))
        )

    return fits(jungle.masks, kinds)


def destinations(jungle: Jungle, card_set: CardSet, life: Life) -> list[Site]:
    """List where a Life could be relocated to. A large Animal may keep one of its hexes."""
    if life.kind in UNIQUES:
        return []
    sites = open_sites(without_life(jungle, life), card_set, life.kind)
    return [site for site in sites if site != life.site]


@lru_cache(maxsize=256)
def can_relocate(jungle: Jungle, card_set: CardSet) -> bool:
    """Tell whether any Life has somewhere else to go."""
    return any(destinations(jungle, card_set, life) for life in jungle.lives)


@lru_cache(maxsize=256)
def gains(jungle: Jungle, card_set: CardSet, held: JungleScenery, kind: str) -> dict[Site, int]:
    """Return what placing a Life on each open site would add to the score."""
    return gains_on(open_sites(jungle, card_set, kind), jungle, card_set, held, kind)
