"""The lobby's settings, and the start of a game."""

from collections.abc import Mapping

from engine.chance import Chance
from engine.errors import BadSetting
from engine.game import Setting, Setup
from engine.games.hutan.components import COLOURS, DECK, LAYOUTS, SCENARIOS
from engine.games.hutan.ecosystems import ECOSYSTEMS
from engine.games.hutan.forest import Forest
from engine.games.hutan.layout import random_boards
from engine.games.hutan.state import ADVANCED, CORE, FAMILY, Modification, Rules, State

_ECOSYSTEMS_IN_PLAY = 5
MODIFICATIONS = {
    Modification.NO_FERTILIZING: "Animals do not fertilize",
    Modification.FERTILIZE_ANYWHERE: "An Animal fertilizes one space, anywhere",
    Modification.FERTILIZE_DIAGONALS: "Animals fertilize diagonally instead",
    Modification.PANGOLIN_REMOVES: "The Pangolin removes a Flower instead of giving one",
    Modification.PANGOLIN_MOVES: "The Pangolin moves a Flower instead of giving one",
    Modification.DOUBLE_PENALTY: "Unfinished and mixed Areas cost double",
    Modification.MANY_ANIMALS: "Any number of Animals a turn",
    Modification.UNIQUE_ANIMALS: "One Animal of each colour at most",
    Modification.MANY_FORESTS: "Plant anywhere: no One Forest rule",
    Modification.THREE_TURNS: "Six rounds of three turns each",
}
NOT_SOLO = (Modification.PANGOLIN_REMOVES, Modification.PANGOLIN_MOVES, Modification.THREE_TURNS)
# Each of these changes something that the family variant leaves out.
_NOT_FAMILY = {
    Modification.NO_FERTILIZING: "fertilizing",
    Modification.FERTILIZE_ANYWHERE: "fertilizing",
    Modification.FERTILIZE_DIAGONALS: "fertilizing",
    Modification.DOUBLE_PENALTY: "minus points",
}

SETTINGS = (
    Setting(
        "layout",
        "How the four boards are put together; random unless a Scenario fixes it",
        {"random": "A new layout every game", "first": "The rulebook's layout for a first game"},
    ),
    Setting(
        "variant",
        "Which rules; core, but advanced for solo and Scenarios",
        {
            CORE: "The standard game",
            FAMILY: "Gentler: no fertilizing and no minus points",
            ADVANCED: "Five Ecosystem cards score as well",
        },
    ),
    Setting(
        "scenario",
        "A fixed layout and Ecosystem cards, with a score to reach",
        {
            letter: f"Reach {scenario.target} with Ecosystem cards "
            f"{', '.join(map(str, scenario.ecosystems))}"
            for letter, scenario in SCENARIOS.items()
        },
    ),
    Setting(
        "modification",
        "One rule changed for everyone",
        {str(number.value): text for number, text in MODIFICATIONS.items()},
    ),
)


def _modification(settings: Mapping[str, str]) -> Modification:
    return Modification(int(settings["modification"] or 0))


def check_settings(players: int, settings: Mapping[str, str]) -> None:
    """Refuse options that cannot go together."""
    scenario, variant = settings["scenario"], settings["variant"]
    modification = _modification(settings)
    if scenario and settings["layout"]:
        raise BadSetting(f"Scenario {scenario} has its own layout. Leave layout out.")
    if scenario and variant in (CORE, FAMILY):
        raise BadSetting(f"Scenarios use the advanced variant, not {variant}. Leave variant out.")
    if variant == FAMILY and modification in _NOT_FAMILY:
        raise BadSetting(
            f"Modification {modification.value} changes {_NOT_FAMILY[modification]}, which the "
            "family variant does without. Keep one of the two."
        )
    if players == 1 and modification in NOT_SOLO:
        raise BadSetting(
            f"Modification {modification.value} needs two or more players: a solo game has no "
            "Pangolin, and one turn a round."
        )


def new_game(setup: Setup) -> State:
    """Lay out the boards, shuffle, and turn up the first market."""
    chance, players, settings = Chance(setup.seed), setup.players, setup.settings
    scenario = settings["scenario"]
    variant = settings["variant"] or (ADVANCED if scenario or players == 1 else CORE)
    boards = LAYOUTS.get(scenario or settings["layout"]) or random_boards(chance)
    ecosystems: tuple[int, ...] = ()
    if scenario:
        ecosystems = SCENARIOS[scenario].ecosystems
    elif variant == ADVANCED:
        ecosystems = tuple(sorted(chance.shuffled(list(ECOSYSTEMS))[:_ECOSYSTEMS_IN_PLAY]))
    starter = chance.below(players)
    state = State(
        rules=Rules(players, boards, variant, ecosystems, scenario, _modification(settings)),
        forests=[Forest()] * players,
        supply=[2 if players == 2 else 3] * len(COLOURS),
        turns=[0] * players,
        marks=[0] * players,
        deck=tuple(chance.shuffled(DECK)),
        market=(),
        discards=(),
        pangolin=starter if players > 1 else None,
        mover=starter,
        rules_version=setup.rules_version,
    )
    state.deal_market()
    return state
