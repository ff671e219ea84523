"""The colours that all pictures share."""

from PIL import ImageColor

INK = "#22301f"
FAINT_INK = "#66725f"
PAPER = "#f7f1df"
PAPER_SHADE = "#e6dcc0"
TABLE = "#173226"
PANEL = "#21463a"
CHALK = "#f7f1df"
FAINT_CHALK = "#a9c2b0"
GOLD = "#ffd23f"
LEAF = "#4f9d55"
DANGER = "#c0392b"

# Told apart by lightness as well as hue; pair each with the seat's name, initial or shape.
SEATS = ("#ff8a3d", "#4db8ff", "#e87fd0", "#f4f0a0")


def mix(first: str, second: str, share: float) -> str:
    """Blend towards the second colour: `mix(LEAF, "#000000", 0.2)` is a darker leaf."""
    pairs = zip(ImageColor.getrgb(first)[:3], ImageColor.getrgb(second)[:3], strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)
