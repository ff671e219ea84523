"""What has happened since a player's last turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.storage import log
from bot.storage.models import Seat, Table
from bot.tables.holders import text_with_former_names
from bot.tables.transaction import Transaction, game_of, unpack


@dataclass(frozen=True)
class Recap:
    highlights: Sequence[str] = ()
    """What affected this player, such as a stolen photo."""
    entries: Sequence[str] = ()
    """The log's lines, oldest first."""
    is_first_turn: bool = False


def recap_for(tx: Transaction, table: Table, seat: Seat, state: Any) -> Recap:
    """Tell a seat what led from its last turn to `state`."""
    if not table.turn:
        return Recap()
    game = game_of(table)
    # A solo opponent moves at the end of the player's own turn, so that turn is told too.
    last_turn = log.last_turn_of(tx.sql, table.id, seat.number)
    first_turn = last_turn if len(table.seats) == 1 else last_turn + 1
    entries = log.from_turn(tx.sql, table.id, first_turn)
    highlights: Sequence[str] = ()
    for packed in log.states_before(tx.sql, table.id, first_turn, first_turn):
        then = game.view(unpack(game, packed), seat.number)
        highlights = game.highlights(then, game.view(state, seat.number), seat.number)
    texts = [text_with_former_names(table, entry) for entry in entries]
    return Recap(highlights, texts, is_first_turn=not last_turn)
