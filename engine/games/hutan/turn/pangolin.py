"""Taking the Pangolin, and the two Modifications that change what it gives."""

from functools import partial

from engine.games.hutan.components import COLOURS
from engine.games.hutan.grid import NAMES, Space
from engine.games.hutan.state import Modification
from engine.games.hutan.turn import options, refusals
from engine.games.hutan.turn.context import TurnContext
from engine.games.hutan.turn.legal_spaces import LegalSpaces
from engine.games.hutan.turn.planting import plant, plant_any_colour
from engine.kit.masks import Mask, single_bits
from engine.kit.options import DONE
from engine.turn import Prompt, Steps


def take_pangolin(turn: TurnContext) -> Steps[None]:
    """Take the Pangolin from the market, and use it."""
    turn.state.pangolin = turn.seat
    benefit = "wins any tie" if turn.state.round == turn.rules.rounds else "starts the next round"
    turn.story.say(f"{turn.player} took the Pangolin, and {benefit}.")
    if turn.rules.modification is Modification.PANGOLIN_REMOVES:
        yield from _lift_flower(turn, turn.forest.uncovered, verb="Remove", past="Removed")
    elif turn.rules.modification is Modification.PANGOLIN_MOVES:
        yield from _move_flower(turn)
    else:
        yield from plant_any_colour(turn, turn.legal_spaces())


def _lift_flower(
    turn: TurnContext, spaces: Mask, *, verb: str, past: str
) -> Steps[tuple[int, Space] | None]:
    """Take a Flower off one of some spaces. Return its colour and space, or None if declined."""
    chosen = yield Prompt(
        options.ASK_LIFT,
        f"{verb} one uncovered Flower, if you wish",
        [*options.space_options(spaces), DONE],
        explain=partial(refusals.why_not_lift, turn.forest),
        settled=False,
    )
    if chosen is DONE:
        return None
    space = chosen.value
    colour = turn.forest.colour_at(space)
    assert colour is not None
    turn.change_forest(turn.forest.without_flower(space), at=space)
    turn.story.say(f"{past} the {COLOURS[colour]} Flower from {NAMES[space]}.")
    return colour, space


def _move_flower(turn: TurnContext) -> Steps[None]:
    movable = sum(
        space
        for colour, flowers in enumerate(turn.forest.colours)
        for space in single_bits(flowers & turn.forest.uncovered)
        if _destinations(turn, space).fits((colour,))
    )
    if lifted := (yield from _lift_flower(turn, movable, verb="Move", past="Moved")):
        colour, space = lifted
        yield from plant(turn, _destinations(turn, space), (colour,))


def _destinations(turn: TurnContext, space: Space) -> LegalSpaces:
    """Return where the Flower from a space may go. It may not go back."""
    legal = LegalSpaces(turn.forest.without_flower(space), turn.rules)
    legal.forbid(space)
    return legal
