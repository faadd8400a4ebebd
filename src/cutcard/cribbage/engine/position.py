"""The play as the kernels walk it: ranks only, and a go is a move like any other."""

from typing import NamedTuple

from cutcard.cribbage.engine.rank_sets import ONES, fitting, scoring
from cutcard.cribbage.engine.ranks import EMPTY, PONE, plus, widen
from cutcard.cribbage.rules.pegging import MAX_COUNT
from cutcard.kernels.jit import fast_step

GO = 13


class Side(NamedTuple):
    """How many cards a player holds, the hand made by those laid, and the points still needed.

    `hints` is a tally of what the play has let slip: 2 for a rank that would have scored and was
    not laid, and 3 for one that the player surely lacks.
    """

    holds: int
    laid: int
    needs: int
    hints: int


class PlayState(NamedTuple):
    """What both players know. `mover` is the side of the role whose `turn` it is.

    `pile` has four bits a card, each its rank + 1, with the last card laid lowest. `cut` is the
    starter's rank.
    """

    pile: int
    total: int
    turn: int
    go_said: bool
    mover: Side
    other: Side
    cut: int


@fast_step
def before_lead(pone_needs: int, dealer_needs: int, cut: int) -> PlayState:
    zero, four, none = widen(0), widen(4), widen(EMPTY)
    pone, dealer = (
        Side(four, none, widen(pone_needs), zero),
        Side(four, none, widen(dealer_needs), zero),
    )
    return PlayState(zero, zero, widen(PONE), False, pone, dealer, widen(cut))


@fast_step
def needs_by_role(at: PlayState) -> tuple[int, int]:
    if at.turn == PONE:
        return at.mover.needs, at.other.needs
    return at.other.needs, at.mover.needs


@fast_step
def is_won(at: PlayState) -> bool:
    return at.mover.needs <= 0 or at.other.needs <= 0


@fast_step
def is_over(at: PlayState) -> bool:
    return at.mover.holds + at.other.holds == 0 or is_won(at)


@fast_step
def pips(rank: int) -> int:
    return min(rank + 1, 10)


@fast_step
def fits(at: PlayState, rank: int) -> bool:
    """False too for -1, which pads a hand."""
    return rank >= 0 and at.total + pips(rank) <= MAX_COUNT


@fast_step
def points_for(at: PlayState, rank: int) -> int:
    return peg_points(at.pile, at.total, rank)


@fast_step
def piled(pile: int, rank: int) -> int:
    """The pile with this card on top."""
    return pile << 4 | rank + 1


@fast_step
def peg_points(pile: int, count: int, rank: int) -> int:
    """What the card scores on a pile that adds up to `count`, go and last card aside."""
    card, total = rank + 1, count + pips(rank)
    points = 2 if total == 15 or total == MAX_COUNT else 0
    alike = 1
    while pile & 15 == card:
        alike += 1
        pile >>= 4
    if alike > 1:
        return points + alike * (alike - 1)
    seen, low, high, length, run = 1 << card, card, card, 1, 0
    while pile and not seen >> (pile & 15) & 1:
        card = pile & 15
        seen, low, high, length = seen | 1 << card, min(low, card), max(high, card), length + 1
        if length >= 3 and high - low == length - 1:
            run = length
        pile >>= 4
    return points + run


@fast_step
def _passed_up(at: PlayState) -> int:
    """The hints in a card that scores nothing. Nobody would pass up going out."""
    return scoring(at.pile, at.total) & (3 if at.mover.needs <= 2 else 2) * ONES


@fast_step
def lay(at: PlayState, rank: int) -> PlayState:
    pile, total, holds = piled(at.pile, rank), at.total + pips(rank), at.mover.holds - 1
    last_card = holds + at.other.holds == 0 and total < MAX_COUNT
    points = points_for(at, rank)
    hints = at.mover.hints | (0 if points else _passed_up(at))
    mover = Side(holds, plus(at.mover.laid, rank), at.mover.needs - points - last_card, hints)
    if total == MAX_COUNT:
        return PlayState(0, 0, 1 - at.turn, False, at.other, mover, at.cut)
    if at.go_said:
        return PlayState(pile, total, at.turn, True, mover, at.other, at.cut)
    return PlayState(pile, total, 1 - at.turn, False, at.other, mover, at.cut)


@fast_step
def go(at: PlayState) -> PlayState:
    """The second player to say it laid the last card, and so takes the point."""
    hints = at.mover.hints | fitting(at.total) & 3 * ONES
    mover = Side(at.mover.holds, at.mover.laid, at.mover.needs - at.go_said, hints)
    if at.go_said:
        return PlayState(0, 0, 1 - at.turn, False, at.other, mover, at.cut)
    return PlayState(at.pile, at.total, 1 - at.turn, True, at.other, mover, at.cut)
