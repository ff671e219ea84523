"""The private replies about a league, and what its buttons do."""

import discord
from discord import ButtonStyle

from bot.chat import league_posts
from bot.chat.controls import UNKNOWN_CONTROL
from bot.chat.discord_errors import is_in_server
from bot.chat.league_posts import league_button
from bot.chat.markup import bold, escape, fit
from bot.chat.message import Message
from bot.chat.permissions import missing_permissions, require_can_post
from bot.chat.request import Answer, Request
from bot.chat.screens import welcome
from bot.tables.league import entering, finding, jobs, organising
from engine.errors import Refusal
from engine.kit.phrases import listed


def require_can_run(request: Request) -> Request:
    """Return the request, refusing if the bot could not post here or open threads here."""
    interaction = request.interaction
    if not isinstance(interaction.channel, discord.TextChannel):
        raise Refusal("A league opens a thread for each table, so do that in a text channel.")
    missing = missing_permissions(interaction.app_permissions)
    if missing and is_in_server(interaction.client, request.caller.server):
        raise Refusal(
            f"To run a league I need {listed(missing)} here. Ask a moderator to allow that."
        )
    return require_can_post(request, new_thread=True)


async def join(request: Request, league: str | None) -> Answer:
    return await welcome.with_offer(request, await request.write(entering.join, league))


async def start(request: Request, league: str | None) -> Answer:
    return await require_can_run(request).write(organising.start, league)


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
    """Do what a league's button says. A step that can't be taken back is asked about first."""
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
