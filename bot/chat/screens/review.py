"""A private review of a finished game: the scores, the costliest turns, and each turn close up."""

import asyncio
from time import monotonic

from discord import ButtonStyle

from bot.chat import replies
from bot.chat.controls import Control, Item, Verb, button
from bot.chat.markup import fit, marked_up
from bot.chat.message import Message
from bot.chat.pictures import names_of, sheet_text
from bot.chat.request import Request
from bot.chat.screens.turn import private_game
from bot.tables import review as reviews
from bot.tables import viewing
from bot.tables.review import Review, ReviewedTurn, TurnVersion
from bot.tables.transaction import game_of, name_of
from bot.tables.viewing import SheetView
from engine.game import PLAYER
from engine.review.verdicts import Verdict, costliest
from engine.review.wording import ESTIMATES, LIKELY_AFTER_REVEAL, about, total_text
from engine.turn import who
from renders import jobs

_SECONDS_BETWEEN_UPDATES = 3
# A reply can be edited for only 15 minutes.
_LONGEST_WAIT_SECONDS = 600
_BAR_LENGTH = 10


async def review(request: Request, turn: int | None = None, *, suggested: bool = False) -> Message:
    """Show the summary, or one of the caller's turns. The review is made first if need be."""
    found = await request.read(reviews.find)
    request = request.for_table(found.table.id)
    if turn is not None:
        reviews.own_turn(found, turn)
    if found.unjudged:
        await _wait_for_verdicts(request, found)
        found = await request.read(reviews.find)
    if found.unjudged:
        again = _go_to(found, "Check again", "")
        return Message(_progress(len(found.verdicts), len(found.turns)), [[again]])
    if turn is None:
        return await _summary(request, found)
    return await _turn(request, found, turn, suggested=suggested)


async def play_on(request: Request, turn: int) -> Message:
    """Start a practice game from just before one of the caller's turns."""
    table = await request.write(reviews.play_on, turn)
    lead = f"Playing on from turn {turn}, with the same deal, in private and unrated."
    return await private_game(request, table.id, lead)


async def _wait_for_verdicts(request: Request, found: Review) -> None:
    """Wait for the missing verdicts, showing the progress. Judging goes on after a timeout."""
    interaction, total = request.interaction, len(found.turns)
    pending = set(interaction.client.reviewer.start(found, request.caller.user_id))
    give_up_at, update_at = monotonic() + _LONGEST_WAIT_SECONDS, 0.0
    while pending and monotonic() < give_up_at:
        if monotonic() >= update_at:
            progress = Message(_progress(total - len(pending), total))
            await replies.edit_answer(interaction, progress, in_place=False)
            update_at = monotonic() + _SECONDS_BETWEEN_UPDATES
        done, pending = await asyncio.wait(
            pending, timeout=give_up_at - monotonic(), return_when=asyncio.FIRST_COMPLETED
        )
        for task in done:
            # A task is cancelled only when the bot is stopping.
            if not task.cancelled():
                task.result()


def _progress(done: int, total: int) -> str:
    filled = _BAR_LENGTH * done // total
    return (
        f"Reviewing your turns: {done} of {total} {'▰' * filled}{'▱' * (_BAR_LENGTH - filled)}\n"
        "-# The review is kept, so you can leave and come back with /review."
    )


def _go_to(
    found: Review,
    label: str,
    detail: str,
    style: ButtonStyle = ButtonStyle.secondary,
    *,
    disabled: bool = False,
) -> Item:
    control = Control(Verb.REVIEW, found.table.id, redraw=True, detail=detail)
    return button(label, control, style, disabled=disabled)


def _costliest_buttons(found: Review) -> list[Item]:
    return [
        _go_to(found, f"Turn {each.turn}: −{max(1, round(each.lost))}", f"{each.turn} costly")
        for each in costliest(found.verdicts)
    ]


async def _summary(request: Request, found: Review) -> Message:
    table, worst = found.table, costliest(found.verdicts)
    lines = [
        f"### Review of {marked_up(name_of(table))}, game {table.id}",
        total_text(found.verdicts),
        "Your costliest turns:" if worst else "No single turn stands out from the noise.",
    ]
    for place, each in enumerate(worst, 1):
        lines.append(f"{place}. **Turn {each.turn}**: {about(each.lost)}")
    lines.append(f"-# {ESTIMATES}")
    step = _go_to(found, "Step through my turns", f"{found.turns[0].turn} mine")
    message = Message(fit(lines), [_costliest_buttons(found), [step]])

    _, views = await request.read(viewing.all_views)
    game, names = game_of(table), [who(seat.number) for seat in table.seats]
    totals = [[score.total for score in game.scores(view)] for view in views]
    if opponent := game.opponent(views[-1]):
        names.append(opponent.name)
        for row, view in zip(totals, views, strict=True):
            row += [each.score.total for each in [game.opponent(view)] if each]
    graph_names = [*names_of(table), *([name] for name in names[len(table.seats) :])]
    marked = [each.turn for each in worst]
    return await request.pictures.attach(
        message, table, _graph_text(names, totals), jobs.score_graph,
        table.game, graph_names, totals, marked,
    )  # fmt: skip


def _graph_text(names: list[str], totals: list[list[int]]) -> str:
    """Give the graph in words: each score after every quarter of the game."""
    turns = [(len(totals) - 1) * quarter // 4 for quarter in range(1, 5)]
    lines = [
        f"{name}: {', '.join(str(totals[turn][column]) for turn in turns)}."
        for column, name in enumerate(names)
    ]
    return " ".join([f"Scores after turns {', '.join(map(str, turns))}.", *lines])


async def _turn(request: Request, found: Review, turn: int, *, suggested: bool) -> Message:
    entry = reviews.own_turn(found, turn)
    index = found.turns.index(entry)
    verdict = found.verdicts[index]
    reviewed = await request.tables.read(reviews.reviewed_turn, found.table, entry, verdict)
    shown = reviewed.suggested if suggested and reviewed.suggested else reviewed.own
    heading = f"### Turn {turn}: number {index + 1} of your {len(found.turns)}"
    lines = [
        heading,
        f"-# {marked_up(reviewed.status, reviewed.table)}",
        *_comparison(reviewed, verdict),
        f"**Pictured: {'your turn' if shown is reviewed.own else 'the hard computer’s turn'}.** "
        + marked_up(" ".join(shown.story), reviewed.table),
    ]
    rows = _turn_buttons(found, index, reviewed, shown)
    alt_text = sheet_text(SheetView(reviewed.table, shown.view, PLAYER, reviewed.seat))
    drawn = (reviewed.table.game, shown.view, names_of(reviewed.table), reviewed.seat)
    message = Message(fit(lines), rows)
    return await request.pictures.attach(
        message, reviewed.table, alt_text, jobs.played_turn, *drawn
    )


def _comparison(reviewed: ReviewedTurn, verdict: Verdict) -> list[str]:
    def steps(played: TurnVersion) -> str:
        rest = [] if played.whole else ["… (the rest depends on what that shows)"]
        return marked_up(" › ".join([*played.labels, *rest]), reviewed.table)

    lines = [f"**You:** {steps(reviewed.own)}"]
    if reviewed.suggested:
        lines.append(f"**Hard:** {steps(reviewed.suggested)}")
        lines.append(f"I estimate that it is **{about(verdict.lost)}** better.")
        if verdict.reasons and not reviewed.suggested.whole:
            lines.append(LIKELY_AFTER_REVEAL)
        reasons = verdict.reasons or ["The gain shows only in the turns that follow."]
        lines += [f"> {marked_up(reason, reviewed.table)}" for reason in reasons]
    return lines


def _turn_buttons(
    found: Review, index: int, reviewed: ReviewedTurn, shown: TurnVersion
) -> list[list[Item]]:
    numbers = [entry.turn for entry in found.turns]
    turn, last = numbers[index], len(numbers) - 1
    first_row = [
        button("Play on from here", Control(Verb.PLAY_ON, found.table.id, detail=str(turn)))
    ]
    if reviewed.suggested:
        label, side = ("Show hard's", "hard") if shown is reviewed.own else ("Show mine", "mine")
        first_row.insert(0, _go_to(found, label, f"{turn} {side}", ButtonStyle.primary))
    steps = [
        _go_to(found, "Earlier", f"{numbers[max(0, index - 1)]} earlier", disabled=index == 0),
        _go_to(found, "Later", f"{numbers[min(last, index + 1)]} later", disabled=index == last),
        _go_to(found, "Summary", ""),
    ]
    return [first_row, steps, _costliest_buttons(found)]
