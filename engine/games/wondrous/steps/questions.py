"""Asking a question within an action, and the options that many questions share."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from engine.games.wondrous.components.constants import (
    LETTERS,
    RESOURCE_EMOJI,
    RESOURCES,
    SPECIES,
    SPECIES_EMOJI,
)
from engine.kit import options as shared
from engine.turn import Option, Prompt, Steps

# Without the shared alias "done": a line's closing `done` must not give up a card or an egg.
SKIP = msgspec.structs.replace(shared.SKIP, aliases=("no", "none", "stop"))
RESOURCE_OPTIONS = tuple(
    Option(
        name.lower(), name, index, aliases=(LETTERS[index].lower(),), emoji=RESOURCE_EMOJI[index]
    )
    for index, name in enumerate(RESOURCES)
)
SPECIES_OPTIONS = tuple(
    Option(name.lower(), name, index, aliases=(f"{name} egg",), emoji=SPECIES_EMOJI[index])
    for index, name in enumerate(SPECIES)
)


def choose(
    kind: str,
    question: str,
    options: Sequence[Option],
    explain: Callable[[str], str | None] | None = None,
    focus: tuple[str, ...] = (),
) -> Steps[Any]:
    """Ask within an action, and return the chosen option's value: None for `SKIP`."""
    return (yield Prompt(kind, question, options, explain, settled=False, focus=focus)).value
