"""Why a typed word is not on offer. Each function is a prompt's `explain`."""

import re
from collections.abc import Sequence

from engine.games.hutan.components import COLOURS, FLOWERS, LETTERS, PANGOLIN, WILD, card_name
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import NAMES, SPACES, Space, space_names
from engine.games.hutan.state import State
from engine.games.hutan.turn.planting import Ground
from engine.kit.masks import Mask
from engine.turn import Option

_COLOUR_WORDS = {
    word: colour for colour, name in enumerate(COLOURS) for word in (name, LETTERS[colour])
} | {"gray": COLOURS.index("grey")}
_ORDER = "red, yellow, blue, grey, white"


def _off_grid(word: str) -> str | None:
    if re.fullmatch(r"[a-z]\d{1,2}", word):
        return f"There is no space {word.upper()}: columns run from A to F, and rows from 1 to 6"
    return None


def card(state: State, offer: Sequence[Option], word: str) -> str | None:
    if word in (PANGOLIN, "p"):
        return _no_pangolin(state)
    if word.startswith("discard"):
        if offer[0].token.startswith("discard"):
            return "Discard one of the cards in the market"
        return "You may discard only when no card in the market fits your forest"
    if word in SPACES:
        return "Take a card first, then name a space for each of its Flowers"
    if word in _COLOUR_WORDS:
        return f"Name a whole card that is on offer, with its Flowers in the order {_ORDER}"
    face = "".join(sorted(word, key=LETTERS.find)) if word != WILD else word
    if face != WILD and face not in FLOWERS:
        return None
    if face not in state.market:
        return f"There is no {card_name(face)} card in the market"
    if all(option.token != face for option in offer):
        return f"{card_name(face)} does not fit your forest, and a card must be planted whole"
    order = ", then ".join(COLOURS[colour] for colour in FLOWERS[face])
    return f"That card is typed {face}, and its spaces go in that order: {order}"


def _no_pangolin(state: State) -> str:
    if state.rules.solo:
        return "A solo game has no Pangolin"
    if len(state.market) == state.rules.market_size:
        return "The Pangolin joins the market only after the round's first turn"
    return "The Pangolin has already been taken this round"


def colour(word: str) -> str | None:
    if word in _COLOUR_WORDS:
        return f"Your forest has no space for a {COLOURS[_COLOUR_WORDS[word]]} Flower"
    return "Name the Flower's colour first, then its space" if word in SPACES else None


def space(ground: Ground, flowers: Sequence[int], placed: Sequence[int], word: str) -> str | None:
    if word in SPACES:
        return ground.broken_rule(flowers, placed, SPACES[word])
    if word in _COLOUR_WORDS:
        return (
            f"A space is needed here, for the {COLOURS[flowers[len(placed)]]} Flower. "
            f"A card's Flowers are named and planted in the order {_ORDER}"
        )
    return _off_grid(word)


def lift(forest: Forest, word: str) -> str | None:
    if word not in SPACES:
        return _off_grid(word)
    if not SPACES[word] & forest.flowers:
        return f"{word.upper()} has no Flower"
    if SPACES[word] & forest.covered:
        return f"The Flower on {word.upper()} is covered by a Tree or an Animal"
    return f"The Flower on {word.upper()} has nowhere else to go"


def animal(homes: Mask, word: str) -> str | None:
    name = word.removeprefix("animal").removeprefix("-")
    if SPACES.get(name, 0) & homes:
        return f"To put the Animal there, type “animal {name}”"
    if name in SPACES or not name:
        return f"The Animal replaces a perfect Habitat's last Tree, so it goes on: {space_names(homes)}"
    return "Fertilizing comes after the Animal" if word in _COLOUR_WORDS else None


def fertilize(ground: Ground, home: Space, near: Mask, left: int, word: str) -> str | None:
    plain = word.replace("-", "")
    found = re.fullmatch(r"([a-z]*)([a-f][1-6])([a-z]*)", plain)
    if not found:
        if plain in _COLOUR_WORDS and left:
            return f"Fertilizing reaches {space_names(left)}, and a Flower there takes only its own colour"
        return _off_grid(word)
    target, named = SPACES[found[2]], _COLOUR_WORDS.get(found[1] + found[3])
    if not target & near:
        return f"The Animal on {NAMES[home]} fertilizes only {space_names(near)}"
    held = ground.forest.colour_at(target)
    if reason := ground.mismatch((held or 0) if named is None else named, target):
        return reason
    if not target & left:
        return f"{NAMES[target]} has been fertilized already; each space gets one Flower"
    if held is not None:
        return f"{NAMES[target]} holds a {COLOURS[held]} flower, so type {LETTERS[held]}-{found[2]}"
    return f"Name a colour with the space, such as “red {found[2]}”"
