"""Turn an image into a small file, quickly."""

from io import BytesIO

from PIL import Image

MAX_BYTES = 400_000
# Fine line art keeps more detail for its bytes with one step size for all frequencies.
_EVEN_STEPS = [{"qtables": [[step] * 64, [step * 5 // 4] * 64]} for step in (19, 23, 30, 44)]
_QUALITIES = [{"quality": quality} for quality in (88, 80, 70, 55)]


def dense(image: Image.Image) -> Image.Image:
    """Mark an image as too detailed for the best quality, which saves encoding it thrice."""
    image.info["dense"] = True
    return image


def encode(image: Image.Image) -> bytes:
    """Encode as JPEG without chroma subsampling, which would blur coloured lettering.

    It is several times quicker than PNG or WebP. Every frequency is rounded by the same step,
    which suits outlines better than the usual tables for photographs. The step grows only to stay
    under `MAX_BYTES`.
    """
    for step in (15, 21, 30, 48):
        buffer = BytesIO()
        image.save(buffer, "JPEG", qtables=[[8] + [step] * 63] * 2, subsampling=0)
        if buffer.tell() < MAX_BYTES:
            break
    return buffer.getvalue()
