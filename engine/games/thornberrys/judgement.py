"""How the computer players judge a position, and which moves they think about."""

from collections.abc import Sequence
from functools import lru_cache

from engine.game import Effort
from engine.games.thornberrys import grid
from engine.games.thornberrys.board import COLLECT, REWARD, Board
from engine.games.thornberrys.scoring import outcome, points
from engine.games.thornberrys.state import State
from engine.games.thornberrys.turn import MOVE
from engine.turn import Option, Prompt

EFFORTS = {
    "greedy": Effort(steps=200, breadth=6),
    "easy": Effort(steps=200, breadth=12, blur=1.5),
    "normal": Effort(steps=200, breadth=4, finalists=4, samples=3, horizon=0),
    "hard": Effort(steps=400, breadth=6, finalists=6, samples=36, horizon=1),
    "playout": Effort(steps=20, breadth=1),
}

_WIN = 3.0
_STEPS_A_TURN = 3
_NEARNESS = 0.15
# A mover's claim on a goal, by the steps to it. Whole numbers are the same on every platform.
_CLAIM = tuple(10**9 // (steps + 5) ** 2 for steps in range(48))
_RACE_CLAIM = tuple(10**12 // (steps + 5) ** 4 for steps in range(48))


def evaluate(state: State, seat: int) -> float:
    """Guess the seat's final lead over its best rival. The roll showing is left out as luck."""
    if state.over:
        won = outcome(state).placings[seat] == 1
        return _lead(points(state), seat) + (_WIN if won else -_WIN)
    board, players = state.board, len(state.movers)
    steps = [grid.distances(space, board.wraps) for space in state.movers]
    waits = [(each - state.seat) % players * _STEPS_A_TURN // players for each in range(players)]
    hopes = [float(len(album)) for album in state.albums]
    if not state.untaken:
        return _race(
            state, seat, [(away[board.home] or 6) + w for away, w in zip(steps, waits, strict=True)]
        )
    goals = _goals(board, state.untaken)
    for goal in goals:
        claims = [_CLAIM[away[goal] + wait] for away, wait in zip(steps, waits, strict=True)]
        total = sum(claims)
        for each, claim in enumerate(claims):
            hopes[each] += claim / total
    claims = [_RACE_CLAIM[away[board.home] + wait] for away, wait in zip(steps, waits, strict=True)]
    nearest = _nearest(board, state.untaken)
    for each, claim in enumerate(claims):
        hopes[each] += REWARD * claim / sum(claims) / (len(goals) + 1)
        hopes[each] -= _NEARNESS * max(nearest[state.movers[each]], 1)
    return _lead(hopes, seat)


def _race(state: State, seat: int, steps: Sequence[int]) -> float:
    """Weigh each way that the race could end by how near that mover is."""
    worth, total = 0.0, 0
    for first, away in enumerate(steps):
        totals = points(state)
        totals[first] += REWARD
        lead = _lead(totals, seat)
        won = lead > 0 or (lead == 0 and totals[first] < totals[seat] + (first == seat))
        worth += _RACE_CLAIM[away] * (lead + (_WIN if won else -_WIN))
        total += _RACE_CLAIM[away]
    return worth / total


def _lead(totals: Sequence[float], seat: int) -> float:
    return totals[seat] - max(total for each, total in enumerate(totals) if each != seat)


def shortlist(state: State, seat: int, prompt: Prompt) -> Sequence[Option]:
    """Put photos first, then the best compass square, then the spaces nearest to a goal."""
    board = state.board
    if prompt.kind == COLLECT:
        mine = grid.distances(state.movers[seat], board.wraps)
        return sorted(prompt.options, key=lambda option: -mine[board.photos[option.value]])
    if prompt.kind != MOVE:
        # One photo is as good as another, so only whose it is matters.
        return list({option.detail: option for option in prompt.options}.values())
    nearest = _nearest(board, state.untaken)
    ranked = sorted(prompt.options, key=lambda option: nearest[option.value])
    compass = next((option for option in ranked if option.reveals), None)
    ranked = [option for option in ranked if not option.reveals]
    if compass:
        ranked.insert(sum(not nearest[option.value] for option in ranked[:4]) or 1, compass)
    return ranked


@lru_cache(maxsize=512)
def _goals(board: Board, untaken: int) -> tuple[int, ...]:
    return tuple(board.photos[animal] for animal in grid.members(untaken)) or (board.home,)


@lru_cache(maxsize=512)
def _nearest(board: Board, untaken: int) -> bytes:
    """Return the steps from each space to the nearest photo, or in the race to Home."""
    away = [grid.distances(goal, board.wraps) for goal in _goals(board, untaken)]
    return bytes(map(min, zip(*away, strict=True)))
