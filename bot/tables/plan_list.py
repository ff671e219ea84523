"""Seeing, reordering and dropping one's plans, and setting a note and standing orders."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from bot.storage import plans
from bot.storage.models import Seat, Table
from bot.storage.plans import Orders, Plan, Planner
from bot.tables import planned_turns
from bot.tables.terms import one_line
from bot.tables.transaction import Caller, Transaction, game_of, unpack
from engine.errors import Refusal
from engine.game import AnyGame
from engine.kit.phrases import counted
from engine.plans import CannotPlan, trial_state

MAX_NOTE = 300
Edit = Literal["first", "drop", "queue", "keep"]


class StalePlan(Refusal):
    """A control was pressed on a message from before the plans last changed."""

    def __init__(self, table_id: int) -> None:
        super().__init__(
            "That button is out of date: your plans have changed, or been played, since it was "
            "shown. Nothing was changed. Press Plan or use /plan to see where they stand."
        )
        self.table_id = table_id


@dataclass(frozen=True)
class ListedPlan:
    plan: Plan
    story: str
    """What it would do now. Empty unless it is a whole turn that holds."""
    change: str
    """Why it would not hold now, if it would not."""


@dataclass(frozen=True)
class PlanList:
    table: Table
    planner: Planner
    entries: Sequence[ListedPlan]
    lead: str
    """A line to show above the list."""
    can_plan: bool
    is_due: bool


def my_planner(tx: Transaction, caller: Caller) -> tuple[Table, Seat, Planner]:
    """Return the caller's game, seat and plans, refusing a control that is out of date."""
    table, seat = tx.find_seat(caller)
    planner = planned_turns.planner_of(tx, table, seat)
    if caller.revision not in (None, planner.revision):
        raise StalePlan(table.id)
    return table, seat, planner


def show(tx: Transaction, caller: Caller, lead: str = "") -> PlanList:
    """List the caller's plans, each checked against the present position."""
    table, seat = tx.find_seat(caller)
    game, planner = game_of(table), planned_turns.planner_of(tx, table, seat)
    state = unpack(game, table.state)
    try:
        start = state if seat.wait else trial_state(game, state, seat.number)
    except CannotPlan:
        start = None
    entries = [_listed(game, start, seat, plan) for plan in planner.plans]
    is_due = seat.wait is not None
    return PlanList(table, planner, entries, lead, start is not None and not is_due, is_due)


def _listed(game: AnyGame, start: Any, seat: Seat, plan: Plan) -> ListedPlan:
    if start is None:
        return ListedPlan(plan, "", "")
    checked = planned_turns.check_plan(game, start, seat.number, plan)
    story = planned_turns.story_for_owner(checked.run) if checked.whole else ""
    return ListedPlan(plan, story, checked.change)


def edit(tx: Transaction, caller: Caller, how: Edit, number: int) -> PlanList:
    """Put a plan first, drop it, queue it or only keep it. Plans are numbered from 1."""
    _, seat, planner = my_planner(tx, caller)
    if not 1 <= number <= len(planner.plans):
        have = counted(len(planner.plans), "plan")
        raise Refusal(f"There is no plan {number}: you have {have}. See them with /plans.")
    plan = planner.plans[number - 1]
    if how == "queue" and not plan.whole:
        raise Refusal(f"Plan {number} is not a whole turn, so it can only be kept.")
    if how == "queue" and seat.wait:
        raise Refusal("It is already your turn, so nothing can be queued. Play it with /move.")
    if how in ("queue", "keep"):
        plan.queued = how == "queue"
    else:
        del planner.plans[number - 1]
        if how == "first":
            planner.plans.insert(0, plan)
    plans.save(tx.sql, planner)
    return show(tx, caller)


def set_note(tx: Transaction, caller: Caller, typed: str) -> PlanList:
    """Keep a private note for the next panel. `off` removes it."""
    _, _, planner = my_planner(tx, caller)
    note = one_line(typed)
    if len(note) > MAX_NOTE:
        raise Refusal(f"That note has {len(note)} characters; the most is {MAX_NOTE}.")
    planner.note, planner.note_seen = "" if note.casefold() == "off" else note, False
    plans.save(tx.sql, planner)
    return show(tx, caller)


def set_orders(tx: Transaction, caller: Caller, orders: Orders) -> PlanList:
    """Choose the standing orders for this game. They begin with the next turn that comes."""
    table, _, planner = my_planner(tx, caller)
    game = game_of(table)
    if orders == "obvious" and game.standing_order is None:
        raise Refusal(f"{game.title} has no order for obvious turns. Choose “no real choice”.")
    planner.orders = orders
    plans.save(tx.sql, planner)
    return show(tx, caller)
