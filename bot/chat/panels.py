"""The private turn panel."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat.controls import (
    BUTTONS_PER_ROW,
    MAX_ID,
    MENU_SIZE,
    ROWS,
    Control,
    Item,
    Verb,
    button,
    choice,
    menu,
    take_turn,
)
from bot.chat.markup import clip, fit, marked_up
from bot.chat.message import Message
from bot.tables.computer import Hint
from bot.tables.moves import Panel
from bot.tables.transaction import game_of
from engine.kit.phrases import counted
from engine.turn import Option, with_names

_LOCK = "🔒"
# The last row is for Back, Confirm and the like.
_OPTION_ROWS = ROWS - 1
# Buttons' details are listed above them. Beyond this much text, a menu is easier to read.
_MAX_DETAIL_CHARACTERS = 900


def arrange(options: Sequence[Option]) -> tuple[list[Option], list[tuple[str, Sequence[Option]]]]:
    """Split options into buttons, which take one tap, and titled menus, within Discord's limits."""
    groups: dict[str, list[Option]] = {"": []}
    promoted = _promoted(options)
    for option in options:
        groups.setdefault("" if option.token in promoted else option.group, []).append(option)
    ungrouped = groups.pop("")
    menus = [part for title, group in groups.items() for part in _menus(title, group)]
    detail_length = sum(
        len(option.label) + len(option.detail) for option in ungrouped if option.detail
    )
    if detail_length > _MAX_DETAIL_CHARACTERS:
        menus = _menus("", [option for option in ungrouped if option.detail]) + menus
        ungrouped = [option for option in ungrouped if not option.detail]
    # Use as many rows of buttons as still leaves room for the menus.
    for rows in range(_OPTION_ROWS - len(menus), -1, -1):
        room, buttons = rows * BUTTONS_PER_ROW, ungrouped
        more: list[tuple[str, Sequence[Option]]] = []
        if len(ungrouped) > room > 0:
            # Games put Done or Skip last, so the last option stays a button.
            buttons, more = (
                [*ungrouped[: room - 1], ungrouped[-1]],
                _menus("More", ungrouped[room - 1 : -1]),
            )
        elif len(ungrouped) > room:
            buttons, more = [], _menus("", ungrouped)
        if rows + len(more) + len(menus) <= _OPTION_ROWS:
            return buttons, more + menus
    return [], _menus("", options)


def _promoted(options: Sequence[Option]) -> set[str]:
    """Return the tokens of grouped options that get a button because of their priority.

    They take at most one row, and two rows with the other buttons. Options of equal priority get
    buttons together or not at all.
    """
    room = min(BUTTONS_PER_ROW, 2 * BUTTONS_PER_ROW - sum(not option.group for option in options))
    wanted = [option for option in options if option.group and option.priority > 0]
    priorities = sorted((option.priority for option in wanted), reverse=True)
    first_left_out = max(priorities[max(room, 0) :], default=0)
    return {option.token for option in wanted if option.priority > first_left_out}


def _menus(title: str, options: Sequence[Option]) -> list[tuple[str, Sequence[Option]]]:
    parts = [options[first : first + MENU_SIZE] for first in range(0, len(options), MENU_SIZE)]
    if len(parts) == 1:
        return [(title or "Choose…", options)]
    return [(f"{title} {part[0].label} … {part[-1].label}".strip(), part) for part in parts]


def _label(option: Option, names: Sequence[str]) -> str:
    label = with_names(option.label, names)
    return f"{clip(label, 76)} {_LOCK}" if option.reveals else label


def _option_rows(panel: Panel, options: Sequence[Option]) -> tuple[list[list[Item]], list[str]]:
    names = panel.table.names
    on_buttons, menus = arrange(options)

    def control(detail: str) -> Control:
        return Control(Verb.PICK, panel.table.id, revision=panel.seat.revision, detail=detail)

    buttons = [
        button(_label(o, names), control(o.token), ButtonStyle.primary, o.emoji) for o in on_buttons
    ]
    rows = [
        buttons[first : first + BUTTONS_PER_ROW]
        for first in range(0, len(buttons), BUTTONS_PER_ROW)
    ]
    for number, (title, part) in enumerate(menus):
        choices = [
            choice(o.token, _label(o, names), with_names(o.detail, names), o.emoji) for o in part
        ]
        rows.append([menu(with_names(title, names), control(f"menu {number}"), choices)])
    notes = [f"• {option.label}: {option.detail}" for option in on_buttons if option.detail]
    if any(option.reveals for option in options):
        notes.append(f"{_LOCK} shows something hidden, so it can't be taken back.")
    return rows, notes


def score_change(panel: Panel) -> str:
    """Say what the turn does to the score."""
    if not panel.changes:
        return f"Your score stays at {panel.total}."
    change = sum(points for _, points in panel.changes)
    parts = ", ".join(f"{name} {points:+d}" for name, points in panel.changes)
    return f"Score {change:+d}, to {counted(panel.total, 'point')} ({parts})."


def panel_message(panel: Panel, lead: str = "") -> Message:
    """Compose the panel's text and controls, with `lead` as its first line."""
    table, game = panel.table, game_of(panel.table)

    def control(verb: Verb, detail: str = "") -> Control:
        return Control(verb, table.id, revision=panel.seat.revision, detail=detail)

    def markup(text: str) -> str:
        return marked_up(text, table)

    lines = [lead, f"-# {game.emoji} {game.title} · {markup(game.status(panel.view))}"]
    if panel.recap:
        recap = [f"> {markup(text)}" for text in panel.recap]
        lines += ["Since your last turn:", fit(recap, 900)]
    lines.append(markup(" ".join(panel.story)))
    rows: list[list[Item]] = []
    navigation = [button("Back", control(Verb.BACK), disabled=not panel.can_go_back)]
    if panel.prompt:
        rows, notes = _option_rows(panel, panel.prompt.options)
        if panel.so_far:
            latest = ["…", *panel.so_far[-5:]] if len(panel.so_far) > 5 else panel.so_far
            lines.append(markup(f"So far: {' › '.join(latest)}"))
        lines += [f"### {markup(panel.prompt.question)}", *map(markup, notes)]
        if table.hints:
            navigation.append(button("Hint", control(Verb.HINT), emoji="💡"))
    elif panel.gate and not panel.gate.closing:
        lines += [
            f"### {markup(panel.gate.text)}",
            "After this, nothing before it can be taken back.",
        ]
        navigation.insert(0, button(f"Go on {_LOCK}", control(Verb.CONFIRM), ButtonStyle.success))
    else:
        lines += ["### Play this turn?", markup(score_change(panel))]
        if panel.gate:
            lines.append(f"-# Then: {markup(panel.gate.text)}")
        navigation.insert(0, button("Confirm", control(Verb.CONFIRM), ButtonStyle.success))
    navigation.append(button("Board", Control(Verb.LOOK, table.id)))
    private_first = sorted(game.sheets, key=lambda sheet: not sheet.private)
    for sheet in private_first[: BUTTONS_PER_ROW - len(navigation)]:
        navigation.append(button(sheet.label, Control(Verb.LOOK, table.id, detail=sheet.name)))
    return Message(fit(lines), [*rows, navigation])


def hint_message(hint: Hint) -> Message:
    """Compose a hint's text and controls."""
    after, line = hint.after, " ".join(hint.tokens)
    if sum(points for _, points in after.changes) > 0:
        reason = "Counting what it scores and what it leaves open, it beat the other turns I tried."
    else:
        reason = "It gains nothing yet, but left the best prospects of the turns that I tried."
    text = [
        f"💡 I would play: {' › '.join(hint.labels)}",
        " ".join(after.story),
        f"{score_change(after)} {reason}",
        f"To type it: /move {line}",
    ]
    play = Control(Verb.PICK, after.table.id, revision=after.seat.revision, detail=line)
    row = [take_turn(after.table.id, "Choose for myself")]
    if len(str(play)) <= MAX_ID:
        label = f"Use this {_LOCK}" if after.gate and not after.gate.closing else "Use this"
        row.insert(0, button(label, play, ButtonStyle.primary))
    return Message(fit([marked_up(each, after.table) for each in text]), [row])
