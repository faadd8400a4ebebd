"""Every keep pegged against every other, with both sides following the model."""

import numpy as np

from cutcard.core.jit import kernel
from cutcard.cribbage.engine.board import PEGS, RACES
from cutcard.cribbage.engine.habits import likeliest
from cutcard.cribbage.engine.position import GO, START, go, lay
from cutcard.cribbage.engine.ranks import (
    DEALER,
    KEEPS,
    PONE,
    Doubles,
    Floats,
    Ints,
    rank_at,
    ways_to_hold,
    without,
)
from cutcard.cribbage.engine.steps import step


def play_every_keep(keeps: Doubles, factors: Floats) -> tuple[Doubles, Doubles]:
    """The tables `pegging` and `pone_first`, against an opponent with this liking for keeps."""
    pegging = np.zeros((2, KEEPS, PEGS, PEGS))
    races = np.zeros((2, KEEPS, RACES, RACES, 2))
    # One set of four different ranks in 64 is a flush. With a pair, none is.
    can_flush = np.array([ways_to_hold(keep, np.ones(13, np.int64)) for keep in range(KEEPS)]) / 64
    _tally(keeps[:, 0] * (1 - can_flush) + keeps[:, 1] * can_flush, factors, pegging, races)
    both = races.sum(axis=4)
    pone_first = np.divide(races[..., PONE], both, out=np.full_like(both, 0.5), where=both > 0)
    return pegging / pegging.sum(axis=(2, 3), keepdims=True), pone_first


@kernel
def _tally(liking: Doubles, factors: Floats, pegging: Doubles, races: Doubles) -> None:
    left = np.full((KEEPS, 13), 4)
    for keep in range(KEEPS):
        for place in range(4):
            left[keep, rank_at(keep, place)] -= 1
    reached = np.empty((2, PEGS), np.int64)
    for pone_keep in range(KEEPS):
        for dealer_keep in range(KEEPS):
            pone, dealer = _play(pone_keep, dealer_keep, factors, reached)
            for role, keep, other in (
                (PONE, pone_keep, dealer_keep),
                (DEALER, dealer_keep, pone_keep),
            ):
                weight = liking[1 - role, other] * ways_to_hold(other, left[keep])
                pegging[role, keep, pone, dealer] += weight
                for one in range(min(pone, RACES)):
                    for two in range(min(dealer, RACES)):
                        first = int(reached[DEALER, two] < reached[PONE, one])
                        races[role, keep, one, two, first] += weight


@step
def _play(pone: int, dealer: int, factors: Floats, reached: Ints) -> tuple[int, int]:
    """The points that two keeps peg. `reached` gets [role, point]: the move that scored it."""
    at, moves = START, 0
    while at.holds + at.other_holds:
        move = likeliest(factors, at, pone if at.turn == PONE else dealer)
        after = go(at) if move == GO else lay(at, move)
        if move != GO and at.turn == PONE:
            pone = without(pone, move)
        elif move != GO:
            dealer = without(dealer, move)
        for point in range(at.pone, min(after.pone, PEGS)):
            reached[PONE, point] = moves
        for point in range(at.dealer, min(after.dealer, PEGS)):
            reached[DEALER, point] = moves
        at, moves = after, moves + 1
    return min(at.pone, PEGS - 1), min(at.dealer, PEGS - 1)
