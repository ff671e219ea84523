import io
import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from PIL import Image

from bot.cli import main
from engine.games import GAME_IDS

ROOT = Path(__file__).parents[3]


@pytest.fixture
def canopy(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("CANOPY_", "DISCORD_"))]:
        monkeypatch.delenv(name)

    def run(line, fails=False):
        assert main(line.split()) == int(fails)
        out, err = capsys.readouterr()
        assert len(err.splitlines()) == int(fails)
        return err if fails else out

    return run


@pytest.mark.parametrize("game", GAME_IDS)
def test_one_seed_gives_one_game_in_any_process_and_its_record_replays(canopy, game):
    line = f"simulate {game} --agents greedy,random --seed 7 --json"
    printed = canopy(f"{line} --records out")
    assert list(json.loads(printed)) == ["seed", "scores", "placings", "turns"]
    assert canopy(f"replay out/{game}-7.json --json --image end.png") == printed
    assert max(Image.open("end.png").size) >= 1200
    elsewhere = subprocess.run(
        [sys.executable, "-m", "bot", *line.split()],
        env=os.environ | {"PYTHONHASHSEED": "1"}, cwd=ROOT, capture_output=True, text=True,
    )  # fmt: skip
    assert elsewhere.stdout == printed


def test_the_version_is_the_installed_packages(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"canopy {version('canopy')}\n"


def test_several_games_and_an_image_for_each_turn(canopy):
    lines = canopy("simulate hutan --players 3 --games 2 --seed 4 --set layout=first --json")
    assert [(r["seed"], r["turns"]) for r in map(json.loads, lines.splitlines())] == [
        (4, 54),
        (5, 54),
    ]
    canopy("simulate hutan --players 1 --images boards")
    assert len(list(Path("boards").glob("*.png"))) == 18


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate chess", "The games are"),
        ("simulate hutan --players 5", "1 to 4 players"),
        ("simulate hutan --players 0", "1 to 4 players"),
        ("simulate hutan --agents clever", "The agents are"),
        ("simulate hutan --players 3 --agents easy,hard", "can't fill 3 seats"),
        ("simulate hutan --set variant=odd", "Use one of"),
        ("simulate hutan --seed -1", "--seed must be"),
        ("replay nowhere.json", "Can't read"),
        ("score thornberrys x", "no score pad"),
        ("run", "DISCORD_TOKEN is not set"),
        ("doctor", "Mend the token"),
        ("backup", "no database"),
        ("backup nightly/", "no folder nightly"),
    ],
)
def test_a_mistake_gets_one_line(canopy, line, cause):
    assert cause in canopy(line, fails=True)


def test_an_unwritable_database_gets_one_line(canopy, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "unused")
    monkeypatch.setenv("CANOPY_DATABASE", "no/such/folder/canopy.db")
    assert "Set CANOPY_DATABASE" in canopy("run", fails=True)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda record: record["turns"][4].update(move="zz"), "Turn 5:"),
        (lambda record: record["turns"][4].update(seat=9), "Turn 5: seat"),
        (lambda record: record["turns"][4].update(move=3), "turns[4].move"),
        (lambda record: record["turns"].pop(), "Turn 36 is missing"),
        (lambda record: record["turns"].append({"seat": 0, "move": ""}), "Turn 37: the game is"),
        (lambda record: record.pop("seed"), "`seed`"),
        (lambda record: record.update(format=99), "newer Canopy"),
        (lambda record: record.update(players=9), "Field players"),
        (lambda record: record.update(game="go"), "Field game"),
        (lambda record: record["settings"].update(variant="odd"), "Field settings"),
    ],
)
def test_a_damaged_record_names_the_turn_or_field(canopy, damage, cause):
    canopy("simulate hutan --seed 1 --records .")
    record = json.loads(Path("hutan-1.json").read_text())
    damage(record)
    Path("bad.json").write_text(json.dumps(record))
    assert cause in canopy("replay bad.json", fails=True)


def test_the_score_pad_reads_standard_input(canopy, monkeypatch):
    # One finished Area of 2, with a red Tree and a red Animal; a lone Flower in an Area of 3.
    rows = b"~ R+ r* b . .\n. . . . . .\n. . . . . .\n. . . . . .\n~ . . . ~ .\n. . . . . .\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(rows)))
    assert json.loads(canopy("score hutan - --layout first --ecosystems 1,6 --json")) == {
        "trees": 2, "animals": 3, "completed": 2, "penalty": -4,
        "ecosystems": {"1": 3, "6": 2}, "total": 8,
    }  # fmt: skip


def test_doctor_passes_a_sound_installation(canopy, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "unused")
    assert [line.split()[0] for line in canopy("doctor").splitlines()] == ["ok"] * 4
