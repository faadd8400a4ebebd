"""The options that say how a hand stands. Nothing here loads the solver."""

from dataclasses import dataclass
from typing import Annotated, Literal

from cutcard.blackjack.counting.counts import MAX_COUNT
from cutcard.blackjack.rules.house_rules import MAX_SPLIT_HANDS
from cutcard.reading.hand_files.rows import Row
from cutcard.reading.options import Number, Option, Options, Whole

Resplit = Literal["best", "always"]

_read_true_count = Number("the true count", -MAX_COUNT, MAX_COUNT)
_COUNT_COLUMNS = ("true_count", "truecount", "tc")

_HANDS = Option("The hands that splits have given you so far.", Whole("hands", 1, MAX_SPLIT_HANDS))
_BEFORE_PEEK = Option("Where early surrender is offered, false is once it has been declined.")
_RESPLIT = Option("Stop resplitting where it is best, or only at the limit.")
_TRUE_COUNT = Option(
    "Play as a counter would at this count. For an unbalanced count it is the running count.",
    _read_true_count,
    common=True,
)


@dataclass(frozen=True, kw_only=True)
class PositionOptions(Options):
    heading = "Position"

    after_split: Annotated[bool, Option("The hand's first card was split from a pair.")] = False
    hands: Annotated[int | None, _HANDS] = None
    before_peek: Annotated[bool | None, _BEFORE_PEEK] = None
    resplit: Annotated[Resplit, _RESPLIT] = "best"
    free_hand: Annotated[bool, Option("Free Bet: the hand rides on a free stake.")] = False
    doubled: Annotated[bool, Option("Spanish 21: the last card came from a double.")] = False
    other_stands: Annotated[bool, Option("bb+1: another of your split hands has stood.")] = False
    true_count: Annotated[float | None, _TRUE_COUNT] = None


def true_count_in(row: Row) -> float | None:
    """The count that a row of a file notes, if any."""
    cell = next(filter(None, [row.text(column, "") for column in _COUNT_COLUMNS]), None)
    return None if cell is None else _read_true_count(cell)
