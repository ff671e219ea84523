"""Pausing, resuming, reviving and moving a game."""

from bot.storage import games, leagues, outbox
from bot.storage.models import Status, Table
from bot.storage.post_models import Post
from bot.tables import lifecycle, opening, turn_clock
from bot.tables.kinds import kind_of
from bot.tables.time_text import HOUR
from bot.tables.transaction import (
    Caller,
    Transaction,
    game_of,
    require_free_channel,
    require_player_or_moderator,
    unpack,
)
from engine.errors import Refusal


def _organises(tx: Transaction, table: Table, caller: Caller) -> bool:
    league = leagues.by_id(tx.sql, table.league_id) if table.league_id else None
    return league is not None and caller.organises(league)


def _require_can_manage(tx: Transaction, table: Table, caller: Caller) -> str:
    """Refuse an outsider, or a game with no channel. Return what to call the caller."""
    kind = kind_of(table)
    if not kind.posts_to_channel:
        raise Refusal(
            f"A {kind.name} has no channel and no clock. Play it with {kind.play_command}."
        )
    if _organises(tx, table, caller):
        return "The organiser"
    return require_player_or_moderator(table, caller)


def pause(tx: Transaction, caller: Caller) -> str:
    """Stop moves, reminders and the deadline."""
    table = tx.find_playing(caller)
    actor = _require_can_manage(tx, table, caller)
    if table.league_id and not _organises(tx, table, caller):
        raise Refusal("Only its organiser can pause a league game. Ask them, or use /vacation.")
    if table.paused:
        raise Refusal("This game is already paused. Use /game resume to play on.")
    mine = table.seat_of(caller.user_id)
    if mine and mine.wait and table.deadline and len(table.humans) > 1:
        if mine.wait.has_paused:
            raise Refusal(
                "In a game with a deadline, you can pause only once in each of your turns. "
                "Ask another player to pause it, or use /vacation."
            )
        mine.wait.has_paused = True
    table.paused = True
    for seat in table.seats:
        lifecycle.update_clock(tx, table, seat, tx.now)
        if outbox.remove_reminders(tx.sql, table.id, seat.number) and seat.wait:
            seat.wait.ping_owed = True
    tx.mark_active(table)
    tx.save(table)
    tx.announce(table, f"⏸️ {actor} paused the game. Any player can /game resume.")
    return "The game is paused."


def resume(tx: Transaction, caller: Caller) -> str:
    """Play on after a pause, or post again after the channel refused a post."""
    table = tx.find_playing(caller)
    actor = _require_can_manage(tx, table, caller)
    if not table.paused and not table.trouble:
        raise Refusal("This game is not paused. Use /board to see it, or /move to play.")
    restart(tx, table, f"▶️ {actor} resumed the game.")
    return "The game goes on."


def revive(tx: Transaction, caller: Caller) -> str:
    """Bring a shelved game back, in the caller's channel."""
    table = tx.find(caller)
    actor = _require_can_manage(tx, table, caller)
    if table.status != "shelved":
        raise Refusal("That game is not shelved. Pick one from the list in /game revive.")
    opening.require_server_has_room(tx, caller)
    _move_to_callers_channel(tx, table, caller)
    table.status = "playing"
    for seat in table.seats:
        seat.wait = None
    restart(tx, table, f"{actor} revived this game.")
    return "The game is back."


def move_here(tx: Transaction, caller: Caller) -> str:
    """Bring a game from another channel of the server to the caller's."""
    table = tx.find_playing(caller)
    actor = _require_can_manage(tx, table, caller)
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
        outbox.set_aside(tx.sql, table.channel_id, table.id, outbox.REQUESTS)
        outbox.redirect_set_aside(tx.sql, table.id, caller.channel_id)
        table.channel_id, table.parent_id = caller.channel_id, caller.parent_id
        table.private_thread = caller.private_thread
        table.message_id = table.trouble = None


def board_was_lost(tx: Transaction, table: Table) -> bool:
    """Tell whether a game's posts were refused, and no new board is waiting to be sent."""
    return bool(table.trouble) and not outbox.has_board_for(tx.sql, table.channel_id, table.id)


def restart(tx: Transaction, table: Table, text: str) -> None:
    """Start a game's clocks again, and post its board under `text`."""
    # Clocks go on from where they stopped, and a short pause pings nobody a second time. Otherwise
    # pausing and resuming would be a way to reset a deadline or to pester someone.
    ping_again, lost_board = [], board_was_lost(tx, table)
    for seat in table.seats:
        if seat.wait and not (table.paused and seat.wait.updated_at):
            # No pause stopped this clock: the channel refused posts, or the pause is from format 1.
            lifecycle.update_clock(tx, table, seat, table.active_at)
        if wait := seat.wait:
            if wait.ping_owed or lost_board or tx.now - wait.updated_at >= HOUR:
                ping_again.append(seat.number)
            turn_clock.restart(wait, tx.now)
    table.paused = False
    tx.log_note(table, text)
    state = unpack(game_of(table), table.state)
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
