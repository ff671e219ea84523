"""Messages that have been answered, on simcord."""

import pytest

from bot.tables.time_text import DAY, HOUR
from tests.bot.server import labels


def reminders(server):
    return [message for message in server.posts() if "it is your turn" in message.content]


async def test_playing_deletes_the_turns_reminders_even_after_a_restart(server):
    await server.start(reminder="1h")
    await server.env.advance_time(3 * HOUR + 60)
    await server.restart()
    assert len(reminders(server)) == 2
    await server.type_turn()
    assert reminders(server) == []


async def test_a_reminder_stays_until_its_turn_is_no_longer_due(server):
    await server.start()
    await server.env.advance_time(DAY + 60)
    await server.say(server.ada, "game abandon")
    assert len(reminders(server)) == 1
    await server.say(server.ben, "game abandon")
    assert reminders(server) == []


@pytest.mark.parametrize("status", [403, 404, 500])
async def test_a_reminder_that_cannot_be_deleted_holds_nothing_up(server, status):
    await server.start()
    await server.env.advance_time(DAY + 60)
    path = f"/channels/{server.channel.id}/messages/{server.last().id}"
    server.env.inject_error("DELETE", path, status=status, times=100)
    await server.type_turn()
    await server.type_turn()
    await server.env.advance_time(600)
    assert len(reminders(server)) == 1 and server.table().trouble is None
    assert server.pinged() == [server.due().id]
    assert sum("Your turn" in message.content for message in server.posts()) == 3


@pytest.mark.parametrize("ending", ["Agree", "Refuse", "a move"])
async def test_a_settled_vote_loses_its_buttons(server, ending):
    await server.start()
    await server.say(server.ada, "game abandon")
    vote = server.last()
    assert labels(vote) == ["Agree", "Refuse"]
    await (server.type_turn() if ending == "a move" else server.press(server.ben, vote, ending))
    assert [labels(message) for message in server.posts() if message.id == vote.id] == [[]]


async def test_an_overdue_notice_loses_its_buttons_once_someone_has_chosen_to_wait(server):
    await server.start(deadline="1h")
    await server.env.advance_time(HOUR + 60)
    notice = server.last()
    await server.press(server.idle(), notice, "Wait")
    assert [labels(message) for message in server.posts() if message.id == notice.id] == [[]]


async def test_a_digest_names_the_deadline(server):
    await server.start(deadline="2d")
    await server.say(server.due(), "reminders", where="dm")
    await server.env.advance_time(DAY + 60)
    [digest] = server.due().user.dm_channel.history()
    assert f"deadline <t:{int(server.table().active_at) + 2 * DAY}:R>" in digest.content
