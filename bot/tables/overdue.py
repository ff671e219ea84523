"""What the others may do about a player who is past the deadline."""

from typing import Literal

from bot.storage.models import Post, Seat, Table, Wait
from bot.tables import schedule, turn_clock
from bot.tables.time_text import duration_text
from bot.tables.transaction import Caller, Transaction, require_player_or_moderator
from engine.errors import Refusal
from engine.turn import who

Remedy = Literal["wait", "computer", "open"]


def late_seats(tx: Transaction, table: Table) -> list[tuple[Seat, Wait]]:
    """Return the seats that are past the deadline, with their clocks."""
    everyone = tx.people(table)
    return [
        (seat, wait)
        for seat, wait in schedule.waiting(table)
        if turn_clock.deadline_at(table, wait, everyone[seat.number]) <= tx.now
    ]


def handle_overdue(
    tx: Transaction,
    caller: Caller,
    how: Remedy,
    number: int | None = None,
    turn_began: int | None = None,
) -> str:
    """Apply the caller's choice to the players who are past the deadline.

    A button passes `number` and `turn_began`, so that it acts only on the seat and the turn that
    its notice was about.
    """
    table = tx.find_playing(caller)
    me, mine = require_player_or_moderator(table, caller), table.seat_of(caller.user_id)
    if table.paused:
        raise Refusal("This game is paused. Use /game resume first.")
    late = [
        (seat, wait)
        for seat, wait in late_seats(tx, table)
        if number in (None, seat.number) and turn_began in (None, int(wait.since))
    ]
    if not late:
        limit = duration_text(turn_clock.time_allowed(table))
        raise Refusal(f"Nobody is overdue now. In this game that takes {limit} without a move.")
    late = [(seat, wait) for seat, wait in late if seat is not mine]
    if not late:
        raise Refusal("That is for the other players to decide. You can still /move.")
    for seat, wait in late:
        them = who(seat.number)
        if how == "wait":
            # The clock starts afresh, but a vacation gets no second allowance.
            used = turn_clock.run_until(table, wait, tx.people(table)[seat.number], tx.now)
            wait.vacation_used, wait.quiet_used = used.vacation_used, 0
            wait.counted_from = wait.updated_at = tx.now
            wait.overdue_told = wait.last_called = False
            tx.announce(table, f"{me} chose to wait: {them} gets the same time again.")
        elif how == "computer":
            wait.stand_in = True
            tx.announce(table, f"{me} asked the computer to play this turn for {them}.")
        elif not seat.open:
            seat.open = True
            text = f"{me} opened {them}'s seat. Anyone may take it, unless {them} moves first."
            tx.log_note(table, text)
            tx.post(table, Post("offer", text, seat=seat.number))
    tx.mark_active(table)
    tx.save(table)
    return "Done: the table has been told."
