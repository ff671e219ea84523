"""Each control that a release posted does its job, on simcord.

Old messages stay in their channels, so these tests post each id themselves. They hold whether or
not today's panels still show that control.
"""

import discord
import pytest

from tests.bot.server import text
from tests.compatibility.observe import (
    DAY,
    HOUR,
    column,
    draft,
    frames_in,
    menu_values,
    next_move,
    offered_tokens,
    seat_of,
    seated,
    sheet_in,
    tells_turn,
)
from tests.compatibility.promises import listed


async def press(server, person, form, *, in_dm=False, **fields):
    """Post a listed control with its fields filled in, press it, and return the reply if any."""
    assert form in listed("controls")
    custom_id, _, value = form.format(**{"game": 1} | fields).partition(" -> ")
    view = discord.ui.View(timeout=None)
    if value:
        view.add_item(
            discord.ui.Select(custom_id=custom_id, options=[discord.SelectOption(label=value)])
        )
    else:
        view.add_item(discord.ui.Button(custom_id=custom_id, label="Old"))
    view.stop()
    bot = server.env.bot
    place = await bot.fetch_user(person.id) if in_dm else bot.get_channel(server.channel.id)
    message = await place.send(view=view)
    actor = person.user if in_dm else person
    if value:
        result = await actor.select(message, [value], custom_id=custom_id)
    else:
        result = await actor.click(message, custom_id=custom_id)
    assert result.acknowledged
    return result.followups[-1] if result.followups else result.response


async def press_on_panel(server, person, form, **fields):
    return await press(server, person, form, revision=seat_of(server, person).revision, **fields)


async def test_the_lobby(server):
    ada, ben = server.ada, server.ben
    await server.say(ada, "game new", game="hutan")
    await press(server, ben, "join:{game}::")
    for level in ("easy", "normal", "hard"):
        await press(server, ben, "computer:{game}:: -> {level}", level=level)
        assert seated(server) == [ada, ben, level]
        await press(server, ben, "computer:{game}:: -> remove")
    await press(server, ada, "leave:{game}::")
    assert seated(server) == [ben]
    await press(server, ben, "start:{game}::")
    assert server.table().status == "playing"


async def test_a_turn(server):
    await server.start(hints=True)
    mover, (card, space, *rest) = next_move(server)
    cards = offered_tokens(await press(server, mover, "turn:{game}::"))
    assert card in cards
    assert offered_tokens(await press_on_panel(server, mover, "hint:{game}:{revision}:")) & cards

    await press_on_panel(server, mover, "pick:{game}:{revision}:{token}", token=card)
    assert draft(server, mover) == [card]
    menu = "pick:{game}:{revision}:menu {number} -> {token}"
    await press_on_panel(server, mover, menu, number=0, token=space)
    assert draft(server, mover) == [card, space]
    await press_on_panel(server, mover, "back:{game}:{revision}:")
    assert draft(server, mover) == [card]
    several = "pick:{game}:{revision}:{token} {more_tokens}"
    await press_on_panel(server, mover, several, token=space, more_tokens=" ".join(rest))
    assert draft(server, mover) == [card, space, *rest]
    await press_on_panel(server, mover, "confirm:{game}:{revision}:")
    assert server.table().turn == 1


async def test_a_control_of_an_earlier_revision_changes_nothing(server):
    await server.start()
    mover, (card, *_) = next_move(server)
    old = seat_of(server, mover).revision
    await server.say(mover, "move", move=card)
    await press(server, mover, "back:{game}:{revision}:", revision=old)
    assert draft(server, mover) == [card]


async def test_undo(server):
    await server.start()
    mover = await server.type_turn()
    await press(server, mover, "undo:{game}:{revision}:", revision=server.table().revision)
    assert server.table().turn == 0


async def test_look(server):
    await server.start(game="amazonia")
    me = server.people[server.table().seats[1].user_id]
    cases = [
        ("look:{game}::", "", "board"),
        ("look:{game}::player", "", "player #2"),
        ("look:{game}::{sheet}", "hand", "hand"),
        ("look:{game}:0:{sheet} #{player}", "player", "player #1"),
        ("look:{game}:0:{sheet} #{player} text", "board", "board text"),
        ("look:{game}:0: -> {sheet}", "market", "market"),
        ("look:{game}:0: -> {sheet} text", "tracks", "tracks text"),
        ("look:{game}:0: -> player #{player}", "", "player #1"),
        ("look:{game}:0: -> player #{player} text", "", "player #1 text"),
    ]
    for form, sheet, shown in cases:
        message = await press(server, me, form, sheet=sheet, player=1)
        assert sheet_in(server, message, me) == shown, form


@pytest.mark.parametrize(
    ("form", "status"),
    [("vote:{game}:{revision}:agree", "abandoned"), ("vote:{game}:{revision}:refuse", "playing")],
)
async def test_vote(server, form, status):
    await server.start()
    await server.say(server.ada, "game abandon")
    await press(server, server.ben, form, revision=server.table().vote.revision)
    assert (server.table().status, server.table().vote) == (status, None)


async def test_overdue(server):
    await server.start(deadline="2d", reminder="off")
    late, other = server.due(), server.idle()
    seat = seat_of(server, late)
    fields = {"turn_began": int(seat.wait.since), "seat": seat.number}
    await server.env.advance_time(2 * DAY + 1)
    await press(server, other, "overdue:{game}:{turn_began}:wait {seat}", **fields)
    assert seat_of(server, late).wait.counted_from > seat.wait.since + 2 * DAY
    await server.env.advance_time(2 * DAY + 1)
    await press(server, other, "overdue:{game}:{turn_began}:open {seat}", **fields)
    assert seat_of(server, late).open
    await press(server, other, "overdue:{game}:{turn_began}:computer {seat}", **fields)
    assert server.table().turn == 1


async def test_join_takes_a_seat_on_offer(server):
    await server.start()
    await server.say(server.ada, "game replace", person=server.cleo)
    await press(server, server.cleo, "join:{game}::")
    assert seat_of(server, server.cleo) and not seat_of(server, server.ada)


@pytest.mark.parametrize(("form", "in_dm"), [("snooze:{game}::", False), ("snooze:0::", True)])
async def test_snooze(server, form, in_dm):
    await server.start()
    await press(server, server.due(), form, in_dm=in_dm)
    wait = seat_of(server, server.due()).wait
    assert wait.snoozed_until > wait.since + HOUR


async def test_forget(server):
    await server.say(server.ada, "reminders", timezone="Oslo")
    assert column(server, "user_id", "people") == [server.ada.id]
    await press(server, server.ada, "forget:0::")
    assert column(server, "user_id", "people") == []


async def test_score_and_log(finished):
    cleo = finished.cleo
    assert "75" in text(await press(finished, cleo, "score:{game}::", game=5))
    assert tells_turn(finished, await press(finished, cleo, "log:{game}::1", game=5), 36)
    older = await press(finished, cleo, "log:{game}:0:{page}", game=5, page=2)
    assert not tells_turn(finished, older, 36)
    assert any(tells_turn(finished, older, turn) for turn in range(1, 36))


async def test_history(finished):
    for form, turn in (
        ("history:0:0: -> {game}", 36),
        ("history:{game}:0:{turn} earlier", 3),
        ("history:{game}:0:{turn} later", 5),
        ("history:{game}:0:{turn} end", 36),
    ):
        past = await press(finished, finished.cleo, form, game=5, turn=turn)
        assert past.attachments and tells_turn(finished, past, turn), form
    start = await press(finished, finished.cleo, "history:{game}:0:{turn} start", game=5, turn=0)
    assert start.attachments
    assert not any(tells_turn(finished, start, turn) for turn in range(1, 37))


async def test_replay_and_rematch(finished):
    assert await frames_in(await press(finished, finished.cleo, "replay:{game}::", game=5)) > 1
    await press(finished, finished.ben, "rematch:{game}::", game=5)
    assert (finished.table(7).status, seated(finished, 7)) == ("lobby", [finished.ben])


async def test_review(finished, quick_hutan):
    ada = finished.ada
    for form in ("review:{game}::", "review:{game}:0:"):
        assert "Over 18 turns" in text(await press(finished, ada, form, game=5))
    [turn, *_] = column(finished, "turn", "verdicts")
    form = "review:{game}:0:{turn} {button}"
    assert f"Turn {turn}:" in text(
        await press(finished, ada, form, game=5, turn=turn, button="mine")
    )
    assert offered_tokens(await press(finished, ada, "playon:{game}::{turn}", game=5, turn=turn))


async def test_achieve(finished):
    earned = [f"challenge-{number}" for number in (6, 7, 15, 21)]
    for form in ("achieve:{game}::", "achieve:0::"):
        assert menu_values(await press(finished, finished.ada, form, game=5)) == earned
    menu = "achieve:{game}:{offset}: -> {achievement}"
    await press(finished, finished.ada, menu, game=5, offset=0, achievement="challenge-15")
    assert column(finished, "key", "achievements") == ["challenge-15"]


async def test_the_offer_of_a_time_zone(server):
    ada = server.ada
    await press(server, ada, "zone:0::skip")
    assert "not set" in (await server.say(ada, "reminders")).content
    await press(server, ada, "zone:0::{zone}", zone="Europe/Paris")
    assert "Europe/Paris" in (await server.say(ada, "reminders")).content
    await press(server, ada, "zone:0::{side} -> {zone}", side="east", zone="Asia/Tokyo")
    await press(server, ada, "quiet:0::{hours}", hours="11pm-7am")
    settings = (await server.say(ada, "reminders")).content
    assert "Asia/Tokyo" in settings and "23:00 to 07:00" in settings
