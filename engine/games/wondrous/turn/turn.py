"""A turn: one basic action among any number of free ones, and then the passing of play."""

from collections.abc import Iterable
from functools import partial

from engine.games.wondrous.card_types import Card, Effect
from engine.games.wondrous.cards.captains import unlock
from engine.games.wondrous.cards.catalogue import Box
from engine.games.wondrous.components.constants import BEAST_EGGS, HAND_LIMIT, NO_CARD, without
from engine.games.wondrous.steps import board, cardplay, eggs, gains, refusals
from engine.games.wondrous.steps.context import Move, choose
from engine.games.wondrous.turn import free_actions, goals, placing
from engine.games.wondrous.turn.tingent import tingent_turn
from engine.kit.phrases import clipped
from engine.turn import Option, Reveal, Steps

_CREW = Option("crew", "Place crew", "crew", aliases=("place", "place crew"), emoji="🥾")
_CAPTAIN = Option("captain", "Place captain", "captain", emoji="🧭")
_BEAST = Option("beast", "Gain a Beast", "beast", detail="Hatch 4 eggs.", emoji="🐉")
# Indexed by whether something hidden is then turned up.
_RECHARGE = [
    Option("recharge", "Recharge", "recharge", emoji="🏕️", reveals=r) for r in (False, True)
]
_DONE = [Option("done", "End turn", "done", aliases=("end",), reveals=r) for r in (False, True)]
_TIME_REVEALS = {"T": "A time token will be turned up", "S": "A new Wilderness will be dealt"}


def _playable(move: Move) -> list[Option]:
    box = move.box
    return [box.to_play[n] for n in move.me.hand if cardplay.can_pay(move, box.cards[n])]


def _basic_actions(move: Move) -> list[Option]:
    state, me = move.state, move.me
    out = len(me.spots)
    options = []
    if out < 3 and placing.has_room(move):
        options += [_CREW] if len(me.crew_at) < 2 else []
        options += [] if me.captain_at else [_CAPTAIN]
    if state.beasts and not me.beast and sum(me.unhatched) >= BEAST_EGGS:
        options.append(_BEAST)
    listed = _playable(move) + goals.claim_options(move)
    if out >= move.power.crew_to_recharge or not (options or listed):
        options.append(_RECHARGE[board.next_time_space(state) in _TIME_REVEALS])
    return options + listed


def take_turn(move: Move) -> Steps[None]:
    """Play the turn of a seat whose set-up is done."""
    state = move.state
    state.marked, state.to_act, state.trophies_before = (), True, state.trophies
    explain = partial(refusals.action, move)
    action = None
    while not action:
        hand = ", ".join([move.box.cards[number].name for number in move.me.hand]) or "nothing"
        question = clipped(f"Choose an action. In hand: {hand}", 200)
        action = yield from free_actions.ask(
            move, "action", question, _basic_actions(move), explain, True
        )
    state.to_act = False
    ability = None
    if isinstance(action, Card):
        yield from cardplay.play(move, action)
    elif isinstance(action, tuple):
        yield from goals.claim(move, *action)
    elif action == "recharge":
        yield from _recharge(move)
    elif action == "beast":
        yield from _gain_beast(move)
    else:
        ability = yield from placing.place(move, action == "captain")
    yield from _wind_down(move, isinstance(action, Card), ability)
    yield from _pass_play(move)


def _closes_on_reveal(move: Move) -> bool:
    state = move.state
    return bool(state.tingent) or (NO_CARD in state.wilderness and board.cards_left(state))


def _wind_down(move: Move, second_card: bool, ability: Effect | None) -> Steps[None]:
    while True:
        cards = _playable(move) if second_card else []
        question = "Play a second card, or end your turn" if cards else "Anything else?"
        options = [_DONE[_closes_on_reveal(move)], *cards]
        if ability and ability.ready(move):
            options.append(placing.ability_option(move, ability))
        explain = partial(refusals.afterwards, move, second_card)
        answer = yield from free_actions.ask(move, "more", question, options, explain, True)
        if isinstance(answer, Card):
            second_card = False
            yield from cardplay.play(move, answer)
        elif ability and answer == "ability":
            yield from gains.apply(move, ability)
            ability = None
        elif answer:
            return


def _recharge(move: Move) -> Steps[None]:
    state, me, box = move.state, move.me, move.box
    me.captain_at, me.crew_at = "", ()
    move.say("recharged")
    if reveal := _TIME_REVEALS.get(board.next_time_space(state)):
        yield Reveal(reveal)
    if result := board.advance_time(state):
        move.note(result)
    yield from gains.gain_net(move)
    while len(me.hand) > HAND_LIMIT:
        options = [box.to_discard[number] for number in me.hand]
        question = f"Discard down to {HAND_LIMIT} cards ({len(me.hand) - HAND_LIMIT} to go)"
        if card := (
            yield from free_actions.ask(move, "discard", question, options, refusals.not_on_offer)
        ):
            me.hand = without(me.hand, card.number)
            yield from cardplay.discard(move, card)
    yield from gains.in_any_order(
        [box.to_run[card.number] for card in move.tally.recharges],
        lambda card: cardplay.run_recharge_card(move, card, move.power.recharge_runs),
        partial(free_actions.ask, move),
    )


def beast_options(box: Box, names: Iterable[str]) -> list[Option]:
    """Offer Beasts."""
    return [
        Option(
            name,
            # With no last word, typing the name and then two eggs could spell the label.
            f"{beast.name} · {beast.icons} Beast",
            name,
            detail=clipped(beast.power.text, 100),
            group="Beasts",
        )
        for name in names
        for beast in [box.beasts[name]]
    ]


def _gain_beast(move: Move) -> Steps[None]:
    state = move.state
    name = yield from choose("beast", "Gain which Beast?", beast_options(move.box, state.beasts))
    move.say(f"gained the Beast {name.title()}")
    yield from eggs.hatch(move, BEAST_EGGS, exactly=True)
    state.beasts = without(state.beasts, name)
    move.me.beast = name
    yield from unlock(move)


def _pass_play(move: Move) -> Steps[None]:
    state = move.state
    if _closes_on_reveal(move):
        yield Reveal("Tingent plays" if state.tingent else "The Wilderness is refilled", True)
        board.refill(state)
    state.turns += 1
    state.current = (state.current + 1) % len(state.players)
    if state.tingent:
        tingent_turn(state, move.box, move.story)
    if state.turns_left is not None:
        state.turns_left -= 1
    elif not state.trophies:
        state.turns_left = len(state.players) - 1
        rest = " Everyone else has one more turn." if state.turns_left else ""
        move.story.say(f"The last trophy has gone.{rest}")
