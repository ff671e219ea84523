"""A message before it is sent, whether as a private reply or as a post.

Discord has two forms of message. The classic one holds five rows of controls. A *layout*
(Components V2) holds more, with text between them, but its notification has no text and it can
never turn classic again. So only private messages are layouts.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from io import BytesIO
from typing import Any, NamedTuple, TypeAlias

import discord
from discord import ui

from bot.chat.controls import Item, view_of
from bot.chat.markup import MAX_EMBED, clip, length

MAX_COMPONENTS, MAX_LAYOUT_TEXT = 40, 4000
_MAX_ALT_TEXT = 1024


@dataclass(frozen=True)
class Attachment:
    name: str
    data: bytes | None
    """None for the picture that the message being replaced already shows."""
    alt: str


class Captioned(NamedTuple):
    """A button with a text beside it."""

    text: str
    button: Item


Block: TypeAlias = str | Captioned | list[Item]
"""A part of a layout: a text, a captioned button, or a row of controls."""


def text_length(blocks: Sequence[Block]) -> int:
    """Count the characters that go towards `MAX_LAYOUT_TEXT`."""
    texts = [block.text if isinstance(block, Captioned) else block for block in blocks]
    return sum(length(text) for text in texts if isinstance(text, str))


def component_count(blocks: Sequence[Block]) -> int:
    """Count what goes towards `MAX_COMPONENTS`. A row, and a caption's section, count too."""
    return sum(1 if isinstance(block, str) else 1 + len(block) for block in blocks)


@dataclass(frozen=True)
class Message:
    """The text, rows of controls and files to send. The text is already in Discord's markup."""

    text: str = ""
    rows: Sequence[Sequence[Item]] = ()
    attachments: Sequence[Attachment] = ()
    long_text: str = ""
    """Shown in an embed, which holds 4,096 characters to the 2,000 of `text`."""
    footer: str = ""
    """Small, literal text at the foot of the embed. A layout has none."""
    blocks: Sequence[Block] = ()
    """Shown between the picture and the rows. A message that has any is sent as a layout."""

    @property
    def keeps_picture(self) -> bool:
        return any(each.data is None for each in self.attachments)

    @contextmanager
    def view_and_files(self) -> Iterator[tuple[ui.View, list[discord.File]]]:
        """Build discord.py's objects for one request, and release their memory after it.

        discord.py puts both in reference cycles, which would keep every picture in memory until
        the next full garbage collection.
        """
        with ExitStack() as cleanup:
            view = view_of(self.rows)
            cleanup.callback(view.clear_items)
            yield view, self._files(cleanup)

    @contextmanager
    def layout_and_files(self) -> Iterator[tuple[ui.LayoutView, list[discord.File]]]:
        """Do as `view_and_files` does, for the whole message as a layout."""
        with ExitStack() as cleanup:
            view = ui.LayoutView(timeout=None)
            for item in self._layout_items():
                view.add_item(item)
            view.stop()
            cleanup.callback(_take_apart, view)
            yield view, self._files(cleanup)

    async def send_to(
        self,
        channel: discord.abc.Messageable,
        nonce: str,
        notified: Sequence[int],
        *,
        silent: bool,
        role_id: int | None = None,
    ) -> int:
        """Post the message, pinging only the users in `notified` and the role. Return its id."""
        users = [discord.Object(user_id) for user_id in notified]
        roles = [discord.Object(role_id)] if role_id else False
        with self.view_and_files() as (view, files):
            sent = await channel.send(
                self.text,
                embeds=self.embeds(),
                files=files,
                view=view,
                nonce=nonce,
                silent=silent,
                allowed_mentions=discord.AllowedMentions(everyone=False, roles=roles, users=users),
            )
        return sent.id

    def embeds(self) -> list[discord.Embed]:
        """Return the embed that holds `long_text` and `footer`, if there are any."""
        if not self.long_text and not self.footer:
            return []
        embed = discord.Embed(description=clip(self.long_text, MAX_EMBED), colour=0x4F9D55)
        return [embed.set_footer(text=self.footer) if self.footer else embed]

    def _files(self, cleanup: ExitStack) -> list[discord.File]:
        files = []
        for each in self.attachments:
            if each.data is not None:
                buffer = cleanup.enter_context(BytesIO(each.data))
                file = discord.File(buffer, each.name, description=clip(each.alt, _MAX_ALT_TEXT))
                # A File disables its buffer's `close` until the File itself is closed.
                cleanup.callback(file.close)
                files.append(file)
        return files

    def _layout_items(self) -> Iterator[ui.Item[Any]]:
        if text := "\n".join(filter(None, (self.text, self.long_text))):
            yield ui.TextDisplay(clip(text, MAX_LAYOUT_TEXT - text_length(self.blocks)))
        for each in self.attachments:
            alt = clip(each.alt, _MAX_ALT_TEXT)
            yield ui.MediaGallery(
                discord.MediaGalleryItem(f"attachment://{each.name}", description=alt)
            )
        for block in (*self.blocks, *self.rows):
            if isinstance(block, str):
                yield ui.TextDisplay(block)
            elif isinstance(block, Captioned):
                yield ui.Section(block.text, accessory=block.button)
            elif block:
                yield ui.ActionRow(*block)


def _take_apart(view: ui.LayoutView) -> None:
    for item in view.children:
        if isinstance(item, ui.ActionRow | ui.Section):
            item.clear_items()
    view.clear_items()
