from io import BytesIO

import pytest
from PIL import Image

from engine.games import find_game
from engine.settings import make_setup
from engine.simulate import turns
from renders import jobs
from renders.kit.sprites import plate
from renders.kit.text import drawable_name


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


@pytest.mark.parametrize(("radius", "rim"), [(16, 4), (8, 7), (4, 6), (40, 3)])
def test_a_plate_is_filled_up_to_its_rim_and_has_round_corners(radius, rim):
    image = Image.new("RGB", (100, 60))
    plate(image, (10, 10, 90, 50), "#00ff00", radius, "#ff0000", rim)
    black, red, green = (0, 0, 0), (255, 0, 0), (0, 255, 0)
    across = [black] * 10 + [red] * rim + [green] * (80 - 2 * rim) + [red] * rim + [black] * 10
    down = across[: 10 + rim] + [green] * (40 - 2 * rim) + across[-10 - rim :]
    assert [image.getpixel((50, y)) for y in range(60)] == down
    assert radius > 20 or [image.getpixel((x, 30)) for x in range(100)] == across
    assert {image.getpixel((x, y)) for x in (10, 89) for y in (10, 49)} == {black}
