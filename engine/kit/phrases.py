"""Small pieces of English that the games and the bot share."""

from collections.abc import Iterable


def listed(items: Iterable[str], last: str = "and") -> str:
    """Join as in a sentence: "a, b and c"."""
    *most, final = [*items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    """Count a regular noun: "1 turn", "2 days", "3 trophies"."""
    if number == 1:
        return f"1 {noun}"
    if noun.endswith("y") and noun[-2] not in "aeiou":
        return f"{number} {noun[:-1]}ies"
    return f"{number} {noun}s"


def clipped(text: str, limit: int = 100) -> str:
    """Cut text to a length: by default, that of a menu's line."""
    return text if len(text) <= limit else text[: limit - 1] + "…"
