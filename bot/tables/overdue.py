"""A player who is past the deadline: what the others may do, and the automatic stand-in."""

from typing import Literal

from bot.storage.models import Seat, Table, Wait
from bot.storage.post_models import Post
from bot.tables import schedule, turn_clock
from bot.tables.kinds import MISSES_TO_LOSE_SEAT, kind_of
from bot.tables.placeholders import mention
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
    if table.league_id:
        raise Refusal("In a league game the computer plays a late turn by itself.")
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
            _open_seat(tx, table, seat, f"{me} opened {them}'s seat.")
    tx.mark_active(table)
    tx.save(table)
    return "Done: the table has been told."


def _open_seat(tx: Transaction, table: Table, seat: Seat, why: str) -> None:
    seat.open = True
    text = f"{why} Anyone may take it, unless {who(seat.number)} moves first."
    tx.log_note(table, text)
    tx.post(table, Post("offer", text, seat=seat.number))


def stand_in(tx: Transaction, table: Table, seat: Seat, wait: Wait) -> None:
    """Give a late turn to the computer, and open the seat if that keeps happening."""
    wait.stand_in = True
    # This runs again if the player interrupts the computer with a step. Count only one miss.
    if wait.overdue_told:
        return
    wait.overdue_told = True
    seat.misses += 1
    text = "⏰ The deadline has passed, so the computer plays this turn for {}."
    tx.log_note(table, text.format(who(seat.number)))
    ping = tx.reachable(table, [seat])
    tx.post(table, Post("note", text.format(mention(seat.number)), ping, silent=not ping))
    if seat.misses >= MISSES_TO_LOSE_SEAT and not seat.open and kind_of(table).allows_substitutes:
        why = f"{who(seat.number)} has missed {seat.misses} turns in a row, so their seat is open."
        _open_seat(tx, table, seat, why)
