"""What a player plays for: points, the game, or a series' game points."""

from dataclasses import dataclass
from functools import cached_property

from cutcard.cribbage.engine import tables
from cutcard.cribbage.engine.board import FOR_POINTS, POINT_MERIT, TO_WIN, Prizes, Stakes
from cutcard.cribbage.engine.ranks import DEALER, PONE
from cutcard.cribbage.evaluators.values import Par, prizes_for
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.house_rules import Rules

# Where skunks earn nothing, they still settle close calls: one weighs 0.5% in winning chances.
_SKUNK_MERIT = 0.01

# The points that pone and the dealer still need.
Needs = tuple[int, int]


@dataclass(frozen=True)
class Objective:
    """Net points, unless there are `needs`. `game_points` are what each role's wins would earn."""

    role: int
    rules: Rules
    needs: Needs | None = None
    game_points: Prizes | None = None

    @cached_property
    def stakes(self) -> Stakes:
        if self.needs is None:
            return FOR_POINTS
        worth = tables.load().worth
        return Stakes(self.needs, worth(self._prizes), worth(TO_WIN), POINT_MERIT)

    def figures(self, on_board: float, win: float) -> tuple[float | None, float | None]:
        """The chance of winning and the game points, from the values by the two worth tables."""
        if self.needs is None:
            return None, None
        chance = as_chance(win)
        if self.game_points is None:
            return chance, None
        own, theirs = self.game_points[self.role][0], self.game_points[1 - self.role][0]
        by_wins = chance * own - (1 - chance) * theirs
        return chance, round(on_board * self._unit if self._skunks_pay else by_wins, 6)

    def shown_prizes(self) -> Prizes:
        """The prizes of the figure that options are ranked by, given the scores."""
        return TO_WIN if self.game_points is None else self._within_reach(self.game_points)

    def par(self, dealt_at: Needs | None) -> Par | None:
        if self.needs is None or dealt_at is None:
            return None
        return Par(self._holes_past_par(dealt_at), dealt_at == self.needs)

    def _holes_past_par(self, needs: Needs) -> int | None:
        """Par is the score that would make the game even. Near the end there may be none."""
        wins, target = tables.load().results[:, :, self.role].sum(axis=2), self.rules.target
        own, theirs = min(needs[self.role], target), min(needs[1 - self.role], target)
        by_own_needs = wins[1:, theirs] if self.role == PONE else wins[theirs, 1:]
        # Early on, the dealer's par lies behind the start, and so is read from the opponent's.
        if by_own_needs[-1] > 0.5:
            by_their_needs = wins[own, 1:] if self.role == PONE else wins[1:, own]
            return theirs - 1 - int(abs(by_their_needs - 0.5).argmin())
        return None if by_own_needs[0] < 0.5 else 1 + int(abs(by_own_needs - 0.5).argmin()) - own

    def _within_reach(self, prizes: Prizes) -> Prizes:
        """A game to 61 has no double skunk."""
        most = len(self.rules.skunk_lines)
        pone, dealer = (tuple(own[min(skunks, most)] for skunks in range(3)) for own in prizes)
        return pone, dealer

    @property
    def _skunks_pay(self) -> bool:
        return any(len(set(own)) > 1 for own in self.game_points or ())

    @property
    def _unit(self) -> float:
        """The game points that make a merit of one."""
        return (
            (self.game_points[PONE][0] + self.game_points[DEALER][0]) / 2 if self.game_points else 1
        )

    @property
    def _prizes(self) -> Prizes:
        if self.game_points and self._skunks_pay:
            pone, dealer = (tuple(each / self._unit for each in own) for own in self.game_points)
        else:
            pone = dealer = tuple(1 + _SKUNK_MERIT * skunks for skunks in range(3))
        return self._within_reach((pone, dealer))


def objective_of(view: View) -> Objective:
    role, rules, dealer = role_of(view, view.seat), view.rules, view.dealer or 0
    if not view.scores:
        return Objective(role, rules)
    prizes = (prizes_for(view, 1 - dealer), prizes_for(view, dealer)) if rules.series else None
    return Objective(role, rules, needs_of(view), prizes)


def role_of(view: View, seat: int) -> int:
    return DEALER if seat == view.dealer else PONE


def needs_of(view: View) -> Needs:
    dealer, target = view.dealer or 0, view.rules.target
    return target - view.scores[1 - dealer], target - view.scores[dealer]


def as_chance(value: float) -> float:
    """The chance of winning, from its excess over that of losing, rid of rounding errors."""
    return min(1.0, max(0.0, round((1 + float(value)) / 2, 6)))
