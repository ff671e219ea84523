"""What each kind of post in the outbox looks like."""

from dataclasses import replace
from typing import Any

from discord import ButtonStyle

from bot.chat.controls import (
    Control,
    Item,
    Verb,
    button,
    learn_button,
    link,
    plan_button,
    rules_button,
    take_turn,
)
from bot.chat.lobby_post import NOTICE_KINDS, lobby_message, notice_message
from bot.chat.markup import fit, link_to, marked_up, mentions
from bot.chat.message import Message
from bot.chat.option_layout import in_rows
from bot.chat.pictures import Pictures
from bot.storage.models import Table
from bot.storage.post_models import Post
from bot.tables import schedule
from bot.tables.delivery import PendingPost
from bot.tables.kinds import kind_of
from bot.tables.panel import public_choices
from bot.tables.placeholders import relative_time
from bot.tables.transaction import DamagedState, game_of, title_of, unpack
from bot.tables.viewing import SheetView
from engine.game import PLAYER
from engine.turn import with_names

_DIGEST_GAMES = 12
_MAX_FIRST_CHOICES = 15
_REMEDY_LABELS = {"wait": "Wait", "computer": "Computer plays this turn", "open": "Open the seat"}


async def compose(pending: PendingPost, pictures: Pictures, *, dm_buttons: bool) -> Message | None:
    """Build the message for an outbox item. Return None if it has nothing left to say."""
    table, post = pending.table, pending.item.post
    if post.kind == "lobby":
        return lobby_message(table, post)
    if post.kind in NOTICE_KINDS:
        return notice_message(table, post)
    if post.kind == "digest":
        return _digest(pending, buttons=dm_buttons) if pending.waiting_games else None
    lines = [mentions(post.invite), *marked_up(post.text, table).split("\n")]
    message = Message(fit(lines), [_buttons(table, post)])
    if pending.item.state is None:
        return message
    try:
        game = game_of(table)
        state = unpack(game, pending.item.state)
    except DamagedState:
        return message
    view = game.view(state, None)
    if post.kind == "end":
        return await pictures.with_ending(message, table, view)
    if pending.item.state == table.state:
        message = replace(message, rows=[*first_choices(table, state), *message.rows])
    return await pictures.with_sheet(message, SheetView(table, view))


def first_choices(table: Table, state: Any) -> list[list[Item]]:
    """Return buttons that begin the turn, if one person is due and their choices are public."""
    waiting = schedule.waiting(table)
    if len(waiting) != 1:
        return []
    [(seat, wait)] = waiting
    buttons = [
        button(
            with_names(each.label, table.names),
            Control(
                Verb.OPEN, table.id, revision=wait.first_revision, detail=" ".join(each.tokens)
            ),
            ButtonStyle.primary,
            each.emoji,
        )
        for each in public_choices(game_of(table), state, seat.number)
    ]
    return in_rows(buttons[:_MAX_FIRST_CHOICES])


def _buttons(table: Table, post: Post) -> list[Item]:
    match post.kind:
        case "board":
            return [
                take_turn(table.id),
                button("Look", Control(Verb.LOOK, table.id, detail=PLAYER)),
                rules_button(table.game, table.id),
                plan_button(table.id),
                # Until everyone has moved, since a computer's turn soon replaces the first post.
                *([learn_button(table.game)] if table.turn < len(table.seats) else []),
            ]
        case "end":
            return ending_buttons(table)
        case "reminder":
            snooze = button("Snooze", Control(Verb.SNOOZE, table.id))
            return [take_turn(table.id), snooze, link("Board", link_to(table))]
        case "vote":
            vote = Control(Verb.VOTE, table.id, revision=post.subject)
            return [
                button("Agree", replace(vote, detail="agree"), ButtonStyle.success),
                button("Refuse", replace(vote, detail="refuse"), ButtonStyle.danger),
            ]
        case "overdue":
            overdue = Control(Verb.OVERDUE, table.id, turn_began=post.subject)
            return [
                button(label, replace(overdue, detail=f"{remedy} {post.seat}"))
                for remedy, label in _REMEDY_LABELS.items()
            ]
        case "offer":
            return [button("Take the seat", Control(Verb.JOIN, table.id), ButtonStyle.success)]
    return []


def ending_buttons(table: Table) -> list[Item]:
    """Return the buttons that go under a game's result."""
    kind, row = kind_of(table), []
    if kind.allows_rematch:
        row.append(button("Rematch", Control(Verb.REMATCH, table.id), ButtonStyle.success))
    row.append(button("Score pad", Control(Verb.SCORE, table.id)))
    # A shared deal is neither reviewed nor replayed until its day is over.
    if kind.day is None:
        row.append(button("Review", Control(Verb.REVIEW, table.id)))
        row.append(button("Replay", Control(Verb.REPLAY, table.id)))
    if any(seat.picks for seat in table.seats):
        row.append(button("Pick achievement", Control(Verb.ACHIEVE, table.id), ButtonStyle.primary))
    return row


def _digest(pending: PendingPost, *, buttons: bool) -> Message:
    shown, more = pending.waiting_games[:_DIGEST_GAMES], len(pending.waiting_games) - _DIGEST_GAMES
    lines = ["It is your turn in:"]
    for number, each in enumerate(shown, 1):
        table, when = each.table, relative_time(each.since)
        if each.deadline:
            when += f", deadline {relative_time(each.deadline)}"
        lines.append(f"{number}. {title_of(table.game)}, {marked_up(when)}: {link_to(table)}")
    if more > 0:
        lines.append(f"…and {more} more: see /games.")
    lines.append("-# Change or stop these with /reminders.")
    if not buttons:
        return Message(fit(lines))
    row = [
        take_turn(each.table.id, f"Take turn {number}" if len(shown) > 1 else "Take turn")
        for number, each in enumerate(shown[:4], 1)
    ]
    return Message(fit(lines), [[*row, button("Snooze", Control(Verb.SNOOZE))]])
