"""The names that people give to a table's columns."""

import re
from functools import lru_cache

from cutcard.reading.sheets import column_name

HAND = "hand"
ONE_CARD = "card"  # One of several columns that hold a card of the hand each.
SOFT = r"(is_?)?soft(_?hand)?|(has_?)?usable_?ace"  # A column that says whether a total is.

_WHOSE = "(?:my|your|our|the|players?|hero)?"
_SEEN = "(?:seen|known|exposed|removed|dead|burn(?:ed|t)|dealtout|gone|out|other|visible|used)"
# These are matched against a title's letters and digits alone, in lower case.
_OTHER_NAMES = {
    HAND: rf"{_WHOSE}(?:dealt|starting|initial|final)?(?:hands?|cards|holding)"
    rf"(?:cards|held|dealt|inhand)?|{_WHOSE}(?:hand)?(?:total|sum)|(?:players?)?handval(?:ue)?"
    "|playerval(?:ue)?|players?|dealt|deal|held|sixcards",
    ONE_CARD: rf"{_WHOSE}(?:(?:card|c)\d\d?|(?:first|second|third|fourth|fifth|sixth)card)",
    "dealer": "(?:the|is|iam|ami)?dealers?(?:card|hand)?"
    "|(?:dealers?|house)?(?:up|faceup|shows|showing)(?:card)?|vs?|versus|against"
    "|dealing|role|(?:my|own|your)crib",
    "seen": rf"(?:cards)?(?:already)?{_SEEN}(?:cards)?",
    "after_split": "(?:is)?(?:after|from|post|was)a?split|issplit|splithand",
    "limit": "(?:bust)?limit",
    "starter": "(?:the)?(?:starter|cut|turnup|turnedup|flip)(?:card)?|(?:start|turn|top)card",
    "crib": "(?:is|as|in)?(?:a|the)?(?:crib|box)",
    "play": "(?:is|in)?(?:the)?play|pegging",
    "played": "(?:my|your|i|all|players?)?(?:cards)?"
    "(?:played|plays|laid|(?:action|move|decision|choice)s?)(?:cards|taken|made)?",
    "discard": "(?:my|your|i)?(?:discard(?:s|ed)?|thr[oe]wn?)(?:cards)?",
    "scores": "(?:game|board|current)?scores?|standings?",
}
_PATTERNS = {name: re.compile(pattern) for name, pattern in _OTHER_NAMES.items()}


@lru_cache(maxsize=256)
def known_name(title: str) -> str | None:
    """Our name for the column with this title, if we have one: `Cut card` is `starter`."""
    without_remark = re.sub(r"(?<=\w)\s?\([^()]*\)", "", title)
    letters = column_name(without_remark).replace("_", "")
    return next((name for name, pattern in _PATTERNS.items() if pattern.fullmatch(letters)), None)
