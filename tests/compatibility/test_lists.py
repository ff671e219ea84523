"""The product offers all that is listed in `offered/`, and nothing that is not."""

import hashlib

import pytest

from bot.chat.controls import Verb
from engine.agents import AGENTS
from tests.compatibility import product
from tests.compatibility.promises import LISTS, RELEASES, assert_kept, assert_listed, listed

CHECKSUMS = {
    "release-1.toml": "97ca7d33ab53a53b971b9667b6854646205af54e29a5e1eba33c56363956f277",
    "release-2.toml": "dea2ebabf826890d0a47787f79806b7b75d59247aea497ae1cc679c2c271c499",
}
REQUIRED = ", required"
OFFERED = {
    "commands": product.commands,
    "dm_commands": product.dm_commands,
    "lobby_options": product.lobby_options,
    "sheets": product.sheets,
    "achievements": product.achievements,
    "cli": product.cli,
    "agents": lambda: AGENTS,
    "variables": product.variables,
}


def lacking(lines, among):
    return sorted(set(lines) - set(among))


def name_in(line):
    """Return the command and option that a line is about, such as `/log page`."""
    return line.split(":")[0].split(" = ")[0]


def test_a_releases_list_is_never_edited():
    found = {
        path.name: hashlib.sha256(path.read_text("utf-8").encode()).hexdigest() for path in RELEASES
    }
    assert found == CHECKSUMS, "Undo the edit. What is new goes in unreleased.toml."


@pytest.mark.parametrize("key", OFFERED)
def test_what_is_offered_is_what_is_listed(key):
    offered = OFFERED[key]()
    assert_kept(lacking(listed(key), offered))
    assert_listed(key, lacking(offered, listed(key)))


def test_options_keep_their_names_and_types():
    offered = [line.removesuffix(REQUIRED) for line in product.options()]
    promised = [line.removesuffix(REQUIRED) for line in listed("options")]
    assert_kept(lacking(promised, offered))
    unlisted = [line for line in product.options() if line.removesuffix(REQUIRED) not in promised]
    assert_listed("options", unlisted)


def test_a_command_never_requires_more_than_it_first_did():
    required = [line for line in product.options() if line.endswith(REQUIRED)]
    for each in LISTS:
        own = [line for line in required if name_in(line).rsplit(" ", 1)[0] in each["commands"]]
        assert not lacking(own, each["options"]), "Give these a default."


def test_choices_only_grow():
    """An option may also drop its choices altogether, and take free text."""
    offered = product.choices()
    limited = {name_in(line) for line in offered}
    assert_kept([line for line in lacking(listed("choices"), offered) if name_in(line) in limited])
    assert_listed("choices", lacking(offered, listed("choices")))


def test_an_option_that_took_any_value_still_does():
    limited = {name_in(line) for line in product.choices() + product.ranges()}
    for each in LISTS:
        free = lacking(
            map(name_in, each["options"]), map(name_in, each["choices"] + each["ranges"])
        )
        assert_kept([f"{name}, with any value" for name in free if name in limited])


def test_ranges_only_widen():
    def bounds(line):
        return [float(end) for end in line.split(": ")[1].split(" to ")]

    offered = {name_in(line): bounds(line) for line in product.ranges()}
    for line in listed("ranges"):
        low, high = bounds(line)
        lowest, highest = offered.get(name_in(line), (low, high))
        assert_kept([] if lowest <= low and high <= highest else [line])
    assert_listed("ranges", lacking(product.ranges(), listed("ranges")))


def test_the_verbs_of_controls_are_those_listed():
    promised = [form.split(":")[0] for form in listed("controls")]
    assert_kept(lacking(promised, Verb))
    unlisted = [f"{verb}:{{game}}:{{revision}}:{{detail}}" for verb in lacking(Verb, promised)]
    assert_listed("controls", unlisted)
