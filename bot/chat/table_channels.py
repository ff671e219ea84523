"""Choosing the channel that a new table opens in, and making its thread."""

from dataclasses import replace
from itertools import chain, count
from typing import Final

import discord

from bot.chat.markup import clip
from bot.chat.permissions import discord_name, require_can_post
from bot.chat.request import Request
from bot.storage.servers import ServerSettings
from bot.tables.transaction import Caller
from engine.errors import Refusal
from engine.kit.phrases import listed

WEEK_IN_MINUTES: Final = 10080
"""The longest that Discord lets an idle thread stay open."""


def tables_channel(request: Request, server: ServerSettings) -> discord.TextChannel | None:
    """Return the server's channel for tables, if it has one and the caller is somewhere else."""
    caller, guild = request.caller, request.interaction.guild
    if guild is None or server.tables_channel_id in (None, caller.channel_id, caller.parent_id):
        return None
    channel = guild.get_channel(server.tables_channel_id or 0)
    return channel if isinstance(channel, discord.TextChannel) else None


def thread_parent(request: Request) -> discord.TextChannel | None:
    """Return the channel in which a new thread would be made from here, if there is one."""
    channel = request.interaction.channel
    # A public thread beside a private one would show the game to more people.
    if isinstance(channel, discord.Thread) and not channel.is_private():
        return channel.parent if isinstance(channel.parent, discord.TextChannel) else None
    return channel if isinstance(channel, discord.TextChannel) else None


def require_bot_can_post_in(channel: discord.TextChannel, *, new_thread: bool = False) -> None:
    """Refuse if the bot can't post boards in this channel, or in a new thread of it."""
    needed = ["view_channel", "send_messages", "attach_files", "embed_links"]
    if new_thread:
        needed += ["create_public_threads", "send_messages_in_threads"]
    granted = channel.permissions_for(channel.guild.me)
    if missing := [discord_name(name) for name in needed if not getattr(granted, name)]:
        raise Refusal(
            f"I need {listed(missing)} in {{#{channel.id}}}. Ask a moderator to allow that."
        )


def require_usable_channel(
    request: Request, elsewhere: discord.TextChannel | None, *, new_thread: bool
) -> Caller:
    """Refuse unless a table can be posted here, or `elsewhere`. Return the caller as if there."""
    caller = request.caller
    if elsewhere is None:
        require_can_post(request, new_thread=new_thread)
        return caller
    if not caller.can_view(elsewhere.id):
        raise Refusal(
            "This server opens its tables in a channel that you can't see. "
            "Ask a moderator to let you in."
        )
    require_bot_can_post_in(elsewhere, new_thread=new_thread)
    return replace(caller, channel_id=elsewhere.id, parent_id=None, private_thread=False)


async def in_new_thread(caller: Caller, parent: discord.TextChannel, name: str) -> Caller:
    """Make a thread, numbered if its name is taken. Return the caller, as if in it."""
    name, taken = clip(name, 95), {thread.name for thread in parent.threads}
    names = chain([name], (f"{name} {number}" for number in count(2)))
    kinds = discord.ChannelType
    try:
        thread = await parent.create_thread(
            name=next(each for each in names if each not in taken),
            type=kinds.news_thread if parent.is_news() else kinds.public_thread,
            auto_archive_duration=WEEK_IN_MINUTES,
        )
    except discord.HTTPException as error:
        raise Refusal(
            f"Discord would not open a thread here (error {error.code}). Use thread:False."
        ) from None
    return replace(caller, channel_id=thread.id, parent_id=parent.id)
