"""Component values: a game's TOML data file, and a host's overrides of it."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files
from typing import Any, TypeVar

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
    """Lay overrides on a table. Tables merge, anything else is replaced, and no key is new."""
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
