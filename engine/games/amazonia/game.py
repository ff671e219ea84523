"""Life of the Amazonia, behind the interface that every game shares."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.chance import Chance
from engine.game import HAND, Game, Outcome, Prospect, Score, Setup, Sheet, Topic
from engine.games.amazonia import scoring
from engine.games.amazonia.ai import evaluation, shortlist
from engine.games.amazonia.ai.efforts import EFFORTS
from engine.games.amazonia.components.values import checked_table
from engine.games.amazonia.planning import PLANNING
from engine.games.amazonia.setup import SETTINGS, check, new_game
from engine.games.amazonia.state import State, disguise, view_of
from engine.games.amazonia.text import captions, describe
from engine.games.amazonia.text.help import HOW_TO_PLAY, topics
from engine.games.amazonia.text.highlights import highlights
from engine.games.amazonia.text.prospects import prospects
from engine.games.amazonia.text.questions import question
from engine.games.amazonia.turn import turn
from engine.question import Question
from engine.turn import Option, Prompt, Steps, Story


class Amazonia(Game[State, State]):
    id = "amazonia"
    title = "Life of the Amazonia"
    emoji = "🐆"
    blurb = "Build a bag of tokens, and spend it on a jungle where every animal scores its own way."
    players = range(1, 5)
    usual_turns = 24
    state_type = State
    how_to_play = HOW_TO_PLAY
    rules_version = 2
    settings = SETTINGS
    sheets = (
        Sheet(HAND, "Bag and boat", private=True),
        Sheet(describe.ANIMALS, "Animals"),
        Sheet(describe.MARKET, "Market"),
        Sheet(describe.TRACKS, "Tracks"),
    )
    achievements = scoring.ACHIEVEMENTS
    planning = PLANNING
    least_mistake = 3.0
    efforts = EFFORTS

    def check(self, players: int, settings: Mapping[str, str]) -> None:
        check(players, settings)

    def values(self, overrides: Mapping[str, Any]) -> dict[str, Any]:
        return checked_table(overrides)

    def begin(self, setup: Setup) -> State:
        return new_game(setup)

    def due(self, state: State) -> tuple[int, ...]:
        return turn.due(state)

    def first_player(self, state: State) -> int:
        return state.first_player

    def turn(self, state: State, seat: int, story: Story) -> Steps[None]:
        return turn.play(state, seat, story)

    def view(self, state: State, seat: int | None) -> State:
        return view_of(state, seat)

    def disguise(self, state: State, seat: int | None, chance: Chance) -> None:
        disguise(state, seat, chance)

    def scores(self, view: State) -> Sequence[Score]:
        return [scoring.score(view, seat) for seat in range(len(view.players))]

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
        return topics(view.rules if view else None)

    def question(self, state: State, seat: int, prompt: Prompt) -> Question:
        return question(state, seat, prompt)

    def highlights(self, then: State, now: State, seat: int) -> Sequence[str]:
        return highlights(then, now, seat)

    def earned(self, view: State, seat: int) -> Sequence[str]:
        return scoring.earned(view, seat)

    def evaluate(self, state: State, seat: int) -> float:
        return evaluation.evaluate(state, seat)

    def shortlist(self, state: State, seat: int, prompt: Prompt) -> Sequence[Option]:
        return shortlist.shortlist(state, seat, prompt)

    def copy(self, state: State) -> State:
        return state.copy()
