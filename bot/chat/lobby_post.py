"""A lobby's message: the game, its terms, who is seated, and the controls."""

from discord import ButtonStyle

from bot.chat.controls import Control, Verb, button, choice, menu
from bot.chat.markup import bold, escape, fit, marked_up, mentions
from bot.chat.message import Message
from bot.storage.models import Post, Table
from bot.tables.kinds import MISSES_TO_LOSE_SEAT
from bot.tables.time_text import duration_text
from bot.tables.transaction import DamagedState, emoji_of, game_of, name_of
from engine.agents import LEVELS
from engine.settings import player_counts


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
    player_range = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else f"{counts[0]}"
    lines += [
        escape(game.blurb),
        *(escape(f"• {k}={v}: {choices[k].get(v, '')}") for k, v in table.settings.items()),
        *_terms(table),
        f"Players ({player_range}): {', '.join(bold(name) for name in table.names)}",
    ]
    if table.status != "lobby":
        return Message(fit([*lines, "The game has started."]))
    if post.invite:
        lines.append(f"Rematch, {mentions(post.invite)}?")
    row = [
        button("Join", Control(Verb.JOIN, table.id), ButtonStyle.primary),
        button("Leave", Control(Verb.LEAVE, table.id)),
        button("Start", Control(Verb.START, table.id), ButtonStyle.success),
    ]
    levels = [choice(level, f"Add computer: {level}", emoji="🤖") for level in LEVELS]
    if len(table.humans) < len(table.seats):
        levels.append(choice("remove", "Remove a computer"))
    computers = menu("Computer players", Control(Verb.COMPUTER, table.id), levels)
    return Message(fit(lines), [row, [computers]])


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
    small_print = [
        f"Reminders after {duration_text(table.remind_every)}"
        if table.remind_every
        else "No reminders",
        f"{duration_text(table.deadline)} a turn" if table.deadline else "No deadline",
        "Hints on, unrated" if table.hints else "Rated between people",
    ]
    return [*lines, f"-# {' · '.join(small_print)}"]
