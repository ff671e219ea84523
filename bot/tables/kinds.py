"""The kinds of table, and how they differ. Other modules ask `kind_of(table)` for a property."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from bot.storage.models import Kind, Table
from bot.tables.time_text import DAY

MISSES_TO_LOSE_SEAT = 3
"""After this many turns in a row by the stand-in, a seat opens, or in a league is resigned."""


@dataclass(frozen=True, kw_only=True)
class TableKind:
    """What a table allows. The defaults are those of an ordinary game in a channel."""

    name: str = "game"
    posts_to_channel: bool = True
    """If not, it is played wholly in private replies, and occupies no channel."""
    private: bool = False
    """It belongs to one person and to no server, and is in no list of games."""
    scripted: bool = False
    """It follows its game's lesson, which plays the other seat and accepts only its own moves."""
    rated: bool = True
    allows_undo: bool = True
    allows_hints: bool = True
    allows_rematch: bool = True
    allows_substitutes: bool = True
    renews_vacation_allowance: bool = True
    """Each turn has a whole allowance. If not, a player has one for the whole game."""
    play_command: str = "/move"
    results_command: str = "/history"
    day: str | None = None
    """If everyone on the server gets the same deal for one day, that UTC date."""

    @property
    def expires_at(self) -> float | None:
        """When the game is closed if it is still unfinished. Such a game has no other timers."""
        return day_ends(self.day) + DAY if self.day else None

    def deal_is_open(self, now: float) -> bool:
        """Tell whether other people can still be dealt this same game."""
        return self.day is not None and now < day_ends(self.day)

    def is_too_late_to_count(self, now: float) -> bool:
        """Tell whether a result now would come after the deal's day, and so go unranked."""
        return self.day is not None and not self.deal_is_open(now)


CHANNEL_GAME = TableKind()
DAILY_SOLO = TableKind(
    name="daily solo",
    posts_to_channel=False,
    rated=False,
    allows_undo=False,
    allows_hints=False,
    allows_rematch=False,
    play_command="/daily play",
    results_command="/daily results",
)
LEAGUE_GAME = TableKind(
    name="league game",
    allows_hints=False,
    allows_rematch=False,
    allows_substitutes=False,
    renews_vacation_allowance=False,
)
PRACTICE = TableKind(
    name="practice game",
    posts_to_channel=False,
    private=True,
    rated=False,
    allows_undo=False,
    allows_rematch=False,
    play_command="/learn",
    results_command="",
)
LESSON = replace(PRACTICE, name="lesson", scripted=True, allows_hints=False)
_KINDS: dict[Kind, TableKind] = {
    "channel": CHANNEL_GAME,
    "daily": DAILY_SOLO,
    "practice": PRACTICE,
    "lesson": LESSON,
}


def kind_of(table: Table) -> TableKind:
    # A league's game is stored as a channel's, since it occupies its thread in the same way.
    if table.league_id:
        return LEAGUE_GAME
    kind = _KINDS[table.kind]
    return replace(kind, day=table.daily) if table.daily else kind


def day_of(moment: float) -> str:
    """Return a moment's UTC date, such as `2026-06-01`."""
    return datetime.fromtimestamp(moment, UTC).date().isoformat()


def day_ends(day: str) -> float:
    """Return the midnight, in UTC, at which a date ends."""
    return datetime.combine(date.fromisoformat(day) + timedelta(days=1), time(), UTC).timestamp()
