from dataclasses import replace

import pytest

from bot.storage import log
from bot.tables import moves, pausing, preferences, seats, stats, viewing, votes
from bot.tables.time_text import DAY
from bot.tables.transaction import game_of, unpack
from engine.chance import Chance
from engine.errors import Refusal
from engine.games import GAME_IDS
from engine.record import read_record, replay
from tests.bot.driver import ADA, BEN, CLEO, DEV, MODERATOR, PEOPLE


def test_a_harmless_turn_is_undone_at_once_and_old_controls_stay_dead(club):
    club.start()
    before, panel = club.table().state, club.do(moves.open_panel, club.due())
    mover = club.play()
    with pytest.raises(Refusal, match="no turn to undo"):
        club.do(votes.undo, club.due())
    club.do(votes.undo, mover)
    assert (club.table().state, club.table().counts, club.due()) == (before, True, mover)
    assert "took back turn 1" in club.posts()[-1].text
    with pytest.raises(moves.StalePanel):
        old = replace(mover, revision=panel.seat.revision)
        club.do(moves.choose, old, [panel.prompt.options[0].token])


def test_after_a_reveal_everyone_must_agree_and_is_told_what_was_seen(club):
    club.start(ADA, BEN, CLEO)
    *_, mover = (club.play() for _ in range(6))  # the round's last turn turns up a market
    first, second = (each for each in (ADA, BEN, CLEO) if each != mover)
    club.do(votes.undo, mover)
    assert "Already seen: The next market" in club.posts()[-1].text
    with pytest.raises(Refusal, match="already agreed"):
        club.do(votes.answer, mover, True)
    with pytest.raises(Refusal, match="not playing"):
        club.do(votes.answer, DEV, True)
    club.do(votes.answer, first, True)
    assert club.table().turn == 6
    club.do(votes.answer, second, True)
    assert (club.table().turn, club.table().counts) == (5, True)


@pytest.mark.parametrize("ending", ["refusal", "move"])
def test_a_request_ends_with_a_refusal_or_a_move(club, ending):
    club.start()
    first, second = club.play(), club.play()
    club.do(votes.undo, first)
    if ending == "move":
        club.play()
    else:
        club.do(votes.answer, second, False)
    with pytest.raises(Refusal, match="no longer open"):
        club.do(votes.answer, second, True)


def test_with_no_other_person_an_undo_costs_the_record(club):
    club.start(ADA, options="modification=1")
    club.play()
    with pytest.raises(votes.WouldNotCount):
        club.do(votes.undo, ADA)
    club.do(votes.undo, ADA, anyway=True)
    club.finish()
    assert club.do(stats.standings, ADA, ADA.user_id) == []
    assert club.do(stats.achieved, ADA, ADA.user_id, "hutan") == set()


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_mixed_moves_and_undos(club, game_id, seed):
    """A model stack of (mover, state before) predicts every undo; the record still replays."""
    club.start(ADA, BEN, CLEO, game=game_id)
    chance, stack, revisions = Chance(seed), [], [0]
    for step in range(40):
        club.posts()
        before = club.table().state
        if stack and chance.below(3) == 0:
            asker = chance.pick(stack[-4:])[0]
            index = max(i for i, (mover, _) in enumerate(stack) if mover == asker)
            club.do(votes.undo, asker)
            asked, agreed = club.table().vote is not None, chance.below(4) > 0
            assert asked or index == len(stack) - 1
            for voter in [each for each in (ADA, BEN, CLEO) if asked and each != asker]:
                assert club.table().state == before
                club.do(votes.answer, voter, agreed)
                if not agreed:
                    break
            if agreed or not asked:
                before, stack = stack[index][1], stack[:index]
            assert club.table().state == before
        else:
            stack.append((club.play(seed=step), before))
        table = club.table()
        game = game_of(table)
        assert table.turn == len(stack) and table.revision > revisions[-1]
        assert [PEOPLE[t.user_id] for t in log.turns(club.sql, 1)] == [m for m, _ in stack]
        due = game.due(unpack(game, table.state))
        assert {seat.number for seat in table.seats if seat.wait} == set(due)
        revisions.append(table.revision)
    table = club.finish()
    *_, state = replay(read_record(club.do(viewing.export, ADA)[1].decode()))
    assert game.save(state) == game.save(unpack(game, table.state))


def test_abandoning_takes_everyones_agreement(club):
    club.start(ADA, BEN, CLEO)
    for outsider, force in ((DEV, False), (ADA, True)):
        with pytest.raises(Refusal):
            club.do(votes.abandon, outsider, force)
    club.do(votes.abandon, ADA)
    club.do(votes.abandon, BEN)
    assert club.table().live
    club.do(votes.answer, CLEO, True)
    assert club.table().status == "abandoned"
    assert club.wait(40 * DAY)[-1][1].post.kind == "closed"


def test_abandoning_after_another_players_long_silence(club):
    club.start()
    club.wait(7 * DAY)
    club.do(votes.abandon, club.due())
    club.do(votes.answer, club.idle(), False)
    assert club.table().live
    club.do(votes.abandon, club.idle())
    assert club.table().status == "abandoned"


def test_a_moderator_abandons_at_once(club):
    club.start()
    club.do(votes.abandon, MODERATOR)
    assert club.table().status == "abandoned"


def test_neither_an_open_seat_nor_a_pause_is_agreement(club):
    club.start(deadline="1h")
    club.wait(DAY)
    club.do(seats.remedy, club.idle(), "open")
    club.do(votes.abandon, club.idle())
    club.do(votes.answer, club.due(), False)
    club.do(pausing.pause, club.due())
    club.wait(20 * DAY)
    club.do(votes.abandon, club.due())
    assert club.table().live


def test_a_request_reaches_a_sleeper_in_the_morning(club):
    club.start(remind="off")
    first, second = club.play(), club.play()
    club.do(preferences.change, second, zone="UTC", quiet="11am-3pm")
    club.posts()
    club.do(votes.undo, first)
    seat = club.table().seat_of(second.user_id).number
    assert [(hour, letter.post.ping) for hour, letter in club.wait(DAY)] == [(0, ()), (3, (seat,))]
