"""The Beast pool: dealing or drafting it, and the basic action that gains a Beast."""

from collections.abc import Iterable

from engine.games.wondrous.cards.captains import unlock
from engine.games.wondrous.cards.powers import POWERS
from engine.games.wondrous.components.constants import BEAST_EGGS
from engine.games.wondrous.context import Catalogue, TurnContext
from engine.games.wondrous.state import State
from engine.games.wondrous.steps import eggs
from engine.games.wondrous.steps.questions import choose
from engine.kit.phrases import clipped
from engine.kit.tuples import without
from engine.turn import Option, Reveal, Steps


def _beast_options(catalogue: Catalogue, names: Iterable[str]) -> list[Option]:
    """Offer Beasts."""
    beasts = {name: catalogue.beasts[name] for name in names}
    return [
        Option(
            name,
            # A label can be typed. Without "Beast", typing the name and then two eggs to hatch
            # could be read as the label alone.
            f"{beast.name} · {beast.icons} Beast",
            name,
            detail=clipped(beast.power.text, 100),
            group="Beasts",
        )
        for name, beast in beasts.items()
    ]


def gain_beast(turn: TurnContext) -> Steps[None]:
    """Hatch four eggs to take a Beast from the pool."""
    state = turn.state
    name = yield from choose(
        "beast", "Gain which Beast?", _beast_options(turn.catalogue, state.beasts)
    )
    turn.say(f"gained the Beast {name.title()}")
    yield from eggs.hatch(turn, BEAST_EGGS, exactly=True)
    state.beasts = without(state.beasts, name)
    turn.me.beast = name
    yield from unlock(turn)


def deal_beasts(state: State) -> None:
    """Draw the pool, which the rulebook does only once hands and captains are chosen."""
    state.beasts = tuple(state.chance.shuffled(list(POWERS))[: len(state.players) + 1])


def draft_beast(turn: TurnContext) -> Steps[None]:
    """Pick a Beast for the pool. After the last pick, one more joins it by chance."""
    state = turn.state
    left = tuple(name for name in POWERS if name not in state.beasts)
    name = yield from choose(
        "beast", "Add which Beast to the pool?", _beast_options(turn.catalogue, left)
    )
    state.beasts += (name,)
    turn.say(f"added {name.title()} to the Beast pool")
    if len(state.drafters) == 1:
        yield Reveal("The last Beast is drawn", closing=True)
        state.beasts += (state.chance.pick(without(left, name)),)
        turn.add_result(f"{state.beasts[-1].title()} joins by chance")
    state.drafters = state.drafters[1:]
