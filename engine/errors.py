"""Refusals: errors whose message is written for the person who caused them."""


class Refusal(Exception):
    """A request that changes nothing. The message is plain text: the cause and what would work."""


class UnreadableMove(Refusal):
    """The words name nothing that is on offer."""


class IllegalMove(Refusal):
    """The words were understood, and break a rule."""


class AmbiguousMove(Refusal):
    """The words fit more than one option."""


class BadSetting(Refusal):
    """An unknown option, value or player count, or options that cannot go together."""


class BadFile(Refusal):
    """A record, override file or score-pad file that cannot be used."""


def unmarked(text: str) -> str:
    """Replace braces in a person's text, so that `{0}` in it is not taken for a seat's name."""
    return text.replace("{", "(").replace("}", ")")


def quote(text: str, limit: int = 30) -> str:
    """Show a person's own words in a refusal: short, printable and on one line."""
    shown = "".join(char if char.isprintable() else " " for char in unmarked(text[:limit]))
    return f"“{shown}{'…' if len(text) > limit else ''}”"
