"""Count the taps from a turn's post to "Played", for `normal`'s moves on the real controls.

Four seats play whole games. At each message the player takes the control that plays most of the
chosen move for each tap. A button is 1 tap, and a menu is 1 to open and 1 for each entry picked.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

import discord

from benchmarks.table import Row, benchmark_parser, print_table
from bot.chat import posts
from bot.chat.controls import Control, Item, Verb
from bot.chat.message import Captioned
from bot.chat.panels import panel_message
from bot.storage.models import Seat, Table, Wait
from bot.tables.panel import panel_of
from engine.game import AnyGame
from engine.games import all_games, find_game
from engine.run import Draft, Run
from engine.settings import make_setup
from engine.simulate import turns
from engine.turn import CONFIRM

_PLAYERS = 4
# By game: the most taps for the median turn, and for the 90th percentile if there is a target.
_TARGETS = {"hutan": (4, None), "thornberrys": (2, None), "amazonia": (7, 13), "wondrous": (7, 11)}


class Press(NamedTuple):
    """One use of a control."""

    tokens: tuple[str, ...]
    taps: int


def _presses(items: Sequence[Item], wanted: Sequence[str]) -> Iterator[Press]:
    """List the ways to play tokens with these controls. `wanted` fills in a multiple choice."""
    for item in items:
        control = Control.read(item.custom_id or "")
        if control.verb not in (Verb.PICK, Verb.OPEN):
            continue
        if isinstance(item, discord.ui.Button):
            yield Press(tuple(control.detail.split()), 1)
        elif item.min_values == 1:
            yield from (Press(tuple(entry.value.split()), 2) for entry in item.options)
        elif set(picked := wanted[: item.min_values]) <= {entry.value for entry in item.options}:
            yield Press(tuple(picked), 1 + len(picked))


def _panel_items(table: Table, start: object, run: Run) -> list[Item]:
    items: list[Item] = []
    for block in panel_message(panel_of(table, table.seats[run.seat], start, run)).blocks:
        if isinstance(block, Captioned):
            items.append(block.button)
        elif isinstance(block, list):
            items += block
    return items


def _best_press(
    start: object, run: Run, items: Sequence[Item], move: tuple[str, ...]
) -> tuple[Press, Run] | None:
    """Return the press that plays most of the move for each tap, and the turn after it."""
    wanted, fitting = move[len(run.picked) :], []
    for press in _presses(items, wanted):
        if press.tokens[:1] == wanted[:1]:
            after = Run.resume(run.game, start, run.seat, run.draft)
            after.follow_choice([token for token in press.tokens if token != CONFIRM])
            if after.tokens == move[: len(after.tokens)]:
                fitting.append((press, after))
    return max(fitting, key=lambda pair: len(pair[0].tokens) - pair[0].taps, default=None)


def taps_for(game: AnyGame, start: object, seat: int, move: tuple[str, ...]) -> Counter[str]:
    """Count the taps that a move takes, by the kind of prompt that they answer."""
    seats = [Seat(number, number, "Player") for number in range(_PLAYERS)]
    for due in game.due(start):
        seats[due].wait = Wait(0, 0)
    table = Table(
        guild_id=1,
        channel_id=1,
        game=game.id,
        status="playing",
        settings={},
        remind_every=0,
        active_at=0,
        seats=seats,
    )
    run = Run.resume(game, start, seat, Draft())
    run.skip_forced()
    taps = Counter({"post": 1})
    on_post = [item for row in posts.first_choices(table, start) for item in row]
    if best := _best_press(start, run, on_post, move):
        run = best[1]
    while True:
        if run.prompt:
            kind = run.prompt.kind
            best = _best_press(start, run, _panel_items(table, start, run), move)
            assert best, f"no control plays {move[len(run.picked) :]} at: {run.prompt.question}"
            press, run = best
            taps[kind] += press.taps
            agreed = CONFIRM in press.tokens or bool(run.gate and run.announced)
        else:
            taps["confirm" if run.complete else "go on"] += 1
            agreed = True
        if agreed:
            run.hurry()
            if run.done:
                return taps


def _counts(game: AnyGame, games: int, agent: str) -> Iterator[Counter[str]]:
    for seed in range(1, games + 1):
        setup = make_setup(game, _PLAYERS, seed)
        start = game.begin(setup)
        for run in turns(game, setup, [agent] * _PLAYERS):
            yield taps_for(game, start, run.seat, run.tokens)
            start = run.state


def _rows(game: AnyGame, quick: bool) -> list[Row]:
    counts = list(_counts(game, 1, "easy") if quick else _counts(game, 3, "normal"))
    totals = sorted(count.total() for count in counts)
    middle, high = median(totals), totals[math.ceil(0.9 * len(totals)) - 1]
    most_middle, most_high = _TARGETS.get(game.id, (None, None))
    by_prompt = sum(counts, Counter[str]()).most_common(8)
    shares = ", ".join(f"{kind} {taps / len(counts):.1f}" for kind, taps in by_prompt)
    return [
        _row(f"{game.title}: median taps a turn", middle, most_middle),
        _row(f"{game.title}: 90th percentile", high, most_high),
        Row(f"{game.title}: mean taps a turn, by prompt", "", shares, None),
    ]


def _row(measure: str, taps: float, most: int | None) -> Row:
    if most is None:
        return Row(measure, "", f"{taps:g}", None)
    return Row(measure, f"{most} or fewer", f"{taps:g}", taps <= most)


def rows(quick: bool, games: Sequence[AnyGame] = ()) -> list[Row]:
    """Measure these games, or all."""
    return [row for game in games or all_games() for row in _rows(game, quick)]


if __name__ == "__main__":
    parser = benchmark_parser()
    parser.add_argument("games", nargs="*", type=find_game)
    args = parser.parse_args()
    print_table(rows(args.quick, args.games))
