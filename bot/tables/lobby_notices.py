"""Telling people about a lobby: that it is open, has filled, or is about to close."""

from collections.abc import Iterable

from bot.storage import games, servers
from bot.storage.models import Table
from bot.storage.post_models import Post, PostKind
from bot.tables import lifecycle, schedule
from bot.tables.placeholders import relative_time
from bot.tables.time_text import HOUR, duration_text
from bot.tables.transaction import Transaction, name_of


def notify(
    tx: Transaction, table: Table, kind: PostKind, user_ids: Iterable[int], text: str
) -> None:
    """Mention these people. Except for a `note`, a ping held back by quiet hours is sent later."""
    if invite := tuple(user_ids):
        tx.post(table, Post(kind, text, invite=invite, news=None if kind == "note" else "lobby"))


def invite(tx: Transaction, table: Table, user_ids: Iterable[int]) -> None:
    notify(tx, table, "invitation", user_ids, f"A seat is kept for you at {name_of(table)}.")


def role_to_tell(tx: Transaction, table: Table) -> int | None:
    """Return the role to ping for this new lobby, if the server has one."""
    # A mention would add the role's members to a private thread.
    if table.private_thread or table.opener_id is None:
        return None
    # Opening and closing lobbies must not be a way to ping a role again and again.
    if games.closed_one_since(tx.sql, table.guild_id, table.opener_id, tx.now - HOUR):
        return None
    return servers.settings_of(tx.sql, table.guild_id).lobby_role_id


def _members(table: Table) -> list[int]:
    """Return the people who are seated, and the organiser."""
    user_ids = [seat.user_id for seat in table.humans]
    if table.organised:
        user_ids.append(table.opener_id)
    return [user_id for user_id in dict.fromkeys(user_ids) if user_id]


def tell_full(tx: Transaction, table: Table, filled_by: int) -> None:
    """Tell everyone but the person who has just filled the lobby."""
    others = [user_id for user_id in _members(table) if user_id != filled_by]
    full = f"The lobby of {name_of(table)} is full"
    if table.auto_start:
        notify(tx, table, "note", others, f"{full}, so the game begins.")
    else:
        notify(tx, table, "full", others, f"{full}. Any of you can start the game.")


def warn_or_expire(tx: Transaction, table: Table) -> None:
    """Warn an idle lobby's people or, if they have been warned, close it."""
    if table.warned_at is not None:
        waited = duration_text(schedule.LOBBY_EXPIRES_AFTER)
        lifecycle.close(tx, table, f"This lobby closed after {waited} of waiting.")
        return
    table.warned_at = tx.now
    tx.save(table)
    if not table.trouble:
        closes = relative_time(tx.now + schedule.LOBBY_WARNING)
        text = f"The lobby of {name_of(table)} closes {closes}, unless it is started or kept open."
        notify(tx, table, "expiring", [*_members(table), *table.invited], text)


def news_for(table: Table, user_id: int) -> str | None:
    """Say how a lobby stands now, to someone who missed a notice about it."""
    if user_id in table.invited:
        text = f"A seat is kept for you at {name_of(table)}. Take it with /game join."
    elif user_id in _members(table):
        text = f"The lobby of {name_of(table)} is waiting. You can begin with /game start."
    else:
        return None
    if table.warned_at is not None:
        text += f" Otherwise it closes {relative_time(table.warned_at + schedule.LOBBY_WARNING)}."
    return text
