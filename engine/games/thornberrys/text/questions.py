"""The wording of each prompt: why it is asked, and what each answer gives."""

from msgspec.structs import replace

from engine.games.thornberrys.board import REWARD_POINTS
from engine.games.thornberrys.cards import COLLECT, STEAL, card_title
from engine.games.thornberrys.grid import NAMES
from engine.games.thornberrys.state import State
from engine.games.thornberrys.turn.moves import is_suggested
from engine.games.thornberrys.turn.turn import MOVE
from engine.kit.phrases import counted, listed
from engine.question import Choice, Group, Question, choice_of, plain_question
from engine.turn import Option, Prompt, who

# With more plain spaces than this, the suggested moves would be hard to find.
_MOST_PLAIN_BUTTONS = 12


def question(state: State, prompt: Prompt) -> Question:
    """Word a prompt, and arrange its controls."""
    ask = {MOVE: _move, STEAL: _steal, COLLECT: _collect}.get(prompt.kind)
    # The other prompts have one option, so nobody is asked them.
    return ask(state, prompt) if ask else plain_question(prompt)


def _move(state: State, prompt: Prompt) -> Question:
    board = state.board
    suggested = [option for option in prompt.options if is_suggested(option)]
    compasses = [replace(choice_of(each), detail="") for each in suggested if each.reveals]
    best = [
        replace(choice_of(option), detail="", public=True, ends_turn=True)
        for option in suggested
        if not option.reveals
    ]
    groups = [
        Group(best),
        Group(compasses, "Draw a Compass Card"),
        *_other_spaces([option for option in prompt.options if not is_suggested(option)]),
    ]
    notes = [f"Move up to {counted(state.roll, 'step')} from {NAMES[state.movers[state.seat]]}."]
    if state.untaken:
        notes.append("Stop on an animal to take its photo: 1 point.")
    else:
        notes.append(
            f"The first player Home, on {NAMES[board.home]}, gets {REWARD_POINTS} points "
            "and ends the game."
        )
    if state.untaken.bit_count() == 1:
        notes.append("Taking the last photo starts the race Home.")
    if compasses:
        notes.append("A Compass Card may send you to a continent, or give you a photo or a roll.")
    if best:
        notes.append("A green button plays your turn at once.")
    groups = [group for group in groups if group.choices]
    return Question(prompt.question, groups, notes, "Moving" if state.untaken else "Race Home")


def _other_spaces(options: list[Option]) -> list[Group]:
    by_title: dict[str, list[Choice]] = {}
    for option in options:
        by_title.setdefault(option.group, []).append(choice_of(option))
    in_menus = len(options) > _MOST_PLAIN_BUTTONS
    return [Group(choices, title, rare=in_menus) for title, choices in by_title.items()]


def _photo(option: Option, label: str) -> Choice:
    return Choice((option.token,), label, emoji=option.emoji, ends_turn=True)


def _steal(state: State, prompt: Prompt) -> Question:
    owners = {animal: who(seat) for seat, album in enumerate(state.albums) for animal in album}
    leaders = list(dict.fromkeys(owners[option.value] for option in prompt.options))
    tied = len(leaders) > 1
    choices = [
        _photo(option, f"{option.label}, from {owners[option.value]}" if tied else option.label)
        for option in prompt.options
    ]
    note = (
        f"{listed(leaders)} {'have' if tied else 'has'} the most. Any photo will do: you gain "
        "1 point, and its owner loses 1. This ends your turn."
    )
    return Question(prompt.question, [Group(choices)], [note], card_title(STEAL))


def _collect(state: State, prompt: Prompt) -> Question:
    choices = [
        _photo(option, f"{option.label} {NAMES[state.board.photos[option.value]]}")
        for option in prompt.options
    ]
    note = (
        "Each is worth 1 point, so take one that is far from you, or near another player. "
        "This ends your turn."
    )
    return Question(prompt.question, [Group(choices)], [note], card_title(COLLECT))
