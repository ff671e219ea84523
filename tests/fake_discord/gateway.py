"""The fake's gateway: logins, heartbeats, events by shard, and resuming with missed events."""

import json
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.fake_discord import payloads

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


class Session:
    def __init__(self, shard, count):
        self.id = str(payloads.new_id())
        self.shard, self.count = shard, count
        self.socket = self.transport = None
        self.sequence, self.sent = 0, deque(maxlen=1000)

    def serves(self, guild_id):
        return (guild_id >> 22) % self.count == self.shard

    async def dispatch(self, event, data):
        self.sequence += 1
        frame = json.dumps({"op": _DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, frame))
        if self.socket is not None:
            with suppress(ConnectionError):
                await self.socket.send_str(frame)


class Gateway:
    def __init__(self, guilds):
        self.url = ""
        self.guilds = guilds
        self.sessions = {}
        self.logins = self.resumes = 0

    def session_of(self, guild_id):
        return next((each for each in self.sessions.values() if each.serves(guild_id)), None)

    def drop(self):
        """Cut every connection without a close frame. Events wait for the bot to resume."""
        for session in self.sessions.values():
            session.socket = None
            session.transport.abort()

    async def close(self, code):
        for session in self.sessions.values():
            await session.socket.close(code=code)

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    break
                message = frame.json()
                if message["op"] == _HEARTBEAT:
                    await socket.send_json({"op": _HEARTBEAT_ACK})
                elif message["op"] == _IDENTIFY:
                    await self._identify(socket, request.transport, *message["d"]["shard"])
                elif message["op"] == _RESUME:
                    await self._resume(socket, request.transport, message["d"])
        return socket

    async def _identify(self, socket, transport, shard, count):
        session = Session(shard, count)
        session.socket, session.transport = socket, transport
        guilds = [each for each in self.guilds if session.serves(each)]
        ready = {
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, count],
            "user": payloads.user(payloads.APPLICATION),
            "guilds": [{"id": str(each), "unavailable": True} for each in guilds],
        }
        await session.dispatch("READY", ready)
        for each in guilds:
            await session.dispatch("GUILD_CREATE", payloads.guild(each))
        self.sessions[shard] = session
        self.logins += 1

    async def _resume(self, socket, transport, message):
        [session] = [each for each in self.sessions.values() if each.id == message["session_id"]]
        for sequence, frame in list(session.sent):
            if sequence > message["seq"]:
                await socket.send_str(frame)
        session.socket, session.transport = socket, transport
        self.resumes += 1
        await session.dispatch("RESUMED", {})
