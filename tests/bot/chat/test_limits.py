"""Everything that the bot builds fits Discord's limits, in every game."""

import pytest

from bot.chat.client import Canopy
from bot.chat.markup import fit, length, marked_up
from bot.chat.option_layout import Form, choose_forms
from bot.chat.panels import panel_message
from bot.chat.permissions import invite_link
from bot.config import Config
from bot.storage.models import Seat, Table
from bot.tables.panel import panel_of
from engine.question import Choice, Group
from engine.turn import with_names
from tests.bot.server import EMOJI, TEXT, nested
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
        panel = panel_of(table, seats[run.seat], start, run)
        with panel_message(panel).layout_and_files() as (view, _):
            items = list(nested(view.to_components()))
        texts = [item["content"] for item in items if item["type"] == TEXT]
        # One more component is the picture.
        assert len(items) + 1 <= 40 and length("".join(texts)) <= 4000
        items = [item for item in items if "custom_id" in item]
        assert len({item["custom_id"] for item in items}) == len(items)
        offered = []
        for item in items:
            assert len(item["custom_id"]) <= 100 and len(item.get("options", [])) <= 25
            for each in item.get("options", [item]):
                assert "{" not in each["label"] + each.get("description", "")
                assert "emoji" not in each or EMOJI.match(each["emoji"]["name"]), each
                texts.append(marked_up(each.get("description", "")))
                if item["custom_id"].startswith("pick:"):
                    offered.append(each.get("value") or item["custom_id"].rpartition(":")[2])
        choices = panel.question.choices if panel.question else []
        assert offered == [" ".join(choice.tokens) for choice in choices]
        shown = "\n".join(texts).replace("**", "").replace("\\", "")
        for choice in choices:
            assert with_names(choice.detail, table.names) in shown, "a detail is cut off"


def group_of(count, detail="", **fields):
    return Group([Choice((f"t{n}",), f"T{n}", detail) for n in range(count)], **fields)


@pytest.mark.parametrize(
    ("groups", "forms"),
    [
        # 25 buttons and their 5 rows.
        ([group_of(25)], [Form.BUTTONS]),
        ([group_of(26)], [Form.MENU]),
        # A caption takes 3 components.
        ([group_of(10, "text")], [Form.CAPTIONED]),
        ([group_of(11, "text")], [Form.BUTTONS]),
        ([group_of(5, "text"), group_of(6, "text")], [Form.CAPTIONED, Form.BUTTONS]),
        ([group_of(20), group_of(10)], [Form.BUTTONS, Form.MENU]),
        ([group_of(2, rare=True), group_of(8, pick=4)], [Form.MENU, Form.MENU]),
    ],
)
def test_choices_are_buttons_while_they_fit(groups, forms):
    assert choose_forms(groups, room=30) == forms


def test_a_long_story_is_cut_so_that_the_ping_fits():
    fitted = fit(["😀" * 3000, "Your turn, <@1>."])
    assert fitted.endswith("…\nYour turn, <@1>.") and len(fitted.encode("utf-16-le")) <= 4000
