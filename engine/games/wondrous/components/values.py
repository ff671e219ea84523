"""The printed values, as a host may override them, and their checks."""

import re
from functools import cached_property
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from engine.errors import BadFile, quote
from engine.games.wondrous.components.constants import LETTERS, SPECIALS, SPECIES
from engine.kit.values import ValuesFile

_Points = Annotated[int, Meta(ge=0, le=50)]
_Slots = Annotated[
    tuple[tuple[Annotated[int, Meta(ge=1, le=20)], _Points], ...], Meta(min_length=1, max_length=3)
]
_SPECIES_NAMES = [name.lower() for name in SPECIES]
_SPECIES_PATTERN = "(?:{})".format("|".join(_SPECIES_NAMES))
_ICONS_PATTERN = rf"({_SPECIES_PATTERN}(?:\+{_SPECIES_PATTERN})?)"
_SOURCE_PATTERN = "(?: (rulebook|sourced|partly|house))?"
_TINGENT_ICON_PATTERN = "(?:(?:captain|crew)-[FCLM]|single|multi|egg|draw)"


class PlayerCountValues(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What depends on the player count."""

    trophies: Annotated[int, Meta(ge=1, le=30)]
    time: str
    main: Annotated[tuple[_Points, ...], Meta(min_length=1, max_length=3)]
    single: _Slots
    multi: _Slots


class TingentCard(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A card of the solo opponent's deck: what it does in the early and in the late game."""

    early: str
    late: str
    gear: bool
    """It also advances Tingent along its track."""


class TingentValues(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    cards: Annotated[tuple[TingentCard, ...], Meta(min_length=1, max_length=30)]
    tracks: dict[str, str]
    beast_stars: Annotated[float, Meta(ge=0, le=5, multiple_of=0.5)] = 1.0
    """How much easier a solo game is rated with Beasts."""


class Values(msgspec.Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """The whole of `values.toml`. A game keeps its own, which is never changed."""

    multis: Annotated[tuple[str, ...], Meta(min_length=2, max_length=21)]
    tiles: Annotated[tuple[str, ...], Meta(max_length=30)]
    players: dict[str, PlayerCountValues]
    beasts: dict[str, str]
    tingent: TingentValues
    creatures: dict[str, str]

    @cached_property
    def key(self) -> bytes:
        """Equal for equal values, so that games share what is built from them."""
        return msgspec.json.encode(self)


class Face(NamedTuple):
    """What is printed on a Creature card, apart from its ability."""

    species: tuple[int, ...]
    habitat: int
    cost: tuple[int, ...]
    points: int
    house: bool


def _match(pattern: str, text: str, at: str, wanted: str) -> re.Match[str]:
    """Match a whole value, or raise `BadFile` with its key (`at`) and the form that is wanted."""
    if found := re.fullmatch(pattern, text, re.ASCII):
        return found
    raise BadFile(f"{at} can't be {quote(text, 50)}. It takes {wanted}.")


def read_species(text: str) -> tuple[int, ...]:
    """Read `bird` or `bird+fish`."""
    return tuple(_SPECIES_NAMES.index(name) for name in text.split("+"))


def read_face(name: str, text: str) -> Face:
    """Read a line of `[creatures]`."""
    icons, habitat, cost, points, source = _match(
        rf"{_ICONS_PATTERN} ([FCLM]) ([FCLM]{{1,6}}|-) (\d){_SOURCE_PATTERN}",
        text,
        f"creatures.{name}",
        "one or two species, a habitat, a cost of up to 6 letters (- for none) and 0-9 VP, "
        'such as "bird+fish F FFLM 2"',
    ).groups()
    counts = tuple(cost.count(letter) for letter in LETTERS)
    house = source in ("partly", "house")
    return Face(read_species(icons), LETTERS.index(habitat), counts, int(points), house)


def read_beast(name: str, text: str) -> tuple[tuple[int, ...], int, bool]:
    """Read a line of `[beasts]`: its species, steps to awaken, and whether it has house values."""
    icons, spaces, source = _match(
        rf"{_ICONS_PATTERN} ([2-9]){_SOURCE_PATTERN}",
        text,
        f"beasts.{name}",
        'one or two species and 2-9 spaces, such as "bird+fish 5"',
    ).groups()
    return read_species(icons), int(spaces) - 1, source in ("partly", "house")


def multi_pairs(values: Values) -> list[tuple[str, str]]:
    """List the ways to lay out two Multi-Species achievements with no species in common."""
    return [
        (first, second)
        for first in values.multis
        for second in values.multis
        if len({*first.split("+"), *second.split("+")}) == 4
    ]


def _check_count_values(table: PlayerCountValues, at: str) -> None:
    wanted = "up to 15 of T, S and -, with 2 to 5 T among them, and then one E"
    _match(r"(?=(?:[S-]*T){2,5}[S-]*E$)[TS-]{2,15}E", table.time, f"{at}.time", wanted)
    for name, slots in (("single", table.single), ("multi", table.multi)):
        needs = [need for need, _ in slots]
        if needs != sorted(set(needs), reverse=True):
            raise BadFile(f"In {at}.{name}, each slot must need fewer icons than the one before.")


def _check(values: Values) -> None:
    for name, text in values.creatures.items():
        read_face(name, text)
    for name, text in values.beasts.items():
        read_beast(name, text)
    for count, table in values.players.items():
        _check_count_values(table, f"players.{count}")
    for pair in values.multis:
        two_different = rf"({_SPECIES_PATTERN})\+(?!\1){_SPECIES_PATTERN}"
        _match(two_different, pair, "multis", 'pairs such as "bird+fish"')
    if not multi_pairs(values):
        raise BadFile("multis needs two pairs with no species in common.")
    for tile in values.tiles:
        wanted = f'a habitat and one of {", ".join(SPECIALS)}, such as "L-pouch"'
        _match(f"[FCLM]-(?:{'|'.join(SPECIALS)})", tile, "tiles", wanted)
    for card in values.tingent.cards:
        wanted = "up to 4 of captain-F, crew-F (or C, L, M), single, multi, egg and draw"
        for half in (card.early, card.late):
            _match(
                rf"{_TINGENT_ICON_PATTERN}(?: {_TINGENT_ICON_PATTERN}){{0,3}}",
                half,
                "tingent.cards",
                wanted,
            )
    for level, track in values.tingent.tracks.items():
        wanted = "1 to 20 of D, T, A, S, U and - on each side of one |"
        _match(r"[DTASU-]{1,20}\|[DTASU-]{1,20}", track, f"tingent.tracks.{level}", wanted)


VALUES = ValuesFile("engine.games.wondrous", Values, _check)
