"""Run leagues without Discord, and play their games quickly."""

from dataclasses import replace
from itertools import count

from bot.storage import games, leagues
from bot.storage.rows import column
from bot.tables import lifecycle
from bot.tables.league import entering, jobs, organising, standings
from bot.tables.transaction import Caller, game_of, unpack
from engine.agents import take_turn
from engine.chance import Chance
from tests.bot.driver import CHANNEL, GUILD, read_terms

ORGANISER = Caller(99, "Olga", "olga", GUILD, CHANNEL)


def newest_league(sql):
    [league_id] = column(sql, "SELECT id FROM leagues ORDER BY created_at DESC LIMIT 1")
    return leagues.by_id(sql, league_id)


def play_out(tx, table_id):
    """Play a game to its end by the rules, as its people, with one post for all the turns."""
    table = games.by_id(tx.sql, table_id)
    game, chance = game_of(table), Chance(table_id)
    state = unpack(game, table.state)
    while due := game.due(state):
        run = take_turn(game, state, due[0], "random", chance)
        story = lifecycle.record_turn(tx, table, run, table.seats[due[0]].user_id)
        state = run.state
    lifecycle.save_and_announce(tx, table, state, [story])


class RunningLeague:
    """A `TableDriver`'s newest league. Its jobs are done at once, as if Discord took them all."""

    def __init__(self, driver):
        self.driver, self.done = driver, []
        # A new thread must not have the id of a channel that is in use.
        used = column(driver.sql, "SELECT channel_id FROM games")
        self._ids = count(max([4999, *used]) + 1)

    @property
    def league(self):
        return newest_league(self.driver.sql)

    def do(self, action, *args, **kwargs):
        result = self.driver.do(action, *args, **kwargs)
        self.do_jobs()
        return result

    def do_jobs(self):
        do, league_id = self.driver.do, self.league.id
        while job := leagues.next_job(self.driver.sql, league_id):
            self.done.append(job)
            if job.kind == "advance":
                do(jobs.advance, job)
            elif job.message_id:
                do(jobs.begin_in_thread, job, job.message_id)
            else:
                do(jobs.mark_sent, job, next(self._ids))

    def tables(self):
        """Return the games that the league is waiting for."""
        return [self.driver.table(m.game_id) for m in self.league.matches if m.status == "playing"]

    def finish(self, table, placings=None):
        """End a game with these placings. By default, the lower a user id, the better."""
        user_ids = sorted(seat.user_id for seat in table.seats)
        placings = placings or [user_ids.index(seat.user_id) + 1 for seat in table.seats]
        table.status = "finished"
        for seat, placing in zip(table.seats, placings, strict=True):
            seat.placing, seat.score, seat.wait = placing, 10 - placing, None
        self.do(lambda tx: tx.save(table))

    def finish_all(self):
        while tables := self.tables():
            self.finish(tables[0])

    def points(self):
        """Return each person's points by user id, in the order of the standings."""
        league = self.league
        return {league.entrants[r.entrant].user_id: r.points for r in standings.standings(league)}


class Club(RunningLeague):
    """A new league, which its people have joined."""

    def __init__(self, driver, people, seats=2, game="thornberrys", start=True):
        super().__init__(driver)
        self.people = {
            n: Caller(n, f"P{n}", f"p{n}", GUILD, CHANNEL) for n in range(101, 101 + people)
        }
        terms = replace(read_terms(game, "", "24h", "2d"), name="Cup")
        driver.do(organising.open_league, ORGANISER, terms, seats)
        for person in self.people.values():
            driver.do(entering.join, person, None)
        if start:
            self.do(organising.start, ORGANISER, None)

    def at(self, table, person):
        """Return a person, or the one in a seat, as a caller in a game's thread."""
        person = self.people[table.seats[person].user_id] if isinstance(person, int) else person
        return replace(person, channel_id=table.channel_id, parent_id=CHANNEL)
