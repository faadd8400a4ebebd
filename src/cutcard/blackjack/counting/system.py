"""A whole system: a count with its habits, its chart and index plays, and its bets."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from cutcard.blackjack.charts.chart import Chart, chart_columns
from cutcard.blackjack.counting.counter import CardCounter, Habits
from cutcard.blackjack.counting.index_plays import IndexPlay, counter_move
from cutcard.blackjack.counting.ramp import MoneyRamp, Ramp, bet_at
from cutcard.blackjack.counting.seating import Seating, Stance
from cutcard.blackjack.game.view import View
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.errors import IllegalActionError, InvalidError
from cutcard.reading.options import declared


@dataclass(frozen=True)
class System:
    """It says what to bet and play, from a seat's view alone. `make_system` builds one.

    `ramp` is each hand's bet in money from each count up, and its first bet holds below that too.
    Without a ramp the bet is the table minimum.
    """

    counter: CardCounter
    chart: Chart
    plays: tuple[IndexPlay, ...] = ()
    seating: Seating = field(default_factory=Seating)
    ramp: Ramp = field(default_factory=MoneyRamp)
    sit_out_below: int | None = None

    def __post_init__(self) -> None:
        columns = chart_columns(self.rules)
        for play in self.plays:
            if play.upcard not in columns:
                raise InvalidError(
                    f"an index play is against {play.upcard}, but under these rules the dealer "
                    f"shows {'one card' if self.rules.as_variant.face_up == 1 else 'two cards'}"
                )
        if self.stance(self.fresh_count, has_entered=False) == "leave":
            raise InvalidError(
                f"a fresh shoe's count is {self.fresh_count}, so to leave below "
                f"{self.seating.leave_below} is never to play: give a count to enter at too"
            )

    @property
    def rules(self) -> Rules:
        return self.counter.rules

    @cached_property
    def fresh_count(self) -> int:
        """The count just after a shuffle."""
        return self.counter.betting_count(self.rules.as_variant.full_counts)

    @property
    def has_fractions(self) -> bool:
        """A player who has fractional indices does not round the count for plays."""
        return any(play.index % 1 for play in self.plays)

    @property
    def changes(self) -> list[int]:
        """The counts at which something changes before the deal."""
        sitting_out = [] if self.sit_out_below is None else [self.sit_out_below]
        return [*list(self.ramp)[1:], *sitting_out, *self.seating.changes]

    def playing_count(self, unseen: Sequence[int]) -> float:
        """The count that indices are compared with."""
        counter = self.counter
        count = counter.unrounded(counter.running_count(unseen), sum(unseen))
        return float(count) if self.has_fractions else counter.rounded(count)

    def stance(self, count: int, has_entered: bool) -> Stance:
        return self.seating.stance(count, has_entered, self.fresh_count)

    def bet_at(self, count: int) -> float:
        """One hand's bet, or 0 to sit out."""
        if self.sit_out_below is not None and count < self.sit_out_below:
            return 0
        return bet_at(self.ramp, count, self.rules)

    def bet(self, view: View) -> float:
        """The bet on the next round, for a player who has entered."""
        return self.bet_at(self.counter.betting_count(view.unseen))

    def move(self, view: View) -> str:
        """The move for the hand in play, or the answer to an offer."""
        seat = view.own
        if seat is None or view.phase == "bet" or not view.legal:
            raise IllegalActionError("this seat has no hand to play")
        hand, legal = seat.hands[seat.active or 0], [str(action) for action in view.legal]
        count, shown = self.playing_count(view.unseen), view.upcards
        return counter_move(self.chart, self.plays, hand.cards, shown, legal, count, hand.is_free)

    def as_dict(self) -> dict[str, Any]:
        """JSON for `make_system(rules, **it)`. It holds all but the rules and the chart."""
        counter = self.counter
        return {
            "count": counter.count.spelled,
            **{name: getattr(counter, name) for name in declared(Habits)},
            "indices": [asdict(play) for play in self.plays],
            **asdict(self.seating),
            "ramp": MoneyRamp(self.ramp),
            "sit_out_below": self.sit_out_below,
        }
