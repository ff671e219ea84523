"""The words that go with each sheet's picture: what it leaves out, and how to read it."""

from engine.game import BOARD, HAND, PLAYER
from engine.games.amazonia.cards.card_text import HOUSE_NOTE, title, unique_text
from engine.games.amazonia.scoring import score
from engine.games.amazonia.state import State
from engine.games.amazonia.text import describe
from engine.kit.phrases import clipped, counted
from engine.turn import who

_LONGEST = 3500


def featured_seat(view: State) -> int:
    """Return the seat whose jungle the board shows: the last to play."""
    return view.first_player if view.last_seat is None else view.last_seat


def caption(view: State, sheet: str, seat: int) -> str:
    if sheet == BOARD:
        lines = _board(view)
    elif sheet == PLAYER:
        lines = _close_up(view, seat)
    elif sheet == HAND:
        lines = _hand(view, seat)
    elif sheet == describe.TRACKS:
        lines = _tracks(view)
    else:
        lines = describe.describe(view, sheet, seat).splitlines()
    return clipped("\n".join(f"- {line}" for line in lines), _LONGEST)


def _board(view: State) -> list[str]:
    return [
        f"{describe.status(view)}.",
        f"This is the jungle of {who(featured_seat(view))}, with the last turn outlined in white.",
        "The column shows the Animals left in the Refuge.",
    ]


def _close_up(view: State, seat: int) -> list[str]:
    points = ", ".join(f"{line} {n}" for line, n in score(view, seat).lines if n)
    return [f"Points: {points or 'none yet'}.", *describe.card_lines(view, view.players[seat])]


def _hand(view: State, seat: int) -> list[str]:
    player = view.players[seat]
    if dealt := [name for name in player.dealt if name]:
        return [f"{title(name)}: {unique_text(view.rules.values, name)}." for name in dealt]
    return [
        "The top row is what you can spend. Your boat refills your bag when it runs out.",
        f"You can keep {counted(player.tracks['storage'] + 1, 'token')} between turns.",
        *describe.card_lines(view, player),
    ]


def _tracks(view: State) -> list[str]:
    first = "first two markers" if len(view.players) == 4 else "first marker"
    return [
        "Each step shows its price, its points and its bonus. You score the step that you end on.",
        "Storage shows how many tokens you can keep between turns.",
        f"A bonus in a gold ring is Limited: it is for the {first} only.",
        *describe.comet_lines(view),
        HOUSE_NOTE,
    ]
