"""When a person's quiet hours begin and end."""

from datetime import datetime
from math import inf

from bot.storage.models import Person
from bot.tables.time_text import DAY, MINUTE, zone_of

_MINUTES_A_DAY = DAY // MINUTE


def length(person: Person) -> int:
    """Return how many seconds of a day are in the person's quiet hours."""
    start, end = person.quiet or (0, 0)
    return (end - start) % _MINUTES_A_DAY * MINUTE


def after_quiet(person: Person, moment: float) -> float:
    """Return `moment`, or if it is in the person's quiet hours, the time that they end."""
    if person.quiet is None:
        return moment
    start, end = person.quiet
    zone = zone_of(person.time_zone)
    while True:
        local = datetime.fromtimestamp(moment, zone)
        minute = local.hour * 60 + local.minute
        is_quiet = start <= minute < end if start <= end else minute >= start or minute < end
        if not is_quiet:
            return moment
        # Step to the next quarter hour at most, so that a daylight saving change is noticed.
        moment += min((end - minute) % _MINUTES_A_DAY, 15 - minute % 15) * MINUTE - moment % MINUTE


def surely_awake_until(person: Person, moment: float) -> float:
    """Return a later time, before which the person's quiet hours will not begin."""
    if person.quiet is None:
        return inf
    local = datetime.fromtimestamp(moment, zone_of(person.time_zone))
    minutes = (person.quiet[0] - local.hour * 60 - local.minute) % _MINUTES_A_DAY or _MINUTES_A_DAY
    # As above, look no further than the next quarter hour.
    return moment - moment % MINUTE + min(minutes, 15 - local.minute % 15) * MINUTE
