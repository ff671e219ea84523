"""The bot's process, and readings of it and its workers from Linux's /proc."""

import asyncio
import os
import signal
import socket
import sys
import time
from contextlib import suppress
from pathlib import Path

import aiohttp
from discord.utils import maybe_coroutine
from prometheus_client.parser import text_string_to_metric_families

from tests.fake_discord.launch import SKIP_SECONDS
from tests.fake_discord.server import TOKEN

ROOT = Path(__file__).parents[2]
TIMEOUT = 120
"""The most seconds to wait for anything. Only a failing test waits this long."""


async def until(condition, seconds=TIMEOUT):
    """Wait for a condition, which may be async, to hold. Return its value."""
    limit = time.monotonic() + seconds
    while not (value := await maybe_coroutine(condition)):
        assert time.monotonic() < limit, "the condition never held"
        await asyncio.sleep(0.02)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _stat(pid):
    """Return the fields of /proc/PID/stat from the state onwards, or none once it has gone."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()
    except OSError:
        return []


def alive(pid):
    return _stat(pid)[:1] not in ([], ["Z"])


def _is_worker(pid):
    """Tell whether a process is running the worker module."""
    try:
        return b"bot.workers.process" in Path(f"/proc/{pid}/cmdline").read_bytes().split(b"\0")
    except OSError:
        return False


def cpu_seconds(pid):
    return sum(map(int, _stat(pid)[11:13])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid, measure):
    """Return a process's `Rss` or `Pss`."""
    words = Path(f"/proc/{pid}/smaps_rollup").read_text().split()
    return int(words[words.index(f"{measure}:") + 1]) * 1024 / 1e6


class Bot:
    """`canopy run` in a folder of its own. It may be started again after it has ended."""

    def __init__(self, discord, folder, *changes, **settings):
        self.discord, self.folder, self.changes = discord, folder, changes
        self.database = folder / "canopy.db"
        ours = ("CANOPY_", "DISCORD_")
        self.environ = {k: v for k, v in os.environ.items() if not k.startswith(ours)} | {
            "PYTHONPATH": str(ROOT),
            "DISCORD_TOKEN": TOKEN,
            "CANOPY_COMMANDS_PER_MINUTE": "1000000",
            **{name: str(value) for name, value in settings.items()},
        }
        self.lines = []
        """All that it has printed and logged, over every start."""
        self.process = None

    @property
    def pid(self):
        return self.process.pid

    @property
    def log(self):
        return "".join(self.lines)

    async def _python(self, *arguments):
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", *arguments),
            cwd=self.folder,
            env=self.environ,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def launch(self):
        port = str(self.discord.port)
        self.process = await self._python("tests.fake_discord.launch", port, *self.changes)
        self._reading = asyncio.create_task(self._read(self.process.stdout))

    async def _read(self, output):
        async for line in output:
            self.lines.append(line.decode())

    async def start(self):
        """Launch it, and wait until it has logged in to the gateway."""
        logins = self.discord.gateway.logins
        await self.launch()
        await until(lambda: self.discord.gateway.logins > logins or self._reading.done())
        assert not self._reading.done(), self.log
        return self

    async def ready(self):
        """Wait for its first `on_ready`, which comes about two seconds after its login."""
        await until(lambda: "Connected as" in self.log)

    async def ended(self):
        """Return its exit code. Its workers share its output, so this waits for them too."""
        async with asyncio.timeout(TIMEOUT):
            await self._reading
            return await self.process.wait()

    async def stop(self, how=signal.SIGTERM):
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        code = await self.ended()
        self.discord.forget_bot()
        return code

    def skip_time(self):
        """Let `SKIP_SECONDS` pass at once, for the bot and for the fake's rate limits."""
        self.discord.skipped_seconds += SKIP_SECONDS
        self.process.send_signal(signal.SIGUSR1)

    async def kill(self):
        await self.stop(signal.SIGKILL)

    async def command(self, *arguments):
        """Run another `canopy` command in its folder. Return the exit code and the output."""
        process = await self._python(
            "tests.fake_discord.launch", str(self.discord.port), "--", *arguments
        )
        output, _ = await process.communicate()
        return process.returncode, output.decode()

    def workers(self):
        """Return its worker processes, oldest first."""
        pids = (int(each.name) for each in Path("/proc").iterdir() if each.name.isdigit())
        children = [pid for pid in pids if _stat(pid)[1:2] == [str(self.pid)]]
        # Leave out a child that has not yet run `exec`: SIGSTOP on it would freeze the bot too.
        workers = filter(_is_worker, children)
        return sorted(workers, key=lambda pid: (*map(int, _stat(pid)[19:20]), pid))

    async def get(self, path):
        """Return the status and text of a page of its health endpoint."""
        address = f"http://127.0.0.1:{self.environ['CANOPY_HEALTH_PORT']}{path}"
        async with aiohttp.request("GET", address) as response:
            return response.status, await response.text()

    async def metrics(self):
        """Return each sample by its name and label values."""
        families = text_string_to_metric_families((await self.get("/metrics"))[1])
        return {(s.name, *s.labels.values()): s.value for each in families for s in each.samples}
