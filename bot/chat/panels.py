"""The private turn panel."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat.controls import (
    ACROSS,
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

_REVEALS = "🔒"
_OPTION_ROWS = ROWS - 1
# Beyond this, details read better inside a menu than listed above buttons.
_MOST_LISTED = 900


def arrange(options: Sequence[Option]) -> tuple[list[Option], list[tuple[str, Sequence[Option]]]]:
    """Share options out between buttons, which take one tap, and titled menus."""
    groups: dict[str, list[Option]] = {"": []}
    promoted = _promoted(options)
    for option in options:
        groups.setdefault("" if option.token in promoted else option.group, []).append(option)
    loose = groups.pop("")
    menus = [part for title, group in groups.items() for part in _menus(title, group)]
    listed = sum(len(option.label) + len(option.detail) for option in loose if option.detail)
    if listed > _MOST_LISTED:
        menus = _menus("", [option for option in loose if option.detail]) + menus
        loose = [option for option in loose if not option.detail]
    for rows in range(_OPTION_ROWS - len(menus), -1, -1):
        room, buttons = rows * ACROSS, loose
        more: list[tuple[str, Sequence[Option]]] = []
        if len(loose) > room > 0:
            # The last option stays a button: by custom it is the way out, such as Done.
            buttons, more = [*loose[: room - 1], loose[-1]], _menus("More", loose[room - 1 : -1])
        elif len(loose) > room:
            buttons, more = [], _menus("", loose)
        if rows + len(more) + len(menus) <= _OPTION_ROWS:
            return buttons, more + menus
    return [], _menus("", options)


def _promoted(options: Sequence[Option]) -> set[str]:
    """Return the tokens of grouped options that get a button because of their priority.

    They take at most one row, and two rows with the other buttons. Options of equal priority get
    buttons together or not at all.
    """
    room = min(ACROSS, 2 * ACROSS - sum(not option.group for option in options))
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
    return f"{clip(label, 76)} {_REVEALS}" if option.reveals else label


def _option_rows(panel: Panel, options: Sequence[Option]) -> tuple[list[list[Item]], list[str]]:
    names = panel.table.names
    loose, menus = arrange(options)

    def control(detail: str) -> Control:
        return Control(Verb.PICK, panel.table.id, revision=panel.seat.revision, detail=detail)

    buttons = [
        button(_label(o, names), control(o.token), ButtonStyle.primary, o.emoji) for o in loose
    ]
    rows = [buttons[first : first + ACROSS] for first in range(0, len(buttons), ACROSS)]
    for number, (title, part) in enumerate(menus):
        choices = [
            choice(o.token, _label(o, names), with_names(o.detail, names), o.emoji) for o in part
        ]
        rows.append([menu(with_names(title, names), control(f"menu {number}"), choices)])
    notes = [f"• {option.label}: {option.detail}" for option in loose if option.detail]
    if any(option.reveals for option in options):
        notes.append(f"{_REVEALS} shows something hidden, so it can't be taken back.")
    return rows, notes


def score_change(panel: Panel) -> str:
    """Say what the turn does to the score."""
    if not panel.changes:
        return f"Your score stays at {panel.total}."
    change = sum(points for _, points in panel.changes)
    parts = ", ".join(f"{name} {points:+d}" for name, points in panel.changes)
    return f"Score {change:+d}, to {counted(panel.total, 'point')} ({parts})."


def panel_message(panel: Panel, lead: str = "") -> Message:
    """Write the panel, without its picture."""
    table, game = panel.table, game_of(panel.table)

    def control(verb: Verb, detail: str = "") -> Control:
        return Control(verb, table.id, revision=panel.seat.revision, detail=detail)

    def shown(text: str) -> str:
        return marked_up(text, table)

    lines = [lead, f"-# {game.emoji} {game.title} · {shown(game.status(panel.view))}"]
    if panel.recap:
        recap = [f"> {shown(text)}" for text in panel.recap]
        lines += ["Since your last turn:", fit(recap, 900)]
    lines.append(shown(" ".join(panel.story)))
    rows: list[list[Item]] = []
    steer = [button("Back", control(Verb.BACK), disabled=not panel.can_go_back)]
    if panel.prompt:
        rows, notes = _option_rows(panel, panel.prompt.options)
        if panel.so_far:
            latest = ["…"] * (len(panel.so_far) > 5) + [*panel.so_far[-5:]]
            lines.append(shown(f"So far: {' › '.join(latest)}"))
        lines += [f"### {shown(panel.prompt.question)}", *map(shown, notes)]
        if table.hints:
            steer.append(button("Hint", control(Verb.HINT), emoji="💡"))
    elif panel.gate and not panel.gate.closing:
        lines += [
            f"### {shown(panel.gate.text)}",
            "After this, nothing before it can be taken back.",
        ]
        steer.insert(0, button(f"Go on {_REVEALS}", control(Verb.CONFIRM), ButtonStyle.success))
    else:
        lines += ["### Play this turn?", shown(score_change(panel))]
        if panel.gate:
            lines.append(f"-# Then: {shown(panel.gate.text)}")
        steer.insert(0, button("Confirm", control(Verb.CONFIRM), ButtonStyle.success))
    steer.append(button("Board", Control(Verb.LOOK, table.id)))
    for sheet in sorted(game.sheets, key=lambda sheet: not sheet.private)[: ACROSS - len(steer)]:
        steer.append(button(sheet.label, Control(Verb.LOOK, table.id, detail=sheet.name)))
    return Message(fit(lines), [*rows, steer])


def hint_message(hint: Hint) -> Message:
    """Write a hint and its reason, without its picture."""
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
        label = "Use this" + f" {_REVEALS}" * bool(after.gate and not after.gate.closing)
        row.insert(0, button(label, play, ButtonStyle.primary))
    return Message(fit([marked_up(each, after.table) for each in text]), [row])
