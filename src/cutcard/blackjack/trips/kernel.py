"""The kernel that takes the chance of every state of a trip through some rounds.

`states.py` defines the terms, and lays the states out in one array.
"""

from typing import NamedTuple

from cutcard.kernels.arrays import Floats, Ints
from cutcard.kernels.jit import Int, step, summing_kernel

# So many cells are moved together, which keeps them in the processor's nearest cache.
_BLOCK = 512
# A move whose chance is less than this is left out, so the far tails cost nothing.
_DUST = 1e-16


class Shifts(NamedTuple):
    """For the cells that can afford their rung's bet. A result moves them all alike."""

    cells: int  # In each rung.
    ended: int  # The place of the ended trips at the money of cell 0.
    bets: Floats  # By rung.
    affording: Ints  # By rung, the first such cell.
    rungs: Ints  # [rung, move]: where it leads.
    steps: Ints  # [rung, move]: by how many cells.
    chances: Floats  # [rung, move]


class Singles(NamedTuple):
    """The other states, one by one."""

    places: Ints
    bets: Floats
    targets: Ints  # [state, move]
    chances: Floats  # [state, move]


@summing_kernel
def play_rounds(shifts: Shifts, singles: Singles, both: Floats, first: int, still: Floats) -> float:
    """Play a round for each place in `still`, and note there the chance that it is played.

    The rounds read each row of `both` in turn and write the other, so ended trips lie in either.
    Returns the mean of the bets.
    """
    wagered = 0.0
    for number in range(len(still)):
        now, later = both[(first + number) % 2], both[(first + number + 1) % 2]
        still[number] = 0
        for state, place in enumerate(singles.places):
            chance, now[place] = now[place], 0
            still[number] += chance
            wagered += chance * singles.bets[state]
            for move in range(singles.targets.shape[1] if chance > _DUST else 0):
                later[singles.targets[state, move]] += chance * singles.chances[state, move]
        for rung, bet in enumerate(shifts.bets):
            for cell in range(shifts.affording[rung], shifts.cells, _BLOCK):
                chance = _move_block(shifts, rung, cell, now, later)
                still[number] += chance
                wagered += chance * bet
    return wagered


@step
def _move_block(shifts: Shifts, rung: int, cell: Int, now: Floats, later: Floats) -> float:
    """Returns the block's chance."""
    start = rung * shifts.cells + cell
    block, total = now[start : start + min(_BLOCK, shifts.cells - cell)], 0.0
    for place in range(len(block)):
        total += block[place]
    for move, chance in enumerate(shifts.chances[rung]):
        if total * chance > _DUST:
            landing = cell + shifts.steps[rung, move]
            # Of the block, these stay in play, and those on either side end the trip.
            low = min(max(-landing, 0), len(block))
            high = min(max(shifts.cells - landing, 0), len(block))
            playing = shifts.rungs[rung, move] * shifts.cells + landing
            _add(block[:low], chance, later[shifts.ended + landing :])
            _add(block[low:high], chance, later[playing + low :])
            _add(block[high:], chance, later[shifts.ended + landing + high :])
    for place in range(len(block) if total else 0):
        block[place] = 0
    return total


@step
def _add(chances: Floats, share: float, to: Floats) -> None:
    for place in range(len(chances)):
        to[place] += share * chances[place]
