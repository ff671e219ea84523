"""The automatic stand-in and friendly undo."""

from bot.tables.time_text import DAY, HOUR
from tests.bot.server import labels, text


async def test_the_lobby_states_both_terms_before_anyone_joins(server):
    await server.say(
        server.ada, "game new", game="hutan", deadline="1d", stand_in=True, friendly_undo=True,
        name="Lunch",
    )  # fmt: skip
    lobby = server.last().content
    assert "computer plays your turn" in lobby and "3 misses in a row" in lobby
    assert "Friendly undo" in lobby and "Lunch (Hutan" in lobby


async def test_a_stand_in_needs_a_deadline(server):
    answer = await server.say(server.ada, "game new", game="hutan", stand_in=True, thread=True)
    assert "deadline:2d" in text(answer)
    assert server.table() is None and not server.channel.threads


async def test_the_computer_plays_at_the_deadline_and_not_before(server):
    await server.start(deadline="1d", stand_in=True)
    late = server.due()
    await server.env.advance_time(DAY - HOUR)
    assert server.table().turn == 0
    await server.restart()
    await server.env.advance_time(HOUR + 1)
    assert server.table().turn == 1 and server.pinged() == [server.due().id]
    assert f"computer plays this turn for <@{late.id}>" in server.posts()[-2].content
    assert not any("Wait" in labels(post) for post in server.posts())


async def miss_a_turn(server, late):
    while server.due() is not late:
        await server.type_turn()
    await server.env.advance_time(DAY - HOUR)
    await server.env.advance_time(HOUR + 1)


async def test_the_seat_opens_after_three_misses_in_a_row(server):
    await server.start(deadline="1d", stand_in=True)
    late = server.due()
    for _ in range(2):
        await miss_a_turn(server, late)
    while await server.type_turn() is not late:
        pass
    for _ in range(3):
        assert "no open seat" in text(await server.say(server.cleo, "game join"))
        await miss_a_turn(server, late)
    [offer] = [post for post in server.posts() if labels(post) == ["Take the seat"]]
    await server.cleo.click(offer, label="Take the seat")
    assert server.table().seat_of(server.cleo.id).misses == 0
    assert not server.table().seat_of(late.id)


async def test_undoing_the_stand_ins_turn_needs_agreement_and_gives_a_new_clock(server):
    await server.start(deadline="1d", stand_in=True)
    late, other = server.due(), server.idle()
    await miss_a_turn(server, late)
    await server.say(late, "undo")
    assert server.table().turn == 1
    await server.press(other, server.last(), "Agree")
    await server.env.advance_time(DAY - HOUR)
    assert server.table().turn == 0


async def test_friendly_undo_asks_only_those_whose_turns_are_taken_back(server):
    await server.start(server.ada, server.ben, server.cleo, friendly_undo=True)
    first, second = await server.type_turn(), await server.type_turn()
    third = server.due()
    await server.say(first, "undo")
    vote = server.last()
    assert server.pinged() == [second.id]
    assert "friendly undo" in text(await server.press(third, vote, "Refuse"))
    await server.press(second, vote, "Agree")
    assert server.table().turn == 0


async def test_friendly_undo_of_a_closing_draw_asks_the_next_player(server):
    await server.start(server.ada, server.ben, server.cleo, game="amazonia", friendly_undo=True)
    while (
        sum(seat.wait is not None for seat in server.table().seats) > 1 or server.table().turn < 6
    ):
        mover = await server.type_turn()
    turn, following = server.table().turn, server.due()
    await server.say(mover, "undo")
    assert server.pinged() == [following.id]
    await server.press(following, server.last(), "Agree")
    assert server.table().turn == turn - 1
