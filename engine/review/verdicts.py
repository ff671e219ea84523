"""Estimate the points that a turn gave up, against what `hard` would have played.

A turn is cut at its reveals into decisions. Each is compared with `hard`'s in the same guesses at
what was hidden at that moment, so a lucky or unlucky draw counts neither for a turn nor against it.
"""

import math
import statistics
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from engine.agents.position import Position
from engine.agents.search import search
from engine.chance import Chance
from engine.game import AnyGame
from engine.review.guesses import Budget, OutOfSteps, evaluate_ahead, finish
from engine.review.reasons import Reason, advantages, in_words, usual_reasons
from engine.run import Draft, Run

COSTLIEST = 3
# A seat's searches get as many steps as this many of `hard`'s turns, and so do its guesses.
_TURNS_OF_STEPS = 10
# The most for either. A step takes up to 70 µs, so a seat's review takes under a minute.
_MOST_STEPS = 380_000
_FEWEST_GUESSES, _MOST_GUESSES = 4, 40
# After this many guesses, a comparison may stop if it is already precise.
_ENOUGH_GUESSES = 12


class Verdict(msgspec.Struct, frozen=True):
    """A review's judgement of one turn. It is stored, so a new field needs a default."""

    turn: int
    """The turn's number in the game, from 1."""
    lost: float = 0.0
    """The estimated points given up. It is below 0 if the turn seemed better than `hard`'s."""
    noise: float = 0.0
    """Half the width of the 95% interval of `lost`."""
    better: tuple[str, ...] = ()
    """The turn with `hard`'s choice at the costliest decision. Empty if no loss is clear."""
    reasons: tuple[str, ...] = ()


class Decision(NamedTuple):
    """The choices that a player made between two reveals."""

    before: Draft
    plan: tuple[str, ...]


class _Comparison(NamedTuple):
    lost: float
    noise: float
    better: tuple[str, ...]
    reasons: list[Reason]


def decisions(game: AnyGame, start: Any, seat: int, tokens: Sequence[str]) -> Iterator[Decision]:
    """Cut a whole turn at its reveals, leaving out the parts in which there was no choice."""
    run = Run.resume(game, start, seat, Draft())
    run.hurry()
    while run.prompt:
        before = run.draft
        while run.prompt:
            run.pick(run.find(tokens[len(run.picked)]))
        yield Decision(before, run.tokens[len(before.tokens) :])
        run.hurry()


def judge(
    game: AnyGame, start: Any, seat: int, tokens: Sequence[str], turn: int, own_turns: int
) -> Verdict:
    """Judge the turn played from `start`. `own_turns` is how many turns share the seat's budget."""
    hard, chance = game.efforts["hard"], Chance(turn).fork()
    made = list(decisions(game, start, seat, tokens))
    steps = min(_TURNS_OF_STEPS * hard.turn_steps, _MOST_STEPS) // own_turns
    guess_steps = steps
    comparisons = []
    for index, (before, plan) in enumerate(made):
        position = Position(game, start, seat, before)
        # Doubled, because one search may use only half of `turn_steps`.
        effort = replace(hard, turn_steps=min(2 * steps // len(made), hard.turn_steps))
        better = search(position, effort, chance.fork()).plan
        if better != plan:
            share = guess_steps // (len(made) - index)
            budget = Budget(share)
            if comparison := _compare(position, plan, better, chance.fork(), budget):
                comparisons.append(comparison)
            guess_steps -= share - budget.left
    lost = round(math.fsum(each.lost for each in comparisons), 2)
    noise = round(math.hypot(*(each.noise for each in comparisons)), 2)
    if lost <= max(noise, game.least_mistake):
        return Verdict(turn, lost, noise)
    costliest = max(comparisons, key=lambda each: each.lost - each.noise)
    return Verdict(turn, lost, noise, costliest.better, in_words(costliest.reasons))


def _compare(
    position: Position, plan: Sequence[str], better: Sequence[str], chance: Chance, budget: Budget
) -> _Comparison | None:
    """Play both plans in the same guesses. Return None if the budget allows too few to tell."""
    game, seat = position.game, position.seat
    differences: list[float] = []
    reasons = []
    with suppress(OutOfSteps):
        while len(differences) < _MOST_GUESSES and not _is_precise(differences, game):
            world, seed = position.imagine(chance), chance.next()
            suggested, played = (
                finish(world, each, Chance(seed), budget) for each in (better, plan)
            )
            differences.append(
                evaluate_ahead(game, suggested, seat, Chance(seed), budget)
                - evaluate_ahead(game, played, seat, Chance(seed), budget)
            )
            reasons.append(advantages(game, seat, suggested, played))
    if len(differences) < _FEWEST_GUESSES:
        return None
    tokens = (*position.draft.tokens, *better)
    return _Comparison(
        statistics.fmean(differences), margin(differences), tokens, usual_reasons(reasons)
    )


def _is_precise(differences: Sequence[float], game: AnyGame) -> bool:
    if len(differences) < _ENOUGH_GUESSES:
        return False
    return margin(differences) < max(game.least_mistake / 2, abs(statistics.fmean(differences)) / 4)


def margin(samples: Sequence[float]) -> float:
    """Return half the width of the 95% interval of a mean."""
    # Student's t, to within 8% from 3 samples up.
    t = 2 + 4 / math.pow(len(samples) - 1, 1.15)
    return t * statistics.stdev(samples) / math.sqrt(len(samples))


def costliest(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """Return the few turns that cost most, worst first, of those beyond the noise."""
    mistakes = [each for each in verdicts if each.better]
    return sorted(mistakes, key=lambda each: -each.lost)[:COSTLIEST]


def total_lost(verdicts: Sequence[Verdict]) -> float:
    """Add up a seat's turns. Those within the noise count too, since their errors cancel out."""
    return round(max(0.0, math.fsum(each.lost for each in verdicts)), 1)


def total_is_clear(verdicts: Sequence[Verdict]) -> bool:
    """Tell whether `total_lost` is beyond the noise."""
    return total_lost(verdicts) > max(1, math.hypot(*(each.noise for each in verdicts)))
