"""A lobby's message, and the notices about it."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat.controls import Control, Item, Verb, button, choice, learn_button, menu, rules_button
from bot.chat.markup import bold, escape, fit, marked_up, mentions
from bot.chat.message import Message
from bot.storage.models import Table
from bot.storage.post_models import Post
from bot.tables.kinds import MISSES_TO_LOSE_SEAT
from bot.tables.time_text import duration_text
from bot.tables.transaction import DamagedState, emoji_of, game_of, name_of
from engine.agents import LEVELS
from engine.games import GAME_IDS
from engine.kit.phrases import listed
from engine.settings import player_counts

NOTICE_KINDS = ("advert", "invitation", "full", "expiring")


def lobby_message(table: Table, post: Post) -> Message:
    lines = [f"## {emoji_of(table.game)} {escape(name_of(table))}"]
    if table.status == "abandoned" and table.state is None:
        return Message(fit([*lines, marked_up(post.text, table) or "This lobby is closed."]))
    try:
        game = game_of(table)
    except DamagedState as refusal:
        return Message(fit([*lines, marked_up(str(refusal))]))
    counts = player_counts(game, table.settings)
    choices = {setting.name: setting.choices for setting in game.settings}
    players = players_text([table.seat_count] if table.seat_count else counts)
    lines += [
        escape(game.blurb),
        *(escape(f"• {k}={v}: {choices[k].get(v, '')}") for k, v in table.settings.items()),
        *_terms(table),
        f"Players ({players}): {', '.join(map(bold, table.names)) or 'nobody yet'}",
    ]
    if table.status != "lobby":
        return Message(fit([*lines, "The game has started."]))
    if table.invited:
        lines.append(f"Seats are kept for {mentions(table.invited)}.")
    if table.organised and table.opener_id:
        lines.append(f"Organised by {mentions([table.opener_id])}.")
    if table.auto_start:
        lines.append("The game starts by itself when every seat is taken.")
    if post.invite:
        lines.append(f"Rematch, {mentions(post.invite)}?")
    if post.role_id:
        lines.append(f"<@&{post.role_id}>, there is room at this table.")
    row = [_join(table), button("Leave", Control(Verb.LEAVE, table.id)), _start(table)]
    row += [learn_button(table.game), rules_button(table.game, table.id)]
    levels = [choice(level, f"Add computer: {level}", emoji="🤖") for level in LEVELS]
    if len(table.humans) < len(table.seats):
        levels.append(choice("remove", "Remove a computer"))
    computers = menu("Computer players", Control(Verb.COMPUTER, table.id), levels)
    return Message(fit(lines), [row, _people_menu(table), [computers]])


def notice_message(table: Table, post: Post) -> Message | None:
    """Build one of `NOTICE_KINDS`. Return None if the lobby has ended since it was queued."""
    if table.status != "lobby":
        return None
    text = f"{mentions(post.invite)} {marked_up(post.text)}"
    match post.kind:
        case "advert":
            role = f"<@&{post.role_id}> " if post.role_id else ""
            name = f"{emoji_of(table.game)} {bold(name_of(table))}"
            text = fit([f"{role}{name} has a lobby open in <#{table.channel_id}>.", *_terms(table)])
            row = [_join(table)]
        case "invitation":
            row = [_join(table), button("No thanks", Control(Verb.LEAVE, table.id))]
        case "full":
            row = [_start(table)]
        case _:
            row = [_start(table), button("Keep it open", Control(Verb.KEEP, table.id))]
    return Message(text, [row])


def players_text(counts: Sequence[int]) -> str:
    return f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else f"{counts[0]}"


def _join(table: Table) -> Item:
    return button("Join", Control(Verb.JOIN, table.id), ButtonStyle.primary)


def _start(table: Table) -> Item:
    alone = len(table.seats) == len(table.humans) == 1
    solo = alone and table.game in GAME_IDS and 1 in player_counts(game_of(table), table.settings)
    return button(
        "Play solo" if solo else "Start", Control(Verb.START, table.id), ButtonStyle.success
    )


def _people_menu(table: Table) -> list[Item]:
    hints, removals = [], []
    for seat in table.humans:
        if table.has_hints(seat):
            hints.append(choice(f"nohints {seat.user_id}", f"No hints for {seat.label}"))
        else:
            label = f"Allow hints for {seat.label}"
            hints.append(choice(f"hints {seat.user_id}", label, "The game is then unrated", "💡"))
        if seat.user_id != table.opener_id:
            who_may = "For whoever opened the lobby, or a moderator"
            removals.append(choice(f"remove {seat.user_id}", f"Remove {seat.label}", who_may))
    title = "Hints, or remove someone" if removals else "Hints"
    return [menu(title, Control(Verb.SEAT, table.id), hints + removals)] if hints else []


def _terms(table: Table) -> list[str]:
    """Say what someone agrees to by joining."""
    lines = []
    if table.auto_stand_in:
        lines.append(
            "⏰ At the deadline the computer plays your turn. "
            f"After {MISSES_TO_LOSE_SEAT} misses in a row, anyone may take your seat."
        )
    if table.friendly_undo:
        lines.append(
            "↩️ Friendly undo: only those whose turns are taken back, or else the next player, "
            "must agree."
        )
    chosen = [escape(seat.label) for seat in table.seats if seat.chosen_for_hints]
    hints = f"for {listed(chosen)}" if chosen else "on"
    small_print = [
        f"Reminders after {duration_text(table.remind_every)}"
        if table.remind_every
        else "No reminders",
        f"{duration_text(table.deadline)} a turn" if table.deadline else "No deadline",
        f"Hints {hints}, unrated" if table.hints else "Rated between people",
    ]
    return [*lines, f"-# {' · '.join(small_print)}"]
