"""Finish a turn and play on from it, in one guess at what is hidden, within a limit of steps."""

from collections.abc import Sequence
from typing import Any

from engine.agents.position import Position, World
from engine.agents.search import search
from engine.chance import Chance
from engine.game import AnyGame
from engine.run import Draft, Run


class OutOfSteps(Exception):
    """The budget ran out in the middle of a simulation, whose result must not be used."""


class Budget:
    """Steps are counted, not seconds, so that a review is the same on any machine."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise OutOfSteps


class _LaterWorld(World):
    """A later point of a turn in a guessed world, with a new guess at what is still hidden."""

    def __init__(self, earlier: World, draft: Draft, seed: int | None, budget: Budget) -> None:
        self.game, self.seat, self.draft = earlier.game, earlier.seat, draft
        self._earlier, self._seed, self._budget = earlier, seed, budget

    def play(self, tokens: Sequence[str] = ()) -> Run:
        # One step to begin the turn, and one for the option that the search tries next.
        self._budget.spend(len(self.draft.tokens) + len(tokens) + 2)
        run = self._earlier.play(self.draft.tokens[len(self._earlier.draft.tokens) :])
        run.hurry()
        if self._seed is not None:
            self.game.disguise(run.state, self.seat, Chance(self._seed))
        run.follow(tokens)
        return run


class _LaterPosition(Position):
    """Lets the search go on from a draft in a guessed world, as if that world were the true one."""

    def __init__(self, world: World, draft: Draft, budget: Budget, *, disguised: bool) -> None:
        self.game, self.seat, self.draft = world.game, world.seat, draft
        self._world, self._budget, self._disguised = world, budget, disguised

    def imagine(self, chance: Chance) -> World:
        seed = chance.next() if self._disguised else None
        return _LaterWorld(self._world, self.draft, seed, self._budget)


def finish(
    world: World, plan: Sequence[str], chance: Chance, budget: Budget, agent: str = "greedy"
) -> Any:
    """Play a plan, have an agent finish the turn, and return the state after it."""
    budget.spend(len(world.draft.tokens) + len(plan) + 1)
    run = world.play(plan)
    run.hurry()
    while run.prompt:
        position = _LaterPosition(world, run.draft, budget, disguised=True)
        run.follow(search(position, world.game.efforts[agent], chance).plan)
        run.hurry()
    return run.state


def evaluate_ahead(game: AnyGame, state: Any, seat: int, chance: Chance, budget: Budget) -> float:
    """Evaluate a guessed state, after playing on from it as far as `hard` looks ahead."""
    hard, quick = game.efforts["hard"], game.efforts.get("playout") or game.efforts["greedy"]
    movers: list[int] = []
    while hard.samples and not hard.is_far_enough(movers, seat) and (due := game.due(state)):
        movers.append(due[0])
        world = World(game, state, due[0], Draft(), seed=None)
        run = world.play()
        run.hurry()
        if run.prompt:
            # One search plays the whole turn. It sees the guessed cards, which is quicker, and
            # helps both of the turns being compared alike.
            position = _LaterPosition(world, run.draft, budget, disguised=False)
            run.follow(search(position, quick, chance).tokens)
            run.hurry()
        state = run.state
    return game.evaluate(state, seat)
