"""What each Insect card does."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.games.amazonia.cards.card_text import EMOJI, title, total_text
from engine.games.amazonia.components.pieces import (
    BIRDS,
    FLOWER,
    HERPTILES,
    LARGE,
    MAMMALS,
    PLANTS,
    SMALL,
    TREE,
    VALUE,
    sorted_with,
)
from engine.games.amazonia.turn import refusals
from engine.games.amazonia.turn.bonuses import (
    bonuses_on,
    choose_bonuses,
    collect,
    compost,
    place_and_collect,
    toucan_bonuses,
)
from engine.games.amazonia.turn.context import TurnContext, give_seeds, token_options
from engine.games.amazonia.turn.decks import discard
from engine.games.amazonia.turn.insect_warnings import new_tokens, why_useless
from engine.games.amazonia.turn.placement_rules import open_sites
from engine.games.amazonia.turn.placing import relocate
from engine.kit.options import DONE, SKIP
from engine.kit.tuples import without
from engine.turn import Option, Prompt, Steps

# These Insects only give bonuses.
_BONUS_INSECTS = {
    "bumblebee": ("seed",),
    "flannel-moth": ("draw", "draw"),
    "hercules-beetle": ("compost",),
    "leaf-mimic-katydid": ("special",),
    "morpho": ("seed", "draw"),
    "orchid-bee": ("seed", "seed"),
}
_DRAW_NOW = replace(DONE, label="Draw now", reveals=True)


def use_insect(turn: TurnContext, name: str) -> Steps[None]:
    """Carry out an Insect card as far as it can be, and discard it."""
    if reason := why_useless(turn, name):
        turn.story.whisper(f"⚠️ {title(name)} does nothing for you: {reason}.")
    turn.by_insect = True
    yield from _effect(turn, name)
    turn.by_insect = False
    discard(turn.state, "insect", name)


def _effect(turn: TurnContext, name: str) -> Steps[None]:
    masks = turn.player.jungle.masks
    match name:
        case "armed-spider":
            empty = bonuses_on(turn, masks.free)
            question = "Armed Spider: gain two of the bonuses on your empty hexes"
            yield from collect(turn, (yield from choose_bonuses(empty, 2, question)))
        case "giant-centipede":
            three, question = ("seed", "draw", "compost"), "Giant Centipede: gain two of these"
            yield from collect(turn, (yield from choose_bonuses(three, 2, question)))
        case "assassin-bug":
            first = yield from _place_one_of(turn, PLANTS, "Which plant first?")
            yield from _place_one_of(turn, [plant for plant in PLANTS if plant != first], "Place")
        case "giant-stick-insect" | "rainforest-bluewing":
            yield from place_and_collect(turn, TREE if name == "giant-stick-insect" else FLOWER)
        case "harvest-spider" | "tarantula":
            size = LARGE if name == "tarantula" else SMALL
            left = [species for species in size if turn.state.stock[species]]
            yield from _place_one_of(turn, left, "Place which Animal?")
        case "blushing-phantom":
            turn.gain_seeds(sum(masks.count(*kinds) > 0 for kinds in (BIRDS, MAMMALS, HERPTILES)))
        case "cramers-88" | "lycorea-halia":
            turn.gain_seeds(masks.count(TREE if name == "cramers-88" else FLOWER) // 2)
        case "wasp":
            turn.gain_seeds(2)
            others = [other for other in turn.state.players if other is not turn.player]
            gained = [give_seeds(other, 1) for other in others]
            if any(gained):
                turn.story.say("Everyone else with room gained a Seed.")
        case "bullet-ant" | "leafcutter-ant":
            stocked = new_tokens(turn, name)
            gain_token(turn, (yield from _choose_token("gain", "Take which new token?", stocked)))
        case "jewel-caterpillar":
            if token := (yield from compost(turn)):
                gain_token(turn, f"{VALUE[token] + 1}{token[1]}")
        case "leaf-footed-bug" | "panacanthus":
            turn.grant(name)
        case "monkey-grasshopper":
            yield from _repeat_toucan(turn)
        case "treehopper":
            covered = yield from relocate(turn, bonuses=True)
            yield from collect(turn, bonuses_on(turn, covered))
        case "praying-mantis":
            yield from _redraw(turn)
        case "warty-leaf-beetle":
            yield from _compost_from_bag(turn)
        case "dung-beetle" | "turquoise-cicada":
            yield from _fetch(turn, from_boat=name == "dung-beetle")
        case _:
            yield from collect(turn, _BONUS_INSECTS[name])


def gain_token(turn: TurnContext, token: str) -> None:
    """Move a token from the vault to the boat, if the vault has one."""
    if turn.state.vault.get(token):
        turn.state.vault[token] -= 1
        turn.player.boat = sorted_with(turn.player.boat, token)
        turn.say(f"took a {title(token)} token")


def _choose_token(kind: str, question: str, tokens: Sequence[str]) -> Steps[str]:
    """Ask for one of some tokens. Return "" if there are none."""
    if not tokens:
        return ""
    explain = refusals.always("That token is not there to be taken")
    return str((yield Prompt(kind, question, token_options(tokens), explain, settled=False)).value)


def _compost_from_bag(turn: TurnContext) -> Steps[None]:
    player = turn.player
    options = token_options(player.bag)
    if not options:
        return
    # With one kind of token, Skip would add a question, so only "More choices" offers it.
    if len(options) > 1 or turn.more_choices:
        options.append(SKIP)
        explain = refusals.always("Compost a token that is in your bag, or skip")
    else:
        explain = refusals.always(
            f"Your bag has one kind of token. To keep it, {refusals.USE_MORE}"
        )
    chosen = yield Prompt("compost-bag", "Compost which token?", options, explain, settled=False)
    if chosen is not SKIP:
        player.bag = without(player.bag, chosen.value)
        turn.state.vault[chosen.value] += 1
        turn.say(f"composted a {title(chosen.value)} token")


def _fetch(turn: TurnContext, *, from_boat: bool) -> Steps[None]:
    """Pick a token out of the boat or the bag. A bag has no order, so nothing is revealed."""
    player = turn.player
    if not from_boat and not player.bag:
        player.bag, player.boat = player.boat, ()
    source = player.boat if from_boat else player.bag
    if token := (yield from _choose_token("fetch", "Take which token into play?", source)):
        if from_boat:
            player.boat = without(source, token)
        else:
            player.bag = without(source, token)
        player.play = sorted_with(player.play, token)
        turn.say(f"fetched a {title(token)} token")


def _place_one_of(turn: TurnContext, kinds: Sequence[str], question: str) -> Steps[str]:
    """Ask which kind of Life to place, and place it. Return the kind, or "" if none fits."""
    options = [
        Option(kind, title(kind), kind, emoji=EMOJI[kind])
        for kind in kinds
        if open_sites(turn.player.jungle, turn.card_set, kind)
    ]
    if not options:
        return ""
    explain = refusals.always("This card places only what is offered, in stock and has a place")
    kind: str = (yield Prompt("life", question, options, explain, settled=False)).value
    yield from place_and_collect(turn, kind)
    return kind


def _repeat_toucan(turn: TurnContext) -> Steps[None]:
    jungle = turn.player.jungle
    names = {site: jungle.name_of(site) for site in jungle.masks.sites.get("toucan", ())}
    options = [Option(name, f"Toucan on {name}", site, (name,)) for site, name in names.items()]
    if options:
        explain = refusals.always("Name the hex of one of your Toucans")
        site = (
            yield Prompt("toucan", "Use which Toucan again?", options, explain, settled=False)
        ).value
        yield from collect(turn, (yield from toucan_bonuses(turn, site)))


def _redraw(turn: TurnContext) -> Steps[None]:
    """Discard any tokens from the play area, and draw as many."""
    player = turn.player
    explain = refusals.always("Discard tokens from your play area")
    gone: tuple[str, ...] = ()
    while player.play:
        options = [*token_options(player.play), _DRAW_NOW if gone else SKIP]
        question = (
            f"Discard a token to draw another? Discarded so far: {total_text(gone) or 'nothing'}"
        )
        token = (yield Prompt("redraw", question, options, explain, settled=False)).value
        if token is None:
            break
        player.play, player.boat = without(player.play, token), sorted_with(player.boat, token)
        gone += (token,)
    if gone:
        turn.say(f"discarded {total_text(gone)}")
        yield from turn.draw(len(gone))
