"""The final count."""

from engine.game import Outcome, Score, placings
from engine.games.wondrous.cards.amounts import end_score
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import LEVELS, TINGENT_SEAT, TROPHY_POINTS
from engine.games.wondrous.context import Catalogue
from engine.games.wondrous.state import Player, State
from engine.kit.phrases import counted


def claimed_points(state: State, seat: int) -> int:
    """Add up the achievement slots that a seat has filled."""
    return sum(
        goal.slots[claims.index(seat)].points
        for goal, claims in zip(state.achievements, state.claims, strict=True)
        if seat in claims
    )


def beast_score(catalogue: Catalogue, player: Player) -> int:
    """Score the Beast's species as if it were awake, without adding its icons while it is not."""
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
        ("Leftovers", (sum(player.stock) + player.nets) // 4),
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
            ("End cards", 5 * len(tally.ends)),
            ("Creatures", tally.points),
            ("Achievements", claimed_points(state, TINGENT_SEAT)),
            ("Trophies", TROPHY_POINTS * tingent.trophies),
            ("Eggs", len(tingent.eggs)),
            ("Face-down cards", LEVELS[tingent.level][1] * len(tingent.face_down)),
        )
    )


def difficulty(state: State) -> str:
    """Name the solo level. Playing with Beasts counts as a star easier."""
    assert state.tingent
    stars = counted(LEVELS[state.tingent.level][0] - state.expansion, "star")
    return f"{state.tingent.level.title()} Tingent ({stars}{' with Beasts' * state.expansion})"


def outcome(state: State) -> Outcome:
    """Place the seats: by score, then trophies, then resources. Tingent wins a full tie."""
    ranks = [
        (score(state, seat).total, player.trophies, sum(player.stock))
        for seat, player in enumerate(state.players)
    ]
    if state.tingent:
        total = tingent_score(state).total
        won = ranks[0][:2] > (total, state.tingent.trophies)
        note = f"{difficulty(state)} scored {total} and {'lost' if won else 'won'}"
        return Outcome((1 if won else 2,), note + " the tie-break" * (total == ranks[0][0]) + ".")
    best, second = sorted(ranks, reverse=True)[:2]
    note = ""
    if best[0] == second[0] and best != second:
        note = f"The tie is broken by {'trophies' if best[1] != second[1] else 'resources'}."
    return Outcome(placings(ranks), note)
