"""Drive one seat's turn, a step at a time."""

from collections.abc import Sequence
from typing import Any

import msgspec

from engine.errors import IllegalMove, quote
from engine.game import AnyGame
from engine.turn import Option, Prompt, Reveal, Story

# Sent to the turn in answer to a reveal.
_AGREED = Option("", "")


class Draft(msgspec.Struct, frozen=True):
    """A half-made turn, as it is stored."""

    tokens: tuple[str, ...] = ()
    sealed: int | None = None
    """How many tokens came before the last reveal, if there was one. They cannot be taken back."""


class Run:
    """A turn under way, changing the state that it is given.

    It waits at a question (`prompt`), waits for the player to agree to a reveal (`gate`), or is
    `done`. `picked` lists the options chosen so far, and `seen` the texts of the reveals passed.
    """

    def __init__(self, game: AnyGame, state: Any, seat: int) -> None:
        self.game = game
        self.state = state
        self.seat = seat
        self.story = Story()
        self.picked: list[Option] = []
        self.untold: list[Option] = []
        """Earlier answers to a question that is being asked again, if the story omits them."""
        self.seen: list[str] = []
        self.sealed: int | None = None
        self.prompt: Prompt | None = None
        self.gate: Reveal | None = None
        self._last_choice = -1
        self._steps = game.turn(state, seat, self.story)
        self._advance(None)

    @classmethod
    def resume(cls, game: AnyGame, start: Any, seat: int, draft: Draft) -> "Run":
        """Replay a draft on a copy of the state at the start of the turn."""
        run = cls(game, game.copy(start), seat)
        run.follow(draft.tokens)
        if run.gate and draft.sealed is not None and draft.sealed >= len(run.picked):
            run.reveal()
        return run

    @property
    def done(self) -> bool:
        return self.prompt is None and self.gate is None

    @property
    def complete(self) -> bool:
        """Whether the turn needs only Confirm."""
        return self.done or bool(self.gate and self.gate.closing)

    @property
    def warned(self) -> bool:
        """Whether a choice that can still be taken back may be a mistake."""
        return any(option.warns for option in self.picked[self.sealed or 0 :])

    @property
    def tokens(self) -> tuple[str, ...]:
        return tuple(option.token for option in self.picked)

    @property
    def draft(self) -> Draft:
        return Draft(self.tokens, self.sealed)

    @property
    def announced(self) -> bool:
        """Whether the last option chosen said that it leads to the reveal now waiting."""
        return self.can_go_back and self.picked[self._last_choice].reveals

    @property
    def can_go_back(self) -> bool:
        """Whether a prompt with several options has been answered since the last reveal."""
        return self._last_choice >= (self.sealed or 0)

    def draft_before_last_choice(self) -> Draft:
        """Return the draft that Back leads to."""
        if not self.can_go_back:
            if self.sealed is None:
                raise IllegalMove("There is nothing to take back yet.")
            raise IllegalMove("Something hidden has been shown, so that step stays.")
        return Draft(self.tokens[: self._last_choice], self.sealed)

    def pick(self, option: Option) -> None:
        """Answer the prompt with one of its own options."""
        assert self.prompt is not None
        if len(self.prompt.options) > 1:
            self._last_choice = len(self.picked)
        self.picked.append(option)
        kind, told = self.prompt.kind, self.story.public[-1:]
        self._advance(option)
        # A prompt with a focus says for itself what it follows from.
        asked_again = self.prompt and self.prompt.kind == kind and not self.prompt.focus
        is_untold = asked_again and self.story.public[-1:] == told
        self.untold = [*self.untold, option] if is_untold else []

    def find(self, token: str) -> Option:
        """Return the option on offer with exactly this token."""
        if self.prompt is None:
            raise IllegalMove(f"The turn is already complete before {quote(token)}.")
        for option in self.prompt.options:
            if option.token == token:
                return option
        reason = self.prompt.explain(token) if self.prompt.explain else None
        raise IllegalMove(reason or f"{quote(token)} is not on offer at: {self.prompt.question}")

    def follow(self, tokens: Sequence[str]) -> None:
        """Play exact tokens, agreeing to any reveals between them."""
        for token in tokens:
            if self.gate:
                self.reveal()
            self.pick(self.find(token))

    def follow_choice(self, tokens: Sequence[str]) -> None:
        """Play a control's tokens, and any steps with one option around them. Pass no reveal."""
        for token in tokens:
            while self._only_option() and self._only_option() != token:
                self.pick(self.find(self._only_option()))
            if self.gate:
                raise IllegalMove(f"{self.gate.text} first. Open your turn again to go on.")
            self.pick(self.find(token))
        while only := self._only_option():
            self.pick(self.find(only))

    def _only_option(self) -> str:
        """Return the token of the prompt's one option, or "" if there is a choice or no prompt."""
        return self.prompt.options[0].token if self.prompt and len(self.prompt.options) == 1 else ""

    def reveal(self) -> None:
        """Agree to the waiting reveal, and to any that come straight after it."""
        while self.gate:
            self.sealed = len(self.picked)
            self.seen.append(self.gate.text)
            self._advance(_AGREED)

    def skip_forced(self) -> None:
        """Answer prompts that have one option, and pass reveals with no choice since the last."""
        while True:
            if self.prompt and len(self.prompt.options) == 1:
                self.pick(self.prompt.options[0])
            elif self.gate and self.sealed is not None and not self.can_go_back:
                self.reveal()
            else:
                return

    def hurry(self) -> None:
        """Go on to the next real choice or the end of the turn, agreeing to any reveal."""
        self.skip_forced()
        if self.gate:
            self.reveal()
            self.skip_forced()

    def _advance(self, answer: Any) -> None:
        try:
            step = self._steps.send(answer)
        except StopIteration:
            self.prompt = self.gate = None
            return
        if isinstance(step, Prompt):
            self.prompt, self.gate = step, None
        else:
            self.prompt, self.gate = None, step


def play_turn(game: AnyGame, state: Any, seat: int, tokens: Sequence[str]) -> Run:
    """Play a whole turn from its exact tokens, forced ones included, on the state itself."""
    run = Run(game, state, seat)
    run.follow(tokens)
    run.reveal()
    if run.prompt:
        raise IllegalMove(f"The turn stops short, at: {run.prompt.question}")
    return run
