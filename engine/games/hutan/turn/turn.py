"""A turn: take a card, plant it, attract an Animal, fertilize, and pass the move on."""

from functools import partial

from engine.games.hutan.components import FLOWERS, PANGOLIN, WILD, card_name
from engine.games.hutan.scoring import tally
from engine.games.hutan.state import State
from engine.games.hutan.turn import options, refusals
from engine.games.hutan.turn.animals import attract_animals
from engine.games.hutan.turn.context import TurnContext
from engine.games.hutan.turn.legal_spaces import LegalSpaces
from engine.games.hutan.turn.pangolin import take_pangolin
from engine.games.hutan.turn.planting import plant, plant_any_colour
from engine.kit.tuples import without
from engine.turn import Option, Prompt, Reveal, Steps, Story

_WHY_MINUS_POINTS = (
    "Minus points are normal at first: an Area that you have started costs its points until you "
    "fill it with one colour, and then it scores them."
)


def play(state: State, seat: int, story: Story) -> Steps[None]:
    """Play a seat's turn."""
    turn = TurnContext(state, seat, story)
    state.marks[seat], state.last_mover = 0, seat
    legal = turn.legal_spaces()
    chosen = yield _card_prompt(state, legal)
    state.turns[seat] += 1
    if chosen.value == PANGOLIN:
        yield from take_pangolin(turn)
    else:
        yield from _take_card(turn, legal, chosen)
    if state.turns[seat] == 1 and tally(turn.forest, turn.rules).penalty:
        story.whisper(_WHY_MINUS_POINTS)
    if turn.new_trees:
        yield from attract_animals(turn)
    yield from _end_turn(turn)


def _card_prompt(state: State, legal: LegalSpaces) -> Prompt:
    cards = list(dict.fromkeys(state.market))  # Two cards alike are one option.
    offer = [options.TAKE[card] for card in cards if _fits(card, legal)]
    question = "Take a card"
    if cards and not offer:
        offer = [options.DISCARD[card] for card in cards]
        question = "No card fits your forest. Discard one"
    if state.pangolin_in_market:
        offer.append(options.TAKE_PANGOLIN)
        question = f"{question}, or take the Pangolin" if cards else "Take the Pangolin"
    explain = partial(refusals.why_not_card, state, offer)
    return Prompt(options.ASK_CARD, question, offer, explain, settled=False)


def _fits(card: str, legal: LegalSpaces) -> bool:
    return bool(legal.colours_with_room()) if card == WILD else legal.fits(FLOWERS[card])


def _take_card(turn: TurnContext, legal: LegalSpaces, chosen: Option) -> Steps[None]:
    card = chosen.value
    turn.state.market = without(turn.state.market, card)
    turn.state.discards += (card,)
    if chosen is options.DISCARD[card]:
        turn.story.say(f"{turn.player} had no room, and discarded {card_name(card)}.")
        return
    turn.story.say(f"{turn.player} took {card_name(card)}.")
    if card == WILD:
        yield from plant_any_colour(turn, legal)
    else:
        yield from plant(turn, legal, FLOWERS[card])


def _end_turn(turn: TurnContext) -> Steps[None]:
    """Pass the move on or, once the market is empty, begin the next round or end the game."""
    state, rules = turn.state, turn.rules
    first_of_round = sum(state.turns) % (rules.players * rules.turns_a_round) == 1
    if rules.solo:
        state.discards, state.market = state.discards + state.market, ()
    elif first_of_round:
        state.pangolin = None  # It goes to the market.

    if state.market or state.pangolin_in_market:
        state.mover = (turn.seat + 1) % rules.players
    elif state.round == rules.rounds:
        state.mover = None
    else:
        state.mover = state.next_starter
        yield Reveal("The next market is turned up", closing=True)
        state.round += 1
        state.deal_market()
