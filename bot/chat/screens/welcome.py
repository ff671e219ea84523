"""The offer of a time zone and quiet hours, made once, when a person first sits down to a game."""

from collections.abc import Iterable
from datetime import timedelta

from discord import ButtonStyle

from bot.chat.controls import MENU_SIZE, Control, Item, Verb, button, choice, menu
from bot.chat.markup import marked_up
from bot.chat.message import Message
from bot.chat.request import Answer, Request
from bot.tables import preferences
from bot.tables.suggestions import USUAL_QUIET_HOURS
from bot.tables.zone_text import Clock

_SKIP = "skip"
_LATER = "You can change this at any time with /reminders."


def _label(clock: Clock) -> str:
    return f"{clock.time} {clock.zone.rpartition('/')[2].replace('_', ' ')}"


def _zone_menu(title: str, side: str, clocks: Iterable[Clock]) -> Item:
    shown = sorted(list(clocks)[:MENU_SIZE], key=lambda clock: clock.offset)
    choices = [choice(clock.zone, _label(clock)) for clock in shown]
    return menu(title, Control(Verb.ZONE, detail=side), choices)


async def with_offer(request: Request, news: str | None = None) -> Answer:
    """Return the news, followed by the offer if the caller has never had it."""
    offer = await request.write(preferences.offer_zone)
    if offer is None:
        return news
    question = (
        "**What time is it where you are?** Tell me, and I can keep from pinging you at night.\n"
        "-# Pick a place whose clocks change with yours, or type your city in /reminders timezone."
    )
    likely = [
        button(_label(clock), Control(Verb.ZONE, detail=clock.zone), ButtonStyle.primary)
        for clock in offer.likely
    ]
    west = [clock for clock in offer.common if clock.offset < timedelta(hours=-1)]
    east = [clock for clock in offer.common if clock not in west]
    rows = [
        [*likely, button("No thanks", Control(Verb.ZONE, detail=_SKIP))],
        [_zone_menu("Elsewhere in the Americas, or Hawaii", "west", west)],
        [_zone_menu("Elsewhere in Europe, Africa, Asia or Oceania", "east", east)],
    ]
    return Message(f"{marked_up(news)}\n\n{question}" if news else question, rows)


async def pick_zone(request: Request, zone: str) -> Answer:
    """Save the zone, and ask for quiet hours."""
    if zone == _SKIP:
        return f"I won't ask again. {_LATER}"
    await request.write(preferences.change, zone=zone)
    buttons = [
        button(hours, Control(Verb.QUIET, detail=hours), ButtonStyle.primary)
        for hours in USUAL_QUIET_HOURS
    ]
    return Message(
        "Time zone saved. **When should I not ping you?** A ping then waits until morning.",
        [[*buttons, button("No quiet hours", Control(Verb.QUIET, detail="off"))]],
    )


async def pick_quiet_hours(request: Request, hours: str) -> Answer:
    return f"{await request.write(preferences.change, quiet=hours)}\n{_LATER}"
