"""Life of the Amazonia, behind the interface that every game shares."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.chance import Chance
from engine.game import HAND, Achievement, Effort, Game, Outcome, Score, Setup, Sheet, Topic
from engine.games.amazonia import scoring
from engine.games.amazonia.ai import evaluation, shortlist
from engine.games.amazonia.components.pieces import MEDALS, SCENARIOS, UNIQUES
from engine.games.amazonia.components.values import checked_table
from engine.games.amazonia.setup import SETTINGS, check, new_game
from engine.games.amazonia.state import Deck, State, copy_state
from engine.games.amazonia.text import describe, help
from engine.games.amazonia.turn import turn
from engine.turn import Option, Prompt, Steps, Story

_EFFORTS = {
    "greedy": Effort(steps=900),
    "easy": Effort(steps=300, blur=8.0),
    "normal": Effort(steps=900, blur=4.0),
    "hard": Effort(steps=10_000, width=8),
}


class Amazonia(Game[State, State]):
    id = "amazonia"
    title = "Life of the Amazonia"
    emoji = "🐆"
    blurb = "Build a bag of tokens, and spend it on a jungle where every animal scores its own way."
    players = range(1, 5)
    state_type = State
    how_to_play = help.HOW_TO_PLAY
    settings = SETTINGS
    sheets = (
        Sheet(HAND, "Bag and boat", private=True),
        Sheet(describe.ANIMALS, "Animals"),
        Sheet(describe.MARKET, "Market"),
        Sheet(describe.TRACKS, "Tracks"),
    )
    achievements = tuple(
        Achievement(
            f"{medal}-{number}",
            f"{medal.title()} medals",
            str(number),
            f"Score {scenario.medals[rank]} in {scenario.title}",
        )
        for rank, medal in enumerate(MEDALS)
        for number, scenario in SCENARIOS.items()
    )
    efforts = _EFFORTS

    def check(self, players: int, settings: Mapping[str, str]) -> None:
        check(players, settings)

    def values(self, overrides: Mapping[str, Any]) -> dict[str, Any]:
        return checked_table(overrides)

    def begin(self, setup: Setup) -> State:
        return new_game(setup)

    def due(self, state: State) -> tuple[int, ...]:
        return turn.due(state)

    def turn(self, state: State, seat: int, story: Story) -> Steps[None]:
        return turn.play(state, seat, story)

    def view(self, state: State, seat: int | None) -> State:
        # Bags stay in view: every token that enters or leaves one is public.
        view = copy_state(state)
        view.chance = Chance()
        for name, deck in view.decks.items():
            view.decks[name] = Deck(tuple(sorted(deck.pile)), deck.pool, deck.discards)
        for other, player in enumerate(view.players):
            if other != seat:
                player.dealt = ("",) * len(player.dealt)
        return view

    def disguise(self, state: State, seat: int | None, chance: Chance) -> None:
        state.chance = chance.fork()
        for name, deck in state.decks.items():
            pile = tuple(chance.shuffled(sorted(deck.pile)))
            state.decks[name] = Deck(pile, deck.pool, deck.discards)
        if state.phase == "setup":
            known = [name for player in state.players for name in player.uniques]
            known += () if seat is None else state.players[seat].dealt
            unseen = chance.shuffled([name for name in UNIQUES if name not in known])
            for other, player in enumerate(state.players):
                if other != seat:
                    player.dealt = tuple(sorted(unseen.pop() for _ in player.dealt))

    def scores(self, view: State) -> Sequence[Score]:
        return [scoring.score(view, seat) for seat in range(len(view.players))]

    def outcome(self, view: State) -> Outcome:
        return scoring.outcome(view)

    def status(self, view: State) -> str:
        return describe.status(view)

    def describe(self, view: State, sheet: str, seat: int) -> str:
        return describe.describe(view, sheet, seat)

    def topics(self, view: State | None) -> Sequence[Topic]:
        return help.topics(view.rules if view else None)

    def earned(self, view: State, seat: int) -> Sequence[str]:
        scenario = view.rules.scenario
        won = scoring.medals(scenario, scoring.score(view, seat).total) if scenario else []
        return [f"{medal}-{scenario}" for medal in won]

    def evaluate(self, state: State, seat: int) -> float:
        return evaluation.evaluate(state, seat)

    def shortlist(self, state: State, seat: int, prompt: Prompt) -> Sequence[Option]:
        return shortlist.shortlist(state, seat, prompt)

    def copy(self, state: State) -> State:
        return copy_state(state)
