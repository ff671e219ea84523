from dataclasses import replace

import pytest

from bot.storage import log
from bot.tables import moves, overdue, pausing, preferences, stats, viewing, votes
from bot.tables.time_text import DAY
from bot.tables.transaction import game_of, unpack
from engine.chance import Chance
from engine.errors import Refusal
from engine.games import GAME_IDS
from engine.record import read_record, replay
from tests.bot.driver import ADA, BEN, CLEO, DEV, MODERATOR, PEOPLE


def test_a_harmless_turn_is_undone_at_once_and_old_controls_are_still_refused(driver):
    driver.start()
    before, panel = driver.table().state, driver.do(moves.open_panel, driver.due())
    mover = driver.play()
    with pytest.raises(Refusal, match="no turn to undo"):
        driver.do(votes.undo, driver.due())
    driver.do(votes.undo, mover)
    assert (driver.table().state, driver.table().counts, driver.due()) == (before, True, mover)
    assert "took back turn 1" in driver.posts()[-1].text
    with pytest.raises(moves.StalePanel):
        old = replace(mover, revision=panel.seat.revision)
        driver.do(moves.choose, old, [panel.prompt.options[0].token])


def test_after_a_reveal_everyone_must_agree_and_is_told_what_was_seen(driver):
    driver.start(ADA, BEN, CLEO)
    *_, mover = (driver.play() for _ in range(6))  # the round's last turn turns up a market
    first, second = (each for each in (ADA, BEN, CLEO) if each != mover)
    driver.do(votes.undo, mover)
    assert "Already seen: The next market" in driver.posts()[-1].text
    with pytest.raises(Refusal, match="already agreed"):
        driver.do(votes.answer, mover, agrees=True)
    with pytest.raises(Refusal, match="not playing"):
        driver.do(votes.answer, DEV, agrees=True)
    driver.do(votes.answer, first, agrees=True)
    assert driver.table().turn == 6
    driver.do(votes.answer, second, agrees=True)
    assert (driver.table().turn, driver.table().counts) == (5, True)


@pytest.mark.parametrize("ending", ["refusal", "move"])
def test_a_request_ends_with_a_refusal_or_a_move(driver, ending):
    driver.start()
    first, second = driver.play(), driver.play()
    driver.do(votes.undo, first)
    if ending == "move":
        driver.play()
    else:
        driver.do(votes.answer, second, agrees=False)
    with pytest.raises(Refusal, match="no longer open"):
        driver.do(votes.answer, second, agrees=True)


def test_with_no_other_person_an_undo_stops_the_game_counting(driver):
    driver.start(ADA, options="modification=1")
    driver.play()
    with pytest.raises(votes.WouldNotCount):
        driver.do(votes.undo, ADA)
    driver.do(votes.undo, ADA, anyway=True)
    driver.finish()
    assert driver.do(stats.standings, ADA, ADA.user_id) == []
    assert driver.do(stats.achieved, ADA, ADA.user_id, "hutan") == set()


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_mixed_moves_and_undos(driver, game_id, seed):
    """A model stack of (mover, state before) predicts every undo; the record still replays."""
    driver.start(ADA, BEN, CLEO, game=game_id)
    chance, stack, revisions = Chance(seed), [], [0]
    for step in range(40):
        driver.posts()
        before = driver.table().state
        if stack and chance.below(3) == 0:
            asker = chance.pick(stack[-4:])[0]
            index = max(i for i, (mover, _) in enumerate(stack) if mover == asker)
            driver.do(votes.undo, asker)
            asked, agreed = driver.table().vote is not None, chance.below(4) > 0
            assert asked or index == len(stack) - 1
            for voter in [each for each in (ADA, BEN, CLEO) if asked and each != asker]:
                assert driver.table().state == before
                driver.do(votes.answer, voter, agrees=agreed)
                if not agreed:
                    break
            if agreed or not asked:
                before, stack = stack[index][1], stack[:index]
            assert driver.table().state == before
        else:
            stack.append((driver.play(seed=step), before))
        table = driver.table()
        game = game_of(table)
        assert table.turn == len(stack) and table.revision > revisions[-1]
        assert [PEOPLE[t.user_id] for t in log.turns(driver.sql, 1)] == [m for m, _ in stack]
        due = game.due(unpack(game, table.state))
        assert {seat.number for seat in table.seats if seat.wait} == set(due)
        revisions.append(table.revision)
    table = driver.finish()
    *_, state = replay(read_record(driver.do(viewing.export, ADA)[1].decode()))
    assert game.save(state) == game.save(unpack(game, table.state))


def test_abandoning_takes_everyones_agreement(driver):
    driver.start(ADA, BEN, CLEO)
    for outsider, force in ((DEV, False), (ADA, True)):
        with pytest.raises(Refusal):
            driver.do(votes.abandon, outsider, force=force)
    driver.do(votes.abandon, ADA)
    driver.do(votes.abandon, BEN)
    assert driver.table().live
    driver.do(votes.answer, CLEO, agrees=True)
    assert driver.table().status == "abandoned"
    assert driver.wait(40 * DAY)[-1][1].post.kind == "closed"


def test_abandoning_after_another_players_long_silence(driver):
    driver.start()
    driver.wait(7 * DAY)
    driver.do(votes.abandon, driver.due())
    driver.do(votes.answer, driver.idle(), agrees=False)
    assert driver.table().live
    driver.do(votes.abandon, driver.idle())
    assert driver.table().status == "abandoned"


def test_a_moderator_abandons_at_once(driver):
    driver.start()
    driver.do(votes.abandon, MODERATOR)
    assert driver.table().status == "abandoned"


def test_neither_an_open_seat_nor_a_pause_is_agreement(driver):
    driver.start(deadline="1h")
    driver.wait(DAY)
    driver.do(overdue.handle_overdue, driver.idle(), "open")
    driver.do(votes.abandon, driver.idle())
    driver.do(votes.answer, driver.due(), agrees=False)
    driver.do(pausing.pause, driver.due())
    driver.wait(20 * DAY)
    driver.do(votes.abandon, driver.due())
    assert driver.table().live


def test_a_request_pings_a_player_when_their_quiet_hours_end(driver):
    driver.start(remind="off")
    first, second = driver.play(), driver.play()
    driver.do(preferences.change, second, zone="UTC", quiet="11am-3pm")
    driver.posts()
    driver.do(votes.undo, first)
    seat = driver.table().seat_of(second.user_id).number
    assert [(hour, item.post.ping) for hour, item in driver.wait(DAY)] == [(0, ()), (3, (seat,))]
