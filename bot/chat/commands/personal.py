"""The commands about a person's own games and settings. They also work in a DM."""

from collections.abc import Callable, Coroutine
from typing import Literal

from discord import ButtonStyle, app_commands

from bot.chat.autocomplete import Choices, complete
from bot.chat.commands import options as shared
from bot.chat.controls import Control, Verb, button
from bot.chat.markup import marked_up
from bot.chat.message import Message
from bot.chat.request import Action, Answer, Interaction, Request, serve
from bot.chat.screens import overview, table_lists
from bot.tables import preferences, suggestions
from bot.tables import privacy as table_privacy
from bot.tables import reminders as table_reminders


@app_commands.command(description="List your games, those waiting on you first")
@app_commands.describe(page="The list's page")
async def games(interaction: Interaction, page: shared.Page = 1) -> None:
    await serve(interaction, lambda request: table_lists.my_games(request, page))


def _suggesting(
    action: Action[[str], suggestions.Pairs],
) -> Callable[[Interaction, str], Coroutine[None, None, Choices]]:
    async def suggest(interaction: Interaction, typed: str) -> Choices:
        return await complete(interaction, typed, lambda request: request.read(action, typed))

    return suggest


@app_commands.command(description="See or change how you are reminded of your turns")
@app_commands.describe(
    every="Time to your first reminder, such as 90m or 1d 12h; or off, or default",
    where="In the game's channel, or by DM",
    timezone="Your time zone: a city, a country, EST or UTC+2",
    quiet="Hours without pings, such as 10pm-8am; or off",
)
@app_commands.autocomplete(
    timezone=_suggesting(suggestions.zones), quiet=_suggesting(suggestions.quiet_hours)
)
async def reminders(
    interaction: Interaction,
    every: str | None = None,
    where: Literal["channel", "dm"] | None = None,
    timezone: str | None = None,
    quiet: str | None = None,
) -> None:
    dm = None if where is None else where == "dm"
    await serve(
        interaction,
        lambda request: request.write(
            preferences.change, every=every, dm=dm, zone=timezone, quiet=quiet
        ),
    )


@app_commands.command(description="Be reminded of this turn later")
@app_commands.describe(time=f"How much later (default {table_reminders.DEFAULT_SNOOZE})")
async def snooze(interaction: Interaction, time: str = table_reminders.DEFAULT_SNOOZE) -> None:
    await serve(interaction, lambda request: request.write(table_reminders.snooze, time))


@app_commands.command(description="Go away for a while: no reminders, and your clock stops")
@app_commands.describe(until="Your last day away, such as Jan 5; or 10d; or off when you are back")
@app_commands.autocomplete(until=_suggesting(suggestions.vacation_ends))
async def vacation(interaction: Interaction, until: str) -> None:
    await serve(interaction, lambda request: request.write(preferences.vacation, until))


@app_commands.command(description="See what is kept about you, or delete it")
@app_commands.describe(delete="Delete it all, for good; the computer takes over your seats")
async def privacy(interaction: Interaction, delete: bool = False) -> None:
    async def work(request: Request) -> Answer:
        if delete:
            return await request.write(table_privacy.forget)
        text = (
            f"### What I keep about you\n{marked_up(await request.read(table_privacy.report))}\n"
            "-# Deleting is for good, on every server. The computer takes over your seats."
        )
        forget = Control(Verb.FORGET, revision=await request.read(table_privacy.restore_mark))
        return Message(text, [[button("Delete it all", forget, ButtonStyle.danger)]])

    await serve(interaction, work)


@app_commands.command(name="help", description="Learn what Canopy can do")
async def help_(interaction: Interaction) -> None:
    await serve(interaction, overview.show)
