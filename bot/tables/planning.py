"""Making a plan while waiting: by control or by typing.

Nothing here saves the table, posts or logs, since any of those would show that a plan exists.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.storage import plans
from bot.storage.models import Seat, Table
from bot.storage.plans import Plan, Planner
from bot.tables import moves, plan_list, planned_turns
from bot.tables.kinds import kind_of
from bot.tables.panel import Panel, panel_of
from bot.tables.plan_list import PlanList, my_planner
from bot.tables.recap import recap_for
from bot.tables.transaction import Caller, Transaction, game_of, unpack
from engine.errors import IllegalMove, Refusal, UnreadableMove, quote
from engine.notation import split_words, type_line
from engine.plans import MAX_PLANS, CannotPlan, check, check_whole, record_steps, trial_state
from engine.run import Draft, Run
from engine.suggest import Suggestion, suggest
from engine.turn import with_names


@dataclass
class _Trial:
    """A waiting person's next turn, with as much of their draft as still holds."""

    table: Table
    seat: Seat
    planner: Planner
    start: Any
    run: Run
    change: str
    """What has cut the draft short since they last saw it, if anything."""

    def run_of(self, draft: Draft) -> Run:
        """Replay a draft from the start of this turn."""
        return Run.resume(self.run.game, self.start, self.run.seat, draft)


def _my_trial(tx: Transaction, caller: Caller) -> _Trial:
    table, seat, planner = my_planner(tx, caller)
    if seat.wait:
        raise moves.TurnHasCome(table.id)
    game = game_of(table)
    start = trial_state(game, unpack(game, table.state), seat.number)
    run, change = check(game, start, seat.number, planner.draft)
    run.skip_forced()
    return _Trial(table, seat, planner, start, run, change)


def _panel(trial: _Trial) -> Panel:
    notices = planned_turns.notices(trial.planner)
    if trial.change:
        notices.append(f"The position has changed. {trial.change}")
    panel = panel_of(trial.table, trial.seat, trial.start, trial.run, planner=trial.planner)
    return replace(panel, notices=notices)


def _save_draft(tx: Transaction, trial: _Trial) -> Panel:
    run = trial.run
    run.skip_forced()
    trial.planner.draft = record_steps(run.game, trial.start, run.seat, run.tokens)
    plans.save(tx.sql, trial.planner)
    return _panel(trial)


def is_waiting(tx: Transaction, caller: Caller) -> bool:
    """Tell whether the caller plays in a channel's game, and it is someone else's turn."""
    table = tx.find(caller)
    seat = table.seat_of(caller.user_id)
    in_play = table.status == "playing" and kind_of(table).posts_to_channel
    return in_play and seat is not None and seat.wait is None


def open_plan(tx: Transaction, caller: Caller) -> Panel | PlanList:
    """Show the plan being made. If none can be made, show the list of plans and the reason."""
    caller = replace(caller, revision=None)
    try:
        trial = _my_trial(tx, caller)
    except CannotPlan as reason:
        return plan_list.show(tx, caller, str(reason))
    state = unpack(trial.run.game, trial.table.state)
    return replace(_panel(trial), recap=recap_for(tx, trial.table, trial.seat, state))


def choose(tx: Transaction, caller: Caller, tokens: Sequence[str]) -> Panel:
    """Add a control's tokens to the plan being made. This never queues it."""
    trial = _my_trial(tx, caller)
    if not trial.change:
        after = trial.run_of(trial.run.draft)
        try:
            after.follow_choice(tokens)
            trial.run = after
        except IllegalMove:
            trial.change = "That choice is no longer on offer."
    return _save_draft(tx, trial)


def back(tx: Transaction, caller: Caller) -> Panel:
    """Take back the last choice of the plan being made."""
    trial = _my_trial(tx, caller)
    if not trial.change:
        draft = trial.run.draft_before_last_choice()
        trial.run = trial.run_of(draft)
    return _save_draft(tx, trial)


def finish(tx: Transaction, caller: Caller, *, queued: bool) -> Panel | PlanList:
    """Queue or keep the plan being made, unless it is no longer what its owner was shown."""
    trial = _my_trial(tx, caller)
    if queued and trial.planner.draft and trial.run.complete:
        shown = trial.planner.draft
        trial.change = check_whole(trial.run.game, trial.start, trial.run.seat, shown).change
    if trial.change:
        return _save_draft(tx, trial)
    return _add(tx, caller, trial, queued=queued)


def _add(tx: Transaction, caller: Caller, trial: _Trial, *, queued: bool) -> PlanList:
    run, planner = trial.run, trial.planner
    if not run.picked or (queued and not run.complete):
        raise Refusal("That plan is not a whole turn yet. Go on with it in /plan.")
    plan = Plan(record_steps(run.game, trial.start, run.seat, run.tokens), run.complete, queued)
    lines = [tuple(step.token for step in each.steps) for each in planner.plans]
    if run.tokens in lines:
        planner.plans[lines.index(run.tokens)] = plan
    elif len(planner.plans) < MAX_PLANS:
        planner.plans.append(plan)
    else:
        raise Refusal(f"You have {MAX_PLANS} plans, which is the most. Drop one in /plans first.")
    planner.draft = ()
    plans.save(tx.sql, planner)
    lead = (
        "Queued. It plays itself when your turn comes, if it still does just this."
        if queued
        else "Kept. It will be ready in the panel when your turn comes."
    )
    return plan_list.show(tx, caller, lead)


def type_plan(tx: Transaction, caller: Caller, line: str) -> Panel | PlanList:
    """Plan a typed line. A whole turn is queued; a part of one opens the panel."""
    words = split_words(line)
    if not words:
        raise UnreadableMove(f"{quote(line)} holds no move. Use /plan alone to see your choices.")
    try:
        trial = _my_trial(tx, caller)
    except CannotPlan as refusal:
        raise CannotPlan(f"{refusal} You can set standing orders with /plans.") from None
    try:
        typed = type_line(_run_to_continue(trial), trial.start, words)
    except Refusal as refusal:
        raise type(refusal)(with_names(str(refusal), trial.table.names)) from None
    trial.run, trial.change = typed.run, ""
    if typed.run.complete and (typed.whole or typed.confirmed):
        return _add(tx, caller, trial, queued=True)
    return _save_draft(tx, trial)


def _run_to_continue(trial: _Trial) -> Run:
    """Return the run that a typed line continues: the draft if it all holds, or a new turn."""
    fresh = trial.change or not trial.planner.draft
    draft = Draft() if fresh else trial.run.draft
    return trial.run_of(draft)


def suggestions(tx: Transaction, caller: Caller, line: str) -> list[Suggestion]:
    """Suggest how a half-typed plan could go on."""
    trial = _my_trial(tx, caller)
    return [
        Suggestion(each.line, with_names(each.label, trial.table.names))
        for each in suggest(_run_to_continue(trial), trial.start, line, whole="queue this plan")
    ]
