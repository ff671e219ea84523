import pytest

from bot.tables import quiet_text
from bot.tables.time_text import Ambiguous
from engine.errors import BadSetting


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
        ("10pm-8", 22, 8),
        ("9pm-9", 21, 9),
        ("between 10pm and 7am", 22, 7),
        ("22:00 to 08:00 (10 hours)", 22, 8),
        ("1-7", 1, 7),
        ("22h-24h", 22, 0),
    ],
)
def test_quiet_hours(text, start, end):
    assert quiet_text.read_quiet_hours(text) == (start * 60, end * 60)


@pytest.mark.parametrize(
    "text", ["10pm", "10-8", "11-7am", "25:00-8:00", "13pm-2am", "8am-8am", "9-11pm"]
)
def test_unclear_quiet_hours(text):
    with pytest.raises(BadSetting):
        quiet_text.read_quiet_hours(text)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("9am-5", ["9am-5pm", "9am-5am"]),
        ("1pm-3", ["1pm-3pm", "1pm-3am"]),
        ("10pm-12", ["10pm-12am", "10pm-12pm"]),
        ("noon-2:30", ["12pm-2:30pm", "12pm-2:30am"]),
        ("11-7am", ["11pm-7am", "11am-7am"]),
        ("10-8", ["10am-8pm", "10pm-8am"]),
    ],
)
def test_a_missing_am_or_pm_gets_a_question_whose_answers_work(text, readings):
    with pytest.raises(Ambiguous) as question:
        quiet_text.read_quiet_hours(text)
    assert list(question.value.readings) == readings
    assert len({quiet_text.read_quiet_hours(each) for each in readings}) == 2
