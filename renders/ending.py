"""The picture that ends a game: the winner's close-up under a banner."""

from PIL import Image

from renders.kit import theme
from renders.kit.sprites import emoji, stamp
from renders.kit.text import width_of, wrap, write

_BANNER_SHARE = 0.12
"""The banner's height, as a share of the picture's width."""


def draw_ending(close_up: Image.Image, headline: str, *, won: bool) -> Image.Image:
    """Put a headline above a close-up, on gold with a cup if someone won."""
    banner = round(close_up.width * _BANNER_SHARE)
    height = close_up.height + banner
    image = Image.new("RGB", (close_up.width, height), theme.GOLD if won else theme.PAPER)
    image.paste(close_up, (0, banner))
    stamp(image, emoji("🏆" if won else "🏁", banner * 3 // 4), (banner * 0.6, banner / 2))
    left = round(banner * 1.2)
    room = image.width - left - banner // 4
    size = banner // 2 if width_of(headline, banner // 2, "Black") <= room else banner * 3 // 8
    lines = wrap(headline, size, room, "Black")
    for row, line in enumerate(lines):
        y = banner / 2 + (row - (len(lines) - 1) / 2) * size * 1.1
        write(image, (left, y), line, size, weight="Black", width=room)
    return image
