"""Read moves as people type them: any case, commas, `3c` for `c3`, names for tokens."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from engine.errors import AmbiguousMove, IllegalMove, Refusal, UnreadableMove, quote
from engine.run import Draft, Run
from engine.turn import BACK, CONFIRM, RESTART, Option, Prompt

MAX_LINE = 400
_MOST_WORDS_IN_A_NAME = 8


def split_words(line: str) -> list[str]:
    """Split a line into lower-case words.

    Text in brackets is ignored. A suggestion's label is in brackets, and stays in the line if the
    person picks the suggestion and keeps typing.
    """
    if len(line) > MAX_LINE:
        raise UnreadableMove(
            f"That line has {len(line)} characters; the most is {MAX_LINE}. "
            "Send a long turn in parts."
        )
    plain = re.sub(r"\([^()]*\)", " ", unicodedata.normalize("NFKC", line).casefold())
    return [word for word in re.split(r"[\s,;]+", plain) if spelling(word)]


@lru_cache(maxsize=8192)
def spelling(text: str) -> str:
    """Reduce a name to its letters and digits, keeping numbers apart: `1 2` is not `12`."""
    parts = " ".join(re.findall(r"[^\W_]+", text.casefold()))
    return re.sub(r"(?<!\d) | (?!\d)", "", parts)


def parts(name: str) -> list[str]:
    """Split a spelling after each letter: `3f2cs` is `3f`, `2c` and `s`."""
    return re.findall(r"\d*\D|\d+", name)


def _letter_first(word: str) -> str:
    """Turn `3c` into `c3`."""
    return re.sub(r"(?<![^\W_])(\d{1,2})([a-z]{1,2})(?![^\W_])", r"\2\1", word)


def _sorted_parts(name: str) -> str:
    return "+".join(sorted(parts(spelling(name))))


def match(options: Sequence[Option], words: Sequence[str]) -> tuple[Option, int] | None:
    """Find the option that the first words name, and how many words name it.

    A token wins over an alias that is spelled alike, and an alias over a label.
    """
    names: dict[str, list[Option]] = {}
    for tier in (
        [(option.token, option) for option in options],
        [(alias, option) for option in options for alias in option.aliases],
        [(option.label, option) for option in options],
    ):
        found: dict[str, list[Option]] = {}
        for name, option in tier:
            fits = found.setdefault(spelling(name), [])
            if not fits or fits[-1] is not option:
                fits.append(option)
        names = found | names
    in_any_order = {_sorted_parts(option.token): [option] for option in options if option.any_order}
    for count in range(min(len(words), _MOST_WORDS_IN_A_NAME), 0, -1):
        typed = " ".join(words[:count])
        named = names.get(spelling(typed)) or names.get(spelling(_letter_first(typed)), [])
        named = named or in_any_order.get(_sorted_parts(typed), [])
        if len(named) == 1:
            return named[0], count
        if named:
            raise AmbiguousMove(f"{quote(typed)} could mean {_some_tokens(named)}. Type one.")
    return None


def _some_tokens(options: Sequence[Option]) -> str:
    more = f" or {len(options) - 12} more" if len(options) > 12 else ""
    return ", ".join(option.token for option in options[:12]) + more


def _broken_rule(prompt: Prompt, word: str) -> Refusal | None:
    if prompt.explain:
        for form in (word, _letter_first(word)):
            if reason := prompt.explain(spelling(form)):
                return IllegalMove(f"{reason.rstrip('.')}. Try: {_some_tokens(prompt.options)}.")
    return None


def type_words(run: Run, words: Sequence[str]) -> bool:
    """Play typed words on a run, and return whether they end in `confirm`.

    Forced steps may be typed or left out. It stops at a reveal, because nothing hidden may be
    shown, even by an error, until the draft is saved.
    """
    confirmed = bool(words) and words[-1] == CONFIRM
    left = list(words[:-1] if confirmed else words)
    # If a word breaks a rule at a forced step, and fits no later step, that rule is the refusal.
    broken_rule: Refusal | None = None
    while left:
        prompt = run.prompt
        if prompt is None:
            raise broken_rule or IllegalMove(
                f"{run.gate.text} first, so end the line before {quote(left[0])}."
                if run.gate and not run.gate.closing
                else f"The turn is complete before {quote(left[0])}. Leave that out."
            )
        if found := match(prompt.options, left):
            option, word_count = found
            del left[:word_count]
            run.pick(option)
            broken_rule = None
            continue
        broken_rule = broken_rule or _broken_rule(prompt, left[0])
        if len(prompt.options) > 1:
            raise broken_rule or UnreadableMove(
                f"{quote(left[0])} is no answer to “{prompt.question}”. "
                f"Try: {_some_tokens(prompt.options)}."
            )
        run.pick(prompt.options[0])
    while run.prompt and len(run.prompt.options) == 1:
        run.pick(run.prompt.options[0])
    return confirmed


class Typed(NamedTuple):
    """Where a typed line leads."""

    run: Run
    corrections: tuple[str, ...]
    """The `back` and `restart` that it began with."""
    tokens: tuple[str, ...]
    confirmed: bool

    @property
    def whole(self) -> bool:
        """Whether the line itself completes the turn, so that it needs no Confirm."""
        return bool(self.tokens) and self.run.complete and not self.run.warned


def type_line(draft: Run, start: Any, words: Sequence[str]) -> Typed:
    """Play a line after a draft, which is left alone.

    A line that does not go on from the draft is read as starting the turn again.
    """

    def replayed(to: Draft) -> Run:
        return Run.resume(draft.game, start, draft.seat, to)

    restarted = Draft(draft.tokens[: draft.sealed or 0], draft.sealed)
    base, steps = draft, 0
    while steps < len(words) and words[steps] in (BACK, RESTART):
        base = replayed(base.draft_before_last_choice() if words[steps] == BACK else restarted)
        steps += 1
    origins = [base.draft]
    if not steps and base.draft != restarted:
        origins.append(restarted)
    failures = []
    for origin in origins:
        run = replayed(origin)
        try:
            confirmed = type_words(run, words[steps:])
        except Refusal as refusal:
            failures.append((len(run.picked) - len(origin.tokens), refusal))
            continue
        if confirmed and run.prompt:
            raise IllegalMove(f"The turn is not complete. Next: {run.prompt.question}")
        tokens = run.tokens[len(origin.tokens) :] if words[steps:] else ()
        return Typed(run, tuple(words[:steps]), tokens, confirmed)
    # The reading that got furthest has the most useful refusal.
    raise max(failures, key=lambda failure: failure[0])[1]
