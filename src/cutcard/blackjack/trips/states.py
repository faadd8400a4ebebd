"""Every state that a trip can be in, and where a round takes each.

A *cell* is one amount of money, and cells are a *unit* of grains apart. In one array come each
rung's cells, then the trips that have ended, by their money, and then any states *between rungs*:
those where a bet rides that was less than its rung asked.

With a coarse unit a result may fall between two cells. It is then shared between them so that its
mean is kept.
"""

from typing import NamedTuple

import numpy as np

from cutcard.blackjack.trips.kernel import Shifts, Singles
from cutcard.blackjack.trips.progressions import Ladder
from cutcard.blackjack.trips.stakes import Stakes
from cutcard.kernels.arrays import Floats, Ints

# What a single state costs beside a cell, and how many states between rungs each one leads to.
_SINGLE_COST, _BETWEEN_RUNGS = 10, 12


class _Asked(NamedTuple):
    """Some single states, as columns."""

    rungs: Ints
    bets: Ints  # As asked. The chips that are left may be fewer.
    cells: Ints


class States:
    """For wins within `reach` grains of none. A trip that goes further is taken to end there."""

    def __init__(self, stakes: Stakes, ladder: Ladder, unit: int, reach: int) -> None:
        self._stakes, self._ladder, self._unit = stakes, ladder, unit
        self._first = _ceiling(max(stakes.low, -reach), unit)
        self._cells = _ceiling(min(stakes.high, reach), unit) - self._first
        self._affording = [
            min(max(self._cell_from(stakes.least_win_for(bet)), 0), self._cells)
            for bet in ladder.bets
        ]
        top = max(ladder.bets)
        self._below = _ceiling(max(-int(stakes.nets.min()), 0) * top, unit) + 1
        self._above = _ceiling(max(int(stakes.nets.max()), 0) * top, unit) + 1
        self._ended = len(ladder.bets) * self._cells + self._below
        self.start, self.span = -self._first, self._below + self._cells + self._above
        # No result falls between cells if every bet that can be made is a multiple of the unit.
        self.is_exact = unit == 1 or not any(self._affording + [bet % unit for bet in ladder.bets])

    @property
    def size(self) -> int:
        """The work of a round, as a number of cells."""
        singles = sum(self._affording) * (_BETWEEN_RUNGS if self._ladder.lets_it_ride else 1)
        return len(self._ladder.bets) * self._cells + _SINGLE_COST * singles

    @property
    def wins(self) -> Ints:
        """At each money that a trip can end with."""
        return self._wins_at(np.arange(self.span) - self._below)

    def lay_out(self) -> tuple[Shifts, Singles, Ints]:
        """The moves, and for each place in the array, the place of its money among `wins`."""
        ladder, cells = self._ladder, np.arange(self._cells)
        money = [np.tile(cells + self._below, len(ladder.bets)), np.arange(self.span)]
        rungs, short = np.nonzero(cells < np.array(self._affording)[:, None])
        asked = _Asked(rungs, np.array(ladder.bets)[rungs], short)
        places = rungs * self._cells + short
        found: list[Singles] = []
        while not found or len(places):
            free = sum(map(len, money))
            singles, asked = self._singles(asked, places, free)
            found.append(singles)
            places = free + np.arange(len(asked.cells))
            money.append(asked.cells + self._below)
        singles = Singles(*map(np.concatenate, zip(*found, strict=True)))
        return self._shifts(), singles, np.hstack(money)

    def escapes(self) -> Ints:
        """The places of the trips that end only by going out of reach."""
        cells = np.r_[-self._below : 0, self._cells : self._cells + self._above]
        wins = self._wins_at(cells)
        return np.asarray(
            self._ended + cells[(wins >= self._stakes.low) & (wins < self._stakes.high)]
        )

    def _shifts(self) -> Shifts:
        bets = np.array(self._ladder.bets)
        steps, chances, nets = self._moves(bets)
        rungs = self._next_rungs(np.arange(len(bets)), nets)
        affording = np.array(self._affording)
        return Shifts(self._cells, self._ended, bets * 1.0, affording, rungs, steps, chances)

    def _singles(self, asked: _Asked, places: Ints, free: int) -> tuple[Singles, _Asked]:
        """Their moves, and the new states between rungs that they lead to, placed from `free`."""
        stakes, wins = self._stakes, self._wins_at(asked.cells)
        bets = np.minimum(asked.bets, stakes.chips(wins))
        steps, chances, nets = self._moves(bets)
        after = wins[:, None] + np.outer(bets, nets)
        cells = self._kept_apart(asked.cells[:, None] + steps, after)
        rungs, playing = self._next_rungs(asked.rungs, nets), (cells >= 0) & (cells < self._cells)
        targets = np.where(playing, rungs * self._cells, self._ended) + cells
        targets[:, nets == 0] = places[:, None]
        riding = np.broadcast_to(2 * bets[:, None], cells.shape)
        usual = np.minimum(np.array(self._ladder.bets)[rungs], stakes.chips(after))
        between = self._ladder.lets_it_ride & playing & (nets > 0) & (rungs > 0) & (riding < usual)
        columns = np.array([rungs[between], riding[between], cells[between]])
        new, place = np.unique(columns, return_inverse=True, axis=1)
        targets[between] = free + place.ravel()
        return Singles(places, bets * 1.0, targets.astype(np.uint32), chances), _Asked(*new)

    def _moves(self, bets: Ints) -> tuple[Ints, Floats, Ints]:
        """[bet, move]: by how many cells, and with what chance. And each move's net result."""
        nets, chances = self._stakes.nets, self._stakes.chances
        steps, over = np.divmod(bets[:, None] * nets, self._unit)
        further = chances * over / self._unit
        if self.is_exact:
            return steps, chances - further, nets
        shares = np.hstack([chances - further, further])
        return np.hstack([steps, steps + 1]), shares, np.tile(nets, 2)

    def _next_rungs(self, rungs: Ints, nets: Ints) -> Ints:
        ladder = self._ladder
        by_sign = np.array([ladder.after_loss, range(len(ladder.bets)), ladder.after_win])
        return np.ascontiguousarray(by_sign[np.sign(nets) + 1, rungs[:, None]])

    def _kept_apart(self, cells: Ints, wins: Ints) -> Ints:
        """Sharing between cells must not change whether a trip ends, or why."""
        for limit in (self._stakes.solvent, self._stakes.low, self._stakes.high):
            edge = self._cell_from(limit)
            cells = np.where(wins < limit, np.minimum(cells, edge - 1), np.maximum(cells, edge))
        return cells

    def _wins_at(self, cells: Ints) -> Ints:
        return self._unit * (self._first + cells)

    def _cell_from(self, win: int) -> int:
        """The first cell with at least that win."""
        return _ceiling(win, self._unit) - self._first


def _ceiling(number: int, divisor: int) -> int:
    return -(-number // divisor)
