import errno
import os

import pytest

from cutcard import CutcardError
from cutcard.core.files import write_file
from cutcard.reading.files import read_text


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = tmp_path / "game.json"
    path.write_text("precious")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(CutcardError, match="No space left"):
        write_file(path, "new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(tmp_path, encoding):
    text = "hand,note\n13–14,café\nA\u00a0K,£5\n"
    (tmp_path / "hands").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "hands") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("end", ["\x1a", "\0" * 40], ids=["closed", "padded"])
def test_marks_at_the_end(tmp_path, encoding, end):
    (tmp_path / "hands").write_text("5♥\n" + end, encoding)
    assert read_text(tmp_path / "hands") == "5♥\n"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_far_down_a_file(tmp_path, encoding):
    (tmp_path / "hands").write_text("A K\n" * 600_000 + "café\n", encoding)
    assert read_text(tmp_path / "hands").endswith("K\ncafé\n")


@pytest.mark.parametrize(
    ("content", "cause"), [(b"PK\x03\x04rest", "workbook"), (b"\x89PNG\0\0\0\rIHDR", "not a text")]
)
def test_files_that_are_not_text(tmp_path, content, cause):
    (tmp_path / "hands").write_bytes(content)
    with pytest.raises(CutcardError, match=cause):
        read_text(tmp_path / "hands")
