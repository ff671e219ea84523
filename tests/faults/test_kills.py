"""`kill -9` at random moments, while every game is being typed and tapped."""

import asyncio
from collections import defaultdict
from contextlib import suppress

from bot.chat.markup import marked_up
from bot.storage import games, log, maintenance
from bot.storage.rows import column
from bot.tables.transaction import game_of, unpack
from engine.chance import Chance
from engine.games import GAME_IDS
from engine.run import play_turn
from tests.fake_discord.players import BotGone, Channel, pinged, played, text
from tests.fake_discord.process import alive, until


class RecordingChannel(Channel):
    """A channel that remembers each turn which the bot said was played."""

    def __init__(self, *args, taps, **kwargs):
        super().__init__(*args, **kwargs)
        self.taps, self.acknowledged, self.cut_short = taps, defaultdict(dict), 0

    async def play_until_killed(self):
        with suppress(BotGone):
            await self._press_again()
            while True:
                await self.begin()
                await self.settled()
                if (table := self.table()).live:
                    self.cut_short += 1
                    reply = await (self.tap_turn if self.taps else self.type_turn)(table)
                    self.cut_short -= 1
                    self._record(table, reply)

    async def _press_again(self):
        """Repeat the last press, as people do. It may count only if it had not counted before."""
        if self.last_press:
            table, (person, _, (custom_id, _)) = self.table(), self.last_press
            _, table_id, revision, _ = custom_id.split(":", 3)
            fresh = (table.id, table.seat_of(person).revision) == (int(table_id), int(revision))
            reply = await self.press(*self.last_press)
            if played(reply):
                assert fresh
                self._record(table, reply)

    def _record(self, before, reply):
        assert before.turn + 1 not in self.acknowledged[before.id], "an acknowledged turn was lost"
        self.acknowledged[before.id][before.turn + 1] = text(reply)

    def turns_acknowledged(self):
        return sum(map(len, self.acknowledged.values()))

    async def settled(self):
        connected = self.discord.gateway.sessions
        await until(lambda: not connected or self.is_settled())
        if not connected:
            raise BotGone


def check_game(sql, channel, table_id):
    """Check one game's log against the acknowledged turns. Return how each post should begin."""
    table, entries = games.by_id(sql, table_id), log.turns(sql, table_id)
    assert [entry.turn for entry in entries] == list(range(1, table.turn + 1))
    openings = [marked_up(entry.text, table)[:100].strip() for entry in entries]
    for turn, reply in channel.acknowledged[table_id].items():
        assert openings[turn - 1] in reply
    game = game_of(table)
    state = game.begin(games.setup_of(sql, table_id))
    for entry in entries:
        play_turn(game, state, entry.seat, entry.move.split())
    assert game.save(state) == game.save(unpack(game, table.state))
    return [f"{game.title} begins", *openings]


def check_channel(sql, channel):
    begun = "SELECT id FROM games WHERE channel_id = ? AND state IS NOT NULL ORDER BY id"
    events = [each for n in column(sql, begun, channel.id) for each in check_game(sql, channel, n)]
    boards = [post["content"] for post in channel.boards()]
    if channel.computers:
        # The computer's consecutive turns share a post.
        rest = "\n".join(boards)
        for event in events:
            rest = rest[rest.index(event) + len(event) :]
    else:
        assert len(boards) == len(events), "a board was lost or repeated"
        assert all(map(str.startswith, boards, events))
    table = channel.table()
    if table.status == "playing":
        assert str(table.message_id) == channel.posts[-1]["id"] == channel.boards()[-1]["id"]
        # Of several people who are due together, each was pinged when their wait began.
        last_pinged = next(filter(None, map(pinged, reversed(channel.posts))))
        assert set(channel.due(table)) <= set(last_pinged)
    return len(events)


async def test_no_acknowledged_turn_is_lost_or_doubled(new_bot, discord, request, capsys):
    bot, chance, kills = new_bot(), Chance(1), request.config.getoption("--kills")
    channels = [
        RecordingChannel(bot, game, taps=taps) for game in GAME_IDS for taps in (False, True)
    ]
    channels.append(RecordingChannel(bot, people=1, computers=["easy"], taps=False))

    def acknowledged():
        return sum(each.turns_acknowledged() for each in channels)

    for kill in range(kills):
        if kill % 10 == 5:
            # An extra kill, somewhere in start-up.
            await bot.launch()
            await asyncio.sleep(chance.pick(range(1500)) / 1000)
            await bot.kill()
        await bot.start()
        workers, before = bot.workers(), acknowledged()
        async with asyncio.TaskGroup() as group:
            for channel in channels:
                group.create_task(channel.play_until_killed())
            # Tapped turns are slow, so the first kill waits for a turn in every channel.
            await until(lambda: all(each.turns_acknowledged() for each in channels))
            await until(lambda before=before: acknowledged() > before)
            await asyncio.sleep(chance.pick(range(700)) / 1000)
            await bot.kill()
        await until(lambda workers=workers: not any(map(alive, workers)))

    await bot.start()
    for channel in channels:
        await channel.settled()
    assert await bot.stop() == 0
    assert "is sound" in maintenance.check_integrity(bot.database)
    boards = sum(channel.read(check_channel, channel) for channel in channels)
    summary = (
        f"\n{kills} kills in play: {acknowledged()} turns acknowledged, "
        f"{sum(each.cut_short for each in channels)} cut short, {boards} turns and set-ups posted, "
        f"{discord.repeats} second copies dropped by their nonce"
    )
    if kills >= 10:
        with capsys.disabled():
            print(summary)


async def test_a_post_that_arrived_just_before_a_kill_is_not_repeated(bot, discord):
    channel = await Channel(bot).opened()
    unanswered = discord.fail(f"POST /channels/{channel.id}/", "hang", applied=True)
    await channel.type_turn()
    await until(lambda: unanswered.hits and len(channel.boards()) == 2)
    await bot.kill()
    await bot.start()
    await channel.settled()
    assert (len(channel.boards()), discord.repeats) == (2, 1)
    assert str(channel.table().message_id) == channel.posts[-1]["id"]
