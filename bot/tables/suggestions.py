"""Autocomplete for a person's settings. Each label shows how its value will be read."""

from datetime import datetime
from typing import TypeAlias

from bot.storage import people
from bot.tables import date_text, quiet_text, zone_text
from bot.tables.time_text import Ambiguous, is_off, zone_of
from bot.tables.transaction import Caller, Transaction

Pairs: TypeAlias = list[tuple[str, str]]
"""Each is a value and its label."""
USUAL_QUIET_HOURS = ("10pm-8am", "11pm-7am", "12am-9am")


def _readings(question: Ambiguous) -> Pairs:
    return [(typed, f"{typed} ({meaning})") for typed, meaning in question.readings.items()]


def zones(tx: Transaction, caller: Caller, typed: str) -> Pairs:
    return zone_text.suggest_zones(typed, caller.locale, tx.now)


def quiet_hours(tx: Transaction, caller: Caller, typed: str) -> Pairs:
    def reading(text: str) -> tuple[str, str]:
        if is_off(text):
            return text, "off (no quiet hours)"
        hours = quiet_text.read_quiet_hours(text)
        return text, f"{quiet_text.hours_text(hours)} ({quiet_text.length_text(hours)})"

    try:
        return [reading(text) for text in ([typed] if typed else [*USUAL_QUIET_HOURS, "off"])]
    except Ambiguous as question:
        return _readings(question)


def vacation_ends(tx: Transaction, caller: Caller, typed: str) -> Pairs:
    zone = zone_of(people.get(tx.sql, caller.user_id).time_zone)

    def reading(text: str) -> tuple[str, str]:
        if date_text.means_back(text):
            return text, f"{text} (I am back)"
        end = date_text.read_return(text, tx.now, zone, caller.locale)
        if day := date_text.last_day(end, zone):
            return text, f"{text} (through {date_text.day_text(day)})"
        moment = datetime.fromtimestamp(end, zone)
        return text, f"{text} (until {date_text.day_text(moment)}, {moment:%H:%M %Z})"

    try:
        return [reading(text) for text in ([typed] if typed else ["tomorrow", "1w", "2w", "off"])]
    except Ambiguous as question:
        return _readings(question)
