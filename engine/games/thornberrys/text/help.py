"""How to play, and every term, card and animal for `/rules`."""

from engine.game import Topic
from engine.games.thornberrys.animals import ANIMALS, CONTINENTS, Animal
from engine.games.thornberrys.board import (
    COMPASS,
    MOVERS,
    REWARD_POINTS,
    Board,
)
from engine.games.thornberrys.cards import CARD_TEXTS, COLLECT, ROLL_AGAIN, STEAL, card_title
from engine.games.thornberrys.grid import NAMES, Space, space_names
from engine.games.thornberrys.state import State
from engine.games.thornberrys.values import VALUES, make_board
from engine.kit.phrases import counted, listed
from engine.topics import TYPING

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

With `advanced=true` you can step off one edge of the map and come back on the other side.

The map, the animals, the die and most of the cards are house values: we made them up, because \
the rulebook does not show them."""

_HOUSE = "*House value.*"
_CARD_NOTES = {
    STEAL: "You choose the photo. If other players tie for the most, you choose among them. "
    "If nobody has more than you, roll again.",
    COLLECT: "Your mover stays where it is. If all the photos are taken, roll again.",
    ROLL_AGAIN: "The new roll is like any other.",
}
_TRAVEL_NOTE = "If another mover is there, you swap places. If you are there already, roll again."
_ALIASES = {
    "Moving": ("👣", "step"),
    "Movers": MOVERS,
    "Photos": ("📷",),
    "Compass Cards": ("🧭",),
    "Home": ("🚐", "Commvee"),
    card_title("south-america"): ("Amazon",),
}


def topics(view: State | None) -> list[Topic]:
    """List the topics, with the values of the game in view, or else the defaults."""
    board = view.board if view else make_board(VALUES.defaults)
    return [
        *(Topic(title, text, _ALIASES.get(title, ())) for title, text in _terms(board).items()),
        *(_card_topic(board, card) for card in CARD_TEXTS),
        *(
            _animal_topic(animal, space)
            for animal, space in zip(ANIMALS, board.photos, strict=True)
        ),
    ]


def _card_topic(board: Board, card: str) -> Topic:
    where = f"The X is on {NAMES[board.mark(card)]}. " if card in CONTINENTS else ""
    return Topic(
        card_title(card),
        f"“{CARD_TEXTS[card]}” {_CARD_NOTES.get(card, _TRAVEL_NOTE)}\n"
        f"{where}The deck has {board.cards.count(card)} of this card. {_HOUSE}",
        _ALIASES.get(card_title(card), ()),
        card,
    )


def _animal_topic(animal: Animal, space: Space) -> Topic:
    return Topic(
        animal.title,
        f"{animal.emoji} {animal.fact}\nIts photo is worth 1 point. "
        f"Find it in {CONTINENTS[animal.continent]}, on {NAMES[space]}. {_HOUSE}",
        (animal.emoji,),
        animal.key,
    )


def _terms(board: Board) -> dict[str, str]:
    faces = ", ".join("compass" if face == COMPASS else str(face) for face in board.die)
    return {
        TYPING: "Type where you go: `/move j5`, `/move lion` or `/move home`. If you rolled the "
        "compass, type `/move draw`.",
        "Moving": "Move up to the number that you rolled: up, down, left or right, and at least "
        "1 step. You may turn corners. Land and sea are the same. You can't stop on another mover "
        "or go through one, except at Home. Only the space where you stop counts.",
        "Movers": f"Each player moves one of the family: {listed(MOVERS, 'or')}. They all follow "
        "the same rules.",
        "Die": "The die is rolled for you as your turn begins. A compass means that you draw a "
        f"Compass Card instead of moving.\nIts faces are {faces}. {_HOUSE}",
        "Opening roll": "Everyone rolls, and the highest number goes first. A compass is rolled "
        "again, and so is a tie for the highest.",
        "Photos": "Stop on an animal that nobody has photographed to take its photo. "
        "Each photo is worth 1 point.",
        "Compass Cards": "Draw one when you roll the compass or stop on a compass square, and do "
        "what it says. If you can't, roll again. When all 12 are used, they are shuffled.\n"
        f"The compass squares are {space_names(board.compasses)}. {_HOUSE}",
        "Home": "Everyone starts at the Commvee, the family's van. Any number of movers fit there."
        f"\nIt is on {NAMES[board.home]}. {_HOUSE}",
        "Race Home": "The race starts when the last photo is taken. The first player to move onto "
        "Home wins the Reward Card, and the game ends. You don't need an exact roll. If you are "
        "at Home when the race starts, you must leave and come back.\n"
        f"If nobody is Home after {counted(board.race_rounds, 'round')}, the game ends. {_HOUSE}",
        "Reward Card": f"It is worth {REWARD_POINTS} points, and goes to the first player Home.",
        "Winning": "The most points wins. The Reward Card wins a tie; other ties are shared.",
        "Advanced Play": "The world is round! With `advanced=true`, you can step off one edge of "
        "the map and come back on the other side, in the same row or column. That is 1 step.",
        "House values": "The rulebook does not show the map, the animals, the die or most of the "
        "Compass Cards, so we made up our own. They may not match the printed game.",
    }
