"""Read the lists in `offered/`: one for each release, and one of what has been offered since."""

import tomllib
from pathlib import Path

FOLDER = Path(__file__).parent / "offered"
RELEASES = sorted(FOLDER.glob("release-*.toml"))
UNRELEASED = FOLDER / "unreleased.toml"
LISTS = [tomllib.loads(path.read_text("utf-8")) for path in (*RELEASES, UNRELEASED)]


def listed(key):
    """Return the lines under a key, from all the lists."""
    return [line for each in LISTS for line in each.get(key, [])]


def assert_kept(missing):
    assert not missing, (
        "These were offered, so they must keep working. Offer the new beside the old:\n"
        + "\n".join(missing)
    )


def assert_listed(key, unlisted):
    assert not unlisted, (
        f"If these are to work for ever, add them to `{key}` in "
        f"tests/compatibility/offered/{UNRELEASED.name}:\n"
        + "\n".join(f'    "{line}",' for line in unlisted)
    )
