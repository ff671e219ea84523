"""Explain why a typed word is not on offer. The word has been reduced to letters and digits."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from engine.games.amazonia.cards.card_text import (
    UNIQUE_TEXT,
    cost_text,
    terrain_rule_text,
    title,
    tokens_text,
    with_article,
)
from engine.games.amazonia.components import pieces
from engine.games.amazonia.components.pieces import PLANTS, SPECIES, TERRAINS, TRACKS, UNIQUES
from engine.games.amazonia.jungle.jungle import Jungle
from engine.games.amazonia.market.payment import PRICED_IN, Terms, terms_met
from engine.games.amazonia.turn.context import TurnContext
from engine.games.amazonia.turn.placement_rules import open_sites
from engine.kit.phrases import counted
from engine.notation import spelling

USE_MORE = "choose “more” before the purchase"


def always(rule: str) -> Callable[[str], str]:
    """Return an explainer that gives the same rule for every word."""
    return lambda _: rule


def action(turn: TurnContext, word: str) -> str | None:
    """Say why something cannot be bought or placed now."""
    state, player, values = turn.state, turn.player, turn.rules.values
    cards = {spelling(name): name for name in (*values.insects, *values.scenery)}
    if word == "more":
        return "“More” is chosen once a turn, before your last action"
    if word == "refill":
        return "The pools have no gap to fill, or your turn is ending and will fill it"
    if word in UNIQUES:
        if word not in player.uniques or word in player.jungle.masks.hexes_of:
            return f"You have no {title(word)} left to place"
        return _no_room(turn, word)
    if word in SPECIES:
        if not state.stock[word]:
            return f"The Refuge has no {title(word)} left"
        price = cost_text(turn.rules.cards[word].cost)
    elif word in TRACKS:
        costs = values.tracks[word].costs
        if player.tracks[word] == len(costs):
            return "Your marker is at the end of that track"
        if word == "tile" and not (state.decks["tile"].pile or any(state.decks["tile"].pool)):
            return "There are no Terrain tiles left"
        resource = pieces.RESOURCE_NAMES[PRICED_IN[word]]
        price = f"{costs[player.tracks[word]]} {resource}"
    elif word in values.bonuses:
        if word in turn.bonuses_bought:
            return "Each bonus can be bought once a turn"
        return f"{title(word)} takes {values.bonuses[word]} Currency, and something to use it on"
    elif word.startswith("buy"):
        return "A token must be in the vault, and within your Currency. The Market shows the prices"
    elif word in cards:
        return f"{title(cards[word])} must be face up, and within your Water"
    elif any(name.startswith(f"{word}-") for name in cards.values()):
        return "A Nature card must be face up, and within your Water"
    else:
        return None
    if word in SPECIES + PLANTS and not open_sites(player.jungle, turn.card_set, word):
        return _no_room(turn, word)
    return f"That costs {price}, and you have {tokens_text(player.play)}"


def _no_room(turn: TurnContext, kind: str) -> str:
    return f"There is no place for {with_article(kind)}. {_needs(turn, kind)}"


def _needs(turn: TurnContext, kind: str) -> str:
    needs = f"It needs {terrain_rule_text(turn.card_set.terrain_rules[kind])}"
    if kind in UNIQUES:
        needs += f", {UNIQUE_TEXT[kind].condition}"
    if turn.rules.scenario == pieces.CLOSE_CONNECTION and kind not in PLANTS:
        needs += ", and all your Animals must stay joined"
    return needs


def payment(turn: TurnContext, terms: Sequence[Terms], word: str) -> str | None:
    """Say why a typed payment, or a further purchase with it, is refused."""
    if word.startswith("and"):
        return "One payment buys one type of action, and only what you can afford and place"
    if not re.fullmatch(r"([1-4][clwf]|s)+", word):
        return None
    tokens, seeds = tuple(sorted(re.findall(r"[1-4][clwf]", word))), word.count("s")
    player = turn.player
    if Counter(tokens) - Counter(player.play) or seeds > player.seeds:
        return f"You have {tokens_text(player.play)} and {counted(player.seeds, 'Seed')}"
    if terms_met(tokens, seeds, terms):
        how = "choose “other”" if turn.more_choices else f"{USE_MORE}, then pay with “other”"
        return f"The payments on offer waste no token. To overpay, {how}"
    return "That is not enough. A Seed, or any two tokens, pays 1 of anything"


def site(turn: TurnContext, jungle: Jungle, kind: str, word: str) -> str | None:
    """Say why a Life cannot go on a hex."""
    names = jungle.land.names
    if word not in names:
        return f"Your jungle has no hex {word}" if re.fullmatch(r"[a-z]\d\d?", word) else None
    index = names.index(word)
    if life := jungle.life_on(index):
        return f"{word} holds {with_article(life.kind)}, and a hex holds one Life"
    terrain = TERRAINS[jungle.land.terrain[index]].title()
    return f"The {title(kind)} cannot go on {word} ({terrain}). {_needs(turn, kind)}"
