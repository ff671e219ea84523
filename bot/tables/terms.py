"""The terms that a table is opened with, and reading them as they are typed."""

import unicodedata
from dataclasses import KW_ONLY, dataclass, fields, replace

from bot.storage.models import Table
from bot.tables.time_text import DAY, HOUR, MINUTE, is_off, read_duration
from bot.tables.transaction import game_of
from engine.errors import Refusal, unmarked
from engine.games import find_game
from engine.kit.phrases import listed
from engine.settings import player_counts

MAX_NAME = 60


@dataclass(frozen=True)
class Terms:
    """What a table plays, and how. Each field becomes the `Table` field of the same name."""

    game: str
    settings: dict[str, str]
    remind_every: int = DAY
    deadline: int | None = None
    _: KW_ONLY
    hints: bool = False
    name: str = ""
    auto_stand_in: bool = False
    friendly_undo: bool = False
    seat_count: int | None = None
    auto_start: bool = False


def terms_of(table: Table) -> Terms:
    """Return a table's terms. Raises `DamagedState` if its title is not installed."""
    stored = {field.name: getattr(table, field.name) for field in fields(Terms)}
    return replace(Terms(**stored), game=game_of(table).id)


def require_playable(terms: Terms) -> None:
    """Refuse terms that contradict each other."""
    # This refuses options that no number of players can use together.
    counts = player_counts(find_game(terms.game), terms.settings)
    if terms.seat_count not in (None, *counts):
        raise Refusal(
            f"With these options, {find_game(terms.game).title} seats "
            f"{listed(map(str, counts), 'or')}, not {terms.seat_count}."
        )
    if terms.auto_stand_in and not terms.deadline:
        raise Refusal(
            "The computer stands in when a deadline passes, and this table has none. "
            "Add one, such as deadline:2d, or leave stand_in out."
        )


def read_reminder_interval(text: str, locale: str) -> int:
    """Read the time to a first reminder as seconds, or `off` as 0."""
    return 0 if is_off(text) else read_duration(text, 10 * MINUTE, 14 * DAY, locale)


def read_deadline(text: str, locale: str) -> int | None:
    """Read the time for a turn as seconds, or `off` as None."""
    return None if is_off(text) else read_duration(text, HOUR, 21 * DAY, locale)


def one_line(text: str) -> str:
    """Reduce text to one line, with no placeholders or control characters."""
    spaced = " ".join(unmarked(text).split())
    kept = (c for c in spaced if unicodedata.category(c)[0] != "C" or c == "\u200d")
    return " ".join("".join(kept).split())


def read_name(text: str) -> str:
    """Read a name that someone has typed, refusing one that is too long."""
    name = one_line(text)
    if len(name) > MAX_NAME:
        raise Refusal(f"A name has at most {MAX_NAME} characters, and that one has {len(name)}.")
    return name
