"""The six bonuses, and the placements that earn them."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.games.amazonia.cards.card_text import BONUS_TEXT, tile_text, title
from engine.games.amazonia.components.pieces import (
    FLOWER,
    MAX_SEEDS,
    SPECIES_TO_END,
    TERRAINS,
    TREE,
)
from engine.games.amazonia.jungle.land import Site
from engine.games.amazonia.state import species_gone
from engine.games.amazonia.turn import refusals
from engine.games.amazonia.turn.context import LATER, TurnContext
from engine.games.amazonia.turn.decks import discard, refill, take
from engine.games.amazonia.turn.offers import for_sale
from engine.games.amazonia.turn.placing import place_life, relocate
from engine.games.amazonia.turn.tiles import place_special
from engine.kit.masks import Mask, bits, lowest_index
from engine.kit.options import SKIP
from engine.kit.phrases import listed
from engine.kit.tuples import without
from engine.turn import Option, Prompt, Steps

_OPTIONS = {name: Option(name, title(name), name, detail=text) for name, text in BONUS_TEXT.items()}
_DRAW_NOW = Option("draw", "Draw a token", "draw", reveals=True)
_EARNED = refusals.always("Take one of the bonuses on offer now, or skip; none can be saved")


def collect(turn: TurnContext, bonuses: Sequence[str]) -> Steps[None]:
    """Gain bonuses, in the order that the player chooses. Seeds are gained without asking."""
    turn.gain_seeds(bonuses.count("seed"))
    left = tuple(bonus for bonus in bonuses if bonus != "seed")
    while left:
        options, bonus = _bonus_options(left), left[0]
        # The other bonuses have a Skip of their own, but a Draw must be agreed to here.
        if len(options) > 1 or bonus == "draw":
            question = f"You have earned: {', '.join(map(title, left))}"
            bonus = (
                yield Prompt("bonus", question, [*options, SKIP], _EARNED, settled=False)
            ).value
            if bonus is None:
                return
        left = without(left, bonus)
        yield from _resolve(turn, bonus)


def collect_or_postpone(
    turn: TurnContext, bonuses: Sequence[str], piece: str
) -> Steps[tuple[str, ...]]:
    """Gain any of a track's bonuses before a piece is placed, and return those left for after."""
    turn.gain_seeds(bonuses.count("seed"))
    left = tuple(bonus for bonus in bonuses if bonus != "seed")
    explain = refusals.always("Take a track bonus now, or leave it until the piece is placed")
    question = f"Take a track bonus now, or later, once the {piece} is placed?"
    while left:
        options = [*_bonus_options(left), LATER]
        chosen = yield Prompt("bonus", question, options, explain, settled=False)
        if chosen is LATER:
            break
        left = without(left, chosen.value)
        yield from _resolve(turn, chosen.value)
    return left


def _bonus_options(bonuses: Sequence[str]) -> list[Option]:
    return [_DRAW_NOW if kind == "draw" else _OPTIONS[kind] for kind in dict.fromkeys(bonuses)]


def _resolve(turn: TurnContext, bonus: str) -> Steps[None]:
    """Carry out any bonus but a Seed."""
    if bonus == "draw":
        yield from turn.draw(1)
        if turn.has("turtle") and not turn.by_insect and turn.player.seeds < MAX_SEEDS:
            turn.use("turtle")
            turn.gain_seeds(1)
    elif bonus == "compost":
        yield from compost(turn)
    elif bonus == "relocate":
        yield from relocate(turn)
    elif bonus == "special":
        yield from place_special(turn)
    else:
        yield from _renew(turn)


def choose_bonuses(
    offered: Sequence[str], count: int, question: str, *, optional: bool = False
) -> Steps[list[str]]:
    """Choose up to `count` bonuses. If there are no more than that, ask only if `optional`."""
    left = tuple(bonus for bonus in offered if bonus)
    if len(left) <= count and not optional:
        return list(left)
    chosen: list[str] = []
    while left and len(chosen) < count:
        options = [option for name, option in _OPTIONS.items() if name in left]
        bonus = (
            yield Prompt("choose-bonus", question, [*options, SKIP], _EARNED, settled=False)
        ).value
        if bonus is None:
            break
        chosen.append(bonus)
        left = without(left, bonus)
    return chosen


class HeldToken(NamedTuple):
    """A token in the boat or the play area."""

    token: str
    in_boat: bool


def _compost_option(held: HeldToken, aliases: tuple[str, ...]) -> Option:
    where = "boat" if held.in_boat else "play"
    label = f"{title(held.token)} in {where}"
    return Option(f"{where}-{held.token}", label, held, aliases=aliases, group="Compost")


def compost(turn: TurnContext) -> Steps[str]:
    """Remove a token from the boat or the play area. Return it, or "" if none was removed."""
    player = turn.player
    # A token typed alone means the one in the boat, if it is in both places.
    options = [
        _compost_option(HeldToken(token, in_boat=True), aliases=(token,))
        for token in dict.fromkeys(player.boat)
    ] + [
        _compost_option(HeldToken(token, in_boat=False), () if token in player.boat else (token,))
        for token in dict.fromkeys(player.play)
    ]
    if not options:
        return ""
    explain = refusals.always("Compost takes a token from your boat or play area, not your bag")
    question = "Compost which token?"
    chosen = yield Prompt("compost", question, [*options, SKIP], explain, settled=False)
    if chosen is SKIP:
        return ""
    held: HeldToken = chosen.value
    if held.in_boat:
        player.boat = without(player.boat, held.token)
    else:
        player.play = without(player.play, held.token)
    turn.state.vault[held.token] += 1
    turn.say(f"composted a {title(held.token)} token")
    return held.token


def _pool_title(deck: str, place: int, item: str) -> str:
    return f"Tile {place + 1}" if deck == "tile" else title(item)


def _renew(turn: TurnContext) -> Steps[None]:
    """Replace up to two face-up tiles or cards."""
    state = turn.state
    yield from refill(state, state.decks)
    explain = refusals.always("Renew replaces face-up tiles and cards")
    replaced = []
    note = "" if for_sale(turn, turn.budget()) else " If you can then do nothing, your turn ends."
    for question in (f"Renew: replace a tile or card?{note}", f"Replace one more?{note}"):
        options = [
            Option(
                f"{name[0]}{place + 1}",
                _pool_title(name, place, item),
                (name, place),
                detail=tile_text(item) if name == "tile" else name.title(),
                group="Replace",
            )
            for name, deck in state.decks.items()
            for place, item in enumerate(deck.pool)
            if item
        ]
        chosen = yield Prompt("renew", question, [SKIP, *options], explain, settled=False)
        if chosen is SKIP:
            break
        name, place = chosen.value
        item = take(state, name, place)
        discard(state, name, item)
        replaced.append(_pool_title(name, place, item))
    if replaced:
        turn.say(f"renewed {listed(replaced)}")
        yield from refill(state, state.decks)


def bonuses_on(turn: TurnContext, hexes: Mask) -> list[str]:
    """List the Placement Bonuses printed on some of the player's hexes."""
    printed = turn.player.jungle.land.bonuses
    return [printed[index] for index in bits(hexes) if printed[index]]


def toucan_choices(turn: TurnContext, site: Site) -> list[str]:
    """List the bonuses that a Toucan's immediate effect could earn."""
    jungle = turn.player.jungle
    masks, around = jungle.masks, jungle.land.masks.around(site)
    match turn.rules.cards["toucan"].letter:
        case "A":
            return bonuses_on(turn, site)
        case "B":
            earned = (("seed", TREE), ("draw", FLOWER))
            return [bonus for bonus, plant in earned if around & masks.hexes_of.get(plant, 0)]
        case "C":
            return [turn.rules.values.toucan_c[TERRAINS[jungle.land.terrain[lowest_index(site)]]]]
    return bonuses_on(turn, around & masks.free)


def toucan_bonuses(turn: TurnContext, site: Site) -> Steps[list[str]]:
    """Return what a Toucan's immediate effect earns. Only card D can offer more than two."""
    question = "The Toucan gains two of the bonuses beside it"
    return (yield from choose_bonuses(toucan_choices(turn, site), 2, question))


def place_and_collect(
    turn: TurnContext, kind: str, then: tuple[str, ...] = (), also: Sequence[str] = ()
) -> Steps[None]:
    """Place a new Life, take it from the stock, and collect its bonuses along with `also`.

    `then` is as for `place_life`.
    """
    state = turn.state
    site = yield from place_life(turn, kind, then)
    if not site:
        yield from collect(turn, also)
        return
    if kind in state.stock:
        state.stock[kind] -= 1
        if not state.stock[kind]:
            turn.story.say(f"That was the last {title(kind)}.")
            if species_gone(state) == SPECIES_TO_END and not state.comet:
                state.final_player = turn.seat
                turn.story.say("Five species are gone: everyone else has one more turn.")
    earned = [*also, *bonuses_on(turn, site)]
    if kind == "toucan":
        earned += yield from toucan_bonuses(turn, site)
    yield from collect(turn, earned)
