"""One interaction from start to end: let in, acknowledged, carried out and answered in private."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

import aiohttp
import discord
from discord import app_commands

from bot.chat.controls import MENU_SIZE, take_turn
from bot.chat.markup import MAX_CONTENT, clean_name, clip, marked_up
from bot.chat.message import Message
from bot.chat.pictures import Pictures
from bot.chat.services import ClientWithServices
from bot.tables.moves import StalePanel
from bot.tables.service import TableService
from bot.tables.transaction import Caller, Transaction
from engine.errors import Refusal, quote

P = ParamSpec("P")
T = TypeVar("T")
Interaction: TypeAlias = discord.Interaction[ClientWithServices]
Answer: TypeAlias = Message | str | None
"""A string is plain text. None says nothing, which suits a button whose post shows the result."""
Choices: TypeAlias = list[app_commands.Choice[str]]
Action: TypeAlias = Callable[Concatenate[Transaction, Caller, P], T]

log = logging.getLogger(__name__)
_UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
# A call that Discord never answers would hold its place in the gate for five minutes.
_REPLY_TIMEOUT_SECONDS = 30
_OUR_FAULT = (
    "Something went wrong on my side, and it has been logged. A move is saved whole or not at "
    "all: use /board or /move to see where the game stands."
)


@dataclass(frozen=True)
class Request:
    interaction: Interaction
    caller: Caller

    @property
    def tables(self) -> TableService:
        return self.interaction.client.tables

    @property
    def pictures(self) -> Pictures:
        return self.interaction.client.pictures

    async def read(self, action: Action[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.tables.read(action, self.caller, *args, **kwargs)

    async def write(self, action: Action[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.tables.write(action, self.caller, *args, **kwargs)

    def about(self, table_id: int | None, revision: int | None = None) -> "Request":
        """Point the request at a game other than the channel's."""
        return replace(self, caller=replace(self.caller, table_id=table_id, revision=revision))

    def about_typed(self, typed: str | None) -> "Request":
        """Point the request at the game that an option names by number, if it is given."""
        if typed is None:
            return self
        if number := re.match(r"\s*(?:game\s*)?#?([0-9]{1,15})\b", typed, re.IGNORECASE):
            return self.about(int(number[1]))
        raise Refusal(f"{quote(typed)} is not a game's number. Pick a game from the list.")


def _request(interaction: Interaction) -> Request:
    user, channel, allowed = interaction.user, interaction.channel, interaction.permissions
    caller = Caller(
        user_id=user.id,
        name=clean_name(user.display_name),
        username=clean_name(user.name),
        guild_id=interaction.guild_id,
        channel_id=interaction.channel_id or 0,
        parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
        moderator=allowed.manage_messages,
        manager=allowed.manage_guild or allowed.administrator,
    )
    return Request(interaction, caller)


async def serve(
    interaction: Interaction, work: Callable[[Request], Awaitable[Answer]], in_place: bool = False
) -> None:
    """Acknowledge at once, then work. `in_place` is for a control that needs no new message."""
    client = interaction.client
    # `interaction.response` caches this object, which makes a reference cycle. With 300 presses
    # in flight, collecting those cycles stops the event loop for 100 ms. The constructor is
    # undocumented, so pyproject.toml caps discord.py's version.
    response = discord.InteractionResponse(interaction)
    if interaction.message:
        # Nothing reads these, and each is more work for the garbage collector.
        interaction.message.components = []
    try:
        try:
            client.limiter.admit(interaction.user.id)
        except Refusal as refusal:
            client.metrics.interactions.labels("turned_away").inc()
            async with asyncio.timeout(_REPLY_TIMEOUT_SECONDS):
                await response.send_message(str(refusal), ephemeral=True)
            return
        client.limiter.in_flight += 1
        try:
            async with asyncio.timeout(_REPLY_TIMEOUT_SECONDS):
                await response.defer(ephemeral=True, thinking=not in_place)
            with client.metrics.answer_seconds.time():
                await _answer(interaction, work, in_place)
        finally:
            client.limiter.in_flight -= 1
    except _UNREACHABLE as error:
        # Unacknowledged, nothing was done; otherwise it was, and its post still goes out.
        log.warning("Could not answer an interaction: %s", _without_address(error))


def _without_address(error: Exception) -> str:
    """Describe an error. aiohttp's may quote an address, which holds the interaction's token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__


async def _answer(
    interaction: Interaction, work: Callable[[Request], Awaitable[Answer]], in_place: bool
) -> None:
    outcome = "done"
    try:
        answer = await work(_request(interaction))
    except Refusal as refusal:
        rows = [[take_turn(refusal.table_id)]] if isinstance(refusal, StalePanel) else []
        outcome, answer = "refused", Message(marked_up(str(refusal)), rows)
    except Exception:
        log.exception("An interaction failed")
        outcome, answer = "failed", Message(_OUR_FAULT)
    interaction.client.metrics.interactions.labels(outcome).inc()
    if answer is None and in_place:
        return
    message = answer if isinstance(answer, Message) else Message(marked_up(answer or "Done."))
    source = interaction.message
    private = source is not None and source.flags.ephemeral
    # A refusal leaves the panel as it is, and a public post is never overwritten.
    apart = in_place and (outcome != "done" or not private)
    try:
        await _show(interaction, message, apart)
    except discord.HTTPException as error:
        if error.status not in (400, 413):
            raise
        log.error("Discord rejected a reply: %s", error)
        await _show(interaction, Message(_OUR_FAULT), apart)


async def _show(interaction: Interaction, message: Message, apart: bool) -> None:
    text, embeds = clip(message.text, MAX_CONTENT), message.embeds()
    with message.view_and_files() as (view, files):
        async with asyncio.timeout(_REPLY_TIMEOUT_SECONDS):
            if apart:
                await interaction.followup.send(
                    text, embeds=embeds, files=files, view=view, ephemeral=True
                )
            else:
                await interaction.edit_original_response(
                    content=text, embeds=embeds, attachments=files, view=view
                )


async def complete(
    interaction: Interaction,
    typed: str,
    work: Callable[[Request], Awaitable[Iterable[tuple[str, str]]]],
) -> Choices:
    """Offer values with their labels. A refusal is shown as the only suggestion."""
    limiter = interaction.client.limiter
    try:
        limiter.check_capacity()
        limiter.in_flight += 1
        try:
            return labelled(await work(_request(interaction)))
        finally:
            limiter.in_flight -= 1
    except Refusal as refusal:
        return labelled([(typed.strip() or "?", str(refusal))])
    except Exception:
        log.exception("An autocomplete failed")
        return []


def labelled(pairs: Iterable[tuple[str, str]]) -> Choices:
    """Make suggestions within Discord's limits."""
    fitting = [(value, label) for value, label in pairs if 0 < len(value) <= 100]
    return [app_commands.Choice(name=clip(n, 100), value=v) for v, n in fitting[:MENU_SIZE]]


def extensible(line: str, label: str) -> tuple[str, str]:
    """Label a suggestion that may be typed after. Its label then stays, in ignored brackets."""
    room = 97 - len(line)
    return line, f"{line} ({clip(re.sub('[()]', '', label), room)})" if room > 3 else line


def matching(pairs: Iterable[tuple[str, str]], typed: str) -> list[tuple[str, str]]:
    """Keep the suggestions whose label holds the typed text, those that start with it first."""
    text = typed.strip().casefold()
    found = [pair for pair in pairs if text in pair[1].casefold() or text == pair[0].casefold()]
    return sorted(found, key=lambda pair: not pair[1].casefold().startswith(text))
