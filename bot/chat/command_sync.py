"""Keeps Discord's copy of the slash commands the same as ours, and knows their ids."""

import asyncio
import logging
import re
from collections.abc import Iterable, Mapping
from typing import Any

from discord import app_commands

from bot.chat.discord_errors import REQUEST_ERRORS
from bot.tables.time_text import DAY, MINUTE
from bot.tables.timers import Alarm
from bot.workers.keyed_queue import KeyedQueue

log = logging.getLogger(__name__)
Payloads = Iterable[Mapping[str, Any]]

_RETRY_SECONDS = 5 * MINUTE
# Discord adds other fields of its own, such as `version`.
_COMPARED_FIELDS = (
    *("name", "description", "type", "required", "autocomplete", "choices", "value", "options"),
    *("min_value", "max_value", "min_length", "max_length", "channel_types"),
    *("contexts", "integration_types", "nsfw"),
)


def _comparable(value: Any) -> Any:
    """Reduce a command's JSON to the fields that we set. Discord omits false and empty ones."""
    if isinstance(value, list):
        return [_comparable(each) for each in value]
    if isinstance(value, dict):
        return {
            name: _comparable(field)
            for name, field in value.items()
            if name in _COMPARED_FIELDS and field is not False and field not in (None, [])
        }
    return value


def outdated_commands(tree: app_commands.CommandTree[Any], on_discord: Payloads) -> list[str]:
    """Name the commands that Discord lacks, holds in another form, or should not have."""
    ours = {command.name: _comparable(command.to_dict(tree)) for command in tree.get_commands()}
    theirs = {command["name"]: _comparable(command) for command in on_discord}
    return sorted(name for name in ours | theirs if ours.get(name) != theirs.get(name))


class CommandSync:
    """Syncs in the background, so that a rate limit on syncing never keeps the bot offline."""

    def __init__(self, tree: app_commands.CommandTree[Any]) -> None:
        self._tree = tree
        self._ids: dict[str, int] = {}
        self._queue = KeyedQueue(self._sync, 1, lambda: self._check_in(_RETRY_SECONDS))
        self._alarm = Alarm(lambda: asyncio.get_running_loop().time(), self.check, DAY)

    def mention(self, name: str) -> str:
        """Return a tappable `</game new:ID>` for "game new", or `/game new` if it has no id yet."""
        command_id = self._ids.get(name.partition(" ")[0])
        return f"</{name}:{command_id}>" if command_id else f"/{name}"

    def with_mentions(self, text: str) -> str:
        """Make each command that the bot's own text names tappable."""
        names = [
            command.qualified_name
            for command in self._tree.walk_commands()
            if isinstance(command, app_commands.Command)
        ]
        pattern = rf"(?<![\w</])/({'|'.join(names)})(?![\w-])"
        return re.sub(pattern, lambda found: self.mention(found[1]), text)

    def check(self) -> None:
        """Compare the commands with Discord's now, and daily from then on."""
        self._queue.wake(0)

    async def close(self) -> None:
        await self._queue.close()
        self._alarm.cancel()

    def _check_in(self, seconds: float) -> None:
        self._alarm.set_for(asyncio.get_running_loop().time() + seconds)

    async def _sync(self, _: int) -> None:
        client = self._tree.client
        try:
            on_discord = await client.http.get_global_commands(client.application_id)
            self._ids = {command["name"]: int(command["id"]) for command in on_discord}
            if outdated_commands(self._tree, on_discord):
                self._ids = {command.name: command.id for command in await self._tree.sync()}
                log.info("Synced %d commands", len(self._ids))
        except REQUEST_ERRORS as error:
            log.warning("The commands could not be synced, and will be tried again: %r", error)
            self._check_in(max(_RETRY_SECONDS, getattr(error, "retry_after", 0)))
        else:
            self._check_in(DAY)
