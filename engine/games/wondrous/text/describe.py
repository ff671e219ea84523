"""The sheets in words."""

from collections.abc import Iterable

from engine.game import HAND, PLAYER
from engine.games.wondrous import scoring
from engine.games.wondrous.cards.captains import captain_text
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import (
    INSTANT,
    NET_ONLY,
    NEW_EGGS,
    NEW_WILDERNESS,
    REMOVE_TROPHY,
    RESOURCES,
    SCORE_TRACK,
    SPECIES,
    VACANT,
    counts_text,
)
from engine.games.wondrous.components.island import MARKS, habitat_of
from engine.games.wondrous.context import Beast, Card, Catalogue
from engine.games.wondrous.state import Player, State
from engine.games.wondrous.steps.board import next_time_space
from engine.games.wondrous.text import solo
from engine.games.wondrous.turn.goals import progress
from engine.kit.phrases import counted
from engine.turn import who

WILDERNESS, ACHIEVEMENTS, BEASTS = "wilderness", "achievements", "beasts"
_MAX_CHARACTERS = 3800
_TIME_SPACES = {
    NEW_EGGS: "new eggs",
    NEW_WILDERNESS: "a new Wilderness",
    REMOVE_TROPHY: "a trophy removed",
    NET_ONLY: "only a net",
}


def status(view: State) -> str:
    """Say where the game stands."""
    if view.choosing:
        return "Choosing captains and opening hands"
    if view.drafters:
        return "Drafting the Beast pool"
    if view.tingent and view.tingent.tie:
        return "Choosing Tingent's spot"
    if view.over:
        return f"Finished after {counted(view.turns, 'turn')}"
    if view.turns_left:
        return f"No trophies left: {counted(view.turns_left, 'more turn')}"
    return f"Round {view.turns // len(view.players) + 1} · {counted(view.trophies, 'trophy')} left"


def seat_name(view: State, seat: int) -> str:
    """Name the owner of an achievement slot."""
    return who(seat) if seat < len(view.players) else "Tingent"


def _house_mark(component: Card | Beast) -> str:
    return " (house values)" if component.house else ""


def _card_lines(catalogue: Catalogue, numbers: Iterable[int]) -> list[str]:
    cards = [catalogue.cards[number] for number in numbers if number]
    return [f"- {card.summary()}{_house_mark(card)}" for card in cards]


def _beast_state(catalogue: Catalogue, player: Player) -> str:
    beast = catalogue.beasts[player.beast]
    if not player.awake:
        return f"{beast.name} is dormant, {player.beast_steps} of {beast.steps} steps"
    energy = f", {player.beast_energy} energy" if beast.power.energy_effect else ""
    return f"{beast.name} is awake{energy}"


def next_reward(points: int) -> str:
    """Say what the score track gives next."""
    for space, reward in SCORE_TRACK.items():
        if space > points:
            return f"next reward: a {reward} at {space}"
    return "no rewards left"


def _player_summary(view: State, catalogue: Catalogue, seat: int) -> str:
    player = view.players[seat]
    captain = player.captain.title() + ("" if player.unlocked else " (locked)")
    last_egg = f", last {SPECIES[player.eggs[-1]]}" if player.eggs else ""
    facts = [
        f"{player.points} VP on the track ({next_reward(player.points)}), "
        f"{scoring.score(view, seat).total} in all",
        counted(player.trophies, "trophy"),
        counts_text(player.stock) if any(player.stock) else "no resources",
        counted(player.nets, "net"),
        f"{counted(len(player.eggs), 'egg')} ({sum(player.unhatched)} unhatched{last_egg})",
        f"{len(player.hand)} in hand, {len(player.reserve)} played",
        f"captain {captain}" if player.captain else "no captain yet",
        f"crew on {', '.join(player.spots)}" if player.spots else "all crew at home",
    ]
    facts += [_beast_state(catalogue, player)] if player.beast else []
    return f"{who(seat)}: {'; '.join(facts)}."


def egg_supply(view: State) -> str:
    """Count the eggs that are left."""
    supply = [f"{left} {name}" for name, left in zip(SPECIES, view.supply, strict=True)]
    return f"Egg supply: {', '.join(supply)}. {counted(sum(view.pouch), 'egg')} in the pouch."


def egg_hexes(view: State) -> str:
    """Say where each time token lays eggs."""
    hexes = view.terrain.island.hexes.values()
    groups = [", ".join(hex.name for hex in hexes if hex.mark == mark) for mark in MARKS]
    return f"Each time token lays eggs on one of these: {' / '.join(groups)}."


def next_recharge(view: State) -> str:
    """Say what the time track does next."""
    return f"The next Recharge brings {_TIME_SPACES[next_time_space(view)]}."


def _board(view: State, catalogue: Catalogue) -> list[str]:
    terrain = view.terrain
    row = [catalogue.cards[number] for number in view.wilderness if number]
    habitats = [
        f"{name} {habitat.title}" + (f" ({habitat.effect})" if habitat.special else "")
        for name, habitat in sorted(terrain.habitats.items())
    ]
    pool = [f"{habitat.title} ({habitat.effect})" for habitat in map(habitat_of, view.pool)]
    return [
        f"{status(view)}. {next_recharge(view)}",
        *(_player_summary(view, catalogue, seat) for seat in range(len(view.players))),
        *solo.tingent_lines(view),
        "Wilderness: " + ", ".join(f"{c.name} ({RESOURCES[c.habitat]})" for c in row) + ".",
        "Eggs: " + (", ".join(f"{at} {SPECIES[egg]}" for at, egg in view.eggs.items()) or "none"),
        egg_supply(view),
        egg_hexes(view),
        f"Habitats: {', '.join(habitats)}.",
        f"Lakes: {', '.join(terrain.lakes) or 'none'}. Tile pool: {', '.join(pool) or 'empty'}.",
    ]


def _player(view: State, catalogue: Catalogue, seat: int) -> list[str]:
    player = view.players[seat]
    lines = [_player_summary(view, catalogue, seat)]
    for name in player.offered or (player.captain,):
        stored = f" {player.captain_energy} energy stored." if player.captain_energy else ""
        lines.append(f"{name.title()}: {captain_text(name)}{stored}")
    if player.beast:
        lines.append(f"{player.beast.title()}: {catalogue.beasts[player.beast].power.text}")
    eggs = [player.eggs.count(one) - unhatched for one, unhatched in enumerate(player.unhatched)]
    lines += [
        f"Icons: {counts_text(catalogue.icons(player), SPECIES)}.",
        f"Unhatched eggs: {counts_text(player.unhatched, SPECIES)}. "
        f"Hatched: {counts_text(eggs, SPECIES)}.",
        f"Habitats: {counts_text(catalogue.tally(player.reserve).habitats)}.",
        f"Markers left: {', '.join(player.markers) or 'none'}.",
    ]
    cards = [catalogue.cards[number] for number in player.reserve]
    instants = [card.name for card in cards if card.ability.kind == INSTANT]
    lines += [f"Instants, oldest first: {', '.join(instants)}."] if instants else []
    for card in cards:
        if card.ability.kind != INSTANT:
            energy = f" ({player.energy[card.number]} left)" if card.ability.energy else ""
            lines.append(f"- {card.name}{energy}. {card.text}")
    return lines


def _achievements(view: State, catalogue: Catalogue) -> list[str]:
    goals = view.achievements
    counts = [progress(catalogue, goals, player) for player in view.players]
    lines = []
    for index, (goal, claims) in enumerate(zip(goals, view.claims, strict=True)):
        slots = [
            (f"{need} for " if goal.species else "")
            + f"{points} VP ({'vacant' if owner == VACANT else seat_name(view, owner)})"
            for (need, points), owner in zip(goal.slots, claims, strict=True)
        ]
        have = ", ".join(f"{who(seat)} {row[index]}" for seat, row in enumerate(counts))
        lines.append(f"{goal.kind}, {goal.title}: {', '.join(slots)}. Progress: {have}.")
    return lines


def _beasts(view: State, catalogue: Catalogue) -> list[str]:
    if not view.expansion:
        return ["This game is played without Beasts."]
    owned = [(player.beast, seat) for seat, player in enumerate(view.players) if player.beast]
    places = [(name, "In the pool") for name in view.beasts]
    places += [
        (name, f"{who(seat)}'s {_beast_state(catalogue, view.players[seat])}")
        for name, seat in owned
    ]
    lines = []
    for name, place in places:
        beast = catalogue.beasts[name]
        facts = f"{beast.icons}; {beast.steps} steps{_house_mark(beast)}"
        lines.append(f"{beast.name} ({facts}). {place}. {beast.power.text}")
    return lines or ["The Beast pool comes after the opening picks."]


def describe(view: State, sheet: str, seat: int, limit: int = _MAX_CHARACTERS) -> str:
    """Put a sheet into words, leaving out any lines past `limit` characters."""
    catalogue = catalogue_of(view.values)
    if sheet == PLAYER:
        lines = _player(view, catalogue, seat)
    elif sheet == HAND:
        player = view.players[seat]
        lead = f"{counted(len(player.hand), 'card')} in hand. You have {counts_text(player.stock)}."
        lines = [lead, *_card_lines(catalogue, player.hand)]
    elif sheet == WILDERNESS:
        lines = ["The Wilderness, from the left:", *_card_lines(catalogue, view.wilderness)]
        lines += solo.haze_lines(view)
        lines.append(f"{len(view.deck)} cards in the deck and {len(view.discards)} discarded.")
        lines += (
            ["Top discard:", *_card_lines(catalogue, view.discards[-1:])] if view.discards else []
        )
    elif sheet == ACHIEVEMENTS:
        lines = _achievements(view, catalogue)
    elif sheet == BEASTS:
        lines = _beasts(view, catalogue)
    else:
        lines = _board(view, catalogue)
    text = "\n".join(lines)
    return text if len(text) <= limit else text[: text.rindex("\n", 0, limit - 2)] + "\n…"
