"""The lobby settings, their check, and the deal."""

from collections.abc import Mapping

import msgspec

from engine.chance import Chance
from engine.errors import BadSetting
from engine.game import Setting, Setup
from engine.games.wondrous.cards.captains import captain_names
from engine.games.wondrous.cards.powers import MARKERS
from engine.games.wondrous.components.achievements import MAINS
from engine.games.wondrous.components.constants import (
    BASE_CARDS,
    LEVELS,
    OPENING_DEAL,
    RESOURCES,
    SPECIES,
    VACANT,
)
from engine.games.wondrous.components.island import FOUR_PLAYER_EGGS, FOUR_PLAYER_TILE, MARKS
from engine.games.wondrous.components.scenarios import (
    NO_SCENARIO,
    POOR,
    SCENARIOS,
    level_rule,
    stars_text,
)
from engine.games.wondrous.components.values import VALUES, Values, multi_pairs
from engine.games.wondrous.state import Player, State, Tingent
from engine.games.wondrous.steps import board, haze

_USUAL_LEVEL = "easygoing"
_POOL_SIZE = 3

SETTINGS = (
    Setting(
        "beasts",
        "The Gargantuan Beasts expansion",
        {"true": "With Beasts, 14 more cards and 4 more captains", "false": "The base game"},
        "true",
    ),
    Setting(
        "beast_draft",
        "How the Beast pool is made",
        {"false": "By chance", "true": "Each player picks one, and one more is drawn"},
        "false",
    ),
    Setting(
        "tingent",
        "The solo opponent's level",
        {name: f"{stars_text(level.stars)}, without Beasts" for name, level in LEVELS.items()},
        _USUAL_LEVEL,
    ),
    Setting(
        "scenario",
        "A harder solo game",
        {
            name: f"+{stars_text(one.stars)}. {level_rule(one)}" if one.title else "The usual game"
            for name, one in SCENARIOS.items()
        },
        NO_SCENARIO,
    ),
)


def check_settings(players: int, settings: Mapping[str, str]) -> None:
    """Raise `BadSetting` if these settings cannot go together."""
    if settings["beast_draft"] == "true" and settings["beasts"] == "false":
        raise BadSetting("beast_draft needs the Beasts, so leave out beasts=false.")
    if players > 1 and settings["tingent"] != _USUAL_LEVEL:
        raise BadSetting(f"Tingent is the opponent for 1 player, not {players}.")
    if players > 1 and settings["scenario"] != NO_SCENARIO:
        raise BadSetting(f"A scenario is for 1 player, not {players}.")


def _goal_keys(values: Values, chance: Chance) -> tuple[str, ...]:
    """Pick 3 Main, 2 Multi and 2 Single achievements. No species is on two of them."""
    multis = chance.pick(multi_pairs(values))
    spare = [name for name in map(str.lower, SPECIES) if name not in "+".join(multis)]
    return (*chance.shuffled(list(MAINS))[:3], *multis, *chance.shuffled(spare)[:2])


def _set_up_solo(state: State, level: str, scenario_name: str) -> None:
    """Add Tingent, and make the scenario's changes to the supplies and the Wilderness."""
    deck = tuple(range(len(state.values.tingent.cards)))
    state.tingent = Tingent(level, deck, scenario=scenario_name)
    scenario, player = state.scenario, state.players[0]
    if scenario.title == POOR:
        player.stock, player.nets = (0,) * len(RESOURCES), scenario.opening_nets
    for slot in range(scenario.opening_haze):
        haze.lay_face_down(state, slot, state.wilderness[slot])


def new_game(setup: Setup) -> State:
    """Lay the game out, up to the players' first choices."""
    values = msgspec.convert(setup.values, Values) if setup.values else VALUES.defaults
    chance, count = Chance(setup.seed), setup.players
    expansion = setup.settings["beasts"] == "true"
    last_card = len(values.creatures) if expansion else BASE_CARDS
    first = chance.below(count)
    state = State(
        rules_version=setup.rules_version,
        values=values,
        chance=chance,
        players=[Player(markers=tuple(MARKERS)) for _ in range(count)],
        expansion=expansion,
        first=first,
        current=first,
        trophies=values.players[str(count)].trophies,
        deck=tuple(chance.shuffled(range(1, last_card + 1))),
        goals=_goal_keys(values, chance),
        claims=(),
        first_marks="".join(sorted(chance.shuffled(MARKS)[:2])),
        stack=tuple(sorted(values.tiles)),
    )
    state.claims = tuple((VACANT,) * len(goal.slots) for goal in state.achievements)
    state.trophies_before = state.trophies
    board.refill(state)
    state.pool = tuple(board.top_tile(state) for _ in range(min(_POOL_SIZE, len(state.stack))))
    if count == 4:
        if state.stack:
            state.tiles = ((FOUR_PLAYER_TILE, board.top_tile(state)),)
        board.lay_eggs(state, FOUR_PLAYER_EGGS)
    board.lay_eggs(state, board.vacant_egg_hexes(state, state.first_marks))
    if count == 1:
        _set_up_solo(state, setup.settings["tingent"], setup.settings["scenario"])
    captains = chance.shuffled(captain_names(expansion))
    for player in state.players:
        player.offered = (captains.pop(), captains.pop()) if count > 1 else captain_names(expansion)
        player.hand = board.top_cards(state, state.scenario.opening_cards or OPENING_DEAL)
    if setup.settings["beast_draft"] == "true":
        state.drafters = tuple((first - back) % count for back in range(1, count + 1))
    return state
