"""What the turn panel adds while it shows a plan."""

from functools import partial

from discord import ButtonStyle

from bot.chat.controls import Control, Item, Verb, button
from bot.chat.markup import marked_up
from bot.tables.panel import Panel

BANNER = "## 📋 Plan\n-# It is not your turn yet. Nothing is played, and only you see this."


def ending(panel: Panel, score_change: str) -> str:
    """Ask what to do with a plan that can go no further."""
    if panel.gate and panel.waits_in_mid_turn:
        return (
            f"### The plan stops here\n{marked_up(panel.gate.text, panel.table)}, and your turn "
            "goes on after that. Keep it, and it will be ready when your turn comes."
        )
    return (
        f"### Queue this plan?\n{marked_up(score_change)}\n"
        "-# Queued, it plays itself if it still has the same pieces, costs and gains. "
        "Kept, it waits for you in the panel."
    )


def buttons(panel: Panel) -> list[Item]:
    """Return the row that queues or keeps the plan, and lists the others."""
    revision = (panel.planner or panel.seat).revision
    control = partial(Control, Verb.PLANS, panel.table.id, revision=revision)
    row = []
    if panel.question is None and not panel.waits_in_mid_turn:
        row.append(button("Queue", control(detail="queue"), ButtonStyle.success))
    if panel.can_go_back:
        row.append(button("Keep", control(detail="keep")))
    count = len(panel.planner.plans) if panel.planner else 0
    label = f"My plans ({count})" if count else "Standing orders"
    return [*row, button(label, control(detail="list"))]
