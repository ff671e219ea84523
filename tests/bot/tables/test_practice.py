"""Private games against the computer: where they are kept, who reaches them, and for how long."""

from dataclasses import replace

import pytest

from bot.storage import games
from bot.tables import computer, moves, practice, privacy, reminders, stats, viewing
from bot.tables.time_text import DAY
from bot.tables.transaction import Transaction
from engine.errors import Refusal
from engine.games import find_game
from engine.settings import make_setup
from tests.bot.driver import ADA, BEN, GUILD, typed_lines

GAME = find_game("hutan")


def start(driver, caller=ADA, seat=0):
    setup = make_setup(GAME, 2, 7, {}, None)
    table = driver.do(practice.start, caller, GAME, setup, GAME.begin(setup), seat=seat)
    return replace(caller, table_id=table.id)


def finish(driver, caller):
    while (table := driver.table(caller.table_id)).live:
        if table.think_at:
            driver.do(computer.play, table, computer.think(table, "random"))
        else:
            for line in typed_lines(table, table.humans[0]):
                driver.do(moves.type_move, caller, line)


def test_it_takes_no_channel_and_is_in_no_list(driver):
    ada = start(driver, seat=1)
    assert driver.table(ada.table_id).names == ["Fern (easy bot)", "Ada"]
    assert driver.do(stats.my_games, ADA) == ([], 0, 0)
    assert driver.do(stats.my_games, replace(ADA, guild_id=None)) == ([], 0, 0)
    assert driver.do(reminders.waiting_for, ADA.user_id) == []
    assert games.count_live(driver.sql, GUILD) == 0
    finish(driver, ada)
    assert driver.posts() == []
    assert driver.do(stats.history, ADA) == []
    assert driver.do(stats.standings, ADA, ADA.user_id) == []
    assert driver.do(stats.achieved, ADA, ADA.user_id, GAME.id) == set()
    with pytest.raises(Refusal, match="no record"):
        driver.do(viewing.export, ada)


def test_only_its_player_reaches_it_and_from_anywhere(driver):
    ada = start(driver)
    for guild_id in (GUILD, 99, None):
        assert driver.do(Transaction.find, replace(ada, guild_id=guild_id)).id == ada.table_id
        with pytest.raises(Refusal):
            stranger = replace(BEN, guild_id=guild_id, manager=True, table_id=ada.table_id)
            driver.do(viewing.look, stranger)


def test_a_person_keeps_three_and_a_finished_one_goes_first(driver):
    bens = start(driver, BEN)
    oldest, finished, third = (start(driver) for _ in range(3))
    finish(driver, finished)
    fourth = start(driver)
    assert driver.table(finished.table_id) is None and driver.table(oldest.table_id)
    fifth = start(driver)
    kept = [table.id for table in driver.do(practice.unfinished, ADA)]
    assert kept == [fifth.table_id, fourth.table_id, third.table_id]
    assert driver.table(bens.table_id)


@pytest.mark.parametrize("finished", [False, True])
def test_it_is_deleted_in_silence_thirty_days_after_its_last_move(driver, finished):
    ada = start(driver)
    if finished:
        finish(driver, ada)
    driver.now += 29 * DAY
    driver.do(reminders.tick, ada.table_id)
    assert driver.table(ada.table_id)
    driver.now += DAY
    driver.do(reminders.tick, ada.table_id)
    assert driver.table(ada.table_id) is None and driver.posts() == []


def test_privacy_shows_and_deletes_it(driver):
    ada = start(driver)
    assert "lessons and practice games: 1" in driver.do(privacy.report, ADA)
    driver.do(privacy.forget, ADA)
    assert driver.table(ada.table_id) is None
