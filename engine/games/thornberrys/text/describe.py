"""The status line, and each picture in words for those who cannot see it."""

from collections.abc import Iterable

from engine.game import PLAYER
from engine.games.thornberrys.animals import ANIMALS, CONTINENTS
from engine.games.thornberrys.board import (
    COMPASS,
    MOVERS,
)
from engine.games.thornberrys.cards import card_title
from engine.games.thornberrys.grid import NAMES, space_names
from engine.games.thornberrys.scoring import totals
from engine.games.thornberrys.state import State
from engine.games.thornberrys.turn.moves import move_options
from engine.games.thornberrys.turn.turn import opening_text
from engine.kit.phrases import counted
from engine.turn import who

ANIMALS_SHEET = "animals"


def roll_text(view: State) -> str:
    """Say what the die shows."""
    return f"{who(view.seat)} rolled {'the compass' if view.roll == COMPASS else view.roll}"


def progress(view: State) -> str:
    """Say how far the game has come."""
    if view.over:
        return "Game over"
    if left := view.untaken.bit_count():
        return f"{counted(left, 'photo')} left"
    return f"Race Home! {counted(view.race_rounds_left, 'round')} left"


def status(view: State) -> str:
    """Give the progress and the roll that is showing."""
    if view.over:
        return progress(view)
    if not view.turns:
        return f"{who(view.seat)} won the opening roll and goes first · {roll_text(view)}"
    return f"{progress(view)} · {roll_text(view)}"


def describe(view: State, sheet: str, seat: int) -> str:
    """Put a sheet into words."""
    if sheet == PLAYER:
        return _album(view, seat)
    if sheet == ANIMALS_SHEET:
        return _animals(view)
    return _board(view)


def caption(view: State, sheet: str, seat: int) -> str:
    """Give the facts that go with a player's photos."""
    return _album(view, seat) if sheet == PLAYER else ""


def _photo_list(view: State, animals: Iterable[int]) -> str:
    return ", ".join(f"{ANIMALS[a].name} {NAMES[view.board.photos[a]]}" for a in animals) or "none"


def _standing(view: State, seat: int) -> str:
    reward = ", with the Reward Card" if seat == view.reward else ""
    return (
        f"{who(seat)} ({MOVERS[seat]}) is on {NAMES[view.movers[seat]]} and has "
        f"{counted(totals(view)[seat], 'point')}{reward}."
    )


def _board(view: State) -> str:
    """Describe the map, beginning with what the seat to move needs."""
    board = view.board
    lines = [f"{status(view)}."]
    if not view.turns:
        lines.append(opening_text(view))
    reach = []
    if not view.over and view.roll != COMPASS:
        reach = sorted(option.value for option in move_options(view, view.seat))
        near = [animal for animal in view.untaken_photos() if board.photos[animal] in reach]
        lines.append(f"Photos in reach: {_photo_list(view, near)}.")
    for seat, album in enumerate(view.albums):
        photos = ", ".join(ANIMALS[animal].name for animal in album) or "none"
        lines.append(f"{_standing(view, seat)} Photos: {photos}.")
    lines.append(f"Still to photograph: {_photo_list(view, view.untaken_photos())}.")
    lines.append(f"Home: {NAMES[board.home]}. Compass squares: {space_names(board.compasses)}.")
    if reach:
        lines.append(f"Spaces in reach: {space_names(reach)}.")
    lines.append(f"Cards used: {', '.join(map(card_title, view.discards)) or 'none'}.")
    edges = "Movers may cross its edges." if board.wraps else "Its edges can't be crossed."
    lines.append(f"The map has columns A to P and rows 1 to 9. {edges}")
    return "\n".join(lines)


def _album(view: State, seat: int) -> str:
    """List a seat's photos with their facts."""
    facts = [f"{ANIMALS[animal].title}: {ANIMALS[animal].fact}" for animal in view.albums[seat]]
    return "\n".join([_standing(view, seat), *(facts or ["No photos yet."])])


def _animals(view: State) -> str:
    """Say where each animal is, or who has its photo."""
    lines = []
    for index, animal in enumerate(ANIMALS):
        holder = view.holder(index)
        where = (
            f"on {NAMES[view.board.photos[index]]}" if holder is None else f"{who(holder)} has it"
        )
        lines.append(f"{animal.title}, {CONTINENTS[animal.continent]}: {where}.")
    return "\n".join(lines)
