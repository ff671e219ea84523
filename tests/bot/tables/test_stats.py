from dataclasses import replace

import pytest

from bot.storage import games
from bot.tables import computer, daily, lobby, privacy, results, stats, viewing, votes
from bot.tables.time_text import DAY, HOUR
from engine.errors import Refusal
from engine.games import find_game
from tests.bot.driver import ADA, BEN, CLEO

HUTAN = find_game("hutan")


def test_stats_and_ratings_are_among_people_and_by_server(club):
    club.start(ADA, BEN, computers=["easy"])
    club.think()
    for _ in range(30):
        club.now += 2 * HOUR if club.due() == ADA else 60
        club.play(agent="greedy" if club.due() == ADA else "random")
        club.think()
        club.posts()
    club.now += 60
    table = club.finish(agents={ADA.user_id: "greedy"})
    assert table.seats[0].placing == 1

    [ada] = club.do(stats.standings, CLEO, ADA.user_id)
    assert (ada.tally.games, ada.tally.wins, ada.tally.best) == (1, 1, table.seats[0].score)
    assert ada.usual_wait == 2 * HOUR
    ratings, best = club.do(stats.leaderboard, CLEO, "hutan")
    assert [each.name for each in ratings] == [each.name for each in best] == ["Ada", "Ben"]
    assert ratings[0].mu > 25 > ratings[1].mu
    elsewhere = replace(ADA, guild_id=2, channel_id=20)
    assert club.do(stats.standings, elsewhere, ADA.user_id) == []
    assert club.do(stats.leaderboard, elsewhere, "hutan") == ([], [])
    assert club.do(stats.history, elsewhere) == []


def test_the_record_is_closed_until_the_end_but_past_boards_are_not(club):
    club.start()
    opening = club.do(viewing.look, CLEO).view
    club.play()
    for action in (viewing.export, viewing.every_view):
        with pytest.raises(Refusal, match="played to its end"):
            club.do(action, ADA)
    assert club.do(viewing.look_back, CLEO, 0)[0].view == opening
    assert club.do(viewing.look_back, CLEO, 1)[0].view == club.do(viewing.look, CLEO).view
    with pytest.raises(Refusal, match="no turn 2"):
        club.do(viewing.look_back, CLEO, 2)


def test_a_private_sheet_is_only_its_players(club):
    club.start(game="wondrous")
    assert club.do(viewing.look, BEN, "hand").seat == 1
    for caller, player in ((CLEO, None), (CLEO, "Ada"), (BEN, "Ada")):
        with pytest.raises(Refusal, match="Only its own player"):
            club.do(viewing.look, caller, "hand", player)


def test_a_modification_is_ticked_and_one_challenge_is_picked(club):
    club.start(ADA, options="modification=9")
    picks = club.finish(agents={ADA.user_id: "normal"}).seats[0].picks
    assert len(picks) > 1
    with pytest.raises(Refusal, match="not among"):
        club.do(results.pick, ADA, "challenge-12")  # "fewest Animals" is not for solo
    club.do(results.pick, ADA, picks[0])
    with pytest.raises(Refusal, match="no achievement to pick"):
        club.do(results.pick, ADA, picks[1])
    assert club.do(stats.achieved, BEN, ADA.user_id, "hutan") == {"modification-9", picks[0]}
    assert club.do(stats.achieved, replace(BEN, guild_id=2), ADA.user_id, "hutan") == set()


def test_the_daily_deal_is_shared_by_a_server_for_a_day(club):
    def seed(caller):
        return games.setup_of(club.sql, club.do(daily.enter, caller, HUTAN).table_id).seed

    today = seed(ADA)
    assert seed(BEN) == seed(ADA) == today != seed(replace(ADA, guild_id=2))
    club.now += 12 * HOUR
    assert seed(ADA) != today
    assert club.posts() == []


def test_a_daily_try_is_single_private_and_closed_until_the_day_is_over(club):
    ada = club.do(daily.enter, ADA, HUTAN)
    club.play()
    for action in (votes.undo, computer.to_advise):
        with pytest.raises(Refusal, match="daily solo"):
            club.do(action, ada)
    score = club.finish().seats[0].score
    with pytest.raises(Refusal, match="had today's try"):
        club.do(daily.enter, ADA, HUTAN)
    ben = replace(BEN, table_id=1)
    closed = [(viewing.export, ada), (viewing.every_view, ada), (viewing.look_back, ada, 3)]
    closed += [(viewing.look, ben), (viewing.read_log, ben, 1)]
    for action, *args in closed:
        with pytest.raises(Refusal, match="until its day is over"):
            club.do(action, *args)

    club.do(daily.enter, BEN, HUTAN)
    club.now += DAY / 2
    for action, *args in closed:
        club.do(action, *args)
    club.finish(2)
    table = club.do(daily.results, CLEO, HUTAN, 1)
    assert [(place, seat.name, seat.score) for place, seat in table.ranked] == [(1, "Ada", score)]
    assert table.unfinished == 1


def test_deleting_ones_data_gives_no_second_daily_try(club):
    club.do(daily.enter, ADA, HUTAN)
    club.do(privacy.forget, ADA)
    with pytest.raises(Refusal, match="had today's try"):
        club.do(daily.enter, ADA, HUTAN)
    club.now += DAY
    assert club.do(daily.enter, ADA, HUTAN).table_id == 2


def test_a_rematch_lobby_does_not_hide_the_last_game(club):
    club.start(ADA)
    club.finish()
    club.do(lobby.rematch, ADA)
    assert club.do(viewing.export, ADA)[0].id == club.do(viewing.look, ADA).table.id == 1
