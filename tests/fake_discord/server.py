"""A Discord on loopback, for the real client: its REST API, which a test can make fail."""

import asyncio
import json
import re
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field
from math import ceil

from aiohttp import web

from tests.fake_discord import payloads
from tests.fake_discord.gateway import Gateway
from tests.fake_discord.spec import configured_spec

TOKEN = "fake.bot-secret.for-loopback"
# One on each shard, when there are two.
GUILDS = (2 << 22, 3 << 22)
_NONCE_SECONDS, _GLOBAL_LIMIT = 180, 50
_MESSAGE, _SUGGESTIONS = 4, 8
_BUCKET = {
    "X-Ratelimit-Bucket": "messages",
    "X-Ratelimit-Limit": "5",
    "X-Ratelimit-Remaining": "4",
    "X-Ratelimit-Reset-After": "1",
}


@dataclass
class Fault:
    """How the next `times` requests fail, of those whose `METHOD /path` matches `pattern`."""

    pattern: str
    how: int | str
    """A status, `hang` or `reset`."""
    code: int = 0
    times: float = 1
    applied: bool = False
    """Discord carries the request out, and only its answer is lost."""
    hits: int = 0


@dataclass
class RateLimit:
    """A limit that the first request to match `pattern` runs into, and that lasts `seconds`."""

    pattern: str
    scope: str
    """`user` for one route, `shared` for one resource, `global`, or `cloudflare` for a ban."""
    seconds: float = 64.57
    code: int = 0
    ends_at: float | None = None
    hits: int = 0

    @property
    def is_global(self):
        return self.scope in ("global", "cloudflare")

    def refuse(self, line, now):
        """Return the 429 for a request, or None if it may pass."""
        matches = re.search(self.pattern, line)
        if self.ends_at is None and matches:
            self.ends_at = now + self.seconds
        if self.ends_at is None or now >= self.ends_at or not (matches or self.is_global):
            return None
        self.hits += 1
        left = self.ends_at - now
        headers = {"Retry-After": str(ceil(left))}
        if self.scope == "cloudflare":
            return web.Response(status=429, text="error code: 1015", headers=headers)
        headers |= {"Via": "1.1 fake", "X-Ratelimit-Scope": self.scope}
        if self.is_global:
            headers["X-Ratelimit-Global"] = "true"
        elif self.scope == "user":
            headers |= _BUCKET | {
                "X-Ratelimit-Remaining": "0",
                "X-Ratelimit-Reset-After": str(left),
            }
        else:
            headers |= _BUCKET
        body = {"message": "You are being rate limited.", "code": self.code}
        return _json(body | {"retry_after": left, "global": self.is_global}, 429, headers)


@dataclass
class Exchange:
    """An interaction, and the bot's response to it."""

    payload: dict
    sent_at: float = field(default_factory=time.monotonic)
    delay: float | None = None
    """Seconds to its acknowledgement."""
    original: dict | None = None
    reply: asyncio.Future = field(default_factory=asyncio.Future)
    """The message or suggestions, or None if the bot died first."""

    def answer(self, reply):
        if not self.reply.done():
            self.reply.set_result(reply)


def _json(data, status=200, headers=None):
    # discord.py wants exactly this type, with no charset.
    headers = {"Content-Type": "application/json", **(headers or {})}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def _error(status, code=0, is_global=False):
    body = {"message": "Refused by the fake", "code": code}
    if status == 429:
        body |= {"retry_after": 1 if is_global else 0.2, "global": is_global}
    return _json(body, status, {"Via": "1.1 fake"})


async def _read(request):
    """Return a request's JSON, and the name and size of each file."""
    raw = await request.read()
    if request.content_type != "multipart/form-data":
        return json.loads(raw or b"{}"), []
    boundary = raw[: raw.index(b"\r\n")]
    first, *files = (part.partition(b"\r\n\r\n") for part in raw.split(boundary)[1:-1])
    return json.loads(first[2]), [
        (re.search(rb'filename="(.*?)"', head)[1].decode(), len(data) - 2)
        for head, _, data in files
    ]


class FakeDiscord:
    def __init__(self):
        self.gateway = Gateway(GUILDS)
        self.messages = defaultdict(list)
        """By channel. A DM's channel has its person's id."""
        self.threads = {}
        """Each thread's name, by its id."""
        # Command syncs, posts dropped for a repeated nonce, and requests over the rate limit.
        self.syncs = self.repeats = self.over_limit = 0
        self.application, self.commands = payloads.application(), []
        self.logins_left = {"total": 1000, "remaining": 1000, "reset_after": 0}
        self.delays = []
        """The seconds that each interaction waited for its acknowledgement."""
        self.skipped_seconds = 0
        self.spec, self.spec_problems = configured_spec(), []
        self._limits = []
        self._faults, self._nonces, self._exchanges = [], {}, {}
        self._recent = deque(maxlen=_GLOBAL_LIMIT)
        self._waiters = defaultdict(asyncio.Event)

    async def __aenter__(self):
        app = web.Application(middlewares=[self._check_request], client_max_size=25 * 2**20)
        app.add_routes(
            [
                web.get("/", self.gateway.serve),
                web.get("/users/@me", self._me),
                web.get("/oauth2/applications/@me", self._application),
                web.get("/gateway/bot", self._gateway),
                web.get("/applications/{application}/commands", self._commands),
                web.put("/applications/{application}/commands", self._sync),
                web.get("/guilds/{guild}/members/{user}", self._member),
                web.post("/users/@me/channels", self._open_dm),
                web.post("/channels/{channel}/messages", self._post),
                web.patch("/channels/{channel}/messages/{message}", self._edit),
                web.post("/channels/{channel}/messages/{message}/threads", self._open_thread),
                web.post("/interactions/{id}/{token}/callback", self._acknowledge),
                web.patch("/webhooks/{application}/{token}/messages/@original", self._reply),
                web.post("/webhooks/{application}/{token}", self._reply),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        assert not self.spec_problems, "\n".join(self.spec_problems)

    def limit(self, *args, **kwargs):
        """Add a `RateLimit`, and return it."""
        self._limits.append(RateLimit(*args, **kwargs))
        return self._limits[-1]

    def fail(self, *args, **kwargs):
        """Add a `Fault`, and return it."""
        self._faults.append(Fault(*args, **kwargs))
        return self._faults[-1]

    async def send(self, payload):
        """Hand an interaction to the shard that serves its server."""
        exchange = Exchange(payload)
        if session := self.gateway.session_of(int(payload["guild_id"])):
            self._exchanges[payload["token"]] = exchange
            await session.dispatch("INTERACTION_CREATE", payload)
        else:
            exchange.answer(None)
        return exchange

    def forget_bot(self):
        """End the sessions of a bot that has gone, and give up on its answers."""
        self.gateway.sessions.clear()
        for exchange in self._exchanges.values():
            exchange.answer(None)

    async def next_post(self, channel_id):
        self._waiters[channel_id].clear()
        await self._waiters[channel_id].wait()

    @web.middleware
    async def _check_request(self, request, handler):
        """Check the spec, token and rate limits, and apply any fault, before the handler."""
        if request.path == "/":
            return await handler(request)
        try:
            await request.read()
        except ConnectionError:
            return _error(400)
        line = f"{request.method} {request.path}"
        if self.spec:
            body, _ = await _read(request)
            if problem := self.spec.problem(request.method, request.path, body):
                self.spec_problems.append(f"{line}: {problem}")
                return _error(400, 50035)
        if not request.path.startswith(("/interactions/", "/webhooks/")):
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return _error(401)
            for limit in self._limits:
                refusal = limit.refuse(line, time.monotonic() + self.skipped_seconds)
                if refusal is not None:
                    return refusal
            if len(self._recent) == _GLOBAL_LIMIT and time.monotonic() - self._recent[0] < 1:
                self.over_limit += 1
                return _error(429, is_global=True)
            self._recent.append(time.monotonic())
        for fault in self._faults:
            if fault.hits < fault.times and re.search(fault.pattern, line):
                fault.hits += 1
                if fault.applied:
                    await handler(request)
                return await self._fail_request(request, fault)
        return await handler(request)

    async def _fail_request(self, request, fault):
        if isinstance(fault.how, int):
            return _error(fault.how, fault.code)
        while fault.how == "hang" and request.transport is not None:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        if request.transport is not None:
            request.transport.abort()
        return _error(500)

    async def _me(self, _):
        return _json(payloads.user(payloads.APPLICATION))

    async def _application(self, _):
        return _json(self.application)

    async def _gateway(self, _):
        limit = self.logins_left | {"max_concurrency": 1}
        return _json({"url": self.gateway.url, "shards": 1, "session_start_limit": limit})

    async def _commands(self, _):
        return _json(self.commands)

    async def _sync(self, request):
        self.syncs += 1
        self.commands = [payloads.stored_command(each) for each in await request.json()]
        return _json(self.commands)

    async def _member(self, request):
        return _json(payloads.member(int(request.match_info["user"])))

    async def _open_dm(self, request):
        person = int((await request.json())["recipient_id"])
        return _json({"id": str(person), "type": 1, "recipients": [payloads.user(person)]})

    async def _post(self, request):
        channel_id, (body, files) = int(request.match_info["channel"]), await _read(request)
        nonce = body.get("nonce")
        if len(str(nonce)) > 25 or len(body.get("content") or "") > 2000:
            return _error(400, 50035)
        at, earlier = self._nonces.get(nonce, (0, None))
        if body.get("enforce_nonce") and earlier and time.monotonic() - at < _NONCE_SECONDS:
            self.repeats += 1
            return _json(earlier, headers=_BUCKET)
        message = payloads.write(payloads.blank_message(channel_id), body, files)
        message["mentions"] = payloads.notified(body)
        self.messages[channel_id].append(message)
        if nonce:
            self._nonces[nonce] = time.monotonic(), message
        self._waiters[channel_id].set()
        return _json(message, headers=_BUCKET)

    async def _edit(self, request):
        for message in reversed(self.messages[int(request.match_info["channel"])]):
            if message["id"] == request.match_info["message"]:
                return _json(payloads.write(message, *await _read(request)), headers=_BUCKET)
        return _error(404, 10008)

    async def _open_thread(self, request):
        channel_id, message_id = (int(request.match_info[key]) for key in ("channel", "message"))
        if message_id in self.threads:
            return _error(400, 160004)
        name = (await request.json())["name"]
        if len(name) > 100:
            return _error(400, 50035)
        self.threads[message_id] = name
        return _json(payloads.thread(message_id, channel_id, name), 201)

    async def _acknowledge(self, request):
        exchange, (body, files) = self._exchanges[request.match_info["token"]], await _read(request)
        if exchange.delay is not None:
            return _error(400, 40060)
        exchange.delay = time.monotonic() - exchange.sent_at
        self.delays.append(exchange.delay)
        data = body.get("data") or {}
        message = payloads.blank_message(exchange.payload["channel_id"], data.get("flags", 0))
        exchange.original = message if "flags" in data else exchange.payload.get("message")
        if body["type"] == _MESSAGE:
            exchange.answer(payloads.write(message, data, files))
        elif body["type"] == _SUGGESTIONS:
            exchange.answer(data["choices"])
        return _json({"interaction": {"id": exchange.payload["id"]}})

    async def _reply(self, request):
        exchange, (body, files) = self._exchanges[request.match_info["token"]], await _read(request)
        if exchange.delay is None:
            return _error(404, 10015)
        follow_up = payloads.blank_message(exchange.payload["channel_id"], body.get("flags", 0))
        message = dict(exchange.original) if request.method == "PATCH" else follow_up
        exchange.answer(payloads.write(message, body, files))
        return _json(message)
