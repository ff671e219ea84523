"""Each player's first turn: choosing a captain, a hand and any extra resources."""

from engine.games.wondrous.cards.captains import CAPTAINS, captain_names, captain_text
from engine.games.wondrous.components.constants import OPENING_HAND
from engine.games.wondrous.context import TurnContext
from engine.games.wondrous.steps import refusals
from engine.games.wondrous.steps.gains import add_resource
from engine.games.wondrous.steps.questions import RESOURCE_OPTIONS, choose
from engine.games.wondrous.turn.beasts import deal_beasts
from engine.kit.phrases import clipped
from engine.kit.tuples import without
from engine.turn import Option, Reveal, Steps

_EXTRA_RESOURCE = "You start later, so take an extra resource. Which?"


def choose_opening(turn: TurnContext) -> Steps[None]:
    """Keep a captain and four cards, and take an extra resource for each earlier seat."""
    state, me = turn.state, turn.me
    group = "Captains" if state.tingent else ""
    options = [
        Option(name, name.title(), name, detail=clipped(captain_text(name), 100), group=group)
        for name in me.offered
    ]
    unlocked_by = "achievement or Beast" if state.expansion else "achievement"
    question = f"Choose your captain. The ability is locked until your first {unlocked_by}"
    captain = yield from choose("captain", question, options)
    left, kept = me.hand, tuple[int, ...]()
    if state.scenario.opening_cards:
        left, kept = (), me.hand
    while len(kept) < OPENING_HAND:
        question = f"Keep which card? ({len(kept) + 1} of {OPENING_HAND})"
        options = [turn.catalogue.keep_options[number] for number in left]
        card = yield from choose("keep", question, options, refusals.not_on_offer)
        left, kept = without(left, card.number), (*kept, card.number)
    turn.say(f"chose {captain.title()} and {len(kept)} cards")
    me.captain, me.offered, me.hand = captain, (), kept
    state.discards += left
    extras = list(RESOURCE_OPTIONS)
    for _ in range((turn.seat - state.first) % len(state.players)):
        resource = yield from choose("resource", _EXTRA_RESOURCE, extras)
        extras = [option for option in extras if option.value != resource]
        add_resource(turn, resource)
    if state.tingent and CAPTAINS[captain].copies:
        yield Reveal("Two captains are drawn for Morgan to copy", closing=True)
        others = without(captain_names(state.expansion), captain)
        state.tingent.boards = tuple(state.chance.shuffled(others)[:2])
        turn.add_result("Morgan may copy " + " or ".join(map(str.title, state.tingent.boards)))
    if state.expansion and not state.choosing and not state.drafters:
        yield Reveal("The Beast pool is drawn", closing=True)
        deal_beasts(state)
        turn.add_result("the Beast pool is " + ", ".join(map(str.title, state.beasts)))
