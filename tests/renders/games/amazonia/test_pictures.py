"""What Amazonia's pictures must show."""

from msgspec.structs import replace
from PIL import Image, ImageChops, ImageColor

from engine.chance import Chance
from engine.game import BOARD, PLAYER
from engine.games.amazonia import GAME
from engine.games.amazonia.components.pieces import INSECT_COPIES, PLANTS, SPECIES, UNIQUES
from renders import jobs
from renders.games.amazonia import PAINTER, pieces
from renders.games.amazonia.art import picture
from renders.games.amazonia.cards import card_picture
from renders.games.amazonia.jungle import fit, fit_offer
from renders.kit.sprites import stamp
from tests.engine.games.amazonia.positions import position, show, typed
from tests.engine.games.amazonia.test_values import extreme_values

NAMES = ["Ana", "Ben"]


def board(state):
    return PAINTER.sheet(GAME.view(state, None), BOARD, 0, NAMES)


def panel(run):
    return PAINTER.panel(GAME.view(run.state, 0), 0, run.prompt, NAMES)


def test_no_two_lives_share_a_picture():
    kinds = (*SPECIES, *UNIQUES, *PLANTS)
    assert len({picture(kind, 64).tobytes() for kind in kinds}) == len(kinds)


def test_a_large_animal_covers_the_middle_of_both_its_hexes():
    for slope, (across, down) in ((0, (52, 0)), (60, (26, 45)), (-60, (26, -45))):
        sprite, x, y = Image.new("RGBA", (300, 300)), 150, 150
        stamp(sprite, pieces.life("otter", 60, slope), (x, y))
        assert [sprite.getpixel((x + s * across, y + s * down))[3] for s in (1, -1)] == [255, 255]
        assert sprite.getpixel((x - down * 1.4, y + across * 1.4))[3] == 0


def test_a_jungle_is_scaled_to_its_box_as_it_grows():
    radii = []
    for length in (3, 12, 40):
        frame = fit([(q, 0) for q in range(length)], (0, 0, 900, 700))
        assert frame.at((0, 0))[0] > 0 and frame.at((length - 1, 0))[0] < 900
        radii.append(frame.radius)
    assert radii[0] > radii[1] > radii[2]


def test_the_last_move_is_marked():
    state = position(play="3f 2f")
    typed(state, "tamarin pay a2 end |")
    marked, state.marked = board(state), ()
    left, _, right, _ = ImageChops.difference(marked, board(state)).getbbox()
    assert right - left < 250


def test_each_hex_on_offer_shows_its_points():
    first, second = (typed(position(play="3f 2f"), "tamarin pay") for _ in range(2))
    second.prompt.options = typed(position(play="3f 2f 2w"), "toucan pay").prompt.options
    assert ImageChops.difference(panel(first), panel(second)).getbbox()


def test_the_points_on_a_hex_do_not_depend_on_how_its_label_is_worded():
    run = typed(position(play="3f 2f 2w"), "toucan pay")
    before = panel(run)
    run.prompt.options = [replace(option, label="Here") for option in run.prompt.options]
    assert panel(run) == before
    run.prompt.options = [replace(option, score_change=99) for option in run.prompt.options]
    assert panel(run) != before


def test_six_rotations_are_previewed_with_the_tiles_terrain():
    state = show(position("F.. F.. \n F.. F..", "2l"), "tile", "F RRRMMM")
    image = panel(typed(state, "tile pay t1 1"))
    river = ImageColor.getrgb(pieces.GROUND["R"])[2]
    water = image.getchannel("B").point(lambda blue: 255 * (blue == river))
    width, height = image.width // 3, image.height // 2
    places = {
        water.crop((x * width, y * height + 90, (x + 1) * width, (y + 1) * height))
        .resize((4, 4))
        .point(lambda v: v > 60)
        .tobytes()
        for y in range(2)
        for x in range(3)
    }
    assert len(places) == 6


def test_a_hosts_extreme_values_can_be_drawn():
    for seed, players in ((1, 1), (2, 2)):
        state = position(
            play="4f 4w", players=players, values=extreme_values(Chance(seed)), animals="B"
        )
        for sheet in (BOARD, PLAYER, *(sheet.name for sheet in GAME.sheets)):
            assert PAINTER.sheet(GAME.view(state, 0), sheet, 0, NAMES).width >= 900
        assert panel(typed(state)).width == 900


def key(run):
    return jobs.panel_key(GAME.id, GAME.view(run.state, 0), [NAMES], 0, run.prompt.bare())


def test_one_picture_lasts_from_choosing_to_paying():
    choosing, paying, placing = (
        typed(position(play="3f 2f 4f 2c"), line) for line in ("", "tamarin", "tamarin pay")
    )
    assert paying.prompt.kind == "pay"
    assert key(choosing) == key(paying) != key(placing)


def test_a_long_jungle_is_framed_on_the_hexes_on_offer():
    land, offer, box = [(q, 0) for q in range(40)], [(36, 0), (39, 0)], (0, 0, 900, 800)
    frame = fit_offer(land, offer, box)
    assert frame.radius == 40 > fit(land, box).radius
    assert all(0 < frame.at(cell)[0] < 900 for cell in offer)


def test_every_hex_on_offer_is_named_legibly_in_a_huge_jungle(monkeypatch):
    run = typed(position("\n".join(["F.. " * 9] * 12), "3f 2f"), "tamarin pay")
    sizes = {}
    monkeypatch.setattr(
        pieces, "write", lambda _, at, text, size, *a, **k: sizes.update({text: size})
    )
    side = max(panel(run).size)
    assert len(run.prompt.options) > 50
    assert all(sizes[option.token] * 36 >= side for option in run.prompt.options)


def test_each_card_has_a_picture_of_its_own():
    rules = position().rules
    names = (*SPECIES, *UNIQUES, *INSECT_COPIES, *rules.values.scenery)
    assert len({card_picture(rules, name).tobytes() for name in names}) == len(names)
