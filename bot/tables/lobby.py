"""Lobbies. Anyone seated may change or start the game, as may its opener or a moderator."""

import secrets

from bot.storage import games
from bot.storage.models import Seat, Table
from bot.storage.post_models import Post
from bot.tables import lifecycle, lobby_notices, schedule, seats
from bot.tables.time_text import duration_text
from bot.tables.transaction import Caller, Transaction, game_of
from engine.agents import LEVELS
from engine.errors import Refusal, quote
from engine.kit.phrases import listed
from engine.record import MAX_SEED
from engine.settings import complete_settings, player_counts

COMPUTER_NAMES = ("Fern", "Moss", "Liana", "Palm")
_NOT_IN_LOBBY = "You are not in this lobby. Press Join or use /game join first."


def fresh_seed() -> int:
    """Return a seed that no player can predict."""
    return secrets.randbelow(MAX_SEED + 1)


def computer_name(index: int, level: str) -> str:
    """Name a table's computer player. `index` is how many it has already."""
    return f"{COMPUTER_NAMES[index % len(COMPUTER_NAMES)]} ({level} bot)"


def find_lobby(tx: Transaction, caller: Caller) -> Table:
    table = tx.find(caller)
    if table.status == "playing":
        raise Refusal("This game has already started. Use /move to play, or /game resign to leave.")
    if table.status != "lobby":
        raise Refusal("This lobby is closed. Open another with /game new.")
    return table


def runs_lobby(caller: Caller, table: Table) -> bool:
    """Tell whether the caller opened a lobby, or moderates it."""
    return caller.user_id == table.opener_id or caller.moderates(table)


def find_own_lobby(tx: Transaction, caller: Caller) -> Table:
    """Return the caller's lobby, if they are seated in it, opened it or moderate it."""
    table = find_lobby(tx, caller)
    if not table.seat_of(caller.user_id) and not runs_lobby(caller, table):
        raise Refusal(_NOT_IN_LOBBY)
    return table


def seat_count(table: Table) -> int:
    return table.seat_count or player_counts(game_of(table), table.settings)[-1]


def free_seats(table: Table) -> int:
    """Count a lobby's seats that are neither taken nor kept for someone invited."""
    return seat_count(table) - len(table.seats) - len(table.invited)


def is_full(table: Table) -> bool:
    return len(table.seats) >= seat_count(table)


def require_free_seat(table: Table) -> None:
    if free_seats(table) <= 0:
        why = "its other seats are kept" if table.invited else f"it seats {seat_count(table)}"
        raise Refusal(f"This lobby is full: {why}. Open another with /game new in a thread.")


def act_if_full(tx: Transaction, caller: Caller, table: Table) -> None:
    """If the caller has just filled a lobby, tell the others, and start it if `auto_start`."""
    if is_full(table) and table.humans:
        lobby_notices.tell_full(tx, table, caller.user_id)
        if table.auto_start:
            lifecycle.begin(tx, table, fresh_seed())


def save_and_post(tx: Transaction, table: Table, invite: tuple[int, ...] = ()) -> None:
    for number, seat in enumerate(table.seats):
        seat.number = number
    tx.mark_active(table)
    tx.save(table)
    tx.post(table, Post("lobby", invite=invite, news="rematch" if invite else None))


def join(tx: Transaction, caller: Caller) -> str:
    """Join a lobby, here or in one of this channel's threads, or take a seat that is on offer."""
    if table := _lobby_in_thread(tx, caller):
        return take_seat(tx, caller, table)
    table = tx.find(caller)
    if table.status == "playing":
        return seats.take_over(tx, caller, table)
    return take_seat(tx, caller, find_lobby(tx, caller))


def _lobby_in_thread(tx: Transaction, caller: Caller) -> Table | None:
    """Return the lobby in a thread that the caller means, if the channel has no seat for them."""
    if caller.table_id is not None:
        return None
    here = games.live_in(tx.sql, caller.channel_id)
    if here and (here.status == "lobby" or seats.available_to(here, caller.user_id)):
        return None
    found = games.lobbies_in_threads_of(tx.sql, caller.server, caller.channel_id)
    found = [each for each in found if caller.may_see(each) and not each.seat_of(caller.user_id)]
    if len(found) > 1:
        raise Refusal("Several of this channel's threads have a lobby. Pick one in /tables.")
    return next(iter(found), None)


def take_seat(tx: Transaction, caller: Caller, table: Table) -> str:
    if table.seat_of(caller.user_id):
        raise Refusal("You are already in this lobby. Press Start when everyone is here.")
    table.invited = tuple(each for each in table.invited if each != caller.user_id)
    require_free_seat(table)
    table.seats.append(Seat(0, caller.user_id, caller.name, caller.username))
    save_and_post(tx, table)
    act_if_full(tx, caller, table)
    where = "" if table.channel_id == caller.channel_id else f" in {{#{table.channel_id}}}"
    if table.status == "playing":
        return f"You took the last seat, and the game has started{where}."
    return f"You are in the lobby{where}."


def leave(tx: Transaction, caller: Caller) -> str:
    """Take the caller out of the lobby, or give up the seat that is kept for them."""
    table = find_lobby(tx, caller)
    if not table.seat_of(caller.user_id) and caller.user_id not in table.invited:
        opened_it = caller.user_id == table.opener_id
        raise Refusal(
            "You have no seat. To close the lobby, use /game abandon."
            if opened_it
            else _NOT_IN_LOBBY
        )
    unseat(tx, table, caller.user_id)
    return "You have left the lobby."


def unseat(tx: Transaction, table: Table, user_id: int) -> None:
    """Take a person out of a lobby. With no organiser, it closes when the last one goes."""
    if [seat.user_id for seat in table.seats if seat.chosen_for_hints] == [user_id]:
        table.hints = False
    table.seats = [seat for seat in table.seats if seat.user_id != user_id]
    table.invited = tuple(each for each in table.invited if each != user_id)
    if table.humans or table.organised:
        save_and_post(tx, table)
    else:
        lifecycle.close(tx, table, "Everyone left, so this lobby is closed.")


def keep_open(tx: Transaction, caller: Caller) -> str:
    """Restart the countdown to a lobby's expiry."""
    table = find_own_lobby(tx, caller)
    save_and_post(tx, table)
    return f"The lobby stays open for {duration_text(schedule.LOBBY_EXPIRES_AFTER)} more."


def seat_computer(tx: Transaction, caller: Caller, level: str) -> str:
    """Add a computer player of this level. The level `remove` takes the last one out."""
    table = find_own_lobby(tx, caller)
    computers = [seat for seat in table.seats if not seat.human]
    if level == "remove":
        if not computers:
            raise Refusal("There is no computer player to remove.")
        table.seats.remove(computers[-1])
    elif level in LEVELS:
        require_free_seat(table)
        table.seats.append(Seat(0, None, computer_name(len(computers), level), agent=level))
    else:
        raise Refusal(f"There is no level {quote(level)}. Use {listed(LEVELS, 'or')}.")
    save_and_post(tx, table)
    act_if_full(tx, caller, table)
    return f"The lobby now has {listed(table.names) or 'nobody'}."


def start(tx: Transaction, caller: Caller) -> str:
    """Begin the game with those who are seated."""
    table = find_own_lobby(tx, caller)
    game = game_of(table)
    if not table.humans:
        raise Refusal("No person is seated yet. Wait for someone, or press Join yourself.")
    try:
        complete_settings(game, len(table.seats), table.settings)
    except Refusal as refusal:
        raise Refusal(f"{refusal} Wait for someone to join, or add a computer player.") from None
    tx.post(table, Post("lobby"))
    lifecycle.begin(tx, table, fresh_seed())
    return "The game has started."
