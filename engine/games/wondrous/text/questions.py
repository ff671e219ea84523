"""The wording of each prompt: why it is asked, and what each answer gives."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.games.wondrous.cards.captains import captain_text
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.cards.powers import SPECIAL_EFFECTS
from engine.games.wondrous.components.constants import (
    BEAST_EGGS,
    OPENING_DEAL,
    OPENING_HAND,
    RESOURCES,
    SPECIES,
    counts_text,
    sentence,
)
from engine.games.wondrous.components.island import Habitat, habitat_of
from engine.games.wondrous.context import Card
from engine.games.wondrous.state import Player, State
from engine.games.wondrous.steps.abilities import ALL
from engine.games.wondrous.text import actions, placing
from engine.games.wondrous.text.choices import (
    CARD_KEY,
    ability_text,
    card_facts,
    card_group,
    cost_notes,
    free_action_groups,
    groups,
    own_answers,
    stock_note,
)
from engine.games.wondrous.turn.free_actions import is_free_action
from engine.games.wondrous.turn.goals import progress
from engine.question import Choice, Group, Question, choice_of
from engine.turn import Option, Prompt


class _Help(NamedTuple):
    topic: str
    note: str = ""


_ONLY_UNHATCHED = "Only unhatched eggs count for achievements and for gaining a Beast."
# The help for each kind of prompt that is asked in its own words.
_HELP = {
    "captain": _Help("Captains", "Your captain is one of your 3 crew, and has an ability."),
    "copy": _Help("Morgan"),
    "toll": _Help("Placing crew"),
    "resource": _Help("Resources"),
    "trade": _Help("Resources", "Choose what you give. You then choose what you gain for it."),
    "pay": _Help("Playing cards"),
    "play": _Help("Playing cards"),
    "rescue": _Help("Energy", "Playing it spends that card's energy."),
    "refill": _Help("Energy", "Each shows the energy that it has, and the most that it holds."),
    "run": _Help("Recharge"),
    "keep": _Help("Wilderness", "The others are discarded."),
    "take": _Help("Wilderness", "It goes to your hand. You pay only when you play it."),
    "herd": _Help("Wilderness"),
    "sweep": _Help("Wilderness"),
    "discard": _Help("Playing cards"),
    "egg": _Help("Eggs"),
    "nest": _Help("Eggs"),
    "hatch": _Help("Eggs", _ONLY_UNHATCHED),
    "flip": _Help("Eggs", _ONLY_UNHATCHED),
    "clutch": _Help("Achievements", "Your cards count too. A hatched egg does not count again."),
    "marker": _Help("Markers", "A claim places one marker. Each can be placed only once."),
    "forgo": _Help("Markers", "You lose that marker's reward for the rest of the game."),
    "reward": _Help("Markers"),
    "tile": _Help(
        "Discovery",
        "The score track lets you turn a lake into a habitat. Any crew next to it can gather its "
        "resource, and spend a net on its effect.",
    ),
    "lake": _Help("Discovery", "You gain the egg on that lake, if it has one."),
    "special": _Help("Special effects"),
    "beast": _Help(
        "Beasts",
        f"A Beast costs hatching {BEAST_EGGS} eggs. Each card that you then play of its species "
        "is a step. Once awake it has its power, and scores 1 VP per icon of its species.",
    ),
    "way": _Help("Playing cards"),
    "optional": _Help("More choices"),
    "pause": _Help("More choices"),
    "tie": _Help("Tingent", "The rules leave this choice to you. Your own turn comes next."),
}
_ABOUT_RESOURCES = ("toll", "resource", "trade", "pay", "play", "take", "keep", "discard", "marker")
_ABOUT_EGGS = ("egg", "nest", "hatch", "flip", "clutch")
_SIDES = ("left", "right")


def question(state: State, seat: int, prompt: Prompt) -> Question:
    """Word a prompt, and arrange its controls."""
    me = state.players[seat]
    match prompt.kind:
        case "action":
            return actions.action_question(state, seat, prompt)
        case "more":
            return actions.closing_question(state, me, prompt)
        case "spot" | "captain-spot":
            return placing.spot_question(state, me, prompt)
        case "gather":
            return placing.gather_question(state, me, prompt)
        case "keep" if not me.captain:
            return _opening_hand_question(prompt)
        case "order":
            return _order_question(state, me, prompt)
        case "refill" | "rescue":
            # These options hold cards too, but are about the cards' energy.
            answers = [Group([_choice(state, prompt, option) for option in prompt.options])]
        case _:
            answers = groups(
                card_group(prompt.options),
                Group([_choice(state, prompt, each) for each in own_answers(prompt.options)]),
                *free_action_groups(state, me, prompt.options),
            )
    return Question(prompt.question, answers, _notes(state, me, prompt), _HELP[prompt.kind].topic)


def _notes(state: State, me: Player, prompt: Prompt) -> list[str]:
    """Say why the question came, and what the player has that bears on it."""
    kind, cards = prompt.kind, catalogue_of(state.values).cards
    notes = [state.cause if kind not in ("tile", "lake") else "", _HELP[kind].note]
    for card in (cards[int(number)] for number in prompt.focus):
        notes.append(f"{card.name}: {card_facts(card)}. {card.text}")
    if kind in ("take", "keep", "discard") and "food" in state.cause:
        notes.append(CARD_KEY)
    if kind in _ABOUT_RESOURCES:
        notes.append(stock_note(me))
    if kind in ("toll", "resource", "trade", "pay"):
        notes += cost_notes(state, "Your cards cost", me.hand)
    if kind in _ABOUT_EGGS:
        notes += _egg_notes(state, me)
    if kind == "beast":
        icons = catalogue_of(state.values).icons(me)
        notes += [f"Your icons: {counts_text(icons, SPECIES)}."] if any(icons) else []
    return [note for note in notes if note]


def _egg_notes(state: State, me: Player) -> list[str]:
    goals = state.achievements
    counts = progress(catalogue_of(state.values), goals, me)
    towards = [f"{goal.title} {n}" for goal, n in zip(goals, counts, strict=True) if goal.species]
    return [
        f"Your unhatched eggs: {counts_text(me.unhatched, SPECIES)}.",
        f"Your progress on achievements: {', '.join(towards)}.",
    ]


def _choice(state: State, prompt: Prompt, option: Option) -> Choice:
    """Offer an option, saying in full what it gives."""
    choice, value = choice_of(option), option.value
    if value is None:
        return choice
    catalogue = catalogue_of(state.values)
    match prompt.kind:
        case "captain" | "copy":
            return replace(choice, detail=captain_text(value))
        case "beast":
            beast = catalogue.beasts[value]
            facts = f"{beast.icons} · wakes after {beast.steps} steps{' *' if beast.house else ''}"
            return replace(choice, label=beast.name, detail=f"{facts}\n{beast.power.text}")
        case "refill":
            return replace(choice, detail=value.ability_text)
        case "herd":
            return replace(choice, detail=", ".join(card.name for card in value))
        case "tile":
            return replace(choice, detail=_effect_text(habitat_of(value)))
        case "special":
            return replace(choice, detail=_effect_text(value))
        case "sweep" if option.token in _SIDES:
            row = [catalogue.cards[n].name for slot in value if (n := state.wilderness[slot])]
            return replace(choice, detail=f"Replaces {', '.join(row) or 'no card'}.")
        case "way" if prompt.focus:
            return replace(choice, label=_two_gains(catalogue.cards[int(prompt.focus[0])], option))
        case "way":
            return replace(choice, detail=sentence(value.text))
    return choice


def _effect_text(habitat: Habitat) -> str:
    return sentence(SPECIAL_EFFECTS[habitat.special].text)


def _two_gains(card: Card, option: Option) -> str:
    """Say what an option such as `egg+food` gains from this card."""
    species = " or ".join(dict.fromkeys(SPECIES[one] for one in card.species))
    gains = {
        "egg": f"1 {species} egg",
        "food": f"1 {RESOURCES[card.habitat]}",
        "points": f"{card.points} VP",
    }
    return " and ".join(gains[part] for part in option.token.split("+"))


def _opening_hand_question(prompt: Prompt) -> Question:
    """Ask for the whole opening hand at once. A menu cuts long lines, so the texts are notes."""
    cards: list[Card] = [option.value for option in prompt.options]
    count = len(cards) - (OPENING_DEAL - OPENING_HAND)
    choices = [
        Choice((option.token,), card.name, card_facts(card), option.emoji)
        for option, card in zip(prompt.options, cards, strict=True)
    ]
    notes = [
        "They are your opening hand. You begin with 1 of each resource, and gather more to play "
        "them.",
        CARD_KEY,
        *(
            f"{each.emoji} {card.name} · {each.detail}\n{card.text}"
            for each, card in zip(choices, cards, strict=True)
        ),
    ]
    menu = Group(choices, f"Choose {count}…", rare=True, pick=count)
    return Question(f"Keep {count} of these cards", [menu], notes, "Set-up")


def _order_question(state: State, me: Player, prompt: Prompt) -> Question:
    """List what happens together. Most players take it as it comes."""
    steps = [o for o in prompt.options if o is not ALL and not is_free_action(o)]
    choices = [
        Choice((step.token,), step.label.partition(" · ")[0], reveals=step.reveals)
        for step in steps
    ]
    notes = [
        f"{number}. {choice.label}: {ability_text(state, step.token) or step.detail}".rstrip(": ")
        for number, (step, choice) in enumerate(zip(steps, choices, strict=True), 1)
    ]
    answers = [
        Group([choice_of(ALL)]),
        Group(choices, "Or choose which goes first…", rare=True),
        *free_action_groups(state, me, prompt.options),
    ]
    return Question("These all happen now. In which order?", answers, notes, "More choices")
