"""The face-down Wilderness cards of the solo scenario Suspicious Haze.

They are kept in `State.haze`, and their slots in `State.wilderness` are empty, so that no effect
can reach them.
"""

from collections.abc import Collection

from engine.games.wondrous.components.constants import NO_CARD
from engine.games.wondrous.context import TurnContext
from engine.games.wondrous.state import State
from engine.games.wondrous.steps.questions import SKIP, choose
from engine.kit.phrases import counted
from engine.turn import Option, Reveal, Steps


def lay_face_down(state: State, slot: int, card: int) -> None:
    """Put a card face down in a slot, in place of whatever is there."""
    state.haze = state.haze | {slot: card}
    state.wilderness = tuple(NO_CARD if n == slot else c for n, c in enumerate(state.wilderness))


def turn_up(state: State, slots: Collection[int]) -> None:
    """Turn the face-down cards in these slots face up."""
    row = enumerate(state.wilderness)
    state.wilderness = tuple(state.haze[slot] if slot in slots else card for slot, card in row)
    state.haze = {slot: card for slot, card in state.haze.items() if slot not in slots}


def sweep(turn: TurnContext) -> Steps[None]:
    """Turn up any of the face-down cards. There are never more than the 3 that a sweep allows."""
    chosen: list[int] = []
    while left := [slot for slot in sorted(turn.state.haze) if slot not in chosen]:
        label = "Turn up the rest" if chosen else "Turn up all"
        options = [Option("all", label, left, reveals=True)]
        if len(left) > 1:
            options += [Option(f"slot{slot + 1}", f"Slot {slot + 1}", [slot]) for slot in left]
        question = "Turn up which face-down cards, counted from the left? Then you take a card"
        slots = yield from choose("sweep", question, [*options, SKIP])
        if not slots:
            break
        chosen += slots
    if chosen:
        yield Reveal(f"{counted(len(chosen), 'Wilderness card')} will be turned up")
        turn_up(turn.state, chosen)
        turn.add_result(f"turned up {counted(len(chosen), 'face-down card')}")
