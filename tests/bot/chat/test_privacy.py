"""Who sees which game and under what name, and what is left after /privacy."""

import discord

from bot.chat.pictures import names_of
from bot.storage import maintenance
from bot.tables.restoring import restore_backup
from bot.tables.time_text import DAY
from tests.bot.server import reply, text


def mark_finished(server):
    with server.sql() as sql:
        sql.execute("UPDATE games SET status = 'finished', wake_at = NULL")
        sql.execute("UPDATE seats SET score = 0, placing = 1, wait = NULL")


def stored_bytes(server):
    database = server.config.database
    return b"".join(path.read_bytes() for path in database.parent.glob(f"{database.name}*"))


async def test_a_finished_game_is_open_only_to_those_who_can_see_its_channel(server):
    dev = server.add_person("Dev")
    hidden = {dev: discord.PermissionOverwrite(view_channel=False)}
    await server.start(channel=server.guild.create_text_channel("staff", overwrites=hidden))
    mark_finished(server)
    assert "Game 1" in text(await server.say(server.cleo, "history"))
    assert "The set-up" in text(await server.say(server.cleo, "history", game="1"))
    assert "No game" in text(await server.say(dev, "history"))
    for command in ("history", "replay", "game export"):
        assert "not in that game" in text(await server.say(dev, command, game="1"))


async def test_a_threads_game_is_as_open_as_its_channel_unless_the_thread_is_private(server):
    await server.say(server.ada, "game new", game="hutan", thread=True)
    mark_finished(server)
    assert "Game 1" in text(await server.say(server.cleo, "history"))
    with server.sql() as sql:
        sql.execute("UPDATE games SET private_thread = 1")
    assert "No game" in text(await server.say(server.cleo, "history"))
    assert "Game 1" in text(await server.say(server.ada, "history"))


async def test_someone_who_left_the_server_cannot_play_from_a_dm(server):
    await server.say(server.ada, "reminders", where="dm")
    await server.start(server.ada)
    await server.env.advance_time(DAY + 60)
    [digest] = server.ada.user.dm_channel.history()
    server.guild.remove_member(server.ada)
    answer = await server.press(server.ada.user, digest, "Take turn")
    assert "no longer on that game's server" in text(answer)


async def test_dms_list_no_game_on_a_server_that_was_left(server):
    user, other_guild = server.ada.user, server.env.create_guild("Other")
    there, channel = other_guild.add_member(user), other_guild.create_text_channel("games")
    await server.say(server.ada, "reminders", where="dm")
    await server.start(server.ada)
    await server.start(there, channel=channel)
    server.guild.remove_member(server.ada)
    await server.env.advance_time(DAY + 60)
    [digest] = user.dm_channel.history()
    listed = reply(await user.slash("games"))
    for shown in (digest, listed):
        assert str(channel.id) in text(shown) and str(server.channel.id) not in text(shown)
    assert "1 game on servers that you have left" in text(listed)


async def test_a_deleted_name_is_gone_from_the_files_at_once(server):
    zenobia = server.add_person("Zenobia")
    await server.start(zenobia, server.ben)
    for _ in range(4):
        await server.type_turn()
    assert b"Zenobia" in stored_bytes(server)
    await server.say(zenobia, "privacy", delete=True)
    assert b"zenobia" not in stored_bytes(server).lower()


async def test_two_people_with_one_name_are_told_apart(server):
    first, second = server.add_person("Alex", "ak"), server.add_person("alex 🌿", "am")
    await server.start(first, second, server.cleo)
    for shown in (server.last(), await server.say(server.cleo, "score")):
        assert "**Alex (ak)**" in text(shown) and "**alex 🌿 (am)**" in text(shown)
        assert "**Cleo**" in text(shown)
    assert [names[0] for names in names_of(server.table())] == ["ak", "am", "Cleo"]
    while server.due() is not first:
        await server.type_turn()
    assert "waiting for Alex (ak)" in text(await server.say(second, "move"))


async def test_delete_it_all_goes_stale_when_a_backup_is_restored(server, tmp_path):
    await server.start()
    old = await server.say(server.ada, "privacy")
    maintenance.back_up(server.config.database, tmp_path / "saved")
    now = server.env.bot.tables.clock()
    await server.env.bot.close()
    restore_backup(server.config, tmp_path / "saved", now)
    await server.restart()
    assert "nothing was deleted" in text(await server.press(server.ada, old, "Delete it all"))
    new = await server.say(server.ada, "privacy")
    assert "a seat in 1 game" in text(new)
    assert "is deleted" in text(await server.press(server.ada, new, "Delete it all"))
