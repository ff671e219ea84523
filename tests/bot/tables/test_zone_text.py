from datetime import UTC, datetime, timedelta
from zoneinfo import available_timezones

import pytest

from bot.tables import zone_text
from bot.tables.time_text import Ambiguous, zone_of
from engine.errors import BadSetting

NOW = datetime(2026, 1, 1, 12, tzinfo=UTC).timestamp()
NAMES = {
    "America/New_York": [
        "new york",
        "America/New_York",
        "EST",
        "edt",
        "ET",
        "Boston",
        "Portland, Maine",
    ],
    "America/Chicago": ["Central Standard Time", "Texas", "Austin, TX", "Austin TX", "St Louis"],
    "America/Los_Angeles": ["PST", "Pacific Time", "San Francisco", "Seattle"],
    "America/Sao_Paulo": ["São Paulo", "Brasil"],
    "Europe/London": ["UK", "BST", "London", "Scotland"],
    "Europe/Berlin": ["CET", "Germany", "Deutschland", "München", "Berlin Germany"],
    "Europe/Zurich": ["Zürich"],
    "Asia/Kolkata": ["India", "Mumbai", "Bombay", "Mumbai: Asia/Kolkata (now 17:30)"],
    "Asia/Shanghai": ["Beijing", "China"],
    "Australia/Sydney": ["AEST"],
}


@pytest.mark.parametrize("zone", NAMES)
def test_a_name_is_read_and_is_the_first_suggestion(zone):
    for text in NAMES[zone]:
        assert zone_text.read_zone(text, NOW) == zone
        assert zone_text.suggest_zones(text, "en-US", NOW)[0][0] == zone


def test_every_official_name_is_itself():
    for zone in available_timezones():
        if "/" in zone and not zone.startswith("Etc/"):
            assert zone_text.read_zone(zone, NOW) == zone


@pytest.mark.parametrize(
    ("text", "hours"),
    [("GMT", 0), ("UTC+2", 2), ("gmt - 5", -5), ("+05:30", 5.5), ("UTC−0330", -3.5)],
)
def test_an_offset_has_the_sign_that_people_mean(text, hours):
    zone = zone_text.read_zone(text, NOW)
    assert zone_of(zone).utcoffset(None) == timedelta(hours=hours)
    assert zone_text.read_zone(zone, NOW) == zone


@pytest.mark.parametrize(
    ("text", "some"),
    [
        ("IST", {"Asia/Kolkata", "Asia/Jerusalem", "Europe/Dublin"}),
        ("CST", {"America/Chicago", "Asia/Shanghai"}),
        ("Georgia", {"America/New_York", "Asia/Tbilisi"}),
        ("USA", {"America/New_York", "America/Denver", "Pacific/Honolulu"}),
    ],
)
def test_a_name_with_several_meanings_lists_them(text, some):
    with pytest.raises(Ambiguous) as question:
        zone_text.read_zone(text, NOW)
    assert some <= question.value.readings.keys()


@pytest.mark.parametrize("text", ["", "../etc/passwd", "UTC+25", "Etc/GMT+2", "Paris, TX"])
def test_unknown_zones(text):
    with pytest.raises(BadSetting, match="I don't know"):
        zone_text.read_zone(text, NOW)


def test_suggestions_put_large_places_first_and_show_the_time():
    assert zone_text.suggest_zones("mum", "de", NOW)[0][1] == "Mumbai: Asia/Kolkata (now 17:30)"
    assert zone_text.suggest_zones("lon", "de", NOW)[0][0] == "Europe/London"
    assert zone_text.suggest_zones("", "pl", NOW)[0][0] == "Europe/Warsaw"
