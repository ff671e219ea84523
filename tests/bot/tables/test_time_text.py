import pytest

from bot.tables import time_text
from bot.tables.time_text import DAY, HOUR
from engine.errors import BadSetting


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
        ("30m", 0.5),
        ("two hours", 2),
        ("twenty-four hours", 24),
        ("half an hour", 0.5),
        ("every 12 hrs", 12),
    ],
)
def test_durations(text, hours):
    assert time_text.read_duration(text, 60, 30 * DAY) == hours * HOUR


@pytest.mark.parametrize(
    "text",
    [
        "12",
        "1:30",
        "soon",
        "",
        "-3h",
        "5s",
        "999d",
        "1e9h",
        "2 days 3",
        "tomorrow 9am",
        "9" * 50 + "y",
    ],
)
def test_unclear_or_unreasonable_durations(text):
    with pytest.raises(BadSetting):
        time_text.read_duration(text, 60, 30 * DAY)


def test_durations_in_words():
    spans = [
        time_text.duration_text(seconds) for seconds in (5, 5400, DAY, DAY + 60, 36 * HOUR + 60)
    ]
    assert spans == ["5 seconds", "1 hour 30 minutes", "1 day", "1 day", "1 day 12 hours"]


def test_durations_in_the_persons_language():
    assert time_text.read_duration("1,5 Stunden", 60, DAY, "de") == 1.5 * HOUR
    assert time_text.read_duration("deux heures", 60, DAY, "fr") == 2 * HOUR
