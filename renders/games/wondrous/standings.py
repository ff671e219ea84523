"""The foot of the board: everyone's scores and supplies, and the solo opponent's track."""

from collections.abc import Sequence
from functools import lru_cache, partial

from PIL import Image

from engine.games.wondrous import scoring
from engine.games.wondrous.components.constants import NET_HABITAT, TINGENT_SEAT
from engine.games.wondrous.state import State
from engine.games.wondrous.turn.tingent import track_of
from renders.games.wondrous import art
from renders.games.wondrous.characters import BEAST_ART
from renders.kit.layout import GAP, Band
from renders.kit.seats import seat_badge
from renders.kit.sprites import disc, emoji, plate, stamp
from renders.kit.text import write
from renders.kit.theme import CHALK, FAINT_CHALK, FAINT_INK, GOLD, PANEL, TABLE

# The x of each column: score, resources, nets, unhatched eggs, cards in hand and trophies.
_SCORE, _SUPPLIES = 470, tuple(range(584, 1160, 80))
_ROW_HEIGHT = 58
_CLAIMS = {"A": "Main", "U": "Multi", "S": "Single"}
_TRACK_SPACES_SHOWN = 7


@lru_cache(maxsize=1)
def _columns(width: int) -> Image.Image:
    image = Image.new("RGB", (width, 50), TABLE)
    write(image, (_SCORE, 28), "Score", 34, FAINT_CHALK, anchor="mm")
    icons = [art.food(kind, 44) for kind in range(NET_HABITAT + 1)]
    icons += [art.egg(None, 44), art.card_back(44), emoji("🏆", 44)]
    for x, icon in zip(_SUPPLIES, icons, strict=True):
        stamp(image, icon, (x, 28))
    return image


def _row(view: State, seat: int, name: str, image: Image.Image, top: int) -> None:
    y, due = top + 31, seat == view.current and not view.over
    box = (GAP, top + 4, image.width - GAP, top + _ROW_HEIGHT)
    plate(image, box, PANEL, 12, GOLD if due else "", 3)
    seat_badge(image, (44, y), seat, name[:1].upper(), 55)
    write(image, (82, y - 2), name, 45, CHALK, width=260)
    counts: list[int | None]
    if view.tingent and seat == TINGENT_SEAT:
        tingent, score = view.tingent, scoring.tingent_score(view)
        cards = len(tingent.face_up) + len(tingent.face_down)
        counts = [None, None, None, None, None, len(tingent.eggs), cards, tingent.trophies]
    else:
        player, score = view.players[seat], scoring.score(view, seat)
        counts = [*player.stock, player.nets, sum(player.unhatched)]
        counts += [len(player.hand), player.trophies]
        if player.beast:
            disc(image, (380, y), 25, GOLD if player.awake else "#d9ecf2")
            stamp(image, emoji(BEAST_ART[player.beast], 40), (380, y))
    write(image, (_SCORE, y), str(score.total), 46, GOLD, weight="Black", anchor="mm")
    for x, count in zip(_SUPPLIES, counts, strict=True):
        if count is not None:
            colour = CHALK if count else FAINT_INK
            write(image, (x, y), str(count), 42, colour, weight="Bold", anchor="mm")


def _tingent_track(view: State, image: Image.Image, top: int) -> None:
    """Draw the next spaces of Tingent's track."""
    assert view.tingent
    y, ahead = top + 34, track_of(view).spaces[view.tingent.step :]
    write(image, (16, y), "Tingent’s track", 34, FAINT_CHALK)
    for index, space in enumerate(ahead[:_TRACK_SPACES_SHOWN]):
        x, kind = 326 + index * 133, _CLAIMS.get(space)
        plate(image, (x - 63, y - 24, x + 63, y + 24), art.GOAL_COLOURS[kind] if kind else PANEL)
        if kind:
            write(image, (x, y), kind, 34, weight="Bold", anchor="mm")
        elif space != "-":
            write(image, (x, y), "Tile" if space == "D" else "Time", 34, CHALK, anchor="mm")


def standings(view: State, names: Sequence[str]) -> list[Band]:
    """A row for each of `names`, under the columns' icons."""
    rows = [Band(_ROW_HEIGHT, partial(_row, view, seat, name)) for seat, name in enumerate(names)]
    track = [Band(58, partial(_tingent_track, view))] if view.tingent else []
    return [
        Band(50, lambda image, top: image.paste(_columns(image.width), (0, top))),
        *rows,
        *track,
    ]
