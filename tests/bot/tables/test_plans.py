"""Plans and standing orders at a table: keeping them secret, playing them, and their life."""

from dataclasses import replace

import msgspec
import pytest

from bot.storage import games, log, plans
from bot.tables import (
    lobby,
    moves,
    pausing,
    plan_list,
    planned_turns,
    planning,
    privacy,
    seats,
    votes,
)
from bot.tables.transaction import game_of, pack, unpack
from engine.errors import Refusal
from engine.games import find_game
from engine.games.thornberrys.board import COMPASS
from tests.bot.driver import ADA, BEN, CLEO, DEV, MODERATOR, PEOPLE


def change_state(driver, change):
    table = driver.table()
    state = unpack(game_of(table), table.state)
    change(state)
    table.state = pack(game_of(table), state)
    games.save(driver.sql, table)


def in_order(driver):
    """Return the players from the one who is due onwards, with None for a computer."""
    table = driver.table()
    first = next(seat.number for seat in table.seats if seat.wait)
    return [PEOPLE.get(seat.user_id) for seat in table.seats[first:] + table.seats[:first]]


def start(driver, *people, **options):
    """Begin Hutan with five cards on offer, each of which fits on B1 and C1."""
    driver.start(*people, options="layout=first", **options)
    change_state(driver, lambda state: setattr(state, "market", ("rb", "ry", "ww", "rr", "bb")))
    return in_order(driver)


@pytest.fixture
def players(driver):
    return start(driver, ADA, BEN, CLEO)


def move(driver, caller, card):
    return driver.do(moves.type_move, caller, f"{card} b1 c1")


def queue(driver, caller, *cards):
    for card in cards:
        listing = driver.do(planning.type_plan, caller, f"{card} b1 c1")
    return listing


def cards_played(driver):
    return [entry.move.split()[0] for entry in log.turns(driver.sql, 1)]


def planner(driver, caller):
    return plans.get(driver.sql, 1, caller.user_id)


def number_of(driver, caller):
    return driver.table().seat_of(caller.user_id).number


def all_agree(driver, asker):
    driver.do(votes.undo, asker)
    for seat in driver.table().humans:
        if driver.table().vote and seat.user_id != asker.user_id:
            driver.do(votes.answer, PEOPLE[seat.user_id], agrees=True)


def test_planning_changes_nothing_but_the_plans(driver, players):
    _, second, third = players
    before = driver.dump()
    driver.now += 60
    queue(driver, second, "rb", "ry")
    driver.do(planning.choose, second, ["ww"])
    driver.do(plan_list.edit, second, "first", 2)
    driver.do(plan_list.set_note, second, "mind the river")
    driver.do(plan_list.set_orders, second, "forced")
    assert [line for line in driver.dump() if 'INTO "plans"' not in line] == before
    assert not driver.do(plan_list.show, third).entries
    assert not driver.do(planning.open_plan, third).notices
    with pytest.raises(Refusal, match="not playing"):
        driver.do(plan_list.show, DEV)


def test_a_chain_makes_one_post_and_pings_only_who_is_needed(driver):
    first, second, third, fourth = start(driver, ADA, BEN, CLEO, DEV)
    queue(driver, second, "rb", "ry")
    queue(driver, third, "rb", "ry", "ww", "rr")
    move(driver, first, "rb")
    assert cards_played(driver) == ["rb", "ry", "ww"]
    [post] = driver.posts()
    assert post.ping == (number_of(driver, fourth),) and post.text.count("📋") == 2
    # The turns are their owners' own, as the ratings read them.
    assert [each.user_id for each in log.turns(driver.sql, 1)] == [
        each.user_id for each in (first, second, third)
    ]
    assert driver.table().counts and not planner(driver, third).plans
    [told] = driver.do(planning.open_plan, third).notices
    assert told.startswith("Played for you in turn 3") and "white on B1" in told


def test_a_plan_after_a_computers_turn_is_not_pinged(driver):
    start(driver, ADA, BEN, computers=["easy"])
    driver.think()
    while in_order(driver)[1] is not None:
        driver.play()
        driver.think()
    mover, _, owner = in_order(driver)
    cards = ("rb", "ry", "ww", "rr", "bb")
    change_state(driver, lambda state: setattr(state, "market", cards))
    for card in cards[:4]:
        panel = driver.do(planning.choose, owner, [card])
        while panel.prompt:
            panel = driver.do(planning.choose, owner, [panel.prompt.options[0].token])
        driver.do(planning.finish, owner, queued=True)
    driver.posts()
    turn = driver.table().turn
    driver.play()
    driver.think()
    assert driver.table().turn == turn + 3
    assert [post.ping for post in driver.posts()] == [(), (number_of(driver, mover),)]


def test_a_plan_that_fails_plays_nothing_and_its_owner_is_called(driver, players):
    first, second, _ = players
    queue(driver, second, "rb")
    move(driver, first, "rb")
    [post] = driver.posts()
    assert post.ping == (number_of(driver, second),) and "📋" not in post.text
    assert cards_played(driver) == ["rb"]
    panel = driver.do(moves.open_with_plans, second)
    assert "no longer on offer" in panel.notices[0] and not panel.can_go_back


def test_the_part_that_holds_is_ready_in_the_panel_once(driver, players):
    first, second, _ = players
    queue(driver, second, "rb")
    # As after a rules upgrade: the last step is legal, but no longer does what was shown.
    stored = planner(driver, second)
    stored.plans[0].steps[-1].effect["Tree on C1"] = 1
    plans.save(driver.sql, stored)
    move(driver, first, "ry")
    revision = driver.table().revision
    panel = driver.do(moves.open_with_plans, second)
    assert panel.seat.draft.tokens == ("rb", "b1") and "Tree on C1 +0" in panel.notices[0]
    assert driver.table().revision == revision and cards_played(driver) == ["ry"]
    driver.do(moves.type_move, second, "restart")
    assert not driver.do(moves.open_with_plans, second).can_go_back


def test_a_new_rules_version_leaves_a_plan_that_still_holds(driver, players, monkeypatch):
    first, second, _ = players
    queue(driver, second, "rb")
    monkeypatch.setattr(find_game("hutan"), "rules_version", 99)
    move(driver, first, "ry")
    assert cards_played(driver) == ["ry", "rb"]


def test_a_kept_plan_waits_for_confirm_and_a_note_shows_on_one_turn(driver, players):
    first, second, _ = players
    driver.do(planning.choose, second, ["rb", "b1", "c1"])
    driver.do(planning.finish, second, queued=False)
    driver.do(plan_list.set_note, second, "go {0} for\u202e blue")
    move(driver, first, "ry")
    panel = driver.do(moves.open_with_plans, second)
    assert panel.notices[0] == "Your note: go (0) for blue" and panel.prompt is None
    assert cards_played(driver) == ["ry"]
    driver.do(moves.confirm, second)
    assert cards_played(driver) == ["ry", "rb"] and not planner(driver, second).note


def test_plans_are_limited_reordered_and_dropped(driver, players):
    first, second, _ = players
    queue(driver, second, "rb", "ry", "ww", "rr", "rb")
    before = driver.dump()
    for action, *args, reason in (
        (planning.type_plan, "bb b1 c1", "the most"),
        (plan_list.edit, "drop", 5, "no plan 5"),
        (plan_list.set_note, "x" * 301, "the most is 300"),
        (plan_list.set_orders, "obvious", "no order"),
    ):
        with pytest.raises(Refusal, match=reason):
            driver.do(action, second, *args)
    with pytest.raises(plan_list.StalePlan):
        driver.do(plan_list.edit, replace(second, revision=1), "drop", 1)
    with pytest.raises(moves.TurnHasCome):
        queue(driver, first, "rb")
    assert driver.dump() == before
    driver.do(plan_list.edit, second, "first", 4)
    driver.do(plan_list.edit, second, "first", 4)
    driver.do(plan_list.edit, second, "drop", 1)
    move(driver, first, "bb")
    assert cards_played(driver) == ["bb", "rr"]


def test_queue_refuses_what_its_owner_was_not_shown(driver, players):
    first, _, third = players
    driver.do(planning.choose, third, ["rb", "b1", "c1"])
    move(driver, first, "rb")
    panel = driver.do(planning.finish, third, queued=True)
    assert "position has changed" in panel.notices[0] and not planner(driver, third).plans


def test_an_undo_does_not_set_a_plan_off_again_and_spares_the_rest(driver):
    first, second, third, fourth = start(driver, ADA, BEN, CLEO, DEV)
    queue(driver, second, "rb")
    queue(driver, fourth, "ww")
    move(driver, first, "ry")
    all_agree(driver, first)
    move(driver, first, "ry")
    assert cards_played(driver) == ["ry"]
    panel = driver.do(moves.open_with_plans, second)
    assert panel.seat.draft.tokens == ("rb", "b1", "c1") and len(panel.notices) == 1
    driver.do(moves.confirm, second)
    move(driver, third, "rr")
    assert cards_played(driver) == ["ry", "rb", "rr", "ww"]


def test_a_pause_keeps_plans_and_plays_none(driver, players):
    first, second, third = players
    queue(driver, second, "rb")
    driver.do(pausing.pause, first)
    queue(driver, third, "ww")
    driver.do(pausing.resume, first)
    assert not cards_played(driver)
    move(driver, first, "ry")
    assert cards_played(driver) == ["ry", "rb", "ww"]


@pytest.mark.parametrize("how", ["resign", "replace", "forget", "abandon"])
def test_plans_leave_with_their_owner(driver, players, how):
    _, second, _ = players
    queue(driver, second, "rb")
    driver.do(plan_list.set_note, second, "secret words")
    assert "1 plan, 1 note" in driver.do(privacy.report, second)
    if how == "replace":
        driver.do(seats.offer, second, DEV.user_id, None)
        driver.do(lobby.join, DEV)
    elif how == "abandon":
        driver.do(votes.abandon, MODERATOR)
    else:
        driver.do(seats.resign if how == "resign" else privacy.forget, second)
    assert not any('INTO "plans"' in line or "secret words" in line for line in driver.dump())


def test_a_broken_plan_does_not_stop_another_players_move(driver, players, monkeypatch):
    first, second, _ = players
    queue(driver, second, "rb")
    monkeypatch.setattr(planned_turns, "check_whole", lambda *_: 1 / 0)
    move(driver, first, "ry")
    assert driver.due() == second


@pytest.fixture
def travellers(driver):
    """Thornberrys with a die that shows only the compass, and cards that leave no choice."""
    driver.start(ADA, BEN, game="thornberrys")

    def no_choices(state):
        state.board = msgspec.structs.replace(state.board, die=(COMPASS,) * 6)
        state.roll, state.deck = COMPASS, ["africa", "asia", "europe"] * 20

    change_state(driver, no_choices)
    return in_order(driver)


def test_orders_are_off_until_chosen_and_a_chain_is_bounded(driver, travellers):
    driver.play()
    assert driver.table().turn == 1
    for each in travellers:
        driver.do(plan_list.set_orders, each, "forced")
    driver.posts()
    driver.play()
    assert driver.table().turn == 2 + planned_turns.MAX_CHAIN
    [post] = driver.posts()
    assert post.ping == (number_of(driver, driver.due()),)


def test_an_undone_turn_is_not_played_by_orders_again(driver, travellers):
    first, second = travellers
    driver.do(plan_list.set_orders, second, "forced")
    driver.play()
    assert driver.table().turn == 2
    all_agree(driver, first)
    driver.play()
    assert driver.table().turn == 1
    driver.play()
    driver.play()
    assert driver.table().turn == 4


def test_orders_that_draw_a_choice_leave_the_card_drawn(driver, travellers):
    _, second = travellers
    change_state(driver, lambda state: setattr(state, "deck", ["collect", "asia"]))
    driver.do(plan_list.set_orders, second, "obvious")
    driver.play()
    assert driver.posts()[-1].ping == (number_of(driver, second),)
    panel = driver.do(moves.open_panel, second)
    assert panel.prompt.kind == "collect" and not panel.can_go_back


def test_someone_who_only_types_still_sees_what_was_played_for_them(driver, travellers):
    _, second = travellers
    driver.do(plan_list.set_orders, second, "forced")
    driver.play()
    driver.do(plan_list.set_orders, second, "off")
    driver.play()
    played = driver.do(moves.type_move, second, "draw confirm")
    assert played.story[-1].startswith("Played for you in turn 2")


def test_a_game_finished_with_orders_is_rated_and_keeps_no_plans(driver):
    driver.start(ADA, BEN, game="thornberrys")
    driver.do(plan_list.set_orders, BEN, "obvious")
    by_hand = 0
    while driver.table().live:
        driver.posts()
        driver.play(agent="greedy")
        by_hand += 1
    assert by_hand < driver.table().turn and not plans.of_person(driver.sql, BEN.user_id)
    assert driver.sql.execute("SELECT games FROM ratings").fetchall() == [(1,), (1,)]
