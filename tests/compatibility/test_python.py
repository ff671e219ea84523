"""The Python interface of docs/python.md keeps its names and signatures."""

import inspect
import re
from pathlib import Path
from pkgutil import resolve_name

import pytest
from PIL import Image

from engine import errors
from engine.game import Game
from engine.games import find_game
from engine.run import Run
from engine.settings import make_setup
from tests.compatibility.promises import listed

PAGE = Path(__file__).parents[2] / "docs" / "python.md"


def look_up(name):
    """Return what a dotted name stands for. Some attributes exist only on an instance."""
    owner_name, _, attribute = name.rpartition(".")
    owner, game = resolve_name(owner_name), find_game("hutan")
    instances = {Game: game, Run: Run(game, game.begin(make_setup(game, 1, 0)), 0)}
    return getattr(instances.get(owner, owner), attribute)


def signature_in(line):
    """Return the signature that a line such as `module.f(a, b=1)` spells."""
    scope = {}
    exec(f"def promised{line[line.index('(') :]}: pass", scope)
    return inspect.signature(scope["promised"])


def breaks(promised, function):
    """List the ways in which a call that suited the promised signature might now fail."""
    now = {n: p for n, p in inspect.signature(function).parameters.items() if n != "self"}
    faults = [
        f"{name} is new, and has no default"
        for name, new in now.items()
        if name not in promised.parameters and new.default is new.empty
    ]
    for place, (name, old) in enumerate(promised.parameters.items()):
        if not (new := now.get(name)):
            faults.append(f"{name} is gone")
        elif old.kind != old.KEYWORD_ONLY and (list(now).index(name), new.kind) != (
            place,
            old.kind,
        ):
            faults.append(f"{name} has moved")
        elif old.default is not old.empty and new.default is new.empty:
            faults.append(f"{name} has lost its default")
        elif old.default not in (old.empty, ..., new.default):
            faults.append(f"{name} has another default")
    return faults


def test_each_name_keeps_its_signature():
    broken = {}
    for line in listed("python"):
        found = look_up(line.split("(")[0])
        if "(" in line and (faults := breaks(signature_in(line), found)):
            broken[line] = faults
    assert not broken


@pytest.mark.parametrize(
    ("function", "faults"),
    [
        (lambda a, b=1, c=2, *, d=3: None, []),
        (lambda a=0, b=1: None, []),
        (lambda a, b=1, *, c: None, ["c is new, and has no default"]),
        (lambda a, c=1: None, ["b is gone"]),
        (lambda a, c=2, b=1: None, ["b has moved"]),
        (lambda a, *, b=1: None, ["b has moved"]),
        (lambda a, b: None, ["b has lost its default"]),
        (lambda a, b=2: None, ["b has another default"]),
    ],
)
def test_a_signature_may_gain_only_what_is_optional(function, faults):
    assert breaks(signature_in("f(a, b=1)"), function) == faults


def test_every_error_is_a_refusal():
    kinds = [
        look_up(line) for line in listed("python") if re.fullmatch(r"engine\.errors\.\w+", line)
    ]
    assert kinds and all(issubclass(kind, errors.Refusal) for kind in kinds)


def test_the_pages_example_runs(tmp_path, monkeypatch, capsys):
    [example] = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    played, replayed = capsys.readouterr().out.splitlines()
    assert f'"scores": {played}' in replayed
    assert max(Image.open(tmp_path / "board.png").size) > 300
