"""What Discord lets a person see: a server's channels, and the server itself."""

import discord

from engine.errors import Refusal

_UNKNOWN_MEMBER = 10007


def can_view(user: discord.User | discord.Member, channel_id: int) -> bool:
    """Tell whether a member may view a channel of their server. Nobody may view a deleted one."""
    if not isinstance(user, discord.Member):
        return False
    channel = user.guild.get_channel(channel_id)
    return channel is not None and channel.permissions_for(user).view_channel


async def require_member(client: discord.Client, guild_id: int, user_id: int) -> None:
    """Refuse someone who has left a server. The bot keeps no member list, so this asks Discord."""
    try:
        guild = client.get_guild(guild_id) or await client.fetch_guild(guild_id)
        await guild.fetch_member(user_id)
    except discord.HTTPException as error:
        if error.code == _UNKNOWN_MEMBER:
            raise Refusal(
                "You are no longer on that game's server. Join it again to play on."
            ) from None
        raise Refusal(
            "I could not check that you are on that game's server. Try again, or play in the "
            "game's channel."
        ) from None
