"""What a lobby's controls do."""

from bot.chat.controls import UNKNOWN_CONTROL, Verb, read_number
from bot.chat.permissions import notice_if_refused, require_can_post
from bot.chat.request import Answer, Request
from bot.chat.screens import welcome
from bot.tables import lobby, lobby_people, opening
from bot.tables.transaction import Transaction
from engine.errors import Refusal

VERBS = (Verb.JOIN, Verb.LEAVE, Verb.KEEP, Verb.SEAT, Verb.START, Verb.COMPUTER, Verb.REMATCH)


async def press(request: Request, verb: Verb, detail: str) -> Answer:
    """Serve one of `VERBS`. Most need no reply, since the lobby's post shows the result."""
    first, _, rest = detail.partition(" ")
    match verb:
        case Verb.JOIN:
            news = await request.write(lobby.join)
            return await welcome.with_offer(request, await _unless_shown(request, news))
        case Verb.LEAVE:
            left = await request.write(lobby.leave)
            return left if _is_on_private_message(request) else None
        case Verb.KEEP:
            return await request.write(lobby.keep_open)
        case Verb.SEAT if first in ("hints", "nohints"):
            await request.write(lobby_people.allow_hints, _read_id(rest), allowed=first == "hints")
        case Verb.SEAT if first == "remove":
            await request.write(lobby_people.remove, _read_id(rest))
        case Verb.START:
            await require_can_post(request).write(lobby.start)
        case Verb.COMPUTER:
            await request.write(lobby.seat_computer, detail)
        case Verb.REMATCH:
            await require_can_post(request).write(opening.rematch)
            return await notice_if_refused(request)
        case _:
            raise Refusal(UNKNOWN_CONTROL)
    return None


def _read_id(word: str) -> int:
    return read_number(word, most_digits=20)


def _is_on_private_message(request: Request) -> bool:
    message = request.interaction.message
    return message is not None and message.flags.ephemeral


async def _unless_shown(request: Request, news: str) -> str | None:
    """Return the news, unless the control was pressed beside the post that shows it."""
    table = await request.read(Transaction.find)
    is_beside = table.channel_id == request.caller.channel_id
    return None if is_beside and not _is_on_private_message(request) else news
