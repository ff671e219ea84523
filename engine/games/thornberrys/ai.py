"""The computer players: evaluating a position, and choosing which moves to search."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from engine.game import Effort
from engine.games.thornberrys import grid
from engine.games.thornberrys.board import REWARD_POINTS, Board
from engine.games.thornberrys.cards import COLLECT, STEAL
from engine.games.thornberrys.grid import Space
from engine.games.thornberrys.scoring import places, totals
from engine.games.thornberrys.state import State
from engine.games.thornberrys.turn.turn import MOVE
from engine.kit.masks import Mask, bits
from engine.turn import Option, Prompt

EFFORTS = {
    "greedy": Effort(steps=200, breadth=3),
    "easy": Effort(steps=200, breadth=60, blur=6.0),
    "normal": Effort(steps=200, breadth=4, blur=0.8),
    "hard": Effort(steps=400, breadth=7, finalists=7, samples=20, stages=3, horizon=1),
    "playout": Effort(steps=20, breadth=1),
}

# Winning counts as this many more points of lead, and losing as this many fewer.
_WIN_BONUS = 3.0
_STEPS_A_TURN = 3
# A photo still on the map counts for less than one in an album, or nobody would hurry to take it.
_UNTAKEN_PHOTO_WORTH = 0.5
# By the steps to a goal, a mover's odds of getting there first, relative to the other movers'.
# They are whole numbers so that they come out the same on every platform.
_PHOTO_ODDS = tuple(10**9 // (steps + 5) ** 2 for steps in range(32))
_HOME_ODDS = tuple(10**12 // (steps + 5) ** 4 for steps in range(32))


def evaluate(state: State, seat: int) -> float:
    """Guess the seat's final lead over its best rival. The roll showing is ignored as luck."""
    if state.over:
        return _final_lead(state, seat, reward_seat=state.reward)
    board, players = state.board, len(state.movers)
    # For each mover: its steps to every space, and its wait for its turn, also counted in steps.
    movers = [
        (
            grid.distances(space, board.wraps),
            (mover - state.seat) % players * _STEPS_A_TURN // players,
        )
        for mover, space in enumerate(state.movers)
    ]
    # A mover at Home needs a turn to leave, and another to come back.
    race_odds = [
        _HOME_ODDS[(steps_to[board.home] or 2 * _STEPS_A_TURN) + wait] for steps_to, wait in movers
    ]
    if not state.untaken:
        lead = 0.0
        for winner, odds in enumerate(race_odds):
            lead += odds * _final_lead(state, seat, reward_seat=winner)
        return lead / sum(race_odds)

    photos = _goals(board, state.untaken)
    # Being near Home counts for more as the photos run out.
    reward_share = REWARD_POINTS / (len(photos) + 1) / sum(race_odds)
    expected = [
        len(album) + reward_share * odds
        for album, odds in zip(state.albums, race_odds, strict=True)
    ]
    for photo in photos:
        photo_odds = [_PHOTO_ODDS[steps_to[photo] + wait] for steps_to, wait in movers]
        share = _UNTAKEN_PHOTO_WORTH / sum(photo_odds)
        for mover, odds in enumerate(photo_odds):
            expected[mover] += share * odds
    return _lead(expected, seat)


def _final_lead(state: State, seat: int, reward_seat: int | None) -> float:
    """Return the seat's lead if the game ended now, with `reward_seat` first Home."""
    ended = replace(state, reward=reward_seat)
    won = places(ended)[seat] == 1
    return _lead(totals(ended), seat) + (_WIN_BONUS if won else -_WIN_BONUS)


def _lead(points: Sequence[float], seat: int) -> float:
    return points[seat] - max(total for rival, total in enumerate(points) if rival != seat)


def shortlist(state: State, seat: int, prompt: Prompt) -> Sequence[Option]:
    """Return the options worth searching, most promising first."""
    if prompt.kind == MOVE:
        return _promising_moves(state, seat, prompt.options)
    if prompt.kind == COLLECT:
        # Collect the farthest photo, and leave the near ones to walk to.
        steps_to = grid.distances(state.movers[seat], state.board.wraps)
        return sorted(
            prompt.options, key=lambda option: -steps_to[state.board.photos[option.value]]
        )
    if prompt.kind == STEAL:
        # One photo is as good as another, so try one from each player.
        return list({state.holder(option.value): option for option in prompt.options}.values())
    return prompt.options


def _promising_moves(state: State, seat: int, options: Sequence[Option]) -> list[Option]:
    """Rank spaces by their steps to a goal, with the best compass square second.

    A photo in reach is always taken, and so is a win at Home: stalling would make a dull game.
    """
    board = state.board
    steps_left = _steps_to_nearest_goal(board, state.untaken)
    arrivals = [option for option in options if steps_left[option.value] == 0]
    if arrivals and (state.untaken or _final_lead(state, seat, reward_seat=seat) > 0):
        return arrivals
    ranked = sorted(options, key=lambda option: steps_left[option.value])
    compasses = [option for option in ranked if option.value in board.compasses]
    walks = [option for option in ranked if option.value not in board.compasses]
    return walks[:1] + compasses[:1] + walks[1:]


@lru_cache(maxsize=512)
def _goals(board: Board, untaken: Mask) -> tuple[Space, ...]:
    """Return the spaces of the untaken photos or, in the race, Home."""
    return tuple(board.photos[animal] for animal in bits(untaken)) or (board.home,)


@lru_cache(maxsize=512)
def _steps_to_nearest_goal(board: Board, untaken: Mask) -> tuple[int, ...]:
    """Return the steps from each space."""
    by_goal = [grid.distances(goal, board.wraps) for goal in _goals(board, untaken)]
    return tuple(min(steps) for steps in zip(*by_goal, strict=True))
