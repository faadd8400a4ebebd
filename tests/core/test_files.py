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


def test_one_damaged_line_spoils_no_other(tmp_path):
    (tmp_path / "hands").write_bytes("5♥\n".encode() + b"caf\xe9\n")
    assert read_text(tmp_path / "hands") == "5♥\ncafé\n"


@pytest.mark.parametrize(
    ("content", "cause"), [(b"PK\x03\x04rest", "workbook"), (b"\x89PNG\0\0\0\rIHDR", "not a text")]
)
def test_files_that_are_not_text(tmp_path, content, cause):
    (tmp_path / "hands").write_bytes(content)
    with pytest.raises(CutcardError, match=cause):
        read_text(tmp_path / "hands")
