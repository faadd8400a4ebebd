"""Reading files as people save them. A workbook's sheet is read as the CSV that it would save."""

import io
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, TextIO

from cutcard.core.errors import InvalidError, SheetChoiceError, StorageError, UnreadableError
from cutcard.core.files import named, note_input
from cutcard.core.parsing import MAX_LINE
from cutcard.core.text import quoted
from cutcard.reading.sheets import sheet_choice

MAX_FILE_BYTES = 64 * 2**20

# Whether a sheet's text holds the kind of table that is wanted. Without one, no workbook is read.
Fits = Callable[[str], bool]

_PIECE = 2**20
_END_MARKS = "\x1a\0"  # Some programs close or pad a file with these.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_text(path: str | Path, fits: Fits | None = None) -> str:
    """A file's text, with LF line ends. `-` is standard input, and `FILE#NAME` names a sheet."""
    with _opened(path, fits) as stream:
        return _checked(stream.read(), path)


def decode_text(data: bytes, name: str, fits: Fits, sheet: str) -> str:
    """The text that `read_text` would find in a file of these bytes."""
    return _checked(_as_text(io.BytesIO(data), name, fits, sheet).read(), name)


def read_lines(path: str | Path, fits: Fits) -> Iterator[str]:
    """The lines of `read_text`, one at a time, so that a large file takes little memory.

    A line that is too long is cut short, but stays too long.
    """
    with _opened(path, fits) as stream:
        while line := stream.readline(4 * MAX_LINE):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = stream.readline(_PIECE)
            yield _checked(line, path).removesuffix("\n")


def read_sheets(given: str | Path, fits: Fits) -> dict[str, str]:
    """The text of each sheet that fits, by name. Any other file is one sheet."""
    with _found(given) as (file, path, sheet):
        texts = _texts(file, path, fits, sheet)
        return {name: _checked(text.read(), path) for name, text in texts.items()}


@contextmanager
def asking_for_sheet(path: str | Path) -> Iterator[None]:
    """Adds to a `SheetChoiceError` how a sheet is named."""
    try:
        yield
    except SheetChoiceError as error:
        raise SheetChoiceError(f"{error}, as in {quoted(f'{path}#NAME', 200)}") from error


@contextmanager
def _opened(given: str | Path, fits: Fits | None) -> Iterator[TextIO]:
    with _found(given) as (file, path, sheet), _as_text(file, path, fits, sheet) as text:
        yield text


@contextmanager
def _found(given: str | Path) -> Iterator[tuple[IO[bytes], str, str]]:
    """The open file, its path and the sheet that is named."""
    path, sheet = file_and_sheet(str(given))
    note_input(path)
    try:
        with asking_for_sheet(path), ExitStack() as stack:
            file = _standard_input() if path == "-" else stack.enter_context(Path(path).open("rb"))
            if path == "-" or not Path(path).is_file():
                # A pipe or a device has no size, and cannot be read twice.
                file = _copied(file, stack.enter_context(tempfile.SpooledTemporaryFile(_PIECE)))
            yield file, path, sheet
    except OSError as error:
        raise StorageError(f"cannot read {named(path)}: {error.strerror}") from error


def file_and_sheet(path: str) -> tuple[str, str]:
    """Either name may have a # of its own, so the file is the longest start that exists."""
    ends = [len(path), *(at for at in reversed(range(len(path))) if path[at] == "#")]
    starts = (path[:end] for end in ends)
    file = next((one for one in starts if one == "-" or os.path.isfile(one)), path)  # noqa: PTH113
    return file, path[len(file) + 1 :]


def looks_like_a_file(text: str) -> bool:
    is_path = text == "-" or bool(Path(text).suffix) or Path(text).name != text
    return is_path or os.path.exists(text)  # noqa: PTH110 (it never raises)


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


def _as_text(file: IO[bytes], path: str, fits: Fits | None, sheet: str) -> TextIO:
    texts = _texts(file, path, fits, sheet)
    if len(texts) > 1:
        raise sheet_choice(path, texts)
    return texts.popitem()[1]


def _texts(file: IO[bytes], path: str, fits: Fits | None, sheet: str) -> dict[str, TextIO]:
    if file.seek(0, os.SEEK_END) > MAX_FILE_BYTES:
        raise InvalidError(f"{named(path)} is too large: the limit is {MAX_FILE_BYTES >> 20} MB")
    file.seek(0)
    if file.read(4) not in _WORKBOOK_STARTS:
        if sheet:
            raise InvalidError(f"{named(path)} is not a workbook, so it has no sheets")
        return {"": _decoded(file)}
    if fits is None:
        raise UnreadableError(f"{named(path)} is a workbook or an archive, and must be text")
    from cutcard.reading.workbooks import sheet_texts  # Slow to import, and seldom needed.

    return {name: io.StringIO(text) for name, text in sheet_texts(file, path, fits, sheet).items()}


def _decoded(file: IO[bytes]) -> TextIO:
    """A large file is not held in memory, so chardet is shown its first piece beyond ASCII."""
    import chardet  # Slow to import, and a typed hand has no need of it.

    file.seek(0)
    sample = file.read(_PIECE)
    while sample.isascii() and (piece := file.read(_PIECE)):
        sample = piece
    file.seek(0)
    found = chardet.detect(sample, max_bytes=_PIECE, include_encodings=_ENCODINGS)
    return io.TextIOWrapper(file, found["encoding"] or "utf-8", "replace")


def _checked(text: str, path: str | Path) -> str:
    """Files that were joined end to end have a byte order mark each."""
    text = text.replace("\ufeff", "").rstrip(_END_MARKS)
    if "\0" in text:
        raise UnreadableError(f"{named(path)} is not a text file")
    return text
