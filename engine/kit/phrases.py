"""Small pieces of English that the games and the bot share."""

from collections.abc import Iterable


def listed(items: Iterable[str], last: str = "and") -> str:
    """Join as in a sentence: "a, b and c"."""
    *most, final = [*items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    """Count a regular noun: "1 turn", "2 turns"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def clipped(text: str, limit: int = 100) -> str:
    """Cut text to a length: by default, that of a menu's line."""
    return text if len(text) <= limit else text[: limit - 1] + "…"
