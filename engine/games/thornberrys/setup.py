"""The lobby's settings, and the start of a game."""

from engine.chance import Chance
from engine.game import Setting, Setup
from engine.games.thornberrys.board import COMPASS, Board
from engine.games.thornberrys.state import State
from engine.games.thornberrys.values import Values, make_board
from engine.kit.values import convert

SETTINGS = (
    Setting(
        "advanced",
        "Advanced Play: travel around the world",
        {"false": "the map has edges", "true": "step off one edge and on at the other"},
        default="false",
    ),
)


def new_game(setup: Setup) -> State:
    """Put everyone at Home, find who goes first, and roll for that first move."""
    board = make_board(convert(setup.values, Values), wraps=setup.settings["advanced"] == "true")
    chance = Chance(setup.seed)
    first_seat, opening_rolls = opening_roll(board, setup.players, chance)
    return State(
        board=board,
        chance=chance,
        deck=chance.shuffled(board.cards),
        movers=[board.home] * setup.players,
        albums=[()] * setup.players,
        trails=[()] * setup.players,
        opening=opening_rolls,
        seat=first_seat,
        roll=chance.pick(board.die),
        rules_version=setup.rules_version,
    )


def opening_roll(
    board: Board, players: int, chance: Chance
) -> tuple[int, tuple[tuple[int, ...], ...]]:
    """Return the seat that rolls highest, and each seat's rolls. A tie for highest rolls again."""
    rolls: list[tuple[int, ...]] = [()] * players
    contenders = list(range(players))
    while len(contenders) > 1:
        for seat in contenders:
            rolls[seat] += (_roll_a_number(board, chance),)
        highest = max(rolls[seat][-1] for seat in contenders)
        contenders = [seat for seat in contenders if rolls[seat][-1] == highest]
    return contenders[0], tuple(rolls)


def _roll_a_number(board: Board, chance: Chance) -> int:
    face = chance.pick(board.die)
    while face == COMPASS:
        face = chance.pick(board.die)
    return face
