"""The private list of a person's plans, note and standing orders."""

from functools import partial

from discord import ButtonStyle

from bot.chat.controls import Control, Item, Verb, back_to_turn, button
from bot.chat.markup import fit, marked_up
from bot.chat.message import Message
from bot.tables.plan_list import ListedPlan, PlanList
from bot.tables.planned_turns import notices
from bot.tables.transaction import game_of
from engine.plans import MAX_PLANS

_FORCED = "Play my turn when it has no real choice"


def plan_list_message(listing: PlanList) -> Message:
    """Compose the list, with a row of buttons for each plan."""
    game, markup = game_of(listing.table), partial(marked_up, table=listing.table)
    lines = [
        f"### 📋 Your plans · {game.title}",
        markup(listing.lead),
        *(f"> {markup(each)}" for each in notices(listing.planner)),
    ]
    rows = []
    for number, entry in enumerate(listing.entries, 1):
        steps = " › ".join(step.label for step in entry.plan.steps)
        lines.append(f"**{number}. {'Queued' if entry.plan.queued else 'Kept'}:** {markup(steps)}")
        if remark := f"⚠️ {entry.change}" if entry.change else entry.story:
            lines.append(f"-# {markup(remark)}")
        rows.append(_plan_row(listing, number, entry))
    if len(listing.entries) > 1:
        lines.append("The first queued plan that still holds is played.")
    lines += [*_orders_lines(listing), "-# Only you can see this. Add a note with /plan note."]
    return Message(fit(lines), [*rows, _last_row(listing)])


def _control(listing: PlanList, detail: str) -> Control:
    return Control(Verb.PLANS, listing.table.id, revision=listing.planner.revision, detail=detail)


def _plan_row(listing: PlanList, number: int, entry: ListedPlan) -> list[Item]:
    labels = {"first": f"Put {number} first"} if number > 1 else {}
    if entry.plan.queued:
        labels["keep"] = f"Unqueue {number}"
    elif entry.plan.whole and not listing.is_due:
        labels["queue"] = f"Queue {number}"
    labels["drop"] = f"Drop {number}"
    return [button(label, _control(listing, f"{how} {number}")) for how, label in labels.items()]


def _orders_lines(listing: PlanList) -> list[str]:
    orders, game_order = listing.planner.orders, game_of(listing.table).standing_order
    lines = ["**Standing orders**", f"{_FORCED}: {'off' if orders == 'off' else '**on**'}"]
    if game_order:
        lines.append(f"{game_order.text}: {'**on**' if orders == 'obvious' else 'off'}")
    return lines


def _last_row(listing: PlanList) -> list[Item]:
    table, planner, row = listing.table, listing.planner, []
    if listing.is_due:
        row.append(back_to_turn(table.id))
    elif listing.can_plan and len(planner.plans) < MAX_PLANS:
        label = "Add another plan" if planner.plans else "Make a plan"
        row.append(button(label, Control(Verb.PLAN, table.id, redraw=True), ButtonStyle.primary))
    labels = {"forced": "Play turns with no choice", "off": "Stop standing orders"}
    if planner.orders == "obvious":
        labels["forced"] = "Only turns with no choice"
    elif game_of(table).standing_order:
        labels = {"obvious": "Play obvious turns"} | labels
    row += [
        button(label, _control(listing, f"orders {orders}"))
        for orders, label in labels.items()
        if orders != planner.orders
    ]
    if planner.note:
        row.append(button("Remove note", _control(listing, "unnote")))
    return row
