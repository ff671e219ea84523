"""The promises that every game's pictures keep."""

import msgspec
import pytest

from engine.game import BOARD, PLAYER
from renders.encode import MAX_BYTES, encode
from renders.games import painter_of
from renders.kit import text
from tests.contract import main_cases, some_steps

NAMES = ["Ana", "Bartholomew the Magnificent III", "Чен", "Dee"]


@pytest.fixture(autouse=True)
def no_empty_boxes(monkeypatch):
    draw = text._mask

    def checked(line, *rest):
        assert text.can_draw(line), f"the font lacks a character of {line!r}"
        assert "{" not in line, f"a seat is not named in {line!r}"
        return draw(line, *rest)

    monkeypatch.setattr(text, "_mask", checked)


@pytest.fixture(autouse=True)
def only_a_long_name_is_cut(monkeypatch):
    fit = text._fitted

    def checked(line, *rest):
        fitted = fit(line, *rest)
        assert fitted[0] == line or "Bartholomew" in line, f"{line!r} is cut to {fitted[0]!r}"
        return fitted

    monkeypatch.setattr(text, "_fitted", checked)


@pytest.mark.parametrize(("game", "setup"), main_cases())
def test_every_kind_of_prompt_and_sheet_is_drawn(game, setup):
    painter, names = painter_of(game.id), NAMES[: setup.players]
    boards = []
    for _, run in some_steps(game, setup, 3):
        prompt = run.prompt and msgspec.structs.replace(
            run.prompt,
            options=[msgspec.structs.replace(o, value=None) for o in run.prompt.options],
            explain=None,
        )
        view = game.view(run.state, run.seat)
        assert painter.panel(view, run.seat, prompt, names).mode == "RGB"
        if run.done or not boards:
            boards.append(painter.sheet(game.view(run.state, None), BOARD, 0, names))

    assert boards[0].tobytes() != boards[-1].tobytes()
    assert all(max(board.size) >= 1200 and len(encode(board)) < MAX_BYTES for board in boards)
    sheets = {PLAYER: False, **{sheet.name: sheet.private for sheet in game.sheets}}
    for sheet, private in sheets.items():
        view = game.view(run.state, run.seat if private else None)
        assert len(encode(painter.sheet(view, sheet, run.seat, names))) < MAX_BYTES
