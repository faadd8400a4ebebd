"""Walking a trip through its rounds, on states that are fine enough and reach far enough."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.trips.figures import SHARES, STEPS
from cutcard.blackjack.trips.kernel import play_rounds
from cutcard.blackjack.trips.progressions import Ladder, ladder_of
from cutcard.blackjack.trips.stakes import Stakes
from cutcard.blackjack.trips.states import States
from cutcard.core.errors import InvalidError
from cutcard.kernels.arrays import Floats, Ints

# Work is states times rounds, and laying the states out is worth this many rounds.
_LAYING_OUT = 200
_MOST_STATES, _MOST_CELLS = 3 * 10**6, 10**7


class _Care(NamedTuple):
    swings: float  # The first reach, in standard deviations.
    escape: float  # The chance of going out of reach that may be borne.
    work: float  # The most that it may take.


_EXACT, _ROUGH = _Care(6.5, 1e-10, 1.5e8), _Care(5, 1e-6, 4e9)
# A rough walk takes a coarser unit, if it has one, to keep to this.
_QUICK_WORK = 4e7


class Walked(NamedTuple):
    wins: Ints  # In grains, from the worst up.
    chances: Floats  # Of ending with each.
    still: Floats  # By round, the chance that it is played.
    wagered: float
    course: list[tuple[int, Ints]]  # At even steps, the rounds so far and the wins at `SHARES`.
    is_exact: bool


def walk(stakes: Stakes, progression: str, bet: int, most: int, rounds: int) -> Walked:
    """Exactly if that is quick, and otherwise roughly. `most` is the table maximum."""

    def ladder_within(reach: int) -> Ladder:
        richest = int(stakes.chips(np.array(min(reach, stakes.high))))
        return ladder_of(progression, bet, min(most, richest))

    # The coarsest unit is a bet's least result, or a tenth of the bet if the odds are finer.
    whole_bet = bet * stakes.grains
    units = sorted(unit for unit in _divisors(whole_bet) if unit <= max(bet, whole_bet / 10))
    for care in (_EXACT, _ROUGH):
        reach = 0
        # More money affords higher rungs, which reach further still.
        while (likely := _likely_reach(stakes, ladder_within(reach), rounds, care)) > 1.1 * reach:
            reach = likely
        while states := _choose(
            [States(stakes, ladder_within(reach), unit, reach) for unit in units], rounds, care
        ):
            if found := _walk(states, rounds, care):
                return found
            reach *= 2
    raise InvalidError(
        "this trip's money could range too widely to work out: "
        "give it a goal, a lower table maximum or fewer rounds"
    )


def _likely_reach(stakes: Stakes, ladder: Ladder, rounds: int, care: _Care) -> int:
    # Each rung is reached about half as often as the last.
    often = 0.5 ** np.arange(len(ladder.bets))
    bet = math.sqrt(np.average(np.square(ladder.bets, dtype=float), weights=often))
    swing = math.sqrt(rounds * (stakes.chances @ np.square(stakes.nets, dtype=float)))
    drift, longest = rounds * abs(stakes.chances @ stakes.nets), abs(stakes.nets).max()
    return math.ceil(float(bet * (care.swings * swing + drift + 2 * longest))) + 1


def _choose(choices: list[States], rounds: int, care: _Care) -> States | None:
    """The choices run from the finest unit to the coarsest."""

    def work(states: States) -> float:
        fits = states.size <= _MOST_STATES and states.span <= _MOST_CELLS
        return states.size * (rounds + _LAYING_OUT) if fits else math.inf

    if care is _EXACT:
        chosen = [states for states in choices if states.is_exact][-1]
    else:
        chosen = next((states for states in choices if work(states) <= _QUICK_WORK), choices[-1])
    return chosen if work(chosen) <= care.work else None


def _divisors(number: int) -> Iterator[int]:
    for divisor in range(1, math.isqrt(number) + 1):
        if number % divisor == 0:
            yield from {divisor, number // divisor}


def _walk(states: States, rounds: int, care: _Care) -> Walked | None:
    """None if too many trips go out of reach."""
    (shifts, singles, money), wins = states.lay_out(), states.wins
    both, still = np.zeros((2, len(money))), np.zeros(rounds)
    both[0, states.start] = 1
    escapes = states.escapes()
    wagered, played, course = 0.0, 0, []
    for checkpoint in sorted({math.ceil(rounds * n / STEPS) for n in range(STEPS + 1)}):
        wagered += play_rounds(shifts, singles, both, played, still[played:checkpoint])
        if both[:, escapes].sum() > care.escape:
            return None
        chances, played = np.bincount(money, both[0] + both[1]).astype(np.float64), checkpoint
        course.append((played, wins[np.searchsorted(chances.cumsum(), SHARES)]))
    return Walked(wins, chances, still, wagered, course, care is _EXACT)
