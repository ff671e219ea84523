"""Planning a turn while waiting."""

from typing import cast, get_args

from bot.chat.autocomplete import with_bracketed_label
from bot.chat.controls import UNKNOWN_CONTROL
from bot.chat.message import Message
from bot.chat.plan_messages import plan_list_message
from bot.chat.request import Request
from bot.chat.screens import turn
from bot.storage.plans import Orders
from bot.tables import plan_list, planning
from bot.tables.panel import Panel
from bot.tables.plan_list import Edit, PlanList
from bot.tables.transaction import Caller, Transaction
from engine.errors import Refusal


async def _show(request: Request, result: Panel | PlanList) -> Message:
    if isinstance(result, PlanList):
        return plan_list_message(result)
    return await turn.show(request, result)


async def open_panel(request: Request) -> Message:
    """Open the caller's turn if it has come, and otherwise a plan for it."""
    if await request.read(planning.is_waiting):
        return await _show(request, await request.read(planning.open_plan))
    return await turn.move(request)


async def plan(request: Request, line: str | None, note: str | None) -> Message:
    """Plan a typed line, keep a note, or both. With neither, open the panel."""
    if line and line.strip():

        def note_and_line(tx: Transaction, caller: Caller) -> Panel | PlanList:
            if note:
                plan_list.set_note(tx, caller, note)
            return planning.type_plan(tx, caller, line)

        return await _show(request, await request.write(note_and_line))
    if note:
        return await _show(request, await request.write(plan_list.set_note, note))
    return await open_panel(request)


async def suggest(request: Request, line: str) -> list[tuple[str, str]]:
    """Suggest how a half-typed plan could go on."""
    return [with_bracketed_label(*each) for each in await request.read(planning.suggestions, line)]


async def choose(request: Request, tokens: list[str]) -> Message:
    return await _show(request, await request.write(planning.choose, tokens))


async def manage(request: Request, edits: dict[Edit, int | None], orders: Orders | None) -> Message:
    """List the plans, after making the one change that was asked for, if any."""
    asked = [(how, number) for how, number in edits.items() if number is not None]
    if len(asked) + bool(orders) > 1:
        raise Refusal("Make one change at a time, since a change can renumber the plans.")
    if asked:
        return await _show(request, await request.write(plan_list.edit, *asked[0]))
    if orders:
        return await _show(request, await request.write(plan_list.set_orders, orders))
    return await _show(request, await request.read(plan_list.show))


async def press(request: Request, detail: str) -> Message:
    """Do what a button of the plan panel, or of the list of plans, says."""
    match detail.split():
        case ["list"]:
            return await manage(request, {}, None)
        case ["back"]:
            return await _show(request, await request.write(planning.back))
        case ["queue" | "keep" as how]:
            return await _show(request, await request.write(planning.finish, queued=how == "queue"))
        case ["unnote"]:
            return await plan(request, None, "off")
        case ["orders", orders] if orders in get_args(Orders):
            return await manage(request, {}, cast(Orders, orders))
        case [how, number] if how in get_args(Edit) and number.isdecimal():
            return await manage(request, {cast(Edit, how): int(number)}, None)
    raise Refusal(UNKNOWN_CONTROL)
