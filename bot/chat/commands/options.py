"""Choices and autocompletion that several commands share."""

from discord import app_commands

from bot.chat.autocomplete import Choices, complete, matching, with_bracketed_label
from bot.chat.request import Interaction, Request
from bot.chat.screens.lists import summary
from bot.tables import stats, viewing
from bot.tables.league import finding
from engine.errors import Refusal
from engine.games import all_games, find_game
from engine.suggest import suggest_settings

GAMES = [app_commands.Choice(name=game.title, value=game.id) for game in all_games()]
Page = app_commands.Range[int, 1, 100_000]


async def game_options(interaction: Interaction, typed: str) -> Choices:
    """Suggest the lobby options of the game that has been picked."""

    async def work(_: Request) -> list[tuple[str, str]]:
        if not interaction.namespace.game:
            raise Refusal("Pick the game first.")
        return [
            with_bracketed_label(*each)
            for each in suggest_settings(find_game(interaction.namespace.game), typed)
        ]

    return await complete(interaction, typed, work)


async def leagues(interaction: Interaction, typed: str) -> Choices:
    """Suggest the leagues that the caller may see."""

    async def work(request: Request) -> list[tuple[str, str]]:
        found = await request.read(finding.visible)
        return matching([(str(each.id), finding.label(each)) for each in found], typed)

    return await complete(interaction, typed, work)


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
