from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.tables import time_text
from bot.tables.time_text import DAY, HOUR
from engine.errors import BadSetting

PARIS = ZoneInfo("Europe/Paris")
NOW = datetime(2026, 12, 25, 10, tzinfo=PARIS).timestamp()  # a Friday


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("90m", 1.5),
        ("1d 12h", 36),
        ("1D12H", 36),
        (" 2 days ", 48),
        ("1.5h", 1.5),
        ("1,5 hours", 1.5),
        ("1 day and 6 hours", 30),
        ("1 day, 6 hours", 30),
        ("1h30", 1.5),
        ("a week", 168),
        ("daily", 24),
        ("every 12 hrs", 12),
    ],
)
def test_durations(text, hours):
    assert time_text.read_duration(text, 60, 30 * DAY) == hours * HOUR


@pytest.mark.parametrize(
    "text", ["12", "1:30", "soon", "", "-3h", "5s", "999d", "1e9h", "9" * 50 + "y"]
)
def test_unclear_or_unreasonable_durations(text):
    with pytest.raises(BadSetting):
        time_text.read_duration(text, 60, 30 * DAY)


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("10pm-8am", 22, 8),
        ("22:00 to 07:30", 22, 7.5),
        ("22-8", 22, 8),
        ("10:30 P.M. – 6 am", 22.5, 6),
        ("from midnight until noon", 0, 12),
        ("12am-6am", 0, 6),
        ("2300-0700", 23, 7),
        ("1-7", 1, 7),
        ("22h-24h", 22, 0),
    ],
)
def test_quiet_hours(text, start, end):
    assert time_text.read_quiet_hours(text) == (start * 60, end * 60)


@pytest.mark.parametrize(
    "text", ["10pm", "10-8", "11-7am", "25:00-8:00", "13pm-2am", "8am-8am", "9-11pm"]
)
def test_unclear_quiet_hours(text):
    with pytest.raises(BadSetting):
        time_text.read_quiet_hours(text)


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
    assert time_text.read_return(text, NOW, PARIS) == datetime(*back, tzinfo=PARIS).timestamp()


@pytest.mark.parametrize("text", ["1/2", "5", "2020-01-01", "June 1", "later", "Feb 30", ""])
def test_unclear_or_distant_vacations(text):
    with pytest.raises(BadSetting):
        time_text.read_return(text, NOW, PARIS)


def test_time_zones():
    assert (
        time_text.read_zone("new york")
        == time_text.read_zone("America/New_York")
        == "America/New_York"
    )
    assert time_text.zones_like("lon")[:2] == ["Arctic/Longyearbyen", "Europe/London"]
    with pytest.raises(BadSetting):
        time_text.read_zone("../etc/passwd")


def test_durations_in_words():
    spans = [
        time_text.duration_text(seconds) for seconds in (5, 5400, DAY, DAY + 60, 36 * HOUR + 60)
    ]
    assert spans == ["5 seconds", "1 hour 30 minutes", "1 day", "1 day", "1 day 12 hours"]
