"""Playing plans and standing orders when a turn comes, and updating them after a turn or undo."""

import logging
from collections.abc import Sequence
from typing import Any

from bot.storage import plans
from bot.storage.models import Entry, Seat, Table
from bot.storage.plans import Plan, Planner, PlayedTurn
from bot.tables.transaction import Transaction, game_of
from engine.game import AnyGame
from engine.plans import MAX_PLANS, CheckedPlan, check, check_whole, follow_orders
from engine.run import Draft, Run

logger = logging.getLogger(__name__)

MAX_CHAIN = 12
"""The most turns that plans and orders play in a row. The next player is then pinged as usual."""
_PLAYED_TURNS_KEPT = 5


def planner_of(tx: Transaction, table: Table, seat: Seat) -> Planner:
    return plans.get(tx.sql, table.id, seat.user_id or 0)


def check_plan(game: AnyGame, start: Any, seat: int, plan: Plan) -> CheckedPlan:
    """Try a stored plan in a position where the seat is due."""
    return (check_whole if plan.whole else check)(game, start, seat, plan.steps)


def story_for_owner(run: Run) -> str:
    """Say what a turn did, including what only its player may know."""
    return " ".join([*run.story.public, *run.story.private])


def next_turn(tx: Transaction, table: Table, state: Any) -> tuple[Run, Plan | None] | None:
    """Find a turn to play for someone who has just become due. Its plan is None for an order."""
    game = game_of(table)
    for seat in [table.seats[number] for number in game.due(state)]:
        if table.running and seat.human and seat.wait is None and not seat.draft.tokens:
            try:
                found = _turn_for(game, state, seat, planner_of(tx, table, seat))
            except Exception:
                # The move that led here is someone else's, and must not fail because of a plan.
                logger.exception("A plan could not be tried in game %d", table.id)
                continue
            if found:
                return found
    return None


def _turn_for(
    game: AnyGame, state: Any, seat: Seat, planner: Planner
) -> tuple[Run, Plan | None] | None:
    for plan in planner.plans:
        if plan.queued and (checked := check_plan(game, state, seat.number, plan)).whole:
            checked.run.reveal()
            if checked.run.done:
                return checked.run, plan
    if planner.orders == "off" or planner.orders_held:
        return None
    run = follow_orders(game, state, seat.number, obvious=planner.orders == "obvious")
    if run.done:
        return run, None
    if run.sealed is not None:
        # The orders drew or rolled before they met a choice, and that can't be taken back.
        seat.draft = run.draft
    return None


def clear_after_turn(tx: Transaction, table: Table, seat: Seat) -> None:
    """Drop the plans for a turn that has now been played, and any notices already seen."""
    planner = planner_of(tx, table, seat)
    if not planner.is_stored:
        return
    planner.plans, planner.draft, planner.orders_held = [], (), False
    if planner.opened:
        planner.played, planner.opened = [], False
    if planner.note_seen:
        planner.note, planner.note_seen = "", False
    plans.save(tx.sql, planner)


def remember_played(tx: Transaction, table: Table, run: Run, plan: Plan | None) -> None:
    """Keep the turn just played for a person, to show them later."""
    planner = planner_of(tx, table, table.seats[run.seat])
    played = PlayedTurn(table.turn, story_for_owner(run), plan)
    planner.played = [*planner.played, played][-_PLAYED_TURNS_KEPT:]
    plans.save(tx.sql, planner)


def _played_lines(planner: Planner) -> list[str]:
    return [f"Played for you in turn {each.turn}: {each.text}" for each in planner.played]


def notices(planner: Planner) -> list[str]:
    """Tell a person what was played for them, and remind them of their note."""
    return [*_played_lines(planner), *([f"Your note: {planner.note}"] if planner.note else [])]


def part_that_holds(
    game: AnyGame, start: Any, seat: int, planner: Planner
) -> tuple[Draft, list[str]]:
    """Return the draft to begin a turn with, from its plans, and why any of them fail."""
    named = {f"Plan {number}": plan for number, plan in enumerate(planner.plans, 1)}
    if planner.draft:
        named["Your unfinished plan"] = Plan(planner.draft, whole=False)
    checks = {name: check_plan(game, start, seat, plan) for name, plan in named.items()}
    changes = [
        f"{name} no longer holds. {each.change}" for name, each in checks.items() if each.change
    ]
    usable = [checked for checked in checks.values() if checked.run.can_go_back]
    # A plan that holds comes before a part of one. Otherwise the owner's order decides.
    best = min(usable, key=lambda checked: bool(checked.change), default=None)
    return best.run.draft if best else Draft(), changes


def take_unseen(tx: Transaction, table: Table, seat: Seat) -> list[str]:
    """Return, once, the turns played for someone who has now moved without opening a panel."""
    planner = planner_of(tx, table, seat)
    if lines := _played_lines(planner):
        planner.played = []
        plans.save(tx.sql, planner)
    return lines


def after_undo(tx: Transaction, table: Table, undone: Sequence[Entry]) -> None:
    """Stop undone turns from playing themselves again. A plan that played returns, unqueued."""
    for seat in table.humans:
        planner = planner_of(tx, table, seat)
        if not planner.is_stored:
            continue
        turns = {entry.turn for entry in undone if entry.seat == seat.number}
        if turns:
            back = [each.plan for each in planner.played if each.turn in turns and each.plan]
            planner.plans = [*back[:1], *planner.plans][:MAX_PLANS]
            for plan in planner.plans:
                plan.queued = False
            planner.played = [each for each in planner.played if each.turn not in turns]
            planner.orders_held = True
        planner.opened = False
        plans.save(tx.sql, planner)
