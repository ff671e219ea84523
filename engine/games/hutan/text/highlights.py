"""What the other players did that affects a seat."""

from engine.games.hutan.components import ANIMALS, COLOURS, card_name
from engine.games.hutan.state import TURNS, State
from engine.kit.phrases import listed
from engine.turn import who


def highlights(then: State, now: State, seat: int) -> list[str]:
    """Tell of the last round, the last of an Animal, the Pangolin and the cards that have gone."""
    lines = []
    if now.turns[seat] == TURNS - now.rules.turns_a_round:
        lines.append("This is the last round.")
    if now.rules.solo:
        return lines
    lines += [
        f"The last {ANIMALS[colour]} is gone, so {COLOURS[colour]} Areas attract no more Animals."
        for colour, left in enumerate(now.supply)
        if then.supply[colour] and not left
    ]
    if then.round == now.round:
        if then.pangolin_in_market and now.pangolin is not None and now.pangolin != seat:
            lines.append(f"{who(now.pangolin)} took the Pangolin.")
        if gone := [card for card in dict.fromkeys(then.market) if card not in now.market]:
            lines.append(f"Gone from the market: {listed(map(card_name, gone))}.")
    return lines
