"""Choices and autocompletion that several commands share."""

from discord import app_commands

from bot.chat.autocomplete import Choices, complete, matching
from bot.chat.request import Interaction, Request
from bot.chat.screens.lists import summary
from bot.tables import stats, viewing
from engine.games import all_games

GAMES = [app_commands.Choice(name=game.title, value=game.id) for game in all_games()]
Page = app_commands.Range[int, 1, 100_000]


async def players(interaction: Interaction, typed: str) -> Choices:
    """Suggest the players of this channel's game."""

    async def work(request: Request) -> list[tuple[str, str]]:
        here = await request.read(viewing.current_view)
        seats = here[0].seats if here else []
        return matching([(f"#{seat.number + 1}", seat.label) for seat in seats], typed)

    return await complete(interaction, typed, work)


async def finished_games(interaction: Interaction, typed: str) -> Choices:
    """Suggest this server's latest finished games."""

    async def work(request: Request) -> list[tuple[str, str]]:
        tables = await request.read(stats.history, 1, 50)
        return matching([(str(table.id), summary(table)) for table in tables], typed)

    return await complete(interaction, typed, work)
