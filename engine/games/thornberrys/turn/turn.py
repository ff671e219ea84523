"""A turn: move by the roll already showing, obey any cards, and roll for the next player."""

from functools import partial

from engine.games.thornberrys.board import COMPASS, REWARD_POINTS
from engine.games.thornberrys.grid import NAMES, Space
from engine.games.thornberrys.state import Leg, State
from engine.games.thornberrys.turn.card_effects import draw_card
from engine.games.thornberrys.turn.context import TurnContext
from engine.games.thornberrys.turn.moves import move_options
from engine.games.thornberrys.turn.refusals import why_must_draw, why_not_move
from engine.turn import Option, Prompt, Reveal, Steps, Story, who

MOVE = "move"
"""The kind of the prompt that asks where to go."""

_PASS = Option("pass", "Pass")
_DRAW = Option("draw", "Draw a Compass Card", aliases=("compass",), emoji="🧭", reveals=True)


def play(state: State, seat: int, story: Story) -> Steps[None]:
    """Play a seat's turn."""
    turn = TurnContext(state, seat, story)
    # The turn that takes the last photo does not count as a turn of the race.
    racing = not state.untaken
    if state.turns == 0:
        story.say(opening_text(state))
    state.latest = seat
    state.trails[seat] = ()
    state.new_photo = state.new_card = None

    while (yield from _use_roll(turn)):
        yield Reveal("The die is rolled again")
        state.roll = state.chance.pick(state.board.die)

    state.turns += 1
    if racing:
        state.race_turns += 1
    if not state.over:
        yield Reveal("The die is rolled for the next player", closing=True)
        state.seat = (seat + 1) % len(state.movers)
        state.roll = state.chance.pick(state.board.die)
    elif state.reward is None:
        story.say("Time is up! Nobody got Home, so nobody wins a Reward Card.")


def _use_roll(turn: TurnContext) -> Steps[bool]:
    """Do what the die shows. Return whether the player rolls again."""
    state = turn.state
    if state.roll == COMPASS:
        turn.story.say(f"{turn.player} rolled the compass.")
        # Only a turn's first card waits for a tap. Later ones follow from rolling again.
        if state.new_card is None:
            question = "You rolled the compass. Draw a card!"
            yield Prompt("draw", question, [_DRAW], explain=why_must_draw)
        return (yield from draw_card(turn))

    options = move_options(state, turn.seat)
    explain = partial(why_not_move, state, turn.seat)
    if not options:
        yield Prompt("pass", "You are boxed in.", [_PASS], explain)
        turn.story.say(f"{turn.player} is boxed in, and can't move.")
        return False

    chosen = yield Prompt(MOVE, f"You rolled {state.roll}. Where do you go?", options, explain)
    _walk(turn, chosen.value)
    if chosen.value in state.board.compasses:
        return (yield from draw_card(turn))
    return False


def _walk(turn: TurnContext, space: Space) -> None:
    """Move to a space, and take the photo or win the race there."""
    state, seat, board = turn.state, turn.seat, turn.state.board
    state.trails[seat] += (Leg(state.movers[seat], space, around=tuple(state.movers)),)
    state.movers[seat] = space
    turn.story.say(f"{turn.player} rolled {state.roll} and moved to {NAMES[space]}.")
    if space in board.photos:
        animal = board.photos.index(space)
        if animal in state.untaken_photos():
            turn.take_photo(animal)
    elif space == board.home and not state.untaken:
        state.reward = seat
        turn.story.say(
            f"🚐 {turn.player} is first Home, and wins the Reward Card: {REWARD_POINTS} points!"
        )


def opening_text(state: State) -> str:
    """Tell how the opening roll went."""
    rolls = (
        f"{who(seat)} {' then '.join(map(str, faces))}" for seat, faces in enumerate(state.opening)
    )
    return f"Opening roll: {', '.join(rolls)}."
