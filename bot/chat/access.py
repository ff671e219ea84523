"""What Discord lets a person see: a server's channels, and the server itself."""

import discord
from discord.abc import GuildChannel

from bot.chat.attempts import TooManyRequests
from engine.errors import Refusal

_UNKNOWN_MEMBER = 10007


def can_view(user: discord.User | discord.Member, channel_id: int) -> bool:
    """Tell whether a member may view a channel of their server. Nobody may view a deleted one."""
    if not isinstance(user, discord.Member):
        return False
    channel = user.guild.get_channel(channel_id)
    return channel is not None and channel.permissions_for(user).view_channel


def all_readers_can_view(client: discord.Client, read_id: int, other_id: int) -> bool:
    """Tell whether all who may view one channel may view another. If in doubt, say no."""
    read, other = client.get_channel(read_id), client.get_channel(other_id)
    if not isinstance(read, GuildChannel) or not isinstance(other, GuildChannel):
        return False
    guild = read.guild
    for role in guild.roles:
        if read.permissions_for(role).view_channel and not other.permissions_for(role).view_channel:
            return False
    # The bot keeps no member list, so it can check only those whom the permissions name.
    is_public = other.permissions_for(guild.default_role).view_channel
    in_read, in_other = _named_viewers(read), _named_viewers(other)
    return all(
        in_read.get(user_id) is False or in_other.get(user_id, is_public)
        for user_id in (in_read | in_other).keys() - {guild.me.id}
    )


def _named_viewers(channel: GuildChannel) -> dict[int, bool]:
    """Return whether a channel lets each person in, for those whom its permissions name."""
    return {
        target.id: overwrite.view_channel
        for target, overwrite in channel.overwrites.items()
        if not isinstance(target, discord.Role) and overwrite.view_channel is not None
    }


async def _is_member(client: discord.Client, guild_id: int, user_id: int) -> bool | None:
    """Ask Discord, since the bot keeps no member list. Return None if it does not say."""
    try:
        guild = client.get_guild(guild_id) or await client.fetch_guild(guild_id)
        await guild.fetch_member(user_id)
    except TooManyRequests:
        raise
    except discord.HTTPException as error:
        return False if error.code == _UNKNOWN_MEMBER else None
    return True


async def has_left(client: discord.Client, guild_id: int, user_id: int) -> bool:
    """Tell whether a person is known to have left a server."""
    return await _is_member(client, guild_id, user_id) is False


async def require_member(client: discord.Client, guild_id: int, user_id: int) -> None:
    """Refuse someone who has left a server."""
    is_member = await _is_member(client, guild_id, user_id)
    if is_member is None:
        raise Refusal(
            "I could not check that you are on that game's server. Try again, or play in the "
            "game's channel."
        )
    if not is_member:
        raise Refusal("You are no longer on that game's server. Join it again to play on.")
