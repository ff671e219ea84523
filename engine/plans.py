"""Try a waiting seat's next turn, and tell later whether that plan still holds.

A plan is its tokens, with what they cost and gained when its owner saw them. It *holds* while
those tokens are legal, and cost and gain the same:

    start = trial_state(game, state, seat)
    steps = record_steps(game, start, seat, ["rb", "b1", "c1"])
    ...
    if check(game, later_state, seat, steps).whole: ...

Nothing here passes a reveal, so a plan stops at the first thing that is hidden.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

from engine.chance import Chance
from engine.errors import IllegalMove, Refusal
from engine.game import AnyGame
from engine.kit.phrases import listed
from engine.run import Run

MAX_PLANS = 4


class CannotPlan(Refusal):
    """The seat's next turn cannot be tried now."""


class Step(msgspec.Struct, frozen=True):
    """One choice of a plan. Plans are stored, so the field names never change."""

    token: str
    label: str
    """Only for telling the owner. It is never compared."""
    effect: dict[str, int]
    """How the turn up to here changes each of `Planning.pieces`."""


class CheckedPlan(NamedTuple):
    """The result of trying a plan in a position."""

    run: Run
    """The part that still holds, played on a copy of the position."""
    change: str
    """What has changed, in a sentence for the owner. Empty if every step holds."""

    @property
    def whole(self) -> bool:
        """Whether the plan is a complete turn, and does just what its owner was shown."""
        return not self.change and self.run.complete


def trial_state(game: AnyGame, state: Any, seat: int) -> Any:
    """Return the position as if it were a waiting seat's turn, with every secret disguised."""
    if game.planning is None:
        raise CannotPlan(f"A turn of {game.title} can't be planned ahead.")
    trial = game.copy(state)
    # The guess is always the same, so the result depends only on what the seat can see.
    game.disguise(trial, seat, Chance())
    game.planning.make_due(trial, seat)
    return trial


def record_steps(game: AnyGame, start: Any, seat: int, tokens: Sequence[str]) -> tuple[Step, ...]:
    """Play exact tokens on a copy of `start`, noting what each one does."""
    run, before = Run(game, game.copy(start), seat), _pieces(game, start, seat)
    steps = []
    for token in tokens:
        run.pick(option := run.find(token))
        steps.append(Step(token, option.label, _effect(run, before)))
    return tuple(steps)


def check(game: AnyGame, start: Any, seat: int, steps: Sequence[Step]) -> CheckedPlan:
    """Try a plan in a position where the seat is due. `start` is left alone."""
    run, before = Run(game, game.copy(start), seat), _pieces(game, start, seat)
    holding: tuple[str, ...] = ()
    change = ""
    for step in steps:
        if obstacle := _play_step(run, step):
            change = change or obstacle
            break
        effect = _effect(run, before)
        if effect != step.effect:
            change = change or _difference(step, effect)
        elif step is steps[-1]:
            # The whole plan has the same effect, so it holds even if a gain came at another step.
            change = ""
        if not change:
            holding = run.tokens
    if change:
        run = Run(game, game.copy(start), seat)
        run.follow(holding)
        return CheckedPlan(run, change)
    run.skip_forced()
    return CheckedPlan(run, "")


def check_whole(game: AnyGame, start: Any, seat: int, steps: Sequence[Step]) -> CheckedPlan:
    """Check a plan that was a complete turn when it was made."""
    checked = check(game, start, seat, steps)
    run = checked.run
    if checked.change:
        return checked
    if not run.complete:
        new = run.prompt.question if run.prompt else run.gate and run.gate.text
        return CheckedPlan(run, f"The turn now goes on: “{new}”.")
    # Steps with one option may have been added after the plan's last.
    effect = _effect(run, _pieces(game, start, seat))
    return CheckedPlan(run, _difference(steps[-1], effect) if effect != steps[-1].effect else "")


def _play_step(run: Run, step: Step) -> str:
    """Play a step, after any new prompts with one option. If that fails, return the reason."""
    while run.prompt and len(options := run.prompt.options) == 1 and options[0].token != step.token:
        run.pick(options[0])
    if run.gate and not run.gate.closing:
        return f"Something hidden now comes before “{step.label}”."
    try:
        run.pick(run.find(step.token))
    except IllegalMove:
        return f"“{step.label}” is no longer on offer."
    return ""


def _pieces(game: AnyGame, state: Any, seat: int) -> Mapping[str, int]:
    return game.planning.pieces(state, seat) if game.planning else {}


def _effect(run: Run, before: Mapping[str, int]) -> dict[str, int]:
    now = _pieces(run.game, run.state, run.seat)
    changes = {name: now.get(name, 0) - before.get(name, 0) for name in sorted({*now, *before})}
    return {name: change for name, change in changes.items() if change}


def _difference(step: Step, effect: Mapping[str, int]) -> str:
    names = sorted({*effect, *step.effect})
    differences = [
        f"{name} {effect.get(name, 0):+d} (planned: {step.effect.get(name, 0):+d})"
        for name in names
        if effect.get(name) != step.effect.get(name)
    ]
    return f"“{step.label}” now does something else: {listed(differences[:4])}."


def follow_orders(game: AnyGame, start: Any, seat: int, *, obvious: bool) -> Run:
    """Play a due seat's turn on a copy of `start`, as far as its first real choice.

    With `obvious`, the game's standing order answers the prompts that it can.
    """
    order = game.standing_order if obvious else None
    run = Run(game, game.copy(start), seat)
    run.hurry()
    while order and run.prompt and (option := order.choose(run.state, seat, run.prompt)):
        run.pick(option)
        run.hurry()
    return run
