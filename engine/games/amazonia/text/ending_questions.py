"""The ways to end a turn, and the question about which tokens to keep."""

from itertools import combinations

from msgspec.structs import replace

from engine.games.amazonia.components.pieces import DRAW_SIZE, VALUE, Tokens
from engine.games.amazonia.text.symbols import holdings_text, tokens_in_emoji
from engine.games.amazonia.turn.context import TurnContext
from engine.games.amazonia.turn.turn import storage_room
from engine.kit.phrases import counted
from engine.kit.tuples import without
from engine.question import Choice, Group, Question, choice_of
from engine.turn import Option, Prompt

# While something can still be bought, only this many ways to end the turn are buttons.
_ENDINGS_BESIDE_PURCHASES = 2
_MOST_ENDINGS = 5


def _best_to_keep(tokens: Tokens, room: int) -> list[Tokens]:
    """List the different ways to keep `room` tokens, most valuable first."""
    ways = dict.fromkeys(combinations(sorted(tokens, reverse=True), room))
    return sorted(ways, key=lambda kept: -sum(VALUE[token] for token in kept))


def end_choices(turn: TurnContext, end: Option) -> tuple[Group, list[Choice]]:
    """Return the usual ways to end the turn, each one tap, and any for a menu of rare choices."""
    left, room = turn.player.play, storage_room(turn)
    wasted = counted(len(left) - room, "token")
    warning = f"If you end now, {wasted} will be wasted" if end.warns else ""
    if not left or not room or (len(left) <= room and not turn.more_choices):
        label = f"End turn, keep {tokens_in_emoji(left)}" if left and room else "End turn"
        ending = replace(choice_of(end), label=label, ends_turn=True, warns=end.warns)
        return Group([ending], warning), []
    endings = [
        Choice(
            (end.token, *kept),
            f"End turn, keep {tokens_in_emoji(kept)}",
            emoji=end.emoji,
            ends_turn=True,
            warns=end.warns,
        )
        for kept in _best_to_keep(left, min(room, len(left)))
    ]
    shown = _ENDINGS_BESIDE_PURCHASES if end.warns else _MOST_ENDINGS
    return Group(endings[:shown], warning), [
        Choice((end.token,), "End turn, and choose what to keep")
    ]


def keep_question(turn: TurnContext, prompt: Prompt) -> Question:
    """Ask which unspent tokens to keep. The prompt's focus holds those kept so far."""
    kept, (*tokens, stop) = prompt.focus, prompt.options
    left = without(turn.player.play, *kept)
    room = min(storage_room(turn) - len(kept), len(left))
    ways = _best_to_keep(left, room)
    endings = [
        Choice(way, f"End turn, keep {tokens_in_emoji((*kept, *way))}", ends_turn=True)
        for way in (ways if room == 1 else ways[:_MOST_ENDINGS])
    ]
    one_by_one = [Choice((each.token,), f"Keep {each.label}") for each in tokens if room > 1]
    fewer = f"End turn, keep {f'only {tokens_in_emoji(kept)}' if kept else 'nothing'}"
    others = [*one_by_one, Choice((stop.token,), fewer, ends_turn=True)]
    return Question(
        "What will you keep for next turn?",
        [Group(endings), Group(others, "Keep something else…", rare=True)],
        [
            holdings_text(turn.player),
            f"Your storage holds {counted(storage_room(turn), 'token')}. The rest go to your boat, "
            f"to be drawn again later. Then you draw {DRAW_SIZE}.",
        ],
        topic="Clean-up",
    )
