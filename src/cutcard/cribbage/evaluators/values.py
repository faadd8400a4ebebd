"""What every evaluator gives for a view. A view without scores is played for net points."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from cutcard.core.cards import Card, Cards
from cutcard.cribbage.answers import Rollout
from cutcard.cribbage.game.view import View

if TYPE_CHECKING:
    from cutcard.kernels.arrays import Floats, Ints


class OptionValue(NamedTuple):
    """`merit` is what is played for: net points or, with scores, a scale from a loss at -1 to a win
    at 1. `net` is the points gained on the average opponent.
    """

    merit: float
    net: float
    win: float | None
    game_points: float | None
    error: float = 0  # the standard error of the gap to the best merit
    pegging: tuple[float, float] = (0, 0)  # after a card: one's own and theirs, to the play's end


class Reach(NamedTuple):
    """How far the deal gets after an option, as chances.

    One's own side is `out` before the show, or another is. One's `hand` and the `crib` are counted:
    those two are given only for a keep.
    """

    out: float
    they_out: float
    hand: float = 1
    crib: float = 1

    @property
    def is_played_out(self) -> bool:
        """Whether the play is so seldom cut short that its usual points apply."""
        return self.out + self.they_out < 0.1


WHOLE_DEAL = Reach(0, 0)


class Par(NamedTuple):
    """How far past par the player was at the deal, and whether nobody has scored since."""

    holes: int | None
    is_current: bool


class Valuation(ABC):
    """The options of one decision, each known by its place among them.

    `point_merit` is what a net point adds to the merit for its own sake.
    """

    point_merit: float

    @abstractmethod
    def values(self) -> list[OptionValue]: ...

    @abstractmethod
    def point_merits(self, best: int) -> tuple[float, float]:
        """For its bearing on the game: what one's own point is worth, and what theirs costs."""

    @abstractmethod
    def reach(self, place: int) -> Reach: ...

    def shares(self) -> dict[int, float]:
        """How often best play takes each option that it ever does.

        The first with the most merit has the most. An evaluator may have a quicker way to them.
        """
        merits = [value.merit for value in self.values()]
        return {merits.index(max(merits)): 1.0}

    def par(self) -> Par | None:
        """None without scores, or from an evaluator that does not read the board."""
        return None

    def roll_out(self, order: list[int], trials: int) -> dict[int, Rollout]:
        """The top options of this order, from an evaluator that has rollouts."""
        return {}


class KeepValuation(Valuation):
    """Its options are `view.throws`, and its arrays are by option.

    Unless the others are experts, the crib is filled at random and there is no `pegging`.
    """

    starters: Cards
    sure_points: list[int]
    hand_points: Ints  # [option, starter]
    hand_means: Floats
    crib_means: Floats
    pegging: Floats | None

    def totals(self, view: View) -> Floats:
        """The hand, the whole of the crib if it is known whose that is, and the pegging."""
        if view.dealer is None:
            return self.hand_means
        crib = self.crib_means if view.owns_crib else -self.crib_means
        return self.hand_means + crib + (0 if self.pegging is None else self.pegging)


class CardValuation(Valuation):
    """Its options are `view.playable`. Its chances are for the seat `view.next_to_answer`."""

    @abstractmethod
    def chance_of_holding(self, ranks: list[Card]) -> float:
        """That they hold a card of one of these ranks."""

    @abstractmethod
    def replies(self, card: Card) -> list[float]:
        """The chance that they answer with each rank from the ace up, and last with a go."""


class Evaluator(NamedTuple):
    keeps: Callable[[View, bool], KeepValuation]  # against experts, or else random throws
    cards: Callable[[View], CardValuation]
    # The chance of winning, when the seat has no keep or card to choose.
    win_chance: Callable[[View], float]
    # The same in the show, once that many points have gone to muggins. None if it cannot say.
    chance_after_missing: Callable[[View, int], float | None]
    # The mean net points of the deal that the view is in, before any card is seen.
    usual_margin: Callable[[View], float]


def prizes_for(view: View, seat: int) -> tuple[int, ...]:
    """In a series, what a win, a skunk and a double skunk would bring that seat.

    Game points beyond those that win the series are worth nothing.
    """
    wanted = view.rules.series - view.scorecard.points[seat]
    return tuple(min(points, wanted) for points in view.rules.game_points)
