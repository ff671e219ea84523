"""A server's lists, its settings, and `/help`."""

import re

import discord
import pytest

from bot.tables.time_text import DAY, HOUR
from tests.bot.server import controls, labels, text
from tests.compatibility.observe import seated
from tests.compatibility.test_controls import press


@pytest.fixture
def manager(server):
    role = server.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    return server.add_person("Max", roles=[role])


def private_channel(server, *people, name="secret"):
    overwrites = {server.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    for each in (*people, server.guild.roles["TestBot"]):
        overwrites[each] = discord.PermissionOverwrite(view_channel=True)
    return server.guild.create_text_channel(name, overwrites=overwrites)


async def finish_a_game(server, channel, table_id):
    await server.start(channel=channel, game="thornberrys", name=f"Final {table_id}")
    while server.table(table_id).live:
        await server.type_turn(table_id, channel, "greedy")


async def test_tables_lists_lobbies_to_join_and_who_holds_up_each_game(server):
    await server.start(name="Slow one")
    await server.env.advance_time(5 * HOUR)
    await server.say(server.ada, "game new", game="amazonia", thread=True, name="Open one")
    await server.say(server.ada, "daily play")
    other = server.guild.create_text_channel("other")
    listing = await server.say(server.cleo, "tables", other)
    late = server.table().seat_of(server.due().id).name
    assert re.search(rf"(?s)Open one.*Slow one.*Waiting 5 ?h\w* for \*\*{late}", text(listing))
    assert "Games in play: 1" in text(listing)
    await server.press(server.cleo, listing, "Join")
    assert seated(server, 2) == [server.ada, server.cleo]


async def test_nothing_of_a_private_channel_is_listed_or_joined(server):
    secret = private_channel(server, server.ada, server.ben)
    await server.say(server.ada, "game new", secret, game="hutan", name="Surprise")
    assert "Surprise" in text(await server.say(server.ben, "tables"))
    hidden = text(await server.say(server.cleo, "tables"))
    assert "Surprise" not in hidden and "Open lobbies: 0" in hidden
    await press(server, server.cleo, "join:{game}::")
    assert "can't see" in text(
        await server.say(server.ada, "game invite", secret, person=server.cleo)
    )
    assert (seated(server), server.table().invited) == ([server.ada], ())


async def test_games_names_opponents_and_has_a_button_for_each_waiting_game(server):
    rival = server.add_person("*_" * 16, "rival")
    for number in range(9):
        channel = server.guild.create_text_channel(f"table-{number}")
        await server.start(server.ada, rival, channel=channel, name=f"{number}{'*' * 59}")
        if server.due(number + 1) is rival:
            await server.type_turn(number + 1, channel)
    first = await server.say(server.ada, "games")
    assert labels(first) == ["Take turn"] * 8 + ["Next"]
    assert text(first).count(r"You, with \*\_") == 8
    last = await server.press(server.ada, first, "Next")
    assert controls(last)[0]["custom_id"] == "turn:9::"
    assert "Take a card" in text(await server.press(server.ada, last, "Take turn"))
    assert text(await server.say(server.cleo, "tables", page=2)).count("· game ") == 1
    form = "list:0::{command} {page}"
    assert "no page 3" in text(await press(server, server.cleo, form, command="tables", page=3))


async def test_settings_need_manage_server(server):
    # Discord hides the command from others, unless a server chooses to show it.
    [command] = [
        each for each in await server.env.bot.tree.fetch_commands() if each.name == "settings"
    ]
    server.guild.set_command_permissions(command, {server.ada: True})
    before = server.dump()
    assert "Manage Server" in text(await server.say(server.ada, "settings", deadline="1d"))
    assert server.dump() == before


async def test_settings_are_defaults_that_an_option_overrides(server, manager):
    await server.say(manager, "settings", reminder="6h", deadline="2d", threads=True)
    await server.restart()
    await server.say(server.ada, "game new", game="hutan", stand_in=True)
    table = server.table()
    assert (table.remind_every, table.deadline) == (6 * HOUR, 2 * DAY)
    assert table.parent_id == server.channel.id
    await server.say(server.ada, "game new", game="hutan", deadline="off", thread=False)
    assert (server.table(2).deadline, server.table(2).parent_id) == (None, None)
    assert "**deadline**: off" in text(await server.say(manager, "settings", reset="deadline"))
    assert "a new one for each" in text(await server.say(manager, "settings"))
    await server.say(manager, "settings", reset="all")
    await server.say(server.ada, "game new", server.guild.create_text_channel("x"), game="hutan")
    assert (server.table(3).remind_every, server.table(3).parent_id) == (DAY, None)


async def test_a_wrong_setting_changes_none(server, manager):
    before = server.dump()
    closed = {server.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    read_only = server.guild.create_text_channel("news", overwrites=closed)
    for options, cause in [
        ({"deadline": "soon"}, "soon"),
        ({"role": server.guild.default_role}, "Nobody can choose"),
        ({"results": read_only}, "Send Messages"),
        ({"reset": "threads"}, "both set and reset"),
    ]:
        assert cause in text(await server.say(manager, "settings", threads=True, **options))
    assert server.dump() == before


async def test_tables_open_in_the_servers_channel(server, manager):
    hall = server.guild.create_text_channel("hall")
    await server.say(manager, "settings", tables=hall)
    assert f"<#{hall.id}>" in text(await server.say(server.ada, "game new", game="hutan"))
    busy = await server.say(server.ben, "game new", game="hutan")
    await server.press(server.ben, busy, "Open in a thread")
    assert (server.table().channel_id, server.table(2).parent_id) == (hall.id, hall.id)
    assert not server.posts()
    await server.say(manager, "settings", tables=private_channel(server, manager))
    assert "can't see" in text(await server.say(server.cleo, "game new", game="hutan"))


async def test_results_are_copied_but_not_from_a_private_channel(server, manager):
    results = server.guild.create_text_channel("results")
    await server.say(manager, "settings", results=results)
    await finish_a_game(server, private_channel(server, server.ada, server.ben), 1)
    await finish_a_game(server, server.channel, 2)
    [post] = server.posts(results)
    assert "Final 2" in post.content and "🥇" in post.content and server.pinged(results) == []


async def test_the_role_is_told_once_of_each_open_lobby(server, manager):
    role = server.guild.create_role("Players", mentionable=True)
    await server.say(manager, "settings", role=role)

    def pings():
        sent = [r.json for r in server.env.http_requests if r.method == "POST" and r.json]
        allowed = [each for each in sent if each.get("allowed_mentions", {}).get("roles")]
        return sum(
            f"<@&{role.id}>" in each["content"] and not each.get("flags") for each in allowed
        )

    await server.say(server.ada, "game new", game="hutan")
    await server.say(server.ben, "game new", game="hutan", thread=True)
    assert pings() == 2
    await server.say(server.cleo, "game new", game="hutan", thread=True, seats=2, invite=manager)
    await server.say(server.ada, "game leave")
    await server.say(server.ada, "game new", game="hutan")
    assert pings() == 2


async def test_help_is_one_screen_with_three_steps_and_tappable_commands(server):
    shown = text(await server.say(server.ada, "help")).strip()
    lines = shown.splitlines()
    assert [line[:2] for line in lines[1:4]] == ["1.", "2.", "3."] and "</game new:" in lines[1]
    assert not re.search(r"(?<!<)/[a-z]", shown)
    assert len(re.sub(r":\d+>|[<*]", "", shown)) < 750
