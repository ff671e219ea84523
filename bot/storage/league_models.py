"""What is stored about a league. Field names are column names."""

import secrets
from typing import Literal

import msgspec

LeagueStatus = Literal[
    "open",  # people may join
    "playing",
    "finished",  # every table has been settled
    "ended",  # the organiser stopped it early
    "cancelled",  # the organiser stopped it before it began
]
MatchStatus = Literal[
    "waiting",  # for its players to finish other games
    "opening",  # for its thread to be made
    "playing",
    "played",
    "void",
    "bye",  # its one player sat out a Swiss round, and is owed a game
]
JobKind = Literal[
    "advance",  # collect results, and pair and open the next tables
    "note",  # post a line of text
    "table",  # announce a match, and open a thread on that message
    "champion",  # post the final standings
    "result",  # copy those to the server's results channel
    "post",  # send the league's post, or bring it up to date
]


class Entrant(msgspec.Struct):
    """A person in a league."""

    user_id: int | None
    """None once they have deleted their data."""
    name: str
    username: str
    withdrawn: bool = False


class Result(msgspec.Struct, frozen=True):
    """How one player did in a match."""

    placing: int
    score: int = 0


class Match(msgspec.Struct):
    """A game that a league has scheduled. Players know it as a table, by its number."""

    number: int
    round: int
    seating: tuple[int, ...]
    """Its players in turn order, as indexes into `League.entrants`."""
    status: MatchStatus = "waiting"
    game_id: int | None = None
    results: tuple[Result, ...] = ()
    """In the order of `seating`, once it has been played."""

    @property
    def under_way(self) -> bool:
        return self.status in ("opening", "playing")

    @property
    def settled(self) -> bool:
        return self.status in ("played", "void", "bye")


class League(msgspec.Struct, kw_only=True):
    """A season of one title, in one channel."""

    id: int
    guild_id: int
    channel_id: int
    organiser_id: int | None
    name: str
    game: str
    settings: dict[str, str]
    table_size: int
    remind_every: int
    deadline: int
    created_at: float
    status: LeagueStatus = "open"
    swiss_rounds: int = 0
    """0 for a round robin."""
    message_id: int | None = None
    """The post that holds the league's buttons."""
    trouble: str | None = None
    """Why Discord refuses the league's posts or threads, if it does."""
    entrants: list[Entrant] = []
    matches: list[Match] = []

    @property
    def live(self) -> bool:
        return self.status in ("open", "playing")

    def number_of(self, user_id: int) -> int | None:
        """Return a person's index in `entrants`, even if they have withdrawn."""
        return next((n for n, each in enumerate(self.entrants) if each.user_id == user_id), None)

    def match(self, number: int) -> Match:
        return self.matches[number - 1]


class Job(msgspec.Struct, kw_only=True):
    """A league's queued task. Like an outbox item, it is removed only once it is done."""

    id: int = 0
    league_id: int
    kind: JobKind
    match_number: int = 0
    text: str = ""
    nonce: str = msgspec.field(default_factory=lambda: secrets.token_hex(12))
    message_id: int | None = None
    """For a table: its announcement, once that has been sent."""
    attempts: int = 0
    not_before: float = 0
