"""A turn: one basic action, any number of free actions, and then play passes on."""

from functools import partial

import msgspec

from engine.games.wondrous.cards.catalogue import catalogue_of
from engine.games.wondrous.components.constants import (
    BEAST_EGGS,
    CREW,
    NO_CARD,
    SCORE_TRACK,
)
from engine.games.wondrous.context import Card, Effect, TurnContext
from engine.games.wondrous.state import State
from engine.games.wondrous.steps import board, cardplay, gains, refusals
from engine.games.wondrous.turn import beasts, free_actions, goals, opening, placing, recharge
from engine.games.wondrous.turn.tingent import play_tingent, settle_tie
from engine.kit.options import DONE
from engine.kit.phrases import clipped
from engine.turn import Option, Reveal, Steps, Story

_CREW = Option("crew", "Place crew", "crew", aliases=("place", "place crew"), emoji="🥾")
_CAPTAIN = Option("captain", "Place captain", "captain", emoji="🧭")
_BEAST = Option("beast", "Gain a Beast", "beast", detail="Hatch 4 eggs.", emoji="🐉")
_RECHARGE = Option("recharge", "Recharge", "recharge", emoji="🏕️")
_END_TURN = Option(DONE.token, "End turn", "done", aliases=("end",))


def _playable(turn: TurnContext) -> list[Option]:
    catalogue = turn.catalogue
    return [
        catalogue.play_options[n]
        for n in turn.me.hand
        if cardplay.can_pay(turn, catalogue.cards[n])
    ]


def _basic_actions(turn: TurnContext) -> list[Option]:
    state, me = turn.state, turn.me
    crew_out = len(me.spots)
    options = []
    if crew_out < CREW and placing.has_room(turn):
        if len(me.crew_at) < CREW - 1:
            options.append(_CREW)
        if not me.captain_at:
            options.append(_CAPTAIN)
    if state.beasts and not me.beast and sum(me.unhatched) >= BEAST_EGGS:
        options.append(_BEAST)
    cards_and_claims = _playable(turn) + goals.claim_options(turn)
    # A player with no other action recharges, however few crew are out.
    if crew_out >= turn.power.crew_to_recharge or not (options or cards_and_claims):
        reveals = board.next_time_space(state) in recharge.TIME_REVEALS
        options.append(msgspec.structs.replace(_RECHARGE, reveals=reveals))
    return options + cards_and_claims


def play(state: State, seat: int, story: Story) -> Steps[None]:
    """Play a due seat's turn: its opening choices, its pick in the Beast draft, or a usual one."""
    turn = TurnContext(state, seat, catalogue_of(state.values), story)
    if not turn.me.captain:
        return opening.choose_opening(turn)
    if state.tingent and state.tingent.tie:
        return _tie_turn(turn)
    return beasts.draft_beast(turn) if state.drafters else _usual_turn(turn)


def _might_end_game(turn: TurnContext) -> bool:
    """Tell whether a card that a forced action sets off might score the last trophy."""
    if turn.state.trophies != 1 or turn.me.points >= max(SCORE_TRACK):
        return False
    return bool(turn.tally.recharges if len(turn.me.spots) == CREW else turn.tally.triggers)


def _usual_turn(turn: TurnContext) -> Steps[None]:
    state = turn.state
    state.marked, state.to_act, state.trophies_before = (), True, state.trophies
    explain = partial(refusals.action, turn)
    action = None
    while not action:
        hand = (
            ", ".join([turn.catalogue.cards[number].name for number in turn.me.hand]) or "nothing"
        )
        question = clipped(f"Choose an action. In hand: {hand}", 200)
        action = yield from free_actions.ask(
            turn,
            "action",
            question,
            _basic_actions(turn),
            explain,
            settled=True,
            always_stop=_might_end_game(turn),
        )
    state.to_act = False
    ability = None
    if isinstance(action, Card):
        yield from cardplay.play(turn, action)
    elif isinstance(action, goals.Claim):
        yield from goals.claim(turn, action)
    elif action == "recharge":
        yield from recharge.recharge(turn)
    elif action == "beast":
        yield from beasts.gain_beast(turn)
    else:
        ability = yield from placing.place(turn, captain=action == "captain")
    yield from _after_action(
        turn, ability, second_card=isinstance(action, Card), recharging=action == "recharge"
    )
    yield from _end_turn(turn)


def _ends_with_reveal(turn: TurnContext) -> bool:
    """Tell whether Tingent will play or the Wilderness will be refilled as the turn ends."""
    state = turn.state
    return bool(state.tingent) or (NO_CARD in state.wilderness and board.cards_left(state))


def _after_action(
    turn: TurnContext, ability: Effect | None, *, second_card: bool, recharging: bool
) -> Steps[None]:
    """Offer free actions, a second card or the captain's unused ability, until End turn."""
    while True:
        cards = _playable(turn) if second_card else []
        question = "Play a second card, or end your turn" if cards else "Anything else?"
        options = [msgspec.structs.replace(_END_TURN, reveals=_ends_with_reveal(turn)), *cards]
        if ability and ability.is_useful(turn):
            options.append(placing.ability_option(turn, ability))
        explain = partial(refusals.afterwards, turn, second_card=second_card)
        answer = yield from free_actions.ask(turn, "more", question, options, explain, settled=True)
        if isinstance(answer, Card):
            second_card = False
            yield from cardplay.play(turn, answer)
        elif ability and answer == "ability":
            yield from gains.apply_from(turn, turn.me.captain.title(), ability)
            ability = None
        elif answer:
            return
        elif recharging and not turn.state.is_version_1:
            # A Recharge lasts until End turn, so run any Recharge card played by a free action.
            yield from recharge.run_cards(turn)


def _end_turn(turn: TurnContext) -> Steps[None]:
    """Refill the Wilderness, let Tingent play, and count down to the end of the game."""
    state = turn.state
    if _ends_with_reveal(turn):
        yield Reveal(
            "Tingent plays" if state.tingent else "The Wilderness is refilled", closing=True
        )
        board.refill(state)
    state.turns += 1
    state.current = (state.current + 1) % len(state.players)
    if state.tingent:
        play_tingent(state, turn.catalogue, turn.story)
    _count_down(turn)


def _tie_turn(turn: TurnContext) -> Steps[None]:
    yield from settle_tie(turn)
    _count_down(turn)


def _count_down(turn: TurnContext) -> None:
    """Count the turns left after the last trophy, unless Tingent has yet to finish its own."""
    state = turn.state
    if state.tingent and state.tingent.tie:
        return
    if state.turns_left is not None:
        state.turns_left -= 1
    elif not state.trophies:
        state.turns_left = len(state.players) - 1
        rest = " Everyone else has one more turn." if state.turns_left else ""
        turn.story.say(f"The last trophy has gone.{rest}")
