"""Component values: a game's TOML data file, and a host's overrides of it."""

import tomllib
from collections.abc import Callable, Mapping
from functools import cached_property
from importlib.resources import files
from typing import Any, Generic, TypeVar

import msgspec

from engine.errors import BadFile, quote

T = TypeVar("T")


def read_data(package: str, name: str) -> dict[str, Any]:
    """Read a TOML file that ships in a game's package."""
    return tomllib.loads(files(package).joinpath(name).read_text(encoding="utf-8"))


def read_overrides(text: str) -> dict[str, Any]:
    """Parse a host's override file."""
    try:
        # Text pasted from a web page has no-break spaces, which look like any other.
        return tomllib.loads(text.replace("\xa0", " "))
    except (ValueError, RecursionError) as error:
        raise BadFile(f"It is not valid TOML: {error}.") from None


def overlay(base: Mapping[str, Any], overrides: Mapping[str, Any], at: str = "") -> dict[str, Any]:
    """Apply overrides to a table. Tables merge, other values are replaced, new keys are refused."""
    merged = dict(base)
    for key, value in overrides.items():
        if key not in base:
            known = ", ".join(list(base)[:20]) + (", …" if len(base) > 20 else "")
            raise BadFile(f"There is no value {quote(at + key, 60)}. The names there are: {known}.")
        if not isinstance(base[key], Mapping):
            merged[key] = value
        elif isinstance(value, Mapping):
            merged[key] = overlay(base[key], value, f"{at}{key}.")
        else:
            raise BadFile(f"{at}{key} must be a table, such as [{at}{key}].")
    return merged


def convert(table: Mapping[str, Any], into: type[T], at: str = "") -> T:
    """Check a table against its type, naming the value at fault."""
    try:
        return msgspec.convert(table, into)
    except msgspec.ValidationError as error:
        raise BadFile(str(error).replace("`$.", f"`{at}").replace("`", "") + ".") from None


class ValuesFile(Generic[T]):
    """A game's `values.toml`, read as the type `into`.

    `check` raises `BadFile` for values that fit the type but cannot be played with.
    """

    def __init__(self, package: str, into: type[T], check: Callable[[T], object]) -> None:
        self._package, self._into, self._check = package, into, check

    @cached_property
    def default_table(self) -> Mapping[str, Any]:
        """The file's own table."""
        return read_data(self._package, "values.toml")

    @cached_property
    def defaults(self) -> T:
        """The values that Canopy comes with."""
        return convert(self.default_table, self._into)

    def table(self, overrides: Mapping[str, Any]) -> dict[str, Any]:
        """Return the whole table with a host's overrides, as plain data, or raise `BadFile`."""
        values = self.defaults
        if overrides:
            values = convert(overlay(self.default_table, overrides), self._into)
            self._check(values)
        table: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(values))
        return table
