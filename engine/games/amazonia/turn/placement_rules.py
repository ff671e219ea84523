"""Where a Life may go."""

from engine.games.amazonia.card_set import Refuge
from engine.games.amazonia.components.pieces import CLOSE_CONNECTION, FLOWER, PLANTS, TREE, UNIQUES
from engine.games.amazonia.jungle.jungle import Jungle, Life, Survey, without_life
from engine.games.amazonia.scoring import Scenes, gains_on

# Arrangements tried before a basket of animals is taken not to fit.
_PATIENCE = 300


def _is_welcome(survey: Survey, kind: str, site: int) -> bool:
    """Check a Unique Animal's own placement condition."""
    chart = survey.chart
    match kind:
        case "dolphin" | "anaconda":
            return survey.animals_in(chart.around(site)) >= 2
        case "hoatzin":
            return all(chart.around(site) & survey.where.get(plant, 0) for plant in PLANTS)
        case "iguana":
            return (chart.around(site) & survey.where.get(TREE, 0)).bit_count() >= 2
        case "anteater":
            return (chart.home(site) & chart.of["F"]).bit_count() >= 6
        case "turtle":
            return (chart.home(site) & chart.of["R"]).bit_count() >= 6
        case "sloth":
            return bool(chart.home(site) & chart.of["F"] & survey.animals)
    lowest = site & -site
    return max(chart.home(lowest).bit_count(), chart.home(site ^ lowest).bit_count()) >= 7


def _is_too_bare(survey: Survey, kind: str) -> bool:
    """Rule out a Unique Animal without trying each site, as most of a game is spent waiting."""
    match kind:
        case "dolphin" | "anaconda":
            return survey.animals_in(-1) < 2
        case "hoatzin":
            return TREE not in survey.where or FLOWER not in survey.where
        case "iguana":
            return survey.count(TREE) < 2
        case "sloth":
            return not survey.animals & survey.chart.of["F"]
    return max(map(int.bit_count, survey.chart.habitats)) < (7 if kind == "armadillo" else 6)


def _sites(survey: Survey, refuge: Refuge, kind: str) -> list[int]:
    if kind in UNIQUES and _is_too_bare(survey, kind):
        return []
    chart = survey.chart
    sites = chart.sites(refuge.footings[kind], ~survey.occupied)
    if kind in UNIQUES:
        sites = [site for site in sites if _is_welcome(survey, kind, site)]
    if refuge.scenario == CLOSE_CONNECTION and kind not in PLANTS:
        herds = chart.parts(survey.animals)
        sites = [site for site in sites if all(chart.around(site) & herd for herd in herds)]
    return sites


def open_sites(jungle: Jungle, refuge: Refuge, kind: str) -> list[int]:
    survey, key = jungle.survey, (refuge, kind)
    if (found := survey.known.get(key)) is None:
        found = survey.known[key] = _sites(survey, refuge, kind)
    return found


def has_site(jungle: Jungle, refuge: Refuge, kind: str) -> bool:
    """Tell whether a Life has anywhere to go. Mostly that takes no list of sites."""
    if refuge.scenario == CLOSE_CONNECTION or kind in UNIQUES:
        return bool(open_sites(jungle, refuge, kind))
    survey, footing = jungle.survey, refuge.footings[kind]
    if len(hexes := footing.hexes) == 1:
        return survey.chart.ground[hexes[0]] & ~survey.occupied != 0
    return survey.chart.has_pair(footing, ~survey.occupied)


def room_for(survey: Survey, refuge: Refuge, kinds: tuple[str, ...]) -> bool:
    """Tell whether Lives can all be placed, in this order."""
    # Each entry is a survey, how many Lives are placed, and the site of the one still to add to it.
    stack = [(survey, 0, 0)]
    for _ in range(_PATIENCE):
        if not stack:
            break
        survey, done, site = stack.pop()
        if site:
            survey = survey.plus(kinds[done - 1], site)
        sites = _sites(survey, refuge, kinds[done])
        if sites and done + 1 == len(kinds):
            return True
        stack += [(survey, done + 1, site) for site in sites]
    return False


def destinations(jungle: Jungle, refuge: Refuge, life: Life) -> list[int]:
    """Return where a Life could be relocated to."""
    if life.kind in UNIQUES:
        return []
    here = life.site
    if refuge.scenario == CLOSE_CONNECTION:
        return [s for s in open_sites(without_life(jungle, life), refuge, life.kind) if s != here]
    within = ~jungle.survey.occupied | here
    sites = jungle.land.chart.sites(refuge.footings[life.kind], within)
    return [site for site in sites if site != here]


def can_move(jungle: Jungle, refuge: Refuge, life: Life) -> bool:
    if life.kind in UNIQUES:
        return False
    if refuge.scenario == CLOSE_CONNECTION:
        return bool(destinations(jungle, refuge, life))
    survey, footing = jungle.survey, refuge.footings[life.kind]
    if len(life.hexes) == 1:
        return survey.chart.ground[footing.hexes[0]] & ~survey.occupied != 0
    # A large Animal may keep either of its hexes, but not both.
    return any(survey.chart.has_pair(footing, ~survey.occupied | 1 << kept) for kept in life.hexes)


def can_relocate(jungle: Jungle, refuge: Refuge) -> bool:
    for life in jungle.lives:  # noqa: SIM110  # `any` takes twice as long, at most prompts
        if can_move(jungle, refuge, life):
            return True
    return False


def gains(jungle: Jungle, refuge: Refuge, scenes: Scenes, kind: str) -> dict[int, int]:
    """Return what placing a Life on each open site would add to the score."""
    survey, key = jungle.survey, (refuge, scenes, kind)
    if (found := survey.known.get(key)) is None:
        sites = _sites(survey, refuge, kind)
        found = survey.known[key] = gains_on(sites, jungle, refuge, scenes, kind)
    return found
