"""Turn an image into a small file, quickly."""

from io import BytesIO

from PIL import Image

MAX_BYTES = 400_000
# By how much brightness and colour are rounded, from the finest to the coarsest.
_TABLES = [
    [[8] + [15] * 63] * 2,
    *([[light] * 64, [colour] * 64] for light, colour in ((16, 19), (19, 22), (24, 26))),
    *([[8] + [step] * 63] * 2 for step in (32, 48)),
]


def dense(image: Image.Image, steps: int) -> Image.Image:
    """Mark an image as too detailed for the finest few steps, which saves encoding it twice."""
    image.info["dense"] = steps
    return image


def encode(image: Image.Image) -> bytes:
    """Encode as JPEG without chroma subsampling, which would blur coloured lettering.

    It is several times quicker than PNG or WebP. Every frequency is rounded by the same step,
    which suits outlines better than the usual tables for photographs. The step grows only to stay
    under `MAX_BYTES`.
    """
    for tables in _TABLES[image.info.get("dense", 0) :]:
        buffer = BytesIO()
        image.save(buffer, "JPEG", qtables=tables, subsampling=0)
        if buffer.tell() < MAX_BYTES:
            break
    return buffer.getvalue()
