"""Running abilities: each is optional, and the player orders those that happen together."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import call
from typing import Any

from engine.games.wondrous.components.constants import RESOURCES, Event, sentence
from engine.games.wondrous.context import Card, Effect, TurnContext
from engine.games.wondrous.steps.questions import SKIP, choose
from engine.kit.phrases import clipped
from engine.turn import Option, Steps

ALL = Option("all", "All, in this order", "all")
_YES = Option("yes", "Yes", "yes")


def accepts(turn: TurnContext, effect: Effect, card: Card) -> Steps[bool]:
    """Tell whether the player wants an effect. Only a step-by-step turn asks."""
    if not (turn.step_by_step and effect.confirmed and effect.is_useful(turn)):
        return True
    text = effect.text.replace("<habitat>", RESOURCES[card.habitat])
    question = clipped(f"Do you want to {text.replace('<species>', card.icons)}?", 200)
    return bool((yield from choose("optional", question, [_YES, SKIP])))


def run_optional(turn: TurnContext, effect: Effect, card: Card) -> Steps[None]:
    """Run an effect, unless the player declines it."""
    if not turn.step_by_step or (yield from accepts(turn, effect, card)):
        yield from effect.run(turn, card)


def step_option(name: str, text: str, step: Callable[[], Steps[None]]) -> Option:
    """Offer one of several things that happen together, for `in_any_order`."""
    return Option(name.lower(), name, step, detail=clipped(sentence(text), 100))


def _set_off_by(turn: TurnContext, event: Event) -> tuple[tuple[str, Effect], ...]:
    waiting, power = turn.tally.triggers.get(event, ()), turn.power
    if power.event is event and power.effect:
        waiting += ((turn.me.beast.title(), power.effect),)
    return waiting


def _run_triggered(turn: TurnContext, name: str, effect: Effect, card: Card) -> Steps[None]:
    return turn.because(f"{name}: {sentence(effect.text)}", run_optional(turn, effect, card))


def trigger_options(turn: TurnContext, event: Event, card: Card) -> list[Option]:
    """Offer the Continuous cards and the Beast that an event sets off."""
    return [
        step_option(name, effect.text, partial(_run_triggered, turn, name, effect, card))
        for name, effect in _set_off_by(turn, event)
    ]


def trigger(turn: TurnContext, event: Event, subject: Card | None = None) -> Steps[None]:
    """Run the Continuous cards and the Beast that an event sets off.

    `subject` is the card that caused the event, if any.
    """
    if not (waiting := _set_off_by(turn, event)):
        return
    card = subject or turn.catalogue.no_card
    if all(effect.automatic for _, effect in waiting) and not turn.step_by_step:
        for _, effect in waiting:
            yield from effect.run(turn, card)
    else:
        yield from in_any_order(trigger_options(turn, event, card))


def in_any_order(
    options: Sequence[Option], run: Callable[[Any], Steps[None]] = call
) -> Steps[None]:
    """Call `run` with every option's value, in the order that the player chooses."""
    left = list(options)
    while len(left) > 1:
        value = yield from choose("order", "Which goes next?", [ALL, *left])
        if value == ALL.value:
            break
        left.remove(next(option for option in left if option.value == value))
        yield from run(value)
    for option in left:
        yield from run(option.value)
