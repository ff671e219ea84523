"""A turn: the Action Phase, the Clean-up Phase, and who is next."""

from functools import partial

from msgspec.structs import replace

from engine.games.amazonia.cards.card_text import INSECT_TEXT, title, tokens_text
from engine.games.amazonia.components import pieces
from engine.games.amazonia.components.pieces import PLANTS, Tokens, sorted_with
from engine.games.amazonia.market.budget import Budget
from engine.games.amazonia.market.catalogue import CARD_MENU, OTHERS_MENU, Purchase
from engine.games.amazonia.state import State
from engine.games.amazonia.turn import refusals
from engine.games.amazonia.turn.actions import perform
from engine.games.amazonia.turn.bonuses import collect
from engine.games.amazonia.turn.checkout import check_out
from engine.games.amazonia.turn.context import TurnContext, token_options
from engine.games.amazonia.turn.decks import can_refill, refill
from engine.games.amazonia.turn.insect_warnings import with_warnings
from engine.games.amazonia.turn.insects import use_insect
from engine.games.amazonia.turn.offers import for_sale
from engine.games.amazonia.turn.opening import opening_turn
from engine.games.amazonia.turn.placement_rules import open_sites
from engine.games.amazonia.turn.placing import place_life
from engine.games.amazonia.turn.solo import advance_comet, gift_source
from engine.games.amazonia.turn.tiles import place_special
from engine.games.amazonia.turn.uniques import place_unique, unique_options
from engine.kit.phrases import counted
from engine.kit.tuples import without
from engine.turn import Option, Prompt, Steps, Story, who

# Kept in `State.boons` while a held Insect may still be played this turn.
_FREE_INSECT = "free-insect"
_REFILL = Option(
    "refill",
    "Turn up new cards and tiles",
    detail="Otherwise the gaps are filled when your turn ends",
    group=CARD_MENU,
    reveals=True,
)
_REFILL_MAY_END = replace(
    _REFILL, detail="This also ends your turn, unless you can buy one of them"
)
_REFILL_ENDS = replace(_REFILL, detail="This also ends your turn: you can afford no card")
_MORE_CHOICES = Option(
    "more",
    "More choices this turn",
    detail="Overpay, reorder bonuses, place a Unique Animal between purchases, discard tokens",
    aliases=("more choices",),
    group=OTHERS_MENU,
)
_KEEP_NO_MORE = Option("none", "Keep no more")
_LEFT_IN_PLAY = refusals.always("Only tokens left in your play area can be kept")
_HELD_INSECTS = {
    name: Option(
        f"use-{name}",
        f"Play {title(name)} free",
        name,
        detail=f"Yours, one a turn · {text}",
        aliases=(f"play {title(name)}",),
        group=CARD_MENU,
    )
    for name, text in INSECT_TEXT.items()
}


def due(state: State) -> tuple[int, ...]:
    """Return the seats that may play now."""
    # Last placements are made together, unless there might be too few Special tiles for everyone.
    if state.phase == "finish" and min(state.specials.values()) < len(state.waiting):
        return state.waiting[:1]
    return state.waiting


def play(state: State, seat: int, story: Story) -> Steps[None]:
    """Play one seat's turn, in any phase of the game."""
    turn = TurnContext(state, seat, story)
    if state.phase == "play":
        yield from _action_phase(turn)
        yield from _clean_up(turn)
        _end_turn(state, seat)
        return
    yield from opening_turn(turn) if state.phase == "setup" else _last_placements(turn)
    state.waiting = without(state.waiting, seat)
    if state.waiting:
        return
    if state.phase == "finish":
        state.phase = "over"
        return
    state.phase, state.waiting = "play", (state.first_player,)
    if not state.comet:
        story.say(f"{who(state.first_player)} goes first.")


def storage_room(turn: TurnContext) -> int:
    """Count the tokens that could be kept: none, if the player will certainly not play again."""
    state = turn.state
    last = state.round >= pieces.SOLO_TURNS if state.comet else state.final_player is not None
    return 0 if last else turn.player.tracks["storage"] + 1


def _end_option(lost: int) -> Option:
    """Offer to end the turn, with a warning if that would waste tokens."""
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
    """Take actions until the player ends the turn."""
    player = turn.player
    yield from _start_turn(turn)
    explain = partial(refusals.action, turn)
    payments = 0
    while True:
        budget = turn.budget()
        offers = for_sale(turn, budget) if payments < pieces.MAX_PAYMENTS else []
        # Tokens that cannot be kept count as lost only if they could still buy something.
        lost = len(player.play) - storage_room(turn) if offers else 0
        end = _end_option(lost)
        options = [*with_warnings(turn, offers), *_free_actions(turn, budget, offers), end]
        seeds = f" and {counted(player.seeds, 'Seed')}" if player.seeds else ""
        question = f"You have {tokens_text(player.play)}{seeds}. What next?"
        focus = (_MORE_CHOICES.token,) if turn.more_choices else ()
        chosen = yield Prompt("action", question, options, explain, focus=focus)
        if chosen is end:
            break
        if isinstance(chosen.value, Purchase):
            payments += 1
            bought = yield from check_out(turn, budget, chosen.value)
            yield from perform(turn, chosen.value.action, bought)
        else:
            yield from _take_free_action(turn, chosen)
    if not turn.story.public:
        turn.say("took no action")
    if end.warns:
        affordable = ", ".join(option.label for option in offers[:4])
        turn.story.whisper(
            f"⚠️ {counted(lost, 'token')} unspent and not kept. "
            f"Within reach this turn: {affordable}."
        )


def _start_turn(turn: TurnContext) -> Steps[None]:
    """Collect the bonuses from Black Comet's move, and make this turn's powers available."""
    state, player = turn.state, turn.player
    state.boons, player.stored = (), ()
    if state.comet:
        gifts, state.comet.gifts = state.comet.gifts, ()
        for gift in dict.fromkeys(gifts):
            turn.story.whisper(f"{title(gift)} is a gift from {gift_source(state, gift)}.")
        yield from collect(turn, gifts)
    for name in player.uniques:
        if name in player.jungle.masks.hexes_of:
            turn.grant(name)
    if player.insects:
        turn.grant(_FREE_INSECT)


def _free_actions(turn: TurnContext, budget: Budget, offers: list[Option]) -> list[Option]:
    """Offer what needs no payment: a Unique Animal, a held Insect, a refill, and more choices."""
    options = unique_options(turn)
    if turn.has(_FREE_INSECT):
        held = (_HELD_INSECTS[name] for name in dict.fromkeys(turn.player.insects))
        options += with_warnings(turn, held)
    gaps = [name for name, deck in turn.state.decks.items() if can_refill(deck)]
    can_act = bool(offers or options)
    if gaps and can_act:
        options.append(_REFILL)
    elif gaps and gaps != ["tile"]:
        # With nothing else to do, a new card might be affordable, but a new tile would not be.
        options.append(_REFILL_MAY_END if "card" in budget.limits else _REFILL_ENDS)
    # With nothing else to do the turn ends by itself, and this option would add a tap.
    if (offers or options) and not turn.more_choices:
        options.append(_MORE_CHOICES)
    return options


def _take_free_action(turn: TurnContext, chosen: Option) -> Steps[None]:
    player, name = turn.player, chosen.value
    if chosen is _MORE_CHOICES:
        turn.more_choices = True
    elif chosen.token == _REFILL.token:
        yield from refill(turn.state, turn.state.decks)
    elif name in player.uniques:
        yield from place_unique(turn, name)
    else:
        turn.use(_FREE_INSECT)
        player.insects = without(player.insects, name)
        turn.say(f"played {title(name)}")
        yield from use_insect(turn, name)


def _clean_up(turn: TurnContext) -> Steps[None]:
    """Keep some tokens, draw new ones, refill the pools, and move Black Comet."""
    state, player = turn.state, turn.player
    room, kept = storage_room(turn), player.play
    if len(kept) > room or turn.more_choices:
        kept = yield from _store(player.play, room)
        player.boat = sorted_with(player.boat, *without(player.play, *kept))
    player.play = player.stored = kept
    state.boons = None
    if room:
        yield from turn.draw(pieces.DRAW_SIZE, closing=True)
    yield from refill(state, state.decks, closing=True)
    if state.comet:
        yield from advance_comet(turn, state.comet)


def _store(left: Tokens, room: int) -> Steps[Tokens]:
    """Ask which of the unspent tokens to keep."""
    kept: Tokens = ()
    while len(kept) < min(room, len(left)):
        options = [*token_options(without(left, *kept)), _KEEP_NO_MORE]
        question = f"Keep which token for next turn? You have room for {room - len(kept)}"
        prompt = Prompt("keep", question, options, _LEFT_IN_PLAY, settled=False, focus=kept)
        token = (yield prompt).value
        if token is None:
            break
        kept = sorted_with(kept, token)
    return kept


def _end_turn(state: State, seat: int) -> None:
    """Pass the turn to the next seat, or end the game."""
    following = (seat + 1) % len(state.players)
    round_is_over = following == state.first_player
    if state.final_player is None:
        last_round = pieces.SOLO_TURNS if state.comet else pieces.LAST_ROUND
        over = round_is_over and state.round == last_round
    else:
        over = following == state.final_player
    if not over:
        state.waiting = (following,)
        if round_is_over:
            state.round += 1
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
