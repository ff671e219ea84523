"""`/help`: one screen, which leads with what a newcomer needs."""

from bot.chat.message import Message
from bot.chat.request import Answer, Request

_HELP = """\
## Board games, a turn at a time
1. **Start**: /game new opens a table, and /tables finds one to join.
2. **Play**: when you are pinged, press Take turn. /games lists yours.
3. **Learn**: /learn teaches a game, and /rules explains any card.

**Look**: /board /hand /score /log /hint
**Your turn**: /move /undo /confirm
**While you wait**: /plan /plans
**Your time**: /reminders /snooze /vacation /nudge
**Trouble**: /game pause /game overdue /game resign /game abandon
**Afterwards**: /review /stats /leaderboard /history /replay /achievements
**More**: /daily play /league new /settings /privacy
-# An unofficial fan project. Emoji: OpenMoji, CC BY-SA 4.0. Places: GeoNames, CC BY 4.0."""


async def show(request: Request) -> Answer:
    # With the commands' ids in it, the text may be too long for a plain message.
    return Message(long_text=request.interaction.client.commands.with_mentions(_HELP))
