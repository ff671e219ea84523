"""What each control does when it is pressed."""

from typing import cast, get_args

from bot.chat.access import require_member
from bot.chat.controls import UNKNOWN_CONTROL, Control, Verb, read_number
from bot.chat.request import Answer, Interaction, Request, serve
from bot.chat.screens import (
    league,
    learning,
    lists,
    lobby,
    new_table,
    planning,
    review,
    rules,
    table_lists,
    turn,
    viewing,
    welcome,
)
from bot.chat.screens.hint import show_hint
from bot.storage.models import NOWHERE
from bot.tables import moves, overdue, privacy, reminders, votes
from bot.tables.viewing import server_of
from engine.errors import Refusal
from engine.games import find_game

# These need no new private message: they edit their own, or a post shows the result.
_IN_PLACE = {
    Verb.JOIN,
    Verb.LEAVE,
    Verb.START,
    Verb.COMPUTER,
    Verb.REMATCH,
    Verb.NEW,
    Verb.SEAT,
    Verb.LIST,
    Verb.PICK,
    Verb.BACK,
    Verb.CONFIRM,
    Verb.LESSON,
    Verb.STEP,
    Verb.RULES,
    Verb.UNDO,
    Verb.FORGET,
    Verb.ZONE,
    Verb.QUIET,
    Verb.TRY,
    Verb.PLANS,
}


async def on_press(interaction: Interaction) -> None:
    """Serve a press of a button, or a choice from a menu."""
    data = cast(dict[str, object], interaction.data or {})
    custom_id, values = str(data.get("custom_id", "")), cast(list[str], data.get("values") or [])
    try:
        control = Control.read(custom_id)
        in_place = control.verb in _IN_PLACE or control.redraw or control.menu_offset is not None
    except Refusal:
        # `_handle` reads the id again, and its refusal is sent to the player.
        in_place = False
    await serve(interaction, lambda request: _handle(request, custom_id, values), in_place=in_place)


async def _handle(request: Request, custom_id: str, values: list[str]) -> Answer:
    control = Control.read(custom_id)
    detail = " ".join(values) or control.detail
    first, _, rest = detail.partition(" ")
    request = request.for_table(control.table_id or None, control.revision)
    if request.caller.guild_id is None and control.table_id:
        guild_id = await request.read(server_of)
        if guild_id != NOWHERE:
            await require_member(request.interaction.client, guild_id, request.caller.user_id)
    match control.verb:
        case verb if verb in lobby.VERBS:
            return await lobby.press(request, verb, detail)
        case Verb.NEW:
            return await new_table.on_press(request, control.detail, values)
        case Verb.LIST if first in ("games", "tables"):
            show = table_lists.my_games if first == "games" else table_lists.server_tables
            return await show(request, max(1, read_number(rest)))
        case Verb.TURN | Verb.PLAN:
            return await planning.open_panel(request)
        case Verb.TRY:
            return await planning.choose(request, detail.split())
        case Verb.PLANS:
            return await planning.press(request, detail)
        case Verb.OPEN:
            return await turn.show(request, await request.write(moves.open_at, detail.split()))
        case Verb.PICK:
            return await turn.show(request, await request.write(moves.choose, detail.split()))
        case Verb.BACK:
            return await turn.show(request, await request.write(moves.back))
        case Verb.CONFIRM:
            return await turn.show(request, await request.write(moves.confirm))
        case Verb.HINT:
            return await show_hint(request)
        case Verb.LEARN:
            return await learning.learn(request, find_game(detail))
        case Verb.LESSON:
            return await learning.begin(request, first, rest)
        case Verb.STEP:
            return await learning.act_on_step(request, detail)
        case Verb.UNDO:
            return await turn.undo(request, anyway=detail != "ask")
        case Verb.LOOK:
            player = next((word for word in rest.split() if word.startswith("#")), None)
            return await viewing.board(request, first or None, player, text="text" in rest.split())
        case Verb.RULES if detail:
            return await rules.pressed(request, first, rest)
        case Verb.RULES:
            return await turn.rules_for_step(request)
        case Verb.SCORE:
            return await viewing.score(request)
        case Verb.LOG:
            return await viewing.log(request, max(1, read_number(first)))
        case Verb.HISTORY if control.table_id:
            return await viewing.past_turn(request, read_number(first))
        case Verb.HISTORY:
            return await viewing.past_turn(request.for_table(read_number(first)), None)
        case Verb.REPLAY:
            return await viewing.replay(request)
        case Verb.REVIEW:
            number = read_number(first) if first else None
            return await review.review(request, number, suggested=rest == "hard")
        case Verb.PLAY_ON:
            return await review.play_on(request, read_number(detail))
        case Verb.VOTE:
            return await request.write(votes.answer, agrees=detail == "agree")
        case Verb.OVERDUE if first in get_args(overdue.Remedy):
            how = cast(overdue.Remedy, first)
            return await request.write(
                overdue.handle_overdue, how, read_number(rest), control.turn_began
            )
        case Verb.SNOOZE:
            return await request.write(reminders.snooze)
        case Verb.ACHIEVE:
            return await lists.pick_achievement(request, detail)
        case Verb.FORGET:
            return await request.write(privacy.forget_as_shown)
        case Verb.ZONE:
            return await welcome.pick_zone(request, detail)
        case Verb.QUIET:
            return await welcome.pick_quiet_hours(request, detail)
        case Verb.LEAGUE:
            return await league.press(request, detail)
        case _:
            raise Refusal(UNKNOWN_CONTROL)
