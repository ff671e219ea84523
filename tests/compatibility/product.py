"""What today's product offers, as lines in the form of those in `offered/`."""

import argparse
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

from discord import AppCommandOptionType as OptionType

from bot.chat.client import Canopy
from bot.cli import main
from bot.config import Config, load_config
from engine.games import all_games


def _slash_commands():
    """Yield each command's whole name, its options as sent to Discord, and if it works in DMs."""

    def walk(path, node, in_dms):
        name, options = f"{path}{node['name']}", node.get("options", [])
        nesting = (OptionType.subcommand.value, OptionType.subcommand_group.value)
        if options and options[0]["type"] in nesting:
            for each in options:
                yield from walk(f"{name} ", each, in_dms)
        else:
            yield name, options, in_dms

    tree = Canopy(Config(painters=0)).tree
    for command in tree.get_commands():
        yield from walk("/", command.to_dict(tree), not command.guild_only)


def _slash_options():
    for command, options, _ in _slash_commands():
        for option in options:
            yield f"{command} {option['name']}", option


def commands():
    return [name for name, _, _ in _slash_commands()]


def dm_commands():
    return [name for name, _, in_dms in _slash_commands() if in_dms]


def options():
    return [
        f"{name}: {OptionType(option['type']).name}{', required' if option['required'] else ''}"
        for name, option in _slash_options()
    ]


def choices():
    return [
        f"{name} = {choice['value']}"
        for name, option in _slash_options()
        for choice in option.get("choices", [])
    ]


def ranges():
    return [
        f"{name}: {option.get('min_value', '-inf')} to {option.get('max_value', 'inf')}"
        for name, option in _slash_options()
        if "min_value" in option or "max_value" in option
    ]


def lobby_options():
    return [
        f"{game.id} {setting.name}={value}"
        for game in all_games()
        for setting in game.settings
        for value in setting.choices
    ]


def sheets():
    return [f"{game.id} {sheet.name}" for game in all_games() for sheet in game.sheets]


def achievements():
    return [f"{game.id} {each.key}" for game in all_games() for each in game.achievements]


def _parser_for(*words):
    """Return the parser that would print the help of `canopy WORDS`."""
    printing = patch.object(argparse.ArgumentParser, "print_help", autospec=True)
    with printing as print_help, suppress(SystemExit):
        main([*words, "--help"])
    return print_help.call_args.args[0]


def _usages(parser):
    yield parser.prog
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for subcommand in action.choices.values():
                yield from _usages(subcommand)
        elif not isinstance(action, argparse._HelpAction):
            value = "" if action.nargs == 0 else " VALUE"
            yield from (f"{parser.prog} {flag}{value}" for flag in action.option_strings)


def cli():
    score_pads = [_parser_for("score", game.id) for game in all_games() if game.score_pad]
    return [line for parser in (_parser_for(), *score_pads) for line in _usages(parser)]


def variables():
    """Return the names that `load_config` looks up."""
    asked = []

    class Environment(dict):
        def get(self, name, default=None):
            asked.append(name)
            return default

    load_config(Environment(), Path("no such file"))
    return asked
