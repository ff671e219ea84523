"""What the other players did that affects a seat."""

from engine.games.thornberrys.animals import ANIMALS
from engine.games.thornberrys.grid import NAMES
from engine.games.thornberrys.state import State
from engine.turn import who


def highlights(then: State, now: State, seat: int) -> list[str]:
    """Tell of a stolen photo, a swap of places, and the start of the race."""
    lines = [
        f"Your {ANIMALS[animal].name} photo was stolen. {who(holder)} has it now."
        for holder, album in enumerate(now.albums)
        for animal in album
        if holder != seat and animal in then.albums[seat]
    ]
    if then.movers[seat] != now.movers[seat]:
        lines.append(
            f"A Compass Card sent another player to your space, so you moved from "
            f"{NAMES[then.movers[seat]]} to {NAMES[now.movers[seat]]}."
        )
    if then.untaken and not now.untaken:
        lines.append(f"The last photo is taken. Race Home to {NAMES[now.board.home]}!")
    return lines
