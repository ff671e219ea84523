import pytest

from bot.files import MAX_BYTES, read_text
from engine.errors import BadFile

TEXT = "# Zoë’s “Río”\nname = 1\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    (tmp_path / "file").write_text(TEXT, encoding, newline=newline)
    assert read_text(tmp_path / "file") == TEXT


@pytest.mark.parametrize(
    ("data", "cause"),
    [(TEXT.encode("utf-16")[:-1], "damaged"), (b" " * (MAX_BYTES + 1), "too large")],
    ids=["cut short", "too large"],
)
def test_an_unreadable_file_is_refused_with_the_cause(tmp_path, data, cause):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(BadFile, match=cause):
        read_text(tmp_path / "file")
