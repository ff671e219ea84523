"""The end of a vacation as people type it: a last day, or a length of time."""

import calendar
import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo

from bot.tables import date_phrases
from bot.tables.placeholders import local_time
from bot.tables.time_text import (
    DAY,
    Ambiguous,
    duration_text,
    is_off,
    parse_seconds,
    plain_text,
    zone_of,
)
from engine.errors import BadSetting, quote
from engine.kit.phrases import counted

LONGEST_VACATION = 90 * DAY
_FIGURES = re.compile(r"([0-9]{1,2}) ?[./ -] ?([0-9]{1,2})(?:[./ -] ?(?:20)?([0-9]{2}))?\.?")
_WEEKDAY = "(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
_WEEKDAY_OR_TIME = re.compile(rf"^{_WEEKDAY},? |,? (at )?\d\d?(:\d\d|(:\d\d)? ?[ap]m)$")
_YEAR_FIRST = re.compile(r"([0-9]{4})[./ -]*([0-9]{1,2})[./ -]*([0-9]{1,2})\.?")


def means_back(text: str) -> bool:
    """Tell whether the text ends a vacation now."""
    return is_off(text) or plain_text(text) in ("now", "back", "end")


def day_text(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def last_day(end: float, zone: tzinfo) -> date | None:
    """Return a vacation's last day, if it ends at midnight."""
    moment = datetime.fromtimestamp(end, zone)
    return moment.date() - timedelta(days=1) if moment.time() == time() else None


def end_text(end: float, zone: str | None) -> str:
    """Say "through Monday 5 January", or "until" a time for a vacation that ends within a day."""
    day = last_day(end, zone_of(zone))
    return f"through {day_text(day)}" if day else f"until {local_time(end)}"


def read_return(text: str, now: float, zone: tzinfo, locale: str = "") -> float:
    """Read when a vacation ends: after a length of time, or at the end of a day such as `Jan 5`."""
    plain = plain_text(text)
    plain = re.sub(r"^(until|till?|through|thru|to|for|bis) ", "", plain)
    seconds = _length(plain, locale)
    if seconds is None:
        day = _read_day(plain, datetime.fromtimestamp(now, zone).date(), locale)
        seconds = datetime.combine(day, time(), zone).timestamp() + DAY - now
        if 0 < seconds <= LONGEST_VACATION + DAY:
            # Not every day has 24 hours.
            seconds = datetime.combine(day + timedelta(days=1), time(), zone).timestamp() - now
    if not 0 < seconds <= LONGEST_VACATION:
        raise BadSetting(
            f"{quote(text)} must be within the next {duration_text(LONGEST_VACATION)}."
        )
    return now + seconds


def _length(text: str, locale: str) -> float | None:
    if found := re.fullmatch(r"([1-9]|1[0-2]) ?m", text):
        count = int(found[1])
        months = {counted(count, "month"): f"{30 * count} days"}
        raise Ambiguous(text, months | {f"{count} min": counted(count, "minute")})
    if (seconds := parse_seconds(text)) is not None:
        return seconds
    # Whole days in words, such as `tomorrow` or `two weeks`, name a last day instead.
    seconds = date_phrases.length(text, locale)
    return seconds if seconds and seconds % DAY else None


def _read_day(text: str, today: date, locale: str) -> date:
    figures = _WEEKDAY_OR_TIME.sub("", text)
    if found := _YEAR_FIRST.fullmatch(figures):
        days = _dates(int(found[3]), int(found[2]), int(found[1]), today)
    elif found := _FIGURES.fullmatch(figures):
        days = _days_in_figures(found, today, locale)
    else:
        days = _days_in_words(text, today, locale)
    if not days:
        raise BadSetting(
            f"I can't tell which day {quote(text)} is. Try Jan 5, Friday, next week or 10d."
        )
    if len(days) > 1:
        raise Ambiguous(text, {f"{d.day} {d:%b}": f"through {day_text(d)}" for d in sorted(days)})
    return days[0]


def _dates(day: int, month: int, year: int | None, today: date) -> list[date]:
    """Return the date as a list of one, or of none if there is no such date."""
    with suppress(ValueError):
        passed = (month, day) < (today.month, today.day)
        return [date(year or today.year + passed, month, day)]
    return []


def _days_in_figures(found: re.Match[str], today: date, locale: str) -> list[date]:
    first, second = int(found[1]), int(found[2])
    year = 2000 + int(found[3]) if found[3] else None
    day_first, month_first = _dates(first, second, year, today), _dates(second, first, year, today)
    either = list(dict.fromkeys(day_first + month_first))
    order = date_phrases.day_comes_first(locale)
    if order is not None:
        return (day_first if order else month_first) or either
    # Often only one reading is near enough to be meant.
    near = [day for day in either if 0 <= (day - today).days * DAY < LONGEST_VACATION]
    return near or either[:1]


def _days_in_words(text: str, today: date, locale: str) -> list[date]:
    # A number alone names no day, and of a range such as `5-10 Jan` dateparser takes the start.
    if text.isdigit() or re.search(r"(?<![\d-])\d\d? ?(-|–|to) ?\d", text):
        return []
    text = re.sub(r"\bthurs?\b", "thu", re.sub(r"\bweds\b", "wed", text))
    if found := re.fullmatch(rf"(?:{_WEEKDAY},? )?(?:the )?([0-9][0-9]?)(?:st|nd|rd|th|\.)", text):
        coming = (today + timedelta(days=ahead) for ahead in range(62))
        return [day for day in coming if day.day == int(found[1])][:1]
    if re.fullmatch(r"(the )?end of (the |this )?month", text):
        return [today.replace(day=calendar.monthrange(today.year, today.month)[1])]
    if text == "tonight" or re.fullmatch(r"(the |this )?weekend", text):
        return [today + timedelta(days=0 if text == "tonight" else 6 - today.weekday())]
    day = date_phrases.day(text, locale, today)
    if day is None:
        return []
    # dateparser looks only ahead, so it moves today's date on by a year, or `1 Jan 26` by 100.
    same_date = (day.month, day.day) == (today.month, today.day)
    moved_on = same_date and day.year - today.year in (1, 100)
    names_next_year = re.search(rf"\d.*{(today.year + 1) % 100}", text)
    if moved_on and not names_next_year and not date_phrases.length(text, locale):
        return [today]
    if day.weekday() == today.weekday() and re.fullmatch(f"(on |this )?{_WEEKDAY}", text):
        return [today, today + timedelta(weeks=1)]
    # Said on a Thursday, `next Friday` is tomorrow to some and a week later to others.
    in_this_week = day.isocalendar()[:2] == today.isocalendar()[:2]
    if re.fullmatch(f"next {_WEEKDAY}", text) and in_this_week:
        return [day, day + timedelta(weeks=1)]
    return [day]
