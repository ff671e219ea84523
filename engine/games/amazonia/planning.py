"""How a waiting seat's next turn may be tried."""

from collections import Counter

from engine.game import Planning
from engine.games.amazonia.cards.card_text import title
from engine.games.amazonia.components.pieces import TERRAINS
from engine.games.amazonia.state import State
from engine.plans import CannotPlan


def _make_due(state: State, seat: int) -> None:
    if state.phase == "finish" or _has_had_last_turn(state, seat):
        raise CannotPlan("You have played your last full turn.")
    state.phase, state.waiting = "play", (seat,)


def _has_had_last_turn(state: State, seat: int) -> bool:
    if state.final_player is None:
        return False
    count, mover = len(state.players), state.waiting[0]
    return (seat - mover) % count >= (state.final_player - mover) % count


def _pieces(state: State, seat: int) -> Counter[str]:
    player = state.players[seat]
    land = player.jungle.land
    pieces = Counter({f"{title(track)} track": step for track, step in player.tracks.items()})
    pieces["Seeds"] = player.seeds
    for place, tokens in (("play", player.play), ("boat", player.boat), ("bag", player.bag)):
        pieces.update(f"{title(token)} in {place}" for token in tokens)
    pieces.update(map(title, (*player.scenery, *player.free_scenery, *player.insects)))
    for name, terrain, bonus in zip(land.names, land.terrain, land.bonuses, strict=True):
        pieces[f"{TERRAINS[terrain].title()} on {name}"] = 1
        if bonus:
            pieces[f"{title(bonus)} bonus on {name}"] = 1
    for life in player.jungle.lives:
        pieces.update(f"{title(life.kind)} on {land.names[index]}" for index in life.hexes)
    # `t1` names a place in a pool, so count what is face up: another tile may lie there later.
    for name, deck in state.decks.items():
        items = [item if name == "tile" else title(item) for item in deck.pool if item]
        pieces.update(f"face-up {name} {item}" for item in items)
    return pieces


PLANNING = Planning(_make_due, _pieces)
