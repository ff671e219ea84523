"""The questions of placing crew: where, and what to gather."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.games.wondrous.cards.captains import captain_text
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import (
    MAX_NETS,
    NET_HABITAT,
    RESOURCE_EMOJI,
    SCORE_TRACK,
    SPECIES_EMOJI,
    STORAGE,
    Event,
)
from engine.games.wondrous.components.island import Spot
from engine.games.wondrous.state import Player, State
from engine.games.wondrous.text.choices import (
    card_group,
    cost_notes,
    free_action_groups,
    groups,
    own_answers,
    stock_note,
)
from engine.kit.options import DONE
from engine.question import Choice, Group, Question, choice_of, groups_of
from engine.turn import Option, Prompt

_SPOT_BUTTONS = 10
_HABITAT_EMOJI = (*RESOURCE_EMOJI, "🦋")


def _eggs_under(state: State, spot: Spot) -> list[int]:
    return [state.eggs[name] for name in spot.hexes if name in state.eggs]


def _gains(state: State, spot: Spot) -> str:
    """Show what a spot gives and costs: "🍎🍎🪸 🐟 egg −1"."""
    habitats = sorted(state.terrain.near[spot.name].habitats)
    parts = ["".join(_HABITAT_EMOJI[habitat] for habitat in habitats)]
    parts += [f"{SPECIES_EMOJI[egg]} egg" for egg in _eggs_under(state, spot)]
    parts += ["⛰️"] if spot.on_mountain else []
    return " ".join(parts).strip()


def _egg_asks_nothing(state: State, me: Player) -> bool:
    """Tell whether the next egg is sure to give only VP, with no reward or ability to follow."""
    reward = STORAGE[len(me.eggs)]
    triggers = catalogue_of(state.values).tally(me.reserve).triggers
    if isinstance(reward, str) or me.awake or Event.EGG in triggers:
        return False
    return not any(me.points < space <= me.points + reward for space in SCORE_TRACK)


def _gathers_next(state: State, me: Player, spot: Spot) -> bool:
    """Tell whether gathering is sure to be the first question after this spot."""
    eggs = len(_eggs_under(state, spot))
    if spot.on_mountain or not state.terrain.near[spot.name].habitats:
        return False
    return eggs == 0 or (eggs == 1 and _egg_asks_nothing(state, me))


def _richest_spots(state: State, me: Player, options: Sequence[Option]) -> list[Choice]:
    """Offer the spots that give most, one for each different gain, with their gathering."""

    def worth(spot: Spot) -> int:
        habitats = state.terrain.near[spot.name].habitats
        return len(habitats) + 2 * len(_eggs_under(state, spot)) - spot.on_mountain

    by_gains: dict[str, Spot] = {}
    for spot in sorted((option.value for option in options), key=worth, reverse=True):
        if len(by_gains) < _SPOT_BUTTONS:
            by_gains.setdefault(_gains(state, spot), spot)
    return [
        Choice(
            (spot.name, "gather") if _gathers_next(state, me, spot) else (spot.name,),
            f"{spot.name} {gains}".strip(),
        )
        for gains, spot in by_gains.items()
    ]


def spot_question(state: State, me: Player, prompt: Prompt) -> Question:
    """Ask where crew goes. The richest spots are buttons, and the rest are in menus."""
    piece = me.captain.title() if prompt.kind == "captain-spot" else "your crew"
    richest = _richest_spots(state, me, prompt.options)
    on_buttons = {choice.tokens for choice in richest}
    others = [option for option in prompt.options if (option.token,) not in on_buttons]
    notes = [
        "It covers two hexes and gains the eggs there. Each habitat next to it gives a resource "
        "or a net 🦋. A mountain ⛰️ costs 1 resource.",
        stock_note(me),
        *cost_notes(state, "Your cards cost", me.hand),
        "To take a Wilderness card in place of a resource, pick the spot from a menu.",
    ]
    menus = [replace(group, rare=True) for group in groups_of(others)]
    buttons = Group(richest, "Spots that give most")
    return Question(f"Where does {piece} go?", [buttons, *menus], notes, "Placing crew")


def _gathering_may_ask(state: State, me: Player) -> bool:
    """Tell whether a question may come between gathering and End turn."""
    terrain = state.terrain
    # Of a player's spots, only the one just taken is marked.
    spot = next(name for name in me.spots if terrain.island.spots[name].hexes[0] in state.marked)
    spare_net = me.nets == MAX_NETS and NET_HABITAT in terrain.near[spot].habitats
    return spare_net or (me.unlocked and spot == me.captain_at)


def _gather_choices(state: State, me: Player, option: Option) -> list[Choice]:
    gather = choice_of(option)
    if _gathering_may_ask(state, me):
        return [gather]
    tokens = (option.token, DONE.token)
    return [Choice(tokens, f"{option.label} and end turn", ends_turn=True), gather]


def gather_question(state: State, me: Player, prompt: Prompt) -> Question:
    """Ask what to gain from the habitats, and whether to use the captain."""
    usual, ability, singly = [], [], []
    for option in own_answers(prompt.options):
        if option.token == "gather":
            usual = _gather_choices(state, me, option)
        elif option.token == "ability":
            ability.append(replace(choice_of(option), detail=captain_text(me.captain)))
        elif option.token == "skip":
            ability.append(choice_of(option))
        else:
            singly.append(choice_of(option))
    answers = groups(
        Group(usual),
        Group(ability),
        card_group(prompt.options, "Or take a card in place of one resource of its habitat"),
        *free_action_groups(state, me, prompt.options),
        Group(singly, "Gain one resource at a time…", rare=True),
    )
    if not usual:
        return Question("Use your captain's ability?", answers, [stock_note(me)], "Captains")
    return Question("What do you gather?", answers, [stock_note(me)], "Placing crew")
