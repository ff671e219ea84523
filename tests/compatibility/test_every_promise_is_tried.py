"""A listed command, option or control that no test uses could break unnoticed."""

import ast
from functools import cache
from pathlib import Path

from tests.compatibility.promises import listed

TESTS = Path(__file__).parents[1]


@cache
def nodes():
    paths = [*TESTS.glob("compatibility/test_*.py"), *TESTS.glob("bot/**/test_*.py")]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]


def test_each_command_and_option_is_invoked():
    invoked = set()
    for node in nodes():
        match node:
            case ast.Call(ast.Attribute(attr="say"), [_, ast.Constant(command), *_], options):
                invoked |= {f"/{command}", *(f"/{command} {option.arg}" for option in options)}
    promised = listed("commands") + [line.split(":")[0] for line in listed("options")]
    unused = [name for name in promised if name not in invoked]
    assert not unused, f"Test these with `server.say`, as in test_commands.py: {unused}"


def test_each_control_is_pressed():
    written = {node.value for node in nodes() if isinstance(node, ast.Constant)}
    unused = [form for form in listed("controls") if form not in written]
    assert not unused, f"Test these with `press`, as in test_controls.py: {unused}"
