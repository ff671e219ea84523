from dataclasses import replace

import pytest

from bot.storage import games
from bot.tables import daily, hints, opening, privacy, results, stats, viewing, votes
from bot.tables.time_text import DAY, HOUR
from engine.errors import Refusal
from engine.games import find_game
from tests.bot.driver import ADA, BEN, CLEO

HUTAN = find_game("hutan")


def test_stats_and_ratings_are_among_people_and_by_server(driver):
    driver.start(ADA, BEN, computers=["easy"])
    driver.think()
    for _ in range(30):
        driver.now += 2 * HOUR if driver.due() == ADA else 60
        driver.play(agent="greedy" if driver.due() == ADA else "random")
        driver.think()
        driver.posts()
    driver.now += 60
    table = driver.finish(agents={ADA.user_id: "greedy"})
    assert table.seats[0].placing == 1

    [ada] = driver.do(stats.standings, CLEO, ADA.user_id)
    assert (ada.tally.games, ada.tally.wins, ada.tally.best) == (1, 1, table.seats[0].score)
    assert ada.usual_wait == 2 * HOUR
    ratings, best = driver.do(stats.leaderboard, CLEO, "hutan")
    assert [each.name for each in ratings] == [each.name for each in best] == ["Ada", "Ben"]
    assert ratings[0].mu > 25 > ratings[1].mu
    elsewhere = replace(ADA, guild_id=2, channel_id=20)
    assert driver.do(stats.standings, elsewhere, ADA.user_id) == []
    assert driver.do(stats.leaderboard, elsewhere, "hutan") == ([], [])
    assert driver.do(stats.history, elsewhere) == []


def test_the_record_is_closed_until_the_end_but_past_boards_are_not(driver):
    driver.start()
    opening = driver.do(viewing.look, CLEO).view
    driver.play()
    for action in (viewing.export, viewing.all_views):
        with pytest.raises(Refusal, match="played to its end"):
            driver.do(action, ADA)
    assert driver.do(viewing.past_turn, CLEO, 0)[0].view == opening
    assert driver.do(viewing.past_turn, CLEO, 1)[0].view == driver.do(viewing.look, CLEO).view
    with pytest.raises(Refusal, match="no turn 2"):
        driver.do(viewing.past_turn, CLEO, 2)


def test_a_private_sheet_is_only_its_players(driver):
    driver.start(game="wondrous")
    assert driver.do(viewing.look, BEN, "hand").seat == 1
    for caller, player in ((CLEO, None), (CLEO, "Ada"), (BEN, "Ada")):
        with pytest.raises(Refusal, match="Only its own player"):
            driver.do(viewing.look, caller, "hand", player)


def test_a_modification_is_ticked_and_one_challenge_is_picked(driver, monkeypatch):
    earned = ["challenge-1", "challenge-2", "modification-9"]
    monkeypatch.setattr(find_game("hutan"), "earned", lambda view, seat: earned)
    driver.start(ADA, options="modification=9")
    picks = driver.finish().seats[0].picks
    assert picks == ("challenge-1", "challenge-2")
    with pytest.raises(Refusal, match="not among"):
        driver.do(results.pick, ADA, "challenge-12")  # "fewest Animals" is not for solo
    driver.do(results.pick, ADA, picks[0])
    with pytest.raises(Refusal, match="no achievement to pick"):
        driver.do(results.pick, ADA, picks[1])
    assert driver.do(stats.achieved, BEN, ADA.user_id, "hutan") == {"modification-9", picks[0]}
    assert driver.do(stats.achieved, replace(BEN, guild_id=2), ADA.user_id, "hutan") == set()


def test_the_daily_deal_is_shared_by_a_server_for_a_day(driver):
    def seed(caller):
        return games.setup_of(driver.sql, driver.do(daily.begin_try, caller, HUTAN).table_id).seed

    today = seed(ADA)
    assert seed(BEN) == seed(ADA) == today != seed(replace(ADA, guild_id=2))
    driver.now += 12 * HOUR
    assert seed(ADA) != today
    assert driver.posts() == []


def test_a_daily_try_is_single_private_and_closed_until_the_day_is_over(driver):
    ada = driver.do(daily.begin_try, ADA, HUTAN)
    driver.play()
    for action in (votes.undo, hints.table_for_hint):
        with pytest.raises(Refusal, match="daily solo"):
            driver.do(action, ada)
    score = driver.finish().seats[0].score
    with pytest.raises(Refusal, match="had today's try"):
        driver.do(daily.begin_try, ADA, HUTAN)
    ben = replace(BEN, table_id=1)
    closed = [(viewing.export, ada), (viewing.all_views, ada), (viewing.past_turn, ada, 3)]
    closed += [(viewing.look, ben), (viewing.read_log, ben, 1)]
    for action, *args in closed:
        with pytest.raises(Refusal, match="until its day is over"):
            driver.do(action, *args)

    driver.do(daily.begin_try, BEN, HUTAN)
    driver.now += DAY / 2
    for action, *args in closed:
        driver.do(action, *args)
    driver.finish(2)
    table = driver.do(daily.results, CLEO, HUTAN, 1)
    assert [(place, seat.name, seat.score) for place, seat in table.ranked] == [(1, "Ada", score)]
    assert table.unfinished == 1


def test_deleting_ones_data_gives_no_second_daily_try(driver):
    driver.do(daily.begin_try, ADA, HUTAN)
    driver.do(privacy.forget, ADA)
    with pytest.raises(Refusal, match="had today's try"):
        driver.do(daily.begin_try, ADA, HUTAN)
    driver.now += DAY
    assert driver.do(daily.begin_try, ADA, HUTAN).table_id == 2


def test_a_rematch_lobby_does_not_hide_the_last_game(driver):
    driver.start(ADA)
    driver.finish()
    driver.do(opening.rematch, ADA)
    assert driver.do(viewing.export, ADA)[0].id == driver.do(viewing.look, ADA).table.id == 1
