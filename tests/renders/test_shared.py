from io import BytesIO

import pytest
from PIL import Image

from engine.games import find_game
from engine.settings import make_setup
from engine.simulate import turns
from renders import jobs
from renders.text import drawable_name


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Nguyễn Чен Ωμέγα", "Nguyễn Чен Ωμέγα"),
        ("🌺 Ada 🌺", "Ada"),
        ("𝓐𝓭𝓪", "Ada"),
        ("A\u202ed\u200ba", "Ada"),
        ("山田太郎", "username"),
        ("שלום", "username"),
        ("😀😀", "username"),
    ],
)
def test_a_name_that_the_font_lacks_falls_back_to_the_username(name, drawn):
    assert drawable_name(name, "username") == drawn


def test_a_replay_drops_frames_to_fit_its_limit():
    game = find_game("hutan")
    views = [game.view(run.state, None) for run in turns(game, make_setup(game, 1, 1), ["random"])]
    whole = jobs.replay("hutan", views, [["Ada"]])
    small = jobs.replay("hutan", views, [["Ada"]], most=len(whole) - 1)
    assert len(small) < len(whole)
    assert [Image.open(BytesIO(each)).n_frames for each in (whole, small)] == [18, 9]
