"""People at a table of the fake Discord. They act through it, and only read the database."""

import asyncio
import sqlite3
from contextlib import closing
from itertools import count

from bot.storage import games
from bot.storage.rows import column
from engine.chance import Chance
from tests.bot import server as simulated
from tests.bot.driver import typed_lines
from tests.fake_discord import payloads
from tests.fake_discord.process import TIMEOUT, until
from tests.fake_discord.seating import seat_game
from tests.fake_discord.server import GUILDS

_numbers = count(1000, 10)


class BotGone(Exception):
    """The bot died before it answered."""


def offers(message, *verbs):
    """List the ways to use a message's controls with these verbs: an id, and a menu's values."""
    return simulated.offers(simulated.nested(message["components"]), *verbs)


def text(message):
    texts = [item.get("content", "") for item in simulated.nested(message["components"])]
    return "\n".join([message["content"] or "", *texts])


def pinged(message):
    return [int(each["id"]) for each in message["mentions"]]


def played(reply):
    return "✅ Played" in text(reply)


class Channel:
    """A channel with its own people, who play one game after another at random."""

    def __init__(self, bot, game="hutan", people=2, computers=(), guild=GUILDS[0]):
        self.discord, self.database = bot.discord, bot.database
        self.game, self.computers, self.guild = game, computers, guild
        self.id = next(_numbers)
        self.people = [self.id + 1 + seat for seat in range(people)]
        self.chance = Chance(self.id)
        self.last_press = None

    @property
    def posts(self):
        return self.discord.messages[self.id]

    def read(self, query, *args):
        with closing(sqlite3.connect(f"file:{self.database}?mode=ro", TIMEOUT, uri=True)) as sql:
            sql.execute("BEGIN")
            return query(sql, *args)

    def table(self):
        return self.read(lambda sql: games.live_in(sql, self.id) or games.latest_in(sql, self.id))

    def due(self, table=None):
        """Return the people whom the game waits for."""
        return [seat.user_id for seat in (table or self.table()).humans if seat.wait]

    def interaction(self, person, kind, data, message=None):
        return payloads.interaction(kind, data, self.guild, self.id, person, message)

    def command(self, person, words, **options):
        return self.interaction(person, payloads.COMMAND, payloads.command(words, options))

    async def ask(self, interaction):
        exchange = await self.discord.send(interaction)
        async with asyncio.timeout(TIMEOUT):
            if (reply := await exchange.reply) is None:
                raise BotGone
        return reply

    async def say(self, person, words, **options):
        return await self.ask(self.command(person, words, **options))

    async def press(self, person, message, offer):
        self.last_press = person, message, offer
        custom_id, values = offer
        data = {"custom_id": custom_id, "component_type": 3 if values else 2}
        data |= {"values": values} if values else {}
        return await self.ask(self.interaction(person, payloads.PRESS, data, message))

    def seat(self, tx, turns=0):
        return seat_game(tx, self.game, self.guild, self.id, self.people, turns)

    async def begin(self):
        """Get a game going, from wherever its lobby stands, and return its table."""
        host = self.people[0]
        while not (table := self.table()) or table.status != "playing":
            if not table or not table.live:
                await self.say(host, "game new", game=self.game)
            elif len(table.seats) < len(self.people):
                await self.say(self.people[len(table.seats)], "game join")
            elif (bots := len(table.seats) - len(self.people)) < len(self.computers):
                await self.say(host, "game computer", level=self.computers[bots])
            else:
                await self.say(host, "game start")
        return table

    def plan(self, table=None):
        """Return who is due, and the lines that would play their turn."""
        table = table or self.table()
        seat = table.seat_of(self.due(table)[0])
        return seat.user_id, typed_lines(table, seat, "random", self.id + table.turn)

    async def type_turn(self, table=None):
        person, lines = self.plan(table)
        for line in lines:
            if played(reply := await self.say(person, "move", move=line)):
                return reply
        raise AssertionError(f"{self.game}: {lines} ended in: {text(reply)}")

    async def tap_turn(self, table=None):
        person = self.due(table)[0]
        reply = await self.say(person, "move")
        while True:
            choices = offers(reply, "pick", "confirm")
            assert choices, text(reply)
            reply = await self.press(person, reply, self.chance.pick(choices))
            if played(reply):
                return reply

    def is_settled(self):
        """Tell whether the computer has had its turns, and the channel has had every post."""
        waiting = (
            "SELECT 1 FROM outbox WHERE destination = ?1 UNION ALL "
            "SELECT 1 FROM games WHERE channel_id = ?1 AND think_at IS NOT NULL"
        )
        return not self.read(column, waiting, self.id)

    async def settled(self):
        await until(self.is_settled)

    async def postponed(self):
        """Wait until the bot has stored when it will try the channel's post again."""
        retries = "SELECT 1 FROM outbox WHERE destination = ? AND attempts"
        await until(lambda: self.read(column, retries, self.id))

    async def opened(self):
        """Begin a game, and wait for its first board."""
        await self.begin()
        await self.settled()
        return self

    async def up_to_confirm(self):
        """Tap through a turn. Return who is playing, their panel and its Confirm."""
        person = self.due()[0]
        panel = await self.say(person, "move")
        while "Play this turn?" not in text(panel):
            panel = await self.press(person, panel, offers(panel, "pick", "confirm")[0])
        return person, panel, offers(panel, "confirm")[0]

    def boards(self):
        return [post for post in self.posts if post["attachments"]]
