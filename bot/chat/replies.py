"""Send the private answer to an interaction, in the form that Discord allows for it."""

import discord
from discord.utils import MISSING

from bot.chat.markup import MAX_CONTENT, clip
from bot.chat.message import Message


def galleries(message: discord.Message) -> list[discord.MediaGalleryComponent]:
    return [each for each in message.components if isinstance(each, discord.MediaGalleryComponent)]


def shown_picture(message: discord.Message | None) -> str:
    """Return the file name of the picture in a layout, or "" if there is none."""
    for gallery in galleries(message) if message else []:
        return gallery.items[0].media.url.partition("?")[0].rpartition("/")[2]
    return ""


async def send_followup(interaction: discord.Interaction, message: Message) -> None:
    """Send a new private message, leaving the one that was pressed as it is."""
    if message.blocks:
        with message.layout_and_files() as (layout, files):
            await interaction.followup.send(view=layout, files=files, ephemeral=True)
        return
    with message.view_and_files() as (view, files):
        text, embeds = clip(message.text, MAX_CONTENT), message.embeds()
        await interaction.followup.send(text, embeds=embeds, files=files, view=view, ephemeral=True)


async def edit_answer(
    interaction: discord.Interaction, message: Message, *, in_place: bool
) -> None:
    """Fill in the deferred answer, which with `in_place` is the message that was pressed."""
    pressed = interaction.message if in_place else None
    if message.blocks or (pressed and pressed.flags.components_v2):
        with message.layout_and_files() as (layout, files):
            # Discord keeps a message's files if an edit does not list any.
            attachments = MISSING if message.keeps_picture else files
            await interaction.edit_original_response(
                content=None, embeds=[], attachments=attachments, view=layout
            )
        return
    with message.view_and_files() as (view, files):
        text, embeds = clip(message.text, MAX_CONTENT), message.embeds()
        await interaction.edit_original_response(
            content=text, embeds=embeds, attachments=files, view=view
        )
