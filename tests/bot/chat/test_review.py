"""Reviewing a finished game, and the reasons in hints, through the chat controls."""

import asyncio
import os
import re
from contextlib import closing
from dataclasses import replace

import msgspec
import pytest

from bot.chat.screens import review as screen
from bot.storage import log, maintenance, verdicts
from bot.tables import hints, review, reviewer
from bot.tables.service import TableService
from bot.tables.time_text import DAY
from bot.tables.transaction import Caller, game_of, unpack
from engine.errors import Refusal
from engine.games.thornberrys.grid import NAMES
from engine.review.verdicts import Verdict, decisions
from tests.bot.driver import BEN, TableDriver
from tests.bot.server import labels, text

pytestmark = pytest.mark.usefixtures("quick_hutan")


def play_off_discord(server, turns):
    """Play at random straight on the database, which is quicker. Stop at the game's end."""
    with closing(maintenance.connect(server.config.database)) as sql:
        driver = TableDriver(sql)
        driver.now = server.env.bot.tables.clock()
        driver.caller = lambda seat, table: Caller(
            seat.user_id, seat.name, seat.username, table.guild_id, table.channel_id
        )
        while (table := driver.table()).live and table.turn < turns:
            driver.play(seed=table.turn)
            driver.posts()


@pytest.fixture
async def ended(server):
    """Ada and Ben have played Hutan at random, and the ending has been posted."""
    await server.start()
    play_off_discord(server, 35)
    await server.type_turn()
    return server


def stored(server, person):
    with server.sql() as sql:
        return verdicts.of_table(sql, 1, person.id)


def turns_of(server, person):
    with server.sql() as sql:
        return [entry.turn for entry in log.turns(sql, 1) if entry.user_id == person.id]


async def picture(message):
    [attachment] = message.attachments
    return await attachment.read()


async def test_the_ending_leads_to_a_graph_and_the_three_costliest_turns(ended):
    ada, posts = ended.ada, len(ended.posts())
    summary = await ended.press(ada, ended.last(), "Review")
    worst = sorted(stored(ended, ada), key=lambda each: -each.lost)[:3]
    listed = re.findall(r"Turn (\d+)\*\*: about (\d+) points", text(summary))
    assert listed == [(str(each.turn), str(round(each.lost))) for each in worst]
    assert "estimates" in text(summary)
    graph = summary.attachments[0].description
    for seat in ended.table().seats:
        assert re.search(rf"{seat.name}: (-?\d+, ){{3}}{seat.score}\.", graph)

    mine = await ended.press(ada, summary, labels(summary)[0])
    assert f"Turn {worst[0].turn}:" in text(mine) and "Pictured: your turn" in text(mine)
    assert worst[0].reasons[0] in text(mine) and f"about {round(worst[0].lost)}" in text(mine)
    my_picture = await picture(mine)
    hards = await ended.press(ada, mine, "Show hard's")
    assert "Pictured: the hard" in text(hards) and await picture(hards) != my_picture
    assert await picture(await ended.press(ada, hards, "Show mine")) == my_picture
    typed = await ended.say(ada, "review", game="1", turn=worst[0].turn, show="hard")
    assert "Pictured: the hard" in text(typed)
    assert len(ended.posts()) == posts and not stored(ended, ended.ben)


async def test_stepping_visits_ones_own_turns_and_is_silent_within_the_noise(ended):
    ada, mine = ended.ada, turns_of(ended, ended.ada)
    with ended.sql() as sql:
        for turn in mine:
            verdicts.add(sql, 1, ada.id, Verdict(turn, lost=3, noise=20))
    summary = await ended.say(ada, "review")
    assert "No single turn" in text(summary) and "about" not in text(summary)
    page = await ended.press(ada, summary, "Step through my turns")
    for turn in mine[:3]:
        assert f"Turn {turn}:" in text(page) and len(page.attachments) == 1
        assert "Hard" not in text(page) and "Show hard's" not in labels(page)
        page = await ended.press(ada, page, "Later")
    page = await ended.press(ada, page, "Earlier")
    assert f"Turn {mine[2]}:" in text(page)
    assert "Review of" in text(await ended.press(ada, page, "Summary"))


async def test_playing_on_is_private_unrated_and_begins_before_that_turn(ended):
    ada, posts = ended.ada, len(ended.posts())
    turn, original = turns_of(ended, ada)[-1], ended.table()
    with ended.sql() as sql:
        ratings = sql.execute("SELECT * FROM ratings").fetchall()
        [before] = log.states_before(sql, 1, turn, turn)
    panel = await ended.press(ada, await ended.say(ada, "review", turn=turn), "Play on from here")
    practice = ended.table(2)
    assert practice.state == before and not practice.counts
    assert [seat.number for seat in practice.humans] == [original.seat_of(ada.id).number]
    while ended.table(2).live:
        panel, _ = await ended.tap_turn(ada, panel, lambda offers: offers[0])
    assert "Over 1 turn" in text(await ended.press(ada, panel, "Review"))
    with ended.sql() as sql:
        assert sql.execute("SELECT * FROM ratings").fetchall() == ratings
    assert ended.table() == original and len(ended.posts()) == posts
    assert "Playing on" in text(await ended.say(ada, "review", turn=turn, show="play"))


async def test_it_shows_progress_is_kept_and_goes_on_after_a_restart(ended, monkeypatch):
    monkeypatch.setattr(screen, "_SECONDS_BETWEEN_UPDATES", 0)
    first = text(await ended.say(ended.ada, "review"))
    edits = [str(each.json) for each in ended.env.http_requests]
    progress = [int(n) for n in re.findall(r"your turns: (\d+) of 18", " ".join(edits))]
    assert progress[0] == 0 and len(progress) > 2 and progress == sorted(progress)

    last, judged, judge = turns_of(ended, ended.ada)[-1], [], reviewer.judge
    with ended.sql() as sql:
        sql.execute("DELETE FROM verdicts WHERE turn = ?", (last,))
    await ended.restart()
    monkeypatch.setattr(reviewer, "judge", lambda *args: judged.append(args[4]) or judge(*args))
    for _ in range(2):
        assert text(await ended.say(ended.ada, "review")) == first
    assert judged == [last]


async def test_a_long_wait_ends_in_a_button_while_the_review_goes_on(ended, monkeypatch):
    monkeypatch.setattr(screen, "_LONGEST_WAIT_SECONDS", 0)
    waiting = await ended.say(ended.ada, "review")
    assert "Review of" in text(await ended.press(ended.ada, waiting, "Check again"))


async def test_stopping_the_bot_ends_a_review_that_was_begun_only_once(ended):
    bot, ada = ended.env.bot, ended.ada
    caller = Caller(ada.id, "Ada", "ada", ended.guild.id, ended.channel.id)
    found = await bot.tables.read(review.find, caller)
    tasks = bot.reviewer.start(found, ada.id)
    assert bot.reviewer.start(found, ada.id) == tasks
    await bot.reviewer.close()
    assert all(task.cancelled() for task in tasks) and not stored(ended, ada)


async def test_the_graph_has_a_solo_opponent_and_a_suggestion_may_stop_at_a_reveal(server):
    ada = server.ada
    await server.start(ada, game="wondrous")
    play_off_discord(server, 1_000)
    table = server.table()
    game, cut_short = game_of(table), []
    with server.sql() as sql:
        starts = log.states_before(sql, 1, 1, table.turn)
        for entry, packed in zip(log.turns(sql, 1), starts, strict=True):
            parts = list(decisions(game, unpack(game, packed), 0, entry.move.split()))
            better = (*parts[0].before.tokens, *parts[0].plan) if len(parts) > 1 else ()
            verdicts.add(sql, 1, ada.id, Verdict(entry.turn, 5, 1, better))
            cut_short += [entry.turn] if better else []
    assert "Tingent: " in (await server.say(ada, "review")).attachments[0].description
    page = await server.say(ada, "review", turn=cut_short[0], show="hard")
    assert "the rest depends on what that shows" in text(page) and page.attachments


async def test_privacy_shows_and_deletes_a_review(ended):
    ada = ended.ada
    for person in (ada, ended.ben):
        await ended.say(person, "review")
    report = await ended.say(ada, "privacy")
    assert "Reviews of your turns in 1 game" in text(report)
    await ended.press(ada, report, labels(report)[0])
    with ended.sql() as sql:
        verdicts.add(sql, 1, ada.id, Verdict(1))
        verdicts.add(sql, 1, ada.id, Verdict(2))
    assert not stored(ended, ada) and len(stored(ended, ended.ben)) == 18


async def test_what_cannot_be_reviewed_is_refused_with_advice(ended, monkeypatch):
    ada, cleo, bens = ended.ada, ended.cleo, turns_of(ended, ended.ben)[0]
    await ended.start()
    before = ended.dump()
    assert "no finished game" in text(await ended.say(cleo, "review"))
    assert "you played none" in text(await ended.say(cleo, "review", game="1"))
    assert "played to its end" in text(await ended.say(ada, "review", game="2"))
    assert "not a game's number" in text(await ended.say(ada, "review", game="mine"))
    assert "was not yours. Try turn" in text(await ended.say(ada, "review", turn=bens))
    assert "was not yours" in text(await ended.say(ada, "review", turn=bens, show="play"))
    assert "Give a turn" in text(await ended.say(ada, "review", show="hard"))
    monkeypatch.setattr(reviewer, "MAX_REVIEWS", 0)
    assert "Try again" in text(await ended.say(ada, "review"))
    assert ended.dump() == before


async def test_a_daily_solo_is_reviewed_only_after_its_day(server):
    ada = server.ada
    await server.say(ada, "daily play")
    while (table := server.table()).live:
        for line in server.lines(table, ada, "random"):
            await server.say(ada, "daily play", move=line)
    for options in ({}, {"game": "1"}, {"turn": 1, "show": "play"}):
        assert "until its day is over" in text(await server.say(ada, "review", **options))
    await server.env.advance_time(DAY)
    assert "costliest" in text(await server.say(ada, "review"))


def test_turns_that_the_computer_played_for_a_person_are_not_theirs(driver):
    driver.start()
    driver.finish()
    first, *others = driver.do(review.find, BEN).turns
    driver.sql.execute("UPDATE log SET user_id = NULL WHERE id = ?", (first.id,))
    assert driver.do(review.find, BEN).turns == others
    with pytest.raises(Refusal, match="not yours"):
        driver.do(review.play_on, BEN, first.turn)


def test_ones_own_turn_is_shown_whole_with_the_card_that_it_drew(driver):
    driver.start(game="thornberrys")
    table = driver.finish()
    turns = driver.do(review.find, BEN).turns
    assert any(entry.move == "draw" for entry in turns)
    for entry in turns:
        own = driver.do(review.reviewed_turn, table, entry, Verdict(entry.turn)).own
        assert own.whole and " ".join(own.story) == entry.text


async def test_reviews_have_their_own_process_below_the_computer_players(config):
    tables = TableService(None, replace(config, painters=1), lambda: 0, None)
    pools = [tables.search_workers, reviewer.Reviewer(tables).workers]
    try:
        computers, reviews = await asyncio.gather(*(pool.run(os.nice, 0) for pool in pools))
    finally:
        await asyncio.gather(*(pool.close() for pool in pools))
    assert reviews == 19 and computers == min(19, os.nice(0) + 10)


async def test_a_hint_says_what_its_turn_sets_up(server, monkeypatch):
    monkeypatch.setattr(hints, "fresh_seed", lambda: 1)
    await server.start(hints=True)
    hint = text(await server.say(server.due(), "hint"))
    [colour] = re.findall(r"Sets up: the (\w+) Area at [A-F]\d", hint)
    assert colour in hint.partition("Sets up")[0].lower()
    assert "Most likely" not in hint


async def test_a_hint_says_when_its_reasons_rest_on_a_card_not_yet_drawn(server, monkeypatch):
    def every_move_draws_a_card(state):
        state.board = msgspec.structs.replace(state.board, compasses=tuple(range(len(NAMES))))
        state.roll = 1

    monkeypatch.setattr(hints, "explain", lambda *_: ("Completes: a photo.",))
    await server.start(game="thornberrys", hints=True)
    server.change_state(every_move_draws_a_card)
    hint = text(await server.say(server.due(), "hint"))
    assert "Most likely, it:\nCompletes: a photo." in hint
