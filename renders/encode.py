"""Turn an image into a small file, quickly."""

from io import BytesIO

from PIL import Image

MAX_BYTES = 400_000


def encode(image: Image.Image) -> bytes:
    """Encode as JPEG without chroma subsampling, which would blur coloured lettering.

    It is several times quicker than PNG or WebP. Quality drops only to stay under `MAX_BYTES`.
    """
    for quality in (88, 80, 70, 55):
        buffer = BytesIO()
        image.save(buffer, "JPEG", quality=quality, subsampling=0)
        if buffer.tell() < MAX_BYTES:
            break
    return buffer.getvalue()
