"""Describe a turn in progress, as its player may see it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from bot.storage.models import Seat, Table
from bot.storage.plans import Planner
from bot.tables.recap import Recap
from engine.game import AnyGame
from engine.question import Choice, Question
from engine.run import Draft, Run
from engine.turn import CONFIRM, Prompt, Reveal


@dataclass(frozen=True)
class Panel:
    table: Table
    seat: Seat
    view: Any
    prompt: Prompt | None
    question: Question | None
    """The prompt, as it is put to a person."""
    gate: Reveal | None
    """The reveal that the turn is waiting at, if any."""
    so_far: Sequence[str]
    """The choices that neither the story nor the question tells."""
    story: Sequence[str]
    changes: Sequence[tuple[str, int]]
    """Each score line that the turn changes, and by how much. Empty while there is a prompt."""
    total: int
    can_go_back: bool
    recap: Recap = field(default_factory=Recap)
    notices: Sequence[str] = ()
    """Private news: turns played for the player, their note, and what became of their plans."""
    planner: Planner | None = None
    """Set if this is only a plan for the seat's next turn."""

    @property
    def waits_in_mid_turn(self) -> bool:
        """Whether the turn is waiting at a reveal, and goes on after it."""
        return self.gate is not None and not self.gate.closing


def panel_of(
    table: Table, seat: Seat, start: Any, run: Run, planner: Planner | None = None
) -> Panel:
    """Describe a turn in progress. `start` is the state that the turn began from."""
    changes, total = ([], 0) if run.prompt else _score_changes(start, run)
    return Panel(
        table=table,
        seat=seat,
        view=run.game.view(run.state, seat.number),
        prompt=run.prompt and run.prompt.bare(),
        # Queueing a plan takes a tap of its own, so no choice there carries Confirm.
        question=_question_without_confirm(run) if planner else question_of(start, run),
        gate=run.gate,
        so_far=[option.label.partition(" · ")[0] for option in run.untold],
        story=[*run.story.public, *run.story.private],
        changes=changes,
        total=total,
        can_go_back=run.can_go_back,
        planner=planner,
    )


def _question_without_confirm(run: Run) -> Question | None:
    return run.game.question(run.state, run.seat, run.prompt) if run.prompt else None


def question_of(start: Any, run: Run) -> Question | None:
    """Return the question that a turn is waiting at, adding Confirm to choices that end it."""
    question = _question_without_confirm(run)
    if question is None:
        return None
    groups = [
        replace(group, choices=[_with_confirm(start, run, each) for each in group.choices])
        for group in question.groups
    ]
    return replace(question, groups=groups)


def _with_confirm(start: Any, run: Run, choice: Choice) -> Choice:
    if not choice.ends_turn:
        return choice
    after = Run.resume(run.game, start, run.seat, run.draft)
    after.follow_choice(choice.tokens)
    if not after.complete:
        return choice
    change = sum(points for _, points in _score_changes(start, after)[0])
    label = f"{choice.label} · score {change:+d}"
    return replace(choice, tokens=(*choice.tokens, CONFIRM), label=label)


def _score_changes(start: Any, run: Run) -> tuple[list[tuple[str, int]], int]:
    """Return each score line that the turn has changed, by how much, and the new total."""
    game, seat = run.game, run.seat
    before = game.scores(game.view(start, seat))[seat]
    score = game.scores(game.view(run.state, seat))[seat]
    return score.changes_since(before), score.total


def public_choices(game: AnyGame, start: Any, seat: int) -> list[Choice]:
    """Return the first choices of a turn that everyone may see."""
    run = Run.resume(game, start, seat, Draft())
    run.skip_forced()
    choices = game.question(run.state, seat, run.prompt).choices if run.prompt else []
    return [choice for choice in choices if choice.public]
