"""Connects the game's modules to the `Game` interface, which is all that the bot sees."""

from collections.abc import Mapping, Sequence

from engine.chance import Chance
from engine.game import Game, Outcome, Prospect, Score, Setup, Topic
from engine.games.hutan import achievements, scoring
from engine.games.hutan.ai.efforts import EFFORTS
from engine.games.hutan.ai.evaluation import Evaluator
from engine.games.hutan.ai.shortlist import Shortlister
from engine.games.hutan.ai.weights import Weights, fitted_weights
from engine.games.hutan.planning import PLANNING
from engine.games.hutan.scorepad import SCORE_PAD
from engine.games.hutan.setup import SETTINGS, check_settings, new_game
from engine.games.hutan.state import State, disguise, view_of
from engine.games.hutan.text.describe import caption, describe, status
from engine.games.hutan.text.help import HOW_TO_PLAY, TOPICS
from engine.games.hutan.text.highlights import highlights
from engine.games.hutan.text.prospects import prospects
from engine.games.hutan.text.questions import question
from engine.games.hutan.turn.turn import play
from engine.question import Question
from engine.turn import Option, Prompt, Steps, Story


class Hutan(Game[State, State]):
    id = "hutan"
    title = "Hutan"
    emoji = "🌺"
    blurb = "Plant Flowers, grow Trees and attract Animals to your own patch of rainforest."
    players = range(1, 5)
    usual_turns = 18
    state_type = State
    how_to_play = HOW_TO_PLAY
    settings = SETTINGS
    achievements = achievements.ACHIEVEMENTS
    daily: Mapping[str, str] | None = {"variant": "advanced"}
    score_pad = SCORE_PAD
    planning = PLANNING
    efforts = EFFORTS

    def __init__(self) -> None:
        self.use_weights(fitted_weights())

    def use_weights(self, weights: Weights) -> None:
        """Set the weights that the computer players use. The fitting tool tries out its own."""
        self.evaluator = Evaluator(weights.full)
        self._shortlister = Shortlister(self.evaluator, weights.rough)

    def check(self, players: int, settings: Mapping[str, str]) -> None:
        check_settings(players, settings)

    def begin(self, setup: Setup) -> State:
        return new_game(setup)

    def due(self, state: State) -> tuple[int, ...]:
        return () if state.mover is None else (state.mover,)

    def turn(self, state: State, seat: int, story: Story) -> Steps[None]:
        return play(state, seat, story)

    def view(self, state: State, seat: int | None) -> State:
        return view_of(state)

    def disguise(self, state: State, seat: int | None, chance: Chance) -> None:
        disguise(state, chance)

    def scores(self, view: State) -> Sequence[Score]:
        return [scoring.score(view, seat) for seat in range(view.rules.players)]

    def outcome(self, view: State) -> Outcome:
        return scoring.outcome(view)

    def status(self, view: State) -> str:
        return status(view)

    def describe(self, view: State, sheet: str, seat: int) -> str:
        return describe(view, sheet, seat)

    def caption(self, view: State, sheet: str, seat: int) -> str:
        return caption(view)

    def question(self, state: State, seat: int, prompt: Prompt) -> Question:
        return question(state, seat, prompt)

    def highlights(self, then: State, now: State, seat: int) -> Sequence[str]:
        return highlights(then, now, seat)

    def prospects(self, view: State, seat: int) -> Sequence[Prospect]:
        return prospects(view, seat)

    def topics(self, view: State | None) -> Sequence[Topic]:
        return TOPICS

    def earned(self, view: State, seat: int) -> Sequence[str]:
        return achievements.earned(view, seat)

    def evaluate(self, state: State, seat: int) -> float:
        return self.evaluator.evaluate(state, seat)

    def shortlist(self, state: State, seat: int, prompt: Prompt) -> Sequence[Option]:
        return self._shortlister.shortlist(state, seat, prompt)

    def copy(self, state: State) -> State:
        return state.copy()
