"""The real bot on simcord's stand-in for Discord, in a browser. Needs the `demo` extra."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import simcord

from bot.chat.client import Canopy
from bot.chat.demo_page import correct_page
from bot.chat.launch import stop_signal
from bot.config import Config, Shards
from bot.tables import preferences

SEATS = ("Ada", "Ben", "Cleo", "Dev")


@asynccontextmanager
async def demo(database: Path, game_id: str, port: int | None = None) -> AsyncIterator[str]:
    """Open a lobby in which a computer opponent waits, and yield the page's address."""
    client = Canopy(Config(database=database, shards=Shards(1), painters=1))
    try:
        async with simcord.run(client, settle_timeout=120, check_errors=False) as env:
            env.backend.bot_user.name = "Canopy"
            guild = env.create_guild("Canopy demo")
            channel = guild.create_text_channel("board-games")
            people = [guild.add_member(env.create_user(n.lower(), global_name=n)) for n in SEATS]
            await env.settle()
            for person in people:
                await client.tables.write(preferences.skip_zone_offer, person.id)
            await people[0].slash(channel, "game new", game=game_id, hints=True)
            await people[0].slash(channel, "game computer", level="normal")
            preview = env.preview(channel, viewers=people, layout="channel", port=port)
            correct_page(preview, port)
            async with preview:
                yield preview.url
    finally:
        await client.close()


async def run_demo(database: Path, game_id: str, port: int | None) -> None:
    """Serve the demo until stopped."""
    stop = stop_signal()
    async with demo(database, game_id, port) as url:
        print(f"Open {url}")
        print(f"You are {SEATS[0]}: press Start to play the computer, or switch seats and Join.")
        print("Type / for commands. To type a move: /move, Enter, Enter, the move, and Send.")
        print("Ctrl-C ends the demo.", flush=True)
        await stop.wait()
