"""The value of each way to split six cards near the end of the game, found by playing them out.

Here a keep's pegging and its show decide the game together, and the opponent keeps and pegs to
the score. Every keep meets the same trials, and those that stay in contention meet more.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.board import Stakes
from cutcard.cribbage.engine.deals import dice_for
from cutcard.cribbage.engine.ranks import DEALER, PONE
from cutcard.cribbage.engine.shows import CHOICES, KEPT, THROWN
from cutcard.cribbage.engine.tables import Tables
from cutcard.cribbage.engine.trials import HANDS, PEGGED_OUT, deal_opponent, model_endings
from cutcard.kernels.arrays import Floats, Ints, Singles

# It is the endgame once pone or the dealer needs no more than this.
_NEAR = (18, 20)
# The trials added in each stage, in whole rounds of the 46 starters.
STAGES = (46 * 14, 46 * 42, 46 * 112)
# A keep stays in contention while it is within this many standard errors of the best.
_CONTENTION = 2.5
# Errors this small, on the scale of -1 to 1, are not worth more trials: of a gap, and of a value.
_SMALL_GAP_ERROR, _SMALL_ERROR = 0.001, 0.01
_SEED = 61
# About what the dealer pegs in a deal.
DEALERS_PEGGING = 3
NO_MOVES = np.empty(0, np.int64)


class Estimates(NamedTuple):
    """By choice, for the player: the merit, the win less the loss, and the error of the merit.

    The error is the standard error of its gap to the best merit.
    """

    merits: Floats
    wins: Floats
    errors: Floats
    reaches: Floats  # [choice, column]: how often each thing in `_reached` happens


def is_endgame(needs: tuple[int, int]) -> bool:
    return needs[PONE] <= _NEAR[PONE] or needs[DEALER] <= _NEAR[DEALER]


def take_split(trials: Ints, six: Ints, role: int, choice: int) -> None:
    """Give the player this keep and throw in every trial."""
    trials[:, 6 * role : 6 * role + 4] = six[KEPT[choice]]
    trials[:, 6 * role + 4 : 6 * role + 6] = six[THROWN[choice]]


def play_keeps(
    six: Ints,
    role: int,
    stakes: Stakes,
    tables: Tables,
    stages: Sequence[int] = STAGES,
    choices: Sequence[int] = range(CHOICES),
) -> Estimates:
    """For these choices, in their order."""
    dice, live = dice_for(_SEED), list(range(len(choices)))
    # [choice]: for each trial that it has met, the place of the ending in a worth table.
    ends = [np.empty(0, np.int64)] * len(choices)
    reached = np.zeros((len(choices), 4))
    sign = np.float32(1 if role == PONE else -1)
    theirs, pegging = tables.odds(1 - role, stakes.needs), tables.pegger(stakes.needs)
    for count in stages:
        trials = deal_opponent(theirs, six, 1 - role, count, dice)
        for choice in live:
            take_split(trials, six, role, choices[choice])
            endings = model_endings(pegging, trials, stakes.needs, NO_MOVES)
            places = endings[:, PONE] * len(stakes.merits) + endings[:, DEALER]
            ends[choice] = np.append(ends[choice], places)
            reached[choice] += _reached(endings, stakes.needs[DEALER])
        merits = sign * stakes.merits.take([ends[choice] for choice in live])
        leader = live[merits.mean(axis=1, dtype=float).argmax()]
        live = [live[row] for row in _needing_trials(merits)]
        if not live:
            break
    merits, errors = _beside_leader(sign * stakes.merits, ends, leader)
    wins = _beside_leader(sign * stakes.wins, ends, leader)[0]
    return Estimates(merits, wins, errors, reached / [[len(places)] for places in ends])


def _reached(endings: Ints, dealer_needs: int) -> list[int]:
    """How often pone pegs out, the dealer does, the dealer's hand is counted, and the crib is."""
    pone_out, dealer_out = endings[:, PEGGED_OUT + PONE], endings[:, PEGGED_OUT + DEALER]
    hand = (endings[:, PONE] > 0) & (dealer_out == 0)
    # An ending does not say whether it was the hand or the crib that took the dealer out.
    is_short = endings[:, HANDS + DEALER] + DEALERS_PEGGING < dealer_needs
    crib = hand & (is_short | (endings[:, DEALER] > 0))
    return [int(np.count_nonzero(each)) for each in (pone_out, dealer_out, hand, crib)]


def _needing_trials(merits: Singles) -> list[int]:
    """Of [keep, trial], the keeps still in contention. The best is one while its value is rough."""
    best, root = merits.mean(axis=1, dtype=float).argmax(), np.sqrt(merits.shape[1])
    gaps = merits[best] - merits
    errors = gaps.std(axis=1) / root
    stays = (gaps.mean(axis=1) < _CONTENTION * errors) & (errors > _SMALL_GAP_ERROR)
    stays[best] = stays.any() or merits[best].std() / root > _SMALL_ERROR
    return [int(row) for row in np.flatnonzero(stays)]


def _beside_leader(worth: Singles, ends: list[Ints], leader: int) -> tuple[Floats, Floats]:
    """Each keep's mean, and the error of its gap to the leader.

    A keep that met fewer trials is corrected for how lucky those were for the leader.
    """
    means, errors, leaders = np.empty(len(ends)), np.empty(len(ends)), worth.take(ends[leader])
    overall = leaders.mean(dtype=float)
    for choice, places in enumerate(ends):
        own, beside = worth.take(places).astype(float), leaders[: len(places)].astype(float)
        luck = beside - beside.mean()
        slope = own @ luck / (luck @ luck) if luck @ luck > 1e-9 else 0.0
        means[choice] = own.mean() + np.clip(slope, 0, 1) * (overall - beside.mean())
        errors[choice] = (own - beside).std() / np.sqrt(len(places))
    return means, errors
