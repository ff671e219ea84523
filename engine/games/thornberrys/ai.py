"""How the computer players judge a position, and which moves they think about."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from engine.game import Effort
from engine.games.thornberrys import grid
from engine.games.thornberrys.board import REWARD_POINTS, Board
from engine.games.thornberrys.cards import COLLECT
from engine.games.thornberrys.scoring import places, totals
from engine.games.thornberrys.state import State
from engine.games.thornberrys.turn.turn import MOVE
from engine.kit.masks import bits
from engine.turn import Option, Prompt

EFFORTS = {
    "greedy": Effort(steps=200, breadth=3),
    "easy": Effort(steps=200, breadth=60, blur=6.0),
    "normal": Effort(steps=200, breadth=4, blur=0.8),
    "hard": Effort(steps=400, breadth=7, finalists=7, samples=20, stages=3, horizon=1),
    "playout": Effort(steps=20, breadth=1),
}

_WIN = 3.0
_STEPS_A_TURN = 3
# A photo in the album is worth more than a claim on it, or nobody would hurry to take one.
_PATIENCE = 0.5
# A mover's claim on a goal, by the steps to it. Whole numbers are the same on every platform.
_PHOTO_CLAIM = tuple(10**9 // (steps + 5) ** 2 for steps in range(32))
_HOME_CLAIM = tuple(10**12 // (steps + 5) ** 4 for steps in range(32))


def evaluate(state: State, seat: int) -> float:
    """Guess the seat's final lead over its best rival. The roll showing is left out as luck."""
    if state.over:
        return _ending(state, seat, state.reward)
    board, players = state.board, len(state.movers)
    # Each mover's steps to every space, and its wait for a turn counted in steps.
    movers = [
        (
            grid.distances(space, board.wraps),
            (each - state.seat) % players * _STEPS_A_TURN // players,
        )
        for each, space in enumerate(state.movers)
    ]
    # A mover at Home needs a turn to leave, and another to come back.
    race = [_HOME_CLAIM[(away[board.home] or 2 * _STEPS_A_TURN) + wait] for away, wait in movers]
    if not state.untaken:
        worth = 0.0
        for first, claim in enumerate(race):
            worth += claim * _ending(state, seat, first)
        return worth / sum(race)

    goals = _goals(board, state.untaken)
    # Being near Home counts for more as the photos run out.
    prize = REWARD_POINTS / (len(goals) + 1) / sum(race)
    hopes = [len(album) + prize * claim for album, claim in zip(state.albums, race, strict=True)]
    for goal in goals:
        claims = [_PHOTO_CLAIM[away[goal] + wait] for away, wait in movers]
        share = _PATIENCE / sum(claims)
        for each, claim in enumerate(claims):
            hopes[each] += share * claim
    return _lead(hopes, seat)


def _ending(state: State, seat: int, reward: int | None) -> float:
    """Value the game's ending now, with the Reward Card going to a given seat."""
    ended = replace(state, reward=reward)
    won = places(ended)[seat] == 1
    return _lead(totals(ended), seat) + (_WIN if won else -_WIN)


def _lead(totals: Sequence[float], seat: int) -> float:
    return totals[seat] - max(total for each, total in enumerate(totals) if each != seat)


def shortlist(state: State, seat: int, prompt: Prompt) -> Sequence[Option]:
    """Rank spaces by their steps to a goal, with the best compass square second.

    A photo in reach is always taken, and so is a win at Home: stalling would make a dull game.
    """
    board = state.board
    if prompt.kind == COLLECT:
        mine = grid.distances(state.movers[seat], board.wraps)
        return sorted(prompt.options, key=lambda option: -mine[board.photos[option.value]])
    if prompt.kind != MOVE:
        # One photo is as good as another, so only whose it is matters.
        return list({state.holder(option.value): option for option in prompt.options}.values())
    nearest = _nearest(board, state.untaken)
    ranked = sorted(prompt.options, key=lambda option: nearest[option.value])
    if not nearest[ranked[0].value] and (state.untaken or _ending(state, seat, seat) > 0):
        return [option for option in ranked if not nearest[option.value]]
    compasses = [option for option in ranked if option.value in board.compasses]
    walks = [option for option in ranked if option.value not in board.compasses]
    return walks[:1] + compasses[:1] + walks[1:]


@lru_cache(maxsize=512)
def _goals(board: Board, untaken: int) -> tuple[int, ...]:
    return tuple(board.photos[animal] for animal in bits(untaken)) or (board.home,)


@lru_cache(maxsize=512)
def _nearest(board: Board, untaken: int) -> bytes:
    """Return the steps from each space to the nearest photo, or in the race to Home."""
    away = [grid.distances(goal, board.wraps) for goal in _goals(board, untaken)]
    return bytes(map(min, zip(*away, strict=True)))
