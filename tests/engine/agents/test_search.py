"""The search, on games small enough to solve by hand."""

from collections import Counter
from itertools import permutations

import msgspec
import pytest

from engine.agents.search import finish_turn
from engine.chance import Chance
from engine.game import Effort, Game
from engine.run import Draft
from engine.turn import Option, Prompt, Reveal


class Table(msgspec.Struct):
    deck: list[int] = []
    points: list[int] = msgspec.field(default_factory=lambda: [0, 0])
    turn: int = 0
    note: str = ""


class Toy(Game):
    """Plays the given turns in order, each a seat and a generator function."""

    state_type = Table
    begin = view = scores = outcome = status = describe = topics = None

    def __init__(self, *turns):
        self.turns = turns
        self.evaluations = 0

    def due(self, state):
        return (self.turns[state.turn][0],) if state.turn < len(self.turns) else ()

    def turn(self, state, seat, story):
        yield from self.turns[state.turn][1](state)
        state.turn += 1

    def disguise(self, state, seat, chance):
        state.deck[:] = chance.shuffled(sorted(state.deck))

    def evaluate(self, state, seat):
        self.evaluations += 1
        return state.points[seat] - state.points[1 - seat]


def ask(*tokens, settled=True):
    options = [Option(token, token) for token in tokens]
    return (yield Prompt("ask", " or ".join(tokens), options, settled=settled)).token


def play(game, effort, deck=(), seed=0, draft=None):
    start = Table(list(deck))
    run = finish_turn(game, start, 0, draft or Draft(), effort, Chance(seed))
    assert run.done
    assert start == Table(list(deck))
    return run.tokens


def investment(settled):
    """Taking scores 2. Paying costs 1, and then buying big scores 9."""

    def turn(state):
        if (yield from ask("take", "pay")) == "take":
            state.points[0] += 2
            yield from ask("rest", "sleep")
        else:
            state.points[0] -= 1
            state.points[0] += 9 * ((yield from ask("small", "big", settled=settled)) == "big")

    return Toy((0, turn))


def test_a_wider_beam_keeps_a_line_that_starts_badly():
    assert play(investment(settled=True), Effort(100, width=1)) == ("take", "rest")
    assert play(investment(settled=True), Effort(100, width=2)) == ("pay", "big")


def test_a_line_is_not_judged_at_an_unsettled_prompt():
    assert play(investment(settled=False), Effort(100, width=1)) == ("pay", "big")


def test_breadth_tries_only_the_front_of_the_shortlist():
    game = investment(settled=False)
    assert play(game, Effort(100, breadth=1)) == ("take", "rest")
    game.shortlist = lambda state, seat, prompt: prompt.options[::-1]
    assert play(game, Effort(100, breadth=1)) == ("pay", "big")


def test_a_half_made_turn_is_finished_from_where_it_stands():
    draft = Draft(("pay",))
    assert play(investment(settled=True), Effort(100), draft=draft) == ("pay", "big")


@pytest.mark.parametrize("settled", [True, False])
def test_a_spent_budget_still_ends_a_vast_turn(settled):
    def turn(state):
        for _ in range(12):
            digit = yield from ask(*"0123456789", settled=settled)
            state.points[0] = state.points[0] * 10 + int(digit)

    game = Toy((0, turn))
    assert len(play(game, Effort(steps=50, width=1000))) == 12
    # At most 50 within the budget, and then ten options at each of twelve prompts.
    assert game.evaluations <= 50 + 120


def test_one_position_reached_in_two_orders_takes_one_place_in_the_beam():
    def turn(state):
        worth = {"a": 5, "b": 4, "c": 3}
        for question in ("first", "second"):
            options = [Option(token, token) for token in worth]
            state.points[0] += worth.pop((yield Prompt("ask", question, options)).token)
        state.points[0] += 10 * ((yield from ask("stop", "cash")) == "cash" and "b" in worth)

    # Without merging, a-b and b-a would fill the beam, and a-c would be lost.
    assert play(Toy((0, turn)), Effort(1000, width=2)) == ("a", "c", "cash")


def test_blur_confuses_only_lines_that_are_close():
    def turn(state):
        state.points[0] += int((yield from ask("0", "8", "9")))

    picks = Counter(play(Toy((0, turn)), Effort(100, blur=3), seed=seed) for seed in range(200))
    assert picks[("9",)] > picks[("8",)] > picks[("0",)] == 0


def higher_or_lower(state):
    """A card is shown. A right call on whether the next is higher scores."""
    yield from ask("draw", "draw-too")
    yield Reveal("A card is drawn")
    shown = state.deck.pop(0)
    call = yield from ask("higher", "lower")
    yield Reveal("The next card is drawn")
    state.points[0] += (state.deck.pop(0) > shown) == (call == "higher")


EFFORTS = [Effort(100), Effort(100, blur=1), Effort(100, width=3, finalists=3, samples=3, stages=2)]


@pytest.mark.parametrize("effort", EFFORTS)
def test_it_thinks_again_with_what_a_reveal_showed(effort):
    effort = msgspec.structs.replace(effort, blur=0)
    for seed in range(10):
        assert play(Toy((0, higher_or_lower)), effort, [1, 2, 3, 4, 5], seed)[1] == "higher"
        assert play(Toy((0, higher_or_lower)), effort, [5, 2, 3, 4, 1], seed)[1] == "lower"


@pytest.mark.parametrize("effort", EFFORTS)
@pytest.mark.parametrize("draft", [Draft(), Draft(("draw",), sealed=1)])
def test_a_choice_after_a_reveal_does_not_depend_on_what_is_still_hidden(effort, draft):
    calls = set()
    for seed in range(12):
        turns = {
            play(Toy((0, higher_or_lower)), effort, [3, *rest], seed, draft)
            for rest in permutations([1, 2, 4, 5])
        }
        assert len(turns) == 1
        calls.add(turns.pop()[1])
    # The call is an even bet, so it does turn on the agent's own guess.
    assert calls == {"higher", "lower"}


def test_samples_weigh_a_gamble_by_its_mean():
    def turn(state):
        if (yield from ask("safe", "gamble")) == "safe":
            state.points[0] += 5
        else:
            yield Reveal("A card is drawn")
            state.points[0] += state.deck.pop()

    def choices(effort, deck):
        return {play(Toy((0, turn)), effort, deck, seed)[0] for seed in range(20)}

    sampling = Effort(100, finalists=2, samples=40)
    assert choices(Effort(100), [0, 0, 0, 8]) == {"safe", "gamble"}
    assert choices(sampling, [0, 0, 0, 8]) == {"safe"}
    assert choices(sampling, [0, 20, 20, 20]) == {"gamble"}


def test_a_finalist_is_finished_sensibly_after_its_reveal():
    def turn(state):
        if (yield from ask("safe", "draw")) == "safe":
            state.points[0] += 2
            return
        yield Reveal("A card is drawn")
        card = state.deck.pop()
        state.points[0] += card * ((yield from ask("drop", "keep")) == "keep")

    assert play(Toy((0, turn)), Effort(100, finalists=2, samples=4), [5, 6]) == ("draw", "keep")


def grab(state):
    """The more that is grabbed, the more is left open to the rival."""
    state.note = yield from ask("4", "3", "2", "1")
    state.points[0] += int(state.note)


def punish(state):
    if (yield from ask("spare", "punish")) == "punish":
        state.points[1] += {"4": 9, "3": 6, "2": 0, "1": 0}[state.note]


def test_playing_on_sees_the_rivals_reply():
    game = Toy((0, grab), (1, punish))
    assert play(game, Effort(100)) == ("4",)
    assert play(game, Effort(100, finalists=2, samples=1)) == ("3",)
    assert play(game, Effort(100, finalists=4, samples=1)) == ("2",)
    assert play(game, Effort(100, finalists=4, samples=1, horizon=0)) == ("4",)


def test_a_simulation_goes_past_its_horizon_until_it_has_played_the_fewest_turns():
    def rest(state):
        yield from ask("rest")

    game = Toy((0, grab), (0, rest), (1, punish))
    assert play(game, Effort(100, finalists=4, samples=1, fewest_turns=1)) == ("4",)
    assert play(game, Effort(100, finalists=4, samples=1, fewest_turns=2)) == ("2",)


def test_trust_weighs_the_first_evaluation_against_the_samples():
    # Grabbing 4 is 2 better at once, and 7 worse after the reply.
    game = Toy((0, grab), (1, punish))
    assert play(game, Effort(100, finalists=4, samples=1, trust=3)) == ("2",)
    assert play(game, Effort(100, finalists=4, samples=1, trust=4)) == ("4",)


def test_each_stage_plays_on_with_the_better_half():
    game = Toy((0, grab))
    assert play(game, Effort(100, finalists=4, samples=10, stages=5)) == ("4",)
    # A simulation evaluates the finalist's own turn, and then where it stops.
    assert game.evaluations == 4 + 2 * (4 * 10 + 2 * 10)


def test_a_stage_leaves_steps_for_the_next_however_many_samples_it_may_take():
    replies = Counter()

    def counted_punish(state):
        replies[state.note] += 1
        yield from punish(state)

    game = Toy((0, grab), (1, counted_punish))
    play(game, Effort(100, finalists=4, samples=10_000, stages=2, turn_steps=2_000))
    # All four share half of the steps, and the best two the other half: 1/8 each, against 3/8.
    assert replies["2"] / replies["4"] == pytest.approx(3, rel=0.15)


def test_simulations_stop_at_the_turns_limit():
    game = Toy((0, grab), (1, punish))
    assert play(game, Effort(100, finalists=4, samples=10_000, turn_steps=400)) == ("2",)
    assert game.evaluations < 400
