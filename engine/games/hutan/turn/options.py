"""Every answer that a turn can offer. Their tokens are stored in records."""

from engine.games.hutan.components import (
    ANIMALS,
    COLOURS,
    FLOWERS,
    LETTERS,
    PANGOLIN,
    WILD,
    card_name,
)
from engine.games.hutan.grid import NAMES, Space
from engine.kit.masks import Mask, single_bits
from engine.turn import Option

_DOTS = ("🔴", "🟡", "🔵", "⚫", "⚪")
_ANIMAL_EMOJI = ("🦧", "🐅", "🐦", "🐦", "🦏")
_TREE = "🌳"


# The kinds of prompt, for the painter and the computer players.
ASK_CARD, ASK_COLOUR, ASK_SPACE = "card", "colour", "space"
ASK_LIFT, ASK_ANIMAL, ASK_FERTILIZE = "lift", "animal", "fertilize"

DISCARD_PREFIX = "discard-"


def _with_gray(*names: str) -> tuple[str, ...]:
    """Add the American spelling of each name with "grey" in it."""
    return (*names, *(name.replace("grey", "gray") for name in names if "grey" in name))


def _card_aliases(card: str) -> tuple[str, ...]:
    if card == WILD:
        return ("any", "joker", "multicolour", "multicolor")
    names = [COLOURS[colour] for colour in FLOWERS[card]]
    return _with_gray(" ".join(names), f"{' '.join(names[:-1])} and {names[-1]}")


def _take(card: str) -> Option:
    emoji = "🌈" if card == WILD else ""
    return Option(card, card_name(card), value=card, aliases=_card_aliases(card), emoji=emoji)


def _discard(card: str) -> Option:
    aliases = tuple(f"discard {alias}" for alias in _card_aliases(card))
    return Option(DISCARD_PREFIX + card, f"Discard {card_name(card)}", value=card, aliases=aliases)


TAKE = {card: _take(card) for card in (*FLOWERS, WILD)}
DISCARD = {card: _discard(card) for card in (*FLOWERS, WILD)}
TAKE_PANGOLIN = Option(PANGOLIN, "Pangolin", value=PANGOLIN, aliases=("p",), emoji="🐾")
COLOUR = tuple(
    Option(name, name.title(), value=colour, aliases=_with_gray(LETTERS[colour], name), emoji=dot)
    for colour, (name, dot) in enumerate(zip(COLOURS, _DOTS, strict=True))
)
NO_ANIMAL = Option("no-animal", "No Animal", aliases=("skip", "pass", "no", "none", "done"))


def _space_option(space: Space, emoji: str = "") -> Option:
    token = NAMES[space].lower()
    return Option(token, NAMES[space], value=space, spaces=(token,), emoji=emoji)


_FLOWER_ON = {space: _space_option(space) for space in NAMES}
_TREE_ON = {space: _space_option(space, emoji=_TREE) for space in NAMES}


def space_options(spaces: Mask, grows_tree: Mask = 0) -> list[Option]:
    """Offer spaces in reading order, marking those where a Tree would grow."""
    return [
        _TREE_ON[space] if space & grows_tree else _FLOWER_ON[space]
        for space in single_bits(spaces)
    ]


def fertilize_option(colour: int, space: Space, *, grows_tree: bool) -> Option:
    """Offer one colour of Flower on one space."""
    name, letter, word = NAMES[space].lower(), LETTERS[colour], COLOURS[colour]
    return Option(
        token=f"{letter}-{name}",
        label=f"{NAMES[space]} {word}",
        value=(colour, space),
        spaces=(name,),
        aliases=_with_gray(f"{word} {name}", f"{name} {letter}", f"{name} {word}"),
        emoji=_TREE if grows_tree else _DOTS[colour],
    )


def animal_option(colour: int, space: Space, *, only_choice: bool) -> Option:
    """Offer an Animal on a space. If there is no other, the player need not type the space."""
    name, short_name = NAMES[space].lower(), ANIMALS[colour].split()[-1]
    words = ("animal", short_name, ANIMALS[colour])
    aliases = tuple(f"{word} {name}" for word in words)
    return Option(
        token=f"animal-{name}",
        label=f"{short_name.title()} on {NAMES[space]}",
        value=space,
        spaces=(name,),
        aliases=(*aliases, *words, "yes") if only_choice else aliases,
        emoji=_ANIMAL_EMOJI[colour],
    )
