"""Games stored straight into a database, where setting them up by command would be slow."""

import time
from contextlib import closing, contextmanager

from bot.config import Config
from bot.storage import games, maintenance
from bot.tables import lifecycle, lobby, opening
from bot.tables.terms import Terms
from bot.tables.transaction import Caller, Transaction, game_of, unpack
from engine.agents import take_turn
from engine.chance import Chance


@contextmanager
def transaction_on(database, ago=0):
    """Open one transaction, as if so many seconds ago. The posts that it makes are dropped."""
    maintenance.prepare(database)
    with closing(maintenance.connect(database)) as sql:
        sql.execute("BEGIN")
        yield Transaction(sql, time.time() - ago, Config(games_per_server=10**6))
        sql.execute("DELETE FROM outbox")
        sql.execute("COMMIT")


def seat_game(tx, game_id, guild_id, channel_id, people, turns=0):
    """Store a game that has had this many random turns, or has ended sooner."""
    host, *others = (Caller(n, f"Player {n}", f"player{n}", guild_id, channel_id) for n in people)
    table_id = opening.open_lobby(tx, host, Terms(game_id, {})).id
    for person in others:
        lobby.join(tx, person)
    table = games.by_id(tx.sql, table_id)
    lifecycle.begin(tx, table, channel_id)
    game, chance = game_of(table), Chance(channel_id)
    state = unpack(game, table.state)
    while table.turn < turns and (due := game.due(state)):
        run = take_turn(game, state, due[0], "random", chance)
        state = run.state
        lifecycle.save_and_announce(
            tx, table, state, [lifecycle.record_turn(tx, table, run, people[due[0]])]
        )
    return table
