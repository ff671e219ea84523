"""A database may hold a game that this version lacks, as after going back a version."""

import pytest

from bot.tables.time_text import DAY
from tests.bot.server import text


def forget_title(server, *changes):
    with server.sql() as sql:
        for change in ("UPDATE games SET game = 'orchard'", *changes):
            sql.execute(change)


@pytest.mark.parametrize("started", [True, False])
async def test_it_is_listed_and_can_be_abandoned(server, started):
    await server.say(server.ada, "game new", game="hutan")
    await server.say(server.ben, "game join")
    if started:
        await server.say(server.ada, "game start")
    forget_title(server)
    assert "Orchard (unavailable)" in text(await server.say(server.ada, "games"))
    refusal = await server.say(server.ada, "board" if started else "game start")
    assert "does not have the game" in text(refusal) and "computer" not in text(refusal)
    await server.say(server.ada, "game abandon")
    assert server.table().status == "abandoned" and "closed this game" in text(server.last())


async def test_it_is_in_a_digest(server):
    await server.start()
    await server.say(server.due(), "reminders", where="dm")
    forget_title(server)
    await server.restart(DAY + 60)
    assert any("Orchard (unavailable)" in str(each.json) for each in server.env.http_requests)


async def test_its_result_still_shows(server):
    await server.start()
    forget_title(
        server,
        "UPDATE games SET status = 'finished', wake_at = NULL",
        "UPDATE seats SET game_status = 'finished', score = 9, placing = 1, picks = '[\"a\"]'",
    )
    for command in ("stats", "history"):
        assert "Orchard (unavailable)" in text(await server.say(server.ada, command))
    for command in ("achievements", "leaderboard"):
        assert "Hutan" in text(await server.say(server.ada, command, game="hutan"))
    assert "does not have the game" in text(await server.say(server.ada, "game rematch"))
