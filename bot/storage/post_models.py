"""What is stored about posts and pings. Field names are column names."""

from typing import Literal

import msgspec

PostKind = Literal[
    "lobby",  # who is seated, edited in place as that changes
    "advert",  # in a thread's parent channel: a lobby is open in the thread
    "invitation",  # a seat in a lobby is kept for someone
    "full",  # a lobby has filled
    "expiring",  # a lobby is about to close
    "board",  # what happened, the board, and whose turn it is
    "end",  # the final board and scores
    "result",  # the scores, for the server's results channel
    "closed",  # the game was abandoned or shelved
    "note",  # text with no controls
    "reminder",
    "vote",  # a request to undo or abandon
    "overdue",  # a deadline has passed
    "offer",  # a seat can be taken
    "digest",  # a DM that lists every game waiting for one person
    "dm",  # any other DM
    "delete",  # not a new message: deletes an earlier one
    "strip",  # not a new message: takes the buttons off an earlier one
]
News = Literal["result", "rematch", "lobby", "offer", "shelving", "overdue"]


class Post(msgspec.Struct, frozen=True, omit_defaults=True):
    """A message to be sent. Its text is plain, with placeholders for names and times."""

    kind: PostKind
    text: str = ""
    ping: tuple[int, ...] = ()
    """The seats that are notified."""
    invite: tuple[int, ...] = ()
    """The user ids of people who are notified too, whether or not they have a seat."""
    role_id: int | None = None
    """A role that is notified too."""
    silent: bool = False
    seat: int | None = None
    """The seat that a reminder, an overdue notice or an offer is about."""
    subject: int = msgspec.field(default=0, name="revision")
    """Which vote or turn its buttons act on: the vote's revision, or when the late turn began.

    For `delete` and `strip`, the id of the message.
    """
    news: News | None = None
    """What to tell, later, those whom quiet hours or a vacation keep it from pinging."""


class OutboxItem(msgspec.Struct, kw_only=True):
    """A post in the outbox."""

    id: int = 0
    destination: int
    """A channel's id, or for a DM a user's."""
    guild_id: int
    game_id: int
    post: Post
    nonce: str
    """Lets Discord drop the duplicate if the post is sent again after a crash or a timeout."""
    attempts: int = 0
    not_before: float = 0
    state: bytes | None = None
    """The packed state to draw, if the post has a picture."""
    set_aside: bool = False
    """It was refused and cannot be made again, so it waits until its channel is mended."""


class OpenPost(msgspec.Struct):
    """A sent message that waits for an answer."""

    game_id: int
    channel_id: int
    message_id: int
    kind: PostKind
    seat: int | None
    subject: int
    """The vote's revision, or when the turn began."""


class LatePing(msgspec.Struct):
    """News that a person is told once their quiet hours or vacation end."""

    user_id: int
    game_id: int
    guild_id: int
    news: News
    due_at: float = 0
