"""Wondrous Creatures behind the common interface."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.chance import Chance
from engine.game import HAND, Game, Opponent, Outcome, Prospect, Score, Setup, Sheet, Topic
from engine.games.wondrous import scoring
from engine.games.wondrous.ai.efforts import EFFORTS
from engine.games.wondrous.ai.evaluation import evaluate
from engine.games.wondrous.ai.shortlist import shortlist
from engine.games.wondrous.ai.weights import Weights
from engine.games.wondrous.components.values import VALUES
from engine.games.wondrous.planning import PLANNING
from engine.games.wondrous.setup import SETTINGS, check_settings, new_game
from engine.games.wondrous.state import State, disguise, view_of
from engine.games.wondrous.text import captions, describe, help, highlights, questions, solo
from engine.games.wondrous.text.describe import ACHIEVEMENTS, BEASTS, WILDERNESS
from engine.games.wondrous.text.prospects import prospects
from engine.games.wondrous.turn.turn import play
from engine.question import Question
from engine.turn import Option, Prompt, Steps, Story


class Wondrous(Game[State, State]):
    id = "wondrous"
    title = "Wondrous Creatures"
    emoji = "🐉"
    blurb = (
        "Explore an island, fill a reserve with creatures and eggs, and wake a Gargantuan Beast."
    )
    players = range(1, 5)
    usual_turns = 32
    state_type = State
    rules_version = 2
    how_to_play = help.HOW_TO_PLAY
    settings = SETTINGS
    sheets = (
        Sheet(HAND, "My hand", private=True),
        Sheet(WILDERNESS, "Wilderness cards"),
        Sheet(ACHIEVEMENTS, "Achievements"),
        Sheet(BEASTS, "Beasts"),
    )
    planning = PLANNING
    efforts = EFFORTS
    weights = Weights()

    def check(self, players: int, settings: Mapping[str, str]) -> None:
        check_settings(players, settings)

    def values(self, overrides: Mapping[str, Any]) -> dict[str, Any]:
        return VALUES.table(overrides)

    def begin(self, setup: Setup) -> State:
        return new_game(setup)

    def due(self, state: State) -> tuple[int, ...]:
        if state.over:
            return ()
        if not state.turns and state.choosing:
            return state.choosing
        if not state.turns and state.drafters:
            return state.drafters[:1]
        return (state.current,)

    def first_player(self, state: State) -> int:
        return state.first

    def turn(self, state: State, seat: int, story: Story) -> Steps[None]:
        return play(state, seat, story)

    def view(self, state: State, seat: int | None) -> State:
        return view_of(state, seat)

    def disguise(self, state: State, seat: int | None, chance: Chance) -> None:
        disguise(state, seat, chance)

    def copy(self, state: State) -> State:
        return state.copy()

    def scores(self, view: State) -> Sequence[Score]:
        return [scoring.score(view, seat) for seat in range(len(view.players))]

    def opponent(self, view: State) -> Opponent | None:
        return solo.opponent(view)

    def outcome(self, view: State) -> Outcome:
        return scoring.outcome(view)

    def status(self, view: State) -> str:
        return describe.status(view)

    def describe(self, view: State, sheet: str, seat: int) -> str:
        return describe.describe(view, sheet, seat)

    def caption(self, view: State, sheet: str, seat: int) -> str:
        return captions.caption(view, sheet, seat)

    def prospects(self, view: State, seat: int) -> Sequence[Prospect]:
        return prospects(view, seat)

    def topics(self, view: State | None) -> Sequence[Topic]:
        return help.topics(view.values if view else VALUES.defaults)

    def question(self, state: State, seat: int, prompt: Prompt) -> Question:
        return questions.question(state, seat, prompt)

    def highlights(self, then: State, now: State, seat: int) -> Sequence[str]:
        return highlights.highlights(then, now, seat)

    def evaluate(self, state: State, seat: int) -> float:
        return evaluate(state, seat, self.weights)

    def shortlist(self, state: State, seat: int, prompt: Prompt) -> Sequence[Option]:
        return shortlist(state, seat, prompt, self.weights)
