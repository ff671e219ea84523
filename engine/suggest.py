"""Suggest how a half-typed move or list of options could go on."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from engine.errors import Refusal
from engine.game import AnyGame
from engine.notation import Typed, parts, spelling, split_words, type_line
from engine.run import Run
from engine.settings import player_counts, read_settings
from engine.turn import BACK, CONFIRM, RESTART, Option

_MOST_UNFINISHED_WORDS = 3


class Suggestion(NamedTuple):
    line: str
    label: str


def suggest(draft: Run, start: Any, line: str, whole: str = "play this turn") -> list[Suggestion]:
    """List what could follow the line, then what its unfinished last words could become.

    `whole` labels a line that completes the turn. Nothing behind a reveal is ever looked at.
    """
    words = split_words(line)
    found: dict[str, Suggestion] = {}
    refusal = None
    for cut in range(min(len(words), _MOST_UNFINISHED_WORDS) + 1):
        try:
            typed = type_line(draft, start, words[: len(words) - cut])
        except Refusal as error:
            refusal = refusal or error
            continue
        prefix = spelling(" ".join(words[len(words) - cut :]))
        offers = list(_next_steps(typed, prefix, whole))
        filled_in = typed.run.tokens[len(draft.tokens) :]
        if refusal and not offers and filled_in and spelling(filled_in[-1]).startswith(prefix):
            # The unfinished word names a forced step, which has already been played.
            offers = list(_next_steps(typed, "", whole))
        for suggestion in offers:
            found.setdefault(suggestion.line, suggestion)
        if found and (cut or line[-1:].isspace()):
            break
    if refusal and not found:
        raise refusal
    return list(found.values())


def _next_steps(typed: Typed, prefix: str, whole: str) -> Iterator[Suggestion]:
    run, head = typed.run, [*typed.corrections, *typed.tokens]

    def then(*more: str) -> str:
        return " ".join([*head, *more])

    if run.prompt:
        for option in run.prompt.options:
            if _begins_with(option, prefix):
                notes = [option.label, option.detail]
                if option.reveals:
                    notes.append("can't be taken back")
                yield Suggestion(then(option.token), " · ".join(filter(None, notes)))
    elif CONFIRM.startswith(prefix):
        mid_turn = run.gate and not run.gate.closing
        label = f"{run.gate.text}; can't be taken back" if run.gate and mid_turn else whole
        needs_confirm = not (typed.whole or (typed.tokens and run.announced))
        yield Suggestion(then(CONFIRM) if needs_confirm else then(), label)
    if not head and run.can_go_back:
        for word, label in ((BACK, "take back the last step"), (RESTART, "start the turn again")):
            if word.startswith(prefix):
                yield Suggestion(word, label)


def _begins_with(option: Option, prefix: str) -> bool:
    names = (option.token, option.label, *option.aliases, *option.label.split())
    if not prefix or any(spelling(name).startswith(prefix) for name in names):
        return True
    if not option.any_order:
        return False
    *whole, last = parts(prefix)
    typed, own = Counter(whole), Counter(parts(spelling(option.token)))
    return typed <= own and any(part.startswith(last) for part in own - typed)


def suggest_settings(game: AnyGame, text: str, most: int = 25) -> list[Suggestion]:
    """List the options as typed, and each further one that can go with them."""
    *head, prefix = re.split(r"[\s,]+", re.sub(r"\([^()]*\)", " ", text).casefold())
    try:
        chosen, prefix = read_settings(game.settings, text), ""
    except Refusal:
        # In `scenario b`, the name is part of what is still being typed.
        if head and any(head[-1] == s.name and "true" not in s.choices for s in game.settings):
            prefix = f"{head.pop()}={prefix}"
        chosen = read_settings(game.settings, " ".join(head))
    player_counts(game, chosen)
    line = " ".join(f"{name}={value}" for name, value in chosen.items())
    offers = []
    for place, setting in enumerate(game.settings):
        for rank, (value, about) in enumerate(setting.choices.items()):
            item = f"{setting.name}={value}"
            if (
                setting.name not in chosen
                and value != setting.default
                and prefix in item.casefold()
            ):
                with suppress(Refusal):
                    player_counts(game, chosen | {setting.name: value})
                    offers.append((rank, place, Suggestion(f"{line} {item}".strip(), about)))
    as_typed = [Suggestion(line, "just these")] if line and not prefix else []
    # Each setting's first values are kept, so that one with many does not hide the rest.
    kept = sorted(offers)[: most - len(as_typed)]
    return as_typed + [offer for _, _, offer in sorted(kept, key=lambda offer: offer[1])]
