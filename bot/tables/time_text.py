"""Durations, times, dates and time zones, as people type them."""

import re
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import pytimeparse2
from dateutil import parser
from dateutil.relativedelta import relativedelta

from engine.errors import BadSetting, quote
from engine.kit.phrases import counted

MINUTE, HOUR, DAY = 60, 3600, 86400
LONGEST_VACATION = 90 * DAY
_MAX_TEXT = 60
_WORDS = {"hourly": "1h", "daily": "1d", "weekly": "1w"}


def is_off(text: str) -> bool:
    """Tell whether the text switches something off."""
    return text.strip().lower() in ("off", "none", "never", "no", "0")


def _parse_seconds(text: str) -> float | None:
    # Rewrite what pytimeparse2 can't read: "every day", "an hour", "1,5h", "1h and 5m", "1h30".
    plain = re.sub(r"^(in|for|every) ", "", " ".join(text.lower().split()))
    plain = re.sub(r"^(an? |one )?(?=(hour|day|week|month)$)", "1 ", _WORDS.get(plain, plain))
    plain = re.sub(r"(?<=\d),(?=\d{1,2}\b|\d{1,2}[a-z])", ".", plain.replace(" and ", " "))
    plain = re.sub(r"(\d ?h) ?(\d\d)$", r"\1 \2m", plain)
    # Without a unit, 12 or 1:30 could be hours, minutes or seconds.
    if len(plain) > _MAX_TEXT or not re.fullmatch(r"[0-9][0-9a-z., ]*[a-z]", plain):
        return None
    seconds = pytimeparse2.parse(plain)
    return float(seconds) if isinstance(seconds, int | float) else None


def read_duration(text: str, least: int, most: int) -> int:
    """Read `90m`, `1d 12h` or `2 days` as seconds."""
    seconds = _parse_seconds(text)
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


def _minute_of_day(text: str) -> int:
    plain = {"noon": "12pm", "midday": "12pm", "midnight": "12am"}.get(text, text)
    found = re.fullmatch(r"([0-9]{1,2})(?:[:.h]?([0-5][0-9])|h)? ?(?:([ap])\.?(?:m\.?)?)?", plain)
    if found:
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if half and 1 <= hour <= 12:
            return (hour % 12 + (12 if half == "p" else 0)) * 60 + minute
        if not half and hour * 60 + minute <= 24 * 60:
            return hour % 24 * 60 + minute
    raise BadSetting(f"{quote(text)} is not a time of day. Try 10pm, 7:30am or 22:00.")


def read_quiet_hours(text: str) -> tuple[int, int]:
    """Read `10pm-8am` or `22:00 to 07:30` as minutes after midnight."""
    plain = " ".join(text[:_MAX_TEXT].lower().split()).removeprefix("from ")
    ends = re.split(r" ?(?:[-–—]|\bto\b|\buntil\b|\btill\b) ?", plain)
    if len(ends) != 2:
        raise BadSetting(
            f"{quote(text)} needs a start and an end, such as 10pm-8am or 22:00-07:30."
        )
    start, end = map(_minute_of_day, ends)
    lacks_am_or_pm = re.fullmatch(r"([1-9]|1[0-2])([:.]\d\d)?", ends[0])
    if lacks_am_or_pm and (start > end or start >= 12 * 60 or "p" in ends[1]):
        raise BadSetting(f"Is {quote(ends[0])} am or pm? Write it as in 10pm-8am or 22:00-08:00.")
    if start == end:
        raise BadSetting("Quiet hours can't last all day. Use /vacation, or every:off.")
    return start, end


@cache
def _zones() -> dict[str, str]:
    """Map each zone's name as typed (`america/new york`) to its real name."""
    names = sorted(name for name in available_timezones() if "/" in name or name == "UTC")
    # Leave out Etc/: its GMT+2 is two hours behind UTC, the opposite of what people mean.
    return {name.lower().replace("_", " "): name for name in names if not name.startswith("Etc/")}


def zones_like(text: str) -> list[str]:
    """Return the time zones that contain the text, those whose city starts with it first."""
    typed = " ".join(text.lower().replace("_", " ").split())
    found = [key for key in _zones() if typed in key]
    found.sort(key=lambda key: not key.rpartition("/")[2].startswith(typed))
    return [_zones()[key] for key in found]


def read_zone(text: str) -> str:
    """Read `Europe/Paris`, or just `paris`."""
    typed = " ".join(text.lower().replace("_", " ").split())
    for key, name in _zones().items():
        if typed in (key, key.rpartition("/")[2]):
            return name
    raise BadSetting(
        f"{quote(text)} is not a time zone. Type a large city near you and pick from the list, "
        "such as Europe/Paris or America/New_York."
    )


def zone_of(name: str | None) -> tzinfo:
    """Return the named time zone, or UTC for a person who has set none."""
    return ZoneInfo(name) if name else UTC


def read_return(text: str, now: float, zone: tzinfo) -> float:
    """Read when a vacation ends: after a duration, or at the end of a day such as `Jan 5`."""
    seconds = _parse_seconds(text)
    if seconds is None:
        seconds = _end_of_day(text, datetime.fromtimestamp(now, zone)) - now
    if not 0 < seconds <= LONGEST_VACATION:
        raise BadSetting(
            f"{quote(text)} must be within the next {duration_text(LONGEST_VACATION)}."
        )
    return now + seconds


def _end_of_day(text: str, today: datetime) -> float:
    plain = re.sub(r"^(until|till|next) ", "", text[:_MAX_TEXT].strip().lower())
    if plain == "tomorrow":
        plain = (today.date() + timedelta(days=1)).isoformat()
    midnight = today.replace(hour=0, minute=0, second=0, microsecond=0)
    ends = set()
    # A date that starts with its year is always year-month-day. Try any other both ways round.
    for day_first in (False,) if re.match(r"\d{4}", plain) else (False, True):
        with suppress(ValueError, ArithmeticError):
            day = parser.parse(plain, default=midnight, dayfirst=day_first, ignoretz=True).date()
            if day < today.date() and not re.search(r"\d{4}", plain):
                day += relativedelta(years=1)
            ends.add(datetime.combine(day + timedelta(days=1), time(), today.tzinfo).timestamp())
    # 3/1 may be read two ways, but often only one of them is near enough to be meant.
    near = [end for end in ends if 0 < end - today.timestamp() <= LONGEST_VACATION]
    if not ends or len(near) > 1 or plain.isdigit():
        raise BadSetting(
            f"I can't tell which day {quote(text)} is. Try Jan 5, {today.year + 1}-01-05 or 10d."
        )
    return min(near or ends)
