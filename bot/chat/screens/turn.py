"""Taking a turn."""

from itertools import takewhile

from discord import ButtonStyle

from bot.chat import panels, posts, replies
from bot.chat.autocomplete import with_bracketed_label
from bot.chat.controls import Control, Item, Verb, back_to_turn, button, plan_button, take_turn
from bot.chat.markup import fit, marked_up
from bot.chat.message import Message
from bot.chat.request import Answer, Request
from bot.chat.screens.lesson import show_lesson
from bot.chat.screens.rules import rules
from bot.storage.models import Table
from bot.tables import moves, planning, stats, viewing, votes
from bot.tables.kinds import kind_of
from bot.tables.moves import Played
from bot.tables.panel import Panel
from bot.tables.refused_posts import trouble_notice
from bot.tables.transaction import Transaction, title_of


def _posting_warning(table: Table) -> str:
    return marked_up(trouble_notice(table)) if table.trouble else ""


async def show(request: Request, result: Panel | Played) -> Message:
    """Show the next panel, or confirm that the turn was played."""
    table = result.table
    if isinstance(result, Panel):
        if kind_of(table).scripted:
            return await show_lesson(request, table.id)
        return await _panel(request, result, _posting_warning(table))
    request.metrics.turns.inc()
    played = fit(
        [marked_up(f"✅ Played. {' '.join(result.story)}", table), _posting_warning(table)], 900
    )
    kind = kind_of(table)
    if result.next_panel and not kind.scripted:
        return await _panel(request, result.next_panel, played, offers_undo=kind.allows_undo)
    if kind.posts_to_channel:
        return Message(played, [_after_turn_buttons(result)])
    return await private_game(request, table.id, played)


async def private_game(request: Request, table_id: int, lead: str = "") -> Message:
    """Show a game that has no posts, once its computers have moved: the panel, or the result."""
    request = request.for_table(table_id)
    await request.tables.wait_for_computers(table_id)
    table = await request.read(Transaction.find)
    if kind_of(table).scripted:
        return await show_lesson(request, table_id, lead)
    if table.status == "finished":
        return await _private_ending(request, table, lead)
    if table.running and not stats.is_waiting_for(table, request.caller.user_id):
        return Message(fit([lead, "The computer is still thinking."]), [[back_to_turn(table_id)]])
    return await _panel(request, await request.read(moves.open_panel), lead)


async def _private_ending(request: Request, table: Table, lead: str) -> Message:
    sheet_view = await request.read(viewing.look)
    _, entries, _ = await request.read(viewing.read_log, 1)
    *turns, result = entries
    computers_turns = [*takewhile(lambda entry: entry.turn and not entry.user_id, turns[::-1])]
    told = fit([marked_up(f"> {entry.text}", table) for entry in computers_turns[::-1]], 600)
    command = kind_of(table).results_command
    ending = marked_up(f"{result.text} See {command}." if command else result.text, table)
    message = Message(fit([lead, told, ending]), [posts.ending_buttons(table)])
    return await request.pictures.with_ending(message, table, sheet_view.view)


async def _panel(
    request: Request, panel: Panel, lead: str, *, offers_undo: bool = False
) -> Message:
    message = panels.panel_message(panel, lead, offers_undo=offers_undo)
    shown = replies.shown_picture(request.interaction.message)
    return await request.pictures.with_panel(message, panel, shown)


def _after_turn_buttons(played: Played) -> list[Item]:
    table, row = played.table, []
    if played.next_table:
        row.append(
            take_turn(played.next_table.id, f"Next game: {title_of(played.next_table.game)}")
        )
    if table.status == "playing":
        row.append(plan_button(table.id))
    if table.status == "playing" and kind_of(table).allows_undo:
        row.append(panels.undo_button(table, "Undo"))
    return row


async def rules_for_step(request: Request) -> Message:
    """Show the help on the step that the caller's turn stands at."""
    waiting = await request.read(planning.is_waiting)
    panel = await (request.read(planning.open_plan) if waiting else request.read(moves.open_panel))
    topic = panel.question.topic if isinstance(panel, Panel) and panel.question else ""
    return await rules(request, topic or None, panel.table.game)


async def move(request: Request, line: str | None = None) -> Message:
    """Play a typed line. With no line, open the panel."""
    if line is None or not line.strip():
        if request.caller.table_id and kind_of(await request.read(Transaction.find)).private:
            return await private_game(request, request.caller.table_id)
        if await request.read(moves.has_unopened_plans):
            return await show(request, await request.write(moves.open_with_plans))
        return await show(request, await request.read(moves.open_panel))
    return await show(request, await request.write(moves.type_move, line))


async def suggest(request: Request, line: str) -> list[tuple[str, str]]:
    """Suggest how a half-typed move could go on."""
    return [with_bracketed_label(*each) for each in await request.read(moves.suggestions, line)]


async def undo(request: Request, *, anyway: bool) -> Answer:
    """Undo the caller's last turn, first asking if that would stop the game from counting."""
    try:
        return await request.write(votes.undo, anyway=anyway)
    except votes.WouldNotCount as warning:
        control = Control(Verb.UNDO, warning.table.id, revision=warning.table.revision)
        return Message(
            marked_up(str(warning)), [[button("Undo anyway", control, ButtonStyle.danger)]]
        )
