"""A verdict measures the choice that was made: not the secrets, and not the luck that followed."""

from copy import copy
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.agents import take_turn
from engine.chance import Chance
from engine.game import Effort, Game, Score
from engine.games import all_games
from engine.record import read_record, replay
from engine.review import verdicts
from engine.review.verdicts import Verdict, costliest, decisions, judge, margin, total_lost
from engine.review.wording import total_text
from engine.run import Draft, Run
from engine.settings import make_setup
from engine.turn import Option, Prompt, Reveal
from tests.contract import with_other_secrets

every_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


class Bet(Game):
    """Take sure points, or roll a die and then keep it or swap it for 3. A roll is worth 4."""

    efforts = dict.fromkeys(("greedy", "hard"), Effort(steps=100))
    least_mistake = 0.25
    begin = outcome = status = describe = topics = None

    def __init__(self, sure):
        self.sure, self.steps = sure, 0

    def turn(self, state, seat, story):
        options = [Option(f"take{points}", "", points) for points in self.sure]
        choice = yield Prompt("bet", "", [*options, Option("roll", "")])
        self.steps += 1
        state["points"] = choice.value
        if choice.token == "roll":
            state["points"] = 0
            yield Reveal("The die is rolled")
            options = [Option("keep", "", state["die"]), Option("swap", "", 3)]
            state["points"] = (yield Prompt("keep", "", options)).value

    def disguise(self, state, seat, chance):
        state["die"] = 1 + chance.below(6)

    def due(self, state):
        return ()

    def view(self, state, seat):
        return state["points"]

    def scores(self, view):
        return [Score((("Points", view),))]

    def evaluate(self, state, seat):
        return state["points"]

    def copy(self, state):
        return dict(state)


def bet(sure, move, die, own_turns=1):
    return judge(Bet(sure), {"points": 0, "die": die}, 0, move.split(), 1, own_turns)


def test_a_sure_loss_is_measured_exactly_and_explained():
    expected = Verdict(1, 7, 0, ("take9",), ("Scores more at once: Points +7.",))
    assert bet([2, 9], "take2", die=1) == expected


def test_a_bad_bet_costs_the_same_whether_or_not_it_came_off():
    lucky, unlucky = bet([9], "roll keep", die=6), bet([9], "roll swap", die=1)
    assert lucky == unlucky and lucky.better == ("take9",)
    assert 0 < lucky.noise < 1.5 and abs(lucky.lost - (9 - 4)) <= lucky.noise


def test_a_good_bet_that_failed_costs_nothing():
    assert bet([1], "roll swap", die=1) == Verdict(1)


def test_a_choice_after_a_reveal_is_judged_on_what_was_revealed():
    verdict = bet([1], "roll swap", die=6)
    assert (verdict.lost, verdict.noise, verdict.better) == (6 - 3, 0, ("roll", "keep"))


def test_a_turn_as_good_as_hards_is_passed_over_in_silence(monkeypatch):
    monkeypatch.setattr(Bet, "least_mistake", 0)
    start = {"points": 0, "die": 5}
    judged = [
        judge(Bet([4]), start, 0, move.split(), turn, 1)
        for turn in range(1, 41)
        for move in ("take4", "roll keep")
    ]
    assert sum(each.lost > 0 for each in judged) >= 10
    assert sum(bool(each.better) for each in judged) <= 3


def test_a_loss_too_small_for_the_evaluation_to_tell_is_passed_over(monkeypatch):
    monkeypatch.setattr(Bet, "least_mistake", 2)
    assert bet([8, 9], "take8", die=1) == Verdict(1, lost=1)


def test_a_seats_turns_share_one_budget(monkeypatch):
    monkeypatch.setattr(verdicts, "_ENOUGH_GUESSES", 10**6)
    monkeypatch.setattr(verdicts, "_MOST_GUESSES", 10**6)
    for own_turns in (100, 1_000):
        game = Bet([9])
        judge(game, {"points": 0, "die": 6}, 0, ["roll", "keep"], 1, own_turns)
        assert 10 < game.steps <= 20 * game.efforts["hard"].turn_steps / own_turns


def test_too_few_guesses_give_no_verdict():
    assert bet([2, 9], "take2", die=1, own_turns=8_000) == Verdict(1)


def test_the_margin_is_students():
    # The standard error is 1, and the table's t for 3 degrees of freedom is 3.18.
    assert margin([-3, 1, 1, 1]) == pytest.approx(3.18, rel=0.05)


def test_the_three_costliest_are_those_beyond_the_noise_and_the_total_counts_all():
    judged = [Verdict(turn, lost, 1, ("x",)) for turn, lost in enumerate((4, 9, 3, 6), 1)]
    judged += [Verdict(5, 20, 25), Verdict(6, -2, 1)]
    assert [each.turn for each in costliest(judged)] == [2, 4, 1]
    assert total_lost(judged) == 40 and "about 40 points" in total_text(judged)
    assert total_lost(judged[5:]) == 0 and "no clear loss" in total_text(judged[4:])


def random_turns(game, count):
    """Yield the start and the run of turns of a game played at random."""
    state, chance = game.begin(make_setup(game, 2, 3, {})), Chance(3)
    for _ in range(count):
        run = take_turn(game, state, game.due(state)[0], "random", chance)
        yield state, run
        state = run.state


@every_game
def test_a_verdict_does_not_depend_on_the_secrets(game):
    game = copy(game)
    hard = replace(game.efforts["hard"], steps=100, turn_steps=1_500, horizon=1)
    game.efforts = {**game.efforts, "hard": hard}
    compared = 0
    for start, run in random_turns(game, 24):
        # Only a turn that reveals nothing before its last choice can be played with other secrets.
        if compared < 3 and run.sealed in (None, len(run.tokens)):
            other = with_other_secrets(game, start, run.seat)
            assert game.save(other) != game.save(start)
            verdict = judge(game, start, run.seat, run.tokens, 1, 4)
            assert judge(game, other, run.seat, run.tokens, 1, 4) == verdict
            compared += verdict.lost != 0
    assert compared == 3


@every_game
def test_a_turn_is_cut_at_each_reveal_and_nowhere_else(game):
    for start, run in random_turns(game, 30):
        for before, plan in decisions(game, start, run.seat, run.tokens):
            tokens = (*before.tokens, *plan)
            after = Run.resume(game, start, run.seat, Draft(tokens))
            assert run.tokens[: len(tokens)] == tokens
            assert after.prompt is None and after.sealed == before.sealed


@every_game
def test_every_turn_of_a_released_record_can_be_taken_apart(game):
    path = Path(__file__).parents[2] / "fixtures" / "format-1" / f"{game.id}-1.json"
    record = read_record(path.read_text())
    for start, turn in zip(replay(record), record.turns, strict=False):
        tokens = tuple(turn.move.split())
        for before, plan in decisions(game, start, turn.seat, tokens):
            assert tokens[len(before.tokens) :][: len(plan)] == plan
