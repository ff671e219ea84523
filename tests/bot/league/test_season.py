"""A league's rules, below the chat layer."""

from collections import Counter
from dataclasses import replace

import pytest

from bot.config import Config
from bot.storage import leagues, maintenance
from bot.tables import hints, moves, overdue, pausing, preferences, privacy, seats, votes
from bot.tables.league import entering, finding, jobs, organising, season
from bot.tables.restoring import restore_backup
from bot.tables.time_text import DAY, HOUR
from bot.tables.transaction import game_of, unpack
from engine.agents import take_turn
from engine.chance import Chance
from engine.errors import Refusal
from engine.games import GAME_IDS
from tests.bot.driver import ADA, MODERATOR, TableDriver, read_terms, typed_lines
from tests.bot.league.club import ORGANISER, Club


def players(table):
    return {seat.user_id for seat in table.seats}


@pytest.mark.parametrize(
    ("people", "size", "games_each"),
    [(3, 2, 2), (8, 2, 7), (4, 4, 4), (7, 3, 5), (9, 2, 4), (11, 2, 4), (12, 2, 4), (13, 3, 4)],
)
@pytest.mark.parametrize("seed", range(2))
def test_tables_may_finish_in_any_order(driver, people, size, games_each, seed):
    club, chance = Club(driver, people, size), Chance(seed)
    while tables := club.tables():
        seated = [seat.user_id for table in tables for seat in table.seats]
        assert len(seated) == len(set(seated)), "someone has two games at once"
        busy = {n for match in club.league.matches if match.under_way for n in match.seating}
        waiting = [match for match in club.league.matches if match.status == "waiting"]
        assert all(busy & set(match.seating) for match in waiting), "a table could have begun"
        table = chance.pick(tables)
        club.finish(table, chance.shuffled(range(1, len(table.seats) + 1)))
    played = [match for match in club.league.matches if match.status == "played"]
    assert club.league.status == "finished"
    assert Counter(n for m in played for n in m.seating) == dict.fromkeys(range(people), games_each)
    assert size > 2 or len({frozenset(match.seating) for match in played}) == len(played)
    assert [job.kind for job in club.done].count("champion") == 1


def test_a_swiss_round_does_not_wait_for_a_slow_table(driver):
    club = Club(driver, 16)
    slow, *others = club.tables()
    for table in others:
        club.finish(table)
    _, *second_round = club.tables()
    # A winner and a loser are kept for the slow table's two players.
    assert len(second_round) == 6
    assert all(len({club.points()[each] for each in players(table)}) == 1 for table in second_round)
    club.finish(slow)
    assert len(club.tables()) == 8


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_pairing_decides_who_goes_first(driver, game):
    club = Club(driver, 8, game=game)
    for table in club.tables():
        rules = game_of(table)
        state = unpack(rules, table.state)
        # In some games everyone makes a choice before the first turn.
        for seat in rules.due(state) if rules.due(state)[1:] else ():
            state = take_turn(rules, state, seat, "random", Chance(1)).state
        assert rules.due(state) == (0,)
        match = next(match for match in club.league.matches if match.game_id == table.id)
        assert table.seats[0].user_id == club.league.entrants[match.seating[0]].user_id


def test_a_league_game_has_no_hints_substitutes_or_extra_time(driver):
    club = Club(driver, 3)
    [table] = club.tables()
    with pytest.raises(Refusal, match="league game has no hints"):
        driver.do(hints.table_for_hint, club.at(table, 0))
    with pytest.raises(Refusal, match="no substitutes"):
        driver.do(seats.offer, club.at(table, 0), 500, None)
    with pytest.raises(Refusal, match="by itself"):
        driver.do(overdue.handle_overdue, club.at(table, 1), "wait")


def test_only_the_organiser_or_a_moderator_pauses(driver):
    club = Club(driver, 3)
    [table] = club.tables()
    with pytest.raises(Refusal, match="Only its organiser"):
        driver.do(pausing.pause, club.at(table, 0))
    for person in (ORGANISER, MODERATOR):
        driver.do(pausing.pause, club.at(table, person))
        assert driver.table(table.id).paused
        driver.do(pausing.resume, club.at(table, 1))


def test_the_computer_stands_in_and_three_misses_lose_the_game(driver):
    club = Club(driver, 3)
    [table] = club.tables()
    absent, present = table.seats
    for missed in (1, 2, 3):
        while driver.table(table.id).seats[1].wait:
            now = driver.table(table.id)
            for line in typed_lines(now, now.seats[1], seed=now.turn):
                driver.do(moves.type_move, club.at(table, 1), line)
        assert club.league.matches[0].status == "playing"
        driver.wait(2 * DAY)
        club.do_jobs()
        assert driver.table(table.id).seats[0].misses == missed
        driver.think(table.id)
    assert (club.points()[present.user_id], club.points()[absent.user_id]) == (6, 0)
    assert not driver.table(table.id).seats[0].open
    assert club.tables()[0].id != table.id


def test_players_are_called_but_not_in_their_quiet_hours(driver):
    club = Club(driver, 3, seats=3, start=False)
    for person in club.people.values():
        driver.do(preferences.change, person, zone="UTC", quiet="11am-2pm")
    club.do(organising.start, ORGANISER, None)
    assert [post.ping for post in driver.posts()] == [(), ()]
    assert [item.post.ping for _, item in driver.wait(3 * HOUR)] == [(0,)]
    club.finish(club.tables()[0])
    assert [(post.kind, post.ping) for post in driver.posts()] == [
        ("note", (1, 2)),
        ("board", (0,)),
    ]


@pytest.mark.parametrize(("quiet", "notified"), [("11am-2pm", ()), ("1am-4am", (101,))])
def test_the_champion_is_pinged_but_not_in_their_quiet_hours(driver, quiet, notified):
    club = Club(driver, 3)
    driver.do(preferences.change, club.people[101], zone="UTC", quiet=quiet)
    club.finish_all()
    driver.do(season.queue, club.league, "champion")
    assert driver.do(jobs.next_pending, club.league.id).notified == notified


def test_a_withdrawal_keeps_past_results_and_gives_away_the_rest(driver):
    club = Club(driver, 4)
    [first] = [table for table in club.tables() if 101 in players(table)]
    [beaten] = players(first) - {101}
    for table in club.tables():
        club.finish(table)
    club.do(entering.leave, club.people[101], None)
    club.finish_all()
    wins_among_the_rest = {102: 2, 103: 1, 104: 0}
    expected = {each: 6 * (wins + (each != beaten)) for each, wins in wins_among_the_rest.items()}
    assert club.points() == expected | {101: 6}
    assert list(club.points())[-1] == 101
    with pytest.raises(Refusal, match="is over"):
        club.do(entering.join, club.people[101], None)


def test_a_larger_table_plays_on_and_places_whoever_resigned_last(driver):
    club = Club(driver, 3, seats=3)
    [table] = club.tables()
    club.do(entering.leave, ORGANISER, None, 101)
    club.finish(driver.table(table.id))
    assert club.points() == {102: 6, 103: 3, 101: 0}
    assert players(club.tables()[0]) == {102, 103}


def test_a_season_ends_when_only_one_is_left(driver):
    club = Club(driver, 9)
    for user_id in range(101, 109):
        club.do(entering.leave, club.people[user_id], None)
    assert club.league.status == "finished"
    assert next(iter(club.points())) == 109


def test_an_abandoned_game_earns_nothing_until_it_is_replayed(driver):
    club = Club(driver, 3)
    [table] = club.tables()
    for seat in (0, 1):
        club.do(votes.abandon, club.at(table, seat))
    assert any("Table 1 ended with no result" in job.text for job in club.done)
    club.finish_all()
    assert (club.league.status, sum(club.points().values())) == ("finished", 12)
    club.do(organising.replay, ORGANISER, None, 1)
    [again] = club.tables()
    assert players(again) == players(table) and again.channel_id != table.channel_id
    club.finish(again)
    assert club.points() == {101: 12, 102: 6, 103: 0}
    assert [job.kind for job in club.done].count("champion") == 2


def test_voiding_takes_points_back_or_closes_the_game(driver):
    club = Club(driver, 3)
    club.finish(club.tables()[0])
    club.do(organising.void, ORGANISER, None, 1)
    assert not any(club.points().values())
    [table] = club.tables()
    club.do(organising.void, club.at(table, ORGANISER), None, None)
    assert driver.table(table.id).status == "abandoned"
    assert [match.status for match in club.league.matches] == ["void", "void", "playing"]


def test_a_table_voided_while_its_thread_is_made_does_not_begin(driver):
    club = Club(driver, 3, start=False)
    driver.do(organising.start, ORGANISER, None)
    job = leagues.next_job(driver.sql, club.league.id)
    driver.do(organising.void, ORGANISER, None, 1)
    club.do(jobs.begin_in_thread, job, 777)
    assert club.league.match(1).game_id is None


def test_ending_early_closes_games_and_keeps_the_standings(driver):
    club = Club(driver, 4)
    first, second = club.tables()
    club.finish(first)
    club.do(organising.end, ORGANISER, None)
    assert driver.table(second.id).status == "abandoned"
    assert (club.league.status, next(iter(club.points()))) == ("ended", min(players(first)))
    with pytest.raises(Refusal, match="final"):
        club.do(organising.replay, ORGANISER, None, 1)


@pytest.mark.parametrize(
    ("action", "caller", "args", "reason"),
    [
        (organising.start, ADA, (), "Only the organiser"),
        (organising.end, ADA, (), "Only the organiser"),
        (organising.void, ADA, (1,), "Only the organiser"),
        (organising.replay, ADA, (1,), "Only the organiser"),
        (entering.leave, ADA, (102,), "Only the organiser"),
        (organising.start, ORGANISER, (), "already started"),
        (organising.void, ORGANISER, (4,), "from 1 to 3"),
        (organising.void, ORGANISER, (None,), "in the table's thread"),
        (organising.replay, ORGANISER, (3,), "has not begun"),
        (entering.join, ORGANISER, (), "has started"),
        (entering.leave, ORGANISER, (), "not playing"),
    ],
)
def test_a_refusal_changes_nothing(driver, action, caller, args, reason):
    Club(driver, 3)
    before = driver.dump()
    with pytest.raises(Refusal, match=reason):
        driver.do(action, caller, None, *args)
    assert driver.dump() == before


def test_a_league_takes_3_to_64(driver):
    club = Club(driver, 64, start=False)
    with pytest.raises(Refusal, match="full, with 64"):
        driver.do(entering.join, ORGANISER, None)
    driver.config = Config(games_per_server=31)
    with pytest.raises(Refusal, match="no room for the league's 32"):
        driver.do(organising.start, ORGANISER, None)
    for person in list(club.people.values())[2:]:
        driver.do(entering.leave, person, None)
    with pytest.raises(Refusal, match="needs 3 people, and Cup has 2"):
        driver.do(organising.start, ORGANISER, None)


@pytest.mark.parametrize(
    ("name", "options", "deadline", "reason"),
    [
        ("", "", "2d", "needs a name"),
        ("CUP", "", "2d", "already has a league called"),
        ("Plate", "", "off", "needs a deadline"),
        ("Plate", "scenario=poor-easy", "2d", "can't be played by 2"),
    ],
)
def test_terms_that_a_league_cannot_have(driver, name, options, deadline, reason):
    Club(driver, 0, start=False)
    terms = replace(read_terms("wondrous", options, "24h", deadline), name=name)
    with pytest.raises(Refusal, match=reason):
        driver.do(organising.open_league, ORGANISER, terms, 2)


def test_a_league_in_a_hidden_channel_is_known_only_to_its_people(driver):
    club = Club(driver, 3)
    outsider = replace(MODERATOR, channel_id=20)
    for typed in (None, "Cup", str(club.league.id)):
        with pytest.raises(Refusal, match=r"^There is no such league here"):
            driver.do(finding.find, outsider, typed)
    with pytest.raises(Refusal, match="no such league"):
        driver.do(finding.find, replace(ADA, guild_id=2), str(club.league.id))
    for caller in (replace(ADA, channel_id=20), replace(outsider, can_view=lambda _: True)):
        assert driver.do(finding.find, caller, " cup ").name == "Cup"


@pytest.mark.parametrize("stage", ["open", "playing", "finished"])
def test_privacy_shows_and_deletes_a_player_and_an_organiser(driver, stage):
    club = Club(driver, 4, start=stage != "open")
    if stage == "finished":
        club.finish_all()
    assert "pairings and results in 1 league: Cup" in driver.do(privacy.report, club.people[101])
    assert "organise, and named, 1 league: Cup" in driver.do(privacy.report, ORGANISER)
    for person in (club.people[101], ORGANISER):
        club.do(privacy.forget, person)
        assert not leagues.ids_of(driver.sql, person.user_id)
    dump = "\n".join(driver.dump())
    assert not [word for word in ("P101", "p101", "Cup") if word in dump]
    if stage == "playing":
        club.finish_all()
        assert club.points() == {102: 18, 103: 12, 104: 6, None: 0}


def test_a_season_goes_on_from_a_restored_backup(driver, tmp_path):
    club = Club(driver, 4)
    club.finish(club.tables()[0])
    [before] = club.tables()
    maintenance.back_up(tmp_path / "canopy.db", tmp_path / "backup.db")
    restore_backup(Config(tmp_path / "restored.db"), tmp_path / "backup.db", driver.now)
    club.driver = TableDriver(maintenance.connect(tmp_path / "restored.db"))
    club.do_jobs()
    [after] = club.tables()
    assert after.id != before.id and after.channel_id == before.channel_id
    club.finish_all()
    assert club.points() == {101: 18, 102: 12, 103: 6, 104: 0}
    club.driver.sql.close()


def test_vacations_stop_a_clock_for_fourteen_days_in_the_whole_game(driver):
    club = Club(driver, 3)
    [table] = club.tables()
    away = club.at(table, 0)
    driver.do(preferences.vacation, away, "10d")
    driver.wait(10 * DAY)
    while (now := driver.table(table.id)).turn < 2:
        [seat] = [each for each in now.seats if each.wait]
        for line in typed_lines(now, seat, seed=now.turn):
            driver.do(moves.type_move, club.at(table, seat.number), line)
    driver.do(preferences.vacation, away, "30d")
    # Four days of the allowance are left, and the deadline is two more.
    driver.wait(6 * DAY - HOUR)
    assert driver.table(table.id).seats[0].misses == 0
    driver.wait(HOUR)
    assert driver.table(table.id).seats[0].misses == 1


@pytest.mark.parametrize("action", [organising.void, organising.replay])
def test_the_organiser_is_told_that_a_finished_game_stays_rated(driver, action):
    club = Club(driver, 3)
    club.finish(club.tables()[0])
    assert "still counts for ratings" in club.do(action, ORGANISER, None, 1)
    [unfinished] = club.tables()
    assert "ratings" not in club.do(action, club.at(unfinished, ORGANISER), None, None)
