"""Index plays: departures from the chart by the count, and their file."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from cutcard.blackjack.charts.cells import read_cell
from cutcard.blackjack.charts.chart import (
    DEALER_TOTALS,
    ROWS,
    UPCARDS,
    Chart,
    ChartQuestion,
    column_label,
    row_name,
)
from cutcard.blackjack.counting.counts import MAX_COUNT
from cutcard.core.cards import Card, Cards
from cutcard.core.checks import check_choice, check_number
from cutcard.core.errors import InvalidError
from cutcard.core.text import quoted

ANY_HAND = "any"
HANDS = tuple(f"{kind} {hand}" for kind, hands in ROWS.items() for hand in hands)
# In the order that a player considers them.
MOVES = ("surrender", "split", "double", "stand", "hit")
COLUMNS = ("hand", "upcard", "index", "at_or_above", "below")


@dataclass(frozen=True)
class IndexPlay:
    """One move when the count is at or above the index, and another below it.

    `IndexPlay("hard 16", "T", 0, "stand", "hit")`, and for insurance
    `IndexPlay("any", "A", 3, "insure", "decline")`. Against an exposed hole card, `upcard` is the
    dealer's total, such as `hard 16`.
    """

    hand: str
    upcard: str
    index: float
    at_or_above: str
    below: str

    def __post_init__(self) -> None:
        if self.upcard not in DEALER_TOTALS:
            check_choice("the upcard", self.upcard, UPCARDS)
        index = check_number("the index", self.index, -MAX_COUNT, MAX_COUNT)
        if round(index, 2) != index:
            raise InvalidError(f"an index has at most two decimals, not {index}")
        object.__setattr__(self, "index", index if index % 1 else int(index))
        moves = (self.at_or_above, self.below)
        if self.hand == ANY_HAND or "insure" in moves:
            if (self.hand, self.upcard, set(moves)) != (ANY_HAND, "A", {"insure", "decline"}):
                raise InvalidError("insurance is the hand any against A, with insure and decline")
            return
        if self.hand not in HANDS:
            raise InvalidError(
                f"unknown hand {quoted(self.hand)}: write it like hard 16, soft 19 or pair T"
            )
        for move in moves:
            check_choice("a move", move, MOVES)
        if self.at_or_above == self.below:
            raise InvalidError(f"both moves are {self.below}")
        if "split" in moves and not self.hand.startswith("pair"):
            raise InvalidError(f"{self.hand} cannot be split: name the pair")

    @property
    def question(self) -> str:
        """Whether to do what: the one of its moves that a player considers first."""
        moves = (self.at_or_above, self.below)
        return next(move for move in ("insure", *MOVES) if move in moves)

    def move(self, count: float) -> str:
        return self.at_or_above if count >= self.index else self.below


def plays_for(plays: Iterable[IndexPlay], cards: Cards, upcard: Card | Cards) -> list[IndexPlay]:
    """The plays that may bear on this hand: its pair's first, then its total's and insurance."""
    label = column_label(upcard)
    against = [play for play in plays if play.upcard == label]
    if not against:
        return []
    hands = [*(row_name(*row) for row in ChartQuestion.about(cards, ()).rows), ANY_HAND]
    return [play for hand in hands for play in against if play.hand == hand]


def rows_in_force(chart: Chart, cards: Cards, upcard: Card | Cards) -> list[str]:
    """The rows whose index plays a hand follows.

    With bonuses, a cell may make an exception, and hit a long hand or one that can still make
    6 7 8. The exception stands at any count.
    """
    asked, rows = ChartQuestion.about(cards, ()), []
    for row in asked.rows:
        cell = read_cell(chart.cell(row, column_label(upcard)) or "H")
        if cell.wishes(asked.cards, asked.bonus) != cell.moves:
            break
        rows.append(row_name(*row))
    return [*rows, ANY_HAND]


def counter_move(
    chart: Chart,
    plays: Iterable[IndexPlay],
    cards: Cards,
    upcard: Card | Cards,
    legal: Collection[str],
    count: float,
    free: bool = False,
) -> str:
    """The chart's move, unless an index play says otherwise at this count.

    Surrender, split, double and stand are considered in that order, each by its index play if
    there is one and else by the chart. So standing on 16 does not override surrendering it.
    A rescue, and a hand on a `free` stake, go by the chart alone.
    """
    plays = plays_for(plays, cards, upcard)
    if not plays or free or "rescue" in legal:
        return chart.move(cards, upcard, legal, free)
    rows = rows_in_force(chart, cards, upcard)
    plays = [play for play in plays if play.hand in rows]
    if "split" in legal or "decline" in legal:
        plays = _for_a_pair_to_split(chart, plays, cards, upcard, count)
    # Reversed, so that a pair's play replaces its total's.
    answers = {play.question: play.move(count) for play in reversed(plays)}
    if "decline" in legal:
        offer = "insure" if "insure" in legal else "surrender"
        return offer if answers.get(offer, chart.move(cards, upcard, legal)) == offer else "decline"
    left = [move for move in MOVES if move in legal]
    instead = None
    while len(left) > 1:
        usual = instead if instead in left else chart.move(cards, upcard, left)
        move = left.pop(0)
        if answers.get(move, usual) == move:
            return move
        instead = answers.get(move, instead)
    return left[0]


def _for_a_pair_to_split(
    chart: Chart, plays: list[IndexPlay], cards: Cards, upcard: Card | Cards, count: float
) -> list[IndexPlay]:
    """A pair that would be split is not surrendered as its total is: 8 8 is no 16."""
    splits = [play.move(count) for play in plays if play.question == "split"]
    if (splits or [chart.move(cards, upcard, ("split", "hit", "stand"))])[0] != "split":
        return plays
    return [play for play in plays if play.hand.startswith(("pair", ANY_HAND))]


def checked_plays(plays: Iterable[IndexPlay]) -> tuple[IndexPlay, ...]:
    """The same plays, unless two of them answer one question."""
    found: dict[tuple[str, str, str], IndexPlay] = {}
    for play in plays:
        if not isinstance(play, IndexPlay):
            raise InvalidError(f"{quoted(play)} is not an IndexPlay")
        if found.setdefault((play.hand, play.upcard, play.question), play) != play:
            raise InvalidError(
                f"two plays say when to {play.question} with {play.hand} against {play.upcard}"
            )
    return tuple(found.values())


def index_plays_csv(plays: Iterable[IndexPlay]) -> str:
    rows = [COLUMNS, *([str(getattr(play, column)) for column in COLUMNS] for play in plays)]
    return "".join(",".join(row) + "\n" for row in rows)
