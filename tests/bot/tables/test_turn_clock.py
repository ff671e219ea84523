"""The driver's clock starts at noon UTC. Hours are counted from the start of each wait."""

from dataclasses import replace
from datetime import time

import pytest

from bot.storage import people
from bot.tables import lobby, overdue, pausing, preferences, reminders, seats, votes
from bot.tables.placeholders import relative_time
from bot.tables.time_text import DAY, HOUR
from bot.tables.turn_clock import deadline_at
from engine.errors import Refusal
from tests.bot.driver import ADA, BEN, CLEO, MODERATOR, NOON
from tests.bot.tables.test_reminders import hours


def is_overdue(driver):
    return bool(driver.do(overdue.late_seats, driver.table()))


@pytest.mark.parametrize(("deadline", "call", "passed"), [("24h", 21, 24), ("1h", 0.75, 1)])
def test_a_last_call_names_the_deadline_despite_a_snooze(driver, deadline, call, passed):
    driver.start(deadline=deadline)
    driver.do(reminders.snooze, driver.due(), "3d")
    sent = driver.wait(30 * HOUR)
    assert (hours(sent), hours(sent, "overdue")) == ([call], [passed])
    assert f"The deadline is {relative_time(NOON + passed * HOUR)}" in sent[0][1].post.text


@pytest.mark.parametrize(
    ("deadline", "call", "passed"),
    [
        ("12h", 9, 22),  # called at 21:00, with one hour that night and two from 08:00
        ("15h", 20, 23),  # the call would come at midnight, so it comes at 08:00
        ("24h", 21, 24),  # a night in the middle of a turn counts
    ],
)
def test_the_last_three_hours_are_waking_hours(driver, deadline, call, passed):
    driver.start(deadline=deadline, remind="off")
    driver.do(preferences.change, driver.due(), zone="UTC", quiet="10pm-8am")
    sent = driver.wait(2 * DAY)
    assert (hours(sent), hours(sent, "overdue")) == ([call], [passed])


def test_a_last_call_missed_in_downtime_still_leaves_its_time(driver):
    driver.start(deadline="24h", remind="off")
    driver.now += 3 * DAY
    sent = driver.wait(DAY)
    assert (hours(sent), hours(sent, "overdue")) == ([0], [3])


@pytest.mark.parametrize(("untils", "left"), [(["1h"], 5), (["10d", "off"], 4), (["90d"], 340)])
def test_a_vacation_stops_the_clock_for_up_to_14_days(driver, untils, left):
    driver.start(deadline="24h")
    driver.wait(20 * HOUR)
    for until in untils:
        driver.do(preferences.vacation, driver.due(), until)
    assert hours(driver.wait(20 * DAY), "overdue") == [left]


def test_vacations_share_one_allowance(driver):
    driver.start(deadline="24h")
    for _ in range(15):
        assert not is_overdue(driver)
        driver.do(preferences.vacation, driver.due(), "2d")
        driver.wait(DAY)
    assert is_overdue(driver)


def test_moving_quiet_hours_along_holds_the_clock_for_two_days(driver):
    driver.start(deadline="12h")
    for quiet in ["11:00-23:30", "23:00-11:30"] * 2 + ["11:00-23:30"]:
        assert not is_overdue(driver)
        driver.do(preferences.change, driver.due(), zone="UTC", quiet=quiet)
        driver.wait(11.25 * HOUR if driver.now == NOON else 12 * HOUR)
    assert hours(driver.wait(DAY), "overdue") == [0.75]  # 60 hours in all


def test_nothing_that_a_late_player_does_cancels_being_overdue(driver):
    driver.start(deadline="24h")
    late = driver.due()
    driver.wait(25 * HOUR)
    driver.do(preferences.vacation, late, "10d")
    driver.do(preferences.change, late, zone="UTC", quiet="11am-11pm")
    assert is_overdue(driver)
    driver.do(pausing.pause, late)
    driver.do(seats.resign, late)
    driver.do(lobby.join, late)
    driver.do(pausing.resume, late)
    assert is_overdue(driver)
    with pytest.raises(Refusal, match="only once"):
        driver.do(pausing.pause, late)


def test_an_undo_without_a_vote_does_not_restart_the_clock(driver):
    driver.start(deadline="24h")
    driver.wait(20 * HOUR)
    driver.do(votes.undo, driver.play())
    assert hours(driver.wait(DAY), "overdue") == [4]


def test_a_pause_is_never_the_opponents_silence(driver):
    driver.start()
    cheat = driver.idle()
    driver.do(pausing.pause, cheat)
    driver.wait(8 * DAY)
    for action in (seats.resign, lobby.join, pausing.resume, votes.abandon):
        driver.do(action, cheat)
    assert driver.table().live


def test_moving_a_paused_game_leaves_its_clock_alone(driver):
    driver.start(deadline="24h")
    driver.wait(4 * HOUR)
    driver.do(pausing.pause, ADA)
    driver.wait(8 * DAY)
    there = replace(ADA, channel_id=11, table_id=1)
    driver.do(pausing.move_here, there)
    driver.do(pausing.resume, there)
    assert hours(driver.wait(DAY), "overdue") == [20]


@pytest.mark.parametrize("change", ["undo", "takeover"])
def test_resuming_pings_whoever_became_due_during_the_pause(driver, change):
    driver.start()
    played = driver.play()
    driver.do(pausing.pause, ADA)
    if change == "undo":
        driver.do(votes.undo, played)
    else:
        driver.do(seats.offer, driver.due(), CLEO.user_id, None)
        driver.do(lobby.join, CLEO)
    driver.posts()
    driver.do(pausing.resume, played)
    [board] = driver.posts()
    assert board.ping == (driver.table().seat_of(driver.due().user_id).number,)


def test_a_moderator_with_no_seat_can_nudge_and_act_on_a_deadline(driver):
    driver.start(deadline="24h")
    driver.wait(DAY)
    driver.do(reminders.nudge, MODERATOR)
    driver.do(overdue.handle_overdue, MODERATOR, "computer")
    assert all("A moderator" in post.text for post in driver.posts())
    driver.think()
    assert driver.table().turn == 1
    for action, args in ((reminders.nudge, ()), (overdue.handle_overdue, ("wait",))):
        with pytest.raises(Refusal, match="not playing"):
            driver.do(action, CLEO, *args)


def test_a_vote_that_lapses_says_why(driver):
    driver.start()
    driver.do(votes.abandon, ADA)
    driver.play()
    texts = [post.text for post in driver.posts()]
    assert "The request to abandon has lapsed, because a turn was played." in texts


@pytest.mark.parametrize("deadline", ["1h", "5h", "12h", "24h", "3d"])
@pytest.mark.parametrize("quiet", [(22, 8), (12, 8), (11, 7), (13, 9), (16, 12)])
def test_unchanged_quiet_hours_of_up_to_20_hours_never_hold_a_deadline(driver, quiet, deadline):
    start, end = quiet
    typed = "-".join(f"{time(hour):%I%p}" for hour in quiet)
    for person in (ADA, BEN):
        said = driver.do(preferences.change, person, zone="UTC", quiet=typed)
        assert "⚠️" not in said
    driver.start(deadline=deadline)
    table = driver.table()
    [seat] = [seat for seat in table.seats if seat.wait]
    passes = deadline_at(table, seat.wait, people.get(driver.sql, seat.user_id))
    assert end < passes % DAY / HOUR <= start


def test_longer_quiet_hours_come_with_a_warning(driver):
    assert "deadline can pass" in driver.do(preferences.change, ADA, zone="UTC", quiet="8am-7am")
