from pathlib import Path

import pytest

from bot.config import Shards, load_config
from engine.errors import Refusal


def load(tmp_path, content, **environ):
    (tmp_path / ".env").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_config(environ, tmp_path / ".env")


@pytest.mark.parametrize(
    "content",
    [
        "DISCORD_TOKEN=a.b\nCANOPY_PAINTERS=3",
        "\ufeff# mine\r\nDISCORD_TOKEN = 'a.b'  \r\n\r\nexport canopy_painters=3 # three\r\n",
        "DISCORD_TOKEN=“a.b”\nCANOPY_PAINTERS=3".encode("cp1252"),
        "DISCORD_TOKEN=Bot a.b\nCANOPY_PAINTERS=3".encode("utf-16"),
    ],
)
def test_dotenv_as_editors_save_it(tmp_path, content):
    config = load(tmp_path, content)
    assert (config.token, config.painters) == ("a.b", 3)
    assert "a.b" not in repr(config)


def test_the_environment_wins_and_empty_means_unset(tmp_path):
    content = "DISCORD_TOKEN=file\nCANOPY_DATABASE=x.db\nCANOPY_SHARDS="
    config = load(tmp_path, content, DISCORD_TOKEN="env", CANOPY_DATABASE="")
    assert (config.token, config.database, config.shards) == ("env", Path("x.db"), Shards())


def test_every_setting_in_the_example_is_real(tmp_path):
    example = (Path(__file__).parents[2] / ".env.example").read_text()
    (tmp_path / "empty.toml").touch()
    content = example.replace("# CANOPY_", "CANOPY_")
    for game in ("amazonia", "wondrous"):
        content = content.replace(f"{game}.toml", str(tmp_path / "empty.toml"))
    assert load(tmp_path, content).shards == Shards(4, 0, 1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n\nsecret.token", "line 3: write it as NAME=value"),
        ("DISCORD_TOKEN: secret", "line 1"),
        ("CANOPY_DATABSE=x", "Is it CANOPY_DATABASE"),
        ("CANOPY_PAINTERS=many", "whole number"),
        ("CANOPY_SHARDS=0-1", "needs CANOPY_SHARD_COUNT"),
        ("CANOPY_SHARD_COUNT=2\nCANOPY_SHARDS=1-2", "from 1 to 1"),
        ("CANOPY_WONDROUS_VALUES=nowhere.toml", "Can't read nowhere.toml"),
    ],
)
def test_a_wrong_setting_is_named_without_quoting_a_token(tmp_path, content, cause):
    with pytest.raises(Refusal, match=cause) as refusal:
        load(tmp_path, content)
    assert "secret" not in str(refusal.value)


def test_the_health_host_is_an_ip_address(tmp_path):
    assert load_config({}, tmp_path / ".env").health_host == "127.0.0.1"
    with pytest.raises(Refusal, match="must be an IP address"):
        load_config({"CANOPY_HEALTH_HOST": "127.0.0.1:9464"}, tmp_path / ".env")
