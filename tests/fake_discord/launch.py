"""Run the real `canopy run` against the fake: `python -m tests.fake_discord.launch PORT [SET...]`.

Each SET is `module:NAME=number`, and shortens one of the bot's waits or limits for a test.
Arguments after `--` are another `canopy` command to run instead.
"""

import signal
import sys
import time
from datetime import timedelta
from importlib import import_module

import discord
import yarl

SKIP_SECONDS = 70
"""How far SIGUSR1 moves the bot's clocks on, so that a test need not wait."""


def _loopback_only(event, args):
    if event == "socket.getaddrinfo":
        host = args[0]
    elif event == "socket.connect" and isinstance(args[1], tuple):
        host = args[1][0]
    else:
        return
    if host != "127.0.0.1":
        raise RuntimeError(f"A test tried to reach {host}")


def _skip_time_on_signal():
    skipped, monotonic, utcnow = 0, time.monotonic, discord.utils.utcnow

    def skip(*_):
        nonlocal skipped
        skipped += SKIP_SECONDS

    time.monotonic = lambda: monotonic() + skipped
    discord.utils.utcnow = lambda: utcnow() + timedelta(seconds=skipped)
    signal.signal(signal.SIGUSR1, skip)


if __name__ == "__main__":
    end = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    (port, *changes), command = sys.argv[1:end], sys.argv[end + 1 :]
    sys.addaudithook(_loopback_only)
    _skip_time_on_signal()
    discord.http.Route.BASE = discord.Asset.BASE = f"http://127.0.0.1:{int(port)}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{int(port)}/")
    for change in changes:
        module, _, setting = change.partition(":")
        name, _, number = setting.partition("=")
        assert hasattr(import_module(module), name), f"{module} has no {name}"
        setattr(import_module(module), name, int(number))
    import_module("tests.seeds").restart_seeds()
    raise SystemExit(import_module("bot.cli").main(command or ["run"]))
