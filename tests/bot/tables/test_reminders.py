"""The driver's clock starts at noon UTC on 1 June."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.storage.models import Person
from bot.tables import lobby, opening, overdue, pausing, preferences, quiet_hours, reminders
from bot.tables.terms import Terms
from bot.tables.time_text import DAY, HOUR
from engine.errors import Refusal
from tests.bot.driver import ADA, BEN, CLEO


def hours(sent, kind="reminder"):
    return [hour for hour, item in sent if item.post.kind == kind]


def test_reminders_come_less_and_less_often(driver):
    driver.start()
    assert hours(driver.wait(20 * DAY)) == [24, 24 + 48, 24 + 48 + 96, 24 + 48 + 96 + 192]


@pytest.mark.parametrize(
    ("every", "expected"), [("90m", [1.5, 4.5]), ("off", []), ("default", [5])]
)
def test_a_personal_interval_wins_even_in_mid_turn(driver, every, expected):
    driver.start(remind="5h")
    driver.do(preferences.change, driver.due(), every=every)
    assert hours(driver.wait(6 * HOUR)) == expected


def test_only_those_yet_to_act_are_reminded(driver):
    driver.start(ADA, BEN, CLEO, game="wondrous")
    assert all(seat.wait for seat in driver.table().seats)
    assert driver.play() == ADA
    [post] = driver.posts()
    assert post.ping == ()
    assert [item.post.ping for _, item in driver.wait(DAY)] == [(1,), (2,)]


def test_a_move_withdraws_an_unsent_reminder(driver):
    driver.start()
    driver.now += DAY
    driver.sweep()
    driver.play()
    assert [post.kind for post in driver.posts()] == ["board"]


def utc(*fields):
    return datetime(*fields, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("zone", "quiet", "moment", "end"),
    [
        ("UTC", (22 * 60, 8 * 60), utc(2026, 6, 1, 21, 59), utc(2026, 6, 1, 21, 59)),
        ("UTC", (22 * 60, 8 * 60), utc(2026, 6, 1, 22), utc(2026, 6, 2, 8)),
        ("UTC", (13 * 60, 14 * 60 + 7), utc(2026, 6, 1, 13, 5, 30), utc(2026, 6, 1, 14, 7)),
        ("Asia/Kathmandu", (22 * 60, 8 * 60), utc(2026, 6, 1, 20), utc(2026, 6, 2, 2, 15)),
        # New York's clocks go forward at 07:00 UTC on 8 March, and back at 06:00 on 1 November.
        ("America/New_York", (22 * 60, 8 * 60), utc(2026, 3, 8, 4), utc(2026, 3, 8, 12)),
        ("America/New_York", (22 * 60, 8 * 60), utc(2026, 11, 1, 3), utc(2026, 11, 1, 13)),
        # 02:30 is skipped that night, and 01:30 comes twice.
        ("America/New_York", (22 * 60, 150), utc(2026, 3, 8, 4), utc(2026, 3, 8, 7)),
        ("America/New_York", (22 * 60, 90), utc(2026, 11, 1, 6, 10), utc(2026, 11, 1, 6, 30)),
    ],
)
def test_quiet_hours_end_by_the_wall_clock(zone, quiet, moment, end):
    assert quiet_hours.after_quiet(Person(1, time_zone=zone, quiet=quiet), moment) == end


def test_a_reminder_waits_for_the_morning_even_after_downtime(driver):
    driver.start(remind="2h")
    driver.do(preferences.change, driver.due(), zone="UTC", quiet="10pm-8am")
    driver.now += 12 * HOUR
    assert hours(driver.wait(9 * HOUR)) == [8]


def test_quiet_hours_need_a_time_zone(driver):
    with pytest.raises(Refusal, match="time zone"):
        driver.do(preferences.change, ADA, quiet="10pm-8am")


def test_nudges_are_limited_and_respect_quiet_hours(driver):
    driver.start(remind="off")
    late, other = driver.due(), driver.idle()
    driver.do(preferences.change, late, zone="UTC", quiet="10pm-8am")
    with pytest.raises(Refusal, match="only just begun"):
        driver.do(reminders.nudge, other)
    with pytest.raises(Refusal, match="nobody to nudge"):
        driver.do(reminders.nudge, late)
    driver.wait(HOUR)
    driver.do(reminders.nudge, other)
    assert hours(driver.wait(11 * HOUR)) == [0]
    with pytest.raises(Refusal, match="last nudge was recent"):
        driver.do(reminders.nudge, other)
    driver.wait(HOUR)
    assert "quiet hours" in driver.do(reminders.nudge, other)
    assert hours(driver.wait(DAY)) == [7]  # from 01:00 to 08:00


def test_a_vacation_holds_reminders_and_the_deadline(driver):
    driver.start(deadline="2d")
    driver.do(preferences.vacation, driver.idle(), "10d")
    driver.play()
    note, board = driver.posts()
    assert "on vacation until" in note.text and "on vacation until" in board.text
    assert board.ping == ()
    with pytest.raises(Refusal, match="on vacation"):
        driver.do(reminders.nudge, driver.idle())
    sent = driver.wait(12 * DAY)
    assert (hours(sent), hours(sent, "overdue")) == ([240, 264, 285], [288])


def test_a_pause_stops_the_clocks_where_they_are(driver):
    driver.start(deadline="2d")
    driver.wait(4 * HOUR)
    driver.do(pausing.pause, ADA)
    with pytest.raises(Refusal, match="paused"):
        driver.play()
    assert len(driver.wait(60 * DAY)) == 1
    driver.do(pausing.resume, BEN)
    sent = driver.wait(2 * DAY)
    assert (hours(sent, "board"), hours(sent), hours(sent, "overdue")) == ([0], [20, 41], [44])


def test_an_idle_lobby_expires(driver):
    driver.do(opening.open_lobby, ADA, Terms("hutan", {}))
    driver.wait(2 * DAY)
    driver.do(lobby.join, BEN)
    assert hours(driver.wait(5 * DAY), "lobby") == [0, 72]
    assert driver.start() == 2


def test_an_idle_game_is_warned_shelved_and_revived_elsewhere(driver):
    driver.start(remind="off")
    sent = driver.wait(40 * DAY)
    assert (hours(sent, "note"), hours(sent, "closed")) == ([23 * 24], [30 * 24])
    driver.start(CLEO)
    with pytest.raises(Refusal, match="already has a game"):
        driver.do(pausing.revive, replace(ADA, table_id=1))
    assert [table.id for table in driver.do(pausing.movable, ADA, shelved=True)] == [1]
    driver.do(pausing.revive, replace(ADA, channel_id=11, table_id=1))
    assert driver.play().channel_id == 11


def test_downtime_never_skips_the_warning_and_a_move_answers_it(driver):
    driver.start(remind="off")
    driver.now += 100 * DAY
    assert hours(driver.wait(6 * DAY), "note") == [0]
    driver.play()
    driver.wait(20 * DAY)
    assert driver.table().status == "playing"


def test_a_short_pause_pings_nobody(driver):
    driver.start()
    driver.do(pausing.pause, ADA)
    driver.do(pausing.resume, ADA)
    assert [post.ping for post in driver.posts()] == [(), ()]


def test_the_deadline_and_its_notice_respect_quiet_hours(driver):
    driver.start(deadline="2h", remind="off")
    driver.do(preferences.change, driver.due(), zone="UTC", quiet="11am-1pm")
    driver.do(preferences.change, driver.idle(), zone="UTC", quiet="2pm-5pm")
    driver.wait(2.5 * HOUR)
    with pytest.raises(Refusal, match="Nobody is overdue"):
        driver.do(overdue.handle_overdue, driver.idle(), "wait")
    [(hour, item)] = driver.wait(DAY)
    assert (hour, len(item.post.ping)) == (2.5, 1)  # due at 15:00, told at 17:00
