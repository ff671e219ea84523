"""`/games` and `/tables`: a person's own games, and all that they can see on a server."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat.access import has_left
from bot.chat.controls import Control, Item, Verb, button, take_turn
from bot.chat.markup import bold, escape, fit, link_to
from bot.chat.message import Block, Captioned, Message
from bot.chat.request import Request
from bot.storage.models import NOWHERE, Table
from bot.tables import lobby, stats
from bot.tables.kinds import kind_of
from bot.tables.time_text import duration_text
from bot.tables.transaction import DamagedState, emoji_of, name_of
from engine.kit.phrases import counted, listed

# Together these keep a page within Discord's 40 components and 4,000 characters.
_PAGE, _ENTRY_LENGTH = 8, 460


def _status(table: Table, user_id: int, now: float) -> str:
    if table.status == "lobby":
        kept = f", {len(table.invited)} kept" if table.invited else ""
        return f"In the lobby, with {counted(_free_seats(table), 'free seat')}{kept}"
    if table.paused:
        return "Paused"
    waits = []
    for seat in table.seats:
        if seat.wait:
            waited = duration_text(max(0, now - seat.wait.since))
            mine = seat.user_id == user_id and not seat.computer_due
            waits.append(
                f"**Your turn** for {waited}"
                if mine
                else f"Waiting {waited} for {bold(seat.label)}"
            )
    return " · ".join(waits)


def _free_seats(table: Table) -> int:
    try:
        return lobby.free_seats(table)
    except DamagedState:
        return 0


def _entry(request: Request, table: Table) -> Block:
    """Describe a table, beside a button if the caller can join it or move in it."""
    me, kind = request.caller.user_id, kind_of(table)
    mine = table.seat_of(me)
    others = listed(escape(seat.label) for seat in table.seats if seat is not mine)
    place = link_to(table) if kind.posts_to_channel else kind.name
    lines = [
        f"{emoji_of(table.game)} {bold(name_of(table))} · game {table.id}",
        f"{'You, with' if mine else 'With'} {others}" if others else "",
        _status(table, me, request.tables.clock()),
        escape(f"⚠️ I can't post there: {table.trouble}.") if table.trouble else "",
    ]
    text = f"{fit(lines, _ENTRY_LENGTH - len(place))}\n{place}"
    if stats.is_waiting_for(table, me):
        return Captioned(text, take_turn(table.id))
    if table.status == "lobby" and not mine and (me in table.invited or _free_seats(table)):
        return Captioned(text, button("Join", Control(Verb.JOIN, table.id), ButtonStyle.primary))
    return text


def _page(
    request: Request, command: str, tables: Sequence[Table], page: int, notes: Sequence[str]
) -> Message:
    def turn_to(label: str, number: int) -> Item:
        return button(label, Control(Verb.LIST, detail=f"{command} {number}"))

    blocks = [_entry(request, table) for table in tables[(page - 1) * _PAGE : page * _PAGE]]
    if tables and not blocks:
        return Message(fit([f"There is no page {page}.", *notes]), [[turn_to("First page", 1)]])
    row = [turn_to("Previous", page - 1)] if tables and page > 1 else []
    if len(tables) > page * _PAGE:
        row.append(turn_to("Next", page + 1))
    return Message(fit(notes), [row], blocks=blocks)


async def _on_servers_left(request: Request, tables: list[Table]) -> list[Table]:
    client, caller = request.interaction.client, request.caller
    unsure = {table.guild_id for table in tables} - {NOWHERE, caller.guild_id}
    left = [each for each in unsure if await has_left(client, each, caller.user_id)]
    return [table for table in tables if table.guild_id in left]


async def my_games(request: Request, page: int) -> Message:
    """List the caller's games, those that wait for them first."""
    tables, elsewhere, shelved = await request.read(stats.my_games)
    left = await _on_servers_left(request, tables)
    tables = [table for table in tables if table not in left]
    notes = [] if tables else ["You have no game. Try /game new, or join one from /tables."]
    if elsewhere:
        notes.append(f"You have {elsewhere} more on other servers: send me /games in a DM.")
    if left:
        notes.append(f"Not shown: {counted(len(left), 'game')} on servers that you have left.")
    if shelved:
        notes.append(f"You have {counted(shelved, 'shelved game')}: see /game revive.")
    return _page(request, "games", tables, page, notes)


async def server_tables(request: Request, page: int) -> Message:
    """List the server's lobbies, and then its games in play."""
    lobbies, playing = await request.read(stats.visible_tables)
    note = f"Open lobbies: {len(lobbies)} · Games in play: {len(playing)}"
    if not lobbies:
        note += "\nOpen a lobby with /game new."
    return _page(request, "tables", [*lobbies, *playing], page, [note])
