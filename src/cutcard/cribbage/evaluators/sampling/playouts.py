"""Playing samples out to the end of the show, with each player following rules of thumb.

A player in a playout looks only at their own cards and the pile.
"""

from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.position import GO, peg_points, piled, pips
from cutcard.cribbage.engine.ranks import JACK, rank_of
from cutcard.cribbage.evaluators.sampling.hidden import DEALT, FROM_DECK, STARTER
from cutcard.cribbage.evaluators.sampling.points import RANKS, Bytes, points_by_rank, show_points
from cutcard.cribbage.rules.layouts import CRIB_SIZE, Layout
from cutcard.cribbage.rules.pegging import MAX_COUNT
from cutcard.kernels.arrays import Floats, Ints
from cutcard.kernels.jit import kernel, lean_kernel

# The stages of a deal, in the order that they score. Each hand follows, and the crib is last.
HEELS, EARLY_PLAY, LATE_PLAY, FIRST_HAND = range(4)
CRIB = -1


class Start(NamedTuple):
    """Where the playouts begin.

    By position, `laid` counts the cards laid. The `pile` is packed as the engine's is, and adds up
    to `total`. `last` laid its last card, and `turn` is the first to be offered the next.
    `counted` hands have been shown already.
    """

    laid: Ints
    pile: int = 0
    total: int = 0
    last: int = 0
    turn: int = 0
    counted: int = 0
    heels: bool = True


class Endings(NamedTuple):
    """`gains[sample, stage, side]` are the points scored, as if the game could not end.

    `needs[sample, side]` are the points still needed, which stop at the winning point.
    """

    gains: Ints
    needs: Ints


class _Workspace(NamedTuple):
    """The rules that a kernel needs, and its working space."""

    players: int
    sides: int
    kept: int
    one_count: bool
    hand_points: Bytes
    crib_points: Bytes
    hands: Ints
    laid: Ints
    crib: Ints


def play_out(layout: Layout, samples: Ints, start: Start, needs: Ints) -> Endings:
    """`needs` are the points that each side needs at the start."""
    players = layout.players
    table = _Workspace(
        players,
        layout.side_count,
        layout.kept,
        layout.one_count,
        hand_points=points_by_rank(layout.kept + 1).ravel(),
        crib_points=points_by_rank(CRIB_SIZE + 1).ravel(),
        hands=np.zeros((players, DEALT), np.int64),
        laid=np.zeros(players, np.int64),
        crib=np.zeros(CRIB_SIZE, np.int64),
    )
    gains = np.zeros((len(samples), FIRST_HAND + players + 1, layout.side_count), np.int64)
    endings = Endings(gains, np.tile(needs, (len(samples), 1)))
    _play_all(table, samples, start, *endings)
    return endings


@lean_kernel
def _play_all(table: _Workspace, samples: Ints, start: Start, gains: Ints, needs: Ints) -> None:
    for number in range(len(samples)):
        sample = samples[number]
        for position in range(table.players):
            table.laid[position] = start.laid[position]
            for place in range(table.kept):
                table.hands[position, place] = sample[position, place]
        if start.heels and rank_of(sample[table.players, STARTER]) == JACK:
            _peg(gains[number, HEELS], needs[number], table.sides - 1, 2)
        _play(table, start, gains[number], needs[number])
        _show(table, sample, start.counted, gains[number], needs[number])


@lean_kernel
def _play(table: _Workspace, start: Start, gains: Ints, needs: Ints) -> None:
    pile, count, last, turn = start.pile, start.total, start.last, start.turn
    passes, cards_laid = 0, 0
    while pile or passes < table.players:
        stage = EARLY_PLAY if 2 * cards_laid < table.players * table.kept else LATE_PLAY
        if passes == table.players:
            _peg(gains[stage], needs, last % table.sides, 1 if count < MAX_COUNT else 0)
            if table.one_count:
                return
            pile, count, passes, turn = 0, 0, 0, last + 1
        turn %= table.players
        hand, first_held = table.hands[turn], table.laid[turn]
        place = choose(hand, first_held, table.kept, pile, count)
        if place < 0:
            passes += 1
        else:
            rank, hand[place] = rank_of(hand[place]), hand[first_held]
            _peg(gains[stage], needs, turn % table.sides, peg_points(pile, count, rank))
            table.laid[turn] += 1
            pile, count, last, passes = piled(pile, rank), count + pips(rank), turn, 0
            cards_laid += 1
        turn += 1


@lean_kernel
def choose(hand: Ints, first_held: int, kept: int, pile: int, count: int) -> int:
    """The place of the card to lay, or -1 for a go. High cards go first, other things equal."""
    best, most = -1, -np.inf
    for place in range(first_held, kept):
        rank = rank_of(hand[place])
        if count + pips(rank) <= MAX_COUNT:
            gap = abs(rank + 1 - (pile & 15)) if pile else RANKS
            merit = peg_points(pile, count, rank) + rank / 100 - _risk(count + pips(rank), gap)
            if merit > most:
                best, most = place, merit
    return best


@kernel
def reply_chances(samples: Ints, start: Start, position: int, kept: int) -> Floats:
    """[rank or GO]: the chance of each move by the player in that position."""
    chances = np.zeros(GO + 1)
    for number in range(len(samples)):
        hand = samples[number, position]
        place = choose(hand, start.laid[position], kept, start.pile, start.total)
        chances[GO if place < 0 else rank_of(hand[place])] += 1 / len(samples)
    return chances


@lean_kernel
def _risk(count: int, gap: int) -> float:
    """Roughly the points that the next player will peg, where `gap` is between the last ranks."""
    risk = 0.0
    if count in (5, 21):
        risk = 1.2
    elif 5 < count < 15:
        risk = 0.4
    elif 15 <= count < 21:
        risk = 0.06 * (count - 14)  # The nearer to 31 they can get, the likelier their go.
    elif 21 < count < MAX_COUNT:
        risk = 0.55 - 0.14 * (count - 21)  # And now the go is ever more likely to be ours.
    return risk + 0.6 if gap <= 2 and count < 25 else risk


@lean_kernel
def _show(table: _Workspace, sample: Ints, counted: int, gains: Ints, needs: Ints) -> None:
    players, thrown = table.players, DEALT - table.kept
    starter = sample[players, STARTER]
    table.crib[CRIB_SIZE - 1] = sample[players, FROM_DECK]  # Unless the throws fill the crib.
    for position in range(players):
        for place in range(thrown):
            table.crib[position * thrown + place] = sample[position, table.kept + place]
        if position >= counted:
            points = show_points(sample[position], table.kept, starter, False, table.hand_points)
            _peg(gains[FIRST_HAND + position], needs, position % table.sides, points)
    points = show_points(table.crib, CRIB_SIZE, starter, True, table.crib_points)
    _peg(gains[FIRST_HAND + players], needs, table.sides - 1, points)


@lean_kernel
def _peg(gains: Ints, needs: Ints, side: int, points: int) -> None:
    gains[side] += points
    for other in range(len(needs)):
        if needs[other] == 0:
            return
    needs[side] = max(0, needs[side] - points)
