"""What a computer player is given: its own turn, with the secrets replaced by guesses."""

from collections.abc import Sequence
from typing import Any

from engine.chance import Chance
from engine.game import AnyGame
from engine.run import Draft, Run


class World:
    """One guess at everything that the seat cannot see. It can be played in again and again."""

    def __init__(
        self, game: AnyGame, start: Any, seat: int, draft: Draft, seed: int | None
    ) -> None:
        """With no `seed` nothing is disguised, which suits a state that is already a guess."""
        self.game, self.seat, self.draft = game, seat, draft
        self._start, self._seed = start, seed
        # A draft that has passed a reveal must see the same cards when it is replayed, so in
        # that case `play` disguises the state after the replay.
        if seed is not None and draft.sealed is None:
            self._start = game.copy(start)
            game.disguise(self._start, seat, Chance(seed))

    def play(self, tokens: Sequence[str] = ()) -> Run:
        """Return a fresh run, with these tokens played after the draft's."""
        run = Run.resume(self.game, self._start, self.seat, self.draft)
        if self._seed is not None and self.draft.sealed is not None:
            self.game.disguise(run.state, self.seat, Chance(self._seed))
        run.follow(tokens)
        return run


class Position:
    """A seat's turn so far. The true state can be reached only through `imagine`."""

    def __init__(self, game: AnyGame, start: Any, seat: int, draft: Draft) -> None:
        self.game = game
        self.seat = seat
        self.draft = draft
        self.__start = start

    def imagine(self, chance: Chance) -> World:
        """Guess at what is hidden."""
        return World(self.game, self.__start, self.seat, self.draft, chance.next())
