from dataclasses import replace

import pytest

from bot.tables import (
    computer,
    hints,
    lobby,
    moves,
    opening,
    overdue,
    pausing,
    privacy,
    seats,
    stats,
    viewing,
    votes,
)
from bot.tables.terms import Terms
from bot.tables.time_text import DAY
from engine.errors import Refusal
from tests.bot.driver import ADA, BEN, CLEO, DEV, MODERATOR


def test_nothing_is_automatic_at_the_deadline_and_waiting_gives_the_time_again(driver):
    driver.start(deadline="1d", remind="off")
    with pytest.raises(Refusal, match="Nobody is overdue"):
        driver.do(overdue.handle_overdue, driver.idle(), "computer")
    assert [(hour, item.post.kind) for hour, item in driver.wait(5 * DAY)] == [
        (21, "reminder"),
        (24, "overdue"),
    ]
    driver.do(overdue.handle_overdue, driver.idle(), "wait")
    assert [hour for hour, item in driver.wait(2 * DAY) if item.post.kind == "overdue"] == [24]


def test_an_open_seat_is_anyones_until_its_player_moves(driver):
    driver.start(deadline="1d")
    for takes_it in (False, True):
        driver.wait(DAY)
        driver.do(overdue.handle_overdue, driver.idle(), "open")
        if takes_it:
            driver.do(lobby.join, CLEO)
            assert driver.play() == CLEO
        else:
            driver.play()
            with pytest.raises(Refusal, match="no open seat"):
                driver.do(lobby.join, CLEO)


def test_the_computer_finishes_for_someone_who_resigns_and_they_are_rated_last(driver):
    driver.start(ADA, BEN, CLEO)
    driver.do(seats.resign, ADA)
    assert driver.table().seats[0].agent == "normal"
    with pytest.raises(Refusal, match="not playing"):
        driver.do(moves.open_panel, ADA)
    assert driver.finish().status == "finished"
    assert driver.do(stats.leaderboard, BEN, "hutan")[0][-1].name == "Ada"
    assert driver.do(stats.standings, ADA, ADA.user_id)[0].tally.wins == 0


def test_the_last_person_cannot_close_the_game_by_resigning(driver):
    driver.start(ADA, computers=["easy"])
    with pytest.raises(Refusal, match="/game abandon"):
        driver.do(seats.resign, ADA)


def test_coming_back_does_not_earn_the_computers_result(driver):
    driver.start()
    driver.do(seats.resign, ADA)
    driver.think()
    driver.play()
    driver.think()
    driver.do(lobby.join, ADA)
    assert driver.finish(agents={ADA.user_id: "greedy"}).seats[0].placing == 1
    ratings, best = driver.do(stats.leaderboard, BEN, "hutan")
    assert [each.name for each in ratings] == ["Ben", "Ada"]
    assert [each.name for each in best] == ["Ben"]


def test_an_offer_lapses_when_the_seats_player_moves(driver):
    driver.start()
    driver.do(seats.offer, driver.due(), CLEO.user_id, None)
    driver.play()
    with pytest.raises(Refusal, match="no open seat"):
        driver.do(lobby.join, CLEO)


def test_a_game_in_another_channel_is_closed_to_that_channels_moderator(driver):
    driver.start()
    outsider = replace(MODERATOR, channel_id=11, table_id=1)
    for action in (pausing.move_here, viewing.look):
        with pytest.raises(Refusal, match="its own channel"):
            driver.do(action, outsider)
    driver.do(pausing.move_here, replace(outsider, manager=True))
    assert driver.table().channel_id == 11


def test_who_may_give_a_seat_away(driver):
    driver.start(ADA, BEN)
    for caller, person, seat, cause in [
        (ADA, CLEO, "Ben", "still playing"),
        (ADA, BEN, None, "already has a seat"),
        (DEV, CLEO, "Ben", "not playing"),
    ]:
        with pytest.raises(Refusal, match=cause):
            driver.do(seats.offer, caller, person.user_id, seat)
    driver.do(seats.offer, MODERATOR, CLEO.user_id, "#2")
    driver.do(lobby.join, CLEO)
    assert driver.table().names == ["Ada", "Cleo"]


def test_a_computer_turn_is_dropped_if_the_game_changed_meanwhile(driver):
    driver.start(ADA, computers=["easy"])
    driver.think()
    driver.play()
    table = driver.do(computer.table_if_due, 1)
    turns = computer.think(table)
    driver.do(votes.undo, ADA, anyway=True)
    before = driver.dump()
    driver.do(computer.play, table, turns)
    assert driver.dump() == before


def test_hints_are_a_lobby_option_and_unrate_the_game(driver):
    driver.start()
    with pytest.raises(Refusal, match="Hints are off"):
        driver.do(hints.table_for_hint, driver.due())
    driver.do(votes.abandon, MODERATOR)
    driver.start(hints=True)
    assert driver.do(hints.table_for_hint, driver.due(2)).id == 2
    driver.finish(2)
    assert driver.do(stats.leaderboard, ADA, "hutan") == ([], [])


def test_forgetting_removes_lone_games_and_lobby_seats(driver):
    driver.start(ADA)
    driver.finish()
    driver.do(opening.open_lobby, ADA, Terms("hutan", {}))
    driver.do(lobby.join, BEN)
    driver.do(privacy.forget, ADA)
    assert driver.table(1) is None and driver.table(2).names == ["Ben"]
    assert not any("'Ada'" in line or ",101," in line for line in driver.dump())
