"""Turn an image into a small file, quickly."""

from io import BytesIO

from PIL import Image

MAX_BYTES = 400_000
_TABLES = [[[8] + [step] * 63] * 2 for step in (15, 21, 30, 48)]
_DENSE_TABLES = [[[19] * 64, [22] * 64], *_TABLES[1:]]


def dense(image: Image.Image) -> Image.Image:
    """Mark an image as too detailed for the finest step, which saves encoding it twice."""
    image.info["dense"] = True
    return image


def encode(image: Image.Image) -> bytes:
    """Encode as JPEG without chroma subsampling, which would blur coloured lettering.

    It is several times quicker than PNG or WebP. Every frequency is rounded by the same step,
    which suits outlines better than the usual tables for photographs. The step grows only to stay
    under `MAX_BYTES`.
    """
    for tables in _DENSE_TABLES if image.info.get("dense") else _TABLES:
        buffer = BytesIO()
        image.save(buffer, "JPEG", qtables=tables, subsampling=0)
        if buffer.tell() < MAX_BYTES:
            break
    return buffer.getvalue()
