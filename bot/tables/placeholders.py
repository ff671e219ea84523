"""Placeholders in plain text, which `chat.markup` turns into mentions and local times."""


def mention(seat: int) -> str:
    """Mention a seat's player."""
    return f"{{P{seat}}}"


def relative_time(moment: float) -> str:
    """Show a time as "3 hours ago" or "in 2 days"."""
    return f"{{R{int(moment)}}}"


def local_time(moment: float) -> str:
    """Show a date and time in the reader's own zone."""
    return f"{{f{int(moment)}}}"


def own_name(seat: int) -> str:
    """Name a seat's player without "(computer)", even once they have resigned."""
    return f"{{N{seat}}}"
