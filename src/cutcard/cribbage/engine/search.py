"""The best reply to the modelled opponent, searched to the end of the play.

The search walks what the player would know. At the opponent's turn the guessed hands part by the
card they lay, and at the player's turn one card must serve every hand that is still possible.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cutcard.core.jit import kernel, lean_kernel
from cutcard.cribbage.engine.board import DEALER_GAINS, PONE_GAINS, SHOWS
from cutcard.cribbage.engine.guesses import HELD, SHOW, TICKETS
from cutcard.cribbage.engine.habits import chances, is_choice
from cutcard.cribbage.engine.position import GO, Position, fits, go, lay
from cutcard.cribbage.engine.ranks import (
    PONE,
    Doubles,
    Floats,
    Ints,
    rank_at,
    widen,
    without,
)
from cutcard.cribbage.engine.steps import step

# The opponent lays four cards, and says go with cards in hand in three counts at most.
_MOST_TURNS = 4 + 3
_MOVES = GO + 1

Groups = NDArray[np.int32]


class Outlook(NamedTuple):
    """What the end of the play is worth to `role`, whose own hand will show `show`.

    `worth` is pone's, by [pone's gain, the dealer's gain before the crib].
    """

    role: int
    show: int
    pone_needs: int
    dealer_needs: int
    prizes: Floats
    worth: Floats


@kernel
def value_of_moves(
    at: Position, hand: int, guesses: Ints, factors: Floats, outlook: Outlook
) -> Doubles:
    """[rank]: the value of laying it, or NaN. At the opponent's turn, [GO] is that of waiting."""
    room = len(guesses)
    # [turn and move, guess]: the hands that the opponent's move leaves possible.
    groups = np.empty((1 + _MOST_TURNS * _MOVES, room, 3), np.int32)
    sizes = np.zeros(len(groups), np.int32)
    tickets = 0
    for row in range(room):
        _join(groups, sizes, 0, guesses[row, HELD], guesses[row, SHOW], guesses[row, TICKETS])
        tickets += guesses[row, TICKETS]
    values = np.full(_MOVES, np.nan)
    root = widen(0)
    if at.turn != outlook.role:
        values[GO] = _search(at, hand, root, groups, sizes, factors, outlook) / tickets
        return values
    for place in range(4):
        if is_choice(at, hand, place):
            rank = rank_at(hand, place)
            after, rest = lay(at, rank), without(hand, rank)
            values[rank] = _search(after, rest, root, groups, sizes, factors, outlook) / tickets
    return values


@lean_kernel  # Only a kernel may call itself.
def _search(
    at: Position,
    hand: int,
    group: int,
    groups: Groups,
    sizes: Groups,
    factors: Floats,
    outlook: Outlook,
) -> float:
    """The value of the best play from here, summed over the tickets in the group."""
    while not _is_settled(at, outlook) and _must_go(at, hand, outlook):
        at = go(at)
    if _is_settled(at, outlook):
        return _play_out(at, hand, group, groups, sizes, outlook)
    if at.turn == outlook.role:
        best = -np.inf
        for place in range(at.holds):
            if is_choice(at, hand, place):
                rank = rank_at(hand, place)
                rest = without(hand, rank)
                best = max(
                    best, _search(lay(at, rank), rest, group, groups, sizes, factors, outlook)
                )
        return best
    first = _part_by_move(at, group, groups, sizes, factors, outlook)
    value = 0.0
    for move in range(_MOVES):
        if sizes[first + move]:
            after = go(at) if move == GO else lay(at, move)
            value += _search(after, hand, first + move, groups, sizes, factors, outlook)
    return value


@step
def _must_go(at: Position, hand: int, outlook: Outlook) -> bool:
    return not fits(at, rank_at(hand, 0)) if at.turn == outlook.role else at.holds == 0


@step
def _is_settled(at: Position, outlook: Outlook) -> bool:
    """Whether no choice is left to either player."""
    return (at.holds <= 1 and at.other_holds <= 1) or _is_won(at, outlook)


@step
def _is_won(at: Position, outlook: Outlook) -> bool:
    return at.pone >= outlook.pone_needs or at.dealer >= outlook.dealer_needs


@step
def _part_by_move(
    at: Position, group: int, groups: Groups, sizes: Groups, factors: Floats, outlook: Outlook
) -> int:
    """Deal the group's tickets among the opponent's moves, and return the first new group."""
    first = 1 + (group + _MOVES - 1) // _MOVES * _MOVES
    for move in range(_MOVES):
        sizes[first + move] = 0
    needs = outlook.pone_needs - at.pone if at.turn == PONE else outlook.dealer_needs - at.dealer
    for row in range(sizes[group]):
        held, show = widen(groups[group, row, HELD]), groups[group, row, SHOW]
        tickets = groups[group, row, TICKETS]
        if not fits(at, rank_at(held, 0)):
            _join(groups, sizes, first + GO, held, show, tickets)
            continue
        # Each hand rounds its shares its own way, and the same way whatever was led.
        running, given = (held * 40503 % 65536 + 0.5) / 65536, 0
        for place, chance in enumerate(chances(factors, at, held, needs)):
            running += chance * tickets
            if int(running) > given:
                rank = rank_at(held, place)
                _join(groups, sizes, first + rank, without(held, rank), show, int(running) - given)
                given = int(running)
    return first


@step
def _join(groups: Groups, sizes: Groups, group: int, held: int, show: int, tickets: int) -> None:
    row = sizes[group]
    groups[group, row, HELD], groups[group, row, SHOW] = held, show
    groups[group, row, TICKETS] = tickets
    sizes[group] = row + 1


@step
def _play_out(
    start: Position, hand: int, group: int, groups: Groups, sizes: Groups, outlook: Outlook
) -> float:
    value = 0.0
    for row in range(sizes[group]):
        at = start
        while at.holds + at.other_holds and not _is_won(at, outlook):
            rank = rank_at(hand if at.turn == outlook.role else groups[group, row, HELD], 0)
            at = lay(at, rank) if at.holds and fits(at, rank) else go(at)
        value += groups[group, row, TICKETS] * _worth(at, groups[group, row, SHOW], outlook)
    return value


@step
def _worth(at: Position, their_show: int, outlook: Outlook) -> float:
    is_pone = outlook.role == PONE
    pone = at.pone + (outlook.show if is_pone else their_show)
    dealer = at.dealer + (their_show if is_pone else outlook.show)
    if at.dealer >= outlook.dealer_needs:
        worth = -outlook.prizes[outlook.pone_needs - at.pone]
    elif pone >= outlook.pone_needs:
        worth = outlook.prizes[outlook.dealer_needs - at.dealer]
    else:
        worth = outlook.worth[min(pone, PONE_GAINS - 1), min(dealer, DEALER_GAINS - SHOWS - 1)]
    return float(worth if is_pone else -worth)
