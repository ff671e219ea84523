"""The one search behind every computer player: a beam over the steps of a turn."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from engine.agents.position import Position, World
from engine.chance import Chance
from engine.game import AnyGame, Effort
from engine.run import Draft, Run
from engine.turn import Option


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


class _Budget:
    """Counts the steps that one search plays, its simulations included."""

    def __init__(self, limit: int) -> None:
        self.limit, self.used = limit, 0

    @property
    def spent(self) -> bool:
        return self.used > self.limit


class _Beam:
    """Searches the rest of a turn in one guess at what is hidden."""

    def __init__(self, world: World, effort: Effort, chance: Chance, budget: _Budget) -> None:
        self.game, self.seat, self.world = world.game, world.seat, world
        self.draft_length = len(world.draft.tokens)
        self.effort, self.chance, self.budget = effort, chance, budget
        self._narrow_after = budget.used + effort.steps
        self._end_states: dict[tuple[str, ...], Any] = {}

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
                        self._end_states[child.tokens] = run.state
                if self._narrowed:
                    break
            beam = sorted(reached.values(), key=lambda line: -line.worth)[: self.effort.width]
        return sorted(finished, key=lambda line: -line.worth)

    def best_end_state(self, opening: tuple[str, ...] = ()) -> Any:
        """Return the state after the best whole turn that begins with these tokens."""
        return self._end_states[self.whole_turns(opening)[0].tokens]

    @property
    def _narrowed(self) -> bool:
        return self.budget.used > self._narrow_after or self.budget.spent

    def _random_error(self) -> float:
        blur = self.effort.blur
        return blur * (self.chance.fraction() - self.chance.fraction()) if blur else 0.0

    def _replay(self, line: Line) -> Run:
        self.budget.used += self.draft_length + len(line.tokens) + 1
        run = self.world.play(line.tokens)
        run.hurry()
        return run

    def _next_settled(
        self, line: Line, run: Run, nested: bool = False
    ) -> Iterator[tuple[Line, Run]]:
        """Try each option, and yield the lines that reach a settled prompt or the turn's end."""
        if not run.prompt or self.budget.spent:
            while run.prompt:
                line = self._extend(line, run, _first_choice(run).token)
            yield line, run
            return
        breadth = 1 if nested and self._narrowed else self.effort.breadth
        options = self.game.shortlist(run.state, self.seat, run.prompt)[:breadth]
        for index, token in enumerate([option.token for option in options]):
            if index:
                if self.budget.spent:
                    return
                run = self._replay(line)
            child = self._extend(line, run, token)
            if run.prompt and not run.prompt.settled:
                yield from self._next_settled(child, run, nested=True)
            else:
                yield child, run

    def _extend(self, line: Line, run: Run, token: str) -> Line:
        """Play a token in a line's run, and go on to the next real choice."""
        self.budget.used += 1
        run.pick(run.find(token))
        before_reveal = line.before_reveal
        while run.prompt and len(run.prompt.options) == 1:
            run.pick(run.prompt.options[0])
        if run.gate and before_reveal is None:
            before_reveal = len(run.picked) - self.draft_length
        run.hurry()
        return Line(0.0, run.tokens[self.draft_length :], before_reveal)


def _first_choice(run: Run) -> Option:
    """Choose without searching."""
    assert run.prompt is not None
    return run.game.shortlist(run.state, run.seat, run.prompt)[0]


def search(position: Position, effort: Effort, chance: Chance) -> Line:
    """Find the best way to finish the turn from a prompt."""
    return _search(position, effort, chance, _Budget(effort.turn_steps // 2))


def _search(position: Position, effort: Effort, chance: Chance, budget: _Budget) -> Line:
    lines = _Beam(position.imagine(chance), effort, chance, budget).whole_turns()
    finalists = _finalists(lines, effort.finalists)
    if len(finalists) < 2 or not effort.samples:
        return lines[0]
    totals = {line: effort.trust * line.worth for line in finalists}
    for stages_left in range(effort.stages, 0, -1):
        stage_end = budget.used + (budget.limit - budget.used) // stages_left
        for _ in range(effort.samples):
            # Every finalist is simulated with the same guess, so that luck cancels out.
            world, seed = position.imagine(chance), chance.next()
            results = {
                line: _simulate(world, line, effort, Chance(seed), budget)
                for line in finalists
                if not budget.spent
            }
            if budget.spent:
                # The last results are left out, since some were cut short.
                return max(finalists, key=lambda line: totals[line])
            for line, result in results.items():
                totals[line] += result
            if budget.used > stage_end:
                break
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


def _simulate(world: World, line: Line, effort: Effort, chance: Chance, budget: _Budget) -> float:
    """Play a line and then everyone's next turns, with little search, and evaluate the result."""
    game, seat = world.game, world.seat
    quick = game.efforts.get("playout") or game.efforts["greedy"]
    state = _Beam(world, quick, chance, budget).best_end_state(line.plan)
    movers: list[int] = []
    while not effort.is_far_enough(movers, seat) and (due := game.due(state)):
        movers.append(due[0])
        next_turn = World(game, state, due[0], Draft(), seed=None)
        state = _Beam(next_turn, quick, chance, budget).best_end_state()
    return game.evaluate(state, seat)


def finish_turn(
    game: AnyGame, start: Any, seat: int, draft: Draft, effort: Effort, chance: Chance
) -> Run:
    """Play out a turn on a copy of `start`, searching again after each reveal."""
    run = Run.resume(game, start, seat, draft)
    run.hurry()
    steps_left = effort.turn_steps
    while run.prompt:
        if steps_left > 0:
            # Half is kept back for whatever the next reveal shows.
            budget = _Budget(steps_left // 2)
            run.follow(_search(Position(game, start, seat, run.draft), effort, chance, budget).plan)
            steps_left -= budget.used
        else:
            run.pick(_first_choice(run))
        run.hurry()
    return run
