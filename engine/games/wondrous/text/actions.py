"""The questions that open and close a turn: which action, and whether to do more."""

from msgspec.structs import replace

from engine.games.wondrous.cards.captains import captain_text
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import BEAST_EGGS, CREW, HAND_LIMIT
from engine.games.wondrous.context import Card, TurnContext
from engine.games.wondrous.state import Player, State
from engine.games.wondrous.text import describe, solo
from engine.games.wondrous.text.choices import (
    card_group,
    cost_notes,
    free_action_groups,
    groups,
    own_answers,
    stock_note,
)
from engine.games.wondrous.turn.goals import Claim
from engine.kit.options import DONE
from engine.question import Choice, Group, Question, choice_of
from engine.turn import Option, Prompt, Story


def _captain_detail(state: State, me: Player) -> str:
    if me.unlocked:
        return f"As crew, with an ability. {captain_text(me.captain)}"
    unlocked_by = "achievement or Beast" if state.expansion else "achievement"
    return f"The same as crew, until your first {unlocked_by} unlocks the captain's ability."


def _action_choice(state: State, me: Player, option: Option) -> Choice:
    choice = choice_of(option)
    if isinstance(option.value, Claim):
        return replace(choice, label=f"Claim {option.label}")
    details = {
        "crew": "Stand on two hexes, and gather from the habitats next to them.",
        "captain": _captain_detail(state, me),
        "beast": f"Hatch {BEAST_EGGS} eggs for a Beast from the pool.",
        "recharge": f"Bring your crew home, discard down to {HAND_LIMIT} cards and run your "
        f"Recharge cards. You gain a net. {describe.next_recharge(state)}",
    }
    return replace(choice, detail=details.get(option.token, ""))


def _may_be_on_post(state: State, seat: int, prompt: Prompt) -> bool:
    """Tell whether the player would have a choice whatever their hand.

    If not, buttons on the public post would show everyone that they can afford a card.
    """
    actions = [option.token for option in own_answers(prompt.options)]
    turn = TurnContext(state, seat, catalogue_of(state.values), Story())
    if "recharge" in actions and len(turn.me.spots) < turn.power.crew_to_recharge:
        return False
    nets_an_egg = any(space in state.eggs for option in prompt.options for space in option.spaces)
    return len(actions) > 1 or nets_an_egg


def _unplayable_notes(state: State, me: Player, prompt: Prompt) -> list[str]:
    playable = [option.value.number for option in prompt.options if isinstance(option.value, Card)]
    return cost_notes(state, "You can't pay for", [n for n in me.hand if n not in playable])


def action_question(state: State, seat: int, prompt: Prompt) -> Question:
    """Ask for the turn's one basic action."""
    me, public = state.players[seat], _may_be_on_post(state, seat, prompt)
    actions = [
        replace(_action_choice(state, me, option), public=public)
        for option in own_answers(prompt.options)
    ]
    notes = [
        stock_note(me),
        f"{CREW - len(me.spots)} crew at home. {me.points} VP on the score track "
        f"({describe.next_reward(me.points)}).",
        *_unplayable_notes(state, me, prompt),
    ]
    if tingent := solo.opponent(state):
        notes.append(f"Tingent has {tingent.score.total} VP. {tingent.holdings}")
    notes += solo.haze_lines(state)
    answers = groups(
        Group(actions),
        card_group(prompt.options, "Or play 1 or 2 cards"),
        *free_action_groups(state, me, prompt.options),
    )
    return Question("Choose your one action", answers, notes, "A turn")


def closing_question(state: State, me: Player, prompt: Prompt) -> Question:
    """Offer End turn, and whatever can still be done before it."""
    # End turn has no lock: as with Confirm, the turn is over anyway.
    end = Choice((DONE.token,), "End turn", ends_turn=True)
    ability = [
        replace(choice_of(option), detail=captain_text(me.captain))
        for option in prompt.options
        if option.token == "ability"
    ]
    cards = card_group(prompt.options, "Play a second card")
    answers = groups(
        Group([end]), cards, Group(ability), *free_action_groups(state, me, prompt.options)
    )
    text = "Play a second card, or end your turn?" if cards.choices else "End your turn?"
    return Question(text, answers, [stock_note(me)], "A turn")
