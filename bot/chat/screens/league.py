"""The private replies about a league, and what its buttons do."""

import discord
from discord import ButtonStyle

from bot.chat import league_posts, table_channels
from bot.chat.controls import UNKNOWN_CONTROL
from bot.chat.discord_errors import is_in_server
from bot.chat.league_posts import league_button
from bot.chat.markup import bold, escape, fit
from bot.chat.message import Message
from bot.chat.new_table_form import Form
from bot.chat.permissions import missing_permissions, require_can_post
from bot.chat.request import Answer, Request
from bot.chat.screens import welcome
from bot.tables import server_settings
from bot.tables.league import entering, finding, jobs, organising
from engine.errors import Refusal
from engine.kit.phrases import listed


def _require_permissions(request: Request, channel_id: int) -> None:
    """Refuse, naming what is missing, if the bot could not post or open threads in a channel."""
    interaction = request.interaction
    if not is_in_server(interaction.client, request.caller.server):
        # This refuses with a link that adds the bot.
        require_can_post(request)
    channel = interaction.client.get_channel(channel_id)
    if channel_id == interaction.channel_id:
        granted = interaction.app_permissions
    elif isinstance(channel, discord.TextChannel):
        granted = channel.permissions_for(channel.guild.me)
    else:
        granted = discord.Permissions.none()
    if missing := missing_permissions(granted):
        raise Refusal(
            f"To run a league I need {listed(missing)} in {{#{channel_id}}}. "
            "Ask a moderator to allow that."
        )


async def new(request: Request, form: Form) -> str:
    """Open a league here, or in the server's channel for tables."""
    server = await request.read(server_settings.current)
    server.deadline = server.deadline or organising.DEFAULT_DEADLINE
    terms = form.read_terms(server, request.caller.locale)
    elsewhere = table_channels.tables_channel(request, server)
    channel = elsewhere or request.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("A league opens a thread for each table, so open it in a text channel.")
    if not elsewhere or request.caller.can_view(elsewhere.id):
        _require_permissions(request, channel.id)
    caller = table_channels.require_usable_channel(request, elsewhere, new_thread=True)
    league = await request.tables.write(organising.open_league, caller, terms, form.seats or 2)
    return (
        f"{league.name} is open in {{#{channel.id}}}, and you organise it. Press Join to play in "
        "it yourself, and Start when everyone is in."
    )


async def join(request: Request, league: str | None) -> Answer:
    return await welcome.with_offer(request, await request.write(entering.join, league))


async def start(request: Request, typed: str | None) -> Answer:
    league = await request.read(finding.find_own, typed)
    _require_permissions(request, league.channel_id)
    return await request.write(organising.start, str(league.id))


async def standings(request: Request, typed: str | None, page: int = 1) -> Message:
    league = await request.read(finding.find, typed)
    if league.status == "open":
        raise Refusal(
            f"{league.name} has not started, and has {len(league.entrants)} in it so far. "
            "Use /league join to play."
        )
    threads = await request.tables.read(jobs.threads_of, league)
    mine = league_posts.own_games_text(league, request.caller.user_id, threads)
    lead = fit([f"### {escape(league.name)}", mine])
    return await league_posts.standings_page(request.pictures, league, page, lead)


async def press(request: Request, detail: str) -> Answer:
    """Do what a league's button says. Withdrawing and ending ask for confirmation."""
    match detail.split():
        case [league, "join"]:
            return await join(request, league)
        case [league, "start"]:
            return await start(request, league)
        case [league, "standings"]:
            return await standings(request, league)
        case [league, "standings", "1" | "2" | "3" | "4" as page]:
            return await standings(request, league, int(page))
        case [league, "leave"]:
            return await _ask_to_leave(request, league)
        case [league, "leave", "sure"]:
            return await request.write(entering.leave, league)
        case [league, "end"]:
            return await _ask_to_end(request, league)
        case [league, "end", "sure"]:
            return await request.write(organising.end, league)
    raise Refusal(UNKNOWN_CONTROL)


async def _ask_to_leave(request: Request, typed: str) -> Answer:
    league = await request.read(finding.find, typed)
    if league.status != "playing" or league.number_of(request.caller.user_id) is None:
        return await request.write(entering.leave, typed)
    return Message(
        f"Withdraw from {bold(league.name)}? You resign your game, and can't come back.",
        [[league_button("Withdraw", league, "leave sure", ButtonStyle.danger)]],
    )


async def _ask_to_end(request: Request, typed: str) -> Answer:
    league = await request.read(finding.find_own, typed)
    entering.require_live(league)
    outcome = (
        "Its unfinished games are closed, and the standings decide the champion."
        if league.status == "playing"
        else "It has not started, so it is cancelled."
    )
    return Message(
        f"End {bold(league.name)} now? {outcome}",
        [[league_button("End the league", league, "end sure", ButtonStyle.danger)]],
    )
