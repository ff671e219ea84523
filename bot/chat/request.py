"""One interaction from start to end: rate limit, acknowledgement, work and private reply."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

import aiohttp
import discord

from bot.chat import replies
from bot.chat.access import can_view
from bot.chat.controls import Item, link, plan_button, take_turn
from bot.chat.discord_errors import UPLOADS_LIMITED, in_words
from bot.chat.markup import clean_name, marked_up
from bot.chat.message import Message
from bot.chat.metrics import Metrics
from bot.chat.pictures import Pictures
from bot.chat.services import ClientWithServices
from bot.tables.moves import NotYourTurn, StalePanel, TurnHasCome
from bot.tables.plan_list import StalePlan
from bot.tables.service import TableService
from bot.tables.transaction import Caller, Transaction
from engine.errors import Refusal, quote

P = ParamSpec("P")
T = TypeVar("T")
Interaction: TypeAlias = discord.Interaction[ClientWithServices]
Answer: TypeAlias = Message | str | None
"""A string is sent as plain text. None suits a button whose result is shown in a post."""
Action: TypeAlias = Callable[Concatenate[Transaction, Caller, P], T]

log = logging.getLogger(__name__)
_NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
# Without this, a call that Discord never answers would count as in flight for five minutes.
_REPLY_TIMEOUT_SECONDS = 30
_INTERNAL_ERROR = (
    "Something went wrong on my side, and it has been logged. A move is saved whole or not at "
    "all: use /board or /move to see where the game stands."
)


class RefusalWithLink(Refusal):
    """A refusal that is shown with a button, which opens the page that mends it."""

    def __init__(self, text: str, label: str, url: str) -> None:
        super().__init__(text)
        self.label, self.url = label, url


@dataclass(frozen=True)
class Request:
    """An interaction being served, and who it is from."""

    interaction: Interaction
    caller: Caller

    @property
    def tables(self) -> TableService:
        return self.interaction.client.tables

    @property
    def pictures(self) -> Pictures:
        return self.interaction.client.pictures

    @property
    def metrics(self) -> Metrics:
        return self.interaction.client.metrics

    async def read(self, action: Action[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `action(tx, caller, ...)`, which changes nothing."""
        return await self.tables.read(action, self.caller, *args, **kwargs)

    async def write(self, action: Action[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `action(tx, caller, ...)` as one transaction."""
        return await self.tables.write(action, self.caller, *args, **kwargs)

    def for_table(self, table_id: int | None, revision: int | None = None) -> "Request":
        """Return this request, about the given game instead of the channel's."""
        return replace(self, caller=replace(self.caller, table_id=table_id, revision=revision))

    def for_typed_table(self, typed: str | None) -> "Request":
        """Return this request, about the game whose number was typed, if one was."""
        if typed is None:
            return self
        if number := re.match(r"\s*(?:game\s*)?#?([0-9]{1,15})\b", typed, re.IGNORECASE):
            return self.for_table(int(number[1]))
        raise Refusal(f"{quote(typed)} is not a game's number. Pick a game from the list.")


def make_request(interaction: Interaction) -> Request:
    """Read who is asking, and from where, out of an interaction."""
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
        private_thread=isinstance(channel, discord.Thread) and channel.is_private(),
        can_view=partial(can_view, user),
        locale=interaction.locale.value,
    )
    return Request(interaction, caller)


async def serve(
    interaction: Interaction,
    work: Callable[[Request], Awaitable[Answer]],
    *,
    in_place: bool = False,
) -> None:
    """Acknowledge an interaction at once, then run `work` and send its answer in private.

    With `in_place`, the answer replaces the private message that the control is on.
    """
    client = interaction.client
    # `interaction.response` caches this object, which makes a reference cycle. With 300 presses
    # in flight, collecting those cycles stops the event loop for 100 ms. The constructor is
    # undocumented, so pyproject.toml caps discord.py's version.
    response = discord.InteractionResponse(interaction)
    if interaction.message:
        # Drop all components but a picture that may be reused, to save garbage collection.
        pressed = interaction.message
        pressed.components = [*replies.galleries(pressed)] if in_place else []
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
                await _answer(interaction, work, in_place=in_place)
        finally:
            client.limiter.in_flight -= 1
    except _NETWORK_ERRORS as error:
        # If the acknowledgement failed, no work was done. If only the reply failed, the work is
        # saved and its post will still be sent.
        log.warning("Could not answer an interaction: %s", _describe_without_token(error))


def _describe_without_token(error: Exception) -> str:
    """Describe an error for the log. aiohttp's text may quote a URL with a secret token in it."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__


def _suggested_button(refusal: Refusal) -> list[list[Item]]:
    """Return the button that a refusal advises, if it has one."""
    if isinstance(refusal, StalePanel | TurnHasCome):
        return [[take_turn(refusal.table_id)]]
    if isinstance(refusal, StalePlan | NotYourTurn):
        return [[plan_button(refusal.table_id)]]
    return []


async def _answer(
    interaction: Interaction, work: Callable[[Request], Awaitable[Answer]], *, in_place: bool
) -> None:
    outcome = "done"
    try:
        answer = await work(make_request(interaction))
    except RefusalWithLink as refusal:
        button = link(refusal.label, refusal.url)
        outcome, answer = "refused", Message(marked_up(str(refusal)), [[button]])
    except Refusal as refusal:
        outcome, answer = "refused", Message(marked_up(str(refusal)), _suggested_button(refusal))
    except Exception:
        log.exception("An interaction failed")
        outcome, answer = "failed", Message(_INTERNAL_ERROR)
    interaction.client.metrics.interactions.labels(outcome).inc()
    if answer is None and in_place:
        return
    message = answer if isinstance(answer, Message) else Message(marked_up(answer or "Done."))
    source = interaction.message
    private = source is not None and source.flags.ephemeral
    # Only a private message is ever replaced, and not by a refusal: the player still needs it.
    as_followup = in_place and (outcome != "done" or not private)
    try:
        await _show(interaction, message, in_place=in_place, as_followup=as_followup)
    except discord.HTTPException as error:
        if error.code == UPLOADS_LIMITED:
            instead = in_words(message)
        elif error.status in (400, 413):
            log.error("Discord rejected a reply: %s", error)
            instead = Message(_INTERNAL_ERROR)
        else:
            raise
        await _show(interaction, instead, in_place=in_place, as_followup=as_followup)


async def _show(
    interaction: Interaction, message: Message, *, in_place: bool, as_followup: bool
) -> None:
    async with asyncio.timeout(_REPLY_TIMEOUT_SECONDS):
        if as_followup:
            await replies.send_followup(interaction, message)
        else:
            await replies.edit_answer(interaction, message, in_place=in_place)
