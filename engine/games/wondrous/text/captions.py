"""The words that go with each sheet's picture: whatever the picture leaves out."""

from engine.game import BOARD
from engine.games.wondrous.components.island import habitat_of
from engine.games.wondrous.state import State
from engine.games.wondrous.text import describe, solo
from engine.turn import who

_MAX_CHARACTERS = 3500
_CLAIMING = (
    "You claim an achievement as your action. It gives its VP, a marker's reward and a "
    "trophy, and you may claim each once. For a species, count the icons on your played cards and "
    "your unhatched eggs. The eggs that you use hatch."
)


def _board(view: State) -> list[str]:
    habitats = sorted(view.terrain.habitats.items())
    effects = [f"{name} {habitat.effect}" for name, habitat in habitats if habitat.special]
    pool = [f"{habitat.title} ({habitat.effect})" for habitat in map(habitat_of, view.pool)]
    return [
        describe.next_recharge(view),
        f"Special effects: {' · '.join(effects)}.",
        f"Discovery tiles: {', '.join(pool) or 'none'}.",
        describe.egg_supply(view),
        describe.egg_hexes(view),
        *(
            f"{who(seat)}: {player.points} VP on the track, {describe.next_reward(player.points)}."
            for seat, player in enumerate(view.players)
        ),
        *solo.tingent_lines(view),
    ]


def caption(view: State, sheet: str, seat: int) -> str:
    """Explain the board's signs. For any other sheet, give the text of its cards."""
    if sheet == BOARD:
        return "\n".join(_board(view))
    lead = f"{_CLAIMING}\n" if sheet == describe.ACHIEVEMENTS else ""
    return lead + describe.describe(view, sheet, seat, _MAX_CHARACTERS - len(lead))
