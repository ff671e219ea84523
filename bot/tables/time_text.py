"""Lengths of time as people type them, and what the readers of dates, hours and zones share."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime, tzinfo
from zoneinfo import ZoneInfo

import pytimeparse2

from bot.tables import date_phrases
from engine.errors import BadSetting, quote
from engine.kit.phrases import counted

MINUTE, HOUR, DAY = 60, 3600, 86400
MAX_TEXT = 60
_WORDS = {"hourly": "1h", "daily": "1d", "weekly": "1w", "half an hour": "30m", "half a day": "12h"}


class Ambiguous(BadSetting):
    """A question about text with several readings. `readings` maps what to type to its meaning."""

    def __init__(self, text: str, readings: Mapping[str, str]) -> None:
        self.readings = readings
        lines = [f"• {typed} ({meaning})" for typed, meaning in readings.items()]
        super().__init__("\n".join([f"What do you mean by {quote(text)}? Type one of:", *lines]))


def plain_text(text: str) -> str:
    """Lower the case, and drop extra spaces and the bracketed label of a picked suggestion."""
    return " ".join(re.sub(r"\(.*\)", " ", text[: 2 * MAX_TEXT]).lower().split())


def is_off(text: str) -> bool:
    """Tell whether the text switches something off."""
    return plain_text(text) in ("off", "none", "never", "no", "0")


def parse_seconds(text: str) -> float | None:
    """Read a length written in figures and English units, or return None."""
    # Rewrite what pytimeparse2 can't read: "every day", "an hour", "1,5h", "1h and 5m", "1h30".
    plain = re.sub(r"^(in|for|every) ", "", " ".join(text.lower().split()))
    plain = re.sub(r"^(an? |one )?(?=(hour|day|week|month)$)", "1 ", _WORDS.get(plain, plain))
    plain = re.sub(r"(?<=\d),(?=\d{1,2}\b|\d{1,2}[a-z])", ".", plain.replace(" and ", " "))
    plain = re.sub(r"(\d ?h) ?(\d\d)$", r"\1 \2m", plain)
    # Without a unit, 12 or 1:30 could be hours, minutes or seconds.
    if len(plain) > MAX_TEXT or not re.fullmatch(r"[0-9][0-9a-z., ]*[a-z]", plain):
        return None
    seconds = pytimeparse2.parse(plain)
    return float(seconds) if isinstance(seconds, int | float) else None


def read_duration(text: str, least: int, most: int, locale: str = "") -> int:
    """Read `90m`, `1d 12h`, `two days` or the like in the locale's language as seconds."""
    seconds = parse_seconds(text)
    if seconds is None and len(text) <= MAX_TEXT:
        seconds = date_phrases.length(text, locale)
    if seconds is None:
        raise BadSetting(f"{quote(text)} is not a length of time. Try 90m, 12h or 1d 12h.")
    if not least <= seconds <= most:
        raise BadSetting(
            f"{quote(text)} must be from {duration_text(least)} to {duration_text(most)}."
        )
    return round(seconds)


def duration_text(seconds: float) -> str:
    """Say a duration in its two largest units: "1 day 12 hours"."""
    parts: list[str] = []
    left = round(seconds)
    for unit, name in ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute")):
        count, left = divmod(left, unit)
        if count or parts:
            parts.append(counted(count, name) if count else "")
    return " ".join(parts[:2]).strip() or counted(left, "second")


def zone_of(name: str | None) -> tzinfo:
    """Return a stored zone, `Europe/Paris` or `UTC+05:30`. UTC for a person who has set none."""
    if name and name.startswith(("UTC+", "UTC-")):
        return datetime.strptime(name, "UTC%z").tzinfo or UTC
    return ZoneInfo(name) if name else UTC
