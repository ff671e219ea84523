"""Fit a question's choices into a panel: as many buttons as there is room for, and then menus."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from discord import ButtonStyle

from bot.chat.controls import BUTTONS_PER_ROW, MENU_SIZE, Control, Item, button, choice, menu
from bot.chat.markup import bold, clip
from bot.chat.message import Block, Captioned
from engine.question import Choice, Group
from engine.turn import CONFIRM

LOCK = "🔒"
_MENU_DETAIL_LIMIT = 100


class Form(Enum):
    """How a group is shown, from the largest form to the smallest."""

    CAPTIONED = auto()
    """Each button stands beside its detail."""
    BUTTONS = auto()
    """Rows of buttons, with any details listed above them."""
    MENU = auto()


def _has_details(group: Group) -> bool:
    return any(each.detail for each in group.choices)


def _long_details(group: Group) -> list[Choice]:
    """Return the choices whose detail would be cut off in a menu."""
    return [each for each in group.choices if len(each.detail) > _MENU_DETAIL_LIMIT]


def _menu_parts(group: Group) -> list[Sequence[Choice]]:
    """Split a group's choices among as many menus as they need."""
    starts = range(0, len(group.choices), MENU_SIZE)
    return [group.choices[start : start + MENU_SIZE] for start in starts]


def _first_and_last(choices: Sequence[Choice]) -> str:
    return f"{clip(choices[0].label, 30)} … {clip(choices[-1].label, 30)}"


def components_in(group: Group, form: Form) -> int:
    """Count components as Discord does: rows, texts and captions count, as well as controls."""
    count = len(group.choices)
    if form is Form.MENU:
        return 2 * len(_menu_parts(group)) + bool(_long_details(group))
    if form is Form.CAPTIONED:
        return 3 * count + bool(group.title)
    has_text = bool(group.title) or _has_details(group)
    return count + math.ceil(count / BUTTONS_PER_ROW) + has_text


def _preferred_form(group: Group, room: int) -> Form:
    if group.rare or group.pick > 1 or components_in(group, Form.BUTTONS) > room:
        return Form.MENU
    return Form.CAPTIONED if all(each.detail for each in group.choices) else Form.BUTTONS


def choose_forms(groups: Sequence[Group], room: int) -> list[Form]:
    """Give each group the best form that lets all fit in `room` components.

    Captions are given up before buttons, since a menu costs a tap. Later groups shrink first.
    """
    forms = [_preferred_form(group, room) for group in groups]
    for smaller in (Form.BUTTONS, Form.MENU):
        for index, group in reversed(list(enumerate(groups))):
            if sum(map(components_in, groups, forms)) <= room:
                return forms
            if forms[index] is not Form.MENU and (
                components_in(group, smaller) < components_in(group, forms[index])
            ):
                forms[index] = smaller
    return forms


@dataclass(frozen=True)
class OptionLayout:
    """Turns groups of choices into a panel's texts and controls."""

    control: Callable[[str], Control]
    """Makes the control that plays some tokens."""
    markup: Callable[[str], str]
    """Prepares plain text for a message."""
    named: Callable[[str], str]
    """Prepares plain text for a label, which takes no markup."""

    def blocks(self, groups: Sequence[Group], room: int) -> list[Block]:
        """Lay the groups out in at most `room` components."""
        blocks: list[Block] = []
        for number, (group, form) in enumerate(
            zip(groups, choose_forms(groups, room), strict=True)
        ):
            if form is Form.MENU:
                blocks += [self._details("", _long_details(group)), *self._menus(group, number)]
            elif form is Form.CAPTIONED:
                blocks.append(self._details(group.title, []))
                blocks += [Captioned(self.markup(c.detail), self.button(c)) for c in group.choices]
            else:
                blocks.append(self._details(group.title, group.choices))
                blocks += in_rows([self.button(each) for each in group.choices])
        return [block for block in blocks if block]

    def button(self, each: Choice) -> Item:
        style = ButtonStyle.success if CONFIRM in each.tokens else ButtonStyle.primary
        if each.warns:
            style = ButtonStyle.secondary
        return button(self._label(each), self.control(" ".join(each.tokens)), style, each.emoji)

    def _label(self, each: Choice) -> str:
        label = self.named(each.label)
        return f"{clip(label, 76)} {LOCK}" if each.reveals else label

    def _details(self, title: str, choices: Sequence[Choice]) -> str:
        lines = [bold(self.named(title))] if title else []
        lines += [self.markup(f"• {c.name or c.label}: {c.detail}") for c in choices if c.detail]
        return "\n".join(lines)

    def _menus(self, group: Group, number: int) -> list[list[Item]]:
        rows, parts = [], _menu_parts(group)
        for index, part in enumerate(parts):
            title = group.title or "Choose…"
            if len(parts) > 1:
                # The number comes first, because a phone cuts a long title short.
                title = f"({index + 1}/{len(parts)}) {group.title} {_first_and_last(part)}"
            entries = [
                choice(" ".join(c.tokens), self._label(c), self.named(c.detail), c.emoji)
                for c in part
            ]
            # This text only makes each menu's id unique. The chosen entry is what is played.
            control = self.control(f"menu {number * 10 + index}")
            rows.append([menu(self.named(title.strip()), control, entries, pick=group.pick)])
        return rows


def in_rows(buttons: Sequence[Item]) -> list[list[Item]]:
    """Share buttons evenly among as few rows as hold them, so that none stands alone."""
    rows = math.ceil(len(buttons) / BUTTONS_PER_ROW)
    ends = [math.ceil(len(buttons) * row / rows) for row in range(1, rows + 1)]
    return [list(buttons[first:end]) for first, end in pairwise([0, *ends])]
