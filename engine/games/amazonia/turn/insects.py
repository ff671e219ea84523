"""What each Insect card does."""

from collections.abc import Sequence

from engine.games.amazonia.cards.card_text import EMOJI, title, tokens_text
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
    joined,
    without,
)
from engine.games.amazonia.turn import refusals
from engine.games.amazonia.turn.bonuses import (
    bonuses_on,
    choose_bonuses,
    collect,
    compost,
    settle,
    toucan_bonuses,
)
from engine.games.amazonia.turn.context import SKIP, Play, discard, give_seeds, token_options
from engine.games.amazonia.turn.placement_rules import open_sites
from engine.games.amazonia.turn.placing import relocate
from engine.turn import Option, Prompt, Steps

PLAIN_BONUSES = {
    "bumblebee": ("seed",),
    "flannel-moth": ("draw", "draw"),
    "hercules-beetle": ("compost",),
    "leaf-mimic-katydid": ("special",),
    "morpho": ("seed", "draw"),
    "orchid-bee": ("seed", "seed"),
}
_DONE = Option("done", "Draw now", aliases=("skip",), reveals=True)


def use_insect(play: Play, name: str) -> Steps[None]:
    """Carry out an Insect card as far as it can be, and discard it."""
    play.by_insect = True
    yield from _effect(play, name)
    play.by_insect = False
    discard(play.state, "insect", name)


def _effect(play: Play, name: str) -> Steps[None]:
    survey = play.player.jungle.survey
    match name:
        case "armed-spider":
            empty = bonuses_on(play, survey.free)
            question = "Gain two of the bonuses on your empty hexes"
            yield from collect(play, (yield from choose_bonuses(empty, 2, question)))
        case "giant-centipede":
            three = ("seed", "draw", "compost")
            yield from collect(play, (yield from choose_bonuses(three, 2, "Gain two of these")))
        case "assassin-bug":
            first = yield from _place_one_of(play, PLANTS, "Which plant first?")
            yield from _place_one_of(play, [plant for plant in PLANTS if plant != first], "Place")
        case "giant-stick-insect" | "rainforest-bluewing":
            yield from settle(play, TREE if name == "giant-stick-insect" else FLOWER)
        case "harvest-spider" | "tarantula":
            size = LARGE if name == "tarantula" else SMALL
            left = [species for species in size if play.state.stock[species]]
            yield from _place_one_of(play, left, "Place which Animal?")
        case "blushing-phantom":
            play.gain_seeds(sum(survey.count(*kinds) > 0 for kinds in (BIRDS, MAMMALS, HERPTILES)))
        case "cramers-88" | "lycorea-halia":
            play.gain_seeds(survey.count(TREE if name == "cramers-88" else FLOWER) // 2)
        case "wasp":
            play.gain_seeds(2)
            others = [other for other in play.state.players if other is not play.player]
            if sum([give_seeds(other, 1) for other in others]):
                play.story.say("Everyone else with room gained a Seed.")
        case "bullet-ant" | "leafcutter-ant":
            value = 4 if name == "bullet-ant" else 3
            stocked = [t for t, left in play.state.vault.items() if left and VALUE[t] == value]
            gain_token(play, (yield from _pick("gain", "Take which new token?", stocked)))
        case "jewel-caterpillar":
            if token := (yield from compost(play)):
                gain_token(play, f"{VALUE[token] + 1}{token[1]}")
        case "leaf-footed-bug" | "panacanthus":
            play.grant(name)
        case "monkey-grasshopper":
            yield from _repeat_toucan(play)
        case "treehopper":
            yield from collect(play, bonuses_on(play, (yield from relocate(play, bonuses=True))))
        case "praying-mantis":
            yield from _redraw(play)
        case "dung-beetle" | "turquoise-cicada" | "warty-leaf-beetle":
            yield from _rummage(play, name)
        case _:
            yield from collect(play, PLAIN_BONUSES[name])


def gain_token(play: Play, token: str) -> None:
    """Move a token from the vault to the boat, if the vault has one."""
    if play.state.vault.get(token):
        play.state.vault[token] -= 1
        play.player.boat = joined(play.player.boat, token)
        play.say(f"took a {title(token)} token")


def _pick(kind: str, question: str, tokens: Sequence[str]) -> Steps[str]:
    if not tokens:
        return ""
    explain = refusals.only("That token is not there to be taken")
    return str((yield Prompt(kind, question, token_options(tokens), explain, False)).value)


def _rummage(play: Play, name: str) -> Steps[None]:
    """Pick a token out of the boat or the bag. A bag has no order, so nothing is revealed."""
    player = play.player
    if name == "warty-leaf-beetle":
        if token := (yield from _pick("compost-bag", "Compost which token?", player.bag)):
            player.bag = without(player.bag, token)
            play.state.vault[token] += 1
            play.say(f"composted {token.upper()}")
        return
    from_boat = name == "dung-beetle"
    if not from_boat and not player.bag:
        player.bag, player.boat = player.boat, ()
    heap = player.boat if from_boat else player.bag
    if token := (yield from _pick("fetch", "Take which token into play?", heap)):
        if from_boat:
            player.boat = without(heap, token)
        else:
            player.bag = without(heap, token)
        player.play = joined(player.play, token)
        play.say(f"fetched {token.upper()}")


def _place_one_of(play: Play, kinds: Sequence[str], question: str) -> Steps[str]:
    options = [
        Option(kind, title(kind), kind, emoji=EMOJI[kind])
        for kind in kinds
        if open_sites(play.player.jungle, play.refuge, kind)
    ]
    if not options:
        return ""
    explain = refusals.only("This card places only what is offered, in stock and has a place")
    kind: str = (yield Prompt("life", question, options, explain, False)).value
    yield from settle(play, kind)
    return kind


def _repeat_toucan(play: Play) -> Steps[None]:
    jungle = play.player.jungle
    names = {site: jungle.name_of(site) for site in jungle.survey.sites.get("toucan", ())}
    options = [Option(name, f"Toucan on {name}", site, (name,)) for site, name in names.items()]
    if options:
        explain = refusals.only("Name the hex of one of your Toucans")
        site = (yield Prompt("toucan", "Use which Toucan again?", options, explain, False)).value
        yield from collect(play, (yield from toucan_bonuses(play, site)))


def _redraw(play: Play) -> Steps[None]:
    player = play.player
    explain = refusals.only("Discard tokens from your play area")
    gone: tuple[str, ...] = ()
    while player.play:
        options = [*token_options(player.play), _DONE if gone else SKIP]
        question = f"Discard a token to draw another? Discarded so far: {tokens_text(gone)}"
        token = (yield Prompt("redraw", question, options, explain, False)).value
        if token is None:
            break
        player.play, player.boat = without(player.play, token), joined(player.boat, token)
        gone += (token,)
    if gone:
        play.say(f"discarded {tokens_text(gone)}")
        yield from play.draw(len(gone))
