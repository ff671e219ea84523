"""The few options at each prompt that the search should try."""

from collections.abc import Sequence

from engine.games.amazonia.ai.evaluation import evaluate, spending_value, turns_left
from engine.games.amazonia.ai.placements import (
    BONUS_VALUE,
    best_sites,
    best_special,
    best_to_move,
    tile_fits,
)
from engine.games.amazonia.components.pieces import MAX_SCENERY, RESOURCE, VALUE
from engine.games.amazonia.market.catalogue import Purchase
from engine.games.amazonia.market.payment import PRICED_IN
from engine.games.amazonia.market.payment_search import Payment
from engine.games.amazonia.scoring import jungle_scenery
from engine.games.amazonia.state import State
from engine.kit.masks import mask_of
from engine.kit.options import DONE, SKIP
from engine.turn import Option, Prompt

# Compost and storage are not bought with only this many turns left.
_LAST_TURNS = 2
# The evaluation cannot judge these, since what they give is hidden.
_HIDDEN_RESULTS = {"refill", "renew", "praying-mantis"}
_NEVER_TRIED = {*_HIDDEN_RESULTS, "more"}
# These are bought only in the last `_LATE_TURNS` turns, when the jungle is worth adjusting.
_LATE_BONUSES = {"relocate", "special"}
_LATE_TURNS = 8
# What it costs to spend a Seed, in points.
_SEED_VALUE = 2.5
# The Insects that help most in the first turns, best first: they improve the bag, or pay for that.
_OPENING_INSECTS = (
    "giant-centipede", "jewel-caterpillar", "hercules-beetle", "warty-leaf-beetle", "morpho",
    "orchid-bee", "wasp", "flannel-moth", "armed-spider", "giant-stick-insect",
    "rainforest-bluewing", "dung-beetle", "turquoise-cicada", "panacanthus", "bumblebee",
)  # fmt: skip
# A Scenery card is renewed unless it would gain this many points more than its price.
_SCENERY_PROFIT = 2


def shortlist(state: State, seat: int, prompt: Prompt) -> Sequence[Option]:
    """Return the options worth trying, best first."""
    options, player = prompt.options, state.players[seat]
    jungle, land, card_set = player.jungle, player.jungle.land, state.rules.card_set
    match prompt.kind:
        case "action":
            return _actions(options, turns_left(state, seat))
        case "pay":
            return _payments(options, turns_left(state, seat))
        case "place" | "place-second":
            return _hexes(state, seat, prompt)
        case "tile":
            pool = state.decks["tile"].pool
            fit_of = {o.token: tile_fits(land, pool[o.value], card_set)[0] for o in options}
            return sorted(options, key=lambda option: -fit_of[option.token].value)[:2]
        case "spot":
            centre = land.masks.tile_spots[tile_fits(land, prompt.focus[0], card_set)[0].spot]
            # If that spot is not on this page, the last option leads to the next page.
            return [option for option in options if option.value == centre] or options[-1:]
        case "rotation":
            tile, spot_number = prompt.focus
            fits = tile_fits(land, tile, card_set)
            fit = next(fit for fit in fits if fit.spot == int(spot_number) - 1)
            return [options[fit.turns]]
        case "special":
            terrains = [option for option in options if option is not SKIP]
            return [max(terrains, key=lambda option: best_special(jungle, option.value).value)]
        case "special-spot":
            token = best_special(jungle, prompt.focus[0]).token
            return [option for option in options if option.token == token] or options[:1]
        case "relocate":
            life = best_to_move(jungle, card_set, jungle_scenery(state.rules, player))
            return [option for option in options if option is SKIP or option.value == life]
        case "compost":
            weak = [o for o in options if o is not SKIP and VALUE[o.value.token] == 1]
            in_boat = [option for option in weak if option.value.in_boat]
            return (in_boat or weak)[:3] or [options[0], SKIP]
        case "keep" | "fetch":
            turns = turns_left(state, seat)
            tokens = [option for option in options if option.value]
            return sorted(tokens, key=lambda option: -spending_value((option.value,), turns))[:2]
        case "compost-bag":
            # Tokens are listed highest first.
            return [option for option in options if option is not SKIP][-2:]
        case "count-out":
            return [DONE] if DONE in options else options[:1]
        case "choose-bonus":
            return [max(options, key=lambda option: BONUS_VALUE.get(option.token, 0.0))]
        case "renew":
            return [_card_to_renew(state, seat, options)]
        case "draft":
            good = [o for name in _OPENING_INSECTS for o in options if o.value == name]
            return good[:1] or options
        case "bonus" | "move" | "move-second":
            return options[:1]
        case "redraw":
            # The last option stops discarding.
            return options[-1:]
    return options


def _actions(options: Sequence[Option], turns: int) -> list[Option]:
    """Drop what is too early or too late to help, and all but the best token of each resource."""
    kept: dict[str | int, Option] = {}
    for option in options:
        if option.token in _NEVER_TRIED or (option.token in _LATE_BONUSES and turns > _LATE_TURNS):
            continue
        if isinstance(option.value, Purchase) and option.value.action == "token":
            if turns > 1:
                # Tokens are listed from low to high, so a better one replaces the one before.
                kept[RESOURCE[option.value.name]] = option
        elif turns > _LAST_TURNS or option.token not in ("compost", "storage"):
            kept[option.token] = option
    return list(kept.values())


def _payments(options: Sequence[Option], turns: int) -> list[Option]:
    """Try the cheapest payment, one with fewer Seeds, and buying more with a big token."""
    payments = [option for option in options if isinstance(option.value, Payment)]
    if not payments:
        return [options[0]]
    payments.sort(key=lambda o: spending_value(o.value.tokens, turns) + _SEED_VALUE * o.value.seeds)
    cheapest, tried = payments[0].value, payments[:1]
    tried += [option for option in payments if option.value.seeds < cheapest.seeds][:1]
    if add_ons := [option for option in options if isinstance(option.value, Purchase)]:
        resource = PRICED_IN[add_ons[0].value.action]
        if any(VALUE[token] >= 3 and RESOURCE[token] == resource for token in cheapest.tokens):
            tried += add_ons[-2:]
    return tried


def _card_to_renew(state: State, seat: int, options: Sequence[Option]) -> Option:
    """Return the Scenery card that suits the seat least, or `SKIP` if each is worth buying."""
    if len(state.players[seat].scenery) == MAX_SCENERY:
        return SKIP
    now = evaluate(state, seat)

    def profit(option: Option) -> float:
        if option is SKIP:
            return _SCENERY_PROFIT
        name, bought = state.decks["scenery"].pool[option.value[1]], state.copy()
        bought.players[seat].scenery += (name,)
        return evaluate(bought, seat) - now - state.rules.values.scenery[name].cost

    return min([o for o in options if o is SKIP or o.value[0] == "scenery"], key=profit)


def _hexes(state: State, seat: int, prompt: Prompt) -> Sequence[Option]:
    """Return a hex of the best site that includes the hex already chosen, if there is one."""
    player, rules = state.players[seat], state.rules
    kind, *chosen_names = prompt.focus
    chosen = mask_of(player.jungle.land.names.index(name) for name in chosen_names)
    held, turns = jungle_scenery(rules, player), turns_left(state, seat)
    for site in best_sites(player.jungle, rules.card_set, held, kind, turns):
        if site & chosen == chosen:
            for option in prompt.options:
                if site & (1 << option.value):
                    return [option]
    return prompt.options[:1]
