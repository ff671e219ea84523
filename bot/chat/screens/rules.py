"""`/rules`: how each game is played, and the help on its cards and terms."""

from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from bot.chat.controls import Item, back_to_turn, rules_button
from bot.chat.message import Message
from bot.chat.option_layout import in_rows
from bot.chat.request import Request
from bot.storage.models import Table
from bot.tables import viewing
from bot.tables.transaction import game_of
from engine.errors import Refusal, quote
from engine.game import AnyGame, Topic
from engine.games import all_games, find_game
from engine.kit.phrases import listed
from engine.topics import TYPING, find_topics
from renders import jobs

_TYPING_PAGE = "typing"


@dataclass(frozen=True)
class _Subject:
    """A game that is asked about. If it is being played here, its help uses that table's values."""

    game: AnyGame
    table: Table | None = None
    view: Any = None

    def button(self, label: str, page: str = "") -> Item:
        table_id = self.table.id if self.table else 0
        return rules_button(f"{self.game.id} {page}".strip(), table_id, label)


async def _subjects(request: Request, name: str | None) -> list[_Subject]:
    """Return the named game, or else this channel's, or else every game."""
    table, view = await request.read(viewing.current_view) or (None, None)
    game = find_game(name) if name else None
    if table and (game is None or game.id == table.game):
        return [_Subject(game_of(table), table, view)]
    return [_Subject(each) for each in ([game] if game else all_games())]


def _topics(subjects: list[_Subject]) -> dict[Topic, _Subject]:
    return {topic: each for each in subjects for topic in each.game.topics(each.view)}


async def topic_titles(request: Request, name: str | None) -> list[str]:
    """List the titles that `/rules topic` suggests."""
    return list(dict.fromkeys(topic.title for topic in _topics(await _subjects(request, name))))


async def rules(request: Request, topic: str | None, name: str | None) -> Message:
    """Show the help on a card or term, or with no topic how to play."""
    subjects = await _subjects(request, name)
    if topic is not None:
        return await _topic_page(request, _topics(subjects), topic)
    if len(subjects) == 1:
        return await _how_to_play(request, subjects[0])
    buttons = [each.button(f"{each.game.emoji} {each.game.title}") for each in subjects]
    return Message("Which game would you like to learn?", in_rows(buttons))


async def pressed(request: Request, name: str, page: str) -> Message:
    """Show the page that a button names."""
    return await rules(request, TYPING if page == _TYPING_PAGE else None, name)


def _back_to_turn(request: Request, table: Table | None) -> list[Item]:
    mine = table.seat_of(request.caller.user_id) if table else None
    return [back_to_turn(table.id)] if table and table.running and mine else []


async def _how_to_play(request: Request, subject: _Subject) -> Message:
    game = subject.game
    row = [*_back_to_turn(request, subject.table), subject.button(TYPING, _TYPING_PAGE)]
    # A phone shows the end of a long message, so the picture comes after the text.
    message = Message(
        rows=[row],
        long_text=f"## {game.emoji} {game.title}\n{game.how_to_play}",
        blocks=["-# The rules are above. Look up any card or term with /rules topic."],
    )
    alt_text = f"How a turn of {game.title} goes, and what scores. The text says the same in words."
    return await request.pictures.attach(message, None, alt_text, jobs.guide, game.id)


async def _topic_page(request: Request, topics: dict[Topic, _Subject], typed: str) -> Message:
    found = find_topics(list(topics), typed)
    if not found:
        near = get_close_matches(typed[:100].title(), [each.title for each in topics], cutoff=0.4)
        advice = f"Did you mean {listed(near, 'or')}?" if near else "Pick one from the list."
        raise Refusal(f"There is no card or term {quote(typed)}. {advice}")
    first, subject = found[0], topics[found[0]]
    # Show the best two, or more if several games have a topic with the same title.
    shown = max(2, sum(each.title == first.title for each in found))
    texts = [
        f"### {each.title}\n{each.text}\n-# {topics[each].game.title}" for each in found[:shown]
    ]
    if others := found[shown : shown + 6]:
        texts.append(f"See also: {listed(each.title for each in others)}")
    row = [*_back_to_turn(request, subject.table), subject.button("How to play")]
    message = Message(rows=[row], long_text="\n".join(texts))
    if not first.card:
        return message
    args = (subject.game.id, subject.view, first.card)
    return await request.pictures.attach(
        message, None, f"The card {first.title}.", jobs.card, *args
    )
