"""Read the text files that people write, however their editor saved them."""

import sys
from pathlib import Path

from ftfy import guess_bytes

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
    try:
        text, _ = guess_bytes(data)
    except UnicodeError:
        raise BadFile(f"{name} is damaged, or is not text. Save it again as UTF-8.") from None
    # The JSON and TOML parsers refuse a byte order mark, and TOML refuses a lone CR.
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
