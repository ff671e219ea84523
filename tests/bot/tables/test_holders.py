"""Seats that change hands: who is rated, who is named, and who may sit down."""

import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from bot.storage import games, log, maintenance
from bot.tables import holders, lobby, moves, opening, privacy, seats, stats, viewing, votes
from engine.errors import Refusal
from engine.turn import with_names
from tests.bot.driver import ADA, BEN, CLEO, DEV, MODERATOR
from tests.bot.tables.test_rematch import FORMAT_1


def hand_over(driver, giver, taker, seat=None):
    driver.do(seats.offer, giver, taker.user_id, seat)
    driver.do(lobby.join, taker)


def finish_won_by(driver, winner):
    table = driver.finish(agents={winner.user_id: "greedy"})
    assert table.seat_of(winner.user_id).placing == 1


def ranking(driver):
    return [each.name for each in driver.do(stats.leaderboard, BEN, "hutan")[0]]


def record_of(driver, person):
    [standing] = driver.do(stats.standings, person, person.user_id)
    return standing.tally.games, standing.tally.contested, standing.tally.wins


def log_lines(sql, table_id=1):
    table = games.by_id(sql, table_id)
    entries = log.latest(sql, table_id, 99)
    return [with_names(entry.text, holders.table_at(table, entry).names) for entry in entries]


def test_whoever_began_a_seat_takes_its_loss(driver):
    driver.start()
    hand_over(driver, ADA, CLEO)
    finish_won_by(driver, BEN)
    assert ranking(driver) == ["Ben", "Ada"]
    records = [record_of(driver, each) for each in (ADA, BEN, CLEO)]
    assert records == [(1, 1, 0), (1, 1, 1), (1, 0, 0)]


def test_a_seat_handed_over_and_back_counts_once(driver):
    driver.start()
    hand_over(driver, ADA, CLEO)
    hand_over(driver, CLEO, ADA)
    finish_won_by(driver, ADA)
    assert ranking(driver) == ["Ada", "Ben"]
    assert [record_of(driver, each) for each in (ADA, CLEO)] == [(1, 1, 1), (1, 0, 0)]


@pytest.mark.parametrize("finisher", [ADA, CLEO], ids=["rejoins", "is replaced"])
def test_a_resignation_stands_even_if_the_computer_never_moved(driver, finisher):
    driver.start()
    driver.do(seats.resign, ADA)
    hand_over(driver, BEN, finisher, "#1")
    finish_won_by(driver, finisher)
    assert ranking(driver) == ["Ben", "Ada"]
    assert record_of(driver, ADA) == (1, 1, 0)


def test_the_winner_is_rated_though_the_loser_deleted_their_data(driver):
    driver.start()
    driver.do(privacy.forget, ADA)
    driver.finish()
    [ben] = driver.do(stats.leaderboard, BEN, "hutan")[0]
    assert ben.name == "Ben" and ben.mu > 25


def test_the_log_names_whoever_held_the_seat_until_they_delete_their_data(driver):
    driver.start()
    driver.play()
    driver.play()
    driver.do(seats.resign, ADA)
    hand_over(driver, BEN, CLEO, "#1")
    *before, resigned, took_over = log_lines(driver.sql)
    assert "Cleo" not in "".join(before) and sum("Ada" in line for line in before) == 2
    assert resigned.startswith("Ada resigned") and took_over == "Cleo took over seat 1."
    for turn in (0, 1, 2):
        assert driver.do(viewing.past_turn, BEN, turn)[0].table.names == ["Ada", "Ben"]
    recap = driver.do(moves.open_panel, driver.due()).recap.entries
    assert any(line.startswith("Ada resigned") for line in recap)

    assert "a seat in 1 game" in driver.do(privacy.report, ADA)
    driver.do(privacy.forget, ADA)
    assert log_lines(driver.sql)[-2].startswith("Former player resigned")
    assert not any("Ada" in line or '"user_id":101' in line for line in driver.dump())


def test_a_format_1_takeover_does_not_give_earlier_turns_to_the_new_holder(tmp_path):
    path = tmp_path / "canopy.db"
    shutil.copy(FORMAT_1, path)
    with closing(maintenance.connect(path)) as sql:
        sql.execute(
            "UPDATE seats SET user_id = 104, name = 'Dev', substitute = 1"
            " WHERE game_id = 1 AND number = 0"
        )
        sql.execute(
            "INSERT INTO log (game_id, at, text, move, seen, waited, undone)"
            " VALUES (1, 0, '{0} took over seat 1.', '', '[]', 0, 0)"
        )
    maintenance.prepare(path)
    with closing(maintenance.connect(path)) as sql:
        *before, took_over = log_lines(sql)
    assert "Earlier player" in before[0] and "Dev" not in "".join(before)
    assert took_over == "Dev took over seat 1."


def test_nobody_holds_two_seats_in_turn(driver):
    driver.start()
    driver.do(seats.offer, ADA, CLEO.user_id, None)
    driver.do(seats.offer, BEN, CLEO.user_id, None)
    driver.do(lobby.join, CLEO)
    hand_over(driver, CLEO, DEV)
    with pytest.raises(Refusal, match="only to that seat"):
        driver.do(lobby.join, CLEO)
    with pytest.raises(Refusal, match="only to that seat"):
        driver.do(seats.offer, BEN, ADA.user_id, None)


def test_an_offer_of_a_computers_seat_lapses_when_it_moves(driver):
    driver.start(ADA, computers=["easy"])
    driver.think()
    driver.do(seats.offer, ADA, CLEO.user_id, "#2")
    driver.play()
    driver.think()
    with pytest.raises(Refusal, match="no open seat"):
        driver.do(lobby.join, CLEO)


def test_deleting_ones_data_takes_one_out_of_unsent_invitations(driver):
    driver.start(ADA, BEN, CLEO)
    driver.do(seats.offer, ADA, DEV.user_id, None)
    driver.do(votes.abandon, MODERATOR)
    driver.do(opening.rematch, ADA)
    driver.do(privacy.forget, DEV)
    driver.do(privacy.forget, BEN)
    invitations = [(post.kind, post.invite) for post in driver.posts() if post.invite]
    assert invitations == [("lobby", (CLEO.user_id,))]


def test_stats_and_the_leaderboard_agree_on_best_scores(driver):
    driver.start(ADA, BEN)
    shared = driver.finish().seats[0].score
    driver.start(ADA)
    solo = driver.finish(2).seats[0].score
    driver.start(ADA, hints=True)
    assert driver.finish(3, {ADA.user_id: "greedy"}).seats[0].score > solo
    [standing] = driver.do(stats.standings, ADA, ADA.user_id)
    assert (standing.tally.best, standing.tally.best_solo) == (shared, solo)
    _, best = driver.do(stats.leaderboard, ADA, "hutan")
    assert {e.solo: e.score for e in best if e.name == "Ada"} == {False: shared, True: solo}


def test_namesakes_are_told_apart_on_the_leaderboard(driver):
    driver.start()
    driver.finish()
    for table in ("seats", "ratings"):
        driver.sql.execute(f"UPDATE {table} SET name = 'Alex'")
    assert sorted(ranking(driver)) == ["Alex (ada)", "Alex (ben)"]


@pytest.mark.parametrize("typed", ["alex (ben)", "@ben", "ben", "#2"])
def test_a_namesake_is_picked_by_username(driver, typed):
    driver.start(replace(ADA, name="Alex"), replace(BEN, name="Alex"))
    assert seats.find_player(driver.table(), typed).user_id == BEN.user_id
