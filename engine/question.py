"""How a prompt is put to a person: its wording, and its controls in groups.

The rules offer options, one token each. A game's `question` arranges them for a phone, and may add
shortcuts. A shortcut is only several tokens in a row, so it needs no rule of its own:

    Choice(("tamarin", "3f"), "Tamarin", detail="Pay 3F")
"""

from collections.abc import Iterable, Sequence

import msgspec

from engine.turn import Option, Prompt


class Choice(msgspec.Struct, frozen=True):
    """One button, or one entry of a menu."""

    tokens: tuple[str, ...]
    """What it plays. Steps with a single option may be left out. Only the last may reveal."""
    label: str
    """Up to 80 characters, and best under 20."""
    detail: str = ""
    """What it costs and gives, at any length. It is never cut off."""
    emoji: str = ""
    reveals: bool = False
    """Its last token shows something hidden, so the control is marked with a lock."""
    ends_turn: bool = False
    """Its label says that the turn ends, so it needs no Confirm and shows the change in score."""
    public: bool = False
    """At the start of a turn, it is also a button on the post. It must depend on no secret."""
    name: str = ""
    """What a list of details calls it, if the label says more than that needs."""
    warns: bool = False
    """It may be a mistake, so its button is grey."""


class Group(msgspec.Struct, frozen=True):
    """Choices that are shown together: as buttons if there is room, and otherwise as a menu."""

    choices: Sequence[Choice]
    title: str = ""
    rare: bool = False
    """Seldom wanted, so always a menu, which takes little room."""
    pick: int = 1
    """Above 1, the group is a menu in which exactly this many choices are ticked at once."""


class Question(msgspec.Struct, frozen=True):
    """What a panel asks."""

    text: str
    groups: Sequence[Group]
    """The most used first. Each of the prompt's options begins at least one choice."""
    notes: Sequence[str] = ()
    """Lines under the question: why it is asked, and what the player needs to know to answer."""
    topic: str = ""
    """The title of the help topic that explains this step."""

    @property
    def choices(self) -> list[Choice]:
        return [choice for group in self.groups for choice in group.choices]


def choice_of(option: Option) -> Choice:
    """Return the choice that plays just this option."""
    return Choice((option.token,), option.label, option.detail, option.emoji, option.reveals)


def groups_of(options: Iterable[Option]) -> list[Group]:
    """Group options by their `group`. Those with none, or with a priority, come first."""
    by_title: dict[str, list[Choice]] = {"": []}
    for option in options:
        by_title.setdefault("" if option.priority else option.group, []).append(choice_of(option))
    return [Group(choices, title) for title, choices in by_title.items() if choices]


def plain_question(prompt: Prompt) -> Question:
    """Ask a prompt in its own words, with a control for each option."""
    return Question(prompt.question, groups_of(prompt.options))
