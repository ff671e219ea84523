"""Everything that the bot builds fits Discord's limits, in every game."""

import pytest

from bot.chat.client import Canopy
from bot.chat.controls import view_of
from bot.chat.markup import fit, marked_up
from bot.chat.panels import arrange, panel_message
from bot.chat.permissions import invite_link
from bot.config import Config
from bot.storage.models import Seat, Table
from bot.tables.moves import panel_of
from engine.turn import MAX_OPTIONS, Option
from tests.bot.server import EMOJI
from tests.contract import main_cases, walk


def test_commands_fit():
    client = Canopy(Config())

    def size(node):
        assert 0 < len(node["name"]) <= 32 and 0 < len(node["description"]) <= 100, node["name"]
        assert node["description"] != "…", f"{node['name']} is not described"
        options, choices = node.get("options", []), node.get("choices", [])
        assert len(options) <= 25 and len(choices) <= 25
        own = len(node["name"] + node["description"])
        return own + sum(map(size, options)) + sum(len(c["name"] + c["value"]) for c in choices)

    commands = [command.to_dict(client.tree) for command in client.tree.get_commands()]
    assert 0 < len(commands) <= 100
    assert max(map(size, commands)) <= 8000


def test_the_invite_asks_for_the_seven_permissions_needed():
    assert "permissions=309237763072" in invite_link(1)


@pytest.mark.parametrize(("game", "setup"), main_cases())
def test_every_panel_fits_and_offers_every_option(game, setup):
    seats = [Seat(n, n, "W" * 32, revision=10**9) for n in range(setup.players)]
    table = Table(
        id=10**12, guild_id=1, channel_id=1, game=game.id, settings={}, remind_every=0,
        hints=True, active_at=0, seats=seats,
    )  # fmt: skip
    for step, (start, run) in enumerate(walk(game, setup)):
        if run.done:
            assert len(marked_up(" ".join(run.story.public), table)) <= 1800
        if step % 3:
            continue
        message = panel_message(panel_of(table, seats[run.seat], start, run))
        rows = [row["components"] for row in view_of(message.rows).to_components()]
        items = [item for row in rows for item in row]
        assert len(message.text) <= 2000 and len(rows) <= 5
        assert len({item["custom_id"] for item in items}) == len(items)
        tokens = []
        for item in items:
            assert len(item["custom_id"]) <= 100 and len(item.get("options", [])) <= 25
            for each in item.get("options", [item]):
                assert "{" not in each["label"] + each.get("description", "")
                assert "emoji" not in each or EMOJI.match(each["emoji"]["name"]), each
                if item["custom_id"].startswith("pick:"):
                    tokens.append(each.get("value") or item["custom_id"].rpartition(":")[2])
        assert sorted(tokens) == sorted(o.token for o in (run.prompt.options if run.prompt else ()))


@pytest.mark.parametrize(
    ("groups", "buttons", "menus"),
    [
        ([""] * 20, 20, 0),
        ([""] * 21, 15, 1),
        ([""] * 11 + ["a", "b"], 5, 3),
        ([""] * 10 + ["a", "b"], 10, 2),
        (list("abcde"), 0, 1),
        ([""] * MAX_OPTIONS, 0, 4),
    ],
)
def test_options_are_buttons_while_they_fit(groups, buttons, menus):
    options = [Option(f"t{n}", f"T{n}", group=group) for n, group in enumerate(groups)]
    assert tuple(map(len, arrange(options))) == (buttons, menus)


def test_a_long_story_is_cut_so_that_the_ping_fits():
    fitted = fit(["😀" * 3000, "Your turn, <@1>."])
    assert fitted.endswith("…\nYour turn, <@1>.") and len(fitted.encode("utf-16-le")) <= 4000
