"""`/league`: running a season."""

import re

import discord
from discord import app_commands

from bot.chat.autocomplete import Choices, complete, matching
from bot.chat.commands import options as shared
from bot.chat.league_posts import match_summary
from bot.chat.new_table_form import Form
from bot.chat.request import Interaction, Request, serve
from bot.chat.screens import league as screens
from bot.tables.league import entering, finding, organising
from engine.errors import Refusal, quote

group = app_commands.Group(name="league", description="Run a season of games", guild_only=True)
_WHICH_LEAGUE = "Which league (default: this channel's)"
_WHICH_TABLE = "Which table (default: this thread's)"


@group.command(description="Open a league for people to join")
@app_commands.describe(
    game="What to play",
    name="What to call the league",
    options="Variants and modes, such as variant=family",
    seats="Players at each table (default 2)",
    deadline="Time for a turn, after which the computer plays it (default: the server's, or 2d)",
    reminder="Remind a player after this long, such as 12h, or off (default: the server's, or 24h)",
)
@app_commands.choices(game=shared.GAMES)
@app_commands.autocomplete(options=shared.game_options)
async def new(
    interaction: Interaction,
    game: str,
    name: str,
    options: str = "",
    seats: app_commands.Range[int, 2, 4] = 2,
    deadline: str | None = None,
    reminder: str | None = None,
) -> None:
    form = Form(
        game=game, name=name, options=options, seats=seats, deadline=deadline, reminder=reminder
    )
    await serve(interaction, lambda request: screens.new(request, form))


@group.command(description="Join a league that has not started")
@app_commands.describe(league=_WHICH_LEAGUE)
@app_commands.autocomplete(league=shared.leagues)
async def join(interaction: Interaction, league: str | None = None) -> None:
    await serve(interaction, lambda request: screens.join(request, league))


@group.command(description="Leave a league; once it has started, this is for good")
@app_commands.describe(league=_WHICH_LEAGUE, player="Organisers: take this person out instead")
@app_commands.autocomplete(league=shared.leagues)
async def leave(
    interaction: Interaction, league: str | None = None, player: discord.User | None = None
) -> None:
    user_id = player.id if player else None
    await serve(interaction, lambda request: request.write(entering.leave, league, user_id))


@group.command(description="Organisers: draw the pairings and open the first tables")
@app_commands.describe(league=_WHICH_LEAGUE)
@app_commands.autocomplete(league=shared.leagues)
async def start(interaction: Interaction, league: str | None = None) -> None:
    await serve(interaction, lambda request: screens.start(request, league))


@group.command(description="See a league's standings, and where your game is")
@app_commands.describe(league=_WHICH_LEAGUE, page="The list's page")
@app_commands.autocomplete(league=shared.leagues)
async def standings(
    interaction: Interaction, league: str | None = None, page: shared.Page = 1
) -> None:
    await serve(interaction, lambda request: screens.standings(request, league, page))


@group.command(description="Organisers: end a league now, closing its unfinished games")
@app_commands.describe(league=_WHICH_LEAGUE)
@app_commands.autocomplete(league=shared.leagues)
async def end(interaction: Interaction, league: str | None = None) -> None:
    await serve(interaction, lambda request: request.write(organising.end, league))


async def _suggest_tables(interaction: Interaction, typed: str) -> Choices:
    async def work(request: Request) -> list[tuple[str, str]]:
        league = await request.read(finding.find, interaction.namespace.league)
        matches = sorted(league.matches, key=lambda match: (not match.under_way, -match.number))
        games = [match for match in matches if match.status != "bye"]
        return matching([(str(each.number), match_summary(league, each)) for each in games], typed)

    return await complete(interaction, typed, work)


def _table_number(typed: str | None) -> int | None:
    if typed is None:
        return None
    if number := re.match(r"\s*(?:table\s*)?#?0*([1-9][0-9]{0,5})\b", typed, re.IGNORECASE):
        return int(number[1])
    raise Refusal(f"{quote(typed)} is not a table's number. Pick a table from the list.")


@group.command(description="Organisers: make a table count for nothing")
@app_commands.describe(table=_WHICH_TABLE, league=_WHICH_LEAGUE)
@app_commands.autocomplete(table=_suggest_tables, league=shared.leagues)
async def void(
    interaction: Interaction, table: str | None = None, league: str | None = None
) -> None:
    await serve(
        interaction, lambda request: request.write(organising.void, league, _table_number(table))
    )


@group.command(description="Organisers: have a table played again from the start")
@app_commands.describe(table=_WHICH_TABLE, league=_WHICH_LEAGUE)
@app_commands.autocomplete(table=_suggest_tables, league=shared.leagues)
async def replay(
    interaction: Interaction, table: str | None = None, league: str | None = None
) -> None:
    await serve(
        interaction, lambda request: request.write(organising.replay, league, _table_number(table))
    )
