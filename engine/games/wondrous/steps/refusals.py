"""Why a typed word is not on offer: the `explain` function of each question.

Each returns None for a word that it knows nothing about. None of them gives away a hidden card.
"""

import re

from engine.games.wondrous.components.constants import BEAST_EGGS, CREW, counts_text
from engine.games.wondrous.components.island import LAKE, MOUNTAIN, PLAIN
from engine.games.wondrous.components.values import VALUES
from engine.games.wondrous.context import TurnContext
from engine.games.wondrous.state import State

_HEX = re.compile(r"[a-j]\d{1,2}")
_BASIC_ACTION_WORDS = ("crew", "captain", "place", "recharge", "beast", "claim", "play")


def not_on_offer(word: str) -> str | None:
    """Explain a card's name at a choice of cards."""
    return f"{word.title()} is not among these cards" if word in VALUES.defaults.creatures else None


def harvest(word: str) -> str | None:
    """Explain a word at the choice of what to gain from habitats."""
    if word in VALUES.defaults.creatures:
        return "Each habitat next to your crew gives one Wilderness card of that habitat"
    return "Gain from the habitats first" if word in ("done", "end") else _free_action(word)


def lake(state: State, word: str) -> str | None:
    """Explain a hex at a Discovery."""
    if word in state.terrain.island.hexes:
        return f"A tile goes on a lake with no tile yet, and {word} is not one"
    return None


def spot(turn: TurnContext, word: str) -> str | None:
    """Explain one or two hexes at the placing of crew."""
    state, names = turn.state, _HEX.findall(word)
    hexes = state.terrain.island.hexes
    for name in names:
        if name not in hexes:
            return f"{name} is not on the island"
        if hexes[name].terrain not in (PLAIN, MOUNTAIN):
            no_tile = hexes[name].terrain == LAKE and name in state.terrain.lakes
            return f"Crew can't stand on {name}, which is a {'lake' if no_tile else 'habitat'}"
        if hexes[name].bit & state.occupied():
            return f"{name} already has crew on it"
        if hexes[name].terrain == MOUNTAIN and not any(turn.me.stock):
            return f"{name} is a mountain, which costs 1 resource"
    if not names:
        return None
    return (
        "Crew covers two adjoining vacant hexes of plain or mountain; a mountain costs 1 resource"
    )


def _free_action(word: str) -> str | None:
    if word.startswith("net") and word not in VALUES.defaults.creatures:
        return "A net buys an egg next to your crew, or a special effect there once a turn"
    if word.startswith("use"):
        return "Energy must be on a card of your own. Each works once a turn, if it has any effect"
    return None


def _card(turn: TurnContext, word: str) -> str | None:
    if word not in VALUES.defaults.creatures:
        return None
    for card in (turn.catalogue.cards[number] for number in turn.me.hand):
        if card.name.lower() == word:
            cost, stock = counts_text(card.cost), counts_text(turn.me.stock)
            return f"{card.name} costs {cost}, and you have {stock}"
    return f"{word.title()} is not in your hand"


def _beast(turn: TurnContext) -> str:
    if not turn.state.expansion:
        return "This game is played without Beasts"
    if turn.me.beast:
        return "You may have only one Beast"
    return f"A Beast takes {BEAST_EGGS} unhatched eggs, and you have {sum(turn.me.unhatched)}"


def action(turn: TurnContext, word: str) -> str | None:
    """Explain a word at the choice of a basic action."""
    me = turn.me
    if word in ("crew", "place", "captain"):
        out = me.captain_at if word == "captain" else len(me.crew_at) == CREW - 1
        return "That piece is on the island until you Recharge" if out else "No spot is vacant"
    if word == "recharge":
        needed = turn.power.crew_to_recharge
        return f"Recharge needs {needed} crew on the island, and you have {len(me.spots)} there"
    if word == "beast":
        return _beast(turn)
    if word in ("done", "end", "pass", "skip"):
        return "You must take a basic action; there is no passing"
    if word == "play":
        return "You can play a card from your hand that you can pay for"
    if _HEX.match(word):
        return "Say which piece goes there first: crew or captain"
    if reason := _card(turn, word) or _free_action(word):
        return reason
    if word.startswith(("claim", *(key.split("+")[0] for key in turn.state.goals))):
        return (
            "An achievement needs a marker, a vacant slot and enough cards, icons or unhatched "
            "eggs, and is claimed once"
        )
    return None


def afterwards(turn: TurnContext, word: str, *, second_card: bool) -> str | None:
    """Explain a word once the basic action is under way or done."""
    if second_card and (reason := _card(turn, word)):
        return reason
    if word in _BASIC_ACTION_WORDS or word in VALUES.defaults.creatures:
        return "A turn has one basic action, and playing cards is two cards at most"
    return _free_action(word)
