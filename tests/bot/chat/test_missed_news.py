"""News that comes in someone's quiet hours. simcord's clock starts at midnight UTC."""

import pytest

from bot.tables.time_text import DAY, HOUR
from tests.bot.server import text


async def keep_quiet(server, person):
    await server.say(person, "reminders", every="off", timezone="UTC", quiet="10pm-8am")


def pings_for(server, person):
    """Return the text of each post that has notified a person."""
    return [
        sent["content"]
        for sent in server.sends()
        if person.id in map(int, sent["allowed_mentions"].get("users", []))
    ]


async def morning_pings(server, person):
    before = len(pings_for(server, person))
    await server.env.advance_time(7 * HOUR)
    assert len(pings_for(server, person)) == before
    await server.env.advance_time(2 * HOUR)
    return pings_for(server, person)[before:]


async def test_a_result_and_a_rematch_are_told_to_the_player_who_was_away(server):
    for person in (server.ada, server.ben):
        await keep_quiet(server, person)
    await server.start()
    while server.table().turn < 35:
        away = await server.type_turn()
    await server.env.advance_time(HOUR / 2)
    last = await server.type_turn()
    assert last is not away and server.table().status == "finished"
    await server.say(last, "game rematch")
    rematch, result = sorted(await morning_pings(server, away))
    assert "/history game:1" in result and "/game join" in rematch
    assert pings_for(server, last) == []


@pytest.mark.parametrize("meanwhile", [None, "accepts", "deletes"])
async def test_an_offer_is_told_if_it_still_stands(server, meanwhile):
    await keep_quiet(server, server.cleo)
    await server.start()
    await server.say(server.ada, "game replace", person=server.cleo)
    assert "Pings that wait" in text(await server.say(server.cleo, "privacy"))
    if meanwhile == "accepts":
        await server.say(server.cleo, "game join")
    elif meanwhile == "deletes":
        await server.say(server.cleo, "privacy", delete=True)
        assert str(server.cleo.id) not in "".join(server.dump())
    await server.restart()
    offers = [each for each in await morning_pings(server, server.cleo) if "offered" in each]
    assert len(offers) == (meanwhile is None)


async def test_an_overdue_notice_is_told_when_a_vacation_is_cut_short(server):
    await server.start(server.ada, server.ben, server.cleo, deadline="1h")
    away = server.idle()
    await server.say(away, "vacation", until="10d")
    await server.env.advance_time(2 * HOUR)
    assert "deadline has passed" in text(server.last()) and pings_for(server, away) == []
    await server.say(away, "vacation", until="off")
    await server.env.advance_time(1)
    [ping] = pings_for(server, away)
    assert "/game overdue" in ping


async def test_a_shelving_warning_is_told_in_the_morning(server):
    await server.start()
    idle = server.idle()
    await keep_quiet(server, idle)
    await server.restart(downtime=23 * DAY + 60)
    [ping] = await morning_pings(server, idle)
    assert "will be shelved" in ping


async def test_an_invitation_is_told_in_the_morning(server):
    await keep_quiet(server, server.ben)
    await server.say(server.ada, "game new", game="hutan", invite=server.ben)
    [ping] = await morning_pings(server, server.ben)
    assert "A seat is kept for you" in ping and "/game join" in ping
