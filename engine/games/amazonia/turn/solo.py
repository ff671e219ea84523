"""Black Comet, who moves along the Automa card after each of the player's turns."""

from engine.games.amazonia.cards.card_text import title
from engine.games.amazonia.components.pieces import SCENARIOS, SOLO_TURNS, sorted_with
from engine.games.amazonia.state import Comet, State
from engine.games.amazonia.turn.context import TurnContext
from engine.games.amazonia.turn.decks import discard, refill, take
from engine.kit.phrases import counted
from engine.kit.tuples import without
from engine.turn import Reveal, Steps

# When Black Comet's boat holds this many tokens, they go back into its bag.
_BOAT_LIMIT = 3


def automa_card(state: State) -> dict[str, tuple[int, ...]]:
    """Return the turns after which each event happens."""
    return state.rules.values.automa.cards[SCENARIOS[state.rules.scenario].automa]


def gift_source(state: State, gift: str) -> str:
    """Name what gave the player a bonus after the previous turn."""
    on_card = state.round - 1 in automa_card(state).get(gift, ())
    return "the Automa card" if on_card else "Black Comet's Automa token"


def advance_comet(turn: TurnContext, comet: Comet) -> Steps[None]:
    """Carry out what the Automa card shows for the turn just played."""
    state = turn.state
    if state.round == SOLO_TURNS:
        return
    for event, turns in automa_card(state).items():
        if state.round not in turns:
            continue
        if event == "token":
            yield Reveal("Black Comet draws a token", closing=True)
            yield from _draw_token(turn, comet)
        elif event == "seed":
            turn.gain_seeds(1, source="the Automa card")
        else:
            comet.gifts += (event,)
            turn.story.say(f"The Automa card gives {title(event)}, for the start of the next turn.")


def _draw_token(turn: TurnContext, comet: Comet) -> Steps[None]:
    """Draw one of Black Comet's tokens: it takes Animals, discards a card and moves a marker."""
    state = turn.state
    while True:
        if not comet.bag:
            comet.bag, comet.boat = comet.boat, ()
        if not comet.bag:
            return
        species = state.chance.pick(comet.bag)
        comet.bag = without(comet.bag, species)
        # A token whose animal has run out leaves the game, and another is drawn.
        if state.stock[species]:
            break
    token = state.rules.values.automa.tokens[species]
    removed = min(token.removes, state.stock[species])
    state.stock[species] -= removed
    sentence = f"Black Comet took {counted(removed, title(species))}"
    if token.discards == "renew":
        comet.gifts += ("renew",)
        sentence += ", offered a Renew"
    else:
        deck, place = token.discards.split()
        if card := take(state, deck, int(place) - 1):
            discard(state, deck, card)
            sentence += f", discarded {title(card)}"
        yield from refill(state, [deck], closing=True)
    if comet.tracks[token.track] < len(state.rules.values.tracks[token.track].costs):
        comet.tracks[token.track] += 1
        sentence += f" and moved up the {title(token.track)} track"
    turn.story.say(f"{sentence}.")
    comet.boat = sorted_with(comet.boat, species)
    if len(comet.boat) == _BOAT_LIMIT:
        comet.bag, comet.boat = sorted_with(comet.bag, *comet.boat), ()
