"""The basic action: Recharge."""

from engine.games.wondrous.components.constants import HAND_LIMIT, NEW_EGGS, NEW_WILDERNESS
from engine.games.wondrous.context import Card, TurnContext
from engine.games.wondrous.steps import abilities, board, cardplay, gains, refusals
from engine.games.wondrous.turn import free_actions
from engine.kit.tuples import without
from engine.turn import Reveal, Steps

TIME_REVEALS = {
    NEW_EGGS: "A time token will be turned up",
    NEW_WILDERNESS: "A new Wilderness will be dealt",
}


def recharge(turn: TurnContext) -> Steps[None]:
    """Recall the crew, advance time, discard to the hand limit and run the Recharge cards."""
    state, me = turn.state, turn.me
    me.captain_at, me.crew_at = "", ()
    turn.say("recharged")
    if reveal := TIME_REVEALS.get(board.next_time_space(state)):
        yield Reveal(reveal)
    if result := board.advance_time(state):
        turn.add_result(result)
    yield from gains.gain_net(turn)
    while (excess := len(me.hand) - HAND_LIMIT) > 0:
        options = [turn.catalogue.discard_options[number] for number in me.hand]
        question = f"A Recharge leaves you {HAND_LIMIT} cards. Discard which? ({excess} to go)"
        if card := (
            yield from free_actions.ask(turn, "discard", question, options, refusals.not_on_offer)
        ):
            me.hand = without(me.hand, card.number)
            yield from cardplay.discard(turn, card)
    yield from run_cards(turn)


def run_cards(turn: TurnContext) -> Steps[None]:
    """Run each Recharge card that this Recharge has not yet run, in the player's order."""
    at_first = turn.tally.recharges

    def waiting() -> list[Card]:
        # Version 1 does not run a card that is played meanwhile.
        cards = at_first if turn.state.is_version_1 else turn.tally.recharges
        return [card for card in cards if card.number not in turn.recharged]

    while cards := waiting():
        if len(cards) == 1:
            yield from free_actions.pause(turn, f"{cards[0].name} runs")
        else:
            options = [abilities.ALL, *(turn.catalogue.run_options[card.number] for card in cards)]
            answer = yield from free_actions.ask(turn, "order", "Which goes next?", options)
            if answer != abilities.ALL.value:
                cards = [answer] if answer else []
        for card in cards:
            turn.recharged.add(card.number)
            yield from cardplay.run_recharge_card(turn, card, turn.power.recharge_runs)
