"""The one search behind every computer player: a beam over the steps of a turn."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from engine.agents.position import Position, World
from engine.chance import Chance
from engine.game import AnyGame, Effort
from engine.run import Draft, Run


class Line(NamedTuple):
    """Some tokens after the draft, and what they lead to."""

    worth: float
    tokens: tuple[str, ...]
    sure: int | None = None
    """How many of the tokens come before the first reveal. The rest answer a guess."""

    @property
    def plan(self) -> tuple[str, ...]:
        return self.tokens[: self.sure]


class _Beam:
    def __init__(self, position: Position, effort: Effort, chance: Chance) -> None:
        self.game, self.seat = position.game, position.seat
        self.world = position.imagine(chance)
        self.offset = len(position.draft.tokens)
        self.effort, self.chance = effort, chance
        self.steps = 0

    def whole_turns(self) -> list[Line]:
        """Return the whole turns found, best first."""
        beam, finished = [Line(0.0, ())], []
        while beam:
            # Lines of equal worth are mostly one position reached in another order.
            reached: dict[tuple[float, str], Line] = {}
            for line in beam:
                for child, run in self._next_settled(line, self._replay(line)):
                    worth = self.game.evaluate(run.state, self.seat)
                    blur = self.effort.blur * (self.chance.fraction() - self.chance.fraction())
                    child = child._replace(worth=worth + blur)
                    if run.prompt:
                        reached.setdefault((worth, run.prompt.question), child)
                    else:
                        finished.append(child)
                if self.steps > self.effort.steps:
                    break
            beam = sorted(reached.values(), key=lambda line: -line.worth)[: self.effort.width]
        return sorted(finished, key=lambda line: -line.worth)

    def _replay(self, line: Line) -> Run:
        self.steps += self.offset + len(line.tokens) + 1
        run = self.world.play(line.tokens)
        run.hurry()
        return run

    def _next_settled(
        self, line: Line, run: Run, nested: bool = False
    ) -> Iterator[tuple[Line, Run]]:
        """Try the options, going on through unsettled prompts."""
        assert run.prompt is not None
        breadth = self.effort.breadth
        if nested and self.steps > self.effort.steps:
            breadth = 1
        options = self.game.shortlist(run.state, self.seat, run.prompt)[:breadth]
        for index, token in enumerate([option.token for option in options]):
            if index:
                run = self._replay(line)
            self.steps += 1
            run.pick(run.find(token))
            sure = line.sure
            while run.prompt and len(run.prompt.options) == 1:
                run.pick(run.prompt.options[0])
            if run.gate and sure is None:
                sure = len(run.picked) - self.offset
            run.hurry()
            child = Line(0.0, run.tokens[self.offset :], sure)
            if run.prompt and not run.prompt.settled:
                yield from self._next_settled(child, run, nested=True)
            else:
                yield child, run


def search(position: Position, effort: Effort, chance: Chance) -> Line:
    """Find the best way to finish the turn from a prompt."""
    lines = _Beam(position, effort, chance).whole_turns()
    if effort.finalists < 2:
        return lines[0]
    finalists: dict[tuple[str, ...], Line] = {}
    worths = set()
    for line in lines:
        if len(finalists) < effort.finalists and line.worth not in worths:
            finalists.setdefault(line.plan, line)
            worths.add(line.worth)
    if len(finalists) == 1:
        return lines[0]
    # Every finalist meets the same guesses, so that luck cancels out.
    guesses = [(position.imagine(chance), chance.next()) for _ in range(effort.samples)]
    return max(
        finalists.values(),
        key=lambda line: sum(
            _play_on(position.game, world, line, effort.horizon, Chance(seed))
            for world, seed in guesses
        ),
    )


def _play_on(game: AnyGame, world: World, line: Line, horizon: int, chance: Chance) -> float:
    quick = game.efforts.get("playout") or game.efforts["greedy"]
    run = world.play(line.plan)
    run.hurry()
    while run.prompt:
        run.pick(game.shortlist(run.state, run.seat, run.prompt)[0])
        run.hurry()
    state = run.state
    while horizon and (due := game.due(state)):
        horizon -= due[0] == run.seat
        state = finish_turn(game, state, due[0], Draft(), quick, chance).state
    return game.evaluate(state, run.seat)


def finish_turn(
    game: AnyGame, start: Any, seat: int, draft: Draft, effort: Effort, chance: Chance
) -> Run:
    """Play out a turn on a copy of `start`, thinking again after each reveal."""
    run = Run.resume(game, start, seat, draft)
    run.hurry()
    while run.prompt:
        run.follow(search(Position(game, start, seat, run.draft), effort, chance).plan)
        run.hurry()
    return run
