"""The commands used in the middle of a game."""

from dataclasses import replace

from discord import app_commands

from bot.chat.autocomplete import Choices, complete, matching
from bot.chat.commands import options as shared
from bot.chat.request import Answer, Interaction, Request, serve
from bot.chat.screens import lists, turn, viewing
from bot.chat.screens import rules as rules_screen
from bot.chat.screens.hint import show_hint
from bot.tables import daily as dailies
from bot.tables import preferences, reminders
from bot.tables.transaction import game_of
from bot.tables.viewing import current_view
from engine.game import BOARD, HAND, PLAYER
from engine.games import all_games

_MOVE_HELP = "Your move, whole or in part; or back, restart or confirm"
_TEXT_HELP = "Show it as text, for a screen reader"


async def _suggest_moves(interaction: Interaction, typed: str) -> Choices:
    return await complete(interaction, typed, lambda request: turn.suggest(request, typed))


@app_commands.command(description="Take your turn: type it, or send this alone for buttons")
@app_commands.guild_only()
@app_commands.describe(move=_MOVE_HELP)
@app_commands.autocomplete(move=_suggest_moves)
async def move(interaction: Interaction, move: str | None = None) -> None:
    await serve(interaction, lambda request: turn.move(request, move))


async def _suggest_sheets(interaction: Interaction, typed: str) -> Choices:
    async def work(request: Request) -> list[tuple[str, str]]:
        here = await request.read(current_view)
        own = [(sheet.name, sheet.label) for sheet in game_of(here[0]).sheets] if here else []
        return matching([(BOARD, "The whole board"), (PLAYER, "A player's close-up"), *own], typed)

    return await complete(interaction, typed, work)


@app_commands.command(description="See the board, or a player's close-up")
@app_commands.guild_only()
@app_commands.describe(player="Whose close-up", show="What to look at", text=_TEXT_HELP)
@app_commands.autocomplete(player=shared.players, show=_suggest_sheets)
async def board(
    interaction: Interaction, player: str | None = None, show: str | None = None, text: bool = False
) -> None:
    await serve(interaction, lambda request: viewing.board(request, show, player, text=text))


@app_commands.command(description="See what only you may see: your hand, or your bag")
@app_commands.guild_only()
@app_commands.describe(text=_TEXT_HELP)
async def hand(interaction: Interaction, text: bool = False) -> None:
    await serve(interaction, lambda request: viewing.board(request, HAND, text=text))


@app_commands.command(description="See everyone's score so far, line by line")
@app_commands.guild_only()
async def score(interaction: Interaction) -> None:
    await serve(interaction, viewing.score)


@app_commands.command(description="Read what has happened in this game")
@app_commands.guild_only()
@app_commands.describe(page="1 is the newest")
async def log(interaction: Interaction, page: shared.Page = 1) -> None:
    await serve(interaction, lambda request: viewing.log(request, page))


async def _suggest_topics(interaction: Interaction, typed: str) -> Choices:
    async def work(request: Request) -> list[tuple[str, str]]:
        titles = await rules_screen.topic_titles(request, interaction.namespace.game)
        return matching([(title, title) for title in titles], typed)

    return await complete(interaction, typed, work)


@app_commands.command(description="Learn how to play, or look up a card or term")
@app_commands.describe(topic="A card or term", game="Which game (default: this channel's)")
@app_commands.choices(game=shared.GAMES)
@app_commands.autocomplete(topic=_suggest_topics)
async def rules(
    interaction: Interaction, topic: str | None = None, game: str | None = None
) -> None:
    await serve(interaction, lambda request: rules_screen.rules(request, topic, game))


@app_commands.command(description="Get a private suggestion for your turn, where hints are on")
@app_commands.guild_only()
async def hint(interaction: Interaction) -> None:
    await serve(interaction, show_hint)


@app_commands.command(description="Choose whether your turns wait for a Confirm tap")
@app_commands.describe(ask="False plays a turn at its last tap, unless it has a warning")
async def confirm(interaction: Interaction, ask: bool) -> None:
    await serve(interaction, lambda request: request.write(preferences.set_confirm, ask=ask))


@app_commands.command(description="Take back your last turn")
@app_commands.guild_only()
@app_commands.describe(
    anyway="With no other person playing: undo even if the game then won't count"
)
async def undo(interaction: Interaction, anyway: bool = False) -> None:
    await serve(interaction, lambda request: turn.undo(request, anyway=anyway))


@app_commands.command(description="Give the player whose turn it is a gentle reminder")
@app_commands.guild_only()
async def nudge(interaction: Interaction) -> None:
    await serve(interaction, lambda request: request.write(reminders.nudge))


daily = app_commands.Group(name="daily", description="The daily solo", guild_only=True)
_DAILY_GAMES = [
    app_commands.Choice(name=game.title, value=game.id)
    for game in all_games()
    if game.daily is not None
]


async def _for_daily_try(request: Request, name: str | None) -> Request:
    return replace(request, caller=await request.read(dailies.resume_try, dailies.daily_game(name)))


async def _suggest_daily_moves(interaction: Interaction, typed: str) -> Choices:
    async def work(request: Request) -> list[tuple[str, str]]:
        return await turn.suggest(await _for_daily_try(request, interaction.namespace.game), typed)

    return await complete(interaction, typed, work)


@daily.command(name="play", description="Play today's deal in private: one ranked try")
@app_commands.describe(move=_MOVE_HELP, game="Which game")
@app_commands.choices(game=_DAILY_GAMES)
@app_commands.autocomplete(move=_suggest_daily_moves)
async def daily_play(
    interaction: Interaction, move: str | None = None, game: str | None = None
) -> None:
    async def work(request: Request) -> Answer:
        if move:
            return await turn.move(await _for_daily_try(request, game), move)
        caller = await request.write(dailies.begin_try, dailies.daily_game(game))
        return await turn.move(replace(request, caller=caller))

    await serve(interaction, work)


@daily.command(name="board", description="See the board of your try")
@app_commands.describe(text=_TEXT_HELP, game="Which game")
@app_commands.choices(game=_DAILY_GAMES)
async def daily_board(
    interaction: Interaction, text: bool = False, game: str | None = None
) -> None:
    async def work(request: Request) -> Answer:
        return await viewing.board(await _for_daily_try(request, game), text=text)

    await serve(interaction, work)


@daily.command(name="results", description="See this server's table for the day")
@app_commands.describe(days_ago="0 is today", game="Which game")
@app_commands.choices(game=_DAILY_GAMES)
async def daily_results(
    interaction: Interaction,
    days_ago: app_commands.Range[int, 0, 3650] = 0,
    game: str | None = None,
) -> None:
    await serve(
        interaction,
        lambda request: lists.daily_results(request, dailies.daily_game(game), days_ago),
    )
