"""Forests as six rows of text, and the score pad for people at a real table."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from engine.errors import BadFile, BadSetting, quote
from engine.game import Score, ScorePad
from engine.games.hutan.components import LAYOUTS, LETTERS
from engine.games.hutan.ecosystems import ECOSYSTEMS
from engine.games.hutan.forest import Forest
from engine.games.hutan.grid import NAMES, PLACES, SIZE, Space, space_at, space_names
from engine.games.hutan.layout import Layout
from engine.games.hutan.scoring import tally
from engine.games.hutan.state import Rules
from engine.kit.masks import Mask, lowest_bit, single_bits

MAX_TEXT = 10_000
_NOTATION = "Use . (empty), ~ (lake) or r, y, b, g, w, with + for a Tree or * for an Animal."


def write_forest(forest: Forest, layout: Layout) -> list[str]:
    """Write a forest's rows, as `read_forest` reads them."""

    def cell(space: Space) -> str:
        if (colour := forest.colour_at(space)) is None:
            return "~" if space & layout.lakes else "."
        piece = "+" if space & forest.trees else "*" if space & forest.animals else ""
        return LETTERS[colour] + piece

    return [
        " ".join(cell(space_at(row, column)).ljust(2) for column in range(SIZE)).rstrip()
        for row in range(SIZE)
    ]


def _error_at(space: Space, reason: str) -> BadFile:
    row, column = PLACES[space]
    return BadFile(f"Row {row + 1}, space {column + 1} ({NAMES[space]}): {reason}")


def _cells(text: str) -> dict[Space, str]:
    """Return what is written for each space."""
    if len(text) > MAX_TEXT:
        raise BadFile(f"That is {len(text)} characters long; a forest is six short rows.")
    plain = unicodedata.normalize("NFKC", text).replace("\ufeff", "").lower()
    lines = (re.sub(r"[\s,]+", "", line) for line in plain.splitlines())
    rows = [re.findall(r".[+*]?", line) for line in lines if line]
    cells = {}
    for row, words in enumerate(rows[:SIZE]):
        for column, word in enumerate(words[:SIZE]):
            if not re.fullmatch(rf"[.~]|[{LETTERS}][+*]?", word):
                raise _error_at(space_at(row, column), f"{quote(word)} is not a space. {_NOTATION}")
            cells[space_at(row, column)] = word
        if len(words) != SIZE:
            fault = "is missing" if len(words) < SIZE else "is one too many"
            raise BadFile(
                f"Row {row + 1}, space {min(len(words), SIZE) + 1} {fault}: "
                f"a row has {SIZE} spaces, not {len(words)}."
            )
    if len(rows) != SIZE:
        fault = "is missing" if len(rows) < SIZE else "is one too many"
        raise BadFile(
            f"Row {min(len(rows), SIZE) + 1} {fault}: a forest has {SIZE} rows, not {len(rows)}."
        )
    return cells


def read_forest(text: str, layout: Layout) -> Forest:
    """Read six rows such as `~ y+ y* w . .`, or raise `BadFile` naming the row and space."""
    cells = _cells(text)
    for space, word in cells.items():
        if space & layout.lakes and word != "~":
            raise _error_at(space, "this layout has a lake there. Write ~, or check the layout.")
        if space & layout.land and word == "~":
            raise _error_at(
                space, f"this layout's lakes are at {space_names(layout.lakes)}, not there."
            )

    def marked(mark: str) -> Mask:
        return sum(space for space, word in cells.items() if mark in word)

    forest = Forest(
        tuple(marked(letter) for letter in LETTERS), trees=marked("+"), animals=marked("*")
    )
    for animal in single_bits(forest.animals):
        area = layout.area_of[animal]
        if animal != lowest_bit(area & forest.animals):
            raise _error_at(animal, f"the Area {space_names(area)} already has an Animal.")
        if forest.colour_at(area) is None or area & ~forest.covered:
            raise _error_at(
                animal,
                f"an Animal needs its Area ({space_names(area)}) in one colour, with a Tree on "
                "every other space.",
            )
    return forest


def _ecosystems(text: str) -> tuple[int, ...]:
    known = {str(card): card for card in ECOSYSTEMS}
    cards: list[int] = []
    for word in re.findall(r"[^\s,]+", text):
        if (card := known.get(word.lstrip("0"))) is None:
            raise BadSetting(f"There is no Ecosystem card {quote(word)}. They run from 1 to 24.")
        if card in cards:
            raise BadSetting(f"Ecosystem card {card} is listed twice. Keep one.")
        cards.append(card)
    return tuple(cards)


def _score(text: str, flags: Mapping[str, str]) -> tuple[dict[str, Any], Score]:
    name = flags.get("layout") or ""
    boards = {key.lower(): boards for key, boards in LAYOUTS.items()}.get(name.strip().lower())
    if boards is None:
        raise BadSetting(f"There is no layout {quote(name)}. Use first, or a letter from A to N.")
    rules = Rules(players=1, boards=boards, ecosystems=_ecosystems(flags.get("ecosystems") or ""))
    points = tally(read_forest(text, rules.layout), rules)
    ecosystems = {str(card): n for card, n in points.ecosystems.items()}
    return points._asdict() | {"ecosystems": ecosystems, "total": points.total}, points.as_score()


SCORE_PAD = ScorePad(
    f"Score a forest written as six rows of six spaces. {_NOTATION}",
    (
        ("layout", "the boards: first, or a Scenario's letter from A to N", True),
        ("ecosystems", "the Ecosystem cards to score, such as 2,3,4,13,22", False),
    ),
    _score,
)
