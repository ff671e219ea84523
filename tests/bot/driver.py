"""Drive the tables without Discord, on a real database and a clock that the test sets."""

from dataclasses import replace
from datetime import UTC, datetime

from bot.config import Config, Shards
from bot.storage import games, log
from bot.storage.post_models import OutboxItem
from bot.storage.rows import select
from bot.tables import computer, lobby, moves, opening, reminders
from bot.tables.terms import Terms, read_deadline, read_reminder_interval
from bot.tables.transaction import Caller, Transaction, game_of, unpack
from engine.agents import take_turn
from engine.chance import Chance
from engine.games import find_game
from engine.run import Run
from engine.settings import read_settings

GUILD, CHANNEL = 1, 10
ADA, BEN, CLEO, DEV = (
    Caller(101 + index, name, name.lower(), GUILD, CHANNEL)
    for index, name in enumerate(("Ada", "Ben", "Cleo", "Dev"))
)
MODERATOR = Caller(199, "Mod", "mod", GUILD, CHANNEL, moderator=True)
PEOPLE = {caller.user_id: caller for caller in (ADA, BEN, CLEO, DEV)}
NOON = datetime(2026, 6, 1, 12, tzinfo=UTC).timestamp()


def read_terms(game, options, remind, deadline):
    settings = read_settings(find_game(game).settings, options)
    return Terms(game, settings, read_reminder_interval(remind, ""), read_deadline(deadline, ""))


def typed_lines(table, seat, agent="random", seed=0):
    """Return the lines that a person would type for a whole turn: one up to each reveal."""
    game = game_of(table)
    start = unpack(game, table.state)
    tokens = take_turn(game, start, seat.number, agent, Chance(seed), seat.draft).tokens
    run, lines = Run.resume(game, start, seat.number, seat.draft), [[]]
    while not run.done:
        if run.gate:
            lines[-1].append("confirm")
            lines.append([])
            run.reveal()
            run.skip_forced()
        else:
            if len(lines[-1]) == 14:
                run.skip_forced()
                if run.prompt:
                    lines.append([])
                continue
            lines[-1].append(tokens[len(run.picked)])
            run.pick(run.find(lines[-1][-1]))
    if lines[-1] and any(option.warns for option in run.picked):
        lines[-1].append("confirm")
    return [" ".join(line) for line in lines if line] or ["confirm"]


class TableDriver:
    """Runs actions directly. Nothing sends the outbox, so tests can read the queued posts."""

    def __init__(self, sql):
        sql.execute("PRAGMA synchronous = OFF")
        self.sql, self.now, self.config = sql, NOON, Config()

    def do(self, action, *args, **kwargs):
        """Run an action as one transaction, at the time `self.now`."""
        self.sql.execute("BEGIN")
        try:
            result = action(Transaction(self.sql, self.now, self.config), *args, **kwargs)
            self.sql.commit()
        finally:
            self.sql.rollback()
        return result

    def start(
        self,
        *people,
        game="hutan",
        computers=(),
        options="",
        remind="24h",
        deadline="off",
        hints=False,
    ):
        """Open a lobby, fill it and start the game. Return the table's id."""
        host, *others = people or (ADA, BEN)
        terms = replace(read_terms(game, options, remind, deadline), hints=hints)
        table = self.do(opening.open_lobby, host, terms)
        for other in others:
            self.do(lobby.join, other)
        for level in computers:
            self.do(lobby.seat_computer, host, level)
        self.do(lobby.start, host)
        self.posts()
        return table.id

    def table(self, table_id=1):
        return games.by_id(self.sql, table_id)

    def caller(self, seat, table):
        return replace(PEOPLE[seat.user_id], guild_id=table.guild_id, channel_id=table.channel_id)

    def due(self, table_id=1):
        """Return the first person whom the game waits for."""
        table = self.table(table_id)
        return self.caller(next(seat for seat in table.humans if seat.wait), table)

    def idle(self, table_id=1):
        """Return the first person whom the game is not waiting for."""
        table = self.table(table_id)
        return self.caller(next(seat for seat in table.humans if not seat.wait), table)

    def play(self, table_id=1, agent="random", seed=0):
        """Type one turn for whoever is due, and return who that was."""
        table, caller = self.table(table_id), self.due(table_id)
        for line in typed_lines(table, table.seat_of(caller.user_id), agent, seed):
            self.do(moves.type_move, replace(caller, table_id=table_id), line)
        # Planned turns may have followed it.
        assert log.turns(self.sql, table_id)[table.turn].user_id == caller.user_id
        return caller

    def think(self, table_id=1):
        """Play any computer turns that are due, at random."""
        while table := self.do(computer.table_if_due, table_id):
            self.do(computer.play, table, computer.think(table, "random"))

    def finish(self, table_id=1, agents=None):
        """Play to the end. `agents` maps a user id to the computer level that picks their moves."""
        self.think(table_id)
        while (table := self.table(table_id)).live:
            agent = (agents or {}).get(self.due(table_id).user_id, "random")
            self.posts()
            self.play(table_id, agent, table.turn)
            self.think(table_id)
        return table

    def outbox_items(self):
        """Take everything out of the outbox."""
        outbox_items = select(self.sql, OutboxItem, "SELECT * FROM outbox ORDER BY id")
        self.sql.execute("DELETE FROM outbox")
        return outbox_items

    def posts(self):
        """Empty the outbox, and return its posts."""
        return [item.post for item in self.outbox_items()]

    def sweep(self):
        """Run the timers that are due now."""
        for table_id in games.due(self.sql, "wake_at", self.now, Shards()):
            self.do(reminders.tick, table_id)

    def wait(self, seconds):
        """Let time pass with the bot running. Return each item, with the hours until it came."""
        start, end, sent = self.now, self.now + seconds, []
        while True:
            self.sweep()
            sent += [((self.now - start) / 3600, item) for item in self.outbox_items()]
            if self.now == end:
                return sent
            self.now = min([end, *games.next_due(self.sql, "wake_at", self.now, Shards())])

    def dump(self):
        """Return the whole database as SQL, to check that nothing has changed."""
        return list(self.sql.iterdump())
