from dataclasses import replace

import pytest

from bot.tables import computer, lobby, moves, pausing, privacy, seats, stats, viewing, votes
from bot.tables.time_text import DAY
from engine.errors import Refusal
from tests.bot.driver import ADA, BEN, CLEO, DEV, MODERATOR


def test_nothing_is_automatic_at_the_deadline_and_waiting_gives_the_time_again(club):
    club.start(deadline="1d", remind="off")
    with pytest.raises(Refusal, match="Nobody is overdue"):
        club.do(seats.remedy, club.idle(), "computer")
    assert [(hour, letter.post.kind) for hour, letter in club.wait(5 * DAY)] == [(24, "overdue")]
    club.do(seats.remedy, club.idle(), "wait")
    assert [hour for hour, letter in club.wait(2 * DAY) if letter.post.kind == "overdue"] == [24]


def test_an_open_seat_is_anyones_until_its_player_moves(club):
    club.start(deadline="1d")
    for takes_it in (False, True):
        club.wait(DAY)
        club.do(seats.remedy, club.idle(), "open")
        if takes_it:
            club.do(lobby.join, CLEO)
            assert club.play() == CLEO
        else:
            club.play()
            with pytest.raises(Refusal, match="no open seat"):
                club.do(lobby.join, CLEO)


def test_the_computer_finishes_for_someone_who_resigns_and_they_are_rated_last(club):
    club.start(ADA, BEN, CLEO)
    club.do(seats.resign, ADA)
    assert club.table().seats[0].agent == "normal"
    with pytest.raises(Refusal, match="not playing"):
        club.do(moves.open_panel, ADA)
    assert club.finish().status == "finished"
    assert club.do(stats.leaderboard, BEN, "hutan")[0][-1].name == "Ada"
    assert club.do(stats.standings, ADA, ADA.user_id)[0].tally.wins == 0


def test_the_last_person_is_not_let_close_the_game_by_resigning(club):
    club.start(ADA, computers=["easy"])
    with pytest.raises(Refusal, match="/game abandon"):
        club.do(seats.resign, ADA)


def test_coming_back_does_not_claim_the_computers_work(club):
    club.start()
    club.do(seats.resign, ADA)
    club.think()
    club.play()
    club.think()
    club.do(lobby.join, ADA)
    assert club.finish(agents={ADA.user_id: "greedy"}).seats[0].placing == 1
    ratings, best = club.do(stats.leaderboard, BEN, "hutan")
    assert [each.name for each in ratings] == ["Ben", "Ada"]
    assert [each.name for each in best] == ["Ben"]


def test_an_offer_lapses_when_the_seats_player_moves(club):
    club.start()
    club.do(seats.offer, club.due(), CLEO.user_id, None)
    club.play()
    with pytest.raises(Refusal, match="no open seat"):
        club.do(lobby.join, CLEO)


def test_a_game_in_another_channel_is_closed_to_that_channels_moderator(club):
    club.start()
    outsider = replace(MODERATOR, channel_id=11, table_id=1)
    for action in (pausing.move_here, viewing.look):
        with pytest.raises(Refusal, match="its own channel"):
            club.do(action, outsider)
    club.do(pausing.move_here, replace(outsider, manager=True))
    assert club.table().channel_id == 11


def test_who_may_give_a_seat_away(club):
    club.start(ADA, BEN)
    for caller, person, seat, cause in [
        (ADA, CLEO, "Ben", "still playing"),
        (ADA, BEN, None, "already has a seat"),
        (DEV, CLEO, "Ben", "not playing"),
    ]:
        with pytest.raises(Refusal, match=cause):
            club.do(seats.offer, caller, person.user_id, seat)
    club.do(seats.offer, MODERATOR, CLEO.user_id, "#2")
    club.do(lobby.join, CLEO)
    assert club.table().names == ["Ada", "Cleo"]
    club.finish()
    assert club.do(stats.leaderboard, ADA, "hutan")[0] == []


def test_a_thought_is_dropped_if_the_game_changed_meanwhile(club):
    club.start(ADA, computers=["easy"])
    club.think()
    club.play()
    table = club.do(computer.to_think, 1)
    turns = computer.think(table)
    club.do(votes.undo, ADA, anyway=True)
    before = club.dump()
    club.do(computer.play, table, turns)
    assert club.dump() == before


def test_hints_are_a_lobby_option_and_unrate_the_game(club):
    club.start()
    with pytest.raises(Refusal, match="Hints are off"):
        club.do(computer.to_advise, club.due())
    club.do(votes.abandon, MODERATOR)
    club.start(hints=True)
    assert club.do(computer.to_advise, club.due(2)).id == 2
    club.finish(2)
    assert club.do(stats.leaderboard, ADA, "hutan") == ([], [])


def test_forgetting_removes_lone_games_and_lobby_seats(club):
    club.start(ADA)
    club.finish()
    club.do(lobby.open_lobby, ADA, lobby.Plan("hutan", {}))
    club.do(lobby.join, BEN)
    club.do(privacy.forget, ADA)
    assert club.table(1) is None and club.table(2).names == ["Ben"]
    assert not any("'Ada'" in line or ",101," in line for line in club.dump())
