"""The options of `/game new`, carried from one private message to the next.

They do not fit in a control's id. So each message shows them, and a press reads them back from it:
the invited people from its mentions, and the rest from its footer, which Discord shows literally.
"""

from dataclasses import replace

import discord
import msgspec

from bot.chat.markup import mentions
from bot.chat.message import Message
from bot.storage.servers import ServerSettings
from bot.tables import terms
from bot.tables.terms import Terms
from engine.games import find_game
from engine.settings import read_settings


class Form(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Each field is the option of that name, as it was typed. None means the server's default."""

    game: str = ""
    options: str = ""
    name: str = ""
    seats: int | None = None
    invite: tuple[int, ...] = ()
    play: bool = True
    auto_start: bool = False
    thread: bool | None = None
    reminder: str | None = None
    deadline: str | None = None
    stand_in: bool = False
    friendly_undo: bool = False
    hints: bool = False

    @property
    def settings(self) -> dict[str, str]:
        return read_settings(find_game(self.game).settings, self.options)

    def read_terms(self, server: ServerSettings, locale: str) -> Terms:
        """Read the form, refusing anything that is wrong."""
        remind_every, deadline = server.remind_every, server.deadline
        if self.reminder is not None:
            remind_every = terms.read_reminder_interval(self.reminder, locale)
        if self.deadline is not None:
            deadline = terms.read_deadline(self.deadline, locale)
        return Terms(
            self.game,
            self.settings if self.game else {},
            remind_every,
            deadline,
            hints=self.hints,
            name=terms.read_name(self.name),
            auto_stand_in=self.stand_in,
            friendly_undo=self.friendly_undo,
            seat_count=self.seats,
            auto_start=self.auto_start,
        )


def with_form(form: Form, message: Message) -> Message:
    """Return the message with the form written into it."""
    given = msgspec.to_builtins(form)
    invited = given.pop("invite", ())
    footer = "\n".join(f"{name}: {terms.one_line(str(value))}" for name, value in given.items())
    text = f"{message.text}\nInviting {mentions(invited)}" if invited else message.text
    return replace(message, text=text, footer=footer)


def read_form(message: discord.Message) -> Form:
    """Read back the form that `with_form` wrote."""
    lines = "\n".join(embed.footer.text or "" for embed in message.embeds).splitlines()
    given = {name: value.strip() for name, _, value in (line.partition(":") for line in lines)}
    return msgspec.convert({**given, "invite": message.raw_mentions}, Form, strict=False)
