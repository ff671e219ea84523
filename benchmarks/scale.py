"""100,000 stored games with 10,000 running, against a tenth of that.

Both databases are copies of one running and one finished game of each title, with the last few
entries of their logs. Servers and people grow with the games. The same actions run through the
real `TableService` on each in turn, commits included, and the figures are medians of wall time.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.crowd import SCRATCH
from benchmarks.table import Row, run_benchmark
from bot.config import Config
from bot.storage import games
from bot.storage.database import Database
from bot.storage.rows import Sql, column
from bot.tables import delivery, moves, stats
from bot.tables.service import TableService
from bot.tables.time_text import DAY
from bot.tables.transaction import Caller, Transaction
from bot.workers.keyed_queue import KeyedQueue
from engine.games import GAME_IDS
from tests.bot.driver import typed_lines
from tests.fake_discord.seating import seat_game, transaction_on

_RUNNING_ONE_IN = 10
_GAMES_A_SERVER = 200
_GAMES_A_PERSON = 40
_LOG_ENTRIES = 3
_TARGET_RATIO = 1.5
# The games that are copied have lower ids than this, and are deleted afterwards.
_FIRST_ID = 1000


class _Sizes(NamedTuple):
    small: int
    large: int
    """The games in each database."""
    samples: int
    sweeps: int
    due_in_a_sweep: int


_FULL = _Sizes(small=10_000, large=100_000, samples=200, sweeps=15, due_in_a_sweep=50)
_QUICK = _Sizes(small=200, large=400, samples=4, sweeps=2, due_in_a_sweep=2)


def _copy(sql: Sql, table: str, key: str, changes: dict[str, str]) -> None:
    """Copy a table's rows from each template game to the new games that `plan` lists for it."""
    names = column(sql, f"SELECT name FROM pragma_table_info('{table}')")
    values = ", ".join(({key: "n"} | changes).get(name, name) for name in names)
    source = f"plan CROSS JOIN {table} ON {key} = template"
    sql.execute(f"INSERT INTO {table} SELECT {values} FROM {source}")


def _fill(path: Path, size: int) -> None:
    """Play a running and a finished game of each title, and copy them to make `size` games."""
    titles = len(GAME_IDS)
    with transaction_on(path) as tx:
        sql = tx.sql
        sql.execute("PRAGMA cache_size = -500000")
        for number, (game, turns) in enumerate((g, t) for t in (20, 10**5) for g in GAME_IDS):
            seat_game(tx, game, 1, number, [1, 2], turns)
        newest = "SELECT id FROM log l WHERE l.game_id = log.game_id ORDER BY id DESC LIMIT ?"
        sql.execute(f"DELETE FROM log WHERE id NOT IN ({newest})", (_LOG_ENTRIES,))
        sql.execute("CREATE TEMP TABLE plan (n INTEGER PRIMARY KEY, template INTEGER)")
        sql.executemany(
            "INSERT INTO plan VALUES (?, ?)",
            (
                (n, 1 + n // _RUNNING_ONE_IN % titles + titles * bool(n % _RUNNING_ONE_IN))
                for n in range(_FIRST_ID, _FIRST_ID + size)
            ),
        )
        # Each batch of ten games, one of them running, goes to the next server and pair of people.
        batch = f"n / {_RUNNING_ONE_IN}"
        pair = f"user_id + 2 * ({batch} % {size // _GAMES_A_PERSON})"
        place = {"guild_id": f"1 + {batch} % {size // _GAMES_A_SERVER}", "channel_id": "n"}
        _copy(sql, "games", "id", place | {"wake_at": f"wake_at + {DAY} + n"})
        _copy(sql, "setups", "game_id", {})
        _copy(sql, "seats", "game_id", {"user_id": pair})
        _copy(sql, "log", "game_id", {"id": "NULL", "user_id": pair})
        sql.execute("DELETE FROM games WHERE id < ?", (_FIRST_ID,))


def _make_due(tx: Transaction, table_ids: list[int]) -> None:
    """Let these games' timers run out, and no others."""
    tx.sql.execute("DELETE FROM outbox")
    tx.sql.execute(f"UPDATE games SET wake_at = wake_at + {DAY} WHERE wake_at < ?", (tx.now,))
    for table_id in table_ids:
        games.postpone(tx.sql, table_id, "wake_at", tx.now)


def _bytes_read() -> int:
    return int(Path("/proc/self/io").read_text().split()[1])


class _Host:
    """A database, and the timed actions on its running games."""

    def __init__(self, size: int, sizes: _Sizes) -> None:
        self._size, self._sizes = size, sizes
        self._woken = asyncio.Queue[int]()

    async def start(self, path: Path) -> int:
        """Open it and sweep, as the bot does. Return the bytes that this read."""
        before = _bytes_read()
        posts = KeyedQueue(self._woken.put, 1, print)
        self.tables = TableService(
            await Database.open(path), Config(path, painters=0), time.time, posts
        )
        self.tables.wake()
        await asyncio.sleep(1)
        return _bytes_read() - before

    def _running(self, number: int) -> int:
        """Pick a running game's id. `number` picks the same title in both databases."""
        # The stride spreads the picks over the whole of the larger file.
        titles, stride = len(GAME_IDS), self._size // self._sizes.small
        return _FIRST_ID + _RUNNING_ONE_IN * (number // titles * titles * stride + number % titles)

    async def _player(self, number: int) -> tuple[Caller, list[str]]:
        table = await self.tables.read(lambda tx: games.by_id(tx.sql, self._running(number)))
        assert table
        seat = next(seat for seat in table.seats if seat.wait)
        assert seat.user_id
        caller = Caller(seat.user_id, "Ada", "ada", table.guild_id, table.channel_id)
        return caller, typed_lines(table, seat, "random", number)

    async def move(self, number: int) -> float:
        """Time a typed turn, with taking its post from the outbox and marking it sent."""
        caller, lines = await self._player(number)
        began = time.perf_counter()
        for line in lines:
            if isinstance(await self.tables.write(moves.type_move, caller, line), moves.Played):
                break
        pending = await self.tables.read(delivery.next_pending, await self._woken.get())
        assert pending
        await self.tables.write(delivery.mark_delivered, pending, 1)
        return time.perf_counter() - began

    async def games(self, number: int) -> float:
        caller, _ = await self._player(self._sizes.samples + number)
        began = time.perf_counter()
        here, elsewhere, _ = await self.tables.read(stats.my_games, caller)
        assert len(here) + elsewhere == _GAMES_A_PERSON // _RUNNING_ONE_IN
        return time.perf_counter() - began

    async def sweep(self, number: int) -> float:
        self.tables.clock = lambda: time.time() + DAY
        first = self._sizes.samples + number * self._sizes.due_in_a_sweep
        due = [self._running(each) for each in range(first, first + self._sizes.due_in_a_sweep)]
        await self.tables.write(_make_due, due)
        began = time.perf_counter()
        self.tables.wake()
        for _ in due:
            await self._woken.get()
        return time.perf_counter() - began


async def _compare(
    name: str, hosts: list[_Host], action: Callable[[_Host, int], Awaitable[float]], samples: int
) -> Row:
    pairs = [[await action(host, number) for host in hosts] for number in range(samples)]
    small, large = (1000 * median(side) for side in zip(*pairs, strict=True))
    return Row(
        name,
        f"at most {_TARGET_RATIO}×",
        f"{large / small:.2f}× ({large:.2f} ms against {small:.2f} ms)",
        large <= _TARGET_RATIO * small,
    )


async def _measure(paths: list[Path], sizes: _Sizes) -> list[Row]:
    hosts = [_Host(sizes.small, sizes), _Host(sizes.large, sizes)]
    small, large = [await host.start(path) for host, path in zip(hosts, paths, strict=True)]
    title = f"{sizes.large:,} games against {sizes.small:,}"
    sweep = f"a sweep with {sizes.due_in_a_sweep} reminders due"
    try:
        return [
            await _compare(f"{title}: a move", hosts, _Host.move, sizes.samples),
            await _compare(f"{title}: `/games`", hosts, _Host.games, sizes.samples),
            await _compare(f"{title}: {sweep}", hosts, _Host.sweep, sizes.sweeps),
            Row(
                f"{sizes.large:,} games: start-up",
                "loads no games",
                f"reads {large / 1000:.0f} KB of {paths[1].stat().st_size / 1e6:.0f} MB "
                f"({small / 1000:.0f} KB with {sizes.small:,})",
                large <= _TARGET_RATIO * small,
            ),
        ]
    finally:
        for host in hosts:
            await host.tables.close()


def rows(quick: bool) -> list[Row]:
    """Build both databases, and compare them."""
    sizes = _QUICK if quick else _FULL
    with TemporaryDirectory(prefix="canopy-bench-", dir=SCRATCH) as folder:
        paths = [Path(folder) / "small.db", Path(folder) / "large.db"]
        _fill(paths[0], sizes.small)
        _fill(paths[1], sizes.large)
        return asyncio.run(_measure(paths, sizes))


if __name__ == "__main__":
    run_benchmark(rows)
