"""A turn is a generator: it yields each question, and is sent the option chosen.

def turn(state, seat, story):
    card = (yield Prompt("card", "Take a card", card_options(state))).value
    yield from plant(state.forests[seat], card, story)
    story.say(f"{who(seat)} took {card}.")
    yield Reveal("The next market is turned up", closing=True)
    deal_market(state)
"""

import re
from collections.abc import Callable, Generator, Sequence
from typing import Any, TypeAlias, TypeVar

import msgspec

T = TypeVar("T")

# A panel holds four menus of 25. Ask in two stages beyond that.
MAX_OPTIONS = 100
# A player types these to correct or finish a turn, so no token or alias may be one of them.
BACK, RESTART, CONFIRM = "back", "restart", "confirm"


class Option(msgspec.Struct, frozen=True, gc=False):
    """One answer. The same list drives buttons, typing, highlights, agents and tests."""

    token: str
    """Its name in typed moves and records, which never changes: up to 24 of a-z, 0-9, - and +."""
    label: str
    """Up to 80 characters, and best under 25: it goes on a phone's button."""
    value: Any = None
    """Any data that the rules need once it is chosen. It never leaves the engine."""
    spaces: tuple[str, ...] = ()
    """The board spaces that it points at, for the picture."""
    detail: str = ""
    """A second line, up to 100 characters: a cost, an effect, what it would score."""
    aliases: tuple[str, ...] = ()
    """Other things that people may type, in any number of words. The label always works."""
    emoji: str = ""
    """One standard emoji for its button."""
    group: str = ""
    """Options of one group are shown together, under this title."""
    reveals: bool = False
    """Choosing it shows something hidden. Its button says so, and so needs no second question."""
    warns: bool = False
    """It may be a mistake, so even a typed turn then waits for Confirm."""
    any_order: bool = False
    """Its token is made of parts such as `3f` and `s`, which may be typed in any order."""
    priority: int = 0
    """Above 0, an option in a group is suggested: it is shown with the ungrouped options."""
    score_change: int | None = None
    """What choosing it would add to the score, for a picture to show on its `spaces`."""


class Prompt(msgspec.Struct):
    """A question with at least one answer. With exactly one, it is answered without asking."""

    kind: str
    """Tells the painter and the evaluation which question this is."""
    question: str
    options: Sequence[Option]
    """Best first, where that is cheap to know."""
    explain: Callable[[str], str | None] | None = None
    """Given a typed word that is not on offer (`c4`), name the rule that it breaks, if any."""
    settled: bool = True
    """False in the middle of an action (paid, not yet placed). The search does not score those."""
    focus: tuple[str, ...] = ()
    """Anything else that the painter needs: the piece in hand, the cards looked at."""

    def bare(self) -> "Prompt":
        """Return a copy without `explain` and the options' values, which may refer to secrets."""
        options = [msgspec.structs.replace(option, value=None) for option in self.options]
        return msgspec.structs.replace(self, options=options, explain=None)


class Reveal(msgspec.Struct, frozen=True):
    """Yielded just before anything hidden is drawn, rolled, shuffled in or turned up.

    The turn waits here until the player agrees and the draft is saved. Back cannot then go past
    it. If no choice lies between two reveals, agreeing to the first also agrees to the second.
    """

    text: str
    """What is about to be seen, fit for everyone to read: "2 cards are drawn"."""
    closing: bool = False
    """True if the turn ends with this reveal. Confirm then also agrees to it."""


Steps: TypeAlias = Generator[Prompt | Reveal, Option, T]


class Story:
    """What a turn did, in plain text. Name players with `who`."""

    __slots__ = ("private", "public")

    def __init__(self) -> None:
        self.public: list[str] = []
        self.private: list[str] = []

    def say(self, sentence: str) -> None:
        """Add a sentence to the turn's post and the log."""
        self.public.append(sentence)

    def whisper(self, sentence: str) -> None:
        """Add a sentence that only the moving player sees."""
        self.private.append(sentence)


def who(seat: int) -> str:
    """Return a placeholder for a seat's name, such as `{0}`. The engine never knows names."""
    return f"{{{seat}}}"


def with_names(text: str, names: Sequence[str]) -> str:
    """Replace each placeholder made by `who` with that seat's name."""
    return re.sub(
        r"\{(\d\d?)\}", lambda m: names[int(m[1])] if int(m[1]) < len(names) else m[0], text
    )
