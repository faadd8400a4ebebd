"""Finding the text in a file's bytes, whichever program saved it."""

import codecs
import io
import re
from typing import IO, TextIO

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Python's "surrogateescape" keeps each byte that is not UTF-8 as one of these characters.
_LINE_WITH_STRAY_BYTES = re.compile("^[^\n\udc80-\udcff]*+[\udc80-\udcff].*", re.MULTILINE)


def text_stream(file: IO[bytes], start: bytes) -> TextIO:
    """The file as text with LF line ends, given its first bytes. Pass what is read to `mended`."""
    encoding = _encoding(start)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    return io.TextIOWrapper(file, encoding, errors)


def mended(text: str) -> str:
    """The text without byte order marks, and with lines that are not UTF-8 read as Windows-1252.

    Going line by line keeps one damaged line from spoiling the suit symbols of all the others.
    """
    if text.isascii():
        return text
    return _LINE_WITH_STRAY_BYTES.sub(_as_windows_1252, text).replace("\ufeff", "")


def _encoding(start: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if start.startswith(mark):
            return encoding
    # In UTF-16 without a byte order mark, every other byte is usually zero.
    for first, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        high, low = start[first::2], start[1 - first :: 2]
        if high.count(0) > len(high) / 2 and low.count(0) < len(low) / 4:
            return encoding
    return "utf-8"


def _as_windows_1252(line: re.Match[str]) -> str:
    return (
        line[0].removeprefix("\ufeff").encode(errors="surrogateescape").decode("cp1252", "replace")
    )
