"""`/game new`: choosing a game, then its variants, and opening the lobby."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib.resources import files

import discord
import msgspec
from discord import ButtonStyle

from bot.chat import table_channels
from bot.chat.controls import UNKNOWN_CONTROL, Control, Item, Verb, button, choice, menu
from bot.chat.lobby_post import players_text
from bot.chat.markup import escape, fit, marked_up
from bot.chat.message import Attachment, Message
from bot.chat.new_table_form import Form, read_form, with_form
from bot.chat.permissions import notice_if_refused
from bot.chat.request import Answer, Request
from bot.chat.screens import welcome
from bot.storage.servers import ServerSettings
from bot.tables import opening, server_settings
from bot.tables.transaction import ChannelBusy
from engine.errors import Refusal
from engine.game import Setting
from engine.games import all_games, find_game
from engine.settings import player_counts

# Drawn by tools/catalogue.py, because playing its games takes seconds.
_CATALOGUE = (files("renders") / "catalogue.png").read_bytes()
_MENUS_PER_PAGE = 4
_UNSET = "-"


def _step(detail: str) -> Control:
    return Control(Verb.NEW, detail=detail)


async def begin(request: Request, form: Form) -> Answer:
    """Open the lobby or, if no game was named, ask which."""
    if form.game:
        return await _open(request, form)
    if form.options:
        raise Refusal("Options belong to one game. Add game, or leave options out to use menus.")
    # Refuse a wrong name or time now, and not after the menus.
    form.read_terms(await request.read(server_settings.current), request.caller.locale)
    return _choose_game(form)


async def on_press(request: Request, detail: str, values: list[str]) -> Answer:
    """Take the step that a control names, with the form that its message carries."""
    if request.interaction.message is None:
        raise Refusal(UNKNOWN_CONTROL)
    form, change = read_form(request.interaction.message), msgspec.structs.replace
    match detail.split(), values:
        case ["games"], []:
            return _choose_game(change(form, game="", options=""))
        case ["game", game], []:
            return _choose_variants(request, change(form, game=game), 0)
        case ["page", page], [] if page.isdecimal():
            return _choose_variants(request, form, int(page))
        case ["set", name, page], [value] if page.isdecimal():
            chosen = form.settings | {name: value}
            options = " ".join(f"{k}={v}" for k, v in chosen.items() if v != _UNSET)
            return _choose_variants(request, change(form, options=options), int(page))
        case ["open"], []:
            return await _open(request, form)
        case ["thread"], []:
            return await _open(request, change(form, thread=True))
    raise Refusal(UNKNOWN_CONTROL)


def _choose_game(form: Form) -> Message:
    lines, row = ["### What would you like to play?"], []
    for game in all_games():
        lines += [
            f"{game.emoji} **{escape(game.title)}**: {escape(game.blurb)}",
            f"-# {players_text(game.players)} players · about {game.usual_turns} turns each",
        ]
        row.append(button(game.title, _step(f"game {game.id}"), ButtonStyle.primary, game.emoji))
    message = with_form(form, Message(fit(lines), [row]))
    alt_text = f"A game in play of each: {', '.join(game.title for game in all_games())}."
    return replace(message, attachments=[Attachment("catalogue.png", _CATALOGUE, alt_text)])


def _choose_variants(request: Request, form: Form, page: int) -> Message:
    game, chosen = find_game(form.game), form.settings
    # This refuses a choice that does not go with the earlier ones, and the menus stay as they were.
    players = players_text(player_counts(game, chosen))
    first = page * _MENUS_PER_PAGE
    shown = game.settings[first : first + _MENUS_PER_PAGE]
    lines = [
        f"### {game.emoji} {escape(game.title)}",
        f"Players: {players}. For a first game, just open the lobby. Or change these first:",
        *(f"**{_label(setting)}**: {escape(setting.about)}" for setting in shown),
    ]
    row = [button("Open the lobby", _step("open"), ButtonStyle.success)]
    if table_channels.thread_parent(request):
        row.append(button("Open in a thread", _step("thread")))
    if first + _MENUS_PER_PAGE < len(game.settings):
        row.append(button("More variants", _step(f"page {page + 1}")))
    row.append(button("Back", _step(f"page {page - 1}" if page else "games")))
    menus = [[_variant_menu(setting, chosen.get(setting.name), page)] for setting in shown]
    return with_form(form, Message(fit(lines), [*menus, row]))


def _label(setting: Setting) -> str:
    return setting.name.replace("_", " ").capitalize()


def _variant_menu(setting: Setting, value: str | None, page: int) -> Item:
    words = {"true": "on", "false": "off"}
    choices = [
        choice(each, f"{_label(setting)}: {words.get(each, each)}", about)
        for each, about in setting.choices.items()
    ]
    if setting.default not in setting.choices:
        choices.insert(0, choice(_UNSET, f"{_label(setting)}: as usual"))
    for each in choices:
        each.default = each.value == (value or setting.default or _UNSET)
    return menu(_label(setting), _step(f"set {setting.name} {page}"), choices)


async def _open(request: Request, form: Form) -> Answer:
    server = await request.read(server_settings.current)
    try:
        with _once_per_message(request):
            return await _open_lobby(request, form, server)
    except ChannelBusy as busy:
        elsewhere = table_channels.tables_channel(request, server)
        parent = elsewhere or table_channels.thread_parent(request)
        return _busy(request, form, busy, offer_thread=parent is not None)


@contextmanager
def _once_per_message(request: Request) -> Iterator[None]:
    """Refuse the second press of a double tap. A press that fails can be made again."""
    pressed, used = request.interaction.message, request.interaction.client.used_forms
    if pressed is None:
        yield
        return
    if pressed.id in used:
        raise Refusal("You have already pressed that. Find your lobby with /tables.")
    used.append(pressed.id)
    try:
        yield
    except Exception:
        used.remove(pressed.id)
        raise


async def _open_lobby(request: Request, form: Form, server: ServerSettings) -> Answer:
    terms = form.read_terms(server, request.caller.locale)
    elsewhere = table_channels.tables_channel(request, server)
    parent = elsewhere or table_channels.thread_parent(request)
    new_thread = form.thread
    if new_thread is None:
        in_text_channel = isinstance(elsewhere or request.interaction.channel, discord.TextChannel)
        new_thread = server.threads and in_text_channel
    caller = table_channels.require_usable_channel(request, elsewhere, new_thread=new_thread)
    request = replace(request, caller=caller)
    await request.read(opening.require_can_open, terms, form.invite, organised=not form.play)
    if new_thread:
        if parent is None:
            raise Refusal("A thread can be opened only from a text channel. Leave thread out.")
        name = terms.name or f"{find_game(terms.game).title} with {caller.name}"
        request = replace(request, caller=await table_channels.in_new_thread(caller, parent, name))
    table = await request.write(
        opening.open_lobby,
        terms,
        form.invite,
        organised=not form.play,
        tell_parent=parent is not None and request.caller.parent_id == parent.id,
    )
    opened = f"The lobby is open in {{#{table.channel_id}}}"
    refused = await notice_if_refused(request)
    if not form.play:
        return refused or f"{opened}. You can start it, and invite or remove people."
    return await welcome.with_offer(request, refused or f"{opened}, and you are in it.")


def _busy(request: Request, form: Form, busy: ChannelBusy, *, offer_thread: bool) -> Message:
    row = [button("Open in a thread", _step("thread"), ButtonStyle.success)] if offer_thread else []
    table = busy.table
    if table.status == "lobby" and table.seat_of(request.caller.user_id):
        row.append(button("Leave that lobby", Control(Verb.LEAVE, table.id)))
    elif table.status == "lobby":
        row.append(button("Join that lobby", Control(Verb.JOIN, table.id)))
    return with_form(form, Message(marked_up(str(busy)), [row]))
