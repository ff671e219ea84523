"""Read the text files that people write, however their editor saved them."""

import codecs
import sys
from pathlib import Path

from engine.errors import BadFile

MAX_BYTES = 2_000_000


def read_text(name: str | Path) -> str:
    """Read a file, or standard input for `-`, as UTF-8, UTF-16 or Windows-1252."""
    try:
        if str(name) == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadFile(f"Can't read {name}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise BadFile(f"{name} is too large: the most is {MAX_BYTES:,} bytes.")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
