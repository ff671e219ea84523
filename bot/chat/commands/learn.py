"""The command that teaches a game."""

from discord import app_commands

from bot.chat.autocomplete import Choices, complete
from bot.chat.commands import options as shared
from bot.chat.request import Answer, Interaction, Request, serve
from bot.chat.screens import learning, turn
from bot.tables import lessons
from engine.errors import Refusal
from engine.games import find_game


async def _for_last_played(request: Request, name: str | None) -> Request:
    if name is None:
        raise Refusal("Choose the game too, so that I know where to play that move.")
    return request.for_table((await request.read(lessons.last_played, find_game(name))).id)


async def _suggest_moves(interaction: Interaction, typed: str) -> Choices:
    async def work(request: Request) -> list[tuple[str, str]]:
        return await turn.suggest(
            await _for_last_played(request, interaction.namespace.game), typed
        )

    return await complete(interaction, typed, work)


@app_commands.command(description="Learn a game by playing it, in private")
@app_commands.describe(
    game="The game to learn. Leave it out to list your lessons and practice games",
    move="A typed move, for the lesson or practice game that you last played",
)
@app_commands.choices(game=shared.GAMES)
@app_commands.autocomplete(move=_suggest_moves)
async def learn(interaction: Interaction, game: str | None = None, move: str | None = None) -> None:
    async def work(request: Request) -> Answer:
        if move:
            return await turn.move(await _for_last_played(request, game), move)
        if game:
            return await learning.learn(request, find_game(game))
        return await learning.overview(request)

    await serve(interaction, work)
