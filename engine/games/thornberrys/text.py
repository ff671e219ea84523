"""The game in words: help, the rules' topics, and each picture as text."""

from collections.abc import Iterable

from engine.game import Topic
from engine.games.thornberrys.animals import ANIMALS, CONTINENTS
from engine.games.thornberrys.board import (
    COMPASS,
    MOVERS,
    REWARD_POINTS,
    Board,
)
from engine.games.thornberrys.cards import CARD_TEXTS, COLLECT, ROLL_AGAIN, STEAL
from engine.games.thornberrys.grid import NAMES
from engine.games.thornberrys.scoring import points
from engine.games.thornberrys.state import State
from engine.games.thornberrys.turn.moves import move_options
from engine.games.thornberrys.turn.turn import opening_text
from engine.turn import who

HOW_TO_PLAY = """\
Travel the world and take photos of 20 wild animals. Then race back Home. The most points wins.

**Your turn**
The die is already rolled for you. Move up to that many steps: up, down, left or right. You may \
turn corners and stop early. Go around the other movers.

**Where you stop**
📷 On an animal: you take its photo. Each photo is **1 point**.
🧭 On a compass square: you draw a Compass Card. You also draw one if you roll the compass.

**Compass Cards**
A card may send you to an X, give you a photo, let you take a photo from the leader, or let you \
roll again. If you can't do what it says, you roll again.

**The race Home**
When all 20 photos are taken, hurry back to the Commvee, the van where you started. The first \
player Home gets **3 points**, and the game ends.

**Typing a move**
Press **Take turn**, or type where you go: `/move j5`, `/move lion` or `/move home`. If you \
rolled the compass, type `/move draw`.

With `advanced=true` you can step off one edge of the map and come back on the other side.

The map, the animals, the die and most of the cards are house values: we made them up, because \
the rulebook does not show them."""

_HOUSE = "*House value.*"
_CARD_TITLES = {STEAL: "Cheeky monkey", COLLECT: "Lucky shot", ROLL_AGAIN: "Roll again"}
_CARD_NOTES = {
    STEAL: "You choose the photo. If other players tie for the most, you choose among them. "
    "If nobody has more than you, roll again.",
    COLLECT: "Your mover stays where it is. If all the photos are taken, roll again.",
    ROLL_AGAIN: "The new roll is like any other.",
}
_TRAVEL_NOTE = "If another mover is there, you swap places. If you are there already, roll again."


def card_title(card: str) -> str:
    """Name a Compass Card."""
    return _CARD_TITLES.get(card) or f"Go to {CONTINENTS[card]}"


def rolled(state: State) -> str:
    """Say what the die shows."""
    return f"{who(state.seat)} rolled {'the compass' if state.roll == COMPASS else state.roll}"


def progress(state: State) -> str:
    """Say how far the game has come."""
    if state.over:
        return "Game over"
    if left := state.untaken.bit_count():
        return f"{_count(left, 'photo')} left"
    return f"Race Home! {_count(state.race_rounds_left, 'round')} left"


def status(state: State) -> str:
    """Give the progress and the roll that is showing."""
    if state.over:
        return progress(state)
    if not state.turns:
        return f"{who(state.seat)} won the opening roll and goes first · {rolled(state)}"
    return f"{progress(state)} · {rolled(state)}"


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def _spaces(spaces: Iterable[int]) -> str:
    return ", ".join(NAMES[space] for space in spaces) or "none"


def _photos(state: State, animals: Iterable[int]) -> str:
    return ", ".join(f"{ANIMALS[a].name} {NAMES[state.board.photos[a]]}" for a in animals) or "none"


def _standing(state: State, seat: int) -> str:
    reward = ", with the Reward Card" if seat == state.reward else ""
    return (
        f"{who(seat)} ({MOVERS[seat]}) is on {NAMES[state.movers[seat]]} and has "
        f"{_count(points(state)[seat], 'point')}{reward}."
    )


def describe_board(state: State) -> str:
    """Put the map into words."""
    board = state.board
    lines = [f"{status(state)}."]
    if not state.turns:
        lines.append(opening_text(state))
    reach = []
    if not state.over and state.roll != COMPASS:
        reach = sorted(option.value for option in move_options(state, state.seat))
        near = [animal for animal in state.untaken_photos() if board.photos[animal] in reach]
        lines.append(f"Photos in reach: {_photos(state, near)}.")
    for seat, album in enumerate(state.albums):
        photos = ", ".join(ANIMALS[animal].name for animal in album) or "none"
        lines.append(f"{_standing(state, seat)} Photos: {photos}.")
    lines.append(f"Still to photograph: {_photos(state, state.untaken_photos())}.")
    lines.append(f"Home: {NAMES[board.home]}. Compass squares: {_spaces(board.compasses)}.")
    if reach:
        lines.append(f"Spaces in reach: {_spaces(reach)}.")
    lines.append(f"Cards used: {', '.join(map(card_title, state.discards)) or 'none'}.")
    edges = "Movers may cross its edges." if board.wraps else "Its edges can't be crossed."
    lines.append(f"The map has columns A to P and rows 1 to 9. {edges}")
    return "\n".join(lines)


def describe_album(state: State, seat: int) -> str:
    """List a seat's photos with their facts."""
    facts = [f"{ANIMALS[animal].title}: {ANIMALS[animal].fact}" for animal in state.albums[seat]]
    return "\n".join([_standing(state, seat), *(facts or ["No photos yet."])])


def describe_animals(state: State) -> str:
    """Say where each animal is, or who has its photo."""
    lines = []
    for index, animal in enumerate(ANIMALS):
        holder = state.holder(index)
        where = (
            f"on {NAMES[state.board.photos[index]]}" if holder is None else f"{who(holder)} has it"
        )
        lines.append(f"{animal.title}, {CONTINENTS[animal.continent]}: {where}.")
    return "\n".join(lines)


def topics(board: Board) -> list[Topic]:
    """List the terms, the cards and the animals."""
    cards = [
        Topic(
            card_title(card),
            f"“{text}” {_CARD_NOTES.get(card, _TRAVEL_NOTE)}\n"
            + (f"The X is on {NAMES[board.mark(card)]}. " if card in CONTINENTS else "")
            + f"The deck has {board.cards.count(card)} of this card. {_HOUSE}",
        )
        for card, text in CARD_TEXTS.items()
    ]
    animals = [
        Topic(
            animal.title,
            f"{animal.emoji} {animal.fact}\nIts photo is worth 1 point. "
            f"Find it in {CONTINENTS[animal.continent]}, on {NAMES[space]}. {_HOUSE}",
        )
        for animal, space in zip(ANIMALS, board.photos, strict=True)
    ]
    return [*(Topic(*term) for term in _terms(board).items()), *cards, *animals]


def _terms(board: Board) -> dict[str, str]:
    faces = ", ".join("compass" if face == COMPASS else str(face) for face in board.die)
    return {
        "Moving": "Move up to the number that you rolled: up, down, left or right, and at least "
        "1 step. You may turn corners. Land and sea are the same. You can't stop on another mover "
        "or go through one, except at Home. Only the space where you stop counts.",
        "Die": "The die is rolled for you as your turn begins. A compass means that you draw a "
        f"Compass Card instead of moving.\nIts faces are {faces}. {_HOUSE}",
        "Opening roll": "Everyone rolls, and the highest number goes first. A compass is rolled "
        "again, and so is a tie for the highest.",
        "Photos": "Stop on an animal that nobody has photographed to take its photo. "
        "Each photo is worth 1 point.",
        "Compass Cards": "Draw one when you roll the compass or stop on a compass square, and do "
        "what it says. If you can't, roll again. When all 12 are used, they are shuffled.\n"
        f"The compass squares are {_spaces(board.compasses)}. {_HOUSE}",
        "Home": "Everyone starts at the Commvee, the family's van. Any number of movers fit there."
        f"\nIt is on {NAMES[board.home]}. {_HOUSE}",
        "Race Home": "The race starts when the last photo is taken. The first player to move onto "
        "Home wins the Reward Card, and the game ends. You don't need an exact roll. If you are "
        "at Home when the race starts, you must leave and come back.\n"
        f"If nobody is Home after {_count(board.race_rounds, 'round')}, the game ends. {_HOUSE}",
        "Reward Card": f"It is worth {REWARD_POINTS} points, and goes to the first player Home.",
        "Winning": "The most points wins. The Reward Card wins a tie; other ties are shared.",
        "Advanced Play": "The world is round! With `advanced=true`, you can step off one edge of "
        "the map and come back on the other side, in the same row or column. That is 1 step.",
        "House values": "The rulebook does not show the map, the animals, the die or most of the "
        "Compass Cards, so we made up our own. They may not match the printed game.",
    }
