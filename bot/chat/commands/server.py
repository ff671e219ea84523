"""The commands about a whole server: `/tables` and `/settings`."""

from typing import Any

import discord
from discord import app_commands

from bot.chat.commands import options as shared
from bot.chat.message import Message
from bot.chat.request import Answer, Interaction, Request, serve
from bot.chat.screens import table_lists
from bot.chat.table_channels import require_bot_can_post_in
from bot.storage.servers import ServerSettings
from bot.tables import server_settings
from bot.tables.terms import read_deadline, read_reminder_interval
from bot.tables.time_text import duration_text
from engine.errors import Refusal


@app_commands.command(name="tables", description="List this server's lobbies and games in play")
@app_commands.describe(page="The list's page")
@app_commands.guild_only()
async def list_tables(interaction: Interaction, page: shared.Page = 1) -> None:
    await serve(interaction, lambda request: table_lists.server_tables(request, page))


@app_commands.command(description="See or change how tables work on this server")
@app_commands.describe(
    reminder="The default time to a first reminder, such as 12h; or off",
    deadline="The default time for a turn, such as 2d; or off",
    threads="Whether a table opens in a new thread by default",
    tables="The channel that tables open in, wherever /game new is used",
    results="A channel that gets each game's result",
    role="A role that people choose to have, to be told of open lobbies",
    reset="A setting to put back to its default",
)
@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
async def settings(
    interaction: Interaction,
    reminder: str | None = None,
    deadline: str | None = None,
    threads: bool | None = None,
    tables: discord.TextChannel | None = None,
    results: discord.TextChannel | None = None,
    role: discord.Role | None = None,
    reset: server_settings.Resettable | None = None,
) -> None:
    async def work(request: Request) -> Answer:
        server_settings.require_manager(request.caller)
        values: dict[str, Any] = {}
        if reminder is not None:
            values["reminder"] = read_reminder_interval(reminder, request.caller.locale)
        if deadline is not None:
            values["deadline"] = read_deadline(deadline, request.caller.locale)
        if threads is not None:
            values["threads"] = threads
        for option, channel in (("tables", tables), ("results", results)):
            if channel:
                require_bot_can_post_in(channel, new_thread=option == "tables")
                values[option] = channel.id
        if role:
            _require_can_ping(interaction, role)
            values["role"] = role.id
        return _describe(await request.write(server_settings.change, values, reset))

    await serve(interaction, work)


def _require_can_ping(interaction: Interaction, role: discord.Role) -> None:
    if role.is_default() or role.managed:
        raise Refusal("Nobody can choose to have that role or drop it. Make one for the purpose.")
    if not role.mentionable and not interaction.app_permissions.mention_everyone:
        raise Refusal(
            "I can't ping that role. In its settings, allow anyone to mention it, and try again."
        )


def _describe(server: ServerSettings) -> Message:
    def time(seconds: int | None) -> str:
        return duration_text(seconds) if seconds else "off"

    tables, results = server.tables_channel_id, server.results_channel_id
    role = f"<@&{server.lobby_role_id}>" if server.lobby_role_id else "nobody"
    lines = [
        "### This server's settings",
        f"**reminder**: {time(server.remind_every)}",
        f"**deadline**: {time(server.deadline)}",
        f"**threads**: {'a new one for each table' if server.threads else 'only when asked for'}",
        f"**tables**: open {f'in <#{tables}>' if tables else 'where /game new is used'}",
        f"**results**: {f'also in <#{results}>' if results else 'only where a game is played'}",
        f"**role**: {role} is told of open lobbies",
        "-# Tables that are already open keep their terms. The results channel gets nothing from "
        "a channel that its readers can't see. Offer the role in Server Settings, Onboarding.",
    ]
    return Message("\n".join(lines))
