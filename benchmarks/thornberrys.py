"""The Wild Thornberrys Game's rows of the strength table."""

from benchmarks.strength import duel
from engine.chance import Chance
from engine.game import AnyGame
from engine.games.thornberrys import GAME
from engine.games.thornberrys.grid import distances
from engine.games.thornberrys.state import State
from engine.games.thornberrys.turn.turn import MOVE
from engine.run import Run


def heading_for_the_nearest_photo(game: AnyGame, start: State, seat: int, chance: Chance) -> Run:
    """Move as near as possible to a photo, or Home if none is left. Choose all else at random."""
    state = start.copy()
    board = state.board
    run = Run(game, state, seat)
    run.hurry()
    while run.prompt:
        options = chance.shuffled(run.prompt.options)
        if run.prompt.kind == MOVE:
            goals = [board.photos[animal] for animal in state.untaken_photos()] or [board.home]
            away = [distances(goal, board.wraps) for goal in goals]
            options.sort(key=lambda option: min(steps[option.value] for steps in away))
        run.pick(options[0])
        run.hurry()
    return run


ROWS = [
    duel(GAME, "hard", "random", target=0.9),
    duel(GAME, "hard", heading_for_the_nearest_photo, target=0.5, games=300),
    duel(GAME, "hard", heading_for_the_nearest_photo, 0.5, settings={"advanced": "true"}),
    duel(GAME, "hard", "normal", target=0.5, games=200),
    duel(GAME, "normal", "easy", target=0.5, games=400),
    duel(GAME, "easy", "random", target=0.9, games=400),
]
