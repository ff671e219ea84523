"""Names, and each card's effect in words. They are brief enough for a menu or a picture."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from engine.games.amazonia.cards.animals import PLANT_OF, Card
from engine.games.amazonia.cards.scenery import COPIES
from engine.games.amazonia.components import pieces
from engine.games.amazonia.components.parsing import (
    Scale,
    TerrainRule,
    read_scale,
    read_terrain_rule,
    read_tile,
)
from engine.games.amazonia.components.pieces import RESOURCE, RESOURCE_NAMES, TERRAINS, Cost, Tokens
from engine.games.amazonia.components.values import Values
from engine.kit.phrases import counted, listed

_TITLES = {
    "frog": "Leaf Frog",
    "dolphin": "River Dolphin",
    "turtle": "River Turtle",
    "tile": "Terrain tile",
    "special": "Special tile",
    "cramers-88": "Cramer's 88",
    "paws-and-claws": "Paws & Claws",
    "cold-blooded": "Cold-blooded",
    "warm-blooded": "Warm-blooded",
    "leaf-footed-bug": "Leaf-footed Bug",
}
_TOKEN_ORDER = {token: place for place, token in enumerate(pieces.TOKEN_COPIES)}
TRACK_TITLES = {"tile": "Terrain", "tree": "Tree", "flower": "Flower", "storage": "Storage"}
EMOJI = {
    "woodpecker": "🐦", "frog": "🐸", "tamarin": "🐒", "toucan": "🐤", "macaw": "🦜",
    "caiman": "🐊", "otter": "🦦", "jaguar": "🐆", "tile": "🧩", "tree": "🌳", "flower": "🌸",
}  # fmt: skip
HOUSE_NOTE = "Most prices, terrains, tiles and tracks are house values."

BONUS_TEXT = {
    "seed": "Gain a Seed: 1 of any resource, or 1 point",
    "draw": "Draw a token from your bag",
    "compost": "Remove a token in your boat or play area for good",
    "relocate": "Move a plant or Base Animal",
    "special": "Change an empty hex, or add one",
    "renew": "Replace up to 2 face-up cards or tiles",
}


class UniqueText(NamedTuple):
    condition: str
    """Where the Unique Animal may be placed."""
    power: str


UNIQUE_TEXT = {
    "dolphin": UniqueText("next to 2 Animals", "Buy a Seed for 2 Currency"),
    "anaconda": UniqueText("next to 2 Animals", "An Animal costs 1 Fruit less"),
    "anteater": UniqueText("in a Forest of 6+ hexes", "A Nature card costs 1 Water less"),
    "hoatzin": UniqueText("next to a Tree and a Flower", "A Tree or Flower costs 1 less"),
    "iguana": UniqueText("next to 2 Trees", "One Seed pays 2 of a resource"),
    "armadillo": UniqueText("in a habitat of 7+ hexes", "Gain one bonus from a tile as you lay it"),
    "turtle": UniqueText("in a River of 6+ hexes", "A Draw also gives a Seed (not by Insects)"),
    "sloth": UniqueText("in a Forest with an Animal", "Gain a Tree or Flower track bonus twice"),
}

INSECT_TEXT = {
    "armed-spider": "Gain up to 2 bonuses from your empty hexes",
    "assassin-bug": "Place a Tree and a Flower, off the tracks",
    "blushing-phantom": "A Seed for each class of Animal that you have",
    "bullet-ant": "Put a new 4-value token in your boat",
    "bumblebee": "Gain a Seed",
    "cramers-88": "A Seed for every 2 of your Trees",
    "dung-beetle": "Take a token from your boat back into play",
    "flannel-moth": "Draw 2 tokens",
    "giant-centipede": "Gain two of Seed, Draw and Compost",
    "giant-stick-insect": "Place a Tree, off the track",
    "harvest-spider": "Place a small Base Animal free",
    "hercules-beetle": "Compost a token",
    "jewel-caterpillar": "Compost a token, and gain the next value up",
    "leafcutter-ant": "Put a new 3-value token in your boat",
    "leaf-footed-bug": "One Animal costs 2 Fruit less this turn",
    "leaf-mimic-katydid": "Place a Special tile",
    "lycorea-halia": "A Seed for every 2 of your Flowers",
    "monkey-grasshopper": "Use one of your Toucans' effects again",
    "morpho": "Gain a Seed and draw a token",
    "orchid-bee": "Gain 2 Seeds",
    "panacanthus": "One Terrain tile costs 3 Leaf less this turn",
    "praying-mantis": "Discard any tokens in play, and draw as many",
    "rainforest-bluewing": "Place a Flower, off the track",
    "tarantula": "Place a large Base Animal free",
    "treehopper": "Relocate; an Animal gains the bonus where it lands",
    "turquoise-cicada": "Take the token of your choice from your bag",
    "warty-leaf-beetle": "Compost a token from your bag",
    "wasp": "Gain 2 Seeds; everyone else gains 1",
}

_SCENERY_COUNTS = {
    "a-flock": "Birds",
    "baby-tamarins": "Tamarins",
    "baby-toucans": "Toucans",
    "bustling-jungle": "Animals",
    "cold-blooded": "Herptiles",
    "compact-jungle": "Terrain track steps not taken",
    "dense-forest": "Trees",
    "diversity": "Kinds of Animal",
    "feathered-friends": "Woodpecker and Macaw pairs",
    "flora": "Flowers",
    "follow-up": "Size of your second largest habitat",
    "fragments": "Habitats of 4+ hexes",
    "froglets": "Leaf Frogs",
    "full-jungle": "Empty hexes",
    "giants-world": "Large Animals",
    "hatchers": "Bird and Herptile pairs",
    "hatchlings": "Woodpeckers",
    "in-the-forest": "Animals on Forest",
    "in-the-marsh": "Animals on Marsh",
    "in-the-river": "Animals on River",
    "just-within": "Kinds of Life in one habitat",
    "mammalia": "Mammals",
    "near-the-flower": "Kinds of Life next to one Flower",
    "near-the-tree": "Kinds of Life next to one Tree",
    "paws-and-claws": "Mammal and Herptile pairs",
    "scenic-route": "Your Scenery cards",
    "seeds": "Unspent Seeds",
    "small-world": "Small Animals",
    "stream-mates": "Leaf Frog and Caiman pairs",
    "surroundings": "Kinds of Life next to one Animal",
    "the-grand-river": "Size of your largest River",
    "the-thick-marsh": "Size of your largest Marsh",
    "the-vast-forest": "Size of your largest Forest",
    "tree-mates": "Tamarin and Toucan pairs",
    "trio": "Sets of Mammal, Bird and Herptile",
    "verdant": "Tree and Flower pairs",
    "warm-blooded": "Bird and Mammal pairs",
    "waterfall": "Tracks that you lead or tie",
    **{name: f"Your best {species.title()}'s points" for name, species in COPIES.items()},
}

# What cards A to D count.
_WOODPECKER_AND_FROG = (
    "Pairs with a neighbouring {plant}",
    "Shapes with {plant}s, at least half {species}s",
    "{plant}s next to it",
    "{ground}s holding it and a {plant}",
)
_ANIMAL_COUNTS = {
    "woodpecker": _WOODPECKER_AND_FROG,
    "frog": _WOODPECKER_AND_FROG,
    "tamarin": (
        "Other Animals in its habitat",
        "Other Lives next to it",
        "Other Animals next to it",
        "Habitats under each joined troop",
    ),
    "macaw": (
        "Trees in its Forest",
        "Shapes of one Macaw and plants",
        "Other Animal and Tree pairs in its habitats",
        "Plants joined to it by plants and Macaws",
    ),
    "caiman": (
        "Flowers in its River",
        "Shapes of one Caiman and other Animals",
        "Other Animal and Flower pairs in its habitats",
        "Other Animals joined to it by Animals",
    ),
    "otter": (
        "Size of its habitat",
        "Other Lives in its habitat",
        "Other kinds of Life in its habitat",
        "Habitats of 4+ hexes touching its own",
    ),
    "jaguar": (
        "Other Animals next to it",
        "Other kinds of Life next to it",
        "Other Animal and plant pairs next to it",
        "With all 8 neighbours filled, none by a Jaguar",
    ),
}

SCENARIO_TEXT = {
    pieces.FIRST_MISSION: "No extra rules.",
    pieces.TINY_FRIENDS: "Start with 4 Insects, and play one free each turn.",
    pieces.PRIMEVAL_FOREST: "Lose 20 for each Base species that you lack.",
    pieces.BEST_SCENE: "Keep 3 free Scenery cards, outside the limit. "
    "Each costing 6 or less brings a Seed.",
    pieces.STRANDED_ANIMALS: "Choose 2 of 5 Unique Animals.",
    pieces.CLOSE_CONNECTION: "Start with a Jaguar. All your Animals must stay joined.",
    pieces.OVERABUNDANCE: "Lose 5 for each Life next to its own kind.",
    pieces.ABANDONED_PASTURE: "Score 3 for each Animal on the jungle's edge.",
    pieces.EXHAUSTED_BUDGET: "Start 2 steps up the Terrain track. Lose 1 for each empty hex.",
}


@lru_cache(maxsize=256)
def title(name: str) -> str:
    """Name any card, Life, bonus or token: `3f` is "3 Fruit"."""
    if name in RESOURCE:
        return f"{name[0]} {RESOURCE_NAMES[RESOURCE[name]]}"
    return _TITLES.get(name) or name.replace("-", " ").title().replace(" The ", " the ")


def with_article(name: str) -> str:
    """Name one of something: "an Otter"."""
    return f"{'an' if name[0] in 'aeiou' else 'a'} {title(name)}"


def tokens_text(tokens: Iterable[str]) -> str:
    """List tokens by resource and then value: "1C 2C 3F"."""
    return " ".join(sorted(tokens, key=lambda token: _TOKEN_ORDER[token])).upper() or "nothing"


def tokens_in_words(tokens: Iterable[str]) -> str:
    """List each resource's tokens, for reading aloud: "Currency 1, 1, 2; Fruit 3"."""
    values: dict[str, list[str]] = {}
    for token in sorted(tokens, key=lambda token: _TOKEN_ORDER[token]):
        values.setdefault(RESOURCE_NAMES[RESOURCE[token]], []).append(str(pieces.VALUE[token]))
    return "; ".join(f"{name} {', '.join(each)}" for name, each in values.items()) or "nothing"


@lru_cache(maxsize=1024)
def total_text(tokens: Tokens) -> str:
    """Add tokens up by resource: "3 Currency and 4 Fruit"."""
    totals = [0] * len(RESOURCE_NAMES)
    for token in tokens:
        totals[RESOURCE[token]] += pieces.VALUE[token]
    return listed(f"{n} {name}" for n, name in zip(totals, RESOURCE_NAMES, strict=True) if n)


@lru_cache(maxsize=256)
def cost_text(cost: Cost) -> str:
    """Spell out a cost: "3 Fruit + 1 Leaf"."""
    parts = [f"{n} {name}" for n, name in zip(cost, RESOURCE_NAMES, strict=True) if n]
    return " + ".join(reversed(parts)) or "nothing"


def terrain_rule_text(terrain_rule: TerrainRule) -> str:
    names = [
        "any" if len(allowed) == 3 else " or ".join(TERRAINS[t].title() for t in allowed)
        for allowed in terrain_rule.hexes
    ]
    if terrain_rule.same:
        return f"two hexes of {'one terrain' if names[0] == 'any' else names[0] + ', alike'}"
    return " and ".join(names).replace("any", "any hex" if len(names) == 1 else "one more hex")


def scale_text(scale: Scale) -> str:
    if not scale.steps:
        return f"{scale.each} each" + (f", up to {scale.most}" if scale.most else "")
    steps = ", ".join(f"{count}→{points}" for count, points in scale.steps)
    return steps + (f", then {scale.each} each" if scale.each else "")


def scenery_text(values: Values, name: str) -> str:
    scale = read_scale(values.scenery[name].points)
    if name in COPIES and scale == read_scale("1 each"):
        return f"{_SCENERY_COUNTS[name]} again"
    return f"{_SCENERY_COUNTS[name]}: {scale_text(scale)}"


def unique_place_text(values: Values, name: str) -> str:
    """Say where a Unique Animal may go: "any hex, next to 2 Trees"."""
    ground = terrain_rule_text(read_terrain_rule(values.uniques[name].terrain))
    return f"{ground}, {UNIQUE_TEXT[name].condition}"


def unique_text(values: Values, name: str) -> str:
    return f"Goes on {unique_place_text(values, name)}. Once a turn: {UNIQUE_TEXT[name].power}"


def medals_text(scenario: int) -> str:
    return "Gold {}, silver {}, bronze {}".format(*pieces.SCENARIOS[scenario].medals)


def automa_token_text(values: Values, species: str) -> str:
    """Say what one of Black Comet's tokens does."""
    token = values.automa.tokens[species]
    middle = (
        "offers you a Renew" if token.discards == "renew" else f"discards {token.discards.title()}"
    )
    taken = counted(token.removes, title(species))
    return f"Takes {taken}, {middle}, and climbs the {title(token.track)} track"


def card_text(values: Values, name: str) -> str:
    """Say what a Nature card does."""
    return INSECT_TEXT.get(name) or scenery_text(values, name)


def card_text_with_timing(values: Values, name: str) -> str:
    """Say when a Nature card takes effect, and what it does."""
    when = "At once" if name in INSECT_TEXT else "Scores at the end"
    return f"{when}: {card_text(values, name)}"


def animal_text(values: Values, card: Card) -> str:
    """Say how a Base Animal card scores."""
    if card.species == "toucan":
        by_terrain = ", ".join(f"{t.title()} {title(b)}" for t, b in values.toucan_c.items())
        effect = {
            "A": "Gains the bonus under it twice",
            "B": "Gains a Seed by a Tree, a Draw by a Flower",
            "C": f"Gains: {by_terrain}",
            "D": "Gains 2 bonuses from empty hexes next to it",
        }
        return f"{scale_text(card.scale)}. {effect[card.letter]}"
    if card.shapes:
        return f"{counted_by(card)}: {', '.join(str(shape.points) for shape in card.shapes)}"
    return f"{counted_by(card)}: {scale_text(card.scale)}"


def counted_by(card: Card) -> str:
    """Say what a Base Animal card counts. Toucans count nothing."""
    plant = PLANT_OF.get(card.species, "")
    return _ANIMAL_COUNTS[card.species]["ABCD".index(card.letter)].format(
        plant=plant.title(),
        ground="Forest" if plant == pieces.TREE else "River",
        species=card.species.title(),
    )


def tile_text(tile: str) -> str:
    """Summarise a Terrain tile: "4 Forest, 3 River; Seed"."""
    face = read_tile(tile)
    counts = sorted(((face.terrain.count(t), name) for t, name in TERRAINS.items()), reverse=True)
    ground = ", ".join(f"{count} {name.title()}" for count, name in counts if count)
    bonuses = ", ".join(title(bonus) for bonus in face.bonuses if bonus)
    return f"{ground}; {bonuses}" if bonuses else ground
