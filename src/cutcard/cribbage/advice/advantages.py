"""What one option has over another: a fact with a figure for each, and how much it explains."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cutcard.core.text import told_apart
from cutcard.cribbage.evaluators.values import OptionValue, Reach

# Most chances are estimates, and a smaller gap between two of them may be luck.
_TELLING = 0.02
# A strong opponent pegs out against the odds more often than the quick model does, so a smaller
# chance of that is not quoted.
_UNDERRATED = 0.16
# Shares of the gap in merit: one that ends the search for a reason, and the least that is one.
_MUCH, _ENOUGH = 0.4, 0.25

POINTS = ("z.1f", "z.2f")


class Advantage(NamedTuple):
    """`fact` is true of the better option, and is worth about `gain` in merit.

    Where it has a figure, `instead` is the same figure for the other option, which reads otherwise.
    """

    gain: float
    fact: str
    instead: str = ""


def more(gain: float, fact: str, ours: float, theirs: float, *styles: str) -> Advantage | None:
    """None unless `ours` is the higher in one of these formats. It fills the `{}` in `fact`."""
    return _as_printed(gain, fact, ours, theirs, styles) if ours > theirs else None


def less(gain: float, fact: str, ours: float, theirs: float, *styles: str) -> Advantage | None:
    return _as_printed(gain, fact, ours, theirs, styles) if ours < theirs else None


def _as_printed(
    gain: float, fact: str, ours: float, theirs: float, styles: Sequence[str]
) -> Advantage | None:
    figures = told_apart(ours, theirs, *styles)
    return Advantage(gain, fact.format(figures[0]), figures[1]) if figures else None


def likelier(gain: float, fact: str, ours: float, theirs: float) -> Advantage | None:
    return more(gain, fact, ours, theirs, ".0%") if ours - theirs >= _TELLING else None


def rarer(gain: float, fact: str, ours: float, theirs: float) -> Advantage | None:
    return less(gain, fact, ours, theirs, ".0%") if theirs - ours >= _TELLING else None


def in_net_points(gain: float, fact: str, ours: float, theirs: float) -> Advantage | None:
    """The `{}` in `fact` becomes a gain, or a loss where both options lose."""
    if ours < 0:
        return less(gain, fact.format("lose {}"), -ours, -theirs, *POINTS)
    return more(gain, fact.format("gain {}"), ours, theirs, *POINTS)


def swing(sure: float, in_all: float) -> float:
    """The merit in making a side's win certain, in the deals where it is not so already.

    That side is `sure` of winning this often, and wins `in_all`.
    """
    return 2 * min(1.0, (1 - in_all) / (1 - sure)) if sure < 1 else 0.0


def pegging_out(
    best: OptionValue, other: OptionValue, ours: Reach, theirs: Reach
) -> list[Advantage | None]:
    """Winning before the show more often, and losing before it less often."""
    win, other_win = best.win or 0, other.win or 0
    # These chances come from fewer trials than that of winning, which they cannot pass.
    out, other_out = min(ours.out, win), min(theirs.out, other_win)
    lost, other_lost = min(ours.they_out, 1 - win), min(theirs.they_out, 1 - other_win)
    fact = "chance to win before hands are counted is {}"
    found = [
        likelier((out - other_out) * swing(other_out, other_win), f"your {fact}", out, other_out)
    ]
    if lost >= _UNDERRATED:
        gain = (other_lost - lost) * swing(lost, 1 - win)
        found.append(rarer(gain, f"their {fact}", lost, other_lost))
    return found


def chief(
    kinds: Iterable[Iterable[Advantage | None]], best: OptionValue, other: OptionValue
) -> Advantage | None:
    """The greatest advantage of the first kind that explains much of the gap.

    Failing that it is the greatest of any that explains enough, or else the result itself.
    """
    gap, found = best.merit - other.merit, Advantage(0, "")
    for kind in kinds:
        found = max([found, *filter(None, kind)], key=lambda one: one.gain)
        if found.gain > max(0, _MUCH * gap):
            return found
    return found if found.gain > max(0, _ENOUGH * gap) else _in_the_result(best, other)


def _in_the_result(best: OptionValue, other: OptionValue) -> Advantage | None:
    if best.win is None or other.win is None:
        return in_net_points(0, "you {} points on average", best.net, other.net)
    wins = more(2 * (best.win - other.win), "you win {} of the time", best.win, other.win, ".1%")
    if wins and wins.gain > _ENOUGH * (best.merit - other.merit):
        return wins
    game_points = best.game_points or 0, other.game_points or 0
    return more(0, "it averages {} game points", *game_points, "+z.2f", "+z.3f") or wins
