"""Looking at a game, now or at a past turn. Only views leave this module, never states."""

from dataclasses import dataclass
from typing import Any

from bot.storage import games, log
from bot.storage.models import Entry, Table
from bot.tables import holders, lifecycle, moves, seats
from bot.tables.kinds import kind_of
from bot.tables.transaction import Caller, Transaction, game_of, require_deal_closed, unpack
from engine.errors import Refusal, quote
from engine.game import BOARD, PLAYER
from engine.kit.phrases import listed
from engine.notation import spelling
from engine.record import Turn, make_record, write_record

LOG_PAGE = 12


@dataclass(frozen=True)
class SheetView:
    """What is needed to draw one sheet of a game, such as the board or a hand, for one viewer."""

    table: Table
    view: Any
    sheet: str = BOARD
    seat: int = 0
    """Whose close-up or hand it is."""
    caption: str = ""


def look(
    tx: Transaction, caller: Caller, show: str | None = None, player: str | None = None
) -> SheetView:
    """Show the board, a player's close-up, or another of the game's sheets."""
    table = tx.find_begun(caller)
    game, mine = game_of(table), table.seat_of(caller.user_id)
    state = unpack(game, table.state)
    # The mover sees the game after their steps so far. Nobody else does.
    if mine and mine.wait:
        state = moves.resume(game, state, mine).state
    names = {BOARD: BOARD, PLAYER: PLAYER}
    for each in game.sheets:
        names |= {spelling(each.name): each.name, spelling(each.label): each.name}
    sheet = names.get(spelling((show or (PLAYER if player else BOARD))[:99]))
    if sheet is None:
        known = listed(dict.fromkeys(names.values()), "or")
        raise Refusal(f"{game.title} has no {quote(show or '')} to show. Try /board with {known}.")
    seat = seats.find_player(table, player) if player else mine or table.seats[0]
    if any(each.private and each.name == sheet for each in game.sheets):
        if seat is not mine:
            raise Refusal("Only its own player may look at that. Use /board for what is public.")
        return SheetView(table, game.view(state, seat.number), sheet, seat.number)
    view = game.view(state, None)
    turn = lifecycle.whose_turn(tx, table) if table.status == "playing" else ""
    return SheetView(table, view, sheet, seat.number, f"{game.status(view)}\n{turn}")


def current_view(tx: Transaction, caller: Caller) -> tuple[Table, Any] | None:
    """Return the channel's game and its public view, or None if there is no readable game.

    The view is None for a lobby.
    """
    try:
        table = tx.find(caller)
        game = game_of(table)
        return table, game.view(unpack(game, table.state), None) if table.state else None
    except Refusal:
        return None


def server_of(tx: Transaction, caller: Caller) -> int:
    """Return the id of the server that the caller's game is on."""
    return tx.find(caller).guild_id


def read_log(tx: Transaction, caller: Caller, page: int) -> tuple[Table, list[Entry], bool]:
    """Return a page of the log, counted from the newest, and whether there are older ones."""
    table = tx.find_begun(caller)
    entries = log.latest(tx.sql, table.id, LOG_PAGE + 1, (page - 1) * LOG_PAGE)
    if not entries:
        raise Refusal(f"The log has no page {page}. Page 1 is the newest.")
    return table, entries[-LOG_PAGE:], len(entries) > LOG_PAGE


def past_turn(tx: Transaction, caller: Caller, turn: int | None) -> tuple[SheetView, int]:
    """Return the board after a turn, and that turn's number. None is the last; 0 is the set-up."""
    table = tx.find_begun(caller)
    require_deal_closed(table, tx.now)
    turn = table.turn if turn is None else turn
    if not 0 <= turn <= table.turn:
        raise Refusal(f"That game has turns 0 (the set-up) to {table.turn}, and no turn {turn}.")
    game = game_of(table)
    before_next_turn = log.states_before(tx.sql, table.id, turn + 1, turn + 1)
    packed = before_next_turn[0] if before_next_turn else table.state
    entry = log.turns(tx.sql, table.id)[turn - 1] if turn else log.first(tx.sql, table.id)
    story = entry.text if turn else "The set-up."
    caption = f"{game.title} game {table.id}, turn {turn} of {table.turn}\n{story}"
    view = game.view(unpack(game, packed), None)
    return SheetView(holders.table_at(table, entry), view, caption=caption), turn


def _finished(tx: Transaction, caller: Caller) -> Table:
    table = tx.find(caller)
    if caller.table_id is None:
        table = games.last_finished_in(tx.sql, caller.channel_id) or table
    if table.status != "finished":
        raise Refusal(
            "That is there only for a game played to its end: until then it would give away what "
            "is hidden. Find finished games with /history."
        )
    require_deal_closed(table, tx.now)
    return table


def export(tx: Transaction, caller: Caller) -> tuple[Table, bytes]:
    """Return a finished game's record."""
    table = _finished(tx, caller)
    if (kind := kind_of(table)).private:
        raise Refusal(f"A {kind.name} has no record, since it may begin in the middle of a game.")
    turns = [Turn(entry.seat or 0, entry.move) for entry in log.turns(tx.sql, table.id)]
    setup = games.setup_of(tx.sql, table.id)
    return table, write_record(make_record(game_of(table), setup, turns))


def all_views(tx: Transaction, caller: Caller) -> tuple[Table, list[Any]]:
    """Return a finished game's public view at the set-up and after each turn."""
    table = _finished(tx, caller)
    game = game_of(table)
    states = [*log.states_before(tx.sql, table.id, 1, table.turn), table.state]
    return table, [game.view(unpack(game, packed), None) for packed in states]
