"""A Nature card alone, with symbols for what it gives or counts, and what that scores."""

from PIL import Image

from engine.games.amazonia.cards.card_text import title
from engine.games.amazonia.cards.scenery import COPIES
from engine.games.amazonia.components.parsing import Scale, read_scale
from engine.games.amazonia.components.pieces import INSECT_COPIES, RESOURCE
from engine.games.amazonia.components.values import Values
from renders.games.amazonia import pieces
from renders.games.amazonia.art import picture
from renders.games.amazonia.layout import canvas
from renders.kit.guide import side_by_side
from renders.kit.layout import split_box
from renders.kit.sprites import Box, plate, stamp
from renders.kit.text import write
from renders.kit.theme import FAINT_INK, PAPER

_SIGNS = ("+", "/", "→", "−2", "−3")
# Each is a row of pictures, tokens, terrains and signs. One species stands for its whole class.
_SYMBOLS = {
    "armed-spider": "F + R → seed draw", "assassin-bug": "tree + flower",
    "blushing-phantom": "macaw jaguar frog → seed", "bullet-ant": "4f → boat", "bumblebee": "seed",
    "cramers-88": "tree tree → seed", "dung-beetle": "boat → 2f", "flannel-moth": "draw draw",
    "giant-centipede": "seed / draw / compost", "giant-stick-insect": "tree",
    "harvest-spider": "frog / toucan / tamarin", "hercules-beetle": "compost",
    "jewel-caterpillar": "compost 2f → 3f", "leafcutter-ant": "3f → boat",
    "leaf-footed-bug": "jaguar −2 f", "leaf-mimic-katydid": "special",
    "lycorea-halia": "flower flower → seed", "monkey-grasshopper": "toucan renew",
    "morpho": "seed + draw", "orchid-bee": "seed seed", "panacanthus": "tile −3 l",
    "praying-mantis": "1c → draw", "rainforest-bluewing": "flower",
    "tarantula": "macaw / otter / jaguar", "treehopper": "relocate", "turquoise-cicada": "bag → 3f",
    "warty-leaf-beetle": "bag → compost", "wasp": "seed + seed",
    "a-flock": "woodpecker toucan macaw", "baby-caimans": "caiman", "baby-macaws": "macaw",
    "baby-tamarins": "tamarin", "baby-toucans": "toucan",
    "bustling-jungle": "frog tamarin macaw jaguar", "cold-blooded": "frog caiman",
    "compact-jungle": "tile", "dense-forest": "tree tree tree",
    "diversity": "frog / toucan / otter", "feathered-friends": "woodpecker + macaw",
    "flora": "flower flower flower", "follow-up": "F F F / R R", "fragments": "M M M M",
    "froglets": "frog", "full-jungle": "F R M", "giants-world": "macaw caiman otter jaguar",
    "hatchers": "toucan + frog", "hatchlings": "woodpecker", "in-the-forest": "tamarin → F",
    "in-the-marsh": "jaguar → M", "in-the-river": "otter → R", "jaguar-cubs": "jaguar",
    "just-within": "tree tamarin macaw → F", "mammalia": "tamarin otter jaguar",
    "near-the-flower": "frog flower otter", "near-the-tree": "toucan tree tamarin",
    "otter-pups": "otter", "paws-and-claws": "jaguar + caiman", "scenic-route": "scenery",
    "seeds": "seed", "small-world": "woodpecker frog tamarin toucan",
    "stream-mates": "frog + caiman", "surroundings": "tree jaguar flower",
    "the-grand-river": "R R R", "the-thick-marsh": "M M M", "the-vast-forest": "F F F",
    "tree-mates": "tamarin + toucan", "trio": "otter + macaw + frog", "verdant": "tree + flower",
    "warm-blooded": "macaw + otter", "waterfall": "tile tree flower storage",
}  # fmt: skip


def draw_nature_card(values: Values, name: str) -> Image.Image:
    insect = name in INSECT_COPIES
    image = canvas(380 if insect else 500, 640)
    paper = pieces.INSECT_PAPER if insect else pieces.SCENERY_PAPER
    plate(image, (10, 10, 630, image.height - 10), paper, 24)
    stamp(image, picture("insect" if insect else "scenery", 76), (68, 66))
    write(image, (120, 50), title(name), 44, weight="Bold", width=385)
    when = "Insect: used at once" if insect else "Scenery: scores at the end"
    write(image, (120, 92), when, 28, FAINT_INK)
    pieces.amount(image, (520, 66), values.card_price(name), "w", 52)
    plate(image, (28, 124, 612, 352), PAPER, 16)
    stamp(image, _symbols(_SYMBOLS[name].split()), (320, 238))
    if not insect:
        each = "each point of your best one" if name in COPIES else "each"
        _points(image, (28, 362, 612, 474), read_scale(values.scenery[name].points), each)
    return image


def _symbols(names: list[str]) -> Image.Image:
    signs = sum(name in _SIGNS for name in names)
    size = min(170, (550 - 50 * signs) // (len(names) - signs) - 6)

    def symbol(name: str) -> Image.Image | str:
        if name in pieces.GROUND:
            return pieces.ground(name, size // 2)
        if name in RESOURCE:
            return pieces.token(name, size)
        return name if name in _SIGNS else picture(name, size)

    return side_by_side(*map(symbol, names))


def _points(image: Image.Image, box: Box, scale: Scale, each: str) -> None:
    """Draw a scoring table, with each count above its points. `each` labels a per-item score."""
    steps = [(f"from {count}", points) for count, points in scale.steps]
    if scale.each:
        limit = f", up to {scale.most}" if scale.most else ""
        steps.append(("each more" if steps else f"{each}{limit}", scale.each))
    for cell, (count, points) in zip(split_box(box, len(steps)), steps, strict=True):
        left, top, right, _ = cell
        plate(image, cell, PAPER, 14)
        write(image, ((left + right) / 2, top + 26), count, 28, FAINT_INK, anchor="mm")
        write(image, ((left + right) / 2, top + 72), f"+{points}", 52, weight="Black", anchor="mm")
