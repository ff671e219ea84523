"""The opening turn: choose a Unique Animal, draw tokens, and make a scenario's choices."""

from engine.games.amazonia.cards.card_text import (
    SCENARIO_TEXT,
    UNIQUE_TEXT,
    card_text,
    medals_text,
    title,
    unique_place_text,
)
from engine.games.amazonia.components import pieces
from engine.games.amazonia.components.pieces import SCENARIOS
from engine.games.amazonia.components.values import Values
from engine.games.amazonia.state import Deck
from engine.games.amazonia.turn import refusals
from engine.games.amazonia.turn.context import TurnContext, give_seeds
from engine.games.amazonia.turn.decks import discard
from engine.games.amazonia.turn.placing import place_life
from engine.kit.phrases import clipped
from engine.kit.tuples import without
from engine.turn import Option, Prompt, Reveal, Steps

# Tiny Friends discards and replaces any Insect that costs this much or more.
_DEAR_INSECT = 5
# Best Scene gives a Seed with each Scenery card that costs this much or less.
_CHEAP_SCENERY = 6
_DRAFT_QUESTIONS = {
    "insect": "Keep which card? You may play one that you keep each turn, free",
    "scenery": f"Keep which card? It is free. One costing {_CHEAP_SCENERY} or less brings a Seed",
}


def opening_turn(turn: TurnContext) -> Steps[None]:
    player, scenario = turn.player, turn.rules.scenario
    if scenario:
        targets = f"{medals_text(scenario)}."
        turn.story.whisper(f"{SCENARIOS[scenario].title}: {SCENARIO_TEXT[scenario]} {targets}")
    for _ in range(2 if scenario == pieces.STRANDED_ANIMALS else 1):
        yield from _choose_unique(turn)
    player.dealt = ()
    choices_follow = scenario in (pieces.TINY_FRIENDS, pieces.BEST_SCENE, pieces.CLOSE_CONNECTION)
    yield from turn.draw(pieces.DRAW_SIZE, closing=not choices_follow)
    if scenario == pieces.TINY_FRIENDS:
        for _ in range(4):
            player.insects += yield from _draft(turn, "insect")
    elif scenario == pieces.BEST_SCENE:
        for _ in range(3):
            player.free_scenery += yield from _draft(turn, "scenery")
            if brings_seed(turn.rules.values, player.free_scenery[-1]):
                turn.gain_seeds(1, source="that card")
    elif scenario == pieces.CLOSE_CONNECTION:
        yield from place_life(turn, "jaguar", bonuses=False)


def _choose_unique(turn: TurnContext) -> Steps[None]:
    player, values = turn.player, turn.rules.values
    options = [
        Option(
            name,
            title(name),
            name,
            detail=_unique_detail(values, name),
        )
        for name in player.dealt
    ]
    explain = refusals.always("Choose one of the Unique Animals that you were dealt")
    name = (yield Prompt("unique", "Choose your Unique Animal", options, explain)).value
    player.dealt = without(player.dealt, name)
    player.uniques += (name,)
    if values.uniques[name].seed:
        give_seeds(player, 1)
    turn.say(f"chose the {title(name)}")


def _unique_detail(values: Values, name: str) -> str:
    seed = " (+1 Seed now)" if values.uniques[name].seed else ""
    return clipped(f"{UNIQUE_TEXT[name].power}{seed}. On {unique_place_text(values, name)}")


def brings_seed(values: Values, card: str) -> bool:
    return card in values.scenery and values.scenery[card].cost <= _CHEAP_SCENERY


def _draft_option(values: Values, card: str) -> Option:
    seed = "+1 Seed now · " if brings_seed(values, card) else ""
    return Option(card, title(card), card, detail=clipped(seed + card_text(values, card)))


def _draft(turn: TurnContext, name: str) -> Steps[tuple[str, ...]]:
    """Draw three cards from the named deck and return the one kept, if the deck had any."""
    state, values = turn.state, turn.rules.values
    yield Reveal("3 cards are drawn")
    deck = state.decks[name]
    pile = list(deck.pile)
    drawn: list[str] = []
    dear: list[str] = []
    while pile and len(drawn) < 3:
        card = pile.pop(0)
        if values.insects.get(card, 0) >= _DEAR_INSECT:
            dear.append(card)
        else:
            drawn.append(card)
    state.decks[name] = Deck(tuple(pile), deck.pool, (*deck.discards, *dear))
    if not drawn:
        return ()
    options = [_draft_option(values, card) for card in dict.fromkeys(drawn)]
    explain = refusals.always("Keep one of the cards drawn")
    kept = (
        yield Prompt("draft", _DRAFT_QUESTIONS[name], options, explain, focus=tuple(drawn))
    ).value
    discard(state, name, *without(tuple(drawn), kept))
    turn.say(f"kept {title(kept)}")
    return (kept,)
