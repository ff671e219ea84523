"""The JSON that Discord sends, with the fields that discord.py reads."""

from itertools import count

APPLICATION = 900
COMMAND, PRESS, AUTOCOMPLETE = 2, 3, 4
EPHEMERAL = 64
_PERMISSIONS = "309237763072"
_TIMESTAMP = "2026-01-01T00:00:00+00:00"
_ids = count(10**15)


def new_id():
    return next(_ids)


def user(user_id):
    name = f"Player {user_id}"
    return {
        "id": str(user_id),
        "username": name.replace(" ", "").lower(),
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == APPLICATION,
    }


def member(user_id):
    return {"user": user(user_id), "roles": [], "flags": 0, "joined_at": _TIMESTAMP}


def application():
    return {
        "id": str(APPLICATION),
        "name": "Canopy",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "flags": 0,
    }


def stored_command(sent):
    """A command as Discord returns it: with ids, and without its false and empty fields."""

    def trimmed(part):
        kept = {k: v for k, v in part.items() if v is not False and v != []}
        return kept | ({"options": [*map(trimmed, kept["options"])]} if "options" in kept else {})

    return trimmed(sent) | {"id": str(new_id()), "application_id": str(APPLICATION), "version": "1"}


def channel(channel_id):
    return {"id": str(channel_id), "type": 0, "name": "games", "position": 0}


def thread(thread_id, parent_id, name):
    metadata = {"archived": False, "auto_archive_duration": 10080, "archive_timestamp": _TIMESTAMP}
    return {
        "id": str(thread_id),
        "type": 11,
        "name": name,
        "parent_id": str(parent_id),
        "owner_id": str(APPLICATION),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": metadata,
    }


def guild(guild_id):
    """A server, whose system channel has the server's own id."""
    return {
        "id": str(guild_id),
        "name": "Club",
        "unavailable": False,
        "system_channel_id": str(guild_id),
        "channels": [channel(guild_id)],
    }


def blank_message(channel_id, flags=0):
    return {
        "id": str(new_id()),
        "channel_id": str(channel_id),
        "type": 0,
        "author": user(APPLICATION),
        "timestamp": _TIMESTAMP,
        "content": "",
        "flags": flags,
        "components": [],
        "attachments": [],
        "mentions": [],
    }


def write(message, body, files):
    """Apply a request's fields to a message. Of a file, only its name and size are kept."""
    message |= {key: body[key] or [] for key in ("components", "embeds") if key in body}
    message["content"] = body.get("content", message["content"]) or ""
    message["flags"] |= body.get("flags", 0)
    if "attachments" in body:
        message["attachments"] = [
            {"id": str(new_id()), "filename": name, "size": size, "url": "", "proxy_url": ""}
            for name, size in files
        ]
    return message


def notified(body):
    """Return the people whom a new message pings."""
    allowed = body.get("allowed_mentions", {}).get("users", [])
    return [user(int(each)) for each in allowed if f"<@{each}>" in (body.get("content") or "")]


def command(words, options, focused=False):
    """The data of a slash command such as `game new`."""
    name, *subcommand = words.split()
    given = [
        {"name": key, "type": 5 if isinstance(value, bool) else 3, "value": value}
        | ({"focused": True} if focused else {})
        for key, value in options.items()
    ]
    if subcommand:
        given = [{"name": subcommand[0], "type": 1, "options": given}]
    return {"id": "1", "name": name, "type": 1, "options": given}


def interaction(kind, data, guild_id, channel_id, user_id, message=None):
    number = new_id()
    return {
        "id": str(number),
        "application_id": str(APPLICATION),
        "type": kind,
        "data": data,
        "token": f"interaction-secret-{number}",
        "version": 1,
        "guild_id": str(guild_id),
        "channel_id": str(channel_id),
        "channel": channel(channel_id),
        "member": member(user_id) | {"permissions": _PERMISSIONS},
        "app_permissions": _PERMISSIONS,
        "attachment_size_limit": 10 * 2**20,
    } | ({"message": message} if message else {})
