from datetime import date, datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.tables import date_text
from bot.tables.time_text import Ambiguous
from engine.errors import BadSetting

PARIS = ZoneInfo("Europe/Paris")
NOW = datetime(2026, 12, 25, 10, tzinfo=PARIS).timestamp()  # a Friday
THURSDAY = datetime(2026, 1, 1, 12, tzinfo=PARIS).timestamp()


@pytest.mark.parametrize(
    ("text", "back"),
    [
        ("Jan 5", (2027, 1, 6)),
        ("5 January", (2027, 1, 6)),
        ("2027-01-05", (2027, 1, 6)),
        ("31/12", (2027, 1, 1)),
        ("until Monday", (2026, 12, 29)),
        ("10d", (2027, 1, 4, 10)),
        ("tomorrow", (2026, 12, 27)),
    ],
)
def test_a_vacation_lasts_through_its_last_day(text, back):
    assert date_text.read_return(text, NOW, PARIS) == datetime(*back, tzinfo=PARIS).timestamp()


@pytest.mark.parametrize(
    "text",
    [
        "1/2",
        "5",
        "2020-01-01",
        "June 1",
        "later",
        "Feb 30",
        "March",
        "next year",
        "25 Dec 27",
        "5-10 Jan",
        "",
    ],
)
def test_unclear_or_distant_vacations(text):
    with pytest.raises(BadSetting):
        date_text.read_return(text, NOW, PARIS)


def last_day(text, locale):
    return date_text.last_day(date_text.read_return(text, THURSDAY, PARIS, locale), PARIS)


@pytest.mark.parametrize(
    ("text", "locale", "month", "day"),
    [
        ("5.2", "en-US", 2, 5),
        ("29.1.", "en-US", 1, 29),
        ("15.2.", "de", 2, 15),
        ("2/3", "en-GB", 3, 2),
        ("2/3", "ja", 2, 3),
        ("1/29", "fr", 1, 29),
        ("next thursday", "en-US", 1, 8),
        ("next monday", "en-US", 1, 5),
        ("Sat 01/31", "en-US", 1, 31),
        ("01/12 5pm", "en-US", 1, 12),
        ("1 Jan 26", "en-US", 1, 1),
        ("next week", "en-US", 1, 8),
        ("two weeks", "de", 1, 15),
        ("the 5th", "en-US", 1, 5),
        ("Monday 12th", "en-GB", 1, 12),
        ("Jan 1", "en-US", 1, 1),
        ("this weekend", "en-US", 1, 4),
        ("end of the month", "en-US", 1, 31),
        ("bis Montag", "de", 1, 5),
        ("5 de febrero", "es-419", 2, 5),
        ("Jan 5 (through Monday 5 January)", "en-US", 1, 5),
        ("29 March", "en-GB", 3, 29),  # a day of 23 hours
    ],
)
def test_days_as_people_type_them(text, locale, month, day):
    assert last_day(text, locale) == date(2026, month, day)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("2/3", ["3 Feb", "2 Mar"]),
        ("next friday", ["2 Jan", "9 Jan"]),
        ("thursday", ["1 Jan", "8 Jan"]),
        ("1m", ["1 month", "1 min"]),
    ],
)
def test_two_readings_get_a_question_whose_answers_work(text, readings):
    with pytest.raises(Ambiguous) as question:
        last_day(text, "en-US")
    assert list(question.value.readings) == readings
    assert len({date_text.read_return(each, THURSDAY, PARIS) for each in readings}) == 2


def test_the_answers_to_a_question_work_in_every_locale():
    assert {last_day("26 Feb", locale.value) for locale in discord.Locale} == {date(2026, 2, 26)}


def test_a_day_too_far_off_is_not_turned_round():
    with pytest.raises(BadSetting, match="90 days"):
        last_day("1.5.", "de")
