"""The score pad, and what a placement would add to it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.game import Achievement, Outcome, Score, placings
from engine.games.amazonia.card_set import CardSet
from engine.games.amazonia.cards.animals import (
    Card,
    animal_points,
    can_change_score,
    hexes_that_matter,
)
from engine.games.amazonia.cards.card_text import title
from engine.games.amazonia.cards.scenery import (
    COPIES,
    OF_HABITATS,
    OF_NEIGHBOURS,
    OF_THE_JUNGLE,
    OF_THE_TABLE,
    is_affected_by,
)
from engine.games.amazonia.components import pieces
from engine.games.amazonia.components.parsing import Scale, read_scale
from engine.games.amazonia.components.pieces import MEDALS, SCENARIOS, SPECIES, TRACKS
from engine.games.amazonia.jungle.jungle import Jungle, LifeMasks
from engine.games.amazonia.state import Player, Rules, State, markers

ACHIEVEMENTS = tuple(
    Achievement(
        f"{medal}-{number}",
        f"{medal.title()} medals",
        str(number),
        f"Score {scenario.medals[rank]} in {scenario.title}",
    )
    for rank, medal in enumerate(MEDALS)
    for number, scenario in SCENARIOS.items()
)

# The Scenery cards that look at a jungle, each with its points as written in the values.
JungleScenery = tuple[tuple[str, str], ...]


class JunglePoints(NamedTuple):
    """The points that depend on the jungle alone."""

    animals: dict[str, Sequence[int]]
    scenery: dict[str, int]
    total: int


def jungle_scenery(rules: Rules, player: Player) -> JungleScenery:
    if not (cards := player.free_scenery + player.scenery):
        return ()
    return tuple([(c, rules.values.scenery[c].points) for c in cards if c not in OF_THE_TABLE])


def _add_up(
    masks: LifeMasks,
    cards: Sequence[Card],
    held: JungleScenery,
    scenario: int,
    animals: dict[str, Sequence[int]],
    scenery: dict[str, int],
) -> int:
    """Score some cards and all the scenes into the tables given, and return their sum."""
    total = scenario_points(masks, scenario) if scenario > 1 else 0
    for card in cards:
        copied = _copier(held, card.species) if card.shapes else None
        each = animals[card.species] = animal_points(masks, card, copied)
        total += sum(each)
    for name, points in held:
        scale = read_scale(points).points
        scenery[name] = scale[min(_scene_count(name, masks, animals), len(scale) - 1)]
        total += scenery[name]
    return total


def _copier(held: JungleScenery, species: str) -> Scale | None:
    return next((read_scale(text) for name, text in held if COPIES.get(name) == species), None)


@lru_cache(maxsize=256)
def jungle_points(jungle: Jungle, card_set: CardSet, held: JungleScenery) -> JunglePoints:
    masks = jungle.masks
    cards = [card for card in card_set.cards if card.species in masks.hexes_of]
    animals: dict[str, Sequence[int]] = {}
    scenery: dict[str, int] = {}
    total = _add_up(masks, cards, held, card_set.scenario, animals, scenery)
    return JunglePoints(animals, scenery, total)


@lru_cache(maxsize=256)
def _affected_cards(card_set: CardSet, kind: str) -> list[Card]:
    return [
        c
        for c in card_set.cards
        if c.species == kind or can_change_score(c.species, c.letter, kind)
    ]


def gains_on(
    sites: Sequence[int], jungle: Jungle, card_set: CardSet, held: JungleScenery, kind: str
) -> dict[int, int]:
    """Return what a Life would add on each site. Only the cards that could notice are scored."""
    masks, scenario = jungle.masks, card_set.scenario
    cards, present = [], []
    for card in _affected_cards(card_set, kind):
        if card.species in masks.hexes_of:
            cards.append(card)
            present.append(card)
        elif card.species == kind:
            cards.append(card)
    animals: dict[str, Sequence[int]] = {}
    if held:
        if not COPIES.keys().isdisjoint(dict(held)):
            animals |= jungle_points(jungle, card_set, held).animals
        held = tuple([scene for scene in held if is_affected_by(scene[0], kind)])
    if not (cards or held or scenario > 1):
        return dict.fromkeys(sites, 0)
    hexes, habitats = _what_matters(masks, cards, held, scenario, kind)
    # Sites that are alike in all that matters are scored once.
    scored = {} if held or scenario > 1 or kind in SPECIES else {(0, 0): 0}
    before, gains = None, {}
    for site in sites:
        likeness = site & hexes, masks.land.habitats_of(site) if site & habitats else 0
        if (gain := scored.get(likeness)) is None:
            if before is None:
                before = _add_up(masks, present, held, scenario, animals, {})
            after = _add_up(masks.with_life(kind, site), cards, held, scenario, animals, {})
            gain = scored[likeness] = after - before
        gains[site] = gain
    return gains


def _what_matters(
    masks: LifeMasks, cards: Sequence[Card], held: JungleScenery, scenario: int, kind: str
) -> tuple[int, int]:
    """Return the hexes where a new Life's very hex matters, and those where its habitats do."""
    hexes, habitats = masks.land.all if scenario > 1 else 0, 0
    for card in cards:
        exact, rough = hexes_that_matter(masks, card, kind)
        hexes |= exact
        habitats |= rough
    for name, _ in held:
        hexes |= masks.land.all if name in OF_NEIGHBOURS else 0
        habitats |= masks.land.all if name in OF_HABITATS else 0
    return hexes, habitats


def _scene_count(name: str, masks: LifeMasks, animals: dict[str, Sequence[int]]) -> int:
    if name in COPIES:
        return max(animals.get(COPIES[name], ()), default=0)
    return OF_THE_JUNGLE[name](masks)


def scenario_points(masks: LifeMasks, scenario: int) -> int:
    match scenario:
        case pieces.PRIMEVAL_FOREST:
            return -20 * sum(species not in masks.hexes_of for species in SPECIES)
        case pieces.OVERABUNDANCE:
            around = masks.land.around
            return -5 * sum(
                bool(around(site) & masks.hexes_of[kind])
                for kind, sites in masks.sites.items()
                for site in sites
            )
        case pieces.ABANDONED_PASTURE:
            return 3 * masks.animals_in(masks.land.edge)
        case pieces.EXHAUSTED_BUDGET:
            return -masks.free.bit_count()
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
    of_jungle = jungle_points(player.jungle, rules.card_set, jungle_scenery(rules, player)).scenery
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
    counted = jungle_points(player.jungle, rules.card_set, jungle_scenery(rules, player))
    lines = [(title(species), sum(counted.animals.get(species, ()))) for species in SPECIES]
    lines.append(("Scenery", sum(scenery_points(state, player).values())))
    for track, name in zip(TRACKS, ("Terrain track", "Tree track", "Flower track"), strict=False):
        lines.append((name, rules.values.tracks[track].points_at(player.tracks[track])))
    lines.append(("Seeds", player.seeds))
    if not state.comet:
        lines.append(("End bonus", pieces.END_BONUS if state.final_player == seat else 0))
        return Score(tuple(lines))
    if rules.scenario == pieces.PRIMEVAL_FOREST or rules.scenario >= pieces.OVERABUNDANCE:
        lines.append(("Scenario", scenario_points(player.jungle.masks, rules.scenario)))
    return Score((*lines, ("Black Comet", -comet_points(state))))


def medals(scenario: int, total: int) -> list[str]:
    """List the medals whose targets a solo score meets, best first."""
    targets = zip(MEDALS, SCENARIOS[scenario].medals, strict=True)
    return [medal for medal, target in targets if total >= target]


def earned(view: State, seat: int) -> list[str]:
    """List the ids of the `ACHIEVEMENTS` that a finished game earns."""
    scenario = view.rules.scenario
    won = medals(scenario, score(view, seat).total) if scenario else []
    return [f"{medal}-{scenario}" for medal in won]


def outcome(state: State) -> Outcome:
    totals = [score(state, seat).total for seat in range(len(state.players))]
    if state.comet:
        scenario = SCENARIOS[state.rules.scenario]
        if won := medals(state.rules.scenario, totals[0]):
            return Outcome((1,), f"{won[0].title()} medal in {scenario.title}.")
        return Outcome((2,), f"No medal in {scenario.title}: bronze takes {scenario.medals[2]}.")
    ranks = [(t, p.jungle.masks.animal_count) for t, p in zip(totals, state.players, strict=True)]
    decided = totals.count(max(totals)) > ranks.count(max(ranks))
    return Outcome(placings(ranks), "The tie went to the most Animals." if decided else "")
