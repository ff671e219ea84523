"""Suggest how a half-typed move could go on. Nothing behind a reveal is ever looked at."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from engine.errors import Refusal
from engine.notation import Typed, spelling, split_words, type_line
from engine.run import Run
from engine.turn import BACK, CONFIRM, RESTART, Option

_LONGEST_STUB = 3


class Suggestion(NamedTuple):
    line: str
    label: str


def suggest(draft: Run, start: Any, line: str) -> list[Suggestion]:
    """List what could follow the line, then what its unfinished last words could become."""
    words = split_words(line)
    found: dict[str, Suggestion] = {}
    refusal = None
    for cut in range(min(len(words), _LONGEST_STUB) + 1):
        try:
            typed = type_line(draft, start, words[: len(words) - cut])
        except Refusal as error:
            refusal = refusal or error
            continue
        stub = spelling(" ".join(words[len(words) - cut :]))
        for suggestion in _after(typed, stub):
            found.setdefault(suggestion.line, suggestion)
        if found and (cut or line[-1:].isspace()):
            break
    if refusal and not found:
        raise refusal
    return list(found.values())


def _after(typed: Typed, stub: str) -> Iterator[Suggestion]:
    run, head = typed.run, [*typed.steering, *typed.tokens]

    def then(*more: str) -> str:
        return " ".join([*head, *more])

    if run.prompt:
        for option in run.prompt.options:
            if _starts(option, stub):
                notes = [option.label, option.detail, "can't be taken back" * option.reveals]
                yield Suggestion(then(option.token), " · ".join(filter(None, notes)))
    elif CONFIRM.startswith(stub):
        mid_turn = run.gate and not run.gate.closing
        label = (
            f"{run.gate.text}; can't be taken back" if run.gate and mid_turn else "play this turn"
        )
        needs_word = not typed.tokens or (mid_turn and not run.announced)
        yield Suggestion(then(CONFIRM) if needs_word else then(), label)
    if not head and run.can_go_back:
        for word, label in ((BACK, "take back the last step"), (RESTART, "start the turn again")):
            if word.startswith(stub):
                yield Suggestion(word, label)


def _starts(option: Option, stub: str) -> bool:
    names = (option.token, option.label, *option.aliases, *option.label.split())
    return not stub or any(spelling(name).startswith(stub) for name in names)
