"""Puts the options of any valuation in order, and says how each stands to the best."""

from typing import NamedTuple

from cutcard.cribbage.advice.board import read_board
from cutcard.cribbage.answers import BoardAdvice, Rollout
from cutcard.cribbage.evaluators.values import OptionValue, Valuation

# No evaluator can tell options apart within this many points, nor beyond 1% in winning chances.
_NOISE_POINTS, _MOST_NOISE = 0.08, 0.02


class Ranked(NamedTuple):
    """The option at that `place` in the valuation. The other fields are as in `Lay`."""

    place: int
    value: OptionValue
    tied: bool
    loss: float
    rollout: Rollout | None
    share: float


class Ranking(NamedTuple):
    """The options from the best down, and all the merit in one's own point and in theirs."""

    options: list[Ranked]
    point_merits: tuple[float, float]
    board: BoardAdvice | None


def rank(valuation: Valuation, rollouts: int = 0) -> Ranking:
    """Points given up are lost only so far as they bear on the game."""
    values, shares = valuation.values(), valuation.shares()
    order = sorted(range(len(values)), key=lambda at: (-shares.get(at, 0), -values[at].merit))
    best, (own, theirs) = values[order[0]], valuation.point_merits(order[0])
    point = (own + theirs) / 2 + valuation.point_merit
    noise = _NOISE_POINTS if best.win is None else min(_NOISE_POINTS * point, _MOST_NOISE)
    rolled = valuation.roll_out(order, rollouts) if rollouts else {}
    # No option is marked down if best play sometimes takes it, or one that is no better.
    noise, options = max(noise, *(best.merit - values[place].merit for place in shares)), []
    for place in order:
        value = values[place]
        gap = best.merit - value.merit
        tied = place != order[0] and gap <= max(noise, 2 * value.error)
        loss = max(0.0, min(best.net - value.net, gap / point))
        options.append(Ranked(place, value, tied, loss, rolled.get(place), shares.get(place, 0.0)))
    board = read_board(par, own, theirs) if (par := valuation.par()) else None
    return Ranking(options, (own + valuation.point_merit, theirs + valuation.point_merit), board)
