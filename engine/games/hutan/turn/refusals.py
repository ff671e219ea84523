"""Why a typed word is not on offer.

Each public function is a prompt's `explain`. It returns None if it has nothing useful to say.
"""

import copy
import re
from collections.abc import Sequence

from engine.games.hutan.components import COLOURS, FLOWERS, LETTERS, PANGOLIN, WILD, card_name
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import BESIDE, NAMES, SPACES, Space, space_names
from engine.games.hutan.state import State
from engine.games.hutan.turn.legal_spaces import THIRDS, WITHIN_TWO_STEPS, LegalSpaces
from engine.games.hutan.turn.options import DISCARD_PREFIX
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


def why_not_card(state: State, offer: Sequence[Option], word: str) -> str | None:
    if word in (PANGOLIN, "p"):
        return _no_pangolin(state)
    if word.startswith("discard"):
        if offer[0].token.startswith(DISCARD_PREFIX):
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


def why_not_colour(word: str) -> str | None:
    if word in _COLOUR_WORDS:
        return f"Your forest has no space for a {COLOURS[_COLOUR_WORDS[word]]} Flower"
    return "Name the Flower's colour first, then its space" if word in SPACES else None


def why_not_space(
    legal: LegalSpaces, flowers: Sequence[int], placed: Sequence[Space], word: str
) -> str | None:
    if word in SPACES:
        return _broken_rule(legal, flowers, placed, SPACES[word])
    if word in _COLOUR_WORDS:
        return (
            f"A space is needed here, for the {COLOURS[flowers[len(placed)]]} Flower. "
            f"A card's Flowers are named and planted in the order {_ORDER}"
        )
    return _off_grid(word)


def _broken_rule(
    legal: LegalSpaces, flowers: Sequence[int], placed: Sequence[Space], space: Space
) -> str:
    """Name the rule that keeps a card's next Flower off a space."""
    name, (colour, *later_colours) = NAMES[space], flowers[len(placed) :]
    if space in placed:
        return f"{name} has just been planted; one card's Flowers each need their own space"
    if reason := _flower_mismatch(legal, colour, space):
        return reason
    if not space & legal.matching[colour]:
        return f"The Flower came from {name}; it must move to a different space"
    if placed and not space & _could_join(flowers, placed):
        return (
            f"{name} does not join up with {space_names(sum(placed))}. Connected Growth: a card's "
            "Flowers go side by side, and diagonals don't count"
        )
    without_one_forest = copy.copy(legal)
    without_one_forest.waive_one_forest()
    if space & without_one_forest.for_next(flowers, placed):
        return (
            f"{name} is cut off from your forest. One Forest: at least one new Flower goes "
            "on or beside an earlier one"
        )
    rest = " and ".join(COLOURS[later] for later in later_colours)
    return (
        f"{name} leaves no room for the {rest}. Connected Growth: all of a card's Flowers "
        "must be planted, side by side"
    )


def _could_join(flowers: Sequence[int], placed: Sequence[Space]) -> Mask:
    """Return where Connected Growth alone would let a card's next Flower go."""
    if len(placed) == 2:
        return THIRDS[placed[0]][placed[1]]
    return BESIDE[placed[0]] if len(flowers) == 2 else WITHIN_TWO_STEPS[placed[0]]


def _flower_mismatch(legal: LegalSpaces, colour: int | None, space: Space) -> str | None:
    """Say why Flower Match keeps a colour off a space. With no colour, why it keeps all off."""
    forest = legal.forest
    name, held = NAMES[space], forest.colour_at(space)
    if not space & legal.land:
        return f"{name} is a lake; nothing grows there"
    if space & forest.covered:
        piece = "a Tree" if space & forest.trees else "an Animal"
        return f"{name} holds {piece}; nothing more can go on it"
    if held is not None and colour is not None and held != colour:
        return f"{name} holds a {COLOURS[held]} flower; {COLOURS[colour]} can't go on it"
    return None


def why_not_lift(forest: Forest, word: str) -> str | None:
    if word not in SPACES:
        return _off_grid(word)
    if not SPACES[word] & forest.flowers:
        return f"{word.upper()} has no Flower"
    if SPACES[word] & forest.covered:
        return f"The Flower on {word.upper()} is covered by a Tree or an Animal"
    return f"The Flower on {word.upper()} has nowhere else to go"


def why_not_animal(homes: Mask, word: str) -> str | None:
    name = word.removeprefix("animal").removeprefix("-")
    if SPACES.get(name, 0) & homes:
        return f"To put the Animal there, type “animal {name}”"
    if name in SPACES or not name:
        names = space_names(homes)
        return f"The Animal replaces a perfect Habitat's last Tree, so it goes on: {names}"
    return "Fertilizing comes after the Animal" if word in _COLOUR_WORDS else None


def why_not_fertilize(
    legal: LegalSpaces, home: Space, near: Mask, left: Mask, word: str
) -> str | None:
    """The Animal on `home` fertilizes the spaces `near` it, of which some are `left`."""
    plain = word.replace("-", "")
    found = re.fullmatch(r"([a-z]*)([a-f][1-6])([a-z]*)", plain)
    if not found:
        if plain in _COLOUR_WORDS and left:
            return (
                f"Fertilizing reaches {space_names(left)}, "
                "and a Flower there takes only its own colour"
            )
        return _off_grid(word)
    before, token, after = found.groups()
    target, colour = SPACES[token], _COLOUR_WORDS.get(before + after)
    if not target & near:
        return f"The Animal on {NAMES[home]} fertilizes only {space_names(near)}"
    held = legal.forest.colour_at(target)
    if reason := _flower_mismatch(legal, colour, target):
        return reason
    if not target & left:
        return f"{NAMES[target]} has been fertilized already; each space gets one Flower"
    if held is not None:
        return f"{NAMES[target]} holds a {COLOURS[held]} flower, so type {LETTERS[held]}-{token}"
    return f"Name a colour with the space, such as “red {token}”"
