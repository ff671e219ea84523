"""A lesson's messages: the turn panel with its teaching, the answer to another move, the end."""

from discord import ButtonStyle, ui

from bot.chat import panels, replies
from bot.chat.controls import Control, Item, Verb, button
from bot.chat.markup import bold, escape, fit, marked_up
from bot.chat.message import Block, Captioned, Message
from bot.chat.request import Request
from bot.storage.models import Table
from bot.tables import lessons, viewing
from bot.tables.lessons import Progress
from bot.tables.transaction import Transaction, game_of
from engine.kit.phrases import listed
from engine.lesson import Exercise, script_of
from engine.question import Choice
from engine.run import Draft
from engine.turn import CONFIRM, with_names

_MAX_LEAD = 500


async def show_lesson(request: Request, table_id: int, lead: str = "") -> Message:
    """Show a lesson where it stands."""
    request, lead = request.for_table(table_id), fit([lead], _MAX_LEAD)
    table = await request.read(Transaction.find)
    if table.status == "finished":
        view = (await request.read(viewing.look)).view
        return await request.pictures.with_ending(_ending(table, lead), table, view)
    progress = await request.read(lessons.progress)
    message = _other_move(progress) if progress.made_other_move else _step(progress, lead)
    shown = replies.shown_picture(request.interaction.message)
    return await request.pictures.with_panel(message, progress.panel, shown)


def _step_button(
    progress: Progress, label: str, action: str, style: ButtonStyle = ButtonStyle.secondary
) -> Item:
    panel = progress.panel
    control = Control(Verb.STEP, panel.table.id, revision=panel.seat.revision, detail=action)
    return button(label, control, style)


def _title(exercise: Exercise) -> str:
    steps = len(script_of(exercise.game).exercises)
    return f"### 🎓 {exercise.number} of {steps}: {exercise.step.title}"


def _score_change(exercise: Exercise, draft: Draft) -> str:
    """Say what a move, made at this step, does to the score."""
    score = exercise.score(draft)
    changes = score.changes_since(exercise.score(exercise.before))
    if not changes:
        return f"Your score stays at {score.total}."
    parts = ", ".join(f"{name} {points:+d}" for name, points in changes)
    return f"Your score goes to {score.total} ({parts})."


def _earned(exercise: Exercise, table: Table) -> str:
    score = _score_change(exercise, exercise.after)
    return marked_up(f"🏅 {exercise.step.earned} {score}", table)


def _step(progress: Progress, lead: str) -> Message:
    table, step = progress.panel.table, progress.exercise.step
    if progress.just_done:
        lead = fit([lead, _earned(progress.just_done, table)])

    def compose(next_control: str) -> Message:
        task = fit([f"👉 {marked_up(step.task, table)}", next_control])
        teaching: list[Block] = [
            f"{_title(progress.exercise)}\n{marked_up(step.teach, table)}",
            Captioned(task, _step_button(progress, "Show me", "show")),
        ]
        return panels.panel_message(progress.panel, lead, teaching)

    # Only the finished layout tells whether the next choice is a button or in a menu.
    plain = compose("")
    return plain if step.puzzle else compose(_next_control_text(progress, plain))


def _next_control_text(progress: Progress, message: Message) -> str:
    """Say which control comes next, in the panel's own words."""
    if not progress.following:
        return "-# This is not the lesson's move. Finish it to see what it does, or go Back."
    if not progress.next_choices:
        return ""
    names = progress.panel.table.names
    labels = listed(bold(with_names(each.label, names)) for each in progress.next_choices)
    menu = _menu_holding(progress.next_choices[0], message)
    return f"Next, choose {labels}{f' in the menu “{escape(menu)}”' if menu else ''}."


def _menu_holding(choice: Choice, message: Message) -> str | None:
    """Return the title of the menu that a choice is in, or None if it is a button."""
    values = {" ".join(choice.tokens), " ".join([*choice.tokens, CONFIRM])}
    for item in (item for row in message.blocks if isinstance(row, list) for item in row):
        if isinstance(item, ui.Select) and any(each.value in values for each in item.options):
            return item.placeholder
    return None


def _other_move(progress: Progress) -> Message:
    panel, exercise = progress.panel, progress.exercise
    told = exercise.run(exercise.before).story.public
    story = fit([" ".join(line for line in panel.story if line not in told)], _MAX_LEAD)
    as_good = exercise.score(panel.seat.draft).total >= exercise.score(exercise.after).total
    lines = [
        f"That is a legal move too. {story}",
        f"With your move: {_score_change(exercise, panel.seat.draft)}",
        f"With the lesson's: {_score_change(exercise, exercise.after)}",
        f"💡 {exercise.step.otherwise}",
        "Yours scores no less for now, but the next steps need the lesson's." if as_good else "",
    ]
    row = [
        _step_button(progress, "Try again", "retry", ButtonStyle.success),
        _step_button(progress, "Show me", "show"),
        _step_button(progress, "Keep it, and play easy", "keep"),
    ]
    return Message(_title(exercise), [row], blocks=[marked_up(fit(lines), panel.table)])


def _ending(table: Table, lead: str) -> Message:
    script = script_of(game_of(table))
    text = [
        "### 🎓 Lesson complete",
        marked_up(script.lesson.ending, table),
        "Play on against the easy computer from where we skipped ahead, or on a new deal. "
        "Both are private and unrated. To play with friends, use /game new.",
    ]
    row = [
        lesson_button("Play on against easy", "on", table.game, ButtonStyle.success),
        lesson_button("New game against easy", "new", table.game, ButtonStyle.primary),
        lesson_button("Start the lesson again", "again", table.game),
        button("Score pad", Control(Verb.SCORE, table.id)),
    ]
    heading = fit([lead, _earned(script.exercises[-1], table)])
    return Message(heading, [row], blocks=["\n".join(text)])


def lesson_button(
    label: str, action: str, game_id: str, style: ButtonStyle = ButtonStyle.secondary
) -> Item:
    """Make a button that begins a game from a lesson, or the lesson again."""
    return button(label, Control(Verb.LESSON, detail=f"{action} {game_id}"), style)
