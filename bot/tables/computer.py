"""Computer turns, and who may ask for a hint. `think` runs in a worker process."""

from msgspec.structs import replace

from bot.storage import games
from bot.storage.models import Table
from bot.tables import lifecycle, moves
from bot.tables.kinds import kind_of
from bot.tables.lobby import fresh_seed
from bot.tables.seats import STAND_IN_LEVEL
from bot.tables.transaction import Caller, Transaction, game_of, unpack
from engine.agents import take_turn
from engine.chance import Chance
from engine.errors import Refusal
from engine.kit.phrases import listed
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


def table_for_hint(tx: Transaction, caller: Caller) -> Table:
    """Return the caller's table, if they may have a hint now."""
    table, seat, _, run = moves.my_turn(tx, caller)
    kind = kind_of(table)
    if not kind.allows_hints:
        raise Refusal(f"The {kind.name} has no hints.")
    if not table.hints:
        raise Refusal(
            "Hints are off in this game. A game has them, and is unrated, when it is opened "
            "with /game new hints:True, or when its lobby chooses seats with /game hints."
        )
    if not table.has_hints(seat):
        chosen = listed(each.label for each in table.seats if each.chosen_for_hints)
        raise Refusal(f"In this game, hints are only for {chosen}.")
    run.skip_forced()
    if run.prompt is None:
        raise Refusal("There is nothing left to choose. Use /move to confirm, or to go back.")
    return table
