"""The promises that every game's pictures keep."""

import sys
from io import BytesIO
from itertools import groupby

import pytest
from PIL import Image

from benchmarks.picture_samples import PHONE_SIDE, psnr
from engine.game import BOARD, PLAYER
from engine.games import all_games
from renders import jobs
from renders.encode import MAX_BYTES, encode
from renders.games import painter_of, palette_of
from renders.kit import text, theme
from renders.score_graph import draw_score_graph
from tests.contract import main_cases, some_steps, walk

NAMES = ["Ana", "Bartholomew the Magnificent III", "Чен", "Dee"]
SMALLEST_LETTERING, TALLEST, LEAST_PSNR = 10, 1.1, 40


def forget_cached_drawings():
    """A cached sprite would hide the size of its lettering."""
    for name, module in list(sys.modules.items()):
        if name.startswith("renders.games."):
            for value in vars(module).values():
                if hasattr(value, "cache_clear") and value.__module__ == name:
                    value.cache_clear()


@pytest.fixture
def lettering(monkeypatch):
    """Collect the size and text of each line drawn, and check that it is drawn whole."""
    lines, draw, fit = [], text._mask, text._fitted

    def drawn(line, size, *rest):
        assert text.can_draw(line), f"the font lacks a character of {line!r}"
        assert "{" not in line, f"a seat is not named in {line!r}"
        lines.append((size, line))
        return draw(line, size, *rest)

    def fitted(line, *rest):
        result = fit(line, *rest)
        assert result[0] == line or "Bartholomew" in line, f"{line!r} is cut to {result[0]!r}"
        return result

    monkeypatch.setattr(text, "_mask", drawn)
    monkeypatch.setattr(text, "_fitted", fitted)
    forget_cached_drawings()
    return lines


def assert_suits_a_phone(name, file, lettering):
    """Check a picture's shape, its size, and the lines drawn since the last check."""
    image = Image.open(BytesIO(file))
    assert image.height <= TALLEST * image.width and len(file) <= MAX_BYTES, name
    scale = PHONE_SIDE / max(image.size)
    too_small = [(size, line) for size, line in lettering if size * scale < SMALLEST_LETTERING]
    assert not too_small, f"{name}, at {image.size}"
    lettering.clear()


def pictures_of(game, setup):
    """Yield a panel for each kind of prompt, some boards, and at the end every sheet."""
    painter, names = painter_of(game.id), NAMES[: setup.players]
    for step, (_, run) in enumerate(some_steps(game, setup, 3)):
        prompt = run.prompt and run.prompt.bare()
        panel = painter.panel(game.view(run.state, run.seat), run.seat, prompt, names)
        yield prompt.kind if prompt else "confirm", panel
        if run.done or step == 0:
            yield BOARD, painter.sheet(game.view(run.state, None), BOARD, 0, names)
    for sheet, private in {PLAYER: False, **{s.name: s.private for s in game.sheets}}.items():
        view = game.view(run.state, run.seat if private else None)
        yield sheet, painter.sheet(view, sheet, run.seat, names)
    yield "ending", jobs.ending_image(game.id, game.view(run.state, None), names)


@pytest.mark.parametrize(("game", "setup"), main_cases())
def test_every_picture_suits_a_phone(game, setup, lettering):
    boards = []
    for name, image in pictures_of(game, setup):
        assert image.mode == "RGB", name
        file = encode(image, palette_of(game.id))
        assert_suits_a_phone(name, file, lettering)
        if name == BOARD:
            boards.append(image)
            assert max(image.size) >= 1200
        if name in (BOARD, "ending", "confirm"):
            assert psnr(image, file) >= LEAST_PSNR, f"{name}: run tools.palettes"
    assert boards[0].tobytes() != boards[-1].tobytes()


@pytest.mark.parametrize(("game", "setup"), main_cases())
def test_the_score_pad_suits_a_phone(game, setup, lettering):
    *_, (_, run) = walk(game, setup)
    names = [[name] for name in NAMES[: setup.players]]
    file = jobs.score_pad(game.id, game.view(run.state, None), names)
    assert_suits_a_phone("score pad", file, lettering)


@pytest.mark.parametrize("players", range(1, 5))
@pytest.mark.parametrize("slope", [0, -1, 3])
def test_the_score_graph_suits_a_phone(players, slope, lettering):
    totals = [[slope * turn + seat for seat in range(players)] for turn in range(121)]
    file = jobs.score_graph("hutan", [[name] for name in NAMES[:players]], totals, [1, 119, 120])
    written = {line for _, line in lettering}
    assert {"Ana", "1", "119", "120", *map(str, totals[-1])} <= written
    assert_suits_a_phone("score graph", file, lettering)


def test_the_score_graphs_lines_differ_without_colour(monkeypatch):
    monkeypatch.setattr(theme, "SEATS", ("#ffffff",) * 4)
    image = draw_score_graph(NAMES, [[5, 15, 25, 35]] * 41, []).convert("L")
    rows = [image.crop((120, y, 195, y + 1)).tobytes() for y in range(200, 840)]
    white = [tuple(pixel > 240 for pixel in row) for row in rows]
    lines = [list(group) for inked, group in groupby(white, any) if inked]
    assert len({line[len(line) // 2] for line in lines}) == len(lines) == 4


@pytest.mark.parametrize("game", [g for g in all_games() if g.achievements], ids=lambda g: g.id)
def test_the_progress_picture_suits_a_phone(game, lettering):
    earned = [achievement.key for achievement in game.achievements[::2]]
    assert_suits_a_phone("progress", jobs.progress(game.id, NAMES[:1], earned), lettering)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_the_guide_suits_a_phone(game, lettering):
    assert_suits_a_phone("guide", jobs.guide(game.id), lettering)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_each_topics_card_suits_a_phone_and_is_its_own(game, lettering):
    names = [topic.card for topic in game.topics(None) if topic.card]
    files = set()
    for name in names:
        file = encode(painter_of(game.id).card(None, name), palette_of(game.id))
        assert_suits_a_phone(name, file, lettering)
        files.add(file)
    assert len(files) == len(names) > 0


@pytest.mark.parametrize(("game", "setup"), main_cases())
def test_panels_with_one_key_have_one_picture(game, setup):
    painter, names = painter_of(game.id), NAMES[: setup.players]
    previous, compared = (None, None), set()
    for _, run in walk(game, setup):
        prompt = run.prompt and run.prompt.bare()
        inputs = (game.view(run.state, run.seat), run.seat, prompt)
        key = jobs.panel_key(game.id, inputs[0], [names], run.seat, prompt)
        kind = prompt and prompt.kind
        if key == previous[0] and kind not in compared:
            compared.add(kind)
            assert painter.panel(*inputs, names) == painter.panel(*previous[1], names), kind
        previous = key, inputs
