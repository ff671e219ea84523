"""Resigning, and handing a seat to someone else."""

from collections.abc import Callable

from bot.storage import log, outbox, plans
from bot.storage.models import Seat, Table
from bot.storage.post_models import Post
from bot.tables import holders, lifecycle, overdue
from bot.tables.kinds import kind_of
from bot.tables.placeholders import own_name
from bot.tables.transaction import Caller, Transaction, game_of, require_seat, title_of, unpack
from engine.errors import Refusal, quote
from engine.kit.phrases import listed
from engine.notation import spelling
from engine.turn import who

STAND_IN_LEVEL = "normal"


def find_player(table: Table, typed: str) -> Seat:
    """Return the seat that a name, mention or seat number stands for."""
    text = typed.strip().casefold()
    # From the most exact match to the least. The first that finds exactly one seat wins.
    matchers: tuple[Callable[[Seat], object], ...] = (
        lambda seat: text in (f"#{seat.number + 1}", f"<@{seat.user_id}>", f"<@!{seat.user_id}>"),
        lambda seat: text in (seat.label.casefold(), f"@{seat.username.casefold()}"),
        lambda seat: text.lstrip("@") in (seat.name.casefold(), seat.username.casefold()),
        lambda seat: text == str(seat.number + 1),
        lambda seat: spelling(text[:99]) and spelling(seat.name).startswith(spelling(text[:99])),
    )
    for matches in matchers:
        found = [seat for seat in table.seats if matches(seat)]
        if len(found) == 1:
            return found[0]
    players = listed((f"#{seat.number + 1} {seat.label}" for seat in table.seats), "or")
    raise Refusal(f"{quote(typed)} is not one player of this game. Pick {players}.")


def resign(tx: Transaction, caller: Caller) -> str:
    """Hand the caller's seat to the computer."""
    table, seat = tx.find_seat(caller)
    if len(table.humans) == 1:
        raise Refusal(
            "Nobody else is playing, so there is no one to finish for. "
            "Use /game pause for a break, or /game abandon to close the game for good."
        )
    hand_to_computer(tx, table, seat)
    return "You have resigned, which counts as coming last. /game join takes the seat back."


def hand_to_computer(tx: Transaction, table: Table, seat: Seat) -> None:
    """Let the computer finish for a seat. With no person left, the game closes."""
    if len(table.humans) == 1:
        lifecycle.close(
            tx, table, f"{who(seat.number)} resigned. No one is left, so the game is closed."
        )
        return
    plans.remove(tx.sql, table.id, seat.user_id)
    seat.agent, seat.open, seat.forfeited = STAND_IN_LEVEL, False, True
    lifecycle.cancel_vote(tx, table, "a player resigned")
    outbox.remove_reminders(tx.sql, table.id, seat.number)
    tx.mark_active(table)
    tx.save(table)
    news = "resigned, and the computer plays on in their place."
    tx.log_note(table, f"{who(seat.number)} {news}")
    tx.post(table, Post("note", f"{own_name(seat.number)} {news}"))


def offer(tx: Transaction, caller: Caller, user_id: int, typed_seat: str | None) -> str:
    """Offer a seat to a person, who must then accept it."""
    table = tx.find_playing(caller)
    if not (kind := kind_of(table)).allows_substitutes:
        raise Refusal(f"A {kind.name} has no substitutes. Use /vacation, or /game resign.")
    seat = find_player(table, typed_seat) if typed_seat else require_seat(table, caller)
    if not caller.moderates(table) and require_seat(table, caller) is not seat:
        free = (
            seat.open
            or not seat.human
            or seat in (late for late, _ in overdue.late_seats(tx, table))
        )
        if not free:
            raise Refusal(
                f"{seat.label} is still playing. You can give away your own seat, a computer's, "
                "or an overdue player's; a moderator can give away any."
            )
    _require_unseated(table, seat, user_id)
    seat.offered_to = user_id
    tx.save(table)
    text = f"You are offered {who(seat.number)}'s seat in this game of {title_of(table.game)}."
    tx.post(table, Post("offer", text, invite=(user_id,), seat=seat.number, news="offer"))
    return "The seat is on offer. It changes hands if they accept before its next turn is played."


def _require_unseated(table: Table, wanted: Seat, user_id: int) -> None:
    for seat in table.seats:
        if seat.human and seat.user_id == user_id:
            raise Refusal(f"{seat.label} already has a seat in this game. Nobody may have two.")
        if seat is not wanted and seat.was_held_by(user_id):
            raise Refusal(
                f"Whoever has held seat #{seat.number + 1} has seen its secrets, and may return "
                "only to that seat."
            )


def available_to(table: Table, user_id: int) -> list[Seat]:
    """Return the seats of a game in play that a person could take over."""
    if table.seat_of(user_id):
        return []
    mine = [seat for seat in table.seats if user_id in (seat.offered_to, seat.user_id)]
    return mine or [seat for seat in table.seats if seat.open]


def take_over(tx: Transaction, caller: Caller, table: Table) -> str:
    """Give the caller the seat offered to them, the one that they resigned, or an open one."""
    if table.seat_of(caller.user_id):
        raise Refusal("You are already playing in this game. Use /move on your turn.")
    available = available_to(table, caller.user_id)
    if not available:
        raise Refusal(
            "This game has started and has no open seat. A player can offer you one with "
            "/game replace, and an offer lasts until that seat next moves. Watch with /board."
        )
    seat = next((each for each in available if each.was_held_by(caller.user_id)), available[0])
    _require_unseated(table, seat, caller.user_id)
    if seat.user_id != caller.user_id:
        # A new player gets a new clock. One who comes back goes on with their own.
        seat.wait = seat.last_wait = None
    # Format 1 marked a resignation only once the computer had moved.
    seat.forfeited = seat.forfeited or not (seat.human or seat.added_as_computer)
    if seat.user_id != caller.user_id:
        [last_entry] = log.latest(tx.sql, table.id, 1)
        seat.former += (holders.present_holder(seat, last_entry.id),)
        seat.substitute = True
    plans.remove(tx.sql, table.id, seat.user_id)
    seat.anonymised = False
    seat.user_id, seat.name, seat.username = caller.user_id, caller.name, caller.username
    seat.agent = seat.offered_to = None
    seat.open, seat.misses = False, 0
    lifecycle.cancel_vote(tx, table, "a seat changed hands")
    outbox.remove_reminders(tx.sql, table.id, seat.number)
    text = f"{who(seat.number)} took over seat {seat.number + 1}."
    tx.log_note(table, text)
    lifecycle.save_and_announce(
        tx, table, unpack(game_of(table), table.state), [text], ping_again=[seat.number]
    )
    starter = holders.starter(seat)
    if starter and starter.user_id == caller.user_id:
        return "The seat is yours."
    return "The seat is yours. Its result will not change your rating or your wins."
