"""Opening a lobby: a new one, or a rematch."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from bot.storage import games
from bot.storage.models import Seat, Table
from bot.storage.post_models import Post
from bot.tables import lobby, lobby_notices
from bot.tables.terms import Terms, require_playable, terms_of
from bot.tables.transaction import Caller, Transaction, require_free_channel
from engine.errors import Refusal, quote
from engine.games import find_game
from engine.kit.phrases import counted
from engine.settings import player_counts


def require_server_has_room(tx: Transaction, caller: Caller) -> None:
    """Refuse if the server has reached its limit of games."""
    if games.count_live(tx.sql, caller.server) >= tx.config.games_per_server:
        raise Refusal(
            f"This server has {tx.config.games_per_server} games going, which is the most. "
            "Finish or abandon one first."
        )


def require_can_open(
    tx: Transaction, caller: Caller, terms: Terms, invited: Sequence[int], *, organised: bool
) -> None:
    """Refuse a lobby that could not open in any channel, so that no thread is made for it."""
    require_playable(terms)
    require_server_has_room(tx, caller)
    if terms.name and any(map(caller.may_see, games.live_named(tx.sql, caller.server, terms.name))):
        raise Refusal(f"A table here is already called {quote(terms.name)}. Pick another name.")
    most = terms.seat_count or player_counts(find_game(terms.game), terms.settings)[-1]
    wanted = len({*invited} if organised else {*invited, caller.user_id})
    if wanted > most:
        raise Refusal(
            f"That makes {wanted} people for {counted(most, 'seat')}. Invite fewer, "
            "or use play:False to take no seat yourself."
        )


def _new_table(
    tx: Transaction,
    caller: Caller,
    terms: Terms,
    invited: Sequence[int] = (),
    *,
    organised: bool = False,
) -> Table:
    require_can_open(tx, caller, terms, invited, organised=organised)
    require_free_channel(tx, caller)
    return Table(
        guild_id=caller.server,
        channel_id=caller.channel_id,
        parent_id=caller.parent_id,
        private_thread=caller.private_thread,
        opener_id=caller.user_id,
        organised=organised,
        invited=tuple(
            each for each in dict.fromkeys(invited) if organised or each != caller.user_id
        ),
        active_at=tx.now,
        seats=[] if organised else [Seat(0, caller.user_id, caller.name, caller.username)],
        **asdict(terms),
    )


def open_lobby(
    tx: Transaction,
    caller: Caller,
    terms: Terms,
    invited: Sequence[int] = (),
    *,
    organised: bool = False,
    tell_parent: bool = False,
) -> Table:
    """Post a lobby, with the caller seated unless it is `organised`.

    With `tell_parent`, the channel that this thread belongs to gets a Join button too.
    """
    table = _new_table(tx, caller, terms, invited, organised=organised)
    tx.save(table)
    role_id = lobby_notices.role_to_tell(tx, table) if lobby.free_seats(table) else None
    tx.post(table, Post("lobby", role_id=None if tell_parent else role_id))
    if tell_parent and not lobby.is_full(table):
        tx.post(table, Post("advert", role_id=role_id, silent=not role_id), to=table.parent_id)
    lobby_notices.invite(tx, table, table.invited)
    lobby.act_if_full(tx, caller, table)
    return table


def rematch(tx: Transaction, caller: Caller) -> str:
    """Open a lobby like the last game's and invite its players, or join the one already open."""
    live = games.live_in(tx.sql, caller.channel_id)
    old = tx.find(caller)
    if live and live.status == "lobby" and (live.game, live.settings) == (old.game, old.settings):
        return lobby.take_seat(tx, caller, live)
    # Hints carry over only if everyone had them. The name does not carry over.
    hints = all(old.has_hints(seat) for seat in old.seats)
    table = _new_table(tx, caller, replace(terms_of(old), name="", hints=hints))
    for seat in old.seats:
        if seat.added_as_computer:
            table.seats.append(Seat(0, None, seat.name, agent=seat.agent))
    players = (seat.user_id for seat in old.humans if seat.user_id)
    invite = tuple(user_id for user_id in players if user_id != caller.user_id)
    lobby.save_and_post(tx, table, invite)
    lobby.act_if_full(tx, caller, table)
    return "The rematch's lobby is open, and you are in it."
