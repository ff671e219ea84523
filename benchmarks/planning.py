"""How many days plans save four players, and what they cost in points.

`normal` makes each plan from `trial_state`, and `check_whole` decides whether it plays, as in the
bot. Replies take an exponential time, with a mean of 6 waking hours. A player plans as they finish
a turn. After a turn is played for them, their next plan comes one reply later.

The simulated clock advances by random reply times, but a wait for one person is added to the total
at its expected length. That gives the same mean with less noise, so fewer games are needed.
"""

import math
import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from benchmarks.table import benchmark_parser, print_markdown, verdict
from bot.tables.planned_turns import MAX_CHAIN
from engine import plans
from engine.agents import take_turn
from engine.agents.position import Position
from engine.agents.search import search
from engine.chance import Chance
from engine.errors import IllegalMove
from engine.game import AnyGame
from engine.games import find_game
from engine.run import Draft, Run
from engine.settings import make_setup

TARGET_DAYS = {"hutan": 17, "amazonia": 18, "wondrous": 24, "thornberrys": 12}
UTC_OFFSETS = (-5, 1, -8, -5)
WAKES, SLEEPS, MEAN_REPLY_HOURS = 8, 23, 6
_PLAYERS = len(UTC_OFFSETS)
_QUANTILES = 200
Steps = tuple[plans.Step, ...]


def after_waking_hours(hour: float, seat: int, hours: float) -> float:
    """Return the UTC hour at which a seat has been awake for `hours` since `hour`."""
    while True:
        local = (hour + UTC_OFFSETS[seat]) % 24
        if not WAKES <= local < SLEEPS:
            hour, local = hour + (WAKES - local) % 24, WAKES
        if hours <= SLEEPS - local:
            return hour + hours
        hours -= SLEEPS - local
        hour += 24 - local + WAKES


def _reply_hours(fraction: float) -> float:
    return -MEAN_REPLY_HOURS * math.log(1 - fraction)


def expected_wait(hour: float, seat: int) -> float:
    """Return the mean hours until a seat replies to a ping at `hour`."""
    replies = (_reply_hours((index + 0.5) / _QUANTILES) for index in range(_QUANTILES))
    return statistics.fmean(after_waking_hours(hour, seat, each) for each in replies) - hour


def _hutan_without(state: Any, run: Run) -> None:
    if state.market == run.state.market:
        state.pangolin = (run.seat + 1) % _PLAYERS
    else:
        state.market = tuple(card for card in state.market if card != run.picked[0].value)


def _amazonia_without(state: Any, run: Run) -> None:
    state.decks = run.state.decks.copy()
    for species, left in run.state.stock.items():
        if left < state.stock[species] and left < _PLAYERS - 1:
            state.stock[species] = 0


def _wondrous_without(state: Any, run: Run) -> None:
    after, other = run.state, (run.seat + 1) % _PLAYERS
    taken = set(after.players[run.seat].spots) - set(state.players[run.seat].spots)
    state.players[other].crew_at += tuple(taken)
    state.wilderness = after.wilderness
    state.claims = tuple(
        tuple(new if new == old else other for old, new in zip(olds, news, strict=True))
        for olds, news in zip(state.claims, after.claims, strict=True)
    )


# Each changes a state as if someone else had taken what a planned turn takes.
_WITHOUT: dict[str, Callable[[Any, Run], None]] = {
    "hutan": _hutan_without,
    "amazonia": _amazonia_without,
    "wondrous": _wondrous_without,
}


def make_plans(game: AnyGame, state: Any, seat: int, most: int, chance: Chance) -> Iterator[Steps]:
    """Have `normal` plan whole turns, each supposing that what the earlier ones take has gone."""
    try:
        start = plans.trial_state(game, state, seat)
    except plans.CannotPlan:
        return
    supposed = game.copy(start)
    for _ in range(most):
        run = Run(game, game.copy(supposed), seat)
        run.skip_forced()
        if run.prompt:
            position = Position(game, supposed, seat, Draft(run.tokens))
            run.follow(search(position, game.efforts["normal"], chance).plan)
        if not run.complete:
            # The best turn has a reveal in the middle, so the player waits to see it.
            break
        try:
            steps = plans.record_steps(game, start, seat, run.tokens)
        except IllegalMove:
            break
        if plans.check_whole(game, start, seat, steps).whole:
            yield steps
        before = game.copy(supposed)
        _WITHOUT[game.id](supposed, run)
        if supposed == before or not getattr(supposed, "market", True):
            break


@dataclass
class Simulation:
    """One game. The seats in `planners` make up to `most` plans, and use standing orders."""

    game: AnyGame
    seed: int
    most: int
    planners: tuple[int, ...] = tuple(range(_PLAYERS))
    days: float = 0
    turns: int = 0
    unattended: int = 0
    """The turns that a plan or an order played."""
    scores: list[int] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._choices, self._clock = Chance(self.seed + 10**6), Chance(self.seed + 2 * 10**6)
        self._state = self.game.begin(make_setup(self.game, _PLAYERS, self.seed, {}))
        self._seen: dict[int, Any] = {}
        """By seat: the position from which it planned its next turn."""
        self._plans_at: dict[int, float] = {}
        """By seat: the hour at which it will next plan."""
        self._replies_at: dict[int, float] = {}
        """By due seat: the hour at which it will move."""

    def play(self) -> "Simulation":
        self._hour = 24 * self._clock.fraction()
        while due := self.game.due(self._state):
            just_pinged = len(due) == 1 and not self._replies_at
            for seat in due:
                if seat not in self._replies_at:
                    self._replies_at[seat] = self._next_reply(seat)
            seat = min(due, key=self._replies_at.__getitem__)
            pinged_at, self._hour = self._hour, self._replies_at.pop(seat)
            waited = expected_wait(pinged_at, seat) if just_pinged else self._hour - pinged_at
            self.days += waited / 24
            for planner in [each for each, at in self._plans_at.items() if at <= self._hour]:
                self._seen[planner] = self._state
                del self._plans_at[planner]
            self._finish(self._by_hand(seat))
            self._play_chain()
            if seat not in self._plans_at and seat not in self.game.due(self._state):
                self._seen[seat] = self._state
        self.scores = [each.total for each in self.game.scores(self.game.view(self._state, None))]
        return self

    def _next_reply(self, seat: int) -> float:
        return after_waking_hours(self._hour, seat, _reply_hours(self._clock.fraction()))

    def _plans_ahead(self, seat: int) -> bool:
        return bool(self.most and seat in self.planners)

    def _by_hand(self, seat: int) -> Run:
        draft = Draft()
        if self._plans_ahead(seat):
            draft = plans.follow_orders(self.game, self._state, seat, obvious=True).draft
        return take_turn(self.game, self._state, seat, "normal", self._choices, draft)

    def _finish(self, run: Run) -> None:
        self._state = run.state
        self.turns += 1
        self._seen.pop(run.seat, None)
        self._plans_at.pop(run.seat, None)

    def _play_chain(self) -> None:
        for _ in range(MAX_CHAIN):
            newly_due = [s for s in self.game.due(self._state) if s not in self._replies_at]
            run = next(filter(None, map(self._unattended_turn, newly_due)), None)
            if run is None:
                return
            self._finish(run)
            self.unattended += 1
            self._plans_at[run.seat] = self._next_reply(run.seat)

    def _unattended_turn(self, seat: int) -> Run | None:
        if not self._plans_ahead(seat):
            return None
        game, seen = self.game, self._seen.pop(seat, None)
        for steps in make_plans(game, seen, seat, self.most, self._choices) if seen else ():
            if (checked := plans.check_whole(game, self._state, seat, steps)).whole:
                checked.run.reveal()
                return checked.run
        run = plans.follow_orders(game, self._state, seat, obvious=True)
        return run if run.done else None


def _mean(values: list[float]) -> str:
    error = statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else math.nan
    return f"{statistics.fmean(values):.1f} ± {error:.1f}"


def _planners_lead(game: AnyGame, seed: int) -> float:
    """Seat two who plan against two who never do. Return the planners' lead, in points each."""
    # Each deal is played twice, with the sides swapped.
    planners = (0, 2) if seed % 2 else (1, 3)
    scores = Simulation(game, seed // 2, plans.MAX_PLANS, planners).play().scores
    return sum(score if seat in planners else -score for seat, score in enumerate(scores)) / 2


def rows(game_ids: list[str], count: int) -> Iterator[list[str]]:
    """Yield each game's row of the table. `±` is a standard error."""
    for game in map(find_game, game_ids):
        days = {}
        for most in (0, 1, plans.MAX_PLANS) if game.planning else (0, plans.MAX_PLANS):
            played = [Simulation(game, seed, most).play() for seed in range(count)]
            days[most] = [each.days for each in played]
        share = sum(each.unattended for each in played) / sum(each.turns for each in played)
        score = statistics.fmean(score for each in played for score in each.scores)
        best, target = days[plans.MAX_PLANS], TARGET_DAYS[game.id]
        yield [
            game.title,
            str(count),
            _mean(days[0]),
            _mean(days[1]) if 1 in days else "",
            _mean(best),
            f"{target}: {verdict(statistics.fmean(best) <= target)}",
            f"{share:.0%}",
            f"{_mean([_planners_lead(game, seed) for seed in range(count)])} of {score:.0f}",
        ]


if __name__ == "__main__":
    parser = benchmark_parser()
    parser.add_argument("--games", type=int, default=20, help="games for each figure")
    parser.add_argument("--only", choices=TARGET_DAYS, help="one title")
    arguments = parser.parse_args()
    print_markdown(
        (
            *("Game", "Games", "No plans", "One plan", "Four plans, or orders", "Target"),
            *("Turns played unattended", "Planners' lead in points"),
        ),
        rows(
            [arguments.only] if arguments.only else list(TARGET_DAYS),
            1 if arguments.quick else arguments.games,
        ),
    )
