"""What `simulate` bets at each count, in units, and the ramp that it proposes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cutcard.blackjack.counting.ramp import Ramp, UnitRamp, bet_at, in_money
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.kernels.arrays import Floats

# A win of fewer standard errors than this may well be luck.
SURE = 2


@dataclass(frozen=True)
class BetSizing:
    """`ramp`, `unit` and `bankroll` are money.

    With a `spread`, the best ramp is proposed, and without a `ramp` it is also the one that is bet.
    """

    rules: Rules
    ramp: Ramp | None
    sit_out_below: int | None
    unit: float
    bankroll: float | None
    spread: float | None

    def bets(self, ramp: Ramp, bands: Sequence[int]) -> Floats:
        """The bet in each band, in units, by a ramp in money or a proposed one."""
        money = in_money(ramp, None, self.rules) if isinstance(ramp, UnitRamp) else ramp
        bets = np.array([bet_at(money, count, self.rules) for count in bands])
        return np.where(self._plays(bands), bets / self.unit, 0)

    def in_units(self, steps: Ramp) -> UnitRamp:
        ramp = UnitRamp(steps)
        ramp.unit = self.unit
        return ramp

    def best_ramp(self, won: Floats, squares: Floats, bands: Sequence[int]) -> Ramp:
        """Whole units in proportion to the edge: Kelly's bets, or with no bankroll the top SCORE.

        `won` and `squares` are each band's sums at a bet of one unit.
        """
        shares = rising_ratios(won, squares)
        won, squares = self._plays(bands) * won, self._plays(bands) * squares
        least, most = self.rules.min_bet / self.unit, self.rules.max_bet / self.unit
        top = max(1, int(min(self.spread or np.inf, most)))
        scales = np.zeros(1)
        if shares[-1] > 0:
            scales = np.geomspace(1 / shares[-1], top / shares[shares > 0][0], 200)
        if self.bankroll is not None:
            kelly = self.bankroll / self.unit
            scales = np.append(kelly, scales[scales > kelly])
        ramps = np.clip(np.rint(np.outer(scales, shares)), 1, top)
        ramps[:, 0] = 1
        placed = np.maximum(ramps, least)
        wins, swings = placed @ won, np.maximum(placed**2 @ squares, 1)
        # On a small bankroll, Kelly's bets do not make up for the unit that is bet at poor counts.
        # Larger ones then win more and are safer too, so the safest of those is taken.
        merits = wins / np.sqrt(swings) if self.bankroll is None else wins / swings
        best = ramps[np.argmax(merits)]
        steps = np.flatnonzero(np.diff(best)).tolist()
        return self.in_units({bands[band + 1]: int(best[band + 1]) for band in steps})

    def _plays(self, bands: Sequence[int]) -> NDArray[np.bool_]:
        lowest = bands[0] if self.sit_out_below is None else self.sit_out_below
        return np.array(bands) >= lowest


def rising_ratios(tops: Floats, bottoms: Floats) -> Floats:
    """`tops / bottoms`, with neighbours pooled until it never falls: rare counts are noisy."""
    pools: list[tuple[float, float, int]] = []
    for top, bottom in zip(tops.tolist(), bottoms.tolist(), strict=True):
        size = 1
        while pools and pools[-1][0] * bottom >= top * pools[-1][1]:
            last = pools.pop()
            top, bottom, size = top + last[0], bottom + last[1], size + last[2]
        pools.append((top, bottom, size))
    return np.array([top / (bottom or 1) for top, bottom, size in pools for _ in range(size)])
