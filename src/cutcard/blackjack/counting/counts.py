"""The counts: what each card adds to the running count."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from cutcard.blackjack.charts.chart import RANK_LABELS
from cutcard.core.cards import Card
from cutcard.core.checks import check_number
from cutcard.core.errors import InvalidError, UnreadableError
from cutcard.core.text import listed, quoted
from cutcard.reading.numbers import read_number
from cutcard.reading.sheets import column_name

MAX_TAG = 20
MAX_COUNT = 10_000
USUAL_COUNT = "hi-lo"


@dataclass(frozen=True)
class Count:
    """A tag for each of A, 2 … 9 and the tens, in whole or half points."""

    name: str
    tags: tuple[float, ...]

    def __post_init__(self) -> None:
        if len(self.tags) != len(RANK_LABELS):
            raise InvalidError(f"a count has ten tags, for A, 2 … 9 and T, not {len(self.tags)}")
        for label, tag in zip(RANK_LABELS, self.tags, strict=True):
            check_number(f"the tag for {label}", tag, -MAX_TAG, MAX_TAG)
            if tag % 0.5:
                raise InvalidError(f"the tag for {label} must be whole or a half, not {tag}")

    @property
    def spelled(self) -> str:
        """Text that `read_count` reads as this count."""
        return self.name if self in COUNTS.values() else ",".join(f"{tag:g}" for tag in self.tags)

    @property
    def step(self) -> float:
        """The least by which the running count can move."""
        return 0.5 if any(tag % 1 for tag in self.tags) else 1

    def sum(self, cards: Iterable[Card]) -> float:
        """What these cards add to the running count."""
        return sum(self.tags[card.pips - 1] for card in cards)


COUNTS = {
    column_name(count.name).replace("_", "-"): count
    for count in (
        Count("Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
        Count("KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
        Count("Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        Count("Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        Count("Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        Count("Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        Count("Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    )
}
# As `_spelling` gives them.
_OTHER_NAMES = {
    **dict.fromkeys(("highlow", "hilow", "highlo"), "hi-lo"),
    "knockout": "ko",
    **dict.fromkeys(("hiopt", "highopt1", "einstein"), "hi-opt-i"),
    "highopt2": "hi-opt-ii",
    **dict.fromkeys(("omega", "advancedomega2", "ao2"), "omega-ii"),
    **dict.fromkeys(("wonghalves", "wongshalves"), "halves"),
}
_RED_SEVEN = (
    "Red 7 counts only the red sevens, and these counts go by rank alone. "
    "The nearest is half a point for every seven: -1,1,1,1,1,1,0.5,0,0,-1"
)

CountLike = Count | str | Iterable[float]


def read_count(count: CountLike) -> Count:
    """A count by name, in any usual spelling, or ten tags for A, 2 … 9 and T."""
    if isinstance(count, Count):
        return count
    if not isinstance(count, str) and isinstance(count, Iterable):
        return Count("own tags", tuple(read_number(tag, "a tag") for tag in count))
    text = str(count)
    spelling = _spelling(text)
    for name, known in COUNTS.items():
        if spelling == _spelling(name) or _OTHER_NAMES.get(spelling) == name:
            return known
    if spelling in ("red7", "red7s", "redseven", "redsevens"):
        raise InvalidError(_RED_SEVEN)
    try:
        tags = tuple(read_number(tag, "a tag") for tag in re.split(r"[\s,;]+", text.strip()))
    except UnreadableError:
        raise UnreadableError(
            f"unknown count {quoted(text)}: choose {listed(COUNTS, 'or')}, "
            "or give ten tags for A, 2 … 9 and T"
        ) from None
    return Count("own tags", tags)


def read_whole_count(value: object, name: str = "a count") -> int:
    """A count at which a bet changes. Counts are rounded, so it is whole."""
    number = read_number(value, name)
    if number % 1 or abs(number) > MAX_COUNT:
        raise InvalidError(f"{name} must be whole and within ±{MAX_COUNT:,}, not {quoted(value)}")
    return int(number)


def _spelling(name: str) -> str:
    """`Hi-Opt II`, `hiopt2` and `the hi-opt-2 count` are one name."""
    letters = re.sub("^the_|_count$|_system$|_", "", column_name(name))
    return re.sub("i{1,2}$", lambda numeral: str(len(numeral[0])), letters)


def counts_text(low: int | None, high: int | None) -> str:
    """`+2`, `+2 to +4` or `≥ +5`. None is no bound."""
    lowest, highest = (f"{count:+}" if count else "0" for count in (low, high))
    if low is None:
        return "any" if high is None else f"≤ {highest}"
    if high is None:
        return f"≥ {lowest}"
    return lowest if low == high else f"{lowest} to {highest}"
