"""What one keep has over another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cutcard.core.cards import short
from cutcard.core.text import listed
from cutcard.cribbage.advice.advantages import (
    POINTS,
    Advantage,
    in_net_points,
    less,
    likelier,
    more,
    pegging_out,
    swing,
)
from cutcard.cribbage.advice.options import Discard
from cutcard.cribbage.advice.ranking import Ranked, Ranking
from cutcard.cribbage.advice.reasons import Reasons
from cutcard.cribbage.evaluators.values import WHOLE_DEAL, OptionValue, Reach
from cutcard.cribbage.game.view import View

# A part of the deal that is reached less often than this is not spoken of, and one that is reached
# this often is taken for granted.
_SELDOM, _USUALLY = 0.2, 0.9
# Hands whose means are closer than this look alike.
_ALIKE = 0.2
# A side that needs no more than this will often go out in this deal.
_LAST_DEAL = 20
# In a single game, passing a skunk line is worth about this much merit.
_SKUNK_MERIT = 0.01


@dataclass(frozen=True)
class KeepReasons(Reasons):
    """`ways` and `reaches` are best first. Without `ranked`, their values are exact.

    Every `Discard` holds this, and most are never put into words. So it works only when asked,
    and does not count when two are compared or printed.
    """

    view: View = field(compare=False, repr=False)
    ways: Sequence[Discard] = field(compare=False, repr=False)
    ranked: Ranking | None = field(default=None, compare=False, repr=False)
    reaches: Sequence[Reach] = field(default=(), compare=False, repr=False)

    verb = "throw"

    @cached_property
    def ranking(self) -> Ranking:
        if self.ranked:
            return self.ranked
        best, options = self.ways[0], []
        for at, way in enumerate(self.ways):
            is_level = abs(way.value - best.value) < 1e-9 and way.points == best.points
            value = OptionValue(way.value, way.value, None, None)
            options.append(Ranked(at, value, at > 0 and is_level, 0, None, float(at == 0)))
        return Ranking(options, (1, 1), None)

    def cards(self, at: int) -> str:
        return listed(self.ways[at].discard)

    def name(self, at: int) -> str:
        return f"keeping {short(self.ways[at].keep)}"

    def is_like_best(self, at: int) -> bool:
        return sorted(self.ways[at].discard) == sorted(self.ways[0].discard)

    def appeal(self, at: int) -> float:
        """A keep tempts by its hand. One that has much the same as the best's teaches little."""
        mean = self.ways[at].hand_mean
        is_apart = abs(mean - self.ways[0].hand_mean) >= _ALIKE
        return mean if is_apart and self._reach(0).hand >= _USUALLY else 0

    def description(self, at: int) -> str:
        way, reach = self.ways[at], self._reach(at)
        if reach.hand < _SELDOM and reach.out + reach.they_out > _USUALLY:
            return "The game is very likely to end in the play."
        parts = []
        if reach.hand >= _SELDOM:
            held = f"keeps {way.points}, and {way.hand_mean:.1f} on average with the cut"
            parts.append(held + ("" if reach.hand >= _USUALLY else ", if it is counted"))
        if way.dealer is not None and reach.crib >= _SELDOM:
            crib = f"with {short(way.discard)} {self._whose} crib averages {way.crib_mean:.1f}"
            parts.append(crib + ("" if reach.crib >= _USUALLY else ", if it is counted"))
        if way.pegging is not None and reach.is_played_out:
            parts.append(f"the pegging nets {way.pegging:+z.1f}")
        told = "; ".join(parts) or "the game is very likely to end before you count"
        return f"{told[0].upper()}{told[1:]}."

    def advantages(self, best: int, other: int) -> Iterator[list[Advantage | None]]:
        ours, theirs = self.ways[best], self.ways[other]
        if ours.dealer is None:
            # These are ranked by the points kept, and only then by the mean.
            kept = "the cards you keep already score {}"
            yield [more(float("inf"), kept, ours.points, theirs.points, "d")]
        reaches = self._reach(best), self._reach(other)
        reach = Reach(*map(min, *reaches))
        found = [*self._in_hand(best, other, reach.hand), self._in_crib(ours, theirs, reach.crib)]
        if all(one.is_played_out for one in reaches):
            found.append(self._in_play(ours, theirs))
        values = self.ranking.options[best].value, self.ranking.options[other].value
        yield found + pegging_out(*values, *reaches)

    def _in_hand(self, best: int, other: int, counted: float) -> Iterator[Advantage | None]:
        if counted < _SELDOM:
            return
        view, ways = self.view, (self.ways[best], self.ways[other])
        hand, own = f"{_if_counted(counted)}your hand", self.ranking.point_merits[0] * counted
        means = ways[0].hand_mean, ways[1].hand_mean
        if not view.scores:
            yield more((means[0] - means[1]) * own, hand + " averages {} points", *means, *POINTS)
            return
        score, win = view.scores[view.seat], self.ranking.options[other].value.win or 0
        needs = view.rules.target - score
        ours, theirs = (_mean_up_to(way, needs) for way in ways)
        yield more((ours - theirs) * own, hand + " averages {} points", *means, *POINTS)
        ours, theirs = (_chance_of(way, needs) for way in ways)
        gain = (ours - theirs) * counted * swing(theirs * counted, win)
        yield likelier(gain, hand + " is enough to win {} of the time", ours, theirs)
        if view.rules.target - view.standing[1] > _LAST_DEAL:
            return
        prizes = view.rules.game_points
        for skunks, line in enumerate(view.rules.skunk_lines):
            merit = (prizes[skunks + 1] - prizes[skunks]) / prizes[0] if view.rules.series else 0
            ours, theirs = (_chance_of(way, line + 1 - score) for way in ways)
            gain = (ours - theirs) * counted * (1 - win) * (merit or _SKUNK_MERIT)
            yield likelier(
                gain, f"{hand} passes {line}, a skunk line, {{}} of the time", ours, theirs
            )

    def _in_crib(self, best: Discard, other: Discard, counted: float) -> Advantage | None:
        if best.dealer is None or counted < _SELDOM:
            return None
        own, theirs = self.ranking.point_merits
        fact = f"{_if_counted(counted)}{self._whose} crib averages {{}} points"
        means, gap = (best.crib_mean, other.crib_mean), (best.crib_mean - other.crib_mean) * counted
        if best.dealer:
            return more(gap * own, fact, *means, *POINTS)
        # On the board, `theirs` is a point to each opponent, and only one has the crib.
        opponents = self.view.rules.layout.side_count - 1 if self.view.scores else 1
        return less(-gap * theirs / opponents, fact, *means, *POINTS)

    def _in_play(self, best: Discard, other: Discard) -> Advantage | None:
        ours, theirs = best.pegging or 0, other.pegging or 0
        gain = (ours - theirs) * sum(self.ranking.point_merits) / 2
        return in_net_points(gain, "you {} points on average when playing your cards", ours, theirs)

    def _reach(self, at: int) -> Reach:
        return self.reaches[at] if self.reaches else WHOLE_DEAL

    @property
    def _whose(self) -> str:
        return "your" if self.view.owns_crib else "their"


def _if_counted(chance: float) -> str:
    return "" if chance >= _USUALLY else "if counted, "


def _chance_of(way: Discard, points: int) -> float:
    """That the hand makes at least this many points."""
    return sum(total >= points for total in way.hand_points) / len(way.hand_points)


def _mean_up_to(way: Discard, most: int) -> float:
    """Points past the winning one are worth nothing."""
    if way.hand_max <= most:
        return way.hand_mean
    return sum(min(total, most) for total in way.hand_points) / len(way.hand_points)
