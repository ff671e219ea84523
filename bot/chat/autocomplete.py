"""Suggestions for a command's option, as the user types it."""

import logging
import re
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeAlias

from discord import app_commands

from bot.chat.controls import MENU_SIZE
from bot.chat.markup import clip
from bot.chat.request import Interaction, Request, make_request
from engine.errors import Refusal

Choices: TypeAlias = list[app_commands.Choice[str]]
log = logging.getLogger(__name__)

# Discord's limit on a suggestion's value, and on its label.
_MAX_LENGTH = 100


async def complete(
    interaction: Interaction,
    typed: str,
    work: Callable[[Request], Awaitable[Iterable[tuple[str, str]]]],
) -> Choices:
    """Suggest `work`'s (value, label) pairs. A refusal's text becomes the only suggestion."""
    limiter = interaction.client.limiter
    try:
        limiter.check_capacity()
        limiter.in_flight += 1
        try:
            return to_choices(await work(make_request(interaction)))
        finally:
            limiter.in_flight -= 1
    except Refusal as refusal:
        return to_choices([(typed.strip() or "?", str(refusal))])
    except Exception:
        log.exception("An autocomplete failed")
        return []


def to_choices(pairs: Iterable[tuple[str, str]]) -> Choices:
    """Turn (value, label) pairs into suggestions within Discord's limits."""
    fitting = [(value, label) for value, label in pairs if 0 < len(value) <= _MAX_LENGTH]
    return [app_commands.Choice(name=clip(n, _MAX_LENGTH), value=v) for v, n in fitting[:MENU_SIZE]]


def with_bracketed_label(line: str, label: str) -> tuple[str, str]:
    """Put the label in brackets, which the parser ignores, so that the user can keep typing.

    When a suggestion is picked, Discord puts its label in the input box, not its value.
    """
    room = _MAX_LENGTH - len(f"{line} ()")
    return line, f"{line} ({clip(re.sub('[()]', '', label), room)})" if room > 3 else line


def matching(pairs: Iterable[tuple[str, str]], typed: str) -> list[tuple[str, str]]:
    """Keep the suggestions whose label holds the typed text, those that start with it first."""
    text = typed.strip().casefold()
    found = [pair for pair in pairs if text in pair[1].casefold() or text == pair[0].casefold()]
    return sorted(found, key=lambda pair: not pair[1].casefold().startswith(text))
