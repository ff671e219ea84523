"""What is in the box, as the rulebook lists it. The values that it omits are in values.toml."""

from typing import NamedTuple

SMALL = ("woodpecker", "frog", "tamarin", "toucan")
LARGE = ("macaw", "caiman", "otter", "jaguar")
SPECIES = SMALL + LARGE
UNIQUES = ("dolphin", "anaconda", "anteater", "hoatzin", "iguana", "armadillo", "turtle", "sloth")
TREE, FLOWER = PLANTS = ("tree", "flower")
BIRDS = ("woodpecker", "toucan", "macaw", "hoatzin")
MAMMALS = ("tamarin", "otter", "jaguar", "dolphin", "anteater", "armadillo", "sloth")
HERPTILES = ("frog", "caiman", "anaconda", "iguana", "turtle")

TERRAINS = {"F": "forest", "R": "river", "M": "marsh"}
PLANT_TERRAIN = {TREE: "F", FLOWER: "R"}
BONUSES = ("seed", "draw", "compost", "relocate", "special", "renew")
TRACKS = ("tile", "tree", "flower", "storage")

# A token is its value and its resource: "3f". A cost has one amount for each resource.
RESOURCES = "clwf"
RESOURCE_NAMES = ("Currency", "Leaf", "Water", "Fruit")
CURRENCY, LEAF, WATER, FRUIT = range(4)
Cost = tuple[int, ...]
# A bag, boat or play area. Always sorted, so that its order reveals nothing.
Tokens = tuple[str, ...]

TOKEN_COPIES = {
    "1c": 12, "2c": 20, "3c": 12, "4c": 8,
    "1l": 8, "2l": 14, "3l": 12, "4l": 10,
    "1w": 8, "2w": 14, "3w": 12, "4w": 10,
    "2f": 18, "3f": 12, "4f": 10,
}  # fmt: skip
VALUE = {token: int(token[0]) for token in TOKEN_COPIES}
RESOURCE = {token: RESOURCES.index(token[1]) for token in TOKEN_COPIES}
STARTING_BAG = ("1c", "1c", "1c", "1l", "1l", "1w", "1w", "2c", "2c", "2f")

# How many of each species there are, by player count, in the order of SPECIES. Solo uses 2.
STOCK = {2: (6, 6, 6, 4, 4, 4, 3, 3), 3: (9, 9, 9, 6, 5, 5, 4, 4), 4: (12, 12, 12, 8, 6, 6, 5, 5)}
LIGHTNING_STOCK = {
    2: (5, 5, 5, 3, 3, 3, 3, 3),
    3: (7, 7, 7, 5, 4, 4, 4, 3),
    4: (9, 9, 9, 6, 5, 5, 4, 4),
}

INSECT_COPIES = {
    "armed-spider": 2, "assassin-bug": 1, "blushing-phantom": 1, "bullet-ant": 2, "bumblebee": 2,
    "cramers-88": 1, "dung-beetle": 2, "flannel-moth": 2, "giant-centipede": 1,
    "giant-stick-insect": 1, "harvest-spider": 1, "hercules-beetle": 2, "jewel-caterpillar": 2,
    "leafcutter-ant": 2, "leaf-footed-bug": 2, "leaf-mimic-katydid": 3, "lycorea-halia": 1,
    "monkey-grasshopper": 2, "morpho": 2, "orchid-bee": 2, "panacanthus": 2, "praying-mantis": 2,
    "rainforest-bluewing": 1, "tarantula": 1, "treehopper": 2, "turquoise-cicada": 2,
    "warty-leaf-beetle": 2, "wasp": 2,
}  # fmt: skip

DRAW_SIZE = 5
POOL_SIZE = 3
MAX_SEEDS = 4
MAX_SCENERY = 4
SPECIALS_OF_EACH = 7
DOLPHIN_PRICE = 2
SPECIES_TO_END = 5
END_BONUS = 5
SOLO_TURNS = 20
# House rules, so that every game and every turn ends.
LAST_ROUND = 40
MAX_PAYMENTS = 30


class Scenario(NamedTuple):
    title: str
    animals: str
    """The set of Base Animal cards; empty where the player chooses."""
    automa: str
    """Which Automa card Black Comet uses."""
    medals: tuple[int, int, int]
    """The targets, in the order of MEDALS."""


MEDALS = ("gold", "silver", "bronze")
FIRST_MISSION, TINY_FRIENDS, PRIMEVAL_FOREST, BEST_SCENE, STRANDED_ANIMALS = 1, 2, 3, 4, 5
CLOSE_CONNECTION, OVERABUNDANCE, ABANDONED_PASTURE, EXHAUSTED_BUDGET = 6, 7, 8, 9
SCENARIOS = {
    FIRST_MISSION: Scenario("First Mission", "", "A", (140, 100, 70)),
    TINY_FRIENDS: Scenario("Tiny Friends", "C", "B", (160, 120, 90)),
    PRIMEVAL_FOREST: Scenario("Primeval Forest", "D", "A", (140, 100, 70)),
    BEST_SCENE: Scenario("Best Scene", "A", "A", (180, 130, 100)),
    STRANDED_ANIMALS: Scenario("Stranded Animals", "D", "B", (160, 120, 90)),
    CLOSE_CONNECTION: Scenario("Close Connection", "B", "B", (160, 110, 80)),
    OVERABUNDANCE: Scenario("Overabundance", "A", "A", (140, 100, 70)),
    ABANDONED_PASTURE: Scenario("Abandoned Pasture", "C", "B", (150, 110, 80)),
    EXHAUSTED_BUDGET: Scenario("Exhausted Budget", "B", "B", (130, 90, 60)),
}


def sorted_with(tokens: Tokens, *added: str) -> Tokens:
    """Return a sorted tuple with some items added."""
    return tuple(sorted(tokens + added))
