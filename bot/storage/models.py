"""What is stored about tables and people. Field names are column names."""

import unicodedata
from collections.abc import Sequence
from typing import Literal

import msgspec

from engine.run import Draft

Status = Literal["lobby", "playing", "finished", "abandoned", "shelved"]
Kind = Literal["channel", "daily", "practice", "lesson"]
NOWHERE = 0
"""The server and channel of a private game, which its player can open from anywhere."""


class Wait(msgspec.Struct):
    """The timing of a turn that the game is waiting for. Times are Unix seconds."""

    since: float
    """When the turn began."""
    counted_from: float
    """When the deadline began to count. It moves later by any time that the clock stands still."""
    updated_at: float = 0
    """The time up to which `counted_from` and the two allowances have been worked out."""
    vacation_used: float = 0
    quiet_used: float = 0
    """The seconds for which a vacation, and quiet hours, have stopped this clock."""
    last_called: bool = False
    """The player has been warned that the deadline is near."""
    has_paused: bool = False
    """The player has paused the game during this turn."""
    reminders: int = 0
    """How many have been sent. Each one doubles the gap to the next."""
    reminded_at: float = 0
    snoozed_until: float | None = None
    ping_owed: bool = False
    """A ping was held back, as by quiet hours or a vacation, and is sent as soon as it may be."""
    nudged_at: float | None = None
    overdue_told: bool = False
    """The other players have been told that the deadline has passed."""
    stand_in: bool = False
    """The computer plays this one turn."""
    first_revision: int = 0
    """The seat's revision when the turn was announced, which the post's buttons carry."""


class Holder(msgspec.Struct, frozen=True):
    """Someone who holds or held a seat."""

    user_id: int | None
    """None for a computer player, or for a person who has deleted their data."""
    name: str
    username: str = ""
    began: bool = False
    """They are a person, and had the seat when the game began."""
    until_entry: int = 0
    """The id of the last log entry from before they gave the seat up."""


class Seat(msgspec.Struct):
    """One player's place at a table."""

    number: int
    """The index in `Table.seats`, and the seat's number in the engine."""
    user_id: int | None
    name: str
    username: str = ""
    agent: str | None = None
    """The computer's level. If `user_id` is set too, that person resigned."""
    substitute: bool = False
    """Its player took the seat over after the game began."""
    forfeited: bool = False
    """A player resigned from it. This stays if they return, or if someone else takes over."""
    open: bool = False
    """Anyone may take the seat over."""
    offered_to: int | None = None
    chosen_for_hints: bool = False
    misses: int = 0
    """How many turns in a row the computer has played for its player at the deadline."""
    vacation_used: float = 0
    """The `Wait.vacation_used` that its next turn begins with. It is 0 outside a league."""
    revision: int = 0
    """Changes at every step of the seat's turn, so that older controls can be refused."""
    draft: Draft = Draft()
    wait: Wait | None = None
    """Set while it is this seat's turn."""
    last_wait: Wait | None = None
    """The clock of the seat's last turn, which goes on if the player takes that turn back."""
    score: int | None = None
    placing: int | None = None
    picks: tuple[str, ...] = ()
    """Achievements earned, of which the player has yet to pick one."""
    anonymised: bool = False
    """Its player deleted their data, so the computer has the seat."""
    former: tuple[Holder, ...] = ()
    """Who held it before it changed hands, the earliest first."""
    has_namesake: bool = False
    """Someone else at the table has the same name. Not stored: `mark_namesakes` sets it."""

    @property
    def human(self) -> bool:
        return self.agent is None

    @property
    def added_as_computer(self) -> bool:
        """Whether this is a computer player from the lobby, not one that replaced a person."""
        return not self.human and self.user_id is None and not self.anonymised

    @property
    def distinct_name(self) -> str:
        """The player's name, with their username after it if they have a namesake."""
        if not self.has_namesake or self.added_as_computer:
            return self.name
        return f"{self.name} ({self.username or f'#{self.number + 1}'})"

    @property
    def label(self) -> str:
        """The name to display, with "(computer)" after it if its player has resigned."""
        name = self.distinct_name
        return f"{name} (computer)" if self.agent and self.user_id else name

    def was_held_by(self, user_id: int) -> bool:
        """Tell whether a person holds this seat, or ever did."""
        return user_id == self.user_id or any(user_id == each.user_id for each in self.former)

    @property
    def computer_due(self) -> bool:
        """Whether the computer should play this seat's turn now."""
        return self.wait is not None and (self.wait.stand_in or not self.human)


def numbers_of(seats: Sequence[Seat]) -> tuple[int, ...]:
    return tuple(seat.number for seat in seats)


def _letters(name: str) -> str:
    """Drop a name's case, emoji and punctuation, which are too slight to tell two people apart."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold())) or name


def mark_namesakes(seats: Sequence[Seat], among: Sequence[Seat | Holder]) -> None:
    """Mark each seat whose player's name is also that of someone else in `among`."""
    for seat in seats:
        name = _letters(seat.name)
        same_name = [each for each in among if _letters(each.name) == name]
        if seat.user_id is None:
            seat.has_namesake = len(same_name) > 1
        else:
            seat.has_namesake = any(each.user_id != seat.user_id for each in same_name)


class Vote(msgspec.Struct):
    """An open request that other people at the table must agree to."""

    kind: Literal["undo", "abandon"]
    revision: int
    """Tells this vote's buttons from those of an earlier one."""
    agreed: list[int]
    """The seats that have agreed, starting with the one that asked."""
    text: str = ""
    uncalled: list[int] = []
    """Seats not yet pinged, because of quiet hours or a vacation."""
    not_asked: list[int] = []
    """Seats that have no say, because the table has friendly undo."""


class Table(msgspec.Struct, kw_only=True):
    """One game among some people, from its lobby onwards."""

    id: int = 0
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    """If the channel is a thread, the channel that it belongs to."""
    private_thread: bool = False
    game: str
    name: str = ""
    """What its opener called it, if anything. Show it through `name_of`."""
    status: Status = "lobby"
    settings: dict[str, str]
    """The lobby options that were given. Defaults are left out."""
    remind_every: int
    """Seconds to a turn's first reminder, or 0 for no reminders."""
    deadline: int | None = None
    """Seconds allowed for a turn."""
    auto_stand_in: bool = False
    """The computer plays a turn whose deadline has passed, without being asked."""
    friendly_undo: bool = False
    """An undo needs only those whose turns it takes back, or else the next player."""
    hints: bool = False
    """Whether anyone may have hints. `has_hints` says who."""
    opener_id: int | None = None
    organised: bool = False
    """Its opener used `play:False` and took no seat, so the lobby stays open while it is empty."""
    seat_count: int | None = None
    """How many seats the lobby has. None for as many as the game allows."""
    auto_start: bool = False
    invited: tuple[int, ...] = ()
    """The people for whom the lobby keeps a seat, until they take it."""
    kind: Kind = "channel"
    """Read it through `kind_of`."""
    daily: str | None = None
    """The UTC date, if this is someone's try at the daily solo. Read it through `kind_of`."""
    league_id: int | None = None
    """The league that it was opened for, if any."""
    counts: bool = True
    """Whether it goes into records, ratings and achievements."""
    paused: bool = False
    rules: int = 0
    """The rules version that the game began with."""
    turn: int = 0
    """How many turns have been played."""
    revision: int = 0
    """The counter behind `next_revision`."""
    vote: Vote | None = None
    message_id: int | None = None
    """The post that holds the game's controls."""
    trouble: str | None = None
    """Why Discord refuses the bot's posts in the channel, if it does."""
    active_at: float
    warned_at: float | None = None
    """When the players were warned that the game will be shelved, or the lobby closed."""
    wake_at: float | None = None
    """When the next reminder, deadline or expiry is due."""
    think_at: float | None = None
    """When to work out a computer's turn, if one is due."""
    state: bytes | None = None
    """The packed state at the start of the current turn. None before the game begins."""
    seats: list[Seat] = []

    @property
    def live(self) -> bool:
        """Whether it is a lobby or in play, even if paused."""
        return self.status in ("lobby", "playing")

    @property
    def running(self) -> bool:
        """Whether moves can be made now."""
        return self.status == "playing" and not self.paused

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.human]

    @property
    def everyone(self) -> list[Seat | Holder]:
        """All who hold a seat, or once did."""
        return [*self.seats, *(holder for seat in self.seats for holder in seat.former)]

    @property
    def names(self) -> list[str]:
        return [seat.label for seat in self.seats]

    def seat_of(self, user_id: int) -> Seat | None:
        """Return the seat that a person plays now."""
        return next((seat for seat in self.humans if seat.user_id == user_id), None)

    def has_hints(self, seat: Seat) -> bool:
        """Tell whether a seat may have hints. Unless some seats were chosen, all are alike."""
        some_chosen = any(each.chosen_for_hints for each in self.seats)
        return self.hints and (seat.chosen_for_hints or not some_chosen)

    def next_revision(self) -> int:
        """Return a number that this game has never used, even before an undo."""
        self.revision += 1
        return self.revision


class Entry(msgspec.Struct, kw_only=True):
    """A line of a game's log. It is a turn if `turn` is set, and otherwise a note."""

    id: int = 0
    game_id: int
    at: float
    text: str
    turn: int | None = None
    seat: int | None = None
    user_id: int | None = None
    move: str = ""
    seen: tuple[str, ...] = ()
    """The hidden things that the turn revealed."""
    waited: float = 0
    """The seconds that the player took."""
    undone: bool = False


class Person(msgspec.Struct):
    """A person's reminder settings, which apply in all their games."""

    user_id: int
    remind_every: int | None = None
    """None for each game's own interval; 0 for no reminders."""
    dm: bool = False
    time_zone: str | None = None
    quiet: tuple[int, int] | None = None
    """From and to, in minutes after local midnight."""
    vacation_until: float = 0
    confirms: bool = True
    """Whether a turn made with buttons waits for Confirm, even if it has no warning."""
    zone_offered: bool = False
