"""What `/learn` and a lesson's own buttons do."""

from bot.chat.controls import UNKNOWN_CONTROL, Control, Verb, button, take_turn
from bot.chat.markup import fit
from bot.chat.message import Message
from bot.chat.request import Request
from bot.chat.screens import turn
from bot.chat.screens.lesson import lesson_button, show_lesson
from bot.tables import lessons, practice
from bot.tables.transaction import title_of
from engine.errors import Refusal
from engine.game import AnyGame
from engine.games import all_games, find_game
from engine.lesson import read_lesson

_PRACTICE_BEGINS = "-# A private practice game, with hints. If you leave, /learn finds it again."
_BEGINNINGS = {"on": lessons.play_on, "new": lessons.play_new_game, "again": lessons.restart}


async def overview(request: Request) -> Message:
    """List the lessons, and the caller's practice games."""
    lines = ["### 🎓 Learn a game", "Each lesson is a private, guided game."]
    opening, again = [], []
    for game in all_games():
        table = await request.read(lessons.lesson_of, game)
        progress = "" if table is None else " · begun" if table.live else " · done"
        minutes = read_lesson(game).minutes
        lines.append(f"{game.emoji} **{game.title}**: about {minutes} minutes{progress}")
        opening.append(button(game.title, Control(Verb.LEARN, detail=game.id), emoji=game.emoji))
        if table:
            again.append(lesson_button(f"Start {game.title} again", "again", game.id))
    going = await request.read(practice.unfinished)
    if going:
        lines.append(f"-# Your latest {practice.MAX_PRACTICE_GAMES} practice games are kept.")
    resuming = [take_turn(t.id, f"Practice: {title_of(t.game)} (#{t.id})") for t in going]
    return Message(fit(lines), [opening, again, resuming])


async def learn(request: Request, game: AnyGame) -> Message:
    """Begin a game's lesson, or pick it up."""
    table = await request.write(lessons.open_lesson, game)
    lead = "-# Only you see this. Leave whenever you like: /learn picks it up, or starts it again."
    return await show_lesson(request, table.id, lead if table.live else "")


async def begin(request: Request, action: str, game_id: str) -> Message:
    """Begin a practice game after a lesson, or the lesson again."""
    if action not in _BEGINNINGS:
        raise Refusal(UNKNOWN_CONTROL)
    table = await request.write(_BEGINNINGS[action], find_game(game_id))
    return await turn.private_game(request, table.id, "" if action == "again" else _PRACTICE_BEGINS)


async def act_on_step(request: Request, action: str) -> Message:
    """Serve one of the buttons beside a lesson's step."""
    match action:
        case "show":
            return await turn.show(request, await request.write(lessons.demonstrate))
        case "retry":
            await request.write(lessons.retry)
            return await turn.move(request)
        case "keep":
            table = await request.write(lessons.keep_own_move)
            return await turn.private_game(request, table.id, _PRACTICE_BEGINS)
    raise Refusal(UNKNOWN_CONTROL)
