"""A turn: the Action Phase, the Clean-up Phase, and who is next."""

from functools import lru_cache, partial

from msgspec.structs import replace

from engine.games.amazonia import pieces, refusals
from engine.games.amazonia.actions import perform
from engine.games.amazonia.bonuses import collect, settle
from engine.games.amazonia.catalogue import CARD_MENU, OTHERS_MENU, Ware
from engine.games.amazonia.checkout import check_out
from engine.games.amazonia.insects import use_insect
from engine.games.amazonia.pieces import PLANTS, Tokens, joined, without
from engine.games.amazonia.placing import place_life, place_special
from engine.games.amazonia.play import Play, has_gaps, refill, token_options
from engine.games.amazonia.setup import setup_turn
from engine.games.amazonia.sites import has_site, open_sites
from engine.games.amazonia.solo import advance_comet
from engine.games.amazonia.state import State
from engine.games.amazonia.wares import for_sale
from engine.games.amazonia.words import INSECT_TEXT, UNIQUE_TEXT, title, tokens_text
from engine.phrases import counted
from engine.turn import Option, Prompt, Steps, Story

# As many as fit on a panel beside the two menus.
_BUTTONS = 10
# Stands among the boons while a held Insect may still be played this turn.
_FREE_INSECT = "free-insect"
_REFILL = Option(
    "refill",
    "Turn up new cards and tiles",
    detail="Otherwise the gaps are filled when your turn ends",
    group=CARD_MENU,
    reveals=True,
)
_KEEP_NO_MORE = Option("none", "Keep no more")
_UNIQUES = {
    name: Option(name, title(name), name, detail=f"Free. {power}", emoji="⭐")
    for name, (_, power) in UNIQUE_TEXT.items()
}
_HELD = {
    name: Option(f"use-{name}", f"Play {title(name)}", name, detail=text, group=CARD_MENU)
    for name, text in INSECT_TEXT.items()
}


def due(state: State) -> tuple[int, ...]:
    # Last placements are made together, unless the Special tiles might not go round.
    if state.phase == "finish" and min(state.specials.values()) < len(state.waiting):
        return state.waiting[:1]
    return state.waiting


def turn(state: State, seat: int, story: Story) -> Steps[None]:
    play = Play(state, seat, story)
    if state.phase == "play":
        yield from _action_phase(play)
        yield from _clean_up(play)
        _pass_on(state, seat)
        return
    yield from setup_turn(play) if state.phase == "setup" else _last_placements(play)
    state.waiting = tuple(other for other in state.waiting if other != seat)
    if not state.waiting:
        state.phase, state.waiting = ("play", (0,)) if state.phase == "setup" else ("over", ())


def is_last_turn(state: State) -> bool:
    """Tell whether the seat that is due will certainly not play again."""
    return state.round >= pieces.SOLO_TURNS if state.comet else state.final_player is not None


def _tokens_at_risk(play: Play) -> int:
    room = 0 if is_last_turn(play.state) else play.player.tracks["storage"] + 1
    return max(0, len(play.player.play) - room)


@lru_cache(maxsize=64)
def _end_option(lost: int) -> Option:
    if not lost:
        return Option("end", "End turn", aliases=("pass",))
    return Option(
        "end",
        f"End turn, losing {counted(lost, 'token')}",
        aliases=("pass", "end turn"),
        emoji="⚠️",
        warns=True,
    )


@lru_cache(maxsize=2048)
def _question(tokens: Tokens, seeds: int) -> str:
    held = tokens_text(tokens) + (f" and {counted(seeds, 'Seed')}" if seeds else "")
    return f"You have {held}. What next?"


def _action_phase(play: Play) -> Steps[None]:
    state, player = play.state, play.player
    state.boons = player.stored = ()
    if state.comet:
        gifts, state.comet.gifts = state.comet.gifts, ()
        yield from collect(play, gifts)
    powers = player.jungle.survey.where.keys() & player.uniques
    state.boons = joined((_FREE_INSECT,) if player.insects else (), *powers)
    explain = partial(refusals.action, play)
    payments = 0
    while True:
        wares = for_sale(play) if payments < pieces.MAX_PAYMENTS else []
        end = _end_option(_tokens_at_risk(play) if wares else 0)
        options = [*wares, *_free_actions(play, wares), end]
        if len(options) > _BUTTONS and len([o for o in options if not o.group]) > _BUTTONS:
            options = [_in_menu(o) if o.token in pieces.TRACKS else o for o in options]
        chosen = yield Prompt("action", _question(player.play, player.seeds), options, explain)
        if chosen is end:
            break
        if isinstance(chosen.value, Ware):
            payments += 1
            yield from perform(play, (yield from check_out(play, chosen.value)))
        elif chosen is _REFILL:
            yield from refill(state, state.decks)
        elif chosen.value in player.uniques:
            yield from settle(play, chosen.value)
            play.grant(chosen.value)
        else:
            play.use(_FREE_INSECT)
            player.insects = without(player.insects, chosen.value)
            play.say(f"played {title(chosen.value)}")
            yield from use_insect(play, chosen.value)
    if not play.story.public:
        play.say("took no action")
    if end.warns:
        play.story.whisper(
            f"⚠️ {counted(_tokens_at_risk(play), 'token')} unspent and not kept. Within reach this "
            f"turn: {', '.join([option.label for option in wares[:4]])}."
        )


def _in_menu(option: Option) -> Option:
    """Make way for the animals' buttons."""
    return replace(option, group=OTHERS_MENU)


def _free_actions(play: Play, wares: list[Option]) -> list[Option]:
    player, decks = play.player, play.state.decks
    jungle, options = player.jungle, []
    for name in player.uniques:
        if name not in jungle.survey.where and open_sites(jungle, play.rules.refuge, name):
            options.append(_UNIQUES[name])
    if player.insects and play.has(_FREE_INSECT):
        options += [_HELD[name] for name in dict.fromkeys(player.insects)]
    tile_unseen = has_gaps(decks["tile"]) and any(ware.token == "tile" for ware in wares)
    if tile_unseen or has_gaps(decks["insect"]) or has_gaps(decks["scenery"]):
        options.append(_REFILL)
    return options


def _clean_up(play: Play) -> Steps[None]:
    state, player = play.state, play.player
    last = is_last_turn(state)
    kept = () if last else (yield from _store(player.play, player.tracks["storage"] + 1))
    player.boat = joined(player.boat, *without(player.play, *kept))
    player.play = player.stored = kept
    state.boons = None
    if not last:
        yield from play.draw(pieces.DRAW_SIZE, closing=True)
    yield from refill(state, state.decks, closing=True)
    if state.comet:
        yield from advance_comet(play, state.comet)


def _store(left: Tokens, room: int) -> Steps[Tokens]:
    if len(left) <= room:
        return left
    explain = refusals.only("Only tokens left in your play area can be kept")
    kept: Tokens = ()
    while len(kept) < room:
        options = [*token_options(without(left, *kept)), _KEEP_NO_MORE]
        question = f"Keep which token for next turn? You have room for {room - len(kept)}"
        token = (yield Prompt("keep", question, options, explain, False)).value
        if token is None:
            break
        kept = joined(kept, token)
    return kept


def _pass_on(state: State, seat: int) -> None:
    following = (seat + 1) % len(state.players)
    if state.final_player is None:
        last_round = pieces.SOLO_TURNS if state.comet else pieces.LAST_ROUND
        over = following == 0 and state.round == last_round
    else:
        over = following == state.final_player
    if not over:
        state.waiting = (following,)
        state.round += following == 0
    elif state.rules.lightning:
        state.phase, state.waiting = "finish", tuple(range(len(state.players)))
    else:
        state.phase, state.waiting = "over", ()


def _last_placements(play: Play) -> Steps[None]:
    """End Lightning mode with a Tree, a Flower and a Special tile, which earn nothing."""
    left: tuple[str, ...] = (*PLANTS, "special")
    explain = refusals.only(
        "Place a Tree, a Flower and a Special tile, each once, where there is room"
    )
    while options := [Option(name, title(name), name) for name in left if _has_room(play, name)]:
        name = (yield Prompt("finish", "Last placements: which next?", options, explain)).value
        left = without(left, name)
        if name in PLANTS:
            yield from place_life(play, name, bonuses=False)
        else:
            yield from place_special(play, optional=False)
    if not play.story.public:
        play.say("had no last placements to make")


def _has_room(play: Play, name: str) -> bool:
    if name in PLANTS:
        return has_site(play.player.jungle, play.rules.refuge, name)
    return any(play.state.specials.values())
