"""Changing a server's settings, and posting to its results channel."""

from typing import Any, Literal

from msgspec.structs import replace

from bot.storage import servers
from bot.storage.models import Table
from bot.storage.post_models import Post
from bot.storage.servers import ServerSettings
from bot.tables.transaction import Caller, Transaction, emoji_of, name_of
from engine.errors import Refusal

Resettable = Literal["reminder", "deadline", "threads", "tables", "results", "role", "all"]
_FIELDS = {
    "reminder": "remind_every",
    "deadline": "deadline",
    "threads": "threads",
    "tables": "tables_channel_id",
    "results": "results_channel_id",
    "role": "lobby_role_id",
}


def current(tx: Transaction, caller: Caller) -> ServerSettings:
    return servers.settings_of(tx.sql, caller.server)


def require_manager(caller: Caller) -> None:
    if not caller.manager:
        raise Refusal(
            "Only someone with Manage Server can use /settings. Your own are in /reminders."
        )


def change(
    tx: Transaction, caller: Caller, values: dict[str, Any], reset: Resettable | None
) -> ServerSettings:
    """Store `values`, which are keyed by the command's options, and put `reset` to its default."""
    require_manager(caller)
    if reset in values:
        raise Refusal(f"You both set and reset {reset}. Leave one out.")
    defaults = ServerSettings(caller.server)
    settings = defaults if reset == "all" else current(tx, caller)
    if reset in _FIELDS:
        values = values | {reset: getattr(defaults, _FIELDS[reset])}
    settings = replace(settings, **{_FIELDS[option]: value for option, value in values.items()})
    if values or reset:
        servers.save_settings(tx.sql, settings)
    return settings


def post_result(tx: Transaction, table: Table, result: str) -> None:
    """Copy a finished game's result to the server's results channel, if it has one."""
    channel_id = servers.settings_of(tx.sql, table.guild_id).results_channel_id
    if channel_id not in (None, table.channel_id) and not table.private_thread:
        text = f"{emoji_of(table.game)} {name_of(table)}, in {{#{table.channel_id}}}: {result}"
        tx.post(table, Post("result", text, silent=True), to=channel_id)
