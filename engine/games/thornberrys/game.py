"""Connects the game's modules to the `Game` interface, which is all that the bot sees."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.chance import Chance
from engine.game import Game, Outcome, Prospect, Score, Setup, Sheet, Topic
from engine.games.thornberrys import ai, scoring
from engine.games.thornberrys.planning import STANDING_ORDER
from engine.games.thornberrys.setup import SETTINGS, new_game
from engine.games.thornberrys.state import State, disguise, view_of
from engine.games.thornberrys.text.describe import ANIMALS_SHEET, caption, describe, status
from engine.games.thornberrys.text.help import HOW_TO_PLAY, topics
from engine.games.thornberrys.text.highlights import highlights
from engine.games.thornberrys.text.prospects import prospects
from engine.games.thornberrys.text.questions import question
from engine.games.thornberrys.turn.turn import play
from engine.games.thornberrys.values import VALUES
from engine.question import Question
from engine.turn import Option, Prompt, Steps, Story


class Thornberrys(Game[State, State]):
    id = "thornberrys"
    title = "The Wild Thornberrys Game"
    emoji = "📷"
    blurb = "Travel the world, take photos of wild animals, and race back Home."
    players = range(2, 5)
    usual_turns = 18
    state_type = State
    how_to_play = HOW_TO_PLAY
    settings = SETTINGS
    sheets = (Sheet(ANIMALS_SHEET, "All 20 animals"),)
    standing_order = STANDING_ORDER
    least_mistake = 0.5
    efforts = ai.EFFORTS

    def values(self, overrides: Mapping[str, Any]) -> dict[str, Any]:
        return VALUES.table(overrides)

    def begin(self, setup: Setup) -> State:
        return new_game(setup)

    def due(self, state: State) -> tuple[int, ...]:
        return () if state.over else (state.seat,)

    def turn(self, state: State, seat: int, story: Story) -> Steps[None]:
        return play(state, seat, story)

    def view(self, state: State, seat: int | None) -> State:
        return view_of(state)

    def disguise(self, state: State, seat: int | None, chance: Chance) -> None:
        disguise(state, chance)

    def copy(self, state: State) -> State:
        return state.copy()

    def scores(self, view: State) -> Sequence[Score]:
        return [scoring.score(view, seat) for seat in range(len(view.movers))]

    def outcome(self, view: State) -> Outcome:
        return scoring.outcome(view)

    def status(self, view: State) -> str:
        return status(view)

    def describe(self, view: State, sheet: str, seat: int) -> str:
        return describe(view, sheet, seat)

    def caption(self, view: State, sheet: str, seat: int) -> str:
        return caption(view, sheet, seat)

    def question(self, state: State, seat: int, prompt: Prompt) -> Question:
        return question(state, prompt)

    def highlights(self, then: State, now: State, seat: int) -> Sequence[str]:
        return highlights(then, now, seat)

    def prospects(self, view: State, seat: int) -> Sequence[Prospect]:
        return prospects(view, seat)

    def topics(self, view: State | None) -> Sequence[Topic]:
        return topics(view)

    def evaluate(self, state: State, seat: int) -> float:
        return ai.evaluate(state, seat)

    def shortlist(self, state: State, seat: int, prompt: Prompt) -> Sequence[Option]:
        return ai.shortlist(state, seat, prompt)
