"""A message before it is sent, whether as a private reply or as a post."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

import discord

from bot.chat.controls import Item
from bot.chat.wording import MAX_EMBED, clip


@dataclass(frozen=True)
class Attachment:
    name: str
    data: bytes
    alt: str


@dataclass(frozen=True)
class Message:
    """Its texts are already in Discord's markup."""

    text: str = ""
    rows: Sequence[Sequence[Item]] = ()
    attachments: Sequence[Attachment] = ()
    long_text: str = ""
    """Shown in an embed, which holds twice as much."""

    def files(self) -> list[discord.File]:
        return [
            discord.File(BytesIO(each.data), each.name, description=clip(each.alt, 1024))
            for each in self.attachments
        ]

    def embeds(self) -> list[discord.Embed]:
        if not self.long_text:
            return []
        return [discord.Embed(description=clip(self.long_text, MAX_EMBED), colour=0x4F9D55)]
