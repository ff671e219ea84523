"""A turn: move by the roll already showing, obey any cards, and roll for the next player."""

from functools import partial

from engine.games.thornberrys.board import COMPASS, MOVERS, REWARD_POINTS
from engine.games.thornberrys.grid import NAMES
from engine.games.thornberrys.state import Leg, State
from engine.games.thornberrys.turn.cards import draw_card, take_photo
from engine.games.thornberrys.turn.moves import move_options, why_not
from engine.turn import Option, Prompt, Reveal, Steps, Story, who

MOVE = "move"

_WHO = tuple(who(seat) for seat in range(len(MOVERS)))
_PASS = (Option("pass", "Pass"),)
_DRAW = (Option("draw", "Draw a Compass Card", aliases=("compass",), emoji="🧭", reveals=True),)
_ROLL_AGAIN = Reveal("The die is rolled again")
_NEXT_ROLL = Reveal("The die is rolled for the next player", closing=True)
_QUESTIONS = tuple(f"You rolled {roll}. Where do you go?" for roll in range(7))


def play(state: State, seat: int, story: Story) -> Steps[None]:
    """Play a seat's turn."""
    if not state.turns:
        story.say(opening_text(state))
    racing = not state.untaken
    state.latest = seat
    state.trails[seat] = ()
    state.new_photo = state.new_card = None

    while True:
        if state.roll == COMPASS:
            story.say(f"{_WHO[seat]} rolled the compass.")
            if state.new_card is None:
                yield Prompt("draw", "You rolled the compass. Draw a card!", _DRAW, _must_draw)
        elif options := move_options(state, seat):
            chosen = yield Prompt(
                MOVE, _QUESTIONS[state.roll], options, partial(why_not, state, seat)
            )
            _walk(state, seat, chosen.value, story)
            if chosen.value not in state.board.compasses:
                break
        else:
            yield Prompt("pass", "You are boxed in.", _PASS, partial(why_not, state, seat))
            story.say(f"{_WHO[seat]} is boxed in, and can't move.")
            break
        if not (yield from draw_card(state, seat, story)):
            break
        yield _ROLL_AGAIN
        state.roll = state.chance.pick(state.board.die)

    state.turns += 1
    if racing:
        state.race_turns += 1
        if state.over:
            if state.reward is None:
                story.say("Time is up! Nobody got Home, so nobody wins a Reward Card.")
            return
    yield _NEXT_ROLL
    state.seat = (seat + 1) % len(state.movers)
    state.roll = state.chance.pick(state.board.die)


def _walk(state: State, seat: int, space: int, story: Story) -> None:
    board = state.board
    state.trails[seat] += (Leg(state.movers[seat], space, tuple(state.movers)),)
    state.movers[seat] = space
    story.say(f"{_WHO[seat]} rolled {state.roll} and moved to {NAMES[space]}.")
    if space in board.photos:
        if state.untaken >> (animal := board.photos.index(space)) & 1:
            take_photo(state, seat, animal, story)
    elif space == board.home and not state.untaken:
        state.reward = seat
        story.say(
            f"🚐 {_WHO[seat]} is first Home, and wins the Reward Card: {REWARD_POINTS} points!"
        )


def _must_draw(word: str) -> str:
    return "You rolled the compass, so you draw a card instead of moving."


def opening_text(state: State) -> str:
    """Tell how the opening roll went."""
    rolls = (
        f"{who(seat)} {' then '.join(map(str, faces))}" for seat, faces in enumerate(state.opening)
    )
    return f"Opening roll: {', '.join(rolls)}."
