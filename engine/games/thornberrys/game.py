"""The game, as the bot sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.chance import Chance
from engine.game import PLAYER, Game, Outcome, Score, Setting, Setup, Sheet, Topic
from engine.games.thornberrys import ai, scoring, text
from engine.games.thornberrys.state import State, new_game
from engine.games.thornberrys.turn.turn import play
from engine.games.thornberrys.values import VALUES, Values, make_board
from engine.kit.values import convert
from engine.turn import Option, Prompt, Steps, Story

ANIMALS_SHEET = "animals"


class Thornberrys(Game[State, State]):
    id = "thornberrys"
    title = "The Wild Thornberrys Game"
    emoji = "📷"
    blurb = "Travel the world, take photos of wild animals, and race back Home."
    players = range(2, 5)
    state_type = State
    how_to_play = text.HOW_TO_PLAY
    settings = (
        Setting(
            "advanced",
            "Advanced Play: travel around the world",
            {"false": "the map has edges", "true": "step off one edge and on at the other"},
            default="false",
        ),
    )
    sheets = (Sheet(ANIMALS_SHEET, "All 20 animals"),)
    efforts = ai.EFFORTS

    def values(self, overrides: Mapping[str, Any]) -> dict[str, Any]:
        return VALUES.table(overrides)

    def begin(self, setup: Setup) -> State:
        board = make_board(
            convert(setup.values, Values), wraps=setup.settings["advanced"] == "true"
        )
        state = new_game(board, setup.players, Chance(setup.seed))
        state.rules_version = setup.rules_version
        return state

    def due(self, state: State) -> tuple[int, ...]:
        return () if state.over else (state.seat,)

    def turn(self, state: State, seat: int, story: Story) -> Steps[None]:
        return play(state, seat, story)

    def view(self, state: State, seat: int | None) -> State:
        view = state.copy()
        view.deck.sort()
        view.chance = Chance()
        return view

    def disguise(self, state: State, seat: int | None, chance: Chance) -> None:
        state.deck.sort()
        chance.shuffle(state.deck)
        state.chance = chance.fork()

    def copy(self, state: State) -> State:
        return state.copy()

    def scores(self, view: State) -> Sequence[Score]:
        return scoring.scores(view)

    def outcome(self, view: State) -> Outcome:
        return scoring.outcome(view)

    def status(self, view: State) -> str:
        return text.status(view)

    def describe(self, view: State, sheet: str, seat: int) -> str:
        if sheet == PLAYER:
            return text.describe_album(view, seat)
        if sheet == ANIMALS_SHEET:
            return text.describe_animals(view)
        return text.describe_board(view)

    def topics(self, view: State | None) -> Sequence[Topic]:
        return text.topics(view.board if view else make_board(VALUES.defaults))

    def evaluate(self, state: State, seat: int) -> float:
        return ai.evaluate(state, seat)

    def shortlist(self, state: State, seat: int, prompt: Prompt) -> Sequence[Option]:
        return ai.shortlist(state, seat, prompt)
