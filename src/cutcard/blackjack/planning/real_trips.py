"""A plan's trips, cut from rounds that its system really played.

Top bets come in runs, late in a good shoe, and a round wins or loses whole bets. A walk with normal
steps knows neither, and so is far out for a small bankroll.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.counting.system import System
from cutcard.blackjack.planning.walk import Walk
from cutcard.kernels.arrays import Floats, Ints, Singles

_ROUNDS, _SEED = 1_500_000, 0
TRIPS = 40_000
# A longer trip is joined from stretches, since too few of its length would fit on the tape.
_LONGEST_STRETCH = 200


@dataclass(frozen=True, eq=False)
class Tape:
    """Some rounds of a system, in order. They are played when they are first wanted."""

    system: System
    bands: Sequence[int]

    @cached_property
    def rounds(self) -> tuple[Ints, Singles]:
        """Each round's band, and what it won at a bet of one."""
        from cutcard.blackjack.simulation.in_order import rounds_in_order  # It loads Numba.

        return rounds_in_order(self.system, self.bands, _ROUNDS, _SEED)


class _Stretches(NamedTuple):
    """By stretch: what it had won at its lowest, and at its end."""

    rounds: int
    lowest: Floats
    won: Floats


class RealTrips:
    """At one bet for each band. `walk` has the bankroll, and the long run's mean and variance."""

    def __init__(self, tape: Tape, bets: Floats, walk: Walk) -> None:
        bands, won = tape.rounds
        self._so_far, self._walk = np.cumsum(bets[bands] * won), walk

    def ends(self, rounds: float, trips: int = TRIPS) -> Floats:
        """The money at the end of each of these trips, or 0 for one that ever lost it all."""
        random, parts = np.random.default_rng(_SEED), math.ceil(rounds / _LONGEST_STRETCH)
        trip = stretch = self._without_luck(self._cut(max(1, round(rounds / parts)), trips))
        for digit in f"{parts:b}"[1:]:
            trip = self._joined(trip, trip, random)
            if digit == "1":
                trip = self._joined(trip, stretch, random)
        bankroll = self._walk.bankroll
        return np.where(bankroll + trip.lowest > 0, bankroll + trip.won, 0)

    def _cut(self, rounds: int, trips: int) -> _Stretches:
        so_far = self._so_far
        before = np.linspace(0, len(so_far) - rounds - 2, trips).astype(np.int64)
        bounds = np.column_stack([before + 1, before + rounds + 1]).ravel()
        lowest = np.minimum.reduceat(so_far, bounds)[::2]
        return _Stretches(rounds, lowest - so_far[before], so_far[before + rounds] - so_far[before])

    def _without_luck(self, stretches: _Stretches) -> _Stretches:
        """Drop a few and repeat a few, so that they have the long run's mean and variance."""
        (rounds, lowest, won), walk = stretches, self._walk
        if not walk.variance:
            return stretches
        off = (won - rounds * walk.ev) / math.sqrt(rounds * walk.variance)
        powers = np.array([np.ones_like(off), off, off**2])
        # The weights that are nearest to equal, among those that give these moments.
        factors = np.linalg.lstsq(np.einsum("as,bs->ab", powers, powers), [1, 0, 1])[0]
        so_far = np.maximum(np.einsum("a,as->s", factors, powers), 0).cumsum()
        kept = np.searchsorted(so_far, so_far[-1] * (np.arange(len(won)) + 0.5) / len(won))
        return _Stretches(rounds, lowest[kept], won[kept])

    def _joined(
        self, one: _Stretches, other: _Stretches, random: np.random.Generator
    ) -> _Stretches:
        """The mean is put right each time, or its error would grow with the trip."""
        following, rounds = random.permutation(len(other.won)), one.rounds + other.rounds
        won = one.won + other.won[following]
        won += rounds * self._walk.ev - won.mean()
        return _Stretches(rounds, np.minimum(one.lowest, one.won + other.lowest[following]), won)
