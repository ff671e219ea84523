"""The released flags and environment variables do what they did, and the JSON keeps its keys."""

import json
from pathlib import Path

import pytest
from PIL import Image

from bot.cli import main
from bot.config import Config, Shards, load_config
from tests.compatibility.promises import assert_kept, assert_listed, listed

FOREST = """
~  r+ y+ b+ b+ b*
.  w+ w+ r+ y+ y*
.  w+ w* .  g+ g
r+ r+ r+ b  y+ y
~  r* w+ b  ~  y
w  .  .  .  .  .
"""


@pytest.fixture
def canopy(tmp_path, monkeypatch, capsys):
    """Run a command line in an empty folder, and return its lines of JSON."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        assert main([*line.split(), "--json"]) == 0
        return [json.loads(each) for each in capsys.readouterr().out.splitlines()]

    return run


def check_keys(name, data):
    promised = {line for line in listed("json_keys") if line.startswith(f"{name}: ")}
    offered = {f"{name}: {key}" for key in data}
    assert_kept(sorted(promised - offered))
    assert_listed("json_keys", sorted(offered - promised))


def test_simulate_and_replay(canopy):
    first, second = canopy(
        "simulate hutan --players 3 --agents random --games 2 --seed 4 --set layout=first "
        "--records out"
    )
    assert (first["seed"], second["seed"], len(first["scores"])) == (4, 5, 3)
    record = json.loads(Path("out/hutan-5.json").read_bytes())
    assert record["settings"]["layout"] == "first"
    [replayed] = canopy("replay out/hutan-5.json --image end.png")
    assert replayed == second and Image.open("end.png").format == "PNG"

    check_keys("simulate", first)
    check_keys("replay", replayed)
    check_keys("record", record)
    check_keys("record turn", record["turns"][0])


def test_review(canopy):
    canopy("simulate thornberrys --agents random --seed 1 --records .")
    [review] = canopy("review thornberrys-1.json")
    check_keys("review", review)
    check_keys("review turn", review["costliest"][0][0])


def test_score(canopy):
    Path("forest.txt").write_text(FOREST)
    [score] = canopy("score hutan forest.txt --layout first --ecosystems 6,20")
    assert (score["ecosystems"], score["total"]) == ({"6": 10, "20": 16}, 101)
    check_keys("score hutan", score)


def test_each_variable_sets_what_it_names(tmp_path):
    (values := tmp_path / "values.toml").touch()
    games = ("amazonia", "hutan", "thornberrys", "wondrous")
    environment = {
        "DISCORD_TOKEN": "not-a-token",
        "CANOPY_DATABASE": "club.db",
        "CANOPY_LOG_LEVEL": "ERROR",
        "CANOPY_SHARD_COUNT": "4",
        "CANOPY_SHARDS": "1-2",
        "CANOPY_PAINTERS": "3",
        "CANOPY_HEALTH_HOST": "::1",
        "CANOPY_HEALTH_PORT": "9464",
        "CANOPY_GAMES_PER_SERVER": "7",
        "CANOPY_COMMANDS_PER_MINUTE": "8",
        **{f"CANOPY_{game.upper()}_VALUES": str(values) for game in games},
    }
    assert load_config(environment, tmp_path / ".env") == Config(
        token="not-a-token",
        database=Path("club.db"),
        log_level="ERROR",
        shards=Shards(count=4, first=1, last=2),
        painters=3,
        health_host="::1",
        health_port=9464,
        games_per_server=7,
        commands_per_minute=8,
        overrides={game: {} for game in games},
    )
