"""A message before it is sent, whether as a private reply or as a post."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO

import discord

from bot.chat.controls import Item, view_of
from bot.chat.markup import MAX_EMBED, clip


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

    @contextmanager
    def packed(self) -> Iterator[tuple[discord.ui.View, list[discord.File]]]:
        """Lend the view and files for one request.

        discord.py ties both into reference cycles. Left so, they would keep each picture until a
        full collection, and make that long enough to stall the event loop.
        """
        view = view_of(self.rows)
        files = [
            discord.File(BytesIO(each.data), each.name, description=clip(each.alt, 1024))
            for each in self.attachments
        ]
        try:
            yield view, files
        finally:
            view.clear_items()
            for file in files:
                vars(file.fp).clear()

    def embeds(self) -> list[discord.Embed]:
        if not self.long_text:
            return []
        return [discord.Embed(description=clip(self.long_text, MAX_EMBED), colour=0x4F9D55)]
