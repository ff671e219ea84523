"""The contents of the box. A colour is an index into `COLOURS`; a card is its Flowers' letters."""

import msgspec

from engine.kit.values import convert, read_data

COLOURS = ("red", "yellow", "blue", "grey", "white")
LETTERS = "rybgw"
RED, YELLOW, BLUE, GREY, WHITE = range(5)
ANIMALS = ("orangutan", "Sumatran tiger", "cassowary", "rhinoceros hornbill", "Sumatran rhino")
WILD, PANGOLIN = "wild", "pangolin"


class Scenario(msgspec.Struct, frozen=True):
    """Five Ecosystem cards, and the score to reach. Its layout is in `LAYOUTS`."""

    ecosystems: tuple[int, ...]
    target: int


_DATA = read_data("engine.games.hutan", "components.toml")
BOARDS = convert(_DATA["boards"], dict[str, str])
LAYOUTS = convert(_DATA["layouts"], dict[str, tuple[str, ...]])
SCENARIOS = convert(_DATA["scenarios"], dict[str, Scenario])
RANKS = convert(_DATA["ranks"], dict[str, tuple[int, ...]])
AREA_POINTS: dict[int, int] = {int(size): n for size, n in _DATA["points"]["area"].items()}
ANIMAL_POINTS: dict[int, int] = {int(size): n for size, n in _DATA["points"]["animal"].items()}
TREE_POINTS: int = _DATA["points"]["tree"]
DECK: tuple[str, ...] = tuple(
    face for kind in _DATA["cards"] for face in kind["faces"] for _ in range(kind["copies"])
)
# The colours on each card that is not wild, in the order that they are planted.
FLOWERS = {card: tuple(LETTERS.index(letter) for letter in card) for card in DECK if card != WILD}


def card_name(card: str) -> str:
    """Name a card, or the Pangolin: `rb` is "Red + Blue"."""
    if card in FLOWERS:
        return " + ".join(COLOURS[colour].title() for colour in FLOWERS[card])
    return card.title()
