"""Time zones as people type them: a city, a country, an abbreviation or an offset."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zoneinfo import available_timezones

import msgspec

from bot.tables.time_text import MAX_TEXT, Ambiguous, zone_of
from engine.errors import BadSetting, quote

PLACES_FILE = Path(__file__).with_name("places.json")
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?:[:.]?(00|30|45))?")


class Place(NamedTuple):
    """A name for a zone. A name with several meanings is one Place for each."""

    name: str
    zone: str
    other_names: list[str]
    """Each has been through `fold`."""


class Clock(NamedTuple):
    """A zone at one moment."""

    zone: str
    time: str
    offset: timedelta


class _PlacesFile(msgspec.Struct):
    common: list[str]
    """One zone for each pair of winter and summer offsets, the most populous first."""
    likely: dict[str, list[str]]
    """By Discord locale."""
    places: list[Place]
    """The best known first."""


def fold(text: str) -> str:
    """Drop case, accents and punctuation: `São_Paulo` becomes `sao paulo`."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(each for each in letters if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W_]+", re.sub("[.'’]", "", plain)))


def january_and_july(zone: str) -> list[datetime]:
    """Return a day in January and one in July, which between them show any daylight saving."""
    return [datetime(2027, month, 15, tzinfo=zone_of(zone)) for month in (1, 7)]


def yearly_offsets(zone: str) -> tuple[timedelta | None, ...]:
    """Return a value that is equal for zones whose clocks agree in both winter and summer."""
    return tuple(moment.utcoffset() for moment in january_and_july(zone))


def time_in(zone: str, now: float) -> str:
    """Say what the clock shows there: "14:05"."""
    return f"{datetime.fromtimestamp(now, zone_of(zone)):%H:%M}"


@cache
def _file() -> _PlacesFile:
    return msgspec.json.decode(PLACES_FILE.read_bytes(), type=_PlacesFile)


@cache
def _official() -> dict[str, str]:
    """Map the folded `america new york` and `new york` to `America/New_York`."""
    # Leave out Etc/: its GMT+2 is two hours behind UTC, the opposite of what people mean.
    zones = [zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")]
    names = {"utc": "UTC", "gmt": "UTC", "greenwich mean": "UTC"}
    # `Pacific` is both US/Pacific and Canada/Pacific.
    for zone in sorted(zones, key=lambda zone: (not zone.startswith("US/"), zone)):
        names[fold(zone)] = zone
        names.setdefault(fold(zone.rpartition("/")[2]), zone)
    return names


@cache
def _places() -> dict[str, tuple[Place, ...]]:
    """Map each folded name to its meanings. Main names win over `other_names`."""
    own: dict[str, tuple[Place, ...]] = {}
    other: dict[str, tuple[Place, ...]] = {}
    for place in _file().places:
        name = fold(place.name)
        own[name] = (*own.get(name, ()), place)
        for name in place.other_names:
            other[name] = (*other.get(name, ()), place)
    return own | {name: places for name, places in other.items() if name not in own}


def _without_equivalents(zones: Iterable[str]) -> list[str]:
    first: dict[object, str] = {}
    for zone in zones:
        first.setdefault(yearly_offsets(zone), zone)
    return list(first.values())


def _offset_zone(text: str) -> str | None:
    found = _OFFSET.fullmatch(re.sub("[−–]", "-", "".join(text.lower().split())))
    if not found or int(found[2]) > (14 if found[1] == "+" else 12):
        return None
    offset = f"{int(found[2]):02}:{found[3] or '00'}"
    return "UTC" if offset == "00:00" else f"UTC{found[1]}{offset}"


def _zones_named(text: str) -> list[str]:
    name = fold(text)
    if name in _official():
        return [_official()[name]]
    if name not in _places():
        name = re.sub(
            r"^the |( (standard|daylight|savings?|summer|time|zone|timezone))+$", "", name
        )
    if name in _places():
        return _without_equivalents(place.zone for place in _places()[name])
    return [_official()[name]] if name in _official() else []


def _meanings(text: str) -> list[str]:
    # Editing a picked suggestion leaves its label, `Mumbai: Asia/Kolkata (now 14:05)`.
    text = re.sub(r"^.*: (?=\D)|\(now .*", "", text[: 2 * MAX_TEXT])
    if offset := _offset_zone(text):
        return [offset]
    if "," in text:
        city, _, region = text.rpartition(",")
        return _zones_in_region(city, region)
    if zones := _zones_named(text):
        return zones
    # The comma may have been left out, as in `Austin TX`.
    words = text.split()
    for count in range(len(words) - 1, 0, -1):
        city, region = " ".join(words[:count]), " ".join(words[count:])
        offsets = {yearly_offsets(zone) for zone in _zones_named(city)}
        found = _zones_in_region(city, region)
        if zones := [zone for zone in found if yearly_offsets(zone) in offsets]:
            return zones
    return []


def _zones_in_region(city: str, region: str) -> list[str]:
    # In `Portland, Maine` the region decides, and the city chooses among the region's zones.
    offsets = {yearly_offsets(zone) for zone in _zones_named(city)}
    is_code = len(fold(region)) == 2
    zones = (is_code and _zones_named(f"US {region}")) or _zones_named(region)
    agreeing = [zone for zone in zones if yearly_offsets(zone) in offsets]
    # A code cannot decide alone: DE is both Delaware and Germany.
    return agreeing if agreeing or is_code else zones


def read_zone(text: str, now: float) -> str:
    """Read `Europe/Paris`, `Mumbai`, `Germany`, `EST` or `UTC+2` as a name for `zone_of`."""
    zones = _meanings(text)
    if not zones:
        raise BadSetting(
            f"I don't know the time zone {quote(text)}. Type your country, a large city near you "
            "or an offset such as UTC+2, and pick from the list."
        )
    if len(zones) > 1:
        raise Ambiguous(text, {zone: f"where it is {time_in(zone, now)}" for zone in zones})
    return zones[0]


def clocks(zones: Iterable[str], now: float) -> list[Clock]:
    """Return what each zone's clock shows."""
    moments = {zone: datetime.fromtimestamp(now, zone_of(zone)) for zone in zones}
    return [
        Clock(zone, time_in(zone, now), at.utcoffset() or timedelta())
        for zone, at in moments.items()
    ]


def likely_zones(locale: str) -> list[str]:
    """Guess the zone of someone who uses Discord in this locale, the likeliest first."""
    return _file().likely.get(locale, [])


def common_zones() -> list[str]:
    """Return one zone for each pair of winter and summer offsets, the most populous first."""
    return _file().common


def suggest_zones(text: str, locale: str, now: float) -> list[tuple[str, str]]:
    """List (zone, label) pairs: what the text means, then what it could be the start of."""
    typed = fold(text[:MAX_TEXT])
    found = dict.fromkeys(_meanings(text) if typed else likely_zones(locale) + common_zones(), "")
    if typed and not _offset_zone(text):
        for name, places in _places().items():
            if name.startswith(typed):
                for place in places:
                    # Other names include nicknames, such as Warsaw's "Paris of the North".
                    if not found or fold(place.name) == name:
                        found.setdefault(place.zone, f"{place.name}: ")
        for name, zone in _official().items():
            if name.startswith(typed):
                found.setdefault(zone, "")
    return [
        (zone, f"{place}{zone.replace('_', ' ')} (now {time_in(zone, now)})")
        for zone, place in found.items()
    ]
