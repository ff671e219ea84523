"""The slash commands. Each is thin: it names its options and hands over to a screen or action."""

from typing import Any

from discord import app_commands

from bot.chat.commands import game, personal, play, records

COMMANDS: tuple[app_commands.Command[Any, ..., None] | app_commands.Group, ...] = (
    game.game,
    *(play.move, play.board, play.hand, play.score, play.log, play.rules),
    *(play.hint, play.undo, play.nudge, play.daily),
    *(personal.games, personal.reminders, personal.snooze, personal.vacation),
    *(personal.privacy, personal.help_),
    *(records.stats, records.leaderboard, records.history, records.replay, records.achievements),
)
