"""Deleting answered reminders, and taking the buttons off settled votes and overdue notices."""

from bot.storage import games, open_posts
from bot.storage.models import Table
from bot.storage.post_models import OpenPost, OutboxItem, Post, PostKind
from bot.tables.transaction import Transaction

_TIDY_WHEN_ANSWERED: dict[PostKind, PostKind] = {
    "reminder": "delete",
    "vote": "strip",
    "overdue": "strip",
}
_TIDY_WHEN_LOBBY_ENDS: dict[PostKind, PostKind] = {
    "advert": "delete",
    "invitation": "strip",
    "full": "strip",
    "expiring": "delete",
}
_TIDY_WHEN_ANSWERED |= _TIDY_WHEN_LOBBY_ENDS


def after_sending(tx: Transaction, item: OutboxItem, message_id: int) -> None:
    """Remember a message that needs an answer, and queue the tidying of answered ones.

    Every answer causes a post, so checking after each post is enough, and never delays that post.
    """
    table, post = games.by_id(tx.sql, item.game_id), item.post
    if table is None:
        return
    if post.kind in _TIDY_WHEN_ANSWERED:
        sent = OpenPost(table.id, item.destination, message_id, post.kind, post.seat, post.subject)
        if post.kind == "reminder":
            sent.subject = _open_subject(table, sent) or 0
        open_posts.add(tx.sql, sent)
    for each in open_posts.of_table(tx.sql, table.id):
        if each.subject != _open_subject(table, each):
            open_posts.remove(tx.sql, each)
            tx.post(
                table,
                Post(_TIDY_WHEN_ANSWERED[each.kind], subject=each.message_id),
                each.channel_id,
            )


def _open_subject(table: Table, post: OpenPost) -> int | None:
    """Return the vote or turn that a post like this one would be about now, if there is any."""
    if post.kind in _TIDY_WHEN_LOBBY_ENDS:
        kept_open = post.kind == "expiring" and table.warned_at is None
        return 0 if table.status == "lobby" and not kept_open else None
    if post.seat is None:
        return table.vote.revision if table.vote else None
    seat = table.seats[post.seat]
    if table.status != "playing" or seat.wait is None or seat.computer_due:
        return None
    if post.kind == "overdue" and not seat.wait.overdue_told:
        return None
    return int(seat.wait.since)
