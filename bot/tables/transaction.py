"""What every action works with: a database transaction, the time, and who is asking."""

import logging
import secrets
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import msgspec

from bot.config import Config
from bot.storage import backups, games, leagues, log, outbox, people
from bot.storage.league_models import Job, League
from bot.storage.models import Entry, Seat, Table
from bot.storage.post_models import OutboxItem, Post
from bot.storage.rows import Sql
from bot.tables import schedule
from bot.tables.kinds import MISSES_TO_LOSE_SEAT, kind_of
from engine.errors import Refusal, quote
from engine.game import AnyGame
from engine.games import GAME_IDS, find_game
from engine.turn import who

logger = logging.getLogger(__name__)

NO_GAME = (
    "There is no game in this channel. Start one with /game new, or see /games and /tables. "
    "A game in a thread is played there, and the daily solo with /daily play."
)
_NOT_PLAYING = {
    "lobby": "This game has not started. Join it, then press Start or use /game start.",
    "finished": "This game is over. Play again with /game rematch or /game new.",
    "abandoned": "This game was closed. Start another with /game new.",
    "shelved": "This game was shelved after a long silence. Bring it back with /game revive.",
}


class DamagedState(Refusal):
    """A stored state that cannot be read: it is damaged, or its title is not installed."""


class ChannelBusy(Refusal):
    """The channel already has a lobby or a game in play."""

    def __init__(self, table: Table, advice: str) -> None:
        super().__init__(
            f"{{#{table.channel_id}}} already has a game of {title_of(table.game)}. {advice}, "
            "or use another channel or /game new with thread:True."
        )
        self.table = table


@dataclass(frozen=True)
class Caller:
    """Who is asking, and from where."""

    user_id: int
    name: str
    username: str
    guild_id: int | None
    """None in a DM."""
    channel_id: int
    parent_id: int | None = None
    moderator: bool = False
    """Whether they moderate this channel."""
    manager: bool = False
    """Whether they manage the whole server."""
    table_id: int | None = None
    """The game that a control or option names. Otherwise it is the channel's."""
    revision: int | None = None
    """The revision that the pressed control carries. None for a command."""
    private_thread: bool = False
    """Whether this channel is a private thread."""
    can_view: Callable[[int], bool] = field(default=lambda _: False, compare=False)
    """Tells whether they may view the server's channel with this id. It knows no threads."""
    locale: str = ""
    """The language that they use Discord in, such as `en-GB`."""

    @property
    def server(self) -> int:
        """The server's id. Raises a refusal in a DM."""
        if self.guild_id is None:
            raise Refusal("That works in a server's channel, not in a DM.")
        return self.guild_id

    def moderates(self, table: Table) -> bool:
        return self.manager or (self.moderator and table.channel_id == self.channel_id)

    def is_in_channel_of(self, league: League) -> bool:
        """Tell whether the caller is in the league's channel, or in one of its threads."""
        return league.channel_id in (self.channel_id, self.parent_id)

    def organises(self, league: League) -> bool:
        """Tell whether the caller may run a league: they opened it, or moderate its channel."""
        moderates_it = self.moderator and self.is_in_channel_of(league)
        return self.user_id == league.organiser_id or self.manager or moderates_it

    def may_see(self, table: Table) -> bool:
        """Tell whether the caller may know of a table: they play in it, or can see its channel.

        A private thread's members are not known, so they see its games only from inside it.
        """
        if kind_of(table).private:
            return table.seat_of(self.user_id) is not None
        if table.guild_id != self.guild_id:
            return self.guild_id is None and table.seat_of(self.user_id) is not None
        if table.channel_id == self.channel_id or not kind_of(table).posts_to_channel:
            return True
        if any(seat.user_id == self.user_id for seat in table.seats):
            return True
        return not table.private_thread and self.can_view(table.parent_id or table.channel_id)


@dataclass
class AfterCommit:
    """Background work to start once the transaction is committed."""

    destinations: set[int] = field(default_factory=set)
    """Channels and people with new posts in the outbox."""
    computer_tables: set[int] = field(default_factory=set)
    """Ids of the tables where it is now a computer's turn."""
    leagues: set[int] = field(default_factory=set)
    """Ids of the leagues with new jobs."""
    alarm_times: list[float] = field(default_factory=list)
    erase_deleted: bool = False
    """Whether a person's data was deleted, and must now be wiped from the database's files."""


@dataclass
class Transaction:
    """An open database transaction. Every action takes one as its first argument, `tx`."""

    sql: Sql
    now: float
    config: Config
    after_commit: AfterCommit = field(default_factory=AfterCommit)

    def find(self, caller: Caller) -> Table:
        """Return the game that the caller means, if they may see it."""
        if caller.table_id is None:
            table = games.live_in(self.sql, caller.channel_id)
            if table := table or games.latest_in(self.sql, caller.channel_id):
                return table
            raise Refusal(NO_GAME)
        table = games.by_id(self.sql, caller.table_id)
        if table is None and caller.table_id <= backups.last_retired_id(self.sql):
            raise Refusal(
                "That is from before I was restored from a backup, so nothing was changed. "
                "Use the game's newest post, or find it with /games or /history."
            )
        seated = table is not None and table.seat_of(caller.user_id) is not None
        from_anywhere = table is not None and (caller.guild_id is None or kind_of(table).private)
        if table is None or not (table.guild_id == caller.guild_id or (seated and from_anywhere)):
            raise Refusal(
                "That game is not on this server, or no longer exists. See /games or /learn."
            )
        if not seated:
            require_deal_closed(table, self.now)
        if table.status == "finished":
            allowed = caller.may_see(table)
        elif table.state is None:
            allowed = caller.may_see(table) or caller.manager
        else:
            # Outsiders follow a game in play from its channel. A manager may have to move it.
            allowed = seated or table.channel_id == caller.channel_id or caller.manager
        if not allowed:
            raise Refusal("You are not in that game. It can be followed in its own channel.")
        return table

    def find_playing(self, caller: Caller) -> Table:
        """Return the caller's game, which must have started and not ended."""
        table = self.find(caller)
        if table.status != "playing":
            raise Refusal(_NOT_PLAYING[table.status])
        return table

    def find_seat(self, caller: Caller) -> tuple[Table, Seat]:
        """Return the caller's game in play, and their seat at it."""
        table = self.find_playing(caller)
        return table, require_seat(table, caller)

    def find_begun(self, caller: Caller) -> Table:
        """Return the caller's game, which must have begun.

        If the channel now has a lobby, this is the game that was played before it.
        """
        table = self.find(caller)
        if table.state is None and caller.table_id is None:
            table = games.latest_in(self.sql, caller.channel_id) or table
        if table.state is None:
            raise Refusal(_NOT_PLAYING[table.status])
        return table

    def people(self, table: Table) -> schedule.People:
        """Return the reminder settings of the table's people, by seat number."""
        return {seat.number: people.get(self.sql, seat.user_id or 0) for seat in table.humans}

    def reachable(self, table: Table, seats: Iterable[Seat]) -> tuple[int, ...]:
        """Return the numbers of those seats whose players may be pinged now."""
        everyone = self.people(table)
        return tuple(
            seat.number
            for seat in seats
            if seat.human and schedule.reachable_at(everyone[seat.number], self.now) <= self.now
        )

    def mark_active(self, table: Table) -> None:
        """Restart the countdown to shelving, because a person has acted on the game."""
        table.active_at, table.warned_at = self.now, None

    def save(self, table: Table) -> None:
        """Store a table, recomputing its timers."""
        table.wake_at = schedule.next_wake(table, self.people(table), self.now)
        computer_due = table.running and any(seat.computer_due for seat in table.seats)
        table.think_at = self.now if computer_due else None
        games.save(self.sql, table)
        if table.wake_at is not None:
            self.after_commit.alarm_times.append(table.wake_at)
        if computer_due:
            self.after_commit.computer_tables.add(table.id)
        if table.league_id and _is_news_for_league(self.sql, table):
            self.add_league_job(Job(league_id=table.league_id, kind="advance"))

    def add_league_job(self, job: Job) -> None:
        leagues.add_job(self.sql, job)
        self.after_commit.leagues.add(job.league_id)

    def post(self, table: Table, post: Post, to: int | None = None) -> None:
        """Queue a post for the game's channel, or for the channel or user `to`.

        This does nothing for a kind of table that is played in private.
        """
        if not kind_of(table).posts_to_channel:
            return
        item = OutboxItem(
            destination=to or table.channel_id,
            guild_id=table.guild_id,
            game_id=table.id,
            post=post,
            nonce=secrets.token_hex(12),
            state=table.state if post.kind in ("board", "end") else None,
        )
        outbox.add(self.sql, item)
        self.after_commit.destinations.add(item.destination)

    def log_note(self, table: Table, text: str) -> None:
        """Add a line to the game's log."""
        log.add(self.sql, Entry(game_id=table.id, at=self.now, text=text))

    def announce(self, table: Table, text: str) -> None:
        """Log something and tell the channel."""
        self.log_note(table, text)
        self.post(table, Post("note", text))


def _is_news_for_league(sql: Sql, table: Table) -> bool:
    """Tell whether a league's game may now be decided, or need the league to step in."""
    uncontested = sum(not seat.forfeited for seat in table.seats) < 2
    absent = any(seat.misses >= MISSES_TO_LOSE_SEAT for seat in table.humans)
    changed = not table.live or uncontested or absent or table.trouble is not None
    return changed and leagues.awaits_result_of(sql, table.id)


def require_seat(table: Table, caller: Caller) -> Seat:
    """Return the caller's seat, refusing a spectator."""
    if seat := table.seat_of(caller.user_id):
        return seat
    raise Refusal(
        "You are not playing in this game. You can follow it with /board, /score and /log."
    )


def require_player_or_moderator(table: Table, caller: Caller) -> str:
    """Refuse anyone but a player or a moderator. Return what to call them in a post."""
    if table.seat_of(caller.user_id) is None and caller.moderates(table):
        return "A moderator"
    return who(require_seat(table, caller).number)


def require_deal_closed(table: Table, now: float) -> None:
    """Refuse to show a game while other people can still be dealt the same one."""
    kind = kind_of(table)
    if kind.deal_is_open(now):
        raise Refusal(f"A {kind.name} stays closed until its day is over, at midnight UTC.")


def require_free_channel(tx: Transaction, caller: Caller) -> None:
    """Refuse if the caller's channel already has a lobby or a game in play."""
    if table := games.live_in(tx.sql, caller.channel_id):
        if table.status != "lobby":
            advice = "Finish or /game abandon it"
        elif table.seat_of(caller.user_id):
            advice = "You are in its lobby: leave with /game leave"
        else:
            advice = "Join it with /game join"
        raise ChannelBusy(table, advice)


def game_of(table: Table) -> AnyGame:
    """Return the rules of the title that a table plays. Raises `DamagedState` if there are none."""
    if table.game not in GAME_IDS:
        raise DamagedState(
            f"This bot does not have the game {quote(table.game)}. Ask its host to add it, "
            "or close the game with /game abandon."
        )
    return find_game(table.game)


def title_of(game_id: str) -> str:
    """Name a stored game, even one that this version of the bot does not have."""
    return find_game(game_id).title if game_id in GAME_IDS else f"{game_id.title()} (unavailable)"


def name_of(table: Table) -> str:
    """Name a table in plain text: its title, after its own name if it has one."""
    title = title_of(table.game)
    return f"{table.name} ({title})" if table.name else title


def emoji_of(game_id: str) -> str:
    return find_game(game_id).emoji if game_id in GAME_IDS else "❔"


def pack(game: AnyGame, state: Any) -> bytes:
    """Compress a state for storage."""
    return zlib.compress(game.save(state))


def unpack(game: AnyGame, packed: bytes | None) -> Any:
    """Read a state that `pack` stored. Raises `DamagedState` if it can't be read."""
    try:
        return game.load(zlib.decompress(packed or b""))
    except (zlib.error, msgspec.DecodeError, UnicodeError) as error:
        logger.warning("A stored %s state is damaged: %s", game.id, error)
        raise DamagedState(
            "This game's saved board is damaged. Ask the bot's host to restore a backup, "
            "or close the game with /game abandon."
        ) from error
