"""The solo game in words: Tingent's part of the sheets, and the help topics."""

from engine.game import Opponent, Topic
from engine.games.wondrous.cards.captains import captain_text
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import LEVELS, SPECIES, counts_text
from engine.games.wondrous.components.scenarios import (
    HAZE,
    OUTLAWS,
    POOR,
    SCENARIOS,
    level_rule,
    stars_text,
)
from engine.games.wondrous.components.values import Values
from engine.games.wondrous.scoring import difficulty, tingent_score
from engine.games.wondrous.state import State
from engine.games.wondrous.turn.tingent import track_of
from engine.kit.phrases import counted

_SOLO = (
    "You play first, against Tingent, who plays after each of your turns. If you take the last "
    "trophy, Tingent has one more turn. If it goes on Tingent's turn, the game ends at once. The "
    "most VP wins; ties go to trophies, then to Tingent. See *Tingent* for how it plays and "
    "scores, *Stars* for its levels, and *Scenarios*."
)
_TINGENT = (
    "**The solo opponent.** It has no resources, nets, abilities or Beast. Each turn it turns up "
    "a card of its own, and does what that shows:\n"
    "- **Moves** its captain or crew to the plains next to most of one habitat, and gains the "
    "eggs underneath. The captain scores 1 VP for each such habitat. Ties go to more habitats, "
    "special effects, then eggs. After that you choose, unless the spots overlap and would "
    "have the same result.\n"
    "- **Takes**, face up, the Wilderness card with most VP that fits a target achievement, and "
    "an egg of its species. If none fits, it draws.\n"
    "- **Draws** a card face down.\n"
    "- **Advances** on its track, which lays tiles, advances time and claims its targets. It "
    "needs nothing for a Main or a lower slot. For an upper slot, its face-up icons and eggs must "
    "be more than the lower slot needs.\n"
    "It scores its track VP, 5 per face-up End card, face-up printed VP, achievements, 3 per "
    "trophy, 1 per egg, and 1, 2, 3 or 3 per face-down card by level."
)
_TRACK_SPACES = {"D": "tile", "T": "time", "A": "Main", "U": "Multi", "S": "Single", "-": "nothing"}
_SCENARIO_RULES = {
    POOR: "You begin with less, and keep every card that you are dealt.",
    OUTLAWS: "Tingent picks its spot as if your crew were not there. Any crew that it lands on, "
    "your captain included, goes home and can be placed again. A Recharge still needs your crew "
    "out.",
    HAZE: "Tingent takes the face-up Wilderness card with most VP, whatever its targets, and that "
    "slot is refilled face down. Nothing can take or play a face-down card. When 4 are face down, "
    "they are all turned up and Tingent scores. A sweep discards nothing: you turn up as many as "
    "3 face-down cards. A new Wilderness replaces only the face-up cards.",
}


def _holdings(view: State) -> str:
    assert view.tingent
    tingent, cards = view.tingent, catalogue_of(view.values).cards
    eggs = counts_text([tingent.eggs.count(one) for one in range(len(SPECIES))], SPECIES)
    face_up = ", ".join(f"{cards[n].name} ({cards[n].icons})" for n in tingent.face_up)
    return (
        f"Eggs: {eggs if tingent.eggs else 'none'}. Face up: {face_up or 'none'}. "
        f"Face down: {counted(len(tingent.face_down), 'card')}."
    )


def opponent(view: State) -> Opponent | None:
    """Return Tingent's score and holdings, if it is playing."""
    return Opponent("Tingent", tingent_score(view), _holdings(view)) if view.tingent else None


def haze_lines(view: State) -> list[str]:
    """Say which Wilderness slots are face down, if any are."""
    slots = ", ".join(str(slot + 1) for slot in sorted(view.haze))
    return [f"Face-down Wilderness slots, from the left: {slots}."] if slots else []


def tingent_lines(view: State) -> list[str]:
    """Describe Tingent and the scenario, in a solo game."""
    if not (tingent := view.tingent):
        return []
    score = tingent_score(view)
    targets = ", ".join(view.achievements[index].title for index in tingent.targets)
    pad = ", ".join(f"{line} {points}" for line, points in score.lines)
    lines = [
        f"{difficulty(view)}: {score.total} VP in all ({pad}); track space {tingent.step}; "
        f"crew on {', '.join(tingent.spots) or 'no spot yet'}; targets {targets}.",
        _holdings(view),
    ]
    if ahead := track_of(view).spaces[tingent.step :]:
        lines.append(f"Next on its track: {', '.join(_TRACK_SPACES[space] for space in ahead)}.")
    if tingent.boards:
        lines.append(f"Morgan may copy {' and '.join(map(str.title, tingent.boards))}.")
    if view.scenario.title:
        lines.append(f"{view.scenario.title}: {level_rule(view.scenario)}.")
    return lines + haze_lines(view)


def _scenario_topic(title: str) -> Topic:
    levels = [
        f"- `scenario={name}` (+{stars_text(scenario.stars)}): {level_rule(scenario)}."
        for name, scenario in SCENARIOS.items()
        if scenario.title == title
    ]
    return Topic(title, "\n".join([f"**Solo scenario.** {_SCENARIO_RULES[title]}", *levels]))


def topics(values: Values) -> list[Topic]:
    """List the solo game's topics. Tingent's also covers the captain of that name."""
    levels = ", ".join(f"{name.title()} {stars_text(one.stars)}" for name, one in LEVELS.items())
    return [
        Topic("Solo", _SOLO),
        Topic("Tingent", f"{_TINGENT}\n\n**Also a captain.** {captain_text('tingent')}"),
        Topic(
            "Stars",
            f"A solo game's difficulty. Tingent's levels: {levels}. A scenario adds its own, and "
            f"over 5 is very hard. Beasts take off {stars_text(values.tingent.beast_stars)}, "
            "down to 0. *That step is a house value.*",
        ),
        Topic(
            "Scenarios",
            "A solo game at any level may add one, with an option such as `scenario=haze-easy`. "
            f"Each has its own topic: {', '.join(_SCENARIO_RULES)}.",
        ),
        *map(_scenario_topic, _SCENARIO_RULES),
    ]
