"""The final count."""

from typing import NamedTuple

from engine.game import Outcome, Score, placings
from engine.games.wondrous.cards.amounts import end_score
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import (
    LEFTOVERS_PER_POINT,
    LEVELS,
    TINGENT_SEAT,
    TROPHY_POINTS,
)
from engine.games.wondrous.components.scenarios import stars_text
from engine.games.wondrous.context import Catalogue
from engine.games.wondrous.state import Player, State

_TINGENT_END_CARD_POINTS = 5


class _Rank(NamedTuple):
    """What places a seat: its score, and then the tie-breaks in order."""

    total: int
    trophies: int
    resources: int


def claimed_points(state: State, seat: int) -> int:
    """Add up the achievement slots that a seat has filled."""
    return sum(
        goal.slots[claims.index(seat)].points
        for goal, claims in zip(state.achievements, state.claims, strict=True)
        if seat in claims
    )


def beast_score(catalogue: Catalogue, player: Player) -> int:
    """Count a player's icons and eggs of their Beast's species. It scores this once awake."""
    icons, species = catalogue.icons(player), catalogue.beasts[player.beast].species
    return sum(icons[one] + player.eggs.count(one) for one in dict.fromkeys(species))


def score(state: State, seat: int) -> Score:
    """Score a seat as if the game ended now."""
    catalogue, player = catalogue_of(state.values), state.players[seat]
    tally = catalogue.tally(player.reserve)
    lines = (
        ("Score track", player.points),
        ("End cards", sum(end_score(catalogue, player, card) for card in tally.ends)),
        ("Creatures", tally.points),
        ("Achievements", claimed_points(state, seat)),
        ("Trophies", TROPHY_POINTS * player.trophies),
        ("Leftovers", (sum(player.stock) + player.nets) // LEFTOVERS_PER_POINT),
    )
    if not state.expansion:
        return Score(lines)
    return Score((*lines, ("Beast", beast_score(catalogue, player) if player.awake else 0)))


def tingent_score(state: State) -> Score:
    """Score the solo opponent as if the game ended now."""
    tingent = state.tingent
    assert tingent
    catalogue = catalogue_of(state.values)
    tally = catalogue.tally(tingent.face_up)
    return Score(
        (
            ("Score track", tingent.points),
            ("End cards", _TINGENT_END_CARD_POINTS * len(tally.ends)),
            ("Creatures", tally.points),
            ("Achievements", claimed_points(state, TINGENT_SEAT)),
            ("Trophies", TROPHY_POINTS * tingent.trophies),
            ("Eggs", len(tingent.eggs)),
            ("Face-down cards", LEVELS[tingent.level].face_down_points * len(tingent.face_down)),
        )
    )


def difficulty(state: State) -> str:
    """Name the solo level and scenario, with their stars added up."""
    assert state.tingent
    level, scenario = state.tingent.level, state.scenario
    name, stars = f"{level.title()} Tingent", LEVELS[level].stars + scenario.stars
    if scenario.title:
        name += f" in {scenario.level} {scenario.title}"
    if not state.expansion:
        return f"{name} ({stars_text(stars)})"
    stars = max(0, stars - state.values.tingent.beast_stars)
    return f"{name} ({stars_text(stars)} with Beasts, by a house value)"


def outcome(state: State) -> Outcome:
    """Place the seats: by score, then trophies, then resources. Tingent wins a full tie."""
    ranks = [
        _Rank(score(state, seat).total, player.trophies, sum(player.stock))
        for seat, player in enumerate(state.players)
    ]
    if state.tingent:
        total = tingent_score(state).total
        mine = ranks[0]
        won = (mine.total, mine.trophies) > (total, state.tingent.trophies)
        note = f"{difficulty(state)} scored {total} and {'lost' if won else 'won'}"
        note += " the tie-break." if total == mine.total else "."
        return Outcome((1 if won else 2,), note)
    best, second = sorted(ranks, reverse=True)[:2]
    note = ""
    if best.total == second.total and best != second:
        tie_break = "trophies" if best.trophies != second.trophies else "resources"
        note = f"The tie is broken by {tie_break}."
    return Outcome(placings(ranks), note)
