"""Find out what a command or control did, whatever the wording and layout of its reply."""

import re
from io import BytesIO
from itertools import pairwise

from PIL import Image

from engine.games import find_game
from engine.turn import with_names
from tests.bot.server import controls, text

HOUR, DAY = 3600, 86_400


def seated(server, game=1):
    """Return who sits in each seat: a person, or a computer's level."""
    return [seat.agent or server.people[seat.user_id] for seat in server.table(game).seats]


def seat_of(server, person, game=1):
    return server.table(game).seat_of(person.id)


def draft(server, person):
    return list(seat_of(server, person).draft.tokens)


def column(server, name, table):
    with server.sql() as sql:
        return [value for (value,) in sql.execute(f"SELECT {name} FROM {table}")]


def state_of(server):
    states = []
    server.change_state(states.append)
    return states[0]


def next_move(server):
    """Return the person who is due, and the tokens of a turn that they could play."""
    person = server.due()
    [line] = server.lines(server.table(), person, "random")
    return person, line.removesuffix(" confirm").split()


def offered_tokens(message):
    """Return the tokens that a message's controls would play."""
    picks = [item for item in controls(message) if item.get("custom_id", "").startswith("pick:")]
    details = [item["custom_id"].split(":")[3] for item in picks if "options" not in item]
    details += [option["value"] for item in picks for option in item.get("options", [])]
    return {token for detail in details for token in detail.split()}


def menu_values(message):
    return [option["value"] for item in controls(message) for option in item.get("options", [])]


def _word_pairs(prose):
    words = re.findall(r"[^\W_]+", prose)
    return set(pairwise(words))


def sheet_in(server, message, viewer):
    """Name the sheet that a message shows, such as `board`, `player #2` or `hand text`.

    That is the one whose description is closest to the picture's alt text, or else to the text.
    """
    table = server.table()
    game, mine = find_game(table.game), seat_of(server, viewer).number
    view = game.view(state_of(server), mine)
    sheets = {name: (name, mine) for name in ("board", *(sheet.name for sheet in game.sheets))}
    sheets |= {f"player #{seat.number + 1}": ("player", seat.number) for seat in table.seats}
    pictures = message.attachments
    shown = _word_pairs(pictures[0].description if pictures else text(message))

    def likeness(name):
        described = _word_pairs(with_names(game.describe(view, *sheets[name]), table.names))
        return len(shown & described), -len(described)

    return max(sheets, key=likeness) + ("" if pictures else " text")


async def frames_in(message):
    [attachment] = message.attachments
    return Image.open(BytesIO(await attachment.read())).n_frames


def tells_turn(server, message, turn):
    """Tell whether a message holds what the log says of a turn, leaving aside the names."""
    with server.sql() as sql:
        [(story,)] = sql.execute("SELECT text FROM log WHERE turn = ?", (turn,))
    shown = text(message).replace("\\", "")
    return all(part.strip() in shown for part in re.split(r"\{\w+\}|\n", story))
