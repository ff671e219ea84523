"""Marks in plain text, which the chat layer turns into mentions and local times."""

from collections.abc import Iterable


def call(seat: int) -> str:
    """Mention a seat's player."""
    return f"{{P{seat}}}"


def ago(moment: float) -> str:
    """Show a time as "3 hours ago" or "in 2 days"."""
    return f"{{R{int(moment)}}}"


def dated(moment: float) -> str:
    """Show a date and time in the reader's own zone."""
    return f"{{f{int(moment)}}}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """Join as in a sentence: "a, b and c"."""
    *most, final = [*items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    """Count a regular noun: "1 turn", "2 turns"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"
