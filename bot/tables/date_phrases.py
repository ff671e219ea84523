"""Dates and lengths in words, in English or the language of a Discord locale.

dateparser is imported on first use, since most runs of the bot's processes never need it.
"""

import re
from contextlib import suppress
from datetime import date, datetime, time

# Two different times, each on the first of a 30-day month.
_STARTS = (datetime.fromisoformat("2026-04-01 00:00"), datetime.fromisoformat("2026-06-01 05:17"))


def _language(locale: str) -> str:
    return {"no": "nb", "": "en"}.get(locale, locale.partition("-")[0])


def _parse(text: str, locale: str, start: datetime, parsers: list[str]) -> datetime | None:
    from dateparser.date import DateDataParser

    settings = {"RELATIVE_BASE": start, "PREFER_DATES_FROM": "future", "PARSERS": parsers}
    # Without an order, a language that puts the year first would read `26 Feb` as in 2026.
    settings["DATE_ORDER"] = "DMY"
    for language in dict.fromkeys([_language(locale), "en"]):
        with suppress(ValueError, ArithmeticError):
            found = DateDataParser([language], settings=settings).get_date_data(text)
            # A month or a year alone, such as `March`, names no day.
            if found.date_obj and (found.period == "day" or parsers == ["relative-time"]):
                moment: datetime = found.date_obj
                return moment.replace(tzinfo=None)
    return None


def length(text: str, locale: str) -> float | None:
    """Read `two hours` or `3 Tage` as seconds, or return None."""
    text = re.sub(r"(?<=\d),(?=\d\d?\b)", ".", re.sub(r"(?<=[a-z])-(?=[a-z])", " ", text))
    # dateparser would skip a minus sign, part of a figure such as 1:30, or a number with no unit.
    if re.search(r"[-:/]|\d,\d|\d\s*$", text):
        return None
    ends = [_parse(text, locale, start, ["relative-time"]) for start in _STARTS]
    first, second = (end and end - start for start, end in zip(_STARTS, ends, strict=True))
    # `tomorrow at 9am` is no length: how far off it is depends on the start.
    return first.total_seconds() if first and first == second else None


def day(text: str, locale: str, today: date) -> date | None:
    """Read `next week`, `Friday` or `5. Januar` as the next such day, or return None."""
    start = datetime.combine(today, time())
    found = _parse(text, locale, start, ["relative-time"])
    found = found or _parse(text, locale, start, ["absolute-time"])
    return found.date() if found else None


def day_comes_first(locale: str) -> bool | None:
    """Tell whether 5/2 is in February. None for US English, Discord's default everywhere."""
    from dateparser.languages.loader import default_loader

    if _language(locale) == "en":
        return True if locale == "en-GB" else None
    # Swedish puts the year first in a full date, but writes 5/2 for 5 February.
    return (
        locale == "sv-SE"
        or default_loader.get_locale(_language(locale)).info["date_order"] == "DMY"
    )
