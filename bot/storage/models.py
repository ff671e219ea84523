"""What is stored. Field names are column names."""

from typing import Literal

import msgspec

from engine.run import Draft

Status = Literal["lobby", "playing", "finished", "abandoned", "shelved"]
PostKind = Literal[
    "lobby",
    "board",
    "end",
    "closed",
    "note",
    "reminder",
    "vote",
    "overdue",
    "offer",
    "digest",
    "dm",
]


class Wait(msgspec.Struct):
    """The clock of a seat that is due."""

    since: float
    counted_from: float
    """Where the deadline runs from: later than `since` after a pause, or once the others wait."""
    reminders: int = 0
    reminded_at: float = 0
    snoozed_until: float | None = None
    ping_owed: bool = False
    nudged_at: float | None = None
    overdue_told: bool = False
    stand_in: bool = False
    """The computer plays this one turn."""


class Seat(msgspec.Struct):
    number: int
    user_id: int | None
    name: str
    username: str = ""
    agent: str | None = None
    """The computer's level. With a `user_id` too, that person resigned."""
    substitute: bool = False
    forfeited: bool = False
    """The computer has played for someone who resigned. Coming back does not undo that."""
    open: bool = False
    offered_to: int | None = None
    revision: int = 0
    draft: Draft = Draft()
    wait: Wait | None = None
    score: int | None = None
    placing: int | None = None
    picks: tuple[str, ...] = ()
    """Achievements earned, of which the player has yet to pick one."""
    anonymised: bool = False
    """Its player deleted their data, so the computer has the seat."""

    @property
    def human(self) -> bool:
        return self.agent is None

    @property
    def added_as_computer(self) -> bool:
        """Whether this is a computer player from the lobby, not one that replaced a person."""
        return not self.human and self.user_id is None and not self.anonymised

    @property
    def shown(self) -> str:
        """The name, saying so if the computer has taken over."""
        return f"{self.name} (computer)" if self.agent and self.user_id else self.name

    @property
    def computer_due(self) -> bool:
        return self.wait is not None and (self.wait.stand_in or not self.human)


class Vote(msgspec.Struct):
    kind: Literal["undo", "abandon"]
    revision: int
    agreed: list[int]
    """Seats, the proposer first."""
    text: str = ""
    uncalled: list[int] = []
    """Seats whose ping waits for their quiet hours or vacation to end."""


class Table(msgspec.Struct, kw_only=True):
    """One game among some people, from its lobby onwards."""

    id: int = 0
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    game: str
    status: Status = "lobby"
    settings: dict[str, str]
    """Only those that were chosen."""
    remind_every: int
    deadline: int | None = None
    hints: bool = False
    daily: str | None = None
    """The UTC date, if this is someone's try at the daily solo."""
    counts: bool = True
    """Whether it goes into records, ratings and achievements."""
    paused: bool = False
    rules: int = 0
    turn: int = 0
    revision: int = 0
    vote: Vote | None = None
    message_id: int | None = None
    """The post that holds the game's controls."""
    trouble: str | None = None
    """Why the channel refuses our posts."""
    active_at: float
    warned_at: float | None = None
    wake_at: float | None = None
    think_at: float | None = None
    state: bytes | None = None
    seats: list[Seat] = []

    @property
    def live(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def running(self) -> bool:
        return self.status == "playing" and not self.paused

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.human]

    @property
    def names(self) -> list[str]:
        return [seat.shown for seat in self.seats]

    def seat_of(self, user_id: int) -> Seat | None:
        """Return the seat that a person plays now."""
        return next((seat for seat in self.humans if seat.user_id == user_id), None)

    def next_revision(self) -> int:
        """Return a number that this game has never used, even before an undo."""
        self.revision += 1
        return self.revision


class Entry(msgspec.Struct, kw_only=True):
    """A line of a game's log: a turn, or with no `turn` a note."""

    id: int = 0
    game_id: int
    at: float
    text: str
    turn: int | None = None
    seat: int | None = None
    user_id: int | None = None
    move: str = ""
    seen: tuple[str, ...] = ()
    waited: float = 0
    undone: bool = False


class Post(msgspec.Struct, frozen=True, omit_defaults=True):
    """A message to be sent. Its text is plain, with marks for names and times."""

    kind: PostKind
    text: str = ""
    ping: tuple[int, ...] = ()
    """The seats that are notified."""
    invite: tuple[int, ...] = ()
    """People without a seat who are called."""
    silent: bool = False
    seat: int | None = None
    """The seat that a reminder, an overdue notice or an offer is about."""
    subject: int = msgspec.field(default=0, name="revision")
    """Which vote or turn its buttons act on: the vote's revision, or when the late turn began."""


class OutboxItem(msgspec.Struct, kw_only=True):
    """A post in the outbox."""

    id: int = 0
    destination: int
    guild_id: int
    game_id: int
    post: Post
    nonce: str
    """Lets Discord drop a second copy, sent because the first was never confirmed."""
    attempts: int = 0
    not_before: float = 0
    state: bytes | None = None
    """The position to draw."""


class Person(msgspec.Struct):
    user_id: int
    remind_every: int | None = None
    """None for each game's own interval; 0 for no reminders."""
    dm: bool = False
    time_zone: str | None = None
    quiet: tuple[int, int] | None = None
    """From and to, in minutes after local midnight."""
    vacation_until: float = 0


class Rating(msgspec.Struct):
    guild_id: int
    game: str
    user_id: int
    name: str
    mu: float
    sigma: float
    games: int
