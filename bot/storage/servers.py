"""What each server has set with `/settings`."""

from bot.storage.models import ServerSettings
from bot.storage.rows import Sql, insert, select, to_row


def settings_of(sql: Sql, guild_id: int) -> ServerSettings:
    """Return a server's settings, which are the defaults if it has set nothing."""
    query = "SELECT * FROM server_settings WHERE guild_id = ?"
    return next(iter(select(sql, ServerSettings, query, guild_id)), ServerSettings(guild_id))


def save_settings(sql: Sql, settings: ServerSettings) -> None:
    insert(sql, "server_settings", to_row(settings), replace=True)
