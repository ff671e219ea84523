"""The slash commands. Each only declares its options and calls a screen or an action."""

from typing import Any

from discord import app_commands

from bot.chat.commands import (
    finished,
    game,
    league,
    learn,
    personal,
    planning,
    play,
    review,
    server,
)

COMMANDS: tuple[app_commands.Command[Any, ..., None] | app_commands.Group, ...] = (
    game.game,
    league.group,
    play.move,
    planning.plan,
    planning.plans,
    play.board,
    play.hand,
    play.score,
    play.log,
    play.rules,
    learn.learn,
    play.hint,
    play.confirm,
    play.undo,
    play.nudge,
    play.daily,
    server.list_tables,
    server.settings,
    personal.games,
    personal.reminders,
    personal.snooze,
    personal.vacation,
    personal.privacy,
    personal.help_,
    *(
        finished.stats,
        finished.leaderboard,
        finished.history,
        finished.replay,
        review.review,
        finished.achievements,
    ),
)
