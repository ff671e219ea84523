"""The score pad, and what a placement would add to it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.game import Achievement, Outcome, Score, placings
from engine.games.amazonia.card_set import CardSet
from engine.games.amazonia.cards.animals import (
    Card,
    RelevantHexes,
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
from engine.games.amazonia.jungle.land import Site
from engine.games.amazonia.state import Player, Rules, State, markers
from engine.kit.masks import Mask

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

# A player's Scenery cards that look at the jungle: each name, with its points as in values.toml.
JungleScenery = tuple[tuple[str, str], ...]
_TRACK_LINES = {"tile": "Terrain track", "tree": "Tree track", "flower": "Flower track"}
_SCORED_SCENARIOS = (
    pieces.PRIMEVAL_FOREST,
    pieces.OVERABUNDANCE,
    pieces.ABANDONED_PASTURE,
    pieces.EXHAUSTED_BUDGET,
)


class JunglePoints(NamedTuple):
    """The points that depend on the jungle alone."""

    animals: dict[str, Sequence[int]]
    """By species, the points of each Animal, Grouping or Community."""
    scenery: dict[str, int]
    total: int


def jungle_scenery(rules: Rules, player: Player) -> JungleScenery:
    names = player.free_scenery + player.scenery
    return tuple((n, rules.values.scenery[n].points) for n in names if n not in OF_THE_TABLE)


@lru_cache(maxsize=256)
def jungle_points(jungle: Jungle, card_set: CardSet, held: JungleScenery) -> JunglePoints:
    return _add_up(jungle.masks, card_set.cards, held, card_set.scenario, other_animals={})


def _add_up(
    masks: LifeMasks,
    cards: Sequence[Card],
    held: JungleScenery,
    scenario: int,
    other_animals: dict[str, Sequence[int]],
) -> JunglePoints:
    """Score some Animal cards, some Scenery cards and the scenario.

    `other_animals` gives the points of species outside `cards`, for Scenery that copies them.
    """
    animals, scenery = other_animals.copy(), {}
    total = scenario_points(masks, scenario)
    for card in cards:
        if card.species in masks.hexes_of:
            copied = _copying_scale(held, card.species) if card.shapes else None
            animals[card.species] = animal_points(masks, card, copied)
            total += sum(animals[card.species])
    for name, points in held:
        if name in COPIES:
            count = max(animals.get(COPIES[name], ()), default=0)
        else:
            count = OF_THE_JUNGLE[name](masks)
        scenery[name] = read_scale(points).points_for(count)
        total += scenery[name]
    return JunglePoints(animals, scenery, total)


def _copying_scale(held: JungleScenery, species: str) -> Scale | None:
    """Return the scale of the held card, if any, that scores a species' best Animal again."""
    return next((read_scale(text) for name, text in held if COPIES.get(name) == species), None)


def gains_on(
    sites: Sequence[Site], jungle: Jungle, card_set: CardSet, held: JungleScenery, kind: str
) -> dict[Site, int]:
    """Return what a new Life would add to the score on each site.

    To save time, only the cards that it could affect are scored, and sites that those cards
    cannot tell apart are scored once.
    """
    masks, scenario = jungle.masks, card_set.scenario
    cards = [
        card
        for card in card_set.cards
        if (card.species == kind or card.species in masks.hexes_of) and can_change_score(card, kind)
    ]
    copies_animals = any(name in COPIES for name, _ in held)
    animals = jungle_points(jungle, card_set, held).animals if copies_animals else {}
    affected = tuple((name, points) for name, points in held if is_affected_by(name, kind))
    relevant = _relevant_hexes(masks, cards, affected, scenario, kind)
    before = _add_up(masks, cards, affected, scenario, animals).total
    gains: dict[Site, int] = {}
    gain_of_similar: dict[tuple[Mask, Mask], int] = {}
    for site in sites:
        habitats = masks.land.habitats_of(site) if site & relevant.by_habitat else 0
        similar = site & relevant.by_hex, habitats
        if similar not in gain_of_similar:
            after = _add_up(masks.with_life(kind, site), cards, affected, scenario, animals).total
            gain_of_similar[similar] = after - before
        gains[site] = gain_of_similar[similar]
    return gains


def _relevant_hexes(
    masks: LifeMasks, cards: Sequence[Card], held: JungleScenery, scenario: int, kind: str
) -> RelevantHexes:
    """Return where the place of a new Life matters to any of the cards, or to the scenario."""
    if scenario in _SCORED_SCENARIOS or any(name in OF_NEIGHBOURS for name, _ in held):
        return RelevantHexes(by_hex=masks.land.all)
    by_hex = 0
    by_habitat = masks.land.all if any(name in OF_HABITATS for name, _ in held) else 0
    for card in cards:
        relevant = hexes_that_matter(masks, card, kind)
        by_hex |= relevant.by_hex
        by_habitat |= relevant.by_habitat
    return RelevantHexes(by_hex, by_habitat)


def scenario_points(masks: LifeMasks, scenario: int) -> int:
    """Return what a solo scenario's own rule adds or takes away."""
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
    # Waterfall: the tracks on which the player leads or ties.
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
    """Return the points of Black Comet's tracks, which come off the player's score."""
    tracks = state.comet.tracks if state.comet else {}
    return sum(state.rules.values.tracks[name].points_at(step) for name, step in tracks.items())


def score(view: State, seat: int) -> Score:
    rules, player = view.rules, view.players[seat]
    points = jungle_points(player.jungle, rules.card_set, jungle_scenery(rules, player))
    lines = [(title(species), sum(points.animals.get(species, ()))) for species in SPECIES]
    lines.append(("Scenery", sum(scenery_points(view, player).values())))
    for track, name in _TRACK_LINES.items():
        lines.append((name, rules.values.tracks[track].points_at(player.tracks[track])))
    lines.append(("Seeds", player.seeds))
    if not view.comet:
        lines.append(("End bonus", pieces.END_BONUS if view.final_player == seat else 0))
        return Score(tuple(lines))
    if rules.scenario in _SCORED_SCENARIOS:
        lines.append(("Scenario", scenario_points(player.jungle.masks, rules.scenario)))
    return Score((*lines, ("Black Comet", -comet_points(view))))


def medals(scenario: int, total: int) -> list[str]:
    """List the medals whose targets a solo score meets, best first."""
    targets = zip(MEDALS, SCENARIOS[scenario].medals, strict=True)
    return [medal for medal, target in targets if total >= target]


def earned(view: State, seat: int) -> list[str]:
    """List the ids of the `ACHIEVEMENTS` that a finished game earns."""
    scenario = view.rules.scenario
    won = medals(scenario, score(view, seat).total) if scenario else []
    return [f"{medal}-{scenario}" for medal in won]


def outcome(view: State) -> Outcome:
    """Rank the seats. A solo player comes first with a medal, and second without one."""
    totals = [score(view, seat).total for seat in range(len(view.players))]
    if view.comet:
        scenario = SCENARIOS[view.rules.scenario]
        if won := medals(view.rules.scenario, totals[0]):
            return Outcome((1,), f"{won[0].title()} medal in {scenario.title}.")
        return Outcome((2,), f"No medal in {scenario.title}: bronze takes {scenario.medals[-1]}.")
    ranks = [(t, p.jungle.masks.animal_count) for t, p in zip(totals, view.players, strict=True)]
    tie_was_broken = totals.count(max(totals)) > ranks.count(max(ranks))
    return Outcome(placings(ranks), "The tie went to the most Animals." if tie_was_broken else "")
