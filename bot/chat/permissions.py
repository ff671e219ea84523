"""The permissions that the bot asks for, and the check that it has them."""

import discord

from bot.chat.discord_errors import VOICE_CHANNELS, is_in_server
from bot.chat.request import Action, RefusalWithLink, Request
from bot.tables import refused_posts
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
    if not is_in_server(interaction.client, interaction.guild_id):
        raise RefusalWithLink(
            "This server has my commands, but I am not a member, so I can't post a game. "
            "Someone with Manage Server can add me with this button.",
            "Add to server",
            invite_link(interaction.application_id),
        )
    channel = interaction.channel
    in_thread = isinstance(channel, discord.Thread)
    if isinstance(channel, discord.Thread) and channel.locked:
        raise Refusal("This thread is locked. Unlock it, or use another channel.")
    # Only a text or announcement channel can have a thread opened in it.
    new_thread = new_thread and isinstance(channel, discord.TextChannel)
    needed = ["view_channel", "attach_files", "embed_links"]
    needed.append("send_messages_in_threads" if in_thread or new_thread else "send_messages")
    if new_thread:
        needed.append("create_public_threads")
    if isinstance(channel, VOICE_CHANNELS):
        needed.append("connect")
    if missing := [name for name in needed if not getattr(interaction.app_permissions, name)]:
        names = listed(discord_name(name) for name in missing)
        # A thread has no permissions of its own.
        where = f"in {{#{request.caller.parent_id}}}" if in_thread else "here"
        raise Refusal(
            f"I need {names} {where}. Ask a moderator to allow that, or use another channel."
        )
    return request


async def write_and_post(request: Request, action: Action[[], str]) -> str:
    """Run an action that posts a game here. Return its reply, or why the post was refused."""
    reply = await require_can_post(request).write(action)
    return await notice_if_refused(request) or reply


async def notice_if_refused(request: Request) -> str | None:
    """Wait for the post just made in the request's channel, and say why if it is refused.

    Permissions do not show everything: the bot may not be a member of a private thread.
    """
    await request.tables.wait_for_posts(request.caller.channel_id)
    return await request.for_table(None).read(refused_posts.notice_if_refused)
