"""A discard and a card to lay, each with what the advice makes of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cutcard.core.answers import answer_from
from cutcard.core.cards import Card, Cards, short
from cutcard.core.columns import Column, html_table, share_column
from cutcard.cribbage.advice.reasons import Reasons
from cutcard.cribbage.answers import (
    BoardAdvice,
    DiscardAnswer,
    DiscardOption,
    PlayAnswer,
    PlayOption,
    Rollout,
)
from cutcard.cribbage.rules.cards import note_on_suits


class Discard(NamedTuple):
    """One way to split the cards dealt. `hand_points` goes with `starters`, card by card.

    `pegging` is given against an expert, `win` with the scores, and `game_points` with skunks.
    `summary`, `reason` and the fields from `share` on are as in `Lay`. The words come from
    `reasons`, among whose options this one stands `at` that place.
    """

    keep: Cards
    discard: Cards
    points: int
    hand_mean: float
    hand_min: int
    hand_max: int
    crib_mean: float
    pegging: float | None
    value: float
    win: float | None
    game_points: float | None
    hand_points: bytes
    starters: Cards
    dealer: bool | None
    reasons: Reasons | None = None
    at: int = 0
    share: float = 0.0
    tied: bool = False
    loss: float | None = None
    board: BoardAdvice | None = None
    rollout: Rollout | None = None

    @property
    def spread(self) -> dict[int, int]:
        """How many of the starters give each score."""
        return dict(sorted(Counter(self.hand_points).items()))

    @property
    def summary(self) -> str:
        return self.reasons.summary(self.at) if self.reasons else ""

    @property
    def reason(self) -> str:
        return self.reasons.reason(self.at) if self.reasons else ""

    @property
    def note(self) -> str | None:
        return note_on_suits(self.keep + self.discard)

    def as_dict(self) -> DiscardOption:
        return answer_from(DiscardOption, self)

    def _repr_html_(self) -> str:
        return Discards([self])._repr_html_()


@dataclass(frozen=True, slots=True)
class Lay:
    """A card, the count that it makes and the `points` that it pegs at once.

    `value` is your pegging less the opponent's, from this card to the end of the play.
    `win` is given with the scores, and `game_points` with skunks. `summary` says what to do and the
    chief reason, and `reason` has the figures in words.

    A `tied` option is too close to the first to tell them apart. `loss` is the points that it gives
    up against the first, so far as they bear on the game. `board` says what the score calls for.
    `share` is how often best play takes this option.
    """

    card: Card
    count: int
    points: int
    value: float
    win: float | None
    game_points: float | None
    summary: str
    reason: str
    tied: bool = False
    loss: float | None = None
    board: BoardAdvice | None = None
    rollout: Rollout | None = None
    note: str | None = None
    share: float = 0.0

    @property
    def is_lead(self) -> bool:
        """Whether the card starts a count."""
        return self.count == self.card.pips

    def as_dict(self) -> PlayOption:
        return answer_from(PlayOption, self)

    def _repr_html_(self) -> str:
        return Lays([self])._repr_html_()


class Discards(list[Discard]):
    """A list that a notebook shows as a table."""

    def columns(self) -> list[Column]:
        return [
            ("Keep", "", [short(way.keep) for way in self]),
            ("Throw", "", [short(way.discard) for way in self]),
            ("Points", "d", [way.points for way in self]),
            ("Mean", ".2f", [way.hand_mean for way in self]),
            ("Least", "d", [way.hand_min for way in self]),
            ("Most", "d", [way.hand_max for way in self]),
            ("Crib", ".2f", [way.crib_mean for way in self]),
            ("Pegging", "+z.2f", [way.pegging for way in self]),
            ("Net", "+z.2f", [None if way.dealer is None else way.value for way in self]),
            *_results(self),
        ]

    def _repr_html_(self) -> str:
        return html_table(self.columns(), self[0].summary if self else "")


class Lays(list[Lay]):
    """A list that a notebook shows as a table."""

    def columns(self) -> list[Column]:
        return [
            ("Card", "", [lay.card for lay in self]),
            ("Net", "+z.2f", [lay.value for lay in self]),
            *_results(self),
            ("Why", "", [lay.reason for lay in self]),
        ]

    def _repr_html_(self) -> str:
        return html_table(self.columns(), self[0].summary if self else "")


def _results(options: Sequence[Discard | Lay]) -> list[Column]:
    return [
        ("Win", ".1%", [option.win for option in options]),
        ("Game points", "+z.3f", [option.game_points for option in options]),
        share_column([option.share for option in options]),
    ]


def discard_answer(ways: Sequence[Discard]) -> DiscardAnswer:
    options = [way.as_dict() for way in ways]
    return DiscardAnswer(options=options, note=ways[0].note, board=ways[0].board)


def play_answer(lays: Sequence[Lay]) -> PlayAnswer:
    options = [lay.as_dict() for lay in lays]
    return PlayAnswer(options=options, note=lays[0].note, board=lays[0].board)
