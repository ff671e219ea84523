"""The permissions that the bot asks for, and the check that it has them."""

import discord

from bot.chat.request import Request
from engine.errors import Refusal
from engine.kit.phrases import listed

_NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


def invite_link(application_id: int) -> str:
    """Return the address that adds the bot to a server, with the permissions that it needs."""
    return discord.utils.oauth_url(
        application_id, permissions=_NEEDED, scopes=("bot", "applications.commands")
    )


def missing_permissions(granted: discord.Permissions) -> list[str]:
    """Name those of the invite link's permissions that are not granted."""
    missing = discord.Permissions.none() if granted.administrator else _NEEDED & ~granted
    return [discord_name(name) for name, is_missing in missing if is_missing]


def discord_name(permission: str) -> str:
    """Spell a permission as Discord's settings do."""
    return (
        permission.replace("read_messages", "view_channel")
        .replace("_", " ")
        .title()
        .replace(" In ", " in ")
    )


def require_can_post(request: Request, *, new_thread: bool = False) -> Request:
    """Return the request, refusing if the bot can't post boards here or in a new thread here."""
    interaction = request.interaction
    if interaction.guild_id is None:
        raise Refusal("Games are played in a server's channel, not in a DM.")
    channel = interaction.channel
    in_thread = isinstance(channel, discord.Thread)
    if isinstance(channel, discord.Thread) and channel.locked:
        raise Refusal("This thread is locked. Unlock it, or use another channel.")
    needed = ["view_channel", "attach_files", "embed_links"]
    needed.append("send_messages_in_threads" if in_thread or new_thread else "send_messages")
    if new_thread:
        needed.append("create_public_threads")
    if missing := [name for name in needed if not getattr(interaction.app_permissions, name)]:
        names = listed(discord_name(name) for name in missing)
        raise Refusal(
            f"I need {names} here. Ask a moderator to allow that, or use another channel."
        )
    return request
