"""Buttons and menus. Each carries all that it means in its id, so none is kept in memory."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import discord
from discord import ButtonStyle

from bot.chat.markup import clip
from engine.errors import Refusal

ROWS, ACROSS, MENU_SIZE, MAX_ID = 5, 5, 25, 100
UNKNOWN = "I don't know that control. Use /move, or see /help."
Item = discord.ui.Button[Any] | discord.ui.Select[Any]


class Verb(StrEnum):
    """What a control does. Posted messages hold these values for ever."""

    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    COMPUTER = "computer"
    REMATCH = "rematch"
    TURN = "turn"
    PICK = "pick"
    BACK = "back"
    CONFIRM = "confirm"
    HINT = "hint"
    UNDO = "undo"
    LOOK = "look"
    SCORE = "score"
    LOG = "log"
    HISTORY = "history"
    REPLAY = "replay"
    VOTE = "vote"
    OVERDUE = "overdue"
    SNOOZE = "snooze"
    ACHIEVE = "achieve"
    FORGET = "forget"


@dataclass(frozen=True)
class Control:
    verb: Verb
    table_id: int = 0
    revision: int | None = None
    detail: str = ""
    """A token, never an index. In a menu the value picked takes its place."""

    def __str__(self) -> str:
        revision = "" if self.revision is None else self.revision
        return f"{self.verb}:{self.table_id}:{revision}:{self.detail}"

    @classmethod
    def read(cls, custom_id: str) -> "Control":
        found = re.fullmatch(r"([a-z]+):([0-9]{1,15}):([0-9]{0,15}):([ -~]{0,100})", custom_id)
        if not found or found[1] not in tuple(Verb):
            raise Refusal(UNKNOWN)
        return cls(Verb(found[1]), int(found[2]), int(found[3]) if found[3] else None, found[4])


def button(
    label: str,
    control: Control,
    style: ButtonStyle = ButtonStyle.secondary,
    emoji: str = "",
    disabled: bool = False,
) -> Item:
    return discord.ui.Button(
        label=clip(label, 80),
        custom_id=str(control),
        style=style,
        emoji=emoji or None,
        disabled=disabled,
    )


def link(label: str, url: str) -> Item:
    return discord.ui.Button(label=label, url=url)


def choice(value: str, label: str, detail: str = "", emoji: str = "") -> discord.SelectOption:
    return discord.SelectOption(
        value=value,
        label=clip(label, 100),
        description=clip(detail, 100) or None,
        emoji=emoji or None,
    )


def menu(title: str, control: Control, choices: Sequence[discord.SelectOption]) -> Item:
    return discord.ui.Select(
        custom_id=str(control), placeholder=clip(title, 150), options=list(choices)
    )


def take_turn(table_id: int, label: str = "Take turn") -> Item:
    return button(label, Control(Verb.TURN, table_id), ButtonStyle.success)


def view_of(rows: Iterable[Sequence[Item]]) -> discord.ui.View:
    """Lay rows out. The view is stopped, so discord.py sends it and then forgets it."""
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(row for row in rows if row):
        for item in row:
            item.row = number
            view.add_item(item)
    view.stop()
    return view
