"""The opening turn: choose a Unique Animal, draw tokens, and make a scenario's choices."""

from engine.games.amazonia.cards.card_text import SCENARIO_TEXT, UNIQUE_TEXT, card_text, title
from engine.games.amazonia.components import pieces
from engine.games.amazonia.components.pieces import SCENARIOS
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


def opening_turn(turn: TurnContext) -> Steps[None]:
    player, scenario = turn.player, turn.rules.scenario
    if scenario:
        targets = "Gold {}, silver {}, bronze {}.".format(*SCENARIOS[scenario].medals)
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
            if turn.rules.values.scenery[player.free_scenery[-1]].cost <= _CHEAP_SCENERY:
                turn.gain_seeds(1)
    elif scenario == pieces.CLOSE_CONNECTION:
        yield from place_life(turn, "jaguar", bonuses=False)


def _choose_unique(turn: TurnContext) -> Steps[None]:
    player, cards = turn.player, turn.rules.values.uniques
    options = [
        Option(
            name,
            title(name),
            name,
            detail=UNIQUE_TEXT[name].power + (" (+1 Seed now)" if cards[name].seed else ""),
        )
        for name in player.dealt
    ]
    explain = refusals.always("Choose one of the Unique Animals that you were dealt")
    name = (yield Prompt("unique", "Choose your Unique Animal", options, explain)).value
    player.dealt = without(player.dealt, name)
    player.uniques += (name,)
    if cards[name].seed:
        give_seeds(player, 1)
    turn.say(f"chose the {title(name)}")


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
    options = [
        Option(card, title(card), card, detail=clipped(card_text(values, card)))
        for card in dict.fromkeys(drawn)
    ]
    explain = refusals.always("Keep one of the cards drawn")
    kept = (yield Prompt("draft", "Keep which card?", options, explain, focus=tuple(drawn))).value
    discard(state, name, *without(tuple(drawn), kept))
    turn.say(f"kept {title(kept)}")
    return (kept,)
