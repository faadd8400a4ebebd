"""Players' names, made safe for every place that shows them."""

import re
import unicodedata
from collections.abc import Collection
from itertools import chain, count

MAX_NAME = 40
UNNAMED = "Player"

_ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
# Clients of the text dialect act on these wherever they stand in a line.
_KEYWORD = re.compile(r"your(?=move)|round(?=over)|new(?=deal)", re.IGNORECASE)
_FORMULA_START = "=+-@ "


def without_keywords(text: str) -> str:
    return _KEYWORD.sub(r"\g<0> ", text)


def clean_name(name: str) -> str:
    """One short line with no terminal escape, protocol keyword or spreadsheet formula in it."""
    text = _ESCAPE_SEQUENCE.sub("", unicodedata.normalize("NFKC", name[: 10 * MAX_NAME]))
    words = ("".join(filter(str.isprintable, word)) for word in text.split())
    text = without_keywords(" ".join(filter(None, words))).lstrip(_FORMULA_START)
    return text[:MAX_NAME].rstrip() or UNNAMED


def numbered(name: str, taken: Collection[str]) -> str:
    """`Ann`, or if that is taken, in any case, `Ann 2` and so on."""
    numbers = (f" {number}" for number in count(2))
    names = chain([name], (name[: MAX_NAME - len(end)].rstrip() + end for end in numbers))
    alike = {other.casefold() for other in taken}
    return next(free for free in names if free.casefold() not in alike)
