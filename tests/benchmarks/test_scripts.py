"""Run each benchmark and tool for a moment, so that a change elsewhere cannot break it unseen."""

import re
import subprocess
import sys
import tomllib
from ctypes.util import find_library
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).parents[2]
# Each command, and text from the last thing that it prints.
COMMANDS = {
    "benchmarks --quick": "Memory after a quarter",
    "benchmarks.strength --games 1 --only easy": "`easy` beats `random`",
    "benchmarks.planning --quick --only thornberrys": "Thornberrys",
    "benchmarks.review thornberrys --quick": "CPU s for a seat",
    "benchmarks.review thornberrys --endings --quick": "a late suggestion",
    "benchmarks.wondrous 1": "Awakened",
    "tools.amazonia_values --games 1 --agent random": "Actions, a player a game",
    "tools.wondrous_balance beasts 1": "Yetidle",
    "tools.wondrous_balance order 1": "Equal turns",
    "tools.wondrous_tune 1": "1 {",
}


def run(*arguments):
    command = [sys.executable, "-m", *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("command", COMMANDS)
def test_a_script_runs_to_its_end(command):
    if command == "benchmarks --quick" and not (sys.platform == "linux" and find_library("cairo")):
        pytest.skip("the speed benchmarks need Linux and the Cairo library")
    assert COMMANDS[command] in run(*command.split())


@pytest.mark.parametrize(("game", "more"), [("hutan", ["--rounds", "1"]), ("amazonia", [])])
def test_fitting_writes_the_weights_that_the_game_reads(game, more, tmp_path):
    output = tmp_path / "weights.toml"
    run(f"tools.{game}_fit", *more, "--games", "2", "--output", output)

    def shape(path):
        tables = [item for item in tomllib.loads(path.read_text()).items() if item[0] != "turns"]
        return {(table, name): len(row) for table, rows in tables for name, row in rows.items()}

    assert shape(output) == shape(ROOT / f"engine/games/{game}/ai/weights.toml")


def test_sample_pictures_are_saved_at_a_phones_size(tmp_path):
    run("benchmarks.picture_samples", "thornberrys", tmp_path, "--turns", "1")
    assert max(Image.open(tmp_path / "ending.png").size) == 360


def test_a_palette_is_made(tmp_path):
    run("tools.palettes", "thornberrys", "--turns", "1", "--into", tmp_path)
    assert len(Image.open(tmp_path / "palette.png").getpalette()) == 3 * 255


def test_the_saved_catalogue_is_as_large_as_a_new_one(tmp_path):
    run("tools.catalogue", "--into", tmp_path)
    saved = Image.open(ROOT / "renders/catalogue.png")
    assert Image.open(tmp_path / "catalogue.png").size == saved.size, "run tools.catalogue"


def test_places_are_listed_with_their_zones(tmp_path):
    run("tools.places", "--output", tmp_path / "places.json")
    assert '["Mumbai","Asia/Kolkata",' in (tmp_path / "places.json").read_text(encoding="utf-8")


def test_no_script_is_left_out():
    tested = {command.split()[0] for command in COMMANDS} | {
        "tools.amazonia_fit",
        "tools.catalogue",
        "tools.hutan_fit",
        "tools.palettes",
        "tools.places",
        "benchmarks.picture_samples",
    }
    run_together = (ROOT / "benchmarks/__main__.py").read_text()
    for path in [*ROOT.glob("benchmarks/[!_]*.py"), *ROOT.glob("tools/[!_]*.py")]:
        if '__name__ == "__main__"' in path.read_text():
            assert f"{path.parent.name}.{path.stem}" in tested or re.search(
                rf"\b{path.stem}\b", run_together
            )
