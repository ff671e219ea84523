"""Whole pictures, from plain data to a file's bytes, so that a worker process can make them."""

import math
from collections.abc import Collection, Sequence
from hashlib import blake2b
from io import BytesIO
from typing import Any

import msgspec
from PIL import Image, ImageOps

from engine.game import BOARD, PLAYER
from engine.games import GAME_IDS, find_game
from engine.turn import Prompt
from renders.encode import encode
from renders.ending import draw_ending
from renders.games import painter_of, palette_of
from renders.kit import theme
from renders.kit.text import drawable_name
from renders.progress import draw_progress
from renders.score_graph import draw_score_graph
from renders.score_pad import draw_score_pad
from renders.standings import Line, draw_standings

Names = Sequence[Sequence[str]]
"""By seat, each player's names in order of preference."""

# Discord takes 10 MiB; this leaves room for the rest of the request.
MAX_REPLAY_BYTES = 9_000_000
_REPLAY_SIDE, _MOST_FRAMES = 720, 150


def _drawable(names: Names) -> list[str]:
    return [drawable_name(*choices) for choices in names]


def warm_up() -> None:
    """Import every painter, so that the first picture does not wait for it."""
    for game_id in GAME_IDS:
        painter_of(game_id)
    drawable_name("Canopy")


def sheet(game_id: str, view: Any, names: Names, name: str, seat: int) -> bytes:
    """Draw the board, a seat's close-up or another of the game's sheets."""
    return encode(
        painter_of(game_id).sheet(view, name, seat, _drawable(names)), palette_of(game_id)
    )


def panel(game_id: str, view: Any, names: Names, seat: int, prompt: Prompt | None) -> bytes:
    """Draw what the moving seat needs to answer a prompt."""
    return encode(
        painter_of(game_id).panel(view, seat, prompt, _drawable(names)), palette_of(game_id)
    )


def played_turn(game_id: str, view: Any, names: Names, seat: int) -> bytes:
    """Draw the turn that a seat has just made."""
    image = painter_of(game_id).played_turn(view, seat, _drawable(names))
    return encode(image, palette_of(game_id))


def panel_key(game_id: str, view: Any, names: Names, seat: int, prompt: Prompt | None) -> str:
    """Return a short text that is the same for two panels only if their pictures match."""
    subject = painter_of(game_id).panel_subject(view, seat, prompt)
    return blake2b(msgspec.json.encode((game_id, names, seat, subject)), digest_size=8).hexdigest()


def guide(game_id: str) -> bytes | None:
    """Draw how a game is played, if its painter can."""
    image = painter_of(game_id).guide()
    return encode(image) if image else None


def card(game_id: str, view: Any, name: str) -> bytes | None:
    """Draw the card that a topic names, if the game's painter can."""
    image = painter_of(game_id).card(view, name)
    return encode(image) if image else None


def ending(game_id: str, view: Any, names: Names) -> bytes:
    """Draw a finished game's winner."""
    return encode(ending_image(game_id, view, _drawable(names)), palette_of(game_id))


def ending_image(game_id: str, view: Any, names: Sequence[str]) -> Image.Image:
    game = find_game(game_id)
    winners = [seat for seat, place in enumerate(game.outcome(view).placings) if place == 1]
    # A solo player who lost is still the one to show.
    seat = winners[0] if winners else 0
    points = game.scores(view)[seat].total
    if opponent := game.opponent(view):
        headline = f"{names[seat]} {points}, {opponent.name} {opponent.score.total}"
    elif len(names) == 1:
        headline = f"{names[seat]} scores {points}"
    elif len(winners) == 1:
        headline = f"{names[seat]} wins with {points}"
    else:
        headline = f"{len(winners)} players share the win, with {points}"
    close_up = painter_of(game_id).sheet(view, PLAYER, seat, names)
    return draw_ending(close_up, headline, won=bool(winners))


def score_pad(game_id: str, view: Any, names: Names) -> bytes:
    """Draw a finished game's scores."""
    game = find_game(game_id)
    columns, scores = [*_drawable(names)], [*game.scores(view)]
    placings = [*game.outcome(view).placings]
    if opponent := game.opponent(view):
        columns.append(opponent.name)
        scores.append(opponent.score)
        placings.append(2 if 1 in placings else 1)
    return encode(draw_score_pad(game.title, columns, scores, placings))


def score_graph(
    game_id: str, names: Names, totals: Sequence[Sequence[int]], marked: Sequence[int]
) -> bytes:
    """Draw `totals[turn][player]` through a game, with some turns flagged."""
    return encode(draw_score_graph(_drawable(names), totals, marked))


def progress(game_id: str, names: Sequence[str], done: Collection[str]) -> bytes:
    """Draw a person's achievements. `done` holds the keys of those earned."""
    game = find_game(game_id)
    return encode(draw_progress(f"{drawable_name(*names)} · {game.title}", game.achievements, done))


def standings(game_id: str, league_name: str, lines: Sequence[Line], final: bool) -> bytes:
    """Draw a page of a league's standings."""
    title = drawable_name(league_name, find_game(game_id).title)
    return encode(draw_standings(title, lines, final=final))


def replay(game_id: str, views: Sequence[Any], names: Names, most: int = MAX_REPLAY_BYTES) -> bytes:
    """Animate a game as a GIF, with fewer frames if it would pass `most` bytes."""
    painter, shown = painter_of(game_id), _drawable(names)
    last = ImageOps.contain(painter.sheet(views[-1], BOARD, 0, shown), (_REPLAY_SIDE,) * 2)
    stride = math.ceil(len(views) / _MOST_FRAMES)

    def frame(view: Any) -> Image.Image:
        return ImageOps.pad(painter.sheet(view, BOARD, 0, shown), last.size, color=theme.TABLE)

    # One palette for all, so that a frame stores only what changed.
    both = Image.new("RGB", (last.width * 2, last.height))
    both.paste(last)
    both.paste(frame(views[len(views) // 3]), (last.width, 0))
    palette = both.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    frames = [
        frame(view).quantize(palette=palette, dither=Image.Dither.NONE)
        for view in views[::-stride][::-1]
    ]
    while True:
        buffer = BytesIO()
        pauses = [max(350, min(900, 30_000 // len(frames)))] * (len(frames) - 1) + [5000]
        frames[0].save(
            buffer, "GIF", save_all=True, append_images=frames[1:], duration=pauses, loop=0
        )
        if buffer.tell() <= most or len(frames) == 1:
            return buffer.getvalue()
        frames = frames[::-2][::-1]
