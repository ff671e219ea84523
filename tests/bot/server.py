"""The real bot on simcord, with what a test needs to play it and to check Discord's limits."""

import sqlite3
from contextlib import closing

import regex

from bot.chat.client import Canopy
from bot.storage import games
from bot.tables.transaction import game_of, pack, unpack
from tests.bot.driver import typed_lines

BUTTON, MENU, TEXT = 2, 3, 10
EMOJI = regex.compile(r"(?=\X$)(?:\p{Emoji_Presentation}|\p{Emoji}\uFE0F).*")


def nested(components):
    """Yield components as Discord's JSON, with those inside them."""
    for each in components:
        each = each if isinstance(each, dict) else each.to_dict()
        yield each
        yield from nested(each.get("components", []))
        yield from nested([each["accessory"]] if "accessory" in each else [])


def controls(message):
    """Return a message's buttons and menus as Discord's JSON."""
    return [item for item in nested(message.components) if item["type"] in (BUTTON, MENU)]


def labels(message):
    return [item["label"] for item in controls(message) if item["type"] == BUTTON]


def text(message):
    """Return all of a message's text, whether it is classic or a layout."""
    texts = [item["content"] for item in nested(message.components) if item["type"] == TEXT]
    return "\n".join(
        [message.content or "", *(each.description or "" for each in message.embeds), *texts]
    )


def offers(items, *verbs):
    """List the ways to use the controls with these verbs: an id, and a menu's values."""
    found = []
    for item in items:
        if item.get("custom_id", "").partition(":")[0] in verbs:
            values, count = (
                [each["value"] for each in item.get("options", [])],
                item.get("min_values", 1),
            )
            picks = [values[first : first + count] for first in range(len(values) - count + 1)]
            found += [(item["custom_id"], each) for each in picks or [[]]]
    return found


def reply(result):
    """Return the private answer to an interaction."""
    assert result.acknowledged
    message = result.followups[-1] if result.followups else result.response
    assert message.ephemeral
    return message


class Server:
    """A Discord server with one channel, three people and the bot."""

    expects_errors = False

    def __init__(self, env, config):
        self.env, self.config = env, config
        self.guild = env.create_guild("Club")
        self.channel = self.guild.create_text_channel("games")
        self.people = {}
        self.ada, self.ben, self.cleo = map(self.add_person, ("Ada", "Ben", "Cleo"))

    def add_person(self, name, username=None, guild=None, **member):
        user = self.env.create_user(username or name.lower(), global_name=name)
        self.people[user.id] = (guild or self.guild).add_member(user, **member)
        return self.people[user.id]

    async def restart(self, downtime=0):
        await self.env.bot.close()
        await self.env.advance_time(downtime)
        await self.env.restart_bot(Canopy(self.config))
        await self.env.settle()

    async def say(self, person, command, /, channel=None, **options):
        """Send a slash command, and return its private reply."""
        return reply(await person.slash(channel or self.channel, command, **options))

    async def press(self, person, message, label):
        return reply(await person.click(message, label=label))

    async def start(self, *people, channel=None, game="hutan", **options):
        host, *others = people or (self.ada, self.ben)
        await self.say(host, "game new", channel, game=game, **options)
        for other in others:
            await self.say(other, "game join", channel)
        await self.say(host, "game start", channel)

    def sql(self):
        return closing(sqlite3.connect(self.config.database, isolation_level=None))

    def dump(self):
        with self.sql() as sql:
            return list(sql.iterdump())

    def table(self, table_id=1):
        with self.sql() as sql:
            return games.by_id(sql, table_id)

    def change_state(self, change, table_id=1):
        """Edit a game's stored state with `change(state)`."""
        table = self.table(table_id)
        state = unpack(game_of(table), table.state)
        change(state)
        table.state = pack(game_of(table), state)
        with self.sql() as sql:
            games.save(sql, table)

    def due(self, table_id=1):
        """Return the first person whom the game is waiting for."""
        return self.people[next(s for s in self.table(table_id).humans if s.wait).user_id]

    def idle(self, table_id=1):
        """Return the first person whom the game is not waiting for."""
        return self.people[next(s for s in self.table(table_id).humans if not s.wait).user_id]

    def posts(self, channel=None):
        return [m for m in (channel or self.channel).history() if not m.flags.ephemeral]

    def last(self, channel=None):
        return self.posts(channel)[-1]

    def sends(self, channel=None):
        """Return the JSON of each message that the bot tried to send to a channel."""
        path = f"/channels/{(channel or self.channel).id}/messages"
        return [r.json for r in self.env.http_requests if (r.method, r.path) == ("POST", path)]

    def pinged(self, channel=None):
        """Return whom the channel's last post notified."""
        sent = self.sends(channel)[-1]
        allowed = map(int, sent["allowed_mentions"].get("users", []))
        return [user for user in allowed if f"<@{user}>" in sent["content"]]

    def lines(self, table, person, agent):
        return typed_lines(table, table.seat_of(person.id), agent, table.turn)

    async def type_turn(self, table_id=1, channel=None, agent="random"):
        """Type one turn for whoever is due, and return that person."""
        table, person = self.table(table_id), self.due(table_id)
        for line in self.lines(table, person, agent):
            answer = await self.say(person, "move", channel, move=line)
        assert "✅ Played" in text(answer), text(answer)
        return person

    async def tap_turn(self, person, panel, pick):
        """Finish a turn by controls alone. Return the last message and the taps that it took."""
        taps = 0
        while taps == 0 or "✅ Played" not in text(panel):
            custom_id, values = pick(offers(controls(panel), "pick", "confirm"))
            if values:
                panel = reply(await person.select(panel, values, custom_id=custom_id))
            else:
                panel = reply(await person.click(panel, custom_id=custom_id))
            taps += 1
        return panel, taps

    def check_discords_limits(self):
        """Check every message sent against the limits that simcord does not enforce."""
        for request in self.env.http_requests:
            body = request.json if isinstance(request.json, dict) else {}
            body = body.get("data") or body
            for each in body.get("choices", []):
                assert 0 < len(each["name"]) <= 100 and len(each["value"]) <= 100
            assert len(body.get("choices", [])) <= 25
            for attachment in body.get("attachments", []):
                assert 0 < len(attachment["description"]) <= 1024
            if body.get("content"):
                assert not body["allowed_mentions"].get("parse"), body
                assert not regex.search(r"\{[P#Rf]?\d+\}", body["content"]), body
            for item in nested(body.get("components", [])):
                assert not regex.search(r"\{[P#Rf]?\d+\}", item.get("content", "")), body
                for each in (item, *item.get("options", [])):
                    assert not each.get("emoji") or EMOJI.match(each["emoji"]["name"]), each
            assert len(str(body.get("nonce", ""))) <= 25
