"""Computer turns. `think` runs in a worker process, with no database."""

from msgspec.structs import replace

from bot.storage import games
from bot.storage.models import Table
from bot.tables import lifecycle, moves
from bot.tables.lobby import fresh_seed
from bot.tables.seats import STAND_IN_LEVEL
from bot.tables.transaction import Transaction, game_of, unpack
from engine.agents import take_turn
from engine.chance import Chance
from engine.run import Draft, play_turn

_RETRY_SECONDS = 600
_MAX_TURNS_PER_POST = 12
Turns = list[tuple[int, tuple[str, ...]]]
"""The seat and the tokens of each turn."""


def table_if_due(tx: Transaction, table_id: int) -> Table | None:
    """Return the table if it is time to work out a computer's turn there."""
    table = games.by_id(tx.sql, table_id)
    if table is None or table.think_at is None or table.think_at > tx.now:
        return None
    # Raise `DamagedState` here, where it keeps its type, rather than in the worker process.
    unpack(game_of(table), table.state)
    return table


def think(table: Table, level: str | None = None) -> Turns:
    """Choose the computers' turns up to a person's next turn. `level` overrides each seat's."""
    game = game_of(table)
    state, chance = unpack(game, table.state), Chance(fresh_seed())
    playable = {seat.number: seat for seat in table.seats if seat.computer_due or not seat.human}
    turns: Turns = []
    while len(turns) < _MAX_TURNS_PER_POST and (
        due := [n for n in game.due(state) if n in playable]
    ):
        seat = playable[due[0]]
        draft = moves.resume(game, state, seat).draft
        run = take_turn(
            game, state, seat.number, level or seat.agent or STAND_IN_LEVEL, chance, draft
        )
        turns.append((seat.number, run.tokens))
        state, playable[seat.number] = run.state, replace(seat, draft=Draft())
        if seat.human:
            # The computer stands in for a person for one turn only.
            del playable[seat.number]
    return turns


def _search_inputs(table: Table) -> object:
    """Return everything about a table that the result of `think` depends on."""
    seats = [(seat.agent, seat.draft if seat.computer_due else None) for seat in table.seats]
    return table.running, table.state, seats


def play(tx: Transaction, before: Table, turns: Turns) -> None:
    """Play the turns from `think` as one post, unless the table has changed since `before`."""
    table = games.by_id(tx.sql, before.id)
    if table is None or _search_inputs(table) != _search_inputs(before):
        return
    game = game_of(table)
    state = unpack(game, table.state)
    story = [
        lifecycle.record_turn(tx, table, play_turn(game, state, seat, tokens), None)
        for seat, tokens in turns
    ]
    lifecycle.save_and_announce(tx, table, state, story)


def retry_later(tx: Transaction, table_id: int) -> None:
    """Try again in ten minutes, after the computer has failed to play."""
    games.postpone(tx.sql, table_id, "think_at", tx.now + _RETRY_SECONDS)
    tx.after_commit.alarm_times.append(tx.now + _RETRY_SECONDS)
