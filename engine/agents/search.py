"""The one search behind every computer player: a beam over the steps of a turn."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.agents.position import Position, World
from engine.chance import Chance
from engine.game import AnyGame, Effort
from engine.run import Draft, Run


class Line(NamedTuple):
    """One way to go on from the draft, and the evaluation of where it leads."""

    worth: float
    tokens: tuple[str, ...]
    before_reveal: int | None = None
    """How many tokens come before the first reveal. The rest were chosen for guessed cards."""

    @property
    def plan(self) -> tuple[str, ...]:
        """The tokens that can be played in the real game."""
        return self.tokens[: self.before_reveal]


class _Beam:
    """Searches the rest of a turn in one guess at what is hidden."""

    def __init__(self, position: Position, world: World, effort: Effort, chance: Chance) -> None:
        self.game, self.seat, self.world = position.game, position.seat, world
        self.draft_length = len(position.draft.tokens)
        self.effort, self.chance = effort, chance
        self.steps = 0

    def whole_turns(self, opening: tuple[str, ...] = ()) -> list[Line]:
        """Return the whole turns found that begin with these tokens, best first."""
        beam, finished = [Line(0.0, opening)], []
        while beam:
            # Lines with the same worth and choices are mostly one position, so one is kept.
            reached: dict[tuple[float, tuple[str, ...]], Line] = {}
            for line in beam:
                for child, run in self._next_settled(line, self._replay(line)):
                    worth = self.game.evaluate(run.state, self.seat)
                    child = Line(worth + self._random_error(), child.tokens, child.before_reveal)
                    if run.prompt:
                        choices = tuple(option.token for option in run.prompt.options)
                        reached.setdefault((worth, choices), child)
                    else:
                        finished.append(child)
                if self.steps > self.effort.steps:
                    break
            beam = sorted(reached.values(), key=lambda line: -line.worth)[: self.effort.width]
        return sorted(finished, key=lambda line: -line.worth)

    def _random_error(self) -> float:
        blur = self.effort.blur
        return blur * (self.chance.fraction() - self.chance.fraction()) if blur else 0.0

    def _replay(self, line: Line) -> Run:
        self.steps += self.draft_length + len(line.tokens) + 1
        run = self.world.play(line.tokens)
        run.hurry()
        return run

    def _next_settled(
        self, line: Line, run: Run, nested: bool = False
    ) -> Iterator[tuple[Line, Run]]:
        """Try each option, and yield the lines that reach a settled prompt or the turn's end."""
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
            before_reveal = line.before_reveal
            while run.prompt and len(run.prompt.options) == 1:
                run.pick(run.prompt.options[0])
            if run.gate and before_reveal is None:
                before_reveal = len(run.picked) - self.draft_length
            run.hurry()
            child = Line(0.0, run.tokens[self.draft_length :], before_reveal)
            if run.prompt and not run.prompt.settled:
                yield from self._next_settled(child, run, nested=True)
            else:
                yield child, run


def search(position: Position, effort: Effort, chance: Chance) -> Line:
    """Find the best way to finish the turn from a prompt."""
    lines = _Beam(position, position.imagine(chance), effort, chance).whole_turns()
    finalists = _finalists(lines, effort.finalists)
    if len(finalists) < 2 or not effort.samples:
        return lines[0]
    totals = {line: effort.trust * line.worth for line in finalists}
    for _ in range(effort.stages):
        for _ in range(effort.samples):
            # Every finalist is simulated with the same guess, so that luck cancels out.
            world, seed = position.imagine(chance), chance.next()
            for line in finalists:
                totals[line] += _simulate(position, world, line, effort.horizon, Chance(seed))
        finalists = sorted(finalists, key=lambda line: -totals[line])[: (len(finalists) + 1) // 2]
        if len(finalists) == 1:
            break
    return finalists[0]


def _finalists(lines: list[Line], count: int) -> list[Line]:
    """Return the best lines that differ, both in worth and in what is played before a reveal."""
    chosen: list[Line] = []
    for line in lines:
        if len(chosen) >= count:
            break
        if all(line.worth != other.worth and line.plan != other.plan for other in chosen):
            chosen.append(line)
    return chosen


def _simulate(position: Position, world: World, line: Line, horizon: int, chance: Chance) -> float:
    """Play a line and then everyone's next turns, with little search, and evaluate the result."""
    game, seat = position.game, position.seat
    quick = replace(game.efforts.get("playout") or game.efforts["greedy"], finalists=0)
    run = world.play(line.plan)
    run.hurry()
    if run.prompt:
        run = world.play(_Beam(position, world, quick, chance).whole_turns(line.plan)[0].tokens)
        run.hurry()
    state = run.state
    while horizon and (due := game.due(state)):
        if due[0] == seat:
            horizon -= 1
        state = finish_turn(game, state, due[0], Draft(), quick, chance).state
    return game.evaluate(state, seat)


def finish_turn(
    game: AnyGame, start: Any, seat: int, draft: Draft, effort: Effort, chance: Chance
) -> Run:
    """Play out a turn on a copy of `start`, searching again after each reveal."""
    run = Run.resume(game, start, seat, draft)
    run.hurry()
    while run.prompt:
        run.follow(search(Position(game, start, seat, run.draft), effort, chance).plan)
        run.hurry()
    return run
