"""Reading files as people save them."""

import io
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, TextIO

from cutcard.core.errors import InvalidError, StorageError, UnreadableError
from cutcard.core.files import named
from cutcard.reading.decoding import mended, text_stream

MAX_FILE_BYTES = 64 * 2**20

_PIECE = 2**20
_END_MARKS = "\x1a\0"  # Some programs close or pad a file with these.


def read_text(path: str | Path) -> str:
    """A file's text (`-` is standard input) in any usual encoding, with LF line ends."""
    with _opened(path) as stream:
        return _checked(stream.read(), path)


def decode_text(data: bytes, name: str) -> str:
    """The text that `read_text` would find in a file of these bytes."""
    file = io.BytesIO(data)
    with text_stream(file, _first_bytes(file, name)) as stream:
        return _checked(stream.read(), name)


def read_lines(path: str | Path, longest: int) -> Iterator[str]:
    """The lines of `read_text`, one at a time, so that a large file takes little memory.

    A line longer than `longest` is cut short, but stays longer than that.
    """
    with _opened(path) as stream:
        while line := stream.readline(4 * longest):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = stream.readline(_PIECE)
            yield _checked(line, path).removesuffix("\n")


@contextmanager
def _opened(path: str | Path) -> Iterator[TextIO]:
    try:
        with ExitStack() as stack:
            piped = str(path) == "-"
            file = _standard_input() if piped else stack.enter_context(Path(path).open("rb"))
            if piped or not Path(path).is_file():
                # A pipe or a device has no size, and cannot be read twice.
                file = _copied(file, stack.enter_context(tempfile.SpooledTemporaryFile(_PIECE)))
            yield stack.enter_context(text_stream(file, _first_bytes(file, path)))
    except OSError as error:
        raise StorageError(f"cannot read {named(path)}: {error.strerror}") from error


def _standard_input() -> IO[bytes]:
    if sys.stdin is None or sys.stdin.closed:
        raise StorageError("cannot read standard input: it is closed")
    return sys.stdin.buffer


def _copied(source: IO[bytes], copy: IO[bytes]) -> IO[bytes]:
    """Stops just past the size limit, since the source may never end."""
    while copy.tell() <= MAX_FILE_BYTES and (piece := source.read(_PIECE)):
        copy.write(piece)
        if len(piece) < _PIECE:  # Reading on would make a terminal wait for a second Ctrl+D.
            break
    return copy


def _first_bytes(file: IO[bytes], path: str | Path) -> bytes:
    """Refuses a file that is too large or is a workbook, and leaves any other at its start."""
    if file.seek(0, os.SEEK_END) > MAX_FILE_BYTES:
        raise InvalidError(f"{named(path)} is too large: the limit is {MAX_FILE_BYTES >> 20} MB")
    file.seek(0)
    start = file.read(400)
    file.seek(0)
    if start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise UnreadableError(f"{named(path)} is a workbook or an archive: save it as CSV or text")
    return start


def _checked(text: str, path: str | Path) -> str:
    text = mended(text).rstrip(_END_MARKS)
    if "\0" in text:
        raise UnreadableError(f"{named(path)} is not a text file")
    return text
