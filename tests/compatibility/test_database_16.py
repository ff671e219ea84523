"""A database of format 16 opens whole and plays on. The fixture is never regenerated.

Ada and Ben are playing games 1-4, one of each title, and have finished game 5. Game 6 is Ada's
practice game, 7 is Ben's lesson, 8 is Cleo's lobby, and 9 is the first table of a league of three.
"""

import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from bot.storage import log, maintenance, plans, servers
from bot.tables import lessons, lobby, moves, review, viewing
from bot.tables.transaction import game_of, unpack
from engine.games import find_game
from engine.record import read_record, replay
from tests.bot.driver import ADA, BEN, DEV, GUILD, TableDriver
from tests.bot.league.club import RunningLeague, play_out

DATABASE = Path(__file__).parents[1] / "fixtures" / "format-16" / "canopy.db"


@pytest.fixture
def driver(tmp_path):
    path = Path(shutil.copy(DATABASE, tmp_path))
    maintenance.prepare(path)
    with closing(maintenance.connect(path)) as sql:
        yield TableDriver(sql)


@pytest.mark.parametrize(("table_id", "rules_version"), [(1, 1), (2, 2), (3, 2), (4, 1)])
def test_a_game_plays_to_its_end_under_the_rules_it_began_with(driver, table_id, rules_version):
    driver.do(play_out, table_id)
    exported = driver.do(viewing.export, replace(ADA, table_id=table_id))[1]
    *_, state = replay(read_record(exported.decode()))
    table = driver.table(table_id)
    assert (table.status, state.rules_version) == ("finished", rules_version)
    assert state == unpack(game_of(table), table.state)


def test_a_queued_plan_plays_itself(driver):
    driver.do(moves.type_move, replace(BEN, table_id=1), "bw b1 c1")
    planned = log.turns(driver.sql, 1)[1]
    assert (planned.user_id, planned.move) == (ADA.user_id, "yw b1 c1")


def test_a_note_standing_orders_and_server_settings_survive(driver):
    assert plans.get(driver.sql, 1, ADA.user_id).note == "Save room for the tiger"
    assert plans.get(driver.sql, 4, driver.idle(4).user_id).orders == "obvious"
    assert servers.settings_of(driver.sql, GUILD).results_channel_id == 30


def test_a_half_made_review_keeps_its_verdicts(driver):
    found = driver.do(review.find, replace(ADA, table_id=5))
    assert [verdict.turn for verdict in found.verdicts] == [1, 3, 5]
    assert len(found.unjudged) == 18 - 3
    shown = driver.do(review.reviewed_turn, found.table, found.turns[0], found.verdicts[0])
    assert shown.suggested.whole


def test_a_practice_game_plays_to_its_end(driver):
    assert driver.finish(6).status == "finished"


def test_a_begun_lesson_opens_at_a_step(driver):
    table = driver.do(lessons.open_lesson, BEN, find_game("thornberrys"))
    assert driver.do(lessons.progress, replace(BEN, table_id=table.id)).following


def test_a_lobby_keeps_its_invitation_and_starts_when_full(driver):
    assert driver.table(8).invited == (DEV.user_id,)
    driver.do(lobby.join, replace(DEV, channel_id=28))
    table = driver.table(8)
    assert (table.name, table.status, table.friendly_undo) == ("Friday", "playing", True)


def test_a_league_plays_to_its_end(driver):
    club = RunningLeague(driver)
    club.finish_all()
    assert club.league.status == "finished"
    # The lower user id wins each table, and each pair meets once.
    assert list(club.points()) == [101, 102, 103]
