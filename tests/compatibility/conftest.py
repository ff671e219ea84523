import shutil
from pathlib import Path

import pytest

from tests.bot.conftest import config, env, quick_hutan, server  # noqa: F401

DATABASE = Path(__file__).parents[1] / "fixtures" / "format-1" / "canopy.db"


@pytest.fixture
async def finished(server):  # noqa: F811
    """Return a server whose channel holds game 5 of the released database, and no other.

    That is 36 turns of Hutan. Ada beat Ben by 75 to -30, and may pick Challenge 6, 7, 15 or 21.
    """
    await server.env.bot.close()
    shutil.copy(DATABASE, server.config.database)
    with server.sql() as sql:
        sql.execute("PRAGMA foreign_keys = ON")
        sql.execute("DELETE FROM games WHERE id != 5")
        sql.execute("DELETE FROM outbox")
        sql.execute(
            "UPDATE games SET guild_id = ?, channel_id = ?", (server.guild.id, server.channel.id)
        )
        sql.execute("UPDATE ratings SET guild_id = ?", (server.guild.id,))
        for table in ("seats", "log", "ratings"):
            for change in ((server.ada.id, 101), (server.ben.id, 102)):
                sql.execute(f"UPDATE {table} SET user_id = ? WHERE user_id = ?", change)
    await server.restart()
    return server
