"""Showing a hint."""

from discord import ButtonStyle

from bot.chat.controls import MAX_ID, Control, Verb, button, take_turn
from bot.chat.markup import fit, marked_up
from bot.chat.message import Message
from bot.chat.option_layout import LOCK
from bot.chat.panels import score_change_text
from bot.chat.request import Request
from bot.tables.hints import Hint, advise, table_for_hint
from bot.tables.kinds import kind_of
from engine.review.wording import LIKELY_AFTER_REVEAL


async def show_hint(request: Request) -> Message:
    """Have the computer suggest the caller's next steps."""
    table = await request.read(table_for_hint)
    advice = await request.tables.search_workers.run(advise, table, request.caller.user_id)
    return await request.pictures.with_panel(_message(advice), advice.after)


def _message(hint: Hint) -> Message:
    """Compose a hint's text and controls."""
    after, line = hint.after, " ".join(hint.tokens)
    # /move would play in the channel's game.
    command = f"/learn game:{after.table.game} move:" if kind_of(after.table).private else "/move "
    text = [
        f"💡 I would play: {' › '.join(hint.labels)}",
        " ".join(after.story),
        score_change_text(after),
        LIKELY_AFTER_REVEAL if hint.reasons and after.waits_in_mid_turn else "",
        *hint.reasons,
        f"To type it: {command}{line}",
    ]
    play = Control(Verb.PICK, after.table.id, revision=after.seat.revision, detail=line)
    row = [take_turn(after.table.id, "Choose for myself")]
    if len(str(play)) <= MAX_ID:
        label = f"Use this {LOCK}" if after.waits_in_mid_turn else "Use this"
        row.insert(0, button(label, play, ButtonStyle.primary))
    return Message(fit([marked_up(each, after.table) for each in text]), [row])
