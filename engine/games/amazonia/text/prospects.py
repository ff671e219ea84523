"""What a player's jungle, bag and supplies promise, for explaining a turn."""

from collections.abc import Iterator

from engine.game import Prospect
from engine.games.amazonia.cards.card_text import TRACK_TITLES, title
from engine.games.amazonia.components.pieces import (
    PLANTS,
    RESOURCE,
    RESOURCE_NAMES,
    SPECIES,
    TRACKS,
    VALUE,
)
from engine.games.amazonia.state import Player, State
from engine.kit.phrases import counted

_CRAMPED = 2
_WEAK_TOKENS_TO_MENTION = 3


def prospects(view: State, seat: int) -> list[Prospect]:
    """List what has been built, and while there are turns to come, what will pay for more."""
    player = view.players[seat]
    found = [*_built(player)]
    if view.phase in ("setup", "play"):
        found += [*_means(player), *_risks(player)]
    return found


def _built(player: Player) -> Iterator[Prospect]:
    for life in (*SPECIES, *PLANTS):
        if count := player.jungle.masks.count(life):
            yield Prospect("completes", f"a jungle with {counted(count, title(life))}", life, count)
    for track in TRACKS:
        if step := player.tracks[track]:
            text = f"step {step} of the {TRACK_TITLES[track]} track"
            yield Prospect("completes", text, f"{track} track", step)


def _means(player: Player) -> Iterator[Prospect]:
    for name in player.uniques:
        yield Prospect("sets up", f"the {title(name)}'s power")
    for card in (*player.scenery, *player.free_scenery):
        yield Prospect("sets up", f"{title(card)}, to score at the end")
    tokens = player.bag + player.boat + player.play
    for resource, name in enumerate(RESOURCE_NAMES):
        total = sum(VALUE[token] for token in tokens if RESOURCE[token] == resource)
        yield Prospect("sets up", f"a bag with {total} {name}", name, total)
    room = player.jungle.masks.free.bit_count()
    yield Prospect("sets up", f"room for {room} more in the jungle", "room", room)
    if stored := sum(VALUE[token] for token in player.stored):
        yield Prospect("sets up", f"tokens worth {stored} stored for next turn", "stored", stored)
    if seeds := player.seeds:
        yield Prospect("sets up", f"{counted(seeds, 'Seed')} to spend", "seeds", seeds)


def _risks(player: Player) -> Iterator[Prospect]:
    if player.jungle.masks.free.bit_count() <= _CRAMPED:
        yield Prospect("avoids", "running out of room in the jungle")
    weak = sum(VALUE[token] == 1 for token in player.bag + player.boat + player.play)
    if weak >= _WEAK_TOKENS_TO_MENTION:
        yield Prospect("avoids", f"keeping {weak} tokens of value 1 in the bag", "weak", weak)
