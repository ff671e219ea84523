"""Wondrous Creatures behind the common interface."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.chance import Chance
from engine.errors import BadSetting
from engine.game import HAND, Effort, Game, Outcome, Score, Setting, Setup, Sheet, Topic
from engine.games.wondrous import scoring
from engine.games.wondrous.ai.evaluation import Evaluation, Weights
from engine.games.wondrous.ai.shortlist import shortlist
from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import LEVELS, counted
from engine.games.wondrous.components.values import checked_table, shipped
from engine.games.wondrous.state import State, disguise, view_of
from engine.games.wondrous.steps.context import TurnContext
from engine.games.wondrous.text import describe, help
from engine.games.wondrous.text.describe import ACHIEVEMENTS, BEASTS, WILDERNESS
from engine.games.wondrous.turn import opening
from engine.games.wondrous.turn.turn import play
from engine.turn import Option, Prompt, Steps, Story

_USUAL_LEVEL = "easygoing"
_EFFORTS = {
    "greedy": Effort(steps=250),
    "easy": Effort(steps=100, breadth=4, blur=6.0),
    "normal": Effort(steps=300, blur=2.0),
    "hard": Effort(steps=1_500, width=5, finalists=4, samples=3, stages=2, horizon=2, trust=2),
    "playout": Effort(steps=40, breadth=4),
}


class Wondrous(Game[State, State]):
    id = "wondrous"
    title = "Wondrous Creatures"
    emoji = "🐉"
    blurb = (
        "Explore an island, fill a reserve with creatures and eggs, and wake a Gargantuan Beast."
    )
    players = range(1, 5)
    state_type = State
    how_to_play = help.HOW_TO_PLAY
    settings = (
        Setting(
            "beasts",
            "The Gargantuan Beasts expansion",
            {"true": "With Beasts, 14 more cards and 4 more captains", "false": "The base game"},
            "true",
        ),
        Setting(
            "beast_draft",
            "How the Beast pool is made",
            {"false": "By chance", "true": "Each player picks one, and one more is drawn"},
            "false",
        ),
        Setting(
            "tingent",
            "The solo opponent's level",
            {
                level: f"{counted(stars, 'star')}, or one fewer with Beasts"
                for level, (stars, _) in LEVELS.items()
            },
            _USUAL_LEVEL,
        ),
    )
    sheets = (
        Sheet(HAND, "My hand", private=True),
        Sheet(WILDERNESS, "Wilderness cards"),
        Sheet(ACHIEVEMENTS, "Achievements"),
        Sheet(BEASTS, "Beasts"),
    )
    efforts = _EFFORTS
    weights = Weights()

    def check(self, players: int, settings: Mapping[str, str]) -> None:
        if settings["beast_draft"] == "true" and settings["beasts"] == "false":
            raise BadSetting("beast_draft needs the Beasts, so leave out beasts=false.")
        if players > 1 and settings["tingent"] != _USUAL_LEVEL:
            raise BadSetting(f"Tingent is the opponent for 1 player, not {players}.")

    def values(self, overrides: Mapping[str, Any]) -> dict[str, Any]:
        return checked_table(overrides)

    def begin(self, setup: Setup) -> State:
        return opening.deal(setup)

    def due(self, state: State) -> tuple[int, ...]:
        if state.over:
            return ()
        return (not state.turns and (state.choosing or state.drafters[:1])) or (state.current,)

    def turn(self, state: State, seat: int, story: Story) -> Steps[None]:
        turn = TurnContext(state, seat, catalogue_of(state.values), story)
        if not turn.me.captain:
            return opening.choose_opening(turn)
        return opening.draft_beast(turn) if state.drafters else play(turn)

    def view(self, state: State, seat: int | None) -> State:
        return view_of(state, seat)

    def disguise(self, state: State, seat: int | None, chance: Chance) -> None:
        disguise(state, seat, chance)

    def copy(self, state: State) -> State:
        return state.copy()

    def scores(self, view: State) -> Sequence[Score]:
        return [scoring.score(view, seat) for seat in range(len(view.players))]

    def outcome(self, view: State) -> Outcome:
        return scoring.outcome(view)

    def status(self, view: State) -> str:
        return describe.status(view)

    def describe(self, view: State, sheet: str, seat: int) -> str:
        return describe.describe(view, sheet, seat)

    def topics(self, view: State | None) -> Sequence[Topic]:
        return help.topics(view.values if view else shipped())

    def evaluate(self, state: State, seat: int) -> float:
        return Evaluation(state, seat, self.weights).total()

    def shortlist(self, state: State, seat: int, prompt: Prompt) -> Sequence[Option]:
        return shortlist(Evaluation(state, seat, self.weights), prompt)
