"""A turn: the Action Phase, the Clean-up Phase, and who is next."""

from functools import lru_cache, partial

from msgspec.structs import replace

from engine.games.amazonia.cards.card_text import INSECT_TEXT, UNIQUE_TEXT, title
from engine.games.amazonia.components import pieces
from engine.games.amazonia.components.pieces import PLANTS, Tokens, sorted_with
from engine.games.amazonia.market.budget import budget_of
from engine.games.amazonia.market.catalogue import CARD_MENU, OTHERS_MENU, Purchase
from engine.games.amazonia.state import State
from engine.games.amazonia.turn import refusals
from engine.games.amazonia.turn.actions import perform
from engine.games.amazonia.turn.bonuses import collect, place_and_collect
from engine.games.amazonia.turn.checkout import check_out
from engine.games.amazonia.turn.context import TurnContext, has_gaps, refill, token_options
from engine.games.amazonia.turn.insects import use_insect
from engine.games.amazonia.turn.offers import for_sale
from engine.games.amazonia.turn.opening import opening_turn
from engine.games.amazonia.turn.placement_rules import open_sites
from engine.games.amazonia.turn.placing import place_life, place_special
from engine.games.amazonia.turn.solo import advance_comet
from engine.kit.phrases import counted
from engine.kit.tuples import without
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
_LEFT_IN_PLAY = refusals.always("Only tokens left in your play area can be kept")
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


def play(state: State, seat: int, story: Story) -> Steps[None]:
    turn = TurnContext(state, seat, story)
    return _action_phase(turn) if state.phase == "play" else _simultaneous_turn(turn)


def _simultaneous_turn(turn: TurnContext) -> Steps[None]:
    state, seat = turn.state, turn.seat
    yield from opening_turn(turn) if state.phase == "setup" else _last_placements(turn)
    state.waiting = tuple(other for other in state.waiting if other != seat)
    if not state.waiting:
        state.phase, state.waiting = ("play", (0,)) if state.phase == "setup" else ("over", ())


def _storage_room(turn: TurnContext) -> int:
    """Count the tokens that could be kept: none, if the player will certainly not play again."""
    state = turn.state
    last = state.round >= pieces.SOLO_TURNS if state.comet else state.final_player is not None
    return 0 if last else turn.player.tracks["storage"] + 1


@lru_cache(maxsize=64)
def _end_option(lost: int) -> Option:
    if lost <= 0:
        return Option("end", "End turn", aliases=("pass",))
    return Option(
        "end",
        f"End turn, losing {counted(lost, 'token')}",
        aliases=("pass", "end turn"),
        emoji="⚠️",
        warns=True,
    )


def _action_phase(turn: TurnContext) -> Steps[None]:
    state, player = turn.state, turn.player
    state.boons = player.stored = ()
    if state.comet:
        gifts, state.comet.gifts = state.comet.gifts, ()
        yield from collect(turn, gifts)
    for name in player.uniques:
        if name in player.jungle.masks.hexes_of:
            turn.grant(name)
    if player.insects:
        turn.grant(_FREE_INSECT)
    explain = partial(refusals.action, turn)
    catalogue, payments = turn.card_set.catalogue, 0
    while True:
        hand = budget_of(catalogue, player.play, player.seeds, state.boons)
        wares = for_sale(turn, hand) if payments < pieces.MAX_PAYMENTS else []
        end = _end_option(len(player.play) - _storage_room(turn) if wares else 0)
        options = wares + _free_actions(turn, wares)
        options.append(end)
        # Beside the animals, the buttons are at most three tracks, two Unique Animals and End.
        if len(hand.animals) > 4 and len([o for o in options if not o.group]) > _BUTTONS:
            options = [_in_menu(o) if o.token in pieces.TRACKS else o for o in options]
        chosen = yield Prompt("action", hand.question, options, explain)
        if chosen is end:
            break
        if isinstance(chosen.value, Purchase):
            payments += 1
            bought = yield from check_out(turn, hand, chosen.value)
            yield from perform(turn, chosen.value.action, bought)
        elif chosen is _REFILL:
            yield from refill(state, state.decks)
        elif chosen.value in player.uniques:
            yield from place_and_collect(turn, chosen.value)
            turn.grant(chosen.value)
        else:
            turn.use(_FREE_INSECT)
            player.insects = without(player.insects, chosen.value)
            turn.say(f"played {title(chosen.value)}")
            yield from use_insect(turn, chosen.value)
    if not turn.story.public:
        turn.say("took no action")
    if end.warns:
        lost = counted(len(player.play) - _storage_room(turn), "token")
        within = ", ".join([option.label for option in wares[:4]])
        turn.story.whisper(f"⚠️ {lost} unspent and not kept. Within reach this turn: {within}.")
    yield from _clean_up(turn)


def _in_menu(option: Option) -> Option:
    """Make way for the animals' buttons."""
    return replace(option, group=OTHERS_MENU)


def _free_actions(turn: TurnContext, wares: list[Option]) -> list[Option]:
    player, decks = turn.player, turn.state.decks
    jungle, options = player.jungle, []
    for name in player.uniques:
        if name not in jungle.masks.hexes_of and open_sites(jungle, turn.card_set, name):
            options.append(_UNIQUES[name])
    if player.insects and turn.has(_FREE_INSECT):
        options += [_HELD[name] for name in dict.fromkeys(player.insects)]
    for name, deck in decks.items():
        if not all(deck.pool) and has_gaps(deck) and (name != "tile" or _sells_tile(wares)):
            options.append(_REFILL)
            break
    return options


def _sells_tile(wares: list[Option]) -> bool:
    return "tile" in [ware.token for ware in wares]


def _clean_up(turn: TurnContext) -> Steps[None]:
    state, player = turn.state, turn.player
    room, kept = _storage_room(turn), player.play
    if len(kept) > room:
        kept = yield from _store(player.play, room)
        player.boat = sorted_with(player.boat, *without(player.play, *kept))
    player.play = player.stored = kept
    state.boons = None
    if room:
        yield from turn.draw(pieces.DRAW_SIZE, closing=True)
    yield from refill(state, state.decks, closing=True)
    if state.comet:
        yield from advance_comet(turn, state.comet)
    _end_turn(state, turn.seat)


def _store(left: Tokens, room: int) -> Steps[Tokens]:
    kept: Tokens = ()
    while len(kept) < room:
        options = [*token_options(without(left, *kept) if kept else left), _KEEP_NO_MORE]
        question = f"Keep which token for next turn? You have room for {room - len(kept)}"
        token = (yield Prompt("keep", question, options, _LEFT_IN_PLAY, False)).value
        if token is None:
            break
        kept = sorted_with(kept, token)
    return kept


def _end_turn(state: State, seat: int) -> None:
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


def _last_placements(turn: TurnContext) -> Steps[None]:
    """End Lightning mode with a Tree, a Flower and a Special tile, which earn nothing."""
    left: tuple[str, ...] = (*PLANTS, "special")
    explain = refusals.always(
        "Place a Tree, a Flower and a Special tile, each once, where there is room"
    )
    while options := [Option(name, title(name), name) for name in left if _has_room(turn, name)]:
        name = (yield Prompt("finish", "Last placements: which next?", options, explain)).value
        left = without(left, name)
        if name in PLANTS:
            yield from place_life(turn, name, bonuses=False)
        else:
            yield from place_special(turn, optional=False)
    if not turn.story.public:
        turn.say("had no last placements to make")


def _has_room(turn: TurnContext, name: str) -> bool:
    if name in PLANTS:
        return bool(open_sites(turn.player.jungle, turn.card_set, name))
    return any(turn.state.specials.values())
