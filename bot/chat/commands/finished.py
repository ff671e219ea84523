"""The commands about games that are over."""

import discord
from discord import app_commands

from bot.chat.autocomplete import Choices, complete, matching
from bot.chat.commands import options as shared
from bot.chat.request import Answer, Interaction, Request, serve
from bot.chat.screens import league, lists, viewing
from bot.tables import results
from engine.errors import Refusal


@app_commands.command(description="See games, wins, best scores and usual turn time")
@app_commands.guild_only()
@app_commands.describe(player="Whose (default: yours)")
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    person = player or interaction.user
    await serve(
        interaction, lambda request: lists.player_stats(request, person.id, person.display_name)
    )


@app_commands.command(description="See this server's ratings and best scores")
@app_commands.guild_only()
@app_commands.describe(
    game="Which game (default: this channel's)",
    season="Show this league's standings",
    last="Count only this much time, such as 30d or 1 year",
)
@app_commands.choices(game=shared.GAMES)
@app_commands.autocomplete(season=shared.leagues)
async def leaderboard(
    interaction: Interaction,
    game: str | None = None,
    season: str | None = None,
    last: str | None = None,
) -> None:
    async def work(request: Request) -> Answer:
        if season and last:
            raise Refusal("A season has its own dates. Give season or last, but not both.")
        if season:
            return await league.standings(request, season)
        return await lists.leaderboard(request, game, last)

    await serve(interaction, work)


@app_commands.command(description="List finished games, or see the board at a past turn")
@app_commands.guild_only()
@app_commands.describe(
    game="Which game (default: this channel's)",
    turn="The board after this turn; 0 is the set-up",
    page="The list's page",
)
@app_commands.autocomplete(game=shared.finished_games)
async def history(
    interaction: Interaction,
    game: str | None = None,
    turn: app_commands.Range[int, 0, 100_000] | None = None,
    page: shared.Page = 1,
) -> None:
    async def work(request: Request) -> Answer:
        if game is None and turn is None:
            return await lists.history(request, page)
        return await viewing.past_turn(request.for_typed_table(game), turn)

    await serve(interaction, work)


@app_commands.command(description="Watch a finished game as an animation")
@app_commands.guild_only()
@app_commands.describe(game="Which game (default: this channel's last)")
@app_commands.autocomplete(game=shared.finished_games)
async def replay(interaction: Interaction, game: str | None = None) -> None:
    await serve(interaction, lambda request: viewing.replay(request.for_typed_table(game)))


async def _suggest_picks(interaction: Interaction, typed: str) -> Choices:
    async def work(request: Request) -> list[tuple[str, str]]:
        _, earned = await request.read(results.require_pick)
        return matching([(each.key, each.title) for each in earned], typed)

    return await complete(interaction, typed, work)


@app_commands.command(description="See a player's achievements, or pick one that you earned")
@app_commands.guild_only()
@app_commands.describe(
    player="Whose (default: yours)",
    pick="Tick off one that your last game earned",
    game="Which game",
)
@app_commands.choices(game=shared.GAMES)
@app_commands.autocomplete(pick=_suggest_picks)
async def achievements(
    interaction: Interaction,
    player: discord.User | None = None,
    pick: str | None = None,
    game: str | None = None,
) -> None:
    async def work(request: Request) -> Answer:
        if pick:
            return await lists.pick_achievement(request, pick)
        person = player or interaction.user
        return await lists.achievements(
            request, person.id, (person.display_name, person.name), game
        )

    await serve(interaction, work)
