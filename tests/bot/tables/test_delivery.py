"""Posts that an outage has delayed. The driver's clock starts at noon UTC."""

import pytest

from bot.tables import delivery, pausing, preferences, refused_posts, votes
from bot.tables.time_text import HOUR
from tests.bot.driver import ADA, BEN, CHANNEL, GUILD


def send_all(driver, destination=CHANNEL):
    """Send what waits, and return the kind of each post and whom it pings."""
    sent = []
    while pending := driver.do(delivery.next_pending, destination):
        if not pending.is_pointless:
            is_pause_note = "paused the game" in pending.item.post.text
            assert pending.silent == (not pending.notified and not is_pause_note)
            sent.append((pending.item.post.kind, pending.notified))
        driver.do(delivery.mark_delivered, pending, None if pending.is_pointless else 1)
    return sent


def start_with_quiet_nights(driver, **options):
    for person in (ADA, BEN):
        driver.do(preferences.change, person, zone="UTC", quiet="22:00-08:00")
    driver.start(**options)


def calls(driver, hours):
    return [(hour, item.post.kind, item.post.ping) for hour, item in driver.wait(hours * HOUR)]


def test_a_board_delayed_into_the_night_is_silent_and_its_player_is_called_at_eight(driver):
    start_with_quiet_nights(driver, remind="off")
    driver.play()
    driver.now += 11 * HOUR
    assert send_all(driver) == [("board", ())]
    seat = driver.table().seat_of(driver.due().user_id).number
    assert calls(driver, 12) == [(9, "reminder", (seat,))]


def test_a_delayed_board_does_not_ping_someone_on_vacation_or_who_has_moved(driver):
    driver.start()
    driver.play()
    driver.play()
    driver.do(preferences.vacation, driver.due(), "2d")
    assert send_all(driver) == [("board", ()), ("board", ()), ("note", ())]


@pytest.mark.parametrize("kind", ["reminder", "digest", "overdue"])
def test_a_call_delayed_into_the_night_is_made_in_the_morning_instead(driver, kind):
    start_with_quiet_nights(driver, **{"deadline" if kind == "overdue" else "remind": "2h"})
    due = driver.due()
    driver.do(preferences.change, due, dm=kind == "digest")
    if kind == "overdue":
        driver.wait(2 * HOUR - 60)
        driver.now += 60
    else:
        driver.now += 2 * HOUR
    driver.sweep()
    driver.now += 9 * HOUR
    assert send_all(driver, due.user_id if kind == "digest" else CHANNEL) == []
    assert [hour for hour, each, _ in calls(driver, 9.5) if each == kind] == [9]


def test_a_voter_is_asked_again_in_the_morning(driver):
    start_with_quiet_nights(driver, remind="off")
    driver.do(votes.abandon, ADA)
    driver.now += 11 * HOUR
    assert send_all(driver) == [("vote", ())]
    assert calls(driver, 12) == [(9, "vote", (1,))]


def refuse_a_board(driver):
    driver.start()
    driver.play()
    refused = driver.do(delivery.next_pending, CHANNEL).item
    driver.do(delivery.mark_refused, refused, refused_posts.REMOVED_FROM_SERVER, None)


@pytest.mark.parametrize("bot_came_back", [False, True])
def test_a_refused_board_that_is_already_on_its_way_is_not_posted_twice(driver, bot_came_back):
    refuse_a_board(driver)
    if bot_came_back:
        driver.do(refused_posts.post_again_in, [GUILD])
    for person in (ADA, BEN):
        driver.do(refused_posts.resume, person)
    driver.do(refused_posts.post_again_in, [GUILD])
    assert send_all(driver) == [("board", (driver.due().user_id,))]


def test_a_refused_ping_comes_even_if_a_pause_is_the_first_post_to_get_through(driver):
    refuse_a_board(driver)
    driver.do(pausing.pause, ADA)
    assert send_all(driver) == [("note", ())]
    driver.do(refused_posts.resume, ADA)
    assert send_all(driver) == [("board", (driver.due().user_id,))]


def test_a_refused_ping_comes_at_once_when_another_post_gets_through(driver):
    refuse_a_board(driver)
    driver.do(votes.abandon, driver.due())
    assert [kind for kind, _ in send_all(driver)] == ["vote"]
    seat = driver.table().seat_of(driver.due().user_id).number
    assert calls(driver, 1) == [(0, "reminder", (seat,))]


def test_a_short_pause_while_a_refused_board_is_on_its_way_pings_nobody_again(driver):
    refuse_a_board(driver)
    for action in (refused_posts.resume, pausing.pause, refused_posts.resume):
        driver.do(action, ADA)
    assert send_all(driver) == [("board", (driver.due().user_id,)), ("note", ()), ("board", ())]
    assert calls(driver, 1) == []
