"""Why one keep is better than another, in a player's words."""

from typing import NamedTuple

from cutcard.core.cards import short
from cutcard.cribbage.advice.comparisons import compared
from cutcard.cribbage.advice.options import Discard
from cutcard.cribbage.advice.ranking import Ranking
from cutcard.cribbage.evaluators.values import OptionValue
from cutcard.cribbage.game.view import View

# A card of at most this many pips often takes a go or makes thirty-one.
_LOW = 4
# A difference in chances smaller than this explains nothing.
_TELLING = 0.005


class _Keep(NamedTuple):
    way: Discard
    value: OptionValue


def comparisons(view: View, ways: list[Discard], ranking: Ranking) -> list[str]:
    """A sentence for each option of the ranking. `ways` are by their places in the valuation."""
    keeps = [_Keep(ways[option.place], option.value) for option in ranking.options]
    verdicts = []
    for keep, option in zip(keeps, ranking.options, strict=True):
        why = None if option.tied else _advantage(keeps[0], keep, view, ranking.point_merits)
        verdicts.append((f"keeping {short(keep.way.keep)}", option.tied, why))
    return compared(verdicts)


def _advantage(best: _Keep, other: _Keep, view: View, point_merits: tuple[float, float]) -> str:
    """The chief thing that `best` has over `other`."""
    for_the_end = _for_the_end(best, other, view) if view.scores else None
    return for_the_end or _for_points(best.way, other.way, view, point_merits)


def _for_the_end(best: _Keep, other: _Keep, view: View) -> str | None:
    score, win, cuts = view.scores[view.seat], best.value.win or 0, len(best.way.starters)
    win_gap = win - (other.value.win or 0)
    if win_gap < _TELLING / 5 and win < _TELLING:
        # The points that carry a loser past each skunk line that is still ahead.
        for points in sorted(line + 1 - score for line in view.rules.skunk_lines if line >= score):
            if (ours := _cuts(best.way, points)) > (theirs := _cuts(other.way, points)):
                return (
                    f"its hand passes the skunk line with {ours} of the {cuts} cuts, not {theirs}"
                )
    counts_first, needs = (
        view.seat == view.rules.layout.left_of(view.dealer or 0),
        view.rules.target - score,
    )
    ours, theirs = (_cuts(keep.way, needs) if counts_first else 0 for keep in (best, other))
    (out, they_out), (other_out, they_other_out) = best.value.pegs_out, other.value.pegs_out
    counts_out = f"its hand counts you out with {ours} of the {cuts} cuts, not {theirs}"
    gain, reason = max(
        ((ours - theirs) / cuts, counts_out),
        (out - other_out, f"you peg out {out:.0%} of the time, not {other_out:.0%}"),
        (
            they_other_out - they_out,
            f"they peg out {they_out:.0%} of the time, not {they_other_out:.0%}",
        ),
    )
    return reason if gain > max(2 * _TELLING, win_gap / 2) else None


def _cuts(way: Discard, points: int) -> int:
    """With how many starters the hand makes at least this many points."""
    return sum(total >= points for total in way.hand_points)


def _for_points(
    best: Discard, other: Discard, view: View, point_merits: tuple[float, float]
) -> str:
    own, theirs = point_merits
    hand, pegging = best.hand_mean - other.hand_mean, (best.pegging or 0) - (other.pegging or 0)
    crib = (best.crib_mean - other.crib_mean) * (1 if best.dealer else -1)
    # Of two opponents, only one has the crib.
    in_crib = own if best.dealer else theirs / (view.rules.layout.side_count - 1)
    gains = hand * own, crib * in_crib, pegging * (own + theirs) / 2
    if max(gains) <= 0:
        return "at this score it more often makes the points that you need"
    if max(gains) == gains[0]:
        reason = f"its hand averages {hand:.1f} more"
    elif max(gains) == gains[1]:
        change = (
            f"adds {crib:.1f} to your crib" if best.dealer else f"gives their crib {crib:.1f} less"
        )
        reason = f"throwing {short(best.discard)} {change}"
    else:
        has_low = _low_cards(best) > _low_cards(other)
        reason = f"it pegs {pegging:.1f} better{', with a low card for the go' if has_low else ''}"
    return reason if best.value >= other.value else f"{reason}, which matters most at this score"


def _low_cards(way: Discard) -> int:
    return sum(card.pips <= _LOW for card in way.keep)
