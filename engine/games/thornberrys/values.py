"""The house values in `values.toml`: their types, their limits, and the `Board` that they make."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from engine.errors import BadFile, quote
from engine.games.thornberrys.animals import ANIMALS, CONTINENTS
from engine.games.thornberrys.board import COMPASS, Board
from engine.games.thornberrys.cards import DECK_SIZE
from engine.games.thornberrys.grid import SPACES, Space
from engine.kit.values import ValuesFile

_Face = Annotated[int, Meta(ge=1, le=6)] | Literal["compass"]


class Values(msgspec.Struct):
    """The shape of `values.toml`."""

    die: Annotated[list[_Face], Meta(min_length=6, max_length=6)]
    race_rounds: Annotated[int, Meta(ge=1, le=100)]
    home: str
    compass_squares: Annotated[list[str], Meta(max_length=20)]
    # `make_board` checks the entries of these three, since msgspec would not name the bad key.
    marks: dict[str, Any]
    photos: dict[str, Any]
    cards: dict[str, Any]


def make_board(values: Values, *, wraps: bool = False) -> Board:
    """Build the components, or raise `BadFile` if they cannot be played with."""
    die = tuple(COMPASS if face == "compass" else face for face in values.die)
    # With only one number on the die, the opening roll would be tied for ever.
    if 5 not in die or COMPASS not in die or len(set(die)) < 3:
        raise BadFile('die needs a 5, a "compass" and at least one other number.')
    used_by: dict[Space, str] = {}

    def place(key: str, space_name: object) -> Space:
        space = SPACES.get(str(space_name).lower())
        if space is None:
            raise BadFile(f"{key} must be a space from A1 to P9, not {quote(str(space_name))}.")
        if space in used_by:
            raise BadFile(f"{used_by[space]} and {key} are both on {space_name}. Move one.")
        used_by[space] = key
        return space

    return Board(
        wraps=wraps,
        die=die,
        race_rounds=values.race_rounds,
        home=place("home", values.home),
        compasses=tuple(place("compass_squares", name) for name in values.compass_squares),
        marks=tuple(place(f"marks.{key}", values.marks[key]) for key in CONTINENTS),
        photos=tuple(place(f"photos.{a.key}", values.photos[a.key]) for a in ANIMALS),
        cards=_deck(values.cards),
    )


def _deck(copies: Mapping[str, Any]) -> tuple[str, ...]:
    for card, count in copies.items():
        # The rulebook names this card. It also keeps a deck from holding only "roll again".
        fewest = 1 if card == "north-america" else 0
        if type(count) is not int or not fewest <= count <= DECK_SIZE:
            raise BadFile(f"cards.{card} must be a whole number from {fewest} to {DECK_SIZE}.")
    if (total := sum(copies.values())) != DECK_SIZE:
        raise BadFile(f"cards must add up to {DECK_SIZE}, not {total}.")
    return tuple(card for card in sorted(copies) for _ in range(copies[card]))


VALUES = ValuesFile("engine.games.thornberrys", Values, check=make_board)
