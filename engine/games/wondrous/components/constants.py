"""The game's nouns and fixed numbers. Resources and species are indexes into these tuples."""

from collections.abc import Sequence
from enum import Enum

LETTERS = "FCLM"
RESOURCES = ("Fruit", "Coral", "Flower", "Mushroom")
RESOURCE_EMOJI = ("🍎", "🪸", "🌸", "🍄")
NET_HABITAT = 4
SPECIES = ("Crustacean", "Mammal", "Bird", "Reptile", "Fish", "Insect", "Dragon")
SPECIES_EMOJI = ("🦀", "🦊", "🐦", "🐢", "🐟", "🐝", "🐲")
KINDS = ("Instant", "Recharge", "Continuous", "Energy", "End")
INSTANT, RECHARGE, CONTINUOUS, ENERGY, END = range(5)

# Stands for a card that may not be seen, and for an empty Wilderness slot.
NO_CARD = 0
VACANT = -1
# The seat number that the solo opponent has in achievement slots.
TINGENT_SEAT = 1
BASE_CARDS = 126
MAX_RESOURCES, MAX_NETS, HAND_LIMIT, EGG_SLOTS = 6, 3, 5, 12
OPENING_DEAL, OPENING_HAND = 8, 4
BEAST_EGGS = 4
BIG_COST = 4
TROPHY_POINTS = 3

# What each egg slot pays: VP, or a reward's name. The last entry is for every egg beyond.
STORAGE: tuple[int | str, ...] = (1, "card", 1, "resource", 1, "card", 1, "resource", 1, 1, 2, 3, 2)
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

# Each level's stars of difficulty, and VP for a face-down card.
LEVELS = {"lazy": (1, 1), "easygoing": (2, 2), "wild": (3, 3), "terrifying": (4, 3)}


class Event(Enum):
    """What a lasting ability waits for. The values are its text."""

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
