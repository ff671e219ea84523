import pytest

from tests.fake_discord.spec import configured_spec


@pytest.mark.skipif(not configured_spec(), reason="DISCORD_SPEC is not set")
def test_the_spec_refuses_what_discord_would():
    problem, messages = configured_spec().problem, "/channels/1/messages"
    assert problem("POST", messages, {"content": "Hi", "allowed_mentions": {"users": [1]}}) is None
    button = {"type": 2, "style": 1, "custom_id": "x" * 101}
    assert problem("POST", messages, {"components": [{"type": 1, "components": [button]}]})
    assert problem("PUT", messages, {}) == "the spec has no such route"
