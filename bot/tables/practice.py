"""Private games: one person against computers, with no channel, rating or statistics."""

from typing import Any

from bot.storage import games
from bot.storage.models import NOWHERE, Kind, Seat, Table
from bot.tables import lifecycle
from bot.tables.lobby import computer_name
from bot.tables.transaction import Caller, Transaction, pack
from engine.game import AnyGame, Setup

MAX_PRACTICE_GAMES = 3


def start(
    tx: Transaction,
    caller: Caller,
    game: AnyGame,
    setup: Setup,
    state: Any,
    *,
    seat: int = 0,
    level: str = "easy",
) -> Table:
    """Begin a practice game from a state, with the caller in `seat` and computers in the rest.

    A person keeps only a few. To make room, a finished one goes first, and then the one that
    was played longest ago. Show the new game with `chat.screens.turn.private_game`.
    """
    kept = sorted(games.private_of(tx.sql, caller.user_id, "practice"), key=lambda t: not t.live)
    for old in kept[MAX_PRACTICE_GAMES - 1 :]:
        games.delete(tx.sql, old.id)
    table = new_table(tx, caller, game, setup, "practice", seat, level)
    table.hints, table.state = True, pack(game, state)
    lifecycle.save_and_announce(tx, table, state, [])
    return table


def new_table(
    tx: Transaction, caller: Caller, game: AnyGame, setup: Setup, kind: Kind, seat: int, level: str
) -> Table:
    """Store a private table that has no state yet."""
    seats = [
        Seat(0, None, computer_name(index, level), agent=level)
        for index in range(setup.players - 1)
    ]
    seats.insert(seat, Seat(0, caller.user_id, caller.name, caller.username))
    for number, each in enumerate(seats):
        each.number = number
    table = Table(
        guild_id=NOWHERE,
        channel_id=NOWHERE,
        game=game.id,
        kind=kind,
        status="playing",
        settings=dict(setup.settings),
        rules=setup.rules_version,
        remind_every=0,
        counts=False,
        active_at=tx.now,
        seats=seats,
    )
    tx.save(table)
    games.save_setup(tx.sql, table.id, setup)
    tx.log_note(table, f"A private game of {game.title} begins.")
    return table


def unfinished(tx: Transaction, caller: Caller) -> list[Table]:
    """Return the practice games that the caller can pick up, the most recently played first."""
    return [table for table in games.private_of(tx.sql, caller.user_id, "practice") if table.live]
