"""Playing samples out to the end of the show, with each player following rules of thumb.

A player in a playout looks only at their own cards and the pile.
"""

from typing import NamedTuple

import numpy as np

from cutcard.core.cards import JACK
from cutcard.cribbage.rules.layouts import CRIB_SIZE, Layout
from cutcard.cribbage.rules.pegging import LONGEST_COUNT, MAX_COUNT
from cutcard.cribbage.sampling.hidden import DEALT, FROM_DECK, STARTER
from cutcard.cribbage.sampling.points import (
    RANKS,
    Bytes,
    Ints,
    peg_points,
    pips,
    points_by_rank,
    rank_of,
    show_points,
)
from cutcard.kernels.jit import lean_kernel

# The stages of a deal, in the order that they score. Each hand follows, and the crib is last.
HEELS, EARLY_PLAY, LATE_PLAY, FIRST_HAND = range(4)
CRIB = -1


class Start(NamedTuple):
    """Where the playouts begin.

    By position, `laid` counts the cards laid. `last` laid the last card of the `pile`, and `turn`
    is the first to be offered the next. `counted` hands have been shown already.
    """

    laid: Ints
    pile: Ints
    last: int
    turn: int
    counted: int
    heels: bool


class Endings(NamedTuple):
    """`gains[sample, stage, side]` are the points scored, as if the game could not end.

    `needs[sample, side]` are the points still needed, which stop at the winning point.
    """

    gains: Ints
    needs: Ints


class _Table(NamedTuple):
    """The rules that a kernel needs, and its working space."""

    players: int
    sides: int
    kept: int
    one_count: bool
    hand_points: Bytes
    crib_points: Bytes
    hands: Ints
    laid: Ints
    pile: Ints
    crib: Ints


def play_out(layout: Layout, samples: Ints, start: Start, needs: Ints) -> Endings:
    """`needs` are the points that each side needs at the start."""
    players = layout.players
    table = _Table(
        players,
        layout.side_count,
        layout.kept,
        layout.one_count,
        hand_points=points_by_rank(layout.kept + 1).ravel(),
        crib_points=points_by_rank(CRIB_SIZE + 1).ravel(),
        hands=np.zeros((players, DEALT), np.int64),
        laid=np.zeros(players, np.int64),
        pile=np.zeros(LONGEST_COUNT, np.int64),
        crib=np.zeros(CRIB_SIZE, np.int64),
    )
    gains = np.zeros((len(samples), FIRST_HAND + players + 1, layout.side_count), np.int64)
    endings = Endings(gains, np.tile(needs, (len(samples), 1)))
    _play_all(table, samples, start, *endings)
    return endings


@lean_kernel
def _play_all(table: _Table, samples: Ints, start: Start, gains: Ints, needs: Ints) -> None:
    for number in range(len(samples)):
        sample = samples[number]
        for position in range(table.players):
            table.laid[position] = start.laid[position]
            for place in range(table.kept):
                table.hands[position, place] = sample[position, place]
        if start.heels and rank_of(sample[table.players, STARTER]) == JACK - 1:
            _peg(gains[number, HEELS], needs[number], table.sides - 1, 2)
        _play(table, start, gains[number], needs[number])
        _show(table, sample, start.counted, gains[number], needs[number])


@lean_kernel
def _play(table: _Table, start: Start, gains: Ints, needs: Ints) -> None:
    size, count, last, turn = len(start.pile), 0, start.last, start.turn
    for place in range(size):
        table.pile[place] = start.pile[place]
        count += pips(start.pile[place])
    passes, cards_laid = 0, 0
    while size or passes < table.players:
        stage = EARLY_PLAY if 2 * cards_laid < table.players * table.kept else LATE_PLAY
        if passes == table.players:
            _peg(gains[stage], needs, last % table.sides, 1 if count < MAX_COUNT else 0)
            if table.one_count:
                return
            size, count, passes, turn = 0, 0, 0, last + 1
        turn %= table.players
        hand, first_held = table.hands[turn], table.laid[turn]
        place = choose(hand, first_held, table.kept, table.pile, size, count)
        if place < 0:
            passes += 1
        else:
            card, hand[place] = hand[place], hand[first_held]
            points = peg_points(table.pile, size, count, card)
            _peg(gains[stage], needs, turn % table.sides, points)
            table.pile[size] = card
            table.laid[turn] += 1
            size, count, last, passes = size + 1, count + pips(card), turn, 0
            cards_laid += 1
        turn += 1


@lean_kernel
def choose(hand: Ints, first_held: int, kept: int, pile: Ints, size: int, count: int) -> int:
    """The place of the card to lay, or -1 for a go. High cards go first, other things equal."""
    best, most = -1, -np.inf
    for place in range(first_held, kept):
        card = hand[place]
        if count + pips(card) <= MAX_COUNT:
            gap = abs(rank_of(card) - rank_of(pile[size - 1])) if size else RANKS
            merit = peg_points(pile, size, count, card) + rank_of(card) / 100
            merit -= _risk(count + pips(card), gap)
            if merit > most:
                best, most = place, merit
    return best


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
def _show(table: _Table, sample: Ints, counted: int, gains: Ints, needs: Ints) -> None:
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
