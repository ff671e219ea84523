"""The command that reviews a finished game."""

from discord import app_commands

from bot.chat.autocomplete import Choices, complete, matching
from bot.chat.request import Answer, Interaction, Request, serve
from bot.chat.screens import review as screen
from bot.chat.screens.lists import summary
from bot.tables.review import reviewable
from engine.errors import Refusal

_SHOWS = {"mine": "My turn", "hard": "The hard computer's turn", "play": "Play on from here"}


async def _suggest_games(interaction: Interaction, typed: str) -> Choices:
    async def work(request: Request) -> list[tuple[str, str]]:
        tables = await request.read(reviewable)
        return matching([(str(table.id), summary(table)) for table in tables], typed)

    return await complete(interaction, typed, work)


@app_commands.command(description="See where you lost points in a finished game")
@app_commands.guild_only()
@app_commands.describe(
    game="Which game (default: your last)",
    turn="One of your turns, by its number in the game",
    show="What to do with that turn",
)
@app_commands.choices(show=[app_commands.Choice(name=n, value=v) for v, n in _SHOWS.items()])
@app_commands.autocomplete(game=_suggest_games)
async def review(
    interaction: Interaction,
    game: str | None = None,
    turn: app_commands.Range[int, 1, 100_000] | None = None,
    show: str | None = None,
) -> None:
    async def work(request: Request) -> Answer:
        request = request.for_typed_table(game)
        if show and turn is None:
            raise Refusal("Give a turn too. /review alone lists your costliest turns.")
        if show == "play" and turn:
            return await screen.play_on(request, turn)
        return await screen.review(request, turn, suggested=show == "hard")

    await serve(interaction, work)
