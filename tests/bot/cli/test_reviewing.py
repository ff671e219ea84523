"""`canopy review`."""

import json

import pytest
from msgspec.structs import replace

from bot.cli import main
from engine.games import find_game


@pytest.fixture
def record(tmp_path, capsys, monkeypatch):
    """A game of Thornberrys between `random`, `easy` and a `hard` that simulates little."""
    game = find_game("thornberrys")
    hard = replace(game.efforts["hard"], turn_steps=1_000)
    monkeypatch.setattr(game, "efforts", {**game.efforts, "hard": hard})
    line = "simulate thornberrys --agents random,easy,hard --seed 1 --records"
    assert main([*line.split(), str(tmp_path)]) == 0
    capsys.readouterr()
    return tmp_path / "thornberrys-1.json"


def test_it_ranks_the_players_and_gives_the_same_turns_in_words(record, capsys):
    assert main(["review", str(record), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    random, easy, hard = result["lost"]
    assert random > easy > hard >= 0
    assert main(["review", str(record)]) == 0
    words, turns = capsys.readouterr().out, json.loads(record.read_bytes())["turns"]
    assert "estimates" in words and result["costliest"][0]
    for seat, costliest in enumerate(result["costliest"]):
        for each in costliest:
            assert turns[each["turn"] - 1] == {"seat": seat, "move": each["played"]}
            assert f"Turn {each['turn']}: about" in words and f"Better: {each['better']}" in words


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda turns: turns[:5], "Turn 6 is missing"),
        (lambda turns: [turns[0] | {"move": "z99"}], "Turn 1: "),
    ],
)
def test_a_bad_record_is_refused_in_one_line(record, capsys, change, complaint):
    data = json.loads(record.read_bytes())
    record.write_text(json.dumps(data | {"turns": change(data["turns"])}))
    assert main(["review", str(record)]) == 1
    out, error = capsys.readouterr()
    assert not out and complaint in error and error.count("\n") == 1
