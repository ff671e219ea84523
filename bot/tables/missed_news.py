"""Pinging someone, after their quiet hours or vacation, about news that still matters."""

from msgspec.structs import replace

from bot.storage import games, late_pings, log, people
from bot.storage.models import Table
from bot.storage.post_models import LatePing, News, Post
from bot.tables import lobby_notices, schedule
from bot.tables.placeholders import relative_time
from bot.tables.time_text import MINUTE
from bot.tables.transaction import Transaction, title_of
from engine.kit.phrases import listed
from engine.turn import who

_SAW_THE_END_WITHIN = 10 * MINUTE


def ping_later(tx: Transaction, ping: LatePing) -> None:
    """Store a ping for the first time at which its person may be notified."""
    due_at = schedule.reachable_at(people.get(tx.sql, ping.user_id), tx.now)
    late_pings.save(tx.sql, replace(ping, due_at=due_at))
    tx.after_commit.alarm_times.append(due_at)


def reschedule(tx: Transaction, user_id: int) -> None:
    """Move a person's waiting pings to suit their new settings."""
    for ping in late_pings.of_person(tx.sql, user_id):
        ping_later(tx, ping)


def send_due(tx: Transaction, table_id: int) -> None:
    """Post a game's pings that are due."""
    pings = late_pings.take_due(tx.sql, table_id, tx.now)
    if not pings or (table := games.by_id(tx.sql, table_id)) is None or table.trouble:
        return
    for ping in pings:
        if schedule.reachable_at(people.get(tx.sql, ping.user_id), tx.now) > tx.now:
            ping_later(tx, ping)
        elif text := _text(tx, table, ping.news, ping.user_id):
            tx.post(table, Post("note", text, invite=(ping.user_id,), news=ping.news))


def _text(tx: Transaction, table: Table, news: News, user_id: int) -> str | None:
    """Put the news into words, or return None if it no longer matters to this person."""
    title, mine = title_of(table.game), table.seat_of(user_id)
    late = [who(seat.number) for seat, wait in schedule.waiting(table) if wait.overdue_told]
    is_offered = any(seat.offered_to == user_id for seat in table.seats)
    match news, table.status:
        case "result", "finished" if not _saw_the_end(tx, table, user_id):
            return f"Your game of {title} has ended. See the result with /history game:{table.id}."
        case "rematch", "lobby" if not mine:
            return f"You are invited to a rematch of {title}. Join it with /game join."
        case "lobby", "lobby":
            return lobby_notices.news_for(table, user_id)
        case "offer", "playing" if is_offered:
            return f"You are offered a seat in this game of {title}. Take it with /game join."
        case "shelving", "playing" if mine and table.warned_at is not None:
            when = relative_time(table.warned_at + schedule.SHELVE_WARNING)
            return f"This game of {title} will be shelved {when} unless someone plays on."
        case "overdue", "playing" if mine and late:
            return f"⏰ The deadline has passed for {listed(late)}. You can use /game overdue."
    return None


def _saw_the_end(tx: Transaction, table: Table, user_id: int) -> bool:
    turns = log.turns(tx.sql, table.id)
    since = table.active_at - _SAW_THE_END_WITHIN
    return any(turn.user_id == user_id and turn.at >= since for turn in turns)
