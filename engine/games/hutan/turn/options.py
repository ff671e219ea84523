"""Every answer that a turn can offer, built once. Their tokens are stored in records."""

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


def _spellings(*names: str) -> tuple[str, ...]:
    return (*names, *(name.replace("grey", "gray") for name in names if "grey" in name))


def _card_aliases(card: str) -> tuple[str, ...]:
    if card == WILD:
        return ("any", "joker", "multicolour", "multicolor")
    names = [COLOURS[colour] for colour in FLOWERS[card]]
    return _spellings(" ".join(names), f"{' '.join(names[:-1])} and {names[-1]}")


TAKE = {
    card: Option(
        card, card_name(card), card, aliases=_card_aliases(card), emoji="🌈" * (card == WILD)
    )
    for card in (*FLOWERS, WILD)
}
TAKE[PANGOLIN] = Option(PANGOLIN, "Pangolin", PANGOLIN, aliases=("p",), emoji="🐾")
DISCARD = {
    card: Option(
        f"discard-{card}",
        f"Discard {card_name(card)}",
        card,
        aliases=tuple(f"discard {alias}" for alias in _card_aliases(card)),
    )
    for card in (*FLOWERS, WILD)
}
COLOUR = tuple(
    Option(name, name.title(), colour, aliases=_spellings(LETTERS[colour], name), emoji=dot)
    for colour, (name, dot) in enumerate(zip(COLOURS, _DOTS, strict=True))
)
DONE = Option("done", "Done", None, aliases=("skip", "pass", "no", "none", "stop"))
NO_ANIMAL = Option("no-animal", "No Animal", None, aliases=("skip", "pass", "no", "none", "done"))


def _space_options(emoji: str) -> dict[int, Option]:
    return {
        space: Option(name.lower(), name, space, (name.lower(),), emoji=emoji)
        for space, name in NAMES.items()
    }


_PLAIN_SPACE = _space_options("")
_TREE_SPACE = _space_options(_TREE)
# A planting prompt's focus: the colours still to plant, the next one first.
IN_HAND = {
    flowers: tuple(COLOURS[colour] for colour in flowers)
    for flowers in (*FLOWERS.values(), *((colour,) for colour in range(len(COLOURS))))
}


def space_options(spaces: Mask, trees: Mask) -> list[Option]:
    """Offer spaces in reading order, marking those where a Tree would grow."""
    return [_TREE_SPACE[s] if s & trees else _PLAIN_SPACE[s] for s in single_bits(spaces)]


def _fertilize(colour: int, space: Space, emoji: str) -> Option:
    name, letter, word = NAMES[space].lower(), LETTERS[colour], COLOURS[colour]
    aliases = _spellings(f"{word} {name}", f"{name} {letter}", f"{name} {word}")
    label = f"{NAMES[space]} {word}"
    return Option(f"{letter}-{name}", label, (colour, space), (name,), "", aliases, emoji)


FERTILIZE = {
    space: tuple(_fertilize(colour, space, dot) for colour, dot in enumerate(_DOTS))
    for space in NAMES
}
FERTILIZE_TREE = {
    space: tuple(_fertilize(colour, space, _TREE) for colour in range(len(COLOURS)))
    for space in NAMES
}


def animal_option(colour: int, space: Space, only: bool) -> Option:
    """Offer an Animal. The space may be left out when it is the `only` one."""
    name, short = NAMES[space].lower(), ANIMALS[colour].split()[-1]
    words = ("animal", short, ANIMALS[colour])
    aliases = tuple(f"{word} {name}" for word in words) + ((*words, "yes") if only else ())
    label = f"{short.title()} on {NAMES[space]}"
    return Option(f"animal-{name}", label, space, (name,), "", aliases, _ANIMAL_EMOJI[colour])
