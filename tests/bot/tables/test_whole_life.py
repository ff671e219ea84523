"""Random stories of one table, from its start to its end, with the promises checked at each step.

The story keeps its own account of pings and of time, and never asks the bot's clocks for it.
"""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import count

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from bot.config import Shards
from bot.storage import games, log, maintenance, people, plans
from bot.storage.post_models import OutboxItem
from bot.storage.rows import select
from bot.tables import (
    clock_jumps,
    delivery,
    lobby,
    overdue,
    pausing,
    plan_list,
    planning,
    preferences,
    reminders,
    seats,
    votes,
)
from bot.tables.panel import Panel
from bot.tables.time_text import DAY, HOUR
from bot.tables.transaction import game_of, unpack
from engine.errors import Refusal
from engine.run import play_turn
from tests.bot.driver import ADA, BEN, CLEO, MODERATOR, PEOPLE, TableDriver

LONGEST_HOLD = 16 * DAY  # as docs/playing.md promises
DURING_A_PAUSE = ["ask_to_undo", "hand_over", "move_channel", "resign_and_come_back"]
# Those whom the game waits for have the most to gain, so they act the most.
roles = st.sampled_from(["due", "due", "due", "idle", "outsider"])
spans = st.sampled_from([1, 5, 11, 20, 30, 8 * 24, 18 * 24])


@dataclass
class TurnTime:
    """The seconds for which one person has had one turn, leaving out pauses."""

    total: int = 0
    bot_up: int = 0
    available: int = 0
    """With the bot up, outside quiet hours and vacations."""


def is_away(person, moment):
    """Tell whether a person, whose zone is UTC, is on vacation or in their quiet hours."""
    start, end = person.quiet or (0, 0)
    clock = datetime.fromtimestamp(moment, UTC)
    minutes_in = (clock.hour * 60 + clock.minute - start) % 1440
    return moment < person.vacation_until or minutes_in < (end - start) % 1440


class TableLife(RuleBasedStateMachine):
    def __init__(self, path):
        super().__init__()
        self.path = path
        maintenance.prepare(path)
        self.driver = TableDriver(maintenance.connect(path))
        self.discord_is_up = True
        self.times = defaultdict(TurnTime)
        self.called = set()
        self.message_ids = count(1)
        self.replayed = None

    def teardown(self):
        self.driver.sql.close()
        self.path.unlink()

    @property
    def table(self):
        return self.driver.table()

    def due(self):
        """Return the people's seats that a running game waits for, each with a key for its turn."""
        table = self.table
        waited_for = [s for s in table.humans if table.running and s.wait and not s.wait.stand_in]
        return [(seat, (table.turn, seat.user_id)) for seat in waited_for]

    def someone(self, role):
        table = self.table
        seated = {seat.user_id: "due" if seat.wait else "idle" for seat in table.humans}
        fitting = (each for each in PEOPLE.values() if seated.get(each.user_id, "outsider") == role)
        return replace(next(fitting, MODERATOR), channel_id=table.channel_id, table_id=table.id)

    def attempt(self, action, *args, **kwargs):
        """Run an action. Return whether it was allowed."""
        with suppress(Refusal):
            self.driver.do(action, *args, **kwargs)
            return True
        return False

    def run_bot(self):
        """Do the timers' and the sender's work."""
        self.driver.sweep()
        while self.discord_is_up and (items := self.queued()):
            pending = self.driver.do(delivery.next_pending, items[0].destination)
            for user_id in () if pending.silent else pending.notified:
                assert not is_away(people.get(self.driver.sql, user_id), self.driver.now)
                self.called.add(user_id)
            skipped = pending.is_pointless or pending.item.post.kind in ("delete", "strip")
            message_id = None if skipped else next(self.message_ids)
            self.driver.do(delivery.mark_delivered, pending, message_id)

    def queued(self):
        return select(self.driver.sql, OutboxItem, "SELECT * FROM outbox ORDER BY id")

    def count_time(self, hours, bot_up):
        table = self.table
        for seat in table.seats:
            # Someone who resigns on their turn and comes back goes on with the same clock.
            if table.running and seat.computer_due:
                self.times[table.turn, seat.user_id].total += hours * HOUR
        for seat, turn in self.due():
            person, time = people.get(self.driver.sql, seat.user_id), self.times[turn]
            time.total += hours * HOUR
            if bot_up:
                moments = (self.driver.now + hour * HOUR for hour in range(hours))
                time.bot_up += hours * HOUR
                time.available += sum(HOUR for moment in moments if not is_away(person, moment))

    @initialize(three=st.booleans(), hours=st.sampled_from([4, 24, 72]), remind=st.booleans())
    def start(self, three, hours, remind):
        players = (ADA, BEN, CLEO) if three else (ADA, BEN)
        self.driver.start(*players, deadline=f"{hours}h", remind="6h" if remind else "off")
        self.called = {self.driver.due().user_id}

    @rule(hours=spans)
    def time_passes(self, hours):
        driver, end = self.driver, self.driver.now + hours * HOUR
        self.count_time(hours, bot_up=True)
        while driver.now < end:
            driver.now = min([end, *games.next_due(driver.sql, "wake_at", driver.now, Shards())])
            self.run_bot()

    @rule(hours=st.just(0) | spans)
    def restart_or_jump_ahead(self, hours):
        self.count_time(hours, bot_up=False)
        self.driver.sql.close()
        now, self.driver = self.driver.now, TableDriver(maintenance.connect(self.path))
        self.driver.now = now + hours * HOUR

    @precondition(lambda self: self.table.running)
    @rule()
    def clock_is_set_a_year_ahead_and_corrected(self):
        now = self.driver.now
        self.driver.now += 365 * DAY
        self.run_bot()
        self.driver.now = now
        assert self.driver.do(clock_jumps.has_future_times) or not self.table.live
        self.driver.do(clock_jumps.rewind)
        # Nobody is overdue because of the jump, though they may have gained time from it.
        for time in self.times.values():
            time.bot_up = time.available = 0

    @rule()
    def outage_begins_or_ends(self):
        self.discord_is_up = not self.discord_is_up

    @precondition(lambda self: self.due())
    @rule(hours=st.sampled_from([0, 3, 30]), undo=st.booleans())
    def play(self, hours, undo):
        self.time_passes(hours)
        if not self.due():
            return
        self.driver.play()
        mover = self.table.seats[log.turns(self.driver.sql, 1)[-1].seat]
        self.called.clear()
        if undo:
            self.undo(replace(PEOPLE[mover.user_id], channel_id=self.table.channel_id))

    @precondition(lambda self: self.table.status == "playing")
    @rule(card=st.integers(0, 3), queued=st.sampled_from([True, True, False]), play=st.booleans())
    def plan(self, card, queued, play):
        caller, before = self.someone("idle"), self.all_but_plans()
        with suppress(Refusal):
            shown = self.driver.do(planning.open_plan, caller)
            while isinstance(shown, Panel) and shown.prompt:
                option = shown.prompt.options[card % len(shown.prompt.options)]
                shown = self.driver.do(planning.choose, caller, [option.token])
            self.driver.do(planning.finish, caller, queued=queued)
        assert self.all_but_plans() == before
        if play:
            self.play(0, undo=False)

    @rule(role=roles, orders=st.sampled_from(["off", "forced"]))
    def standing_orders(self, role, orders):
        self.attempt(plan_list.set_orders, self.someone(role), orders)

    def all_but_plans(self):
        return [line for line in self.driver.dump() if 'INTO "plans"' not in line]

    def undo(self, caller):
        turn = self.table.turn
        if self.attempt(votes.undo, caller) and self.table.turn < turn:
            self.called.clear()
            for later in [key for key in self.times if key[0] > self.table.turn]:
                del self.times[later]

    @rule(role=roles)
    def ask_to_undo(self, role):
        self.undo(self.someone(role))

    @precondition(lambda self: self.table.vote)
    @rule(agrees=st.booleans())
    def everyone_votes(self, agrees):
        turn = self.table.turn
        for seat in self.table.humans:
            self.attempt(votes.answer, self.driver.caller(seat, self.table), agrees=agrees)
        if self.table.turn < turn:
            self.called.clear()
            self.times.clear()

    @precondition(lambda self: self.table.think_at is not None)
    @rule()
    def computer_plays(self):
        self.driver.think()
        self.called.clear()

    @precondition(lambda self: self.table.running and self.table.turn >= 3)
    @rule()
    def play_to_the_end(self):
        self.driver.finish()

    @rule(role=roles, until=st.sampled_from(["1h", "3d", "90d", "off"]))
    def vacation(self, role, until):
        self.attempt(preferences.vacation, self.someone(role), until)

    @rule(role=roles, quiet=st.sampled_from(["22:00-08:00", "07:00-23:00", "11:00-14:00", "off"]))
    def quiet_hours(self, role, quiet):
        self.driver.do(preferences.change, self.someone(role), zone="UTC", quiet=quiet)

    @rule(role=roles)
    def pause_or_resume(self, role):
        self.attempt(pausing.resume if self.table.paused else pausing.pause, self.someone(role))

    @rule(hours=st.just(0) | spans, role=roles, event=st.sampled_from(DURING_A_PAUSE))
    def something_happens_during_a_pause(self, hours, role, event):
        self.attempt(pausing.pause, self.someone("idle"))
        self.time_passes(hours)
        getattr(self, event)(role)
        self.attempt(pausing.resume, self.someone("idle"))

    @rule(role=roles, action=st.sampled_from([reminders.nudge, reminders.snooze, pausing.revive]))
    def nudge_snooze_or_revive(self, role, action):
        caller = self.someone(role)
        if self.attempt(action, caller):
            if action is reminders.snooze:
                self.called.add(caller.user_id)
            elif action is pausing.revive:
                self.times.clear()

    @rule(role=roles)
    def move_channel(self, role):
        elsewhere = self.table.channel_id + 1
        self.attempt(pausing.move_here, replace(self.someone(role), channel_id=elsewhere))

    @rule(role=roles)
    def resign(self, role):
        self.attempt(seats.resign, self.someone(role))

    @rule(role=roles)
    def resign_and_come_back(self, role):
        caller = self.someone(role)
        if self.attempt(seats.resign, caller):
            self.attempt(lobby.join, caller)

    @rule(role=roles)
    def hand_over(self, role):
        newcomer = self.someone("outsider")
        if newcomer.user_id in PEOPLE:
            self.attempt(seats.offer, self.someone(role), newcomer.user_id, None)
            before = {seat.user_id for seat in self.table.seats}
            if self.attempt(lobby.join, newcomer) and newcomer.user_id not in before:
                self.called.discard(newcomer.user_id)
                self.times.pop((self.table.turn, newcomer.user_id), None)

    @rule(how=st.sampled_from(["wait", "computer", "open"]))
    def act_on_the_deadline(self, how):
        if self.attempt(overdue.handle_overdue, self.someone("idle"), how) and how == "wait":
            self.times.clear()

    @precondition(lambda self: self.table.status == "playing" and len(self.table.humans) > 1)
    @rule()
    def abandon_alone_needs_a_weeks_silence(self):
        silence = max((self.times[turn].total for _, turn in self.due()), default=0)
        voting, caller = self.table.vote, self.someone("idle")
        if caller.user_id in PEOPLE and not voting:
            self.driver.do(votes.abandon, caller)
            assert self.table.live or silence >= 7 * DAY

    @invariant()
    def promises_hold(self):
        self.run_bot()
        self.check_everyone_due_is_called()
        self.check_deadlines()
        self.check_plans_belong_to_players()
        self.check_log_replays()
        self.check_result_counts_once()

    def check_everyone_due_is_called(self):
        queued = {number for item in self.queued() for number in item.post.ping}
        for seat, _ in self.due():
            person, now = people.get(self.driver.sql, seat.user_id), self.driver.now
            if seat.user_id not in self.called and seat.number not in queued:
                assert is_away(person, now) and seat.wait.ping_owed
                hours = range(int(now), int(self.table.wake_at), HOUR)
                assert all(is_away(person, moment) for moment in hours)

    def check_deadlines(self):
        table = self.table
        late = {seat.number for seat, _ in self.driver.do(overdue.late_seats, table)}
        for seat, turn in self.due():
            time = self.times[turn]
            if seat.number in late:
                assert time.total >= table.deadline
            else:
                assert time.available < table.deadline
                assert time.bot_up < table.deadline + LONGEST_HOLD

    def check_plans_belong_to_players(self):
        table = self.table
        for user_id in PEOPLE:
            if plans.of_person(self.driver.sql, user_id):
                assert table.seat_of(user_id) and table.status in ("playing", "shelved")

    def check_log_replays(self):
        table, turns = self.table, log.turns(self.driver.sql, 1)
        assert len(turns) == table.turn
        if turns and (turns, table.state) != self.replayed:
            game = game_of(table)
            state = unpack(game, log.states_before(self.driver.sql, 1, 1, 1)[0])
            for turn in turns:
                state = play_turn(game, state, turn.seat, turn.move.split()).state
            assert game.save(state) == game.save(unpack(game, table.state))
            self.replayed = turns, table.state

    def check_result_counts_once(self):
        table = self.table
        rated = [each.games for each in people.ratings_in(self.driver.sql, 1, table.game)]
        if table.status != "finished":
            assert not rated
        elif table.counts:
            assert rated == [1] * len(table.seats)


def test_a_tables_whole_life(tmp_path, monkeypatch):
    # Whether a plan plays depends on the deal, and Hypothesis needs each story to repeat exactly.
    monkeypatch.setattr(lobby.secrets, "randbelow", lambda _: 1)
    run_state_machine_as_test(
        lambda: TableLife(tmp_path / "canopy.db"),
        settings=settings(
            max_examples=60,
            stateful_step_count=40,
            derandomize=True,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
