"""A message before it is sent, whether as a private reply or as a post."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO

import discord

from bot.chat.controls import Item, view_of
from bot.chat.markup import MAX_EMBED, clip

_MAX_ALT_TEXT = 1024


@dataclass(frozen=True)
class Attachment:
    name: str
    data: bytes
    alt: str


@dataclass(frozen=True)
class Message:
    """The text, rows of controls and files to send. The text is already in Discord's markup."""

    text: str = ""
    rows: Sequence[Sequence[Item]] = ()
    attachments: Sequence[Attachment] = ()
    long_text: str = ""
    """Shown in an embed, which holds 4,096 characters to the 2,000 of `text`."""

    @contextmanager
    def view_and_files(self) -> Iterator[tuple[discord.ui.View, list[discord.File]]]:
        """Build discord.py's objects for one request, and release their memory after it.

        discord.py puts both in reference cycles, which would keep every picture in memory until
        the next full garbage collection.
        """
        view = view_of(self.rows)
        files = [
            discord.File(BytesIO(each.data), each.name, description=clip(each.alt, _MAX_ALT_TEXT))
            for each in self.attachments
        ]
        try:
            yield view, files
        finally:
            view.clear_items()
            for file in files:
                # A File disables its buffer's `close` until the File itself is closed.
                file.close()
                file.fp.close()

    def embeds(self) -> list[discord.Embed]:
        """Return the embed that holds `long_text`, if there is any."""
        if not self.long_text:
            return []
        return [discord.Embed(description=clip(self.long_text, MAX_EMBED), colour=0x4F9D55)]
