"""The score pad, and what a placement would add to it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.game import Outcome, Score, placings
from engine.games.amazonia.card_set import Refuge
from engine.games.amazonia.cards.animals import Card, animal_points, notices, watched
from engine.games.amazonia.cards.card_text import title
from engine.games.amazonia.cards.scenery import (
    COPIES,
    OF_HABITATS,
    OF_NEIGHBOURS,
    OF_THE_JUNGLE,
    OF_THE_TABLE,
    heeds,
)
from engine.games.amazonia.components import pieces
from engine.games.amazonia.components.parsing import Scale, read_scale
from engine.games.amazonia.components.pieces import MEDALS, SCENARIOS, SPECIES, TRACKS
from engine.games.amazonia.jungle.jungle import Jungle, Survey
from engine.games.amazonia.state import Player, Rules, State, markers

# The Scenery cards that look at a jungle, each with its points as written in the values.
Scenes = tuple[tuple[str, str], ...]


class Tally(NamedTuple):
    """The points that depend on the jungle alone."""

    animals: dict[str, Sequence[int]]
    scenery: dict[str, int]
    total: int


def scenes_of(rules: Rules, player: Player) -> Scenes:
    if not (cards := player.free_scenery + player.scenery):
        return ()
    return tuple([(c, rules.values.scenery[c].points) for c in cards if c not in OF_THE_TABLE])


def _add_up(
    survey: Survey,
    cards: Sequence[Card],
    scenes: Scenes,
    scenario: int,
    animals: dict[str, Sequence[int]],
    scenery: dict[str, int],
) -> int:
    """Score some cards and all the scenes into the tables given, and return their sum."""
    total = scenario_points(survey, scenario) if scenario > 1 else 0
    for card in cards:
        copied = _copier(scenes, card.species) if card.shapes else None
        each = animals[card.species] = animal_points(survey, card, copied)
        total += sum(each)
    for name, points in scenes:
        scale = read_scale(points).points
        scenery[name] = scale[min(_scene_count(name, survey, animals), len(scale) - 1)]
        total += scenery[name]
    return total


def _copier(scenes: Scenes, species: str) -> Scale | None:
    return next((read_scale(text) for name, text in scenes if COPIES.get(name) == species), None)


@lru_cache(maxsize=256)
def tally(jungle: Jungle, refuge: Refuge, scenes: Scenes) -> Tally:
    survey = jungle.survey
    cards = [card for card in refuge.cards if card.species in survey.where]
    animals: dict[str, Sequence[int]] = {}
    scenery: dict[str, int] = {}
    total = _add_up(survey, cards, scenes, refuge.scenario, animals, scenery)
    return Tally(animals, scenery, total)


@lru_cache(maxsize=256)
def _onlookers(refuge: Refuge, kind: str) -> list[Card]:
    return [c for c in refuge.cards if c.species == kind or notices(c.species, c.letter, kind)]


def gains_on(
    sites: Sequence[int], jungle: Jungle, refuge: Refuge, scenes: Scenes, kind: str
) -> dict[int, int]:
    """Return what a Life would add on each site. Only the cards that could notice are scored."""
    survey, scenario = jungle.survey, refuge.scenario
    cards, present = [], []
    for card in _onlookers(refuge, kind):
        if card.species in survey.where:
            cards.append(card)
            present.append(card)
        elif card.species == kind:
            cards.append(card)
    animals: dict[str, Sequence[int]] = {}
    if scenes:
        if not COPIES.keys().isdisjoint(dict(scenes)):
            animals |= tally(jungle, refuge, scenes).animals
        scenes = tuple([scene for scene in scenes if heeds(scene[0], kind)])
    if not (cards or scenes or scenario > 1):
        return dict.fromkeys(sites, 0)
    hexes, habitats = _what_matters(survey, cards, scenes, scenario, kind)
    # Sites that are alike in all that matters are scored once.
    scored = {} if scenes or scenario > 1 or kind in SPECIES else {(0, 0): 0}
    before, gains = None, {}
    for site in sites:
        likeness = site & hexes, survey.chart.home(site) if site & habitats else 0
        if (gain := scored.get(likeness)) is None:
            if before is None:
                before = _add_up(survey, present, scenes, scenario, animals, {})
            after = _add_up(survey.plus(kind, site), cards, scenes, scenario, animals, {})
            gain = scored[likeness] = after - before
        gains[site] = gain
    return gains


def _what_matters(
    survey: Survey, cards: Sequence[Card], scenes: Scenes, scenario: int, kind: str
) -> tuple[int, int]:
    """Return the hexes where a new Life's very hex matters, and those where its habitats do."""
    hexes, habitats = survey.chart.all if scenario > 1 else 0, 0
    for card in cards:
        exact, rough = watched(survey, card, kind)
        hexes |= exact
        habitats |= rough
    for name, _ in scenes:
        hexes |= survey.chart.all if name in OF_NEIGHBOURS else 0
        habitats |= survey.chart.all if name in OF_HABITATS else 0
    return hexes, habitats


def _scene_count(name: str, survey: Survey, animals: dict[str, Sequence[int]]) -> int:
    if name in COPIES:
        return max(animals.get(COPIES[name], ()), default=0)
    return OF_THE_JUNGLE[name](survey)


def scenario_points(survey: Survey, scenario: int) -> int:
    match scenario:
        case pieces.PRIMEVAL_FOREST:
            return -20 * sum(species not in survey.where for species in SPECIES)
        case pieces.OVERABUNDANCE:
            around = survey.chart.around
            return -5 * sum(
                bool(around(site) & survey.where[kind])
                for kind, sites in survey.sites.items()
                for site in sites
            )
        case pieces.ABANDONED_PASTURE:
            return 3 * survey.animals_in(survey.chart.edge)
        case pieces.EXHAUSTED_BUDGET:
            return -survey.free.bit_count()
    return 0


def table_count(state: State, player: Player, name: str) -> int:
    """Count for a Scenery card that looks beyond the jungle."""
    if name == "compact-jungle":
        return len(state.rules.values.tracks["tile"].costs) - player.tracks["tile"]
    if name == "scenic-route":
        return len(player.free_scenery + player.scenery)
    if name == "seeds":
        return player.seeds
    return sum(player.tracks[track] == max(markers(state, track)) for track in TRACKS)


def scenery_points(state: State, player: Player) -> dict[str, int]:
    """Score each of a player's Scenery cards."""
    rules = state.rules
    of_jungle = tally(player.jungle, rules.refuge, scenes_of(rules, player)).scenery
    return {
        name: of_jungle[name]
        if name in of_jungle
        else read_scale(rules.values.scenery[name].points).points[table_count(state, player, name)]
        for name in player.free_scenery + player.scenery
    }


def comet_points(state: State) -> int:
    tracks = state.comet.tracks if state.comet else {}
    return sum(state.rules.values.tracks[name].points_at(step) for name, step in tracks.items())


def score(state: State, seat: int) -> Score:
    rules, player = state.rules, state.players[seat]
    counted = tally(player.jungle, rules.refuge, scenes_of(rules, player))
    lines = [(title(species), sum(counted.animals.get(species, ()))) for species in SPECIES]
    lines.append(("Scenery", sum(scenery_points(state, player).values())))
    for track, name in zip(TRACKS, ("Terrain track", "Tree track", "Flower track"), strict=False):
        lines.append((name, rules.values.tracks[track].points_at(player.tracks[track])))
    lines.append(("Seeds", player.seeds))
    if not state.comet:
        lines.append(("End bonus", pieces.END_BONUS if state.final_player == seat else 0))
        return Score(tuple(lines))
    if rules.scenario == pieces.PRIMEVAL_FOREST or rules.scenario >= pieces.OVERABUNDANCE:
        lines.append(("Scenario", scenario_points(player.jungle.survey, rules.scenario)))
    return Score((*lines, ("Black Comet", -comet_points(state))))


def medals(scenario: int, total: int) -> list[str]:
    """List the medals whose targets a solo score meets, best first."""
    targets = zip(MEDALS, SCENARIOS[scenario].medals, strict=True)
    return [medal for medal, target in targets if total >= target]


def outcome(state: State) -> Outcome:
    totals = [score(state, seat).total for seat in range(len(state.players))]
    if state.comet:
        scenario = SCENARIOS[state.rules.scenario]
        if won := medals(state.rules.scenario, totals[0]):
            return Outcome((1,), f"{won[0].title()} medal in {scenario.title}.")
        return Outcome((2,), f"No medal in {scenario.title}: bronze takes {scenario.medals[2]}.")
    ranks = [
        (t, p.jungle.survey.animals_in(-1)) for t, p in zip(totals, state.players, strict=True)
    ]
    decided = totals.count(max(totals)) > ranks.count(max(ranks))
    return Outcome(placings(ranks), "The tie went to the most Animals." if decided else "")
