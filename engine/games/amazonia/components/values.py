"""The table of component values: its types, and the checks on a host's overrides."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta

from engine.errors import BadFile, quote
from engine.games.amazonia.components import parsing
from engine.games.amazonia.components.pieces import LARGE, SOLO_TURNS
from engine.kit.values import ValuesFile, convert, overlay

T = TypeVar("T")

Price = Annotated[int, Meta(ge=1, le=30)]
Text = Annotated[str, Meta(max_length=100)]
Bonus = Literal["seed", "draw", "compost", "relocate", "special", "renew"]
# The fewest and most steps of each track. With ten tiles, a jungle's hexes still fit one prompt.
_TRACK_STEPS = {"tile": (2, 10), "tree": (1, 15), "flower": (1, 15), "storage": (2, 2)}


class Track(msgspec.Struct, frozen=True):
    costs: tuple[Price, ...]
    points: tuple[Annotated[int, Meta(ge=0, le=99)], ...]
    bonuses: tuple[Text, ...]

    def points_at(self, step: int) -> int:
        """Return what a marker on a step scores. Step 0 is the start space."""
        return self.points[step - 1] if step else 0


class AnimalValues(msgspec.Struct, frozen=True, omit_defaults=True):
    cost: Text
    terrain: Text
    points: Text | None = None
    shapes: Annotated[tuple[Text, ...], Meta(min_length=1, max_length=3)] | None = None


class UniqueValues(msgspec.Struct, frozen=True):
    terrain: Text
    seed: bool
    difficulty: Annotated[int, Meta(ge=1, le=3)]


class SceneryValues(msgspec.Struct, frozen=True):
    cost: Price
    points: Text


class Tiles(msgspec.Struct, frozen=True):
    start: Annotated[tuple[Text, ...], Meta(min_length=4, max_length=4)]
    deck: Annotated[tuple[Text, ...], Meta(min_length=3, max_length=60)]


class AutomaToken(msgspec.Struct, frozen=True):
    removes: Annotated[int, Meta(ge=1, le=6)]
    discards: Literal[
        "renew", "insect 1", "insect 2", "insect 3", "scenery 1", "scenery 2", "scenery 3"
    ]
    track: Literal["tree", "flower"]


class Automa(msgspec.Struct, frozen=True):
    tokens: dict[str, AutomaToken]
    cards: dict[str, dict[str, tuple[Annotated[int, Meta(ge=1, lt=SOLO_TURNS)], ...]]]


class Values(msgspec.Struct, frozen=True):
    tokens: dict[str, Price]
    bonuses: dict[str, Price]
    tracks: dict[str, Track]
    animals: dict[str, dict[str, AnimalValues]]
    toucan_c: dict[str, Bonus]
    uniques: dict[str, UniqueValues]
    tiles: Tiles
    scenery: dict[str, SceneryValues]
    insects: dict[str, Price]
    automa: Automa

    def card_price(self, name: str) -> int:
        """Return a Nature card's cost in Water."""
        return self.insects[name] if name in self.insects else self.scenery[name].cost


def read_values(table: Mapping[str, Any]) -> Values:
    """Check a whole table against its types. Games with the same table share the result."""
    return _read_values(msgspec.json.encode(table))


@lru_cache(maxsize=8)
def _read_values(table: bytes) -> Values:
    return convert(msgspec.json.decode(table), Values)


def checked_table(overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Return the whole table with a host's overrides, or raise `BadFile`."""
    try:
        return VALUES.table(overrides)
    except BadFile:
        _raise_for_wrong_type(overrides, ())
        raise


def _check(values: Values) -> None:
    """Refuse values that have the right types but cannot be played with."""
    _check_tracks(values)
    _check_animals(values)
    for name, unique in values.uniques.items():
        _read(parsing.read_terrain_rule, unique.terrain, f"uniques.{name}.terrain")
    for name, card in values.scenery.items():
        _read(parsing.read_scale, card.points, f"scenery.{name}.points")
    for name, tiles in (("start", values.tiles.start), ("deck", values.tiles.deck)):
        for number, tile in enumerate(tiles, 1):
            _read(parsing.read_tile, tile, f"Tile {number} of tiles.{name}")
    for side, events in values.automa.cards.items():
        for event, turns in events.items():
            if len(set(turns)) < len(turns):
                raise BadFile(f"automa.cards.{side}.{event} names a turn twice.")


VALUES = ValuesFile("engine.games.amazonia", Values, _check)


def _raise_for_wrong_type(value: Any, path: tuple[str, ...]) -> None:
    """Find an override of the wrong type, and raise `BadFile` with its full name.

    Each is tried alone, because msgspec does not say which key of a table is at fault.
    """
    if isinstance(value, Mapping) and value:
        for key, inner in value.items():
            _raise_for_wrong_type(inner, (*path, key))
        return
    alone = value
    for key in reversed(path):
        alone = {key: alone}
    table = overlay(VALUES.default_table, alone)
    try:
        msgspec.convert(table, Values)
    except msgspec.ValidationError as error:
        reason = str(error).partition(" - at ")[0].replace(" | null", "").replace("`", "")
        if reason.startswith("Invalid enum"):
            reason = "It is not one of the choices that the shipped values.toml uses there"
        elif reason == "Expected int, got str":
            reason = "It takes a whole number, without quotation marks"
        raise BadFile(f"{'.'.join(path)} can't be {quote(str(value), 60)}. {reason}.") from None


def _read(reader: Callable[[str], T], text: str, at: str) -> T:
    """Parse a value, or raise `BadFile` naming its place `at`."""
    try:
        return reader(text)
    except ValueError as wanted:
        raise BadFile(f"{at} can't be {quote(text, 60)}. It takes {wanted}.") from None


def _check_tracks(values: Values) -> None:
    for name, track in values.tracks.items():
        fewest, most = _TRACK_STEPS[name]
        if not fewest <= len(track.costs) <= most:
            span = f"{fewest} to {most}" if fewest < most else str(most)
            raise BadFile(f"tracks.{name}.costs has {len(track.costs)} steps. It takes {span}.")
        if not len(track.costs) == len(track.points) == len(track.bonuses):
            raise BadFile(
                f"tracks.{name} has {len(track.costs)} costs, {len(track.points)} points and "
                f"{len(track.bonuses)} bonuses. Give one of each for every step."
            )
        for bonuses in track.bonuses:
            _read(parsing.read_track_bonuses, bonuses, f"tracks.{name}.bonuses")
    if any(values.tracks["storage"].points):
        raise BadFile("tracks.storage.points must be [0, 0]: the Storage track never scores.")


def _check_animals(values: Values) -> None:
    for species, cards in values.animals.items():
        for letter, card in cards.items():
            at = f"animals.{species}.{letter}"
            _read(parsing.read_cost, card.cost, f"{at}.cost")
            terrain_rule = _read(parsing.read_terrain_rule, card.terrain, f"{at}.terrain")
            if (len(terrain_rule.hexes) == 2) != (species in LARGE):
                size = 'two hexes, such as "river+any"' if species in LARGE else "one hex"
                raise BadFile(f"{at}.terrain must name {size}.")
            if card.shapes is None:
                if VALUES.defaults.animals[species][letter].shapes:
                    raise BadFile(f"{at}.shapes can't be left empty.")
                _read(parsing.read_scale, card.points or "", f"{at}.points")
            for shape in card.shapes or ():
                _read(parsing.read_shape, shape, f"{at}.shapes")
