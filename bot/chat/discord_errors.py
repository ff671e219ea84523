"""What to do about Discord's errors: retry, leave out the pictures, or tell the players."""

from dataclasses import replace

import aiohttp
import discord

from bot.chat.markup import escape
from bot.chat.message import Message
from bot.storage.models import Table
from bot.tables.refused_posts import CHANNEL_DELETED, REMOVED_FROM_SERVER

REQUEST_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""Everything that a failed request to Discord can raise."""
UPLOADS_LIMITED = 400001
CANNOT_EDIT = (10008, 30046, 50083)
"""The message was deleted, has been edited too often, or is in an archived thread."""
VOICE_CHANNELS = (discord.VoiceChannel, discord.StageChannel)
"""The chat in one of these also needs the Connect permission."""
_NO_ACCESS, _NO_PERMISSION = 50001, 50013
# DMs were opened too fast, sending is disabled for now, or Cloudflare blocked the request.
_TEMPORARY = (40003, 40004, 40333)
_REASONS = {
    10003: CHANNEL_DELETED,
    10004: REMOVED_FROM_SERVER,
    50083: "the thread is archived (any message there reopens it)",
    160005: "the thread is locked (a moderator can unlock it)",
    50007: "DMs are closed",
    50278: "we share no server",
}


def is_temporary(error: Exception) -> bool:
    """Tell whether trying again could help."""
    if not isinstance(error, discord.HTTPException):
        return True
    unexplained = error.status == 403 and error.code == 0
    return (
        unexplained
        or error.status >= 500
        or error.status in (401, 408, 429)
        or error.code in _TEMPORARY
    )


def rejects_content(error: discord.HTTPException) -> bool:
    """Tell whether the same message might be accepted without its pictures."""
    about_channel = error.code in (*_REASONS, *_TEMPORARY, _NO_ACCESS, _NO_PERMISSION)
    return error.code == UPLOADS_LIMITED or (error.status in (400, 413) and not about_channel)


def in_words(message: Message) -> Message:
    """Return the message with its pictures' alt text in place of its files."""
    alt_texts = [escape(each.alt) for each in message.attachments]
    long_text = "\n\n".join(filter(None, [message.long_text, *alt_texts]))
    return replace(message, attachments=(), long_text=long_text)


def is_in_server(client: discord.Client, guild_id: int) -> bool:
    """Tell whether the bot is a member of a server. Until its servers are known, assume so."""
    return not client.is_ready() or client.get_guild(guild_id) is not None


def reason_refused(client: discord.Client, table: Table, code: int) -> str:
    """Say why a game's channel refuses posts, and what would mend that kind of channel."""
    if not is_in_server(client, table.guild_id):
        return REMOVED_FROM_SERVER
    in_thread = table.parent_id is not None
    if code == _NO_ACCESS and in_thread:
        return (
            "I have no access to the thread (if it is private, mention me in it; "
            "I also need View Channel in the channel that it belongs to)"
        )
    if code == _NO_PERMISSION and in_thread:
        return (
            "I lack a permission in the channel that the thread belongs to "
            "(Send Messages in Threads, Attach Files or Embed Links)"
        )
    is_voice = isinstance(client.get_channel(table.channel_id), VOICE_CHANNELS)
    if code == _NO_ACCESS:
        needed = "View Channel and Connect" if is_voice else "View Channel"
        return f"I have no access to the channel (I need {needed})"
    if code == _NO_PERMISSION:
        connect = "Connect, " if is_voice else ""
        return f"I lack a permission there ({connect}Send Messages, Attach Files or Embed Links)"
    return _REASONS.get(code, f"Discord refuses my posts (error {code})")


def channel_for_notice(client: discord.Client, table: Table) -> int | None:
    """Return where to say that a game can't post: its thread's parent, or the system channel."""
    guild = client.get_guild(table.guild_id)
    # A forum holds only threads, and takes no messages.
    if table.parent_id and not isinstance(
        client.get_channel(table.parent_id), discord.ForumChannel
    ):
        return table.parent_id
    return guild.system_channel.id if guild and guild.system_channel else None
