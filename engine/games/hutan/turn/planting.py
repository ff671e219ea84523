"""Planting Flowers: asking for each one's space, and for a wild one's colour."""

from functools import partial

from engine.games.hutan.components import COLOURS
from engine.games.hutan.grid import Space
from engine.games.hutan.turn import options, refusals
from engine.games.hutan.turn.context import TurnContext
from engine.games.hutan.turn.legal_spaces import LegalSpaces
from engine.kit.options import DONE
from engine.turn import Prompt, Steps


def plant(
    turn: TurnContext, legal: LegalSpaces, flowers: tuple[int, ...], verb: str = "Planted"
) -> Steps[None]:
    """Plant Flowers that go together, one at a time. The story tells of it with `verb`."""
    placed: tuple[Space, ...] = ()
    phrases = []
    for index, colour in enumerate(flowers):
        spaces = legal.for_next(flowers, placed)
        progress = f" ({index + 1} of {len(flowers)})" if len(flowers) > 1 else ""
        chosen = yield Prompt(
            options.ASK_SPACE,
            f"Plant the {COLOURS[colour]} Flower{progress}",
            options.space_options(spaces, grows_tree=legal.forest.colours[colour]),
            explain=partial(refusals.why_not_space, legal, flowers, placed),
            settled=False,
            focus=tuple(COLOURS[to_plant] for to_plant in flowers[index:]),
        )
        placed += (chosen.value,)
        phrases.append(turn.put_flower(colour, chosen.value))
    turn.story.say(f"{verb} {', '.join(phrases)}.")


def plant_any_colour(
    turn: TurnContext, legal: LegalSpaces, *, fertilizing: bool = False
) -> Steps[None]:
    """Plant one Flower of a colour that the player chooses. Fertilizing may be declined."""
    offer = [options.COLOUR[colour] for colour in legal.colours_with_room()]
    if not offer:
        turn.story.say("There was no room for its Flower.")
        return
    question, verb = "Choose your Flower's colour", "Planted"
    if fertilizing:
        question, verb = "Fertilize one space, anywhere: choose a colour", "Fertilized"
        offer.append(DONE)
    chosen = yield Prompt(
        options.ASK_COLOUR, question, offer, explain=refusals.why_not_colour, settled=False
    )
    if chosen is not DONE:
        yield from plant(turn, legal, (chosen.value,), verb)
