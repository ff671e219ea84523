"""Read `name=value` options and turn them into a game's set-up."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from engine.errors import BadSetting, quote
from engine.game import AnyGame, Setting, Setup

MAX_TEXT = 300
_FILLERS = ("and", "with", "the", "&", "+")
_SWITCH = {"yes": "true", "on": "true", "1": "true", "no": "false", "off": "false", "0": "false"}


def read_settings(settings: Sequence[Setting], text: str) -> dict[str, str]:
    """Read text such as `variant=family, Scenario: a`, `scenario A` or `family variant`.

    A switch named alone is turned on. A value given alone goes to the one setting that has it.
    """
    if len(text) > MAX_TEXT:
        raise BadSetting(f"The options have {len(text)} characters; the most is {MAX_TEXT}.")
    by_name = {setting.name: setting for setting in settings}
    chosen: dict[str, str] = {}
    text = re.sub(r"\s*[=:]\s*", "=", re.sub(r"\([^()]*\)", " ", text))
    for item in _items(by_name, text.casefold()):
        name, equals, typed = item.partition("=")
        name = name.replace("-", "_")
        if not equals:
            owners = [setting for setting in settings if _choice(setting, item, bare=True)]
            if name in by_name:
                typed = "true" if "true" in by_name[name].choices else ""
            elif len(owners) == 1:
                name, typed = owners[0].name, item
        if name not in by_name:
            known = f"The options are: {', '.join(by_name)}." if by_name else "There are none."
            raise BadSetting(f"There is no option {quote(name)}. {known}")
        value = _choice(by_name[name], typed)
        if value is None:
            choices = ", ".join(by_name[name].choices)
            problem = f"can't be {quote(typed)}" if typed else "needs a value"
            raise BadSetting(f"{name} {problem}. Use one of: {choices}.")
        if chosen.setdefault(name, value) != value:
            raise BadSetting(f"{name} is given twice, as {chosen[name]} and {value}. Keep one.")
    return chosen


def _items(by_name: Mapping[str, Setting], text: str) -> Iterator[str]:
    """Split the text into words, joining a name and the value beside it as `name=value`."""
    for phrase in re.split("[,;]", text):
        words = [word for word in phrase.split() if word not in _FILLERS]
        while words:
            joined = "_".join(words[:2])
            if len(words) > 1 and "=" not in words[0] and joined.partition("=")[0] in by_name:
                words[:2] = [joined]
            elif len(words) > 1 and (item := _pair(by_name, *words[:3])):
                yield item
                del words[:2]
            else:
                yield words.pop(0)


def _pair(by_name: Mapping[str, Setting], first: str, second: str, third: str = "") -> str | None:
    """Return two words as `name=value`, if they are a name and its value in either order."""
    if setting := by_name.get(first.replace("-", "_")):
        # A switch needs no value, so the word after it may be another option.
        is_value = _choice(setting, second) or ("true" not in setting.choices and "=" not in second)
        return f"{first}={second}" if is_value else None
    setting = by_name.get(second.replace("-", "_"))
    if setting and _choice(setting, first) and not _choice(setting, third):
        return f"{second}={first}"
    return None


def _choice(setting: Setting, typed: str, bare: bool = False) -> str | None:
    if "true" in setting.choices and not bare:
        typed = _SWITCH.get(typed, typed)
    return next((choice for choice in setting.choices if choice.casefold() == typed), None)


def complete_settings(game: AnyGame, players: int, chosen: Mapping[str, str]) -> dict[str, str]:
    """Fill in the defaults, and refuse what the game cannot play."""
    if players not in game.players:
        raise BadSetting(
            f"{game.title} is for {game.players[0]} to {game.players[-1]} players, not {players}."
        )
    known = {setting.name: setting for setting in game.settings}
    for name, value in chosen.items():
        if name not in known:
            raise BadSetting(f"{game.title} has no option {quote(name)}.")
        if value != known[name].default and value not in known[name].choices:
            raise BadSetting(f"{name} can't be {quote(value)}.")
    settings = {name: chosen.get(name, setting.default) for name, setting in known.items()}
    game.check(players, settings)
    return settings


def player_counts(game: AnyGame, chosen: Mapping[str, str]) -> list[int]:
    """Return the player counts that suit the settings, or refuse if none does."""
    counts, reasons = [], []
    for players in game.players:
        try:
            complete_settings(game, players, chosen)
            counts.append(players)
        except BadSetting as refusal:
            reasons.append(refusal)
    if not counts:
        raise reasons[-1]
    return counts


def make_setup(
    game: AnyGame,
    players: int,
    seed: int,
    chosen: Mapping[str, str] | None = None,
    overrides: Mapping[str, Any] | None = None,
) -> Setup:
    """Check and complete everything that `Game.begin` needs."""
    settings = complete_settings(game, players, chosen or {})
    return Setup(players, seed, settings, game.values(overrides or {}), game.rules_version)
