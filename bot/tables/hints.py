"""Who may have a hint, and working it out. `advise` runs in a worker process, with no database."""

from dataclasses import dataclass

from bot.storage.models import Table
from bot.tables import moves
from bot.tables.kinds import kind_of
from bot.tables.lobby import fresh_seed
from bot.tables.panel import Panel, panel_of
from bot.tables.transaction import Caller, Transaction, game_of, unpack
from engine.agents.position import Position
from engine.agents.search import search
from engine.chance import Chance
from engine.errors import Refusal
from engine.kit.phrases import listed
from engine.review.reasons import explain


@dataclass(frozen=True)
class Hint:
    """The steps that the computer suggests."""

    tokens: tuple[str, ...]
    labels: list[str]
    reasons: tuple[str, ...]
    """What they complete, set up or avoid, a line each."""
    after: Panel
    """The panel as it would be after these tokens."""


def table_for_hint(tx: Transaction, caller: Caller) -> Table:
    """Return the caller's table, if they may have a hint now."""
    table, seat, _, run = moves.my_turn(tx, caller)
    kind = kind_of(table)
    if not kind.allows_hints:
        raise Refusal(f"The {kind.name} has no hints.")
    if not table.hints:
        raise Refusal(
            "Hints are off in this game. A game has them, and is unrated, when it is opened "
            "with /game new hints:True, or when its lobby chooses seats with /game hints."
        )
    if not table.has_hints(seat):
        chosen = listed(each.label for each in table.seats if each.chosen_for_hints)
        raise Refusal(f"In this game, hints are only for {chosen}.")
    run.skip_forced()
    if run.prompt is None:
        raise Refusal("There is nothing left to choose. Confirm your turn, or go back.")
    return table


def advise(table: Table, user_id: int) -> Hint:
    """Work out a seat's next steps, up to the end of the turn or its next reveal."""
    game, seat = game_of(table), table.seat_of(user_id)
    if seat is None:
        raise Refusal("You are no longer playing in this game.")
    start = unpack(game, table.state)
    run = moves.resume(game, start, seat)
    run.skip_forced()
    position, played = Position(game, start, seat.number, run.draft), len(run.picked)
    chance = Chance(fresh_seed())
    plan = search(position, game.efforts["hard"], chance).plan
    reasons = explain(position, start, plan, chance)
    run.follow(plan)
    labels = [option.label for option in run.picked[played:]]
    return Hint(plan, labels, reasons, panel_of(table, seat, start, run))
