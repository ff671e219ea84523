"""What each server has set with `/settings`."""

import msgspec

from bot.storage.rows import Sql, insert, select, to_row


class ServerSettings(msgspec.Struct):
    """What a server has set with `/settings`. The first three are defaults for `/game new`."""

    guild_id: int
    remind_every: int = 24 * 60 * 60
    deadline: int | None = None
    threads: bool = False
    tables_channel_id: int | None = None
    results_channel_id: int | None = None
    lobby_role_id: int | None = None
    """The role that is told of open lobbies."""


def settings_of(sql: Sql, guild_id: int) -> ServerSettings:
    """Return a server's settings, which are the defaults if it has set nothing."""
    query = "SELECT * FROM server_settings WHERE guild_id = ?"
    return next(iter(select(sql, ServerSettings, query, guild_id)), ServerSettings(guild_id))


def save_settings(sql: Sql, settings: ServerSettings) -> None:
    insert(sql, "server_settings", to_row(settings), replace=True)
