"""Computer turns and hints. `think` and `advise` run in a worker, and touch no table."""

from dataclasses import dataclass

from msgspec.structs import replace

from bot.storage import games
from bot.storage.models import Table
from bot.tables import lifecycle, moves
from bot.tables.kinds import kind_of
from bot.tables.lobby import fresh_seed
from bot.tables.seats import STAND_IN
from bot.tables.transaction import Caller, Transaction, game_of, unpack
from engine.agents import take_turn
from engine.agents.position import Position
from engine.agents.search import search
from engine.chance import Chance
from engine.errors import Refusal
from engine.run import Draft, play_turn

RETRY = 600
_MOST_TURNS = 12
Turns = list[tuple[int, tuple[str, ...]]]


def to_think(tx: Transaction, table_id: int) -> Table | None:
    """Return the table, if a computer is due at it."""
    table = games.by_id(tx.sql, table_id)
    return table if table and table.think_at is not None and table.think_at <= tx.now else None


def think(table: Table, level: str | None = None) -> Turns:
    """Play every computer turn up to the next person's, at each seat's level or at `level`."""
    game = game_of(table)
    state, chance = unpack(game, table.state), Chance(fresh_seed())
    ready = {seat.number: seat for seat in table.seats if seat.computer_due or not seat.human}
    turns: Turns = []
    while len(turns) < _MOST_TURNS and (due := [n for n in game.due(state) if n in ready]):
        seat = ready[due[0]]
        draft = moves.resume(game, state, seat).draft
        run = take_turn(game, state, seat.number, level or seat.agent or STAND_IN, chance, draft)
        turns.append((seat.number, run.tokens))
        state, ready[seat.number] = run.state, replace(seat, draft=Draft())
        if seat.human:
            del ready[seat.number]
    return turns


def _position(table: Table) -> object:
    return table.running, table.state, [(s.agent, s.computer_due and s.draft) for s in table.seats]


def play(tx: Transaction, thought_of: Table, turns: Turns) -> None:
    """Play thought-out turns as one post, unless the game has changed meanwhile."""
    table = games.by_id(tx.sql, thought_of.id)
    if table is None or _position(table) != _position(thought_of):
        return
    game = game_of(table)
    state = unpack(game, table.state)
    story = [
        lifecycle.record_turn(tx, table, play_turn(game, state, seat, tokens), None)
        for seat, tokens in turns
    ]
    lifecycle.save_and_announce(tx, table, state, story)


def give_up(tx: Transaction, table_id: int) -> None:
    """Leave a game whose turn the computer cannot play, for a while."""
    games.postpone(tx.sql, table_id, "think_at", tx.now + RETRY)
    tx.after_commit.wakes.append(tx.now + RETRY)


@dataclass(frozen=True)
class Hint:
    tokens: tuple[str, ...]
    labels: list[str]
    after: moves.Panel
    """The turn as it would stand."""


def to_advise(tx: Transaction, caller: Caller) -> Table:
    """Return the caller's table, if they may have a hint now."""
    table, _, _, run = moves.my_turn(tx, caller)
    kind = kind_of(table)
    if not kind.allows_hints:
        raise Refusal(f"The {kind.name} has no hints.")
    if not table.hints:
        raise Refusal(
            "Hints are off in this game. A game has them, and is unrated, when it is opened "
            "with /game new hints:True."
        )
    run.skip_forced()
    if run.prompt is None:
        raise Refusal("There is nothing left to choose. Use /move to confirm, or to go back.")
    return table


def advise(table: Table, user_id: int) -> Hint:
    """Work out a seat's next steps, up to the end of the turn or its next reveal."""
    game, seat = game_of(table), table.seat_of(user_id)
    if seat is None:
        raise Refusal("You are no longer playing in this game.")
    start = unpack(game, table.state)
    run = moves.resume(game, start, seat)
    run.skip_forced()
    position, played = Position(game, start, seat.number, run.draft), len(run.picked)
    plan = search(position, game.efforts["hard"], Chance(fresh_seed())).plan
    run.follow(plan)
    labels = [option.label for option in run.picked[played:]]
    return Hint(plan, labels, moves.panel_of(table, seat, start, run))
