"""Where a Life may go."""

from engine.games.amazonia.card_set import CardSet
from engine.games.amazonia.components.pieces import CLOSE_CONNECTION, FLOWER, PLANTS, TREE, UNIQUES
from engine.games.amazonia.jungle.jungle import Jungle, Life, LifeMasks, without_life
from engine.games.amazonia.scoring import JungleScenery, gains_on

# Arrangements tried before a basket of animals is taken not to fit.
_MAX_ARRANGEMENTS = 300


def _is_welcome(masks: LifeMasks, kind: str, site: int) -> bool:
    """Check a Unique Animal's own placement condition."""
    land = masks.land
    match kind:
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
    lowest = site & -site
    return (
        max(land.habitats_of(lowest).bit_count(), land.habitats_of(site ^ lowest).bit_count()) >= 7
    )


def _is_too_bare(masks: LifeMasks, kind: str) -> bool:
    """Rule out a Unique Animal without trying each site, as most of a game is spent waiting."""
    match kind:
        case "dolphin" | "anaconda":
            return masks.animals_in(-1) < 2
        case "hoatzin":
            return TREE not in masks.hexes_of or FLOWER not in masks.hexes_of
        case "iguana":
            return masks.count(TREE) < 2
        case "sloth":
            return not masks.animals & masks.land.terrain["F"]
    return max(map(int.bit_count, masks.land.habitats)) < (7 if kind == "armadillo" else 6)


def _sites(masks: LifeMasks, card_set: CardSet, kind: str) -> list[int]:
    if kind in UNIQUES and _is_too_bare(masks, kind):
        return []
    land = masks.land
    sites = land.sites(card_set.terrain_rules[kind], ~masks.occupied)
    if kind in UNIQUES:
        sites = [site for site in sites if _is_welcome(masks, kind, site)]
    if card_set.scenario == CLOSE_CONNECTION and kind not in PLANTS:
        herds = land.connected_groups(masks.animals)
        sites = [site for site in sites if all(land.around(site) & herd for herd in herds)]
    return sites


def open_sites(jungle: Jungle, card_set: CardSet, kind: str) -> list[int]:
    masks, key = jungle.masks, (card_set, kind)
    if (found := masks.known.get(key)) is None:
        found = masks.known[key] = _sites(masks, card_set, kind)
    return found


def has_site(jungle: Jungle, card_set: CardSet, kind: str) -> bool:
    """Tell whether a Life has anywhere to go. Mostly that takes no list of sites."""
    if card_set.scenario == CLOSE_CONNECTION or kind in UNIQUES:
        return bool(open_sites(jungle, card_set, kind))
    masks, terrain_rule = jungle.masks, card_set.terrain_rules[kind]
    if len(hexes := terrain_rule.hexes) == 1:
        return masks.land.allowed[hexes[0]] & ~masks.occupied != 0
    return masks.land.has_pair(terrain_rule, ~masks.occupied)


def room_for(masks: LifeMasks, card_set: CardSet, kinds: tuple[str, ...]) -> bool:
    """Tell whether Lives can all be placed, in this order."""
    # Each entry is a survey, how many Lives are placed, and the site of the one still to add to it.
    stack = [(masks, 0, 0)]
    for _ in range(_MAX_ARRANGEMENTS):
        if not stack:
            break
        masks, done, site = stack.pop()
        if site:
            masks = masks.with_life(kinds[done - 1], site)
        sites = _sites(masks, card_set, kinds[done])
        if sites and done + 1 == len(kinds):
            return True
        stack += [(masks, done + 1, site) for site in sites]
    return False


def destinations(jungle: Jungle, card_set: CardSet, life: Life) -> list[int]:
    """Return where a Life could be relocated to."""
    if life.kind in UNIQUES:
        return []
    here = life.site
    if card_set.scenario == CLOSE_CONNECTION:
        return [s for s in open_sites(without_life(jungle, life), card_set, life.kind) if s != here]
    within = ~jungle.masks.occupied | here
    sites = jungle.land.masks.sites(card_set.terrain_rules[life.kind], within)
    return [site for site in sites if site != here]


def can_move(jungle: Jungle, card_set: CardSet, life: Life) -> bool:
    if life.kind in UNIQUES:
        return False
    if card_set.scenario == CLOSE_CONNECTION:
        return bool(destinations(jungle, card_set, life))
    masks, terrain_rule = jungle.masks, card_set.terrain_rules[life.kind]
    if len(life.hexes) == 1:
        return masks.land.allowed[terrain_rule.hexes[0]] & ~masks.occupied != 0
    # A large Animal may keep either of its hexes, but not both.
    return any(
        masks.land.has_pair(terrain_rule, ~masks.occupied | 1 << kept) for kept in life.hexes
    )


def can_relocate(jungle: Jungle, card_set: CardSet) -> bool:
    for life in jungle.lives:  # noqa: SIM110  # `any` takes twice as long, at most prompts
        if can_move(jungle, card_set, life):
            return True
    return False


def gains(jungle: Jungle, card_set: CardSet, held: JungleScenery, kind: str) -> dict[int, int]:
    """Return what placing a Life on each open site would add to the score."""
    masks, key = jungle.masks, (card_set, held, kind)
    if (found := masks.known.get(key)) is None:
        sites = _sites(masks, card_set, kind)
        found = masks.known[key] = gains_on(sites, jungle, card_set, held, kind)
    return found
