"""Lobbies. Nobody is the host: anyone seated may change or start the game."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict

from bot.storage import games, people
from bot.storage.models import Post, Seat, Table
from bot.tables import lifecycle, schedule, seats
from bot.tables.terms import Terms, require_playable, terms_of
from bot.tables.transaction import Caller, Transaction, game_of, require_free_channel
from engine.agents import LEVELS
from engine.errors import Refusal, quote
from engine.kit.phrases import listed
from engine.record import MAX_SEED
from engine.settings import complete_settings, player_counts

_COMPUTER_NAMES = ("Fern", "Moss", "Liana", "Palm")


def fresh_seed() -> int:
    """Return a seed that no player can predict."""
    return secrets.randbelow(MAX_SEED + 1)


def computer_name(index: int, level: str) -> str:
    """Name a table's computer player. `index` is how many it has already."""
    return f"{_COMPUTER_NAMES[index % len(_COMPUTER_NAMES)]} ({level} bot)"


def require_server_has_room(tx: Transaction, caller: Caller) -> None:
    """Refuse if the server has reached its limit of games."""
    if games.count_live(tx.sql, caller.server) >= tx.config.games_per_server:
        raise Refusal(
            f"This server has {tx.config.games_per_server} games going, which is the most. "
            "Finish or abandon one first."
        )


def _new_table(tx: Transaction, caller: Caller, terms: Terms) -> Table:
    require_playable(terms)
    require_free_channel(tx, caller)
    require_server_has_room(tx, caller)
    return Table(
        guild_id=caller.server,
        channel_id=caller.channel_id,
        parent_id=caller.parent_id,
        private_thread=caller.private_thread,
        active_at=tx.now,
        seats=[Seat(0, caller.user_id, caller.name, caller.username)],
        **asdict(terms),
    )


def open_lobby(tx: Transaction, caller: Caller, terms: Terms) -> Table:
    """Post a lobby, with the caller seated."""
    table = _new_table(tx, caller, terms)
    _save_and_post(tx, table)
    return table


def start_without_lobby(
    tx: Transaction,
    terms: Terms,
    players: Sequence[Seat],
    *,
    guild_id: int,
    channel_id: int,
    parent_id: int | None = None,
) -> Table:
    """Begin a game for these players, whose seats are numbered from 0, in a free channel."""
    require_playable(terms)
    table = Table(
        guild_id=guild_id,
        channel_id=channel_id,
        parent_id=parent_id,
        active_at=tx.now,
        seats=list(players),
        **asdict(terms),
    )
    tx.save(table)
    lifecycle.begin(tx, table, fresh_seed())
    return table


def rematch(tx: Transaction, caller: Caller) -> str:
    """Open a lobby like the last game's and invite its players, or join the one already open."""
    live = games.live_in(tx.sql, caller.channel_id)
    old = tx.find(caller)
    if live and live.status == "lobby" and (live.game, live.settings) == (old.game, old.settings):
        return _take_seat(tx, caller, live)
    table = _new_table(tx, caller, terms_of(old))
    others = [people.get(tx.sql, seat.user_id) for seat in old.humans if seat.user_id]
    for seat in old.seats:
        if seat.added_as_computer:
            table.seats.append(Seat(0, None, seat.name, agent=seat.agent))
    invite = tuple(
        person.user_id
        for person in others
        if person.user_id != caller.user_id and schedule.reachable_at(person, tx.now) <= tx.now
    )
    _save_and_post(tx, table, invite)
    return "The rematch's lobby is open, and you are in it."


def _find_lobby(tx: Transaction, caller: Caller) -> Table:
    table = tx.find(caller)
    if table.status == "playing":
        raise Refusal("This game has already started. Use /move to play, or /game resign to leave.")
    if table.status != "lobby":
        raise Refusal("This lobby is closed. Open another with /game new.")
    return table


def _find_own_lobby(tx: Transaction, caller: Caller) -> Table:
    table = _find_lobby(tx, caller)
    if not table.seat_of(caller.user_id):
        raise Refusal("You are not in this lobby. Press Join or use /game join first.")
    return table


def _require_free_seat(table: Table) -> None:
    most = player_counts(game_of(table), table.settings)[-1]
    if len(table.seats) >= most:
        raise Refusal(
            f"This lobby is full: it seats {most}. Open another with /game new in a thread."
        )


def _save_and_post(tx: Transaction, table: Table, invite: tuple[int, ...] = ()) -> None:
    for number, seat in enumerate(table.seats):
        seat.number = number
    tx.mark_active(table)
    tx.save(table)
    tx.post(table, Post("lobby", invite=invite))


def join(tx: Transaction, caller: Caller) -> str:
    """Join a lobby, or take a seat that a game in play has on offer."""
    table = tx.find(caller)
    if table.status == "playing":
        return seats.take_over(tx, caller, table)
    return _take_seat(tx, caller, _find_lobby(tx, caller))


def _take_seat(tx: Transaction, caller: Caller, table: Table) -> str:
    if table.seat_of(caller.user_id):
        raise Refusal("You are already in this lobby. Press Start when everyone is here.")
    _require_free_seat(table)
    table.seats.append(Seat(0, caller.user_id, caller.name, caller.username))
    _save_and_post(tx, table)
    return "You are in the lobby."


def leave(tx: Transaction, caller: Caller) -> str:
    """Take the caller out of the lobby."""
    unseat(tx, _find_own_lobby(tx, caller), caller.user_id)
    return "You have left the lobby."


def unseat(tx: Transaction, table: Table, user_id: int) -> None:
    """Take a person out of a lobby, which closes when the last one goes."""
    table.seats = [seat for seat in table.seats if seat.user_id != user_id]
    if table.humans:
        _save_and_post(tx, table)
    else:
        lifecycle.close(tx, table, "Everyone left, so this lobby is closed.")


def seat_computer(tx: Transaction, caller: Caller, level: str) -> str:
    """Add a computer player of this level. The level `remove` takes the last one out."""
    table = _find_own_lobby(tx, caller)
    computers = [seat for seat in table.seats if not seat.human]
    if level == "remove":
        if not computers:
            raise Refusal("There is no computer player to remove.")
        table.seats.remove(computers[-1])
    elif level in LEVELS:
        _require_free_seat(table)
        table.seats.append(Seat(0, None, computer_name(len(computers), level), agent=level))
    else:
        raise Refusal(f"There is no level {quote(level)}. Use {listed(LEVELS, 'or')}.")
    _save_and_post(tx, table)
    return f"The lobby now has {listed(table.names)}."


def start(tx: Transaction, caller: Caller) -> str:
    """Begin the game with those who are seated."""
    table = _find_own_lobby(tx, caller)
    game = game_of(table)
    try:
        complete_settings(game, len(table.seats), table.settings)
    except Refusal as refusal:
        raise Refusal(f"{refusal} Wait for someone to join, or add a computer player.") from None
    tx.post(table, Post("lobby"))
    lifecycle.begin(tx, table, fresh_seed())
    return "The game has started."
