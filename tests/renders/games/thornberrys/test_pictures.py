"""The map, and what is marked on it."""

from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageColor, ImageDraw

from engine.game import BOARD
from engine.games.thornberrys import GAME
from engine.games.thornberrys.animals import ANIMALS, CONTINENTS
from engine.games.thornberrys.grid import NAMES as SPACE_NAMES
from engine.games.thornberrys.grid import SPACES
from renders.encode import MAX_BYTES, encode
from renders.games.thornberrys import PAINTER, art
from renders.games.thornberrys.map_in_play import close_up, draw_map
from renders.games.thornberrys.printed_map import CELL, FRAME, centre, inset, outlines
from renders.kit.theme import SEATS
from tests.engine.games.thornberrys.positions import KEYS, play, position

NAMES = ["Ana", "Ben"]


def stands_on(continent, space):
    land = Image.new("1", (1600, 900))
    for shape in outlines(continent):
        ImageDraw.Draw(land).polygon([(x * 100, y * 100) for x, y in shape], 1)
    return bool(land.getpixel((space % 16 * 100 + 50, space // 16 * 100 + 50)))


def test_animals_marks_and_home_stand_on_their_continents():
    board = position("l3 l3").board
    places = [
        *zip([animal.continent for animal in ANIMALS], board.photos, strict=True),
        *zip(CONTINENTS, board.marks, strict=True),
        ("asia", board.home),
    ]
    assert [SPACE_NAMES[space] for land, space in places if not stands_on(land, space)] == []


def test_no_two_animals_share_a_picture():
    pictures = [art.animal(index, 48).tobytes() for index in range(20)]
    assert all(first != second for first, second in combinations(pictures, 2))


def test_the_board_lights_up_the_spaces_in_reach():
    lit, unlit = (PAINTER.sheet(position("a9 b9", roll=roll), BOARD, 0, NAMES) for roll in (2, 0))
    changed = ImageChops.difference(lit, unlit).crop((0, 104, lit.width, lit.height))
    spaces = {name for name, space in SPACES.items() if changed.crop(inset(space, 12)).getbbox()}
    assert spaces == {"a8", "a7", "b8"}


@pytest.mark.parametrize(
    ("movers", "advanced", "end", "between"),
    [("h8 i8", False, "j8", {"h8", "h7", "i7", "j7"}), ("b4 k2", True, "o5", {"b4", "a4", "p4"})],
)
def test_the_last_path_is_dotted_around_movers_and_over_the_edge(movers, advanced, end, between):
    state = position(movers, roll=4, albums=[["elephant"]], advanced=advanced)
    play(state, end)
    image = draw_map(state, NAMES)
    colour = ImageColor.getrgb(SEATS[0])
    dotted = {
        name
        for name, space in SPACES.items()
        for x, y in [centre(space)]
        if colour in (image.getpixel((x, y)), image.getpixel((x + 11, y)))
    }
    assert between <= dotted
    assert len(dotted - {end}) == 4


@pytest.mark.parametrize("card", ["steal", "collect"])
def test_the_widest_choice_of_photos_is_drawn(card):
    albums = [[], KEYS] if card == "steal" else []
    run = play(position("a9 p1", albums=albums, card=card), "draw")
    assert len(run.prompt.options) == 20
    assert len(encode(PAINTER.panel(GAME.view(run.state, 0), 0, run.prompt, NAMES))) < MAX_BYTES


@pytest.mark.parametrize(
    ("spaces", "first", "columns"),
    [("a1 c1", "a1", 10), ("h5 i5", "d1", 10), ("p9", "g1", 10), ("a4 p4", "a1", 16)],
)
def test_a_close_up_keeps_the_columns_around_its_spaces(spaces, first, columns):
    whole = draw_map(position("a9 p1"), NAMES)
    part = close_up(whole, [SPACES[name] for name in spaces.split()])
    assert part.width == columns * CELL + 2 * FRAME
    assert part.crop(inset(SPACES["a1"], 0)) == whole.crop(inset(SPACES[first], 0))


def test_a_played_turn_shows_the_way_to_a_photo_and_not_its_card():
    def pictures(start):
        view = GAME.view(play(position(f"{start} p1", roll=3), "j5").state, 0)
        return PAINTER.panel(view, 0, None, NAMES), PAINTER.played_turn(view, 0, NAMES)

    (card, from_above), (same_card, from_below) = pictures("j4"), pictures("j6")
    assert card == same_card and from_above != from_below
