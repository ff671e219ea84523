"""Pausing, resuming, reviving and moving a game."""

from bot.storage import games, outbox
from bot.storage.models import Post, Seat, Status, Table
from bot.tables import lifecycle, lobby
from bot.tables.kinds import kind_of
from bot.tables.time_text import HOUR
from bot.tables.transaction import (
    Caller,
    Transaction,
    game_of,
    require_free_channel,
    require_seat,
    unpack,
)
from engine.errors import Refusal
from engine.turn import who


def _require_player_or_moderator(table: Table, caller: Caller) -> str:
    """Refuse anyone but a player or a moderator. Return what to call them in a post."""
    kind = kind_of(table)
    if not kind.posts_to_channel:
        raise Refusal(
            f"A {kind.name} has no channel and no clock. Play it with {kind.play_command}."
        )
    seat: Seat | None = table.seat_of(caller.user_id)
    if seat is None and caller.moderates(table):
        return "A moderator"
    return who(require_seat(table, caller).number)


def pause(tx: Transaction, caller: Caller) -> str:
    """Stop moves, reminders and the deadline."""
    table = tx.find_playing(caller)
    actor = _require_player_or_moderator(table, caller)
    if table.paused:
        raise Refusal("This game is already paused. Use /game resume to play on.")
    table.paused = True
    for seat in table.seats:
        outbox.remove_reminders(tx.sql, table.id, seat.number)
    tx.mark_active(table)
    tx.save(table)
    tx.announce(table, f"⏸️ {actor} paused the game. Any player can /game resume.")
    return "The game is paused."


def resume(tx: Transaction, caller: Caller) -> str:
    """Play on after a pause, or post again after the channel refused a post."""
    table = tx.find_playing(caller)
    actor = _require_player_or_moderator(table, caller)
    if not table.paused and not table.trouble:
        raise Refusal("This game is not paused. Use /board to see it, or /move to play.")
    _restart(tx, table, f"▶️ {actor} resumed the game.")
    return "The game goes on."


def revive(tx: Transaction, caller: Caller) -> str:
    """Bring a shelved game back, in the caller's channel."""
    table = tx.find(caller)
    actor = _require_player_or_moderator(table, caller)
    if table.status != "shelved":
        raise Refusal("That game is not shelved. Pick one from the list in /game revive.")
    lobby.require_server_has_room(tx, caller)
    _move_to_callers_channel(tx, table, caller)
    table.status = "playing"
    for seat in table.seats:
        seat.wait = None
    _restart(tx, table, f"{actor} revived this game.")
    return "The game is back."


def move_here(tx: Transaction, caller: Caller) -> str:
    """Bring a game from another channel of the server to the caller's."""
    table = tx.find_playing(caller)
    actor = _require_player_or_moderator(table, caller)
    if table.channel_id == caller.channel_id:
        raise Refusal("That game is already here. Use /game move in the channel it should go to.")
    old, could_not_post = table.channel_id, table.trouble
    _move_to_callers_channel(tx, table, caller)
    outbox.remove_for(tx.sql, old, table.id)
    if not could_not_post:
        tx.post(table, Post("note", f"{actor} moved this game to {{#{table.channel_id}}}."), old)
    text = f"{actor} moved the game here."
    tx.log_note(table, text)
    state = unpack(game_of(table), table.state)
    lifecycle.save_and_announce(tx, table, state, [text], ping_again=range(len(table.seats)))
    return "The game is here now."


def _move_to_callers_channel(tx: Transaction, table: Table, caller: Caller) -> None:
    require_free_channel(tx, caller)
    if table.channel_id != caller.channel_id:
        table.channel_id, table.parent_id = caller.channel_id, caller.parent_id
        table.message_id = table.trouble = None


def _restart(tx: Transaction, table: Table, text: str) -> None:
    # Clocks go on from where they stopped, and a short pause pings nobody. Otherwise pausing and
    # resuming would be a way to reset a deadline or to pester someone.
    paused_for = tx.now - table.active_at
    ping = paused_for >= HOUR or table.trouble is not None
    table.paused = False
    for wait in [seat.wait for seat in table.seats if seat.wait]:
        wait.counted_from = min(wait.counted_from + paused_for, tx.now)
        wait.reminded_at = min(wait.reminded_at + paused_for, tx.now)
    tx.log_note(table, text)
    state = unpack(game_of(table), table.state)
    ping_again = range(len(table.seats)) if ping else ()
    lifecycle.save_and_announce(tx, table, state, [text], ping_again=ping_again)


def movable(tx: Transaction, caller: Caller, *, shelved: bool) -> list[Table]:
    """List the games that the caller could move, or with `shelved` could revive."""
    status: Status = "shelved" if shelved else "playing"
    if caller.manager:
        found = games.in_guild(tx.sql, caller.server, status, 100)
    elif shelved:
        found = games.shelved_of(tx.sql, caller.user_id)
    else:
        found = games.live_of(tx.sql, caller.user_id)
    return [
        t
        for t in found
        if t.guild_id == caller.guild_id and t.status == status and kind_of(t).posts_to_channel
    ]
