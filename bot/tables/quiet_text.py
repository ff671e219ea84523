"""Quiet hours as people type them."""

import re

from bot.tables.time_text import MINUTE, Ambiguous, duration_text, plain_text
from engine.errors import BadSetting, quote

_NOON, _WHOLE_DAY = 12 * 60, 24 * 60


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


def _lacks_am_or_pm(text: str) -> bool:
    return bool(re.fullmatch(r"([1-9]|1[0-2])([:.]\d\d)?", text))


def _am_and_pm(minute: int) -> list[int]:
    return [minute % _NOON, minute % _NOON + _NOON]


def _length(start: int, end: int) -> int:
    return (end - start) % _WHOLE_DAY


def _nearer_end(start: int, end: int) -> int:
    return min(_am_and_pm(end), key=lambda each: _length(start, each) or _WHOLE_DAY)


def _readings(first: str, last: str) -> list[tuple[int, int]]:
    """List the spans that two times could mean. There is one unless am or pm is in doubt."""
    start, end = _minute_of_day(first), _minute_of_day(last)
    if _lacks_am_or_pm(first) and (start > end or start >= _NOON or "p" in last):
        return [
            (each, _nearer_end(each, end) if _lacks_am_or_pm(last) else end)
            for each in _am_and_pm(start)
        ]
    # `10pm-8` ends at 08:00 on either clock, but `9am-5` could end at 05:00 or at 17:00.
    twelve_hour_start = re.search("[ap]|noon|midnight", first)
    if twelve_hour_start and _lacks_am_or_pm(last) and _nearer_end(start, end) != end:
        return [(start, each) for each in _am_and_pm(end)]
    return [(start, end)]


def hours_text(hours: tuple[int, int]) -> str:
    """Write quiet hours as "22:00 to 08:00"."""
    return " to ".join(f"{minute // 60:02}:{minute % 60:02}" for minute in hours)


def length_text(hours: tuple[int, int]) -> str:
    """Say how long quiet hours last."""
    return duration_text(_length(*hours) * MINUTE)


def read_quiet_hours(text: str) -> tuple[int, int]:
    """Read `10pm-8am` or `22:00 to 07:30` as minutes after midnight."""
    plain = re.sub(r"^(from|between) | ?(uhr|o'clock)", "", plain_text(text))
    ends = re.split(r" ?(?:[-–—−~]|\b(?:to|until|till?|and|bis)\b) ?", plain)
    if len(ends) != 2:
        raise BadSetting(
            f"{quote(text)} needs a start and an end, such as 10pm-8am or 22:00-07:30."
        )
    spans = sorted((s for s in _readings(*ends) if _length(*s)), key=lambda span: _length(*span))
    if not spans:
        raise BadSetting("Quiet hours can't last all day. Use /vacation, or every:off.")
    if len(spans) > 1:
        raise Ambiguous(text, {_with_am_or_pm(span): length_text(span) for span in spans})
    return spans[0]


def _with_am_or_pm(hours: tuple[int, int]) -> str:
    return "-".join(
        f"{minute // 60 % 12 or 12}:{minute % 60:02}{'am' if minute < _NOON else 'pm'}"
        for minute in hours
    ).replace(":00", "")
