"""The game's nouns and fixed numbers. Resources and species are indexes into these tuples."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

# Each resource's letter in values.toml, tiles and tokens. L is for Flower.
LETTERS = "FCLM"
RESOURCES = ("Fruit", "Coral", "Flower", "Mushroom")
RESOURCE_EMOJI = ("🍎", "🪸", "🌻", "🍄")
# The one habitat that gives a net. It is numbered after the four resources.
NET_HABITAT = 4
SPECIES = ("Crustacean", "Mammal", "Bird", "Reptile", "Fish", "Insect", "Dragon")
SPECIES_EMOJI = ("🦀", "🦊", "🐦", "🐢", "🐟", "🐝", "🐲")
# The types of Creature card.
KINDS = ("Instant", "Recharge", "Continuous", "Energy", "End")
INSTANT, RECHARGE, CONTINUOUS, ENERGY, END = range(5)

# Stands for a card that may not be seen, and for an empty Wilderness slot.
NO_CARD = 0
# Stands for the seat in an achievement slot that nobody has claimed.
VACANT = -1
# The seat number that the solo opponent has in achievement slots.
TINGENT_SEAT = 1
# Cards with higher numbers belong to the expansion.
BASE_CARDS = 126
WILDERNESS_SLOTS = 6
# A player's pieces: the captain and two others.
CREW = 3
MAX_RESOURCES, MAX_NETS, HAND_LIMIT, EGG_SLOTS = 6, 3, 5, 12
OPENING_DEAL, OPENING_HAND = 8, 4
# Unhatched eggs needed to gain a Beast, and the energy that some Beasts wake with.
BEAST_EGGS, BEAST_ENERGY = 4, 2
# Some abilities apply to cards that cost at least this much.
BIG_COST = 4
TROPHY_POINTS = 3
# At the end, this many resources and nets score 1 VP.
LEFTOVERS_PER_POINT = 4

# The time track's spaces, as values.toml writes them. Every space also gives a net.
NEW_EGGS, NEW_WILDERNESS, REMOVE_TROPHY, NET_ONLY = "T", "S", "E", "-"

# What each egg slot pays: VP, or a reward's name. The last entry is for every egg beyond.
STORAGE: tuple[int | str, ...] = (1, "card", 1, "resource", 1, "card", 1, "resource", 1, 1, 2, 3, 2)
# The reward for reaching each of these scores.
SCORE_TRACK = {
    5: "discovery",
    10: "net",
    15: "net",
    20: "net",
    25: "discovery",
    30: "trophy",
    35: "net",
    40: "discovery",
    45: "net",
    50: "trophy",
}

# Each special effect in a few words, for labels and pictures.
SPECIALS = {
    "food": "+1 resource",
    "flip1": "flip 1 egg",
    "sweep": "sweep, take 1",
    "points": "3 VP",
    "pouch": "pouch egg",
    "draw": "draw 2",
    "take": "take 1 + food",
    "recharge": "run Recharge",
    "discard": "discard for 2",
    "flip2": "flip 2 eggs",
    "play": "play a card",
}


class Level(NamedTuple):
    """A difficulty of the solo opponent."""

    stars: float
    face_down_points: int
    """What each of its face-down cards scores."""


LEVELS = {
    "lazy": Level(stars=0, face_down_points=1),
    "easygoing": Level(stars=1, face_down_points=2),
    "wild": Level(stars=2.5, face_down_points=3),
    "terrifying": Level(stars=3.5, face_down_points=3),
}


class Event(Enum):
    """What sets off a Continuous card or a Beast. Each value completes "Whenever ..."."""

    BIG_CARD = "you play a card costing 4 or more"
    INSTANT_CARD = "you play an Instant"
    END_CARD = "you play an End card"
    TROPHY = "you gain a trophy"
    RECHARGE_RUN = "a Recharge card of yours runs"
    DRAW = "you draw a card"
    DISCARD = "you discard a card from your hand"
    EGG = "you gain an egg"
    EGGS_TURNED = "you flip or hatch any number of eggs"
    MAIN_CLAIM = "you claim a Main achievement"


def counts_text(counts: Sequence[int], names: Sequence[str] = RESOURCES) -> str:
    """Return "2 Fruit, 1 Coral", or "nothing"."""
    listed = (f"{count} {name}" for count, name in zip(counts, names, strict=True) if count)
    return ", ".join(listed) or "nothing"


def sentence(text: str) -> str:
    """Give a clause its capital and full stop."""
    return f"{text[0].upper()}{text[1:]}."
