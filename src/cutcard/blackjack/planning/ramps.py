"""The search for the ramp that wins most within a risk.

At a given risk, the best bets are in proportion to each count's *ratio*: its mean win over its mean
square. So the search first tries those bets, at every size and lowest bet, rounded to chips. Then
it tries the ramps near the best of them, since rounding can leave a little of the risk unused.

Counts are *pooled* where the ratio would fall as the count rises, and a pool has one bet.
"""

import math
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.planning.goal import BetLimits
from cutcard.blackjack.simulation.betting import rising_ratios
from cutcard.kernels.arrays import Floats

# Each pass tries this many values, and the next pass looks closer around the best.
_GRID, _PASSES = 32, 3
# For this many lowest bets, up to so many ramps whose bets are within so many chips are tried.
_FINALISTS, _NEIGHBOURS, _REACH = 4, 6000, 3


class Moments(NamedTuple):
    """What each band adds to the mean win of a round, and to its mean square, at a bet of one."""

    won: Floats
    squares: Floats

    def ev(self, ramps: Floats) -> Floats:
        return ramps @ self.won

    def variance(self, ramps: Floats) -> Floats:
        return np.maximum(ramps**2 @ self.squares - self.ev(ramps) ** 2, 0)

    def safety(self, ramps: Floats) -> Floats:
        """The win over the variance: the risk of ruin is exp(−2 × bankroll × this).

        Losing ramps are put in order too, by how many standard deviations they lose.
        """
        ev, variance = self.ev(ramps), np.maximum(self.variance(ramps), 1e-300)
        return ev / np.where(ev > 0, variance, np.sqrt(variance))


class RampSearch:
    """Ramps are shaped on the `fitting` rounds. The `judging` rounds only say which size is safe.

    A ramp is a bet for each band. It never falls, and only begins with 0 if it `may_sit_out`.
    """

    def __init__(self, fitting: Moments, judging: Moments, may_sit_out: bool) -> None:
        ratios = np.maximum(rising_ratios(fitting.won, fitting.squares), 0)
        self._ratios, self._pool_of = np.unique(ratios, return_inverse=True)
        self._fitting, self._judging = self._pooled(fitting), self._pooled(judging)
        self._may_sit_out = may_sit_out

    def best_score(self, spread: float) -> Floats:
        """The ramp from 1 to `spread`, in any fractions, that wins most for its swing."""
        wanted = np.outer(self._sizes(spread, 16 * _GRID), self._ratios)
        ramps = self._sitting_out(np.clip(wanted, 1, spread), wanted, 1)
        swings = np.sqrt(np.maximum(self._fitting.variance(ramps), 1e-300))
        return np.asarray(ramps[np.argmax(self._fitting.ev(ramps) / swings), self._pool_of])

    def best(self, limits: BetLimits, least_safety: float) -> Floats:
        """In chips, the ramp that wins most with this safety, or else the safest."""
        first, last = limits.lowest[0], limits.lowest[-1]
        while True:
            is_final = last - first < _GRID
            every = np.arange(first, last + 1.0) if is_final else np.geomspace(first, last, _GRID)
            lowest = np.unique(np.rint(every))
            ramps, merits = self._in_proportion(lowest, limits, least_safety)
            if is_final:
                break
            best = int(np.argmax(merits))
            first, last = int(lowest[max(0, best - 2)]), int(lowest[min(best + 2, len(lowest) - 1)])
        finalists = np.argsort(-merits, kind="stable")[:_FINALISTS]
        near = [self._neighbours(ramps[n], lowest[n], _top(lowest[n], limits)) for n in finalists]
        return np.asarray(self._choose(np.vstack(near), least_safety)[self._pool_of])

    def _in_proportion(
        self, lowest: Floats, limits: BetLimits, least_safety: float
    ) -> tuple[Floats, Floats]:
        """For each lowest bet, the best ramp that is in proportion to the ratios, and its merit."""
        rows, floor = np.arange(len(lowest)), lowest[:, None, None]
        sizes = np.outer(lowest, self._sizes(limits.spread, _GRID))
        for _ in range(_PASSES):
            wanted = sizes[..., None] * self._ratios
            ramps = np.clip(np.rint(wanted), floor, _top(floor, limits))
            ramps = self._sitting_out(ramps, wanted, floor)
            # A safe ramp's merit is its win. Any other's is negative, and higher if it is safer.
            shortfall = self._judging.safety(ramps) - least_safety
            merits = np.where(shortfall >= 0, np.maximum(self._fitting.ev(ramps), 0), shortfall)
            best = sizes.shape[1] - 1 - np.argmax(merits[:, ::-1], axis=1)
            sizes = _closer(sizes, best)
        return ramps[rows, best], merits[rows, best]

    def _neighbours(self, centre: Floats, lowest: float, top: Floats) -> Floats:
        """Bets vary from the lowest pool up, until the ramps are too many. High counts are rare."""
        ramps = np.zeros((1, 1))
        for bet, ratio in zip(centre, self._ratios, strict=True):
            least = np.maximum(ramps[:, -1], lowest)
            if ratio == 0 or len(ramps) * (2 * _REACH + 1) > _NEIGHBOURS:
                ramps = np.column_stack([ramps, np.maximum(bet, ramps[:, -1])])
                continue
            bets = np.append(max(bet, lowest) + np.arange(-_REACH, _REACH + 1), 0)
            allowed = (bets >= least[:, None]) & (bets <= top) & (bets > 0)
            allowed[:, -1] = self._may_sit_out & (ramps[:, -1] == 0)
            rows, columns = np.nonzero(allowed)
            ramps = np.column_stack([ramps[rows], bets[columns]])
        return ramps[ramps[:, -1] > 0, 1:]

    def _choose(self, ramps: Floats, least_safety: float) -> Floats:
        """Of the ramps that no other beats in both win and safety, the boldest that is safe."""
        ramps = ramps[np.argsort(-self._fitting.ev(ramps), kind="stable")]
        safety = self._fitting.safety(ramps)
        unbeaten = ramps[safety >= np.maximum.accumulate(safety)]
        judged = self._judging.safety(unbeaten)
        return np.asarray(unbeaten[np.argmax(np.minimum(judged, least_safety))])

    def _sizes(self, spread: float, many: int) -> Floats:
        """What the ratios are multiplied by: from a flat bet of 1 to the top bet at any edge."""
        edges = self._ratios[self._ratios > 0]
        return np.geomspace(0.5 / edges[-1], spread / edges[0], many) if edges.size else np.ones(1)

    def _sitting_out(self, ramps: Floats, wanted: Floats, lowest: Floats | float) -> Floats:
        """Nothing is bet where that is nearer to the wanted bet. The top pool is always played."""
        sits_out = self._may_sit_out & (2 * wanted < lowest)
        sits_out[..., -1] = False
        return np.where(sits_out, 0, ramps)

    def _pooled(self, moments: Moments) -> Moments:
        return Moments(*(np.bincount(self._pool_of, each).astype(float) for each in moments))


def least_safety(bankroll: float, risk: float) -> float:
    return -math.log(risk) / (2 * bankroll)


def _top(lowest: Floats, limits: BetLimits) -> Floats:
    return np.minimum(np.floor(lowest * limits.spread + 1e-9), limits.highest)


def _closer(sizes: Floats, best: np.ndarray) -> Floats:
    """For each row, a finer grid from the size before its best to the size after, with the best."""
    rows, last = np.arange(len(sizes)), sizes.shape[1] - 1
    before, at, after = (sizes[rows, np.clip(best + step, 0, last)] for step in (-1, 0, 1))
    halves = (np.linspace(*ends, _GRID // 2, axis=1) for ends in ((before, at), (at, after)))
    return np.hstack(list(halves))
