"""Taking a turn."""

from discord import ButtonStyle

from bot.chat import panels, posts
from bot.chat.controls import Control, Verb, button
from bot.chat.markup import fit, marked_up
from bot.chat.message import Message
from bot.chat.request import Answer, Request, extensible
from bot.storage.models import Table
from bot.tables import computer, moves, viewing, votes
from bot.tables.delivery import trouble_notice
from bot.tables.kinds import kind_of
from bot.tables.moves import Panel, Played


def _trouble(table: Table) -> str:
    return marked_up(trouble_notice(table)) if table.trouble else ""


async def show(request: Request, result: Panel | Played) -> Message:
    """Show where a step has led."""
    table = result.table
    if isinstance(result, Panel):
        return await request.pictures.with_panel(
            panels.panel_message(result, _trouble(table)), result
        )
    request.interaction.client.metrics.turns.inc()
    played = fit([marked_up(f"✅ Played. {' '.join(result.story)}", table), _trouble(table)], 900)
    if panel := result.next_panel:
        return await request.pictures.with_panel(panels.panel_message(panel, played), panel)
    kind = kind_of(table)
    if kind.posts_to_channel:
        return Message(played)
    # No post will announce the result, so the player gets it in this reply.
    sheet_view = await request.about(table.id).read(viewing.look)
    _, entries, _ = await request.about(table.id).read(viewing.read_log, 1)
    ending = marked_up(f"{entries[-1].text} See {kind.results_command}.", table)
    message = Message(fit([played, ending]), [posts.ending_buttons(table)])
    message = await request.pictures.with_sheet(message, sheet_view)
    return await request.pictures.with_score_pad(message, table, sheet_view.view)


async def move(request: Request, line: str | None = None) -> Message:
    """Play a typed line, or with none open the panel."""
    if line is None or not line.strip():
        return await show(request, await request.read(moves.open_panel))
    return await show(request, await request.write(moves.type_move, line))


async def suggest(request: Request, line: str) -> list[tuple[str, str]]:
    return [extensible(*each) for each in await request.read(moves.suggestions, line)]


async def hint(request: Request) -> Message:
    table = await request.read(computer.to_advise)
    advice = await request.tables.thinker.run(computer.advise, table, request.caller.user_id)
    return await request.pictures.with_panel(panels.hint_message(advice), advice.after)


async def undo(request: Request, anyway: bool) -> Answer:
    try:
        return await request.write(votes.undo, anyway)
    except votes.WouldNotCount as warning:
        go = Control(Verb.UNDO, warning.table.id, revision=warning.table.revision)
        return Message(marked_up(str(warning)), [[button("Undo anyway", go, ButtonStyle.danger)]])
