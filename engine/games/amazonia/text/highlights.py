"""What the others did, since a player's last turn, that affects that player."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.games.amazonia.cards.card_text import TRACK_TITLES, title
from engine.games.amazonia.components.pieces import SPECIES, TRACKS
from engine.games.amazonia.scoring import comet_points, scenery_points
from engine.games.amazonia.state import State, bonuses_left
from engine.kit.phrases import counted, listed
from engine.turn import who


def highlights(then: State, now: State, seat: int) -> list[str]:
    """List the news, most urgent first. In a solo game, `then` is before the player's own turn."""
    lines = []
    if then.final_player is None and now.final_player not in (None, seat):
        lines.append("A fifth species is gone: this is your last turn.")
    if gone := [title(name) for name in SPECIES if _others_took_last(then, now, seat, name)]:
        lines.append(f"Now gone from the Refuge: {listed(gone)}.")
    if lost := comet_points(now) - comet_points(then):
        lines.append(f"Black Comet's tracks cost you {counted(lost, 'more point')}.")
    if not now.comet and (seeds := now.players[seat].seeds - then.players[seat].seeds) > 0:
        lines.append(f"You gained {counted(seeds, 'Seed')}.")
    return [*lines, *_scenery_taken(then, now, seat), *_bonuses_claimed(then, now, seat)]


def _others_took_last(then: State, now: State, seat: int, species: str) -> bool:
    before, after = (view.players[seat].jungle.masks.count(species) for view in (then, now))
    return now.stock[species] == 0 and then.stock[species] > max(0, after - before)


def _scenery_taken(then: State, now: State, seat: int) -> Iterator[str]:
    """Name the cards that were face up, would score for this seat, and went to another."""
    for other, player in enumerate(now.players):
        for card in player.scenery:
            if other != seat and card in then.decks["scenery"].pool:
                holder = replace(now.players[seat], scenery=(*now.players[seat].scenery, card))
                if points := scenery_points(now, holder)[card]:
                    worth = counted(points, "point")
                    yield f"{who(other)} bought {title(card)}, which was worth {worth} to you."


def _bonuses_claimed(then: State, now: State, seat: int) -> Iterator[str]:
    """Name the Limited bonuses that are gone from the seat's next step on each track."""
    for track in TRACKS:
        step = now.players[seat].tracks[track] + 1
        if step <= len(now.rules.values.tracks[track].costs):
            for bonus in bonuses_left(then, track, step):
                if bonus not in bonuses_left(now, track, step):
                    where = f"your next step of the {TRACK_TITLES[track]} track"
                    yield f"The Limited {title(bonus.name)} on {where} was taken."
