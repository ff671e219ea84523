"""Turn plain text into Discord's markup, so that nothing a user types can format or ping."""

import re
import unicodedata
from collections.abc import Sequence

from bot.storage.models import Table
from bot.tables.terms import one_line

MAX_CONTENT, MAX_EMBED = 2000, 4096
# {0} is a seat's name, {P0} mentions its player, {#id} is a channel, and {R…} and {f…} are times.
_PLACEHOLDER = re.compile(r"\{([PN#Rf]?)(\d{1,20})\}")
_ZERO_WIDTH = "\u200b"


def clean_name(name: str) -> str:
    """Reduce a name to one short line, with no placeholders or control characters."""
    return one_line(name)[:32] or "Player"


def escape(text: str) -> str:
    """Escape text so that Discord shows it literally, with no formatting, mention or link."""
    text = re.sub(r"[\\*_~`|<\[\]]", r"\\\g<0>", text)
    text = re.sub(r"(?m)^(\s*)([#>-])", r"\1\\\2", text)
    return text.replace("@", f"@{_ZERO_WIDTH}").replace("://", f":{_ZERO_WIDTH}//")


def bold(name: str) -> str:
    """Show a name in bold, isolating a right-to-left one so that it can't reorder the sentence."""
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in name):
        name = f"\u2068{name}\u2069"
    return f"**{escape(name)}**"


def mentions(user_ids: Sequence[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def marked_up(text: str, table: Table | None = None) -> str:
    """Escape plain text, and fill in its placeholders for names, mentions, channels and times."""
    seats = table.seats if table else []

    def fill(found: re.Match[str]) -> str:
        kind, number = found[1], int(found[2])
        if kind in ("R", "f"):
            return f"<t:{number}:{kind}>"
        if kind == "#":
            return f"<#{number}>"
        if number >= len(seats):
            return "someone"
        seat = seats[number]
        if kind == "N":
            return bold(seat.distinct_name)
        return f"<@{seat.user_id}>" if kind == "P" and seat.human else bold(seat.label)

    return _PLACEHOLDER.sub(fill, escape(text))


def clip(text: str, limit: int) -> str:
    """Cut text to a limit. Discord may count an emoji as two characters."""
    if length(text) <= limit:
        return text
    text = text[: limit - 1]
    while length(text) >= limit:
        text = text[:-1]
    return text + "…"


def length(text: str) -> int:
    """Measure text as Discord does, in UTF-16 units."""
    return len(text.encode("utf-16-le", "replace")) // 2


def fit(lines: Sequence[str], limit: int = MAX_CONTENT) -> str:
    """Join the lines that are not empty, shortening the longest until the text fits the limit.

    Unlike cutting off the end, this keeps a closing question or ping.
    """
    lines = [line for line in lines if line]
    longest = max(map(length, lines), default=0)
    while longest > 2 and length("\n".join(lines)) > limit:
        longest = longest * 9 // 10
        lines = [clip(line, longest) for line in lines]
    return "\n".join(lines)


def link_to(table: Table) -> str:
    """Return the address of a game's latest board, or of its channel."""
    channel = f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"
    return f"{channel}/{table.message_id}" if table.message_id else channel
