"""Buttons and menus. A control's id holds its whole meaning, so none is kept in memory."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum
from typing import Any

import discord
from discord import ButtonStyle

from bot.chat.markup import clip
from engine.errors import Refusal

# Discord's limits.
ROWS, BUTTONS_PER_ROW, MENU_SIZE, MAX_ID = 5, 5, 25, 100
UNKNOWN_CONTROL = "I don't know that control. Use /move, or see /help."
Item = discord.ui.Button[Any] | discord.ui.Select[Any]


class Verb(StrEnum):
    """What a control does. Never change a value: posted messages still hold it."""

    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    COMPUTER = "computer"
    REMATCH = "rematch"
    NEW = "new"
    KEEP = "keep"
    SEAT = "seat"
    LIST = "list"
    TURN = "turn"
    OPEN = "open"
    PICK = "pick"
    BACK = "back"
    CONFIRM = "confirm"
    HINT = "hint"
    LEARN = "learn"
    LESSON = "lesson"
    STEP = "step"
    UNDO = "undo"
    LOOK = "look"
    RULES = "rules"
    SCORE = "score"
    LOG = "log"
    HISTORY = "history"
    REPLAY = "replay"
    REVIEW = "review"
    PLAY_ON = "playon"
    VOTE = "vote"
    OVERDUE = "overdue"
    SNOOZE = "snooze"
    ACHIEVE = "achieve"
    FORGET = "forget"
    ZONE = "zone"
    QUIET = "quiet"
    LEAGUE = "league"
    PLAN = "plan"
    TRY = "try"
    PLANS = "plans"


@dataclass(frozen=True)
class Control:
    """What a button or menu means. `str(control)` is its id: `verb:table_id:number:detail`.

    The number is one of the last four fields, and the verb says which. For example, `pick:7:31:c3`
    plays the token c3 in game 7, if the seat's revision is still 31.
    """

    verb: Verb
    table_id: int = 0
    """0 when the control is about no game in particular."""
    _: KW_ONLY
    detail: str = ""
    """The verb's argument, such as a move's tokens. Most menus use the chosen value instead."""
    revision: int | None = None
    """The revision of the seat, table, vote or plans when the control was made."""
    turn_began: int | None = None
    """For OVERDUE: when the late turn began, so that the control can't act on a later turn."""
    redraw: bool = False
    """For TURN, REVIEW, PLAN, LOOK, LOG and HISTORY: replace the message that it is on."""
    menu_offset: int | None = None
    """For ACHIEVE menus: the index of the first choice, which gives each menu a different id."""

    def __str__(self) -> str:
        # At most one of the four is set. `redraw` is written as 0.
        numbers = (self.revision, self.turn_began, self.menu_offset, 0 if self.redraw else None)
        number = next((each for each in numbers if each is not None), "")
        return f"{self.verb}:{self.table_id}:{number}:{self.detail}"

    @classmethod
    def read(cls, custom_id: str) -> "Control":
        """Parse an id, refusing one that the bot could not have made."""
        found = re.fullmatch(r"([a-z]+):([0-9]{1,15}):([0-9]{0,15}):([ -~]{0,100})", custom_id)
        if not found or found[1] not in tuple(Verb):
            raise Refusal(UNKNOWN_CONTROL)
        control = cls(Verb(found[1]), int(found[2]), detail=found[4])
        if not found[3]:
            return control
        number = int(found[3])
        match control.verb:
            case Verb.OVERDUE:
                return replace(control, turn_began=number)
            case Verb.TURN | Verb.PLAN | Verb.LOOK | Verb.LOG | Verb.HISTORY | Verb.REVIEW:
                return replace(control, redraw=True)
            case Verb.ACHIEVE:
                return replace(control, menu_offset=number)
        return replace(control, revision=number)


def read_number(word: str, most_digits: int = 15) -> int:
    """Read a number in a control's detail, refusing one that the bot could not have written."""
    if not (word.isascii() and word.isdigit() and len(word) <= most_digits):
        raise Refusal(UNKNOWN_CONTROL)
    return int(word)


def button(
    label: str,
    control: Control,
    style: ButtonStyle = ButtonStyle.secondary,
    emoji: str = "",
    *,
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
    """Make a button that opens an address."""
    return discord.ui.Button(label=label, url=url)


def choice(value: str, label: str, detail: str = "", emoji: str = "") -> discord.SelectOption:
    """Make one entry of a menu."""
    return discord.SelectOption(
        value=value,
        label=clip(label, 100),
        description=clip(detail, 100) or None,
        emoji=emoji or None,
    )


def menu(
    title: str, control: Control, choices: Sequence[discord.SelectOption], *, pick: int = 1
) -> Item:
    """Make a menu in which exactly `pick` entries are chosen."""
    return discord.ui.Select(
        custom_id=str(control),
        placeholder=clip(title, 150),
        options=list(choices),
        min_values=pick,
        max_values=pick,
    )


def take_turn(table_id: int, label: str = "Take turn") -> Item:
    """Make the button that opens a player's turn panel."""
    return button(label, Control(Verb.TURN, table_id), ButtonStyle.success)


def plan_button(table_id: int) -> Item:
    """Make the button that opens a plan for a player's next turn."""
    return button("Plan", Control(Verb.PLAN, table_id))


def learn_button(game_id: str) -> Item:
    """Make the button that opens a game's lesson."""
    return button("Learn", Control(Verb.LEARN, detail=game_id), emoji="🎓")


def back_to_turn(table_id: int) -> Item:
    """Make the button that puts the turn panel back in place of the message that it is on."""
    return button("Back to my turn", Control(Verb.TURN, table_id, redraw=True), ButtonStyle.success)


def rules_button(page: str, table_id: int = 0, label: str = "Rules") -> Item:
    """Make a button that opens a page of the rules. A game's id names its first page."""
    return button(label, Control(Verb.RULES, table_id, detail=page))


def view_of(rows: Iterable[Sequence[Item]]) -> discord.ui.View:
    """Lay out the rows that are not empty. The view is stopped, so discord.py does not keep it."""
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(row for row in rows if row):
        for item in row:
            item.row = number
            view.add_item(item)
    view.stop()
    return view
