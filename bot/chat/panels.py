"""The private turn panel."""

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.chat import plan_panel
from bot.chat.controls import BUTTONS_PER_ROW, Control, Item, Verb, button
from bot.chat.markup import fit, length, marked_up
from bot.chat.message import (
    MAX_COMPONENTS,
    MAX_LAYOUT_TEXT,
    Block,
    Message,
    component_count,
    text_length,
)
from bot.chat.option_layout import LOCK, OptionLayout
from bot.storage.models import Table
from bot.tables.panel import Panel
from bot.tables.transaction import game_of
from engine.game import BOARD
from engine.kit.phrases import counted
from engine.question import Question
from engine.turn import with_names

# The heading, the picture and the question.
_FIXED_COMPONENTS = 3
_MAX_NOTICE_CHARACTERS = 1200
_MAX_RECAP_CHARACTERS = 900


def panel_message(
    panel: Panel, lead: str = "", teaching: Sequence[Block] = (), *, offers_undo: bool = False
) -> Message:
    """Compose the panel, with `lead` as its first line and any `teaching` above its question."""
    rows = [
        _navigation(panel, offers_undo=offers_undo),
        *([plan_panel.buttons(panel)] if panel.planner else []),
    ]
    if panel.question:
        room = MAX_COMPONENTS - _FIXED_COMPONENTS - sum(1 + len(row) for row in rows)
        blocks = _question_blocks(panel, panel.question, room - component_count(teaching))
    elif panel.planner:
        blocks = [plan_panel.ending(panel, score_change_text(panel))]
    else:
        blocks = [_confirmation(panel)]
    blocks = [*teaching, *blocks]
    heading = _heading(panel, lead, MAX_LAYOUT_TEXT - text_length(blocks))
    return Message(heading, rows, blocks=blocks)


def _control(panel: Panel, verb: Verb, detail: str = "") -> Control:
    revision = (panel.planner or panel.seat).revision
    return Control(verb, panel.table.id, revision=revision, detail=detail)


def _heading(panel: Panel, lead: str, limit: int) -> str:
    """Say where the game stands, what led here, and what this turn has done so far."""
    table, game = panel.table, game_of(panel.table)
    top = [
        plan_panel.BANNER if panel.planner else "",
        lead,
        f"-# {game.emoji} {game.title} · {marked_up(game.status(panel.view), table)}",
        fit([f"📋 {marked_up(each, table)}" for each in panel.notices], _MAX_NOTICE_CHARACTERS),
    ]
    so_far = [marked_up(" ".join(panel.story), table)]
    if panel.so_far:
        so_far.append(f"-# Chosen so far: {marked_up(', '.join(panel.so_far), table)}")
    room = min(_MAX_RECAP_CHARACTERS, limit - length("\n".join([*top, *so_far])))
    return fit([*top, *_recap_lines(panel, room), *so_far], limit)


def _recap_lines(panel: Panel, room: int) -> list[str]:
    """List the highlights, and then as many of the latest log entries as fit whole."""
    recap, table = panel.recap, panel.table
    if not (recap.highlights or recap.entries):
        return []
    highlights = [f"> ❗ {marked_up(text, table)}" for text in recap.highlights]
    entries = [f"> {marked_up(text, table)}" for text in recap.entries]
    while entries and length("\n".join([*highlights, *entries])) > room:
        del entries[0]
    if left_out := len(recap.entries) - len(entries):
        entries.insert(0, f"> …{counted(left_out, 'earlier entry')}: see /log.")
    title = "Before your first turn:" if recap.is_first_turn else "Since your last turn:"
    return [title, *highlights, *entries]


def _question_blocks(panel: Panel, question: Question, room: int) -> list[Block]:
    markup = partial(marked_up, table=panel.table)
    lines = [f"### {markup(question.text)}", *map(markup, question.notes)]
    if any(choice.reveals for choice in question.choices):
        result = "a plan stops there" if panel.planner else "it can't be taken back"
        lines.append(f"-# {LOCK} shows something hidden, so {result}.")
    layout = OptionLayout(
        control=partial(_control, panel, Verb.TRY if panel.planner else Verb.PICK),
        markup=markup,
        named=partial(with_names, names=panel.table.names),
    )
    return ["\n".join(lines), *layout.blocks(question.groups, room)]


def _confirmation(panel: Panel) -> str:
    """Ask the player to agree to a reveal, or to play the finished turn."""
    reveal = marked_up(panel.gate.text, panel.table) if panel.gate else ""
    if panel.waits_in_mid_turn:
        return f"### {reveal}\nAfter this, nothing before it can be taken back."
    then = f"Then: {reveal}. " if reveal else ""
    return (
        f"### Play this turn?\n{marked_up(score_change_text(panel))}\n"
        f"-# {then}To skip this question, use /confirm."
    )


def _navigation(panel: Panel, *, offers_undo: bool) -> list[Item]:
    """Return the last row: Confirm, Back, and the ways to look things up."""
    table, row = panel.table, []
    if panel.question is None and not panel.planner:
        label = f"Go on {LOCK}" if panel.waits_in_mid_turn else "Confirm"
        row.append(button(label, _control(panel, Verb.CONFIRM), ButtonStyle.success))
    if panel.can_go_back:
        back = _control(panel, Verb.PLANS, "back") if panel.planner else _control(panel, Verb.BACK)
        row.append(button("Back", back))
    if offers_undo:
        row.append(undo_button(table, "Undo my last turn"))
    row.append(button("Board", Control(Verb.LOOK, table.id, redraw=True, detail=BOARD)))
    if panel.question:
        row.append(button("Rules", Control(Verb.RULES, table.id)))
        if table.has_hints(panel.seat) and not panel.planner:
            row.append(button("Hint", _control(panel, Verb.HINT), emoji="💡"))
    private_sheets = [sheet for sheet in game_of(table).sheets if sheet.private]
    for sheet in private_sheets[: BUTTONS_PER_ROW - len(row)]:
        row.append(
            button(sheet.label, Control(Verb.LOOK, table.id, redraw=True, detail=sheet.name))
        )
    return row


def undo_button(table: Table, label: str) -> Item:
    return button(label, Control(Verb.UNDO, table.id, revision=table.revision, detail="ask"))


def score_change_text(panel: Panel) -> str:
    """Say what the turn does to the score."""
    if not panel.changes:
        return f"Your score stays at {panel.total}."
    change = sum(points for _, points in panel.changes)
    parts = ", ".join(f"{name} {points:+d}" for name, points in panel.changes)
    return f"Score {change:+d}, to {counted(panel.total, 'point')} ({parts})."
