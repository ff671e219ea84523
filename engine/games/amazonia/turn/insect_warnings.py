"""Warn before an Insect card that would do nothing. The rules still allow it."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.games.amazonia.cards.card_text import cost_text
from engine.games.amazonia.components import pieces
from engine.games.amazonia.components.pieces import FLOWER, INSECT_COPIES, MAX_SEEDS, TREE, VALUE
from engine.games.amazonia.market.catalogue import Purchase
from engine.games.amazonia.turn.bonuses import bonuses_on, toucan_choices
from engine.games.amazonia.turn.context import TurnContext
from engine.games.amazonia.turn.placement_rules import can_relocate, open_sites
from engine.turn import Option

_INSECT_TOKENS = {prefix + name for prefix in ("", "and-", "use-") for name in INSECT_COPIES}
_LIVES_PLACED = {
    "assassin-bug": pieces.PLANTS,
    "giant-stick-insect": (TREE,),
    "rainforest-bluewing": (FLOWER,),
    "harvest-spider": pieces.SMALL,
    "tarantula": pieces.LARGE,
}
_ONLY_GIVE_SEEDS = {
    "blushing-phantom",
    "bumblebee",
    "cramers-88",
    "lycorea-halia",
    "orchid-bee",
    "wasp",
}


def why_useless(turn: TurnContext, name: str) -> str:
    """Say why an Insect would do nothing if it were used now, or return "" if it would work."""
    state, player, jungle = turn.state, turn.player, turn.player.jungle
    masks = jungle.masks
    if name in _LIVES_PLACED and not any(_can_place(turn, kind) for kind in _LIVES_PLACED[name]):
        return "nothing that it gives is left and has a place"
    if name in _ONLY_GIVE_SEEDS and player.seeds == MAX_SEEDS:
        return f"you already hold {MAX_SEEDS} Seeds"
    match name:
        case "armed-spider" if not bonuses_on(turn, masks.free):
            return "no empty hex has a bonus"
        case "blushing-phantom" if not masks.animal_count:
            return "you have no Animal"
        case "cramers-88" if masks.count(TREE) < 2:
            return "you have fewer than 2 Trees"
        case "lycorea-halia" if masks.count(FLOWER) < 2:
            return "you have fewer than 2 Flowers"
        case "monkey-grasshopper" if not masks.count("toucan"):
            return "you have no Toucan"
        case "monkey-grasshopper" if not any(
            toucan_choices(turn, site) for site in masks.sites["toucan"]
        ):
            return "no Toucan of yours would gain a bonus"
        case "treehopper" if not can_relocate(jungle, turn.card_set):
            return "no Life can move"
        case "leaf-mimic-katydid" if not any(state.specials.values()):
            return "no Special tile is left"
        case "bullet-ant" | "leafcutter-ant" if not new_tokens(turn, name):
            return "the vault has no such token"
        case "panacanthus" if player.tracks["tile"] == len(turn.rules.values.tracks["tile"].costs):
            return "your marker is at the end of the Terrain track"
        case "warty-leaf-beetle" if not player.bag:
            return "your bag is empty"
        case "praying-mantis" if not player.play:
            return "you have no token in play"
        case "dung-beetle" if not player.boat:
            return "your boat is empty"
    return ""


def new_tokens(turn: TurnContext, ant: str) -> list[str]:
    """List the tokens in the vault that a Bullet Ant or a Leafcutter Ant could take."""
    value = 4 if ant == "bullet-ant" else 3
    return [token for token, left in turn.state.vault.items() if left and VALUE[token] == value]


def _can_place(turn: TurnContext, kind: str) -> bool:
    in_stock = kind in pieces.PLANTS or turn.state.stock[kind] > 0
    return in_stock and bool(open_sites(turn.player.jungle, turn.card_set, kind))


def with_warnings(turn: TurnContext, options: Iterable[Option]) -> list[Option]:
    """Mark each option that buys or plays an Insect which would do nothing."""
    return [_with_warning(turn, each) if each.token in _INSECT_TOKENS else each for each in options]


def _with_warning(turn: TurnContext, option: Option) -> Option:
    is_bought = isinstance(option.value, Purchase)
    name = option.value.name if is_bought else option.value
    # The tokens that pay for a Dung Beetle go to the boat, which gives it something to take.
    if is_bought and name == "dung-beetle":
        return option
    if not (reason := why_useless(turn, name)):
        return option
    price = cost_text(option.value.cost) if is_bought else "Free"
    return replace(option, detail=f"{price} · Does nothing now: {reason}", emoji="⚠️", warns=True)
