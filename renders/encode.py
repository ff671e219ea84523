"""Turn an image into a small PNG, quickly."""

from io import BytesIO

from PIL import Image

MAX_BYTES = 200_000


def encode(image: Image.Image, palette: Image.Image | None = None) -> bytes:
    """Encode with at most 256 colours, which keeps lettering sharp at a fraction of a JPEG's size.

    Choosing the colours is slow, so a game's pictures use a fixed `palette`.
    """
    if palette is None:
        reduced = image.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    else:
        reduced = image.quantize(palette=palette, dither=Image.Dither.NONE)
    buffer = BytesIO()
    reduced.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()
