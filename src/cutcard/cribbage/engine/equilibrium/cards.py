"""The network that rates cards. It sees the player's keep, the table, the starter and the score."""

from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.equilibrium.network import (
    LAST_HOLES,
    SCORES,
    Term,
    hole,
    rating_of,
    score_of,
    starts,
)
from cutcard.cribbage.engine.equilibrium.replies import (
    Replies,
    best_answer,
    replies_to,
    unseen_tally,
)
from cutcard.cribbage.engine.peg_model import GAPS, PART_HANDS, able_to_reply, gap
from cutcard.cribbage.engine.position import PlayState, piled, pips, points_for
from cutcard.cribbage.engine.rank_sets import copies_in, fitting, size_of
from cutcard.cribbage.engine.ranks import EMPTY, KEEPS, rank_at, without
from cutcard.cribbage.engine.vectors import Rows
from cutcard.cribbage.rules.pegging import MAX_COUNT
from cutcard.kernels.arrays import Singles
from cutcard.kernels.jit import fast_step

_SIZES, _REPLIES, _COUNTS = 3, 5, MAX_COUNT + 1
_STAGES = 2 * _SIZES * _REPLIES
# Some rows do not tell needs apart beyond this. A share of the possible cards has so many levels.
_NEAR, _LEVELS = 6, 32
_NEAR_SCORES = 2 * _NEAR * _NEAR

# Where each kind of row starts: the gates, then the position's features, then the card's.
(
    BY_ROLE,
    _BY_SCORE,
    _BY_SCORE_AFTER_SHOW,
    _BY_SHORTFALL,
    _BY_THEIR_NEEDS,
    _BY_STAGE,
    FEATURES,
) = starts(2, SCORES, SCORES, 2 * LAST_HOLES, 2 * LAST_HOLES, _STAGES * _NEAR * _NEAR)
_, _SCORE, _SHORTFALL, _THEIR_NEEDS, _THEIRS, _LAST, _FIRST_OF_CARD = starts(
    FEATURES, SCORES, 2 * LAST_HOLES, _STAGES * _NEAR, PART_HANDS, _NEAR_SCORES * 14
)
(
    _,
    _POINTS,
    _COUNT,
    _RANK,
    _SHAPE,
    _PAIRING,
    _FIRST,
    _REST,
    _BESIDE,
    _HELD,
    _AGAINST,
    _ALONE,
    _OPEN,
    ROWS,
) = starts(
    _FIRST_OF_CARD,
    _STAGES * 8 * _NEAR,
    _STAGES * _COUNTS,
    _SIZES * _COUNTS * 13,
    _SIZES * GAPS * GAPS * 2,
    _REPLIES * 4 * 2 * 2,
    _NEAR_SCORES * 14,
    2 * PART_HANDS,
    _SIZES * 13 * 14,
    _SIZES * _COUNTS * 14,
    2 * 13 * 14,
    _REPLIES * 5 * _LEVELS,
    len(Replies._fields) * _REPLIES * _LEVELS,
)


class Holder(NamedTuple):
    """The mover's cards, what they will show, and the tally of what the opponent may hold."""

    hand: int
    show: int
    possible: int


@fast_step
def _near(needs: int) -> int:
    return min(hole(needs), _NEAR - 1)


@fast_step
def _near_score(at: PlayState) -> int:
    return (at.turn * _NEAR + _near(at.mover.needs)) * _NEAR + _near(at.other.needs)


@fast_step
def _stage(at: PlayState) -> int:
    return (at.turn * _SIZES + at.mover.holds - 2) * _REPLIES + able_to_reply(at)


@fast_step
def _shortfall(needs: int, show: int) -> int:
    """One is added so that a hand which counts out has the last hole to itself."""
    return needs - show + 1


@fast_step
def _gates(at: PlayState, needs: int, show: int) -> Rows:
    """`needs` is from after the card's own points."""
    short, theirs = _shortfall(needs, show), at.other.needs
    return (
        BY_ROLE + at.turn,
        _BY_SCORE + score_of(at.turn, needs, theirs),
        _BY_SCORE_AFTER_SHOW + score_of(at.turn, short, theirs),
        _BY_SHORTFALL + at.turn * LAST_HOLES + hole(short),
        _BY_THEIR_NEEDS + at.turn * LAST_HOLES + hole(theirs),
        _BY_STAGE + (_stage(at) * _NEAR + _near(needs)) * _NEAR + _near(theirs),
    )


@fast_step
def _of_the_position(at: PlayState, show: int) -> Rows:
    return (
        _SCORE + score_of(at.turn, at.mover.needs, at.other.needs),
        _SHORTFALL + at.turn * LAST_HOLES + hole(_shortfall(at.mover.needs, show)),
        _THEIR_NEEDS + _stage(at) * _NEAR + _near(at.other.needs),
        _THEIRS + (at.other.laid if at.other.holds else EMPTY) - KEEPS,
        _LAST + _near_score(at) * 14 + (at.pile & 15),
    )


@fast_step
def _of_the_card(at: PlayState, rank: int, points: int, unseen: int) -> Rows:
    size, stage, count = at.mover.holds - 2, _stage(at), at.total + pips(rank)
    shape = gap(rank, (at.pile & 15) - 1) * GAPS + gap(rank, (at.pile >> 4 & 15) - 1)
    can_be_paired, they_laid_one = (
        count + pips(rank) <= MAX_COUNT,
        without(at.other.laid, rank) >= 0,
    )
    twins = able_to_reply(at) * 4 + copies_in(unseen, rank)
    return (
        _POINTS + (stage * 8 + min(points, 7)) * _NEAR + _near(at.mover.needs - points),
        _COUNT + stage * _COUNTS + count,
        _RANK + (size * _COUNTS + at.total) * 13 + rank,
        _SHAPE + (size * GAPS * GAPS + shape) * 2 + can_be_paired,
        _PAIRING + (twins * 2 + can_be_paired) * 2 + they_laid_one,
        _FIRST + _near_score(at) * 14 + (rank if at.mover.holds == 4 else 13),
    )


@fast_step
def _of_a_card_left(at: PlayState, rank: int, left: int) -> Rows:
    size, count = at.mover.holds - 2, at.total + pips(rank)
    return (
        _BESIDE + (size * 13 + rank) * 14 + left + 1,
        _HELD + (size * _COUNTS + count) * 14 + left + 1,
    )


@fast_step
def _of_their_cards(at: PlayState, rank: int) -> Rows:
    """Cards are kept together, so those that they have laid hint at the rest."""
    first = _AGAINST + (at.turn * 13 + rank) * 14 + 1
    return first + rank_at(at.other.laid, 0), first + rank_at(at.other.laid, 1)


@fast_step
def _level(weight: int, scale: float) -> int:
    """Small shares are told apart more finely."""
    return min(int(np.sqrt(np.float32(weight * scale))), _LEVELS - 1)


@fast_step
def _of_the_replies(at: PlayState, rank: int, rest: int, needs: int, possible: int) -> Rows:
    replies, scale = (
        replies_to(at, rank, rest, needs, possible),
        (_LEVELS - 1) ** 2 / max(1, size_of(possible)),
    )
    first, each = _OPEN + able_to_reply(at) * _LEVELS, _REPLIES * _LEVELS
    count = at.total + pips(rank)
    alone = able_to_reply(at) * 5 + _if_left_alone(piled(at.pile, rank), count, rest, needs)
    return (
        _ALONE + alone * _LEVELS + _level(size_of(possible & ~fitting(count)), scale),
        first + _level(replies.winning, scale),
        first + each + _level(replies.losing, scale),
        first + 2 * each + _level(replies.answered, scale),
        first + 3 * each + _level(replies.unanswered, scale),
        first + 4 * each + _level(replies.points, scale / 2),
        first + 5 * each + _level(replies.opening, scale),
        first + 6 * each + _level(replies.blocking, scale),
        first + 7 * each + _level(replies.closing, scale),
    )


@fast_step
def _if_left_alone(pile: int, count: int, rest: int, needs: int) -> int:
    """After a go the player stops, follows, scores, or wins. At thirty-one there is no go."""
    if count == MAX_COUNT:
        return 4
    points = best_answer(pile, count, rest)
    return 3 if max(points, 0) + 1 >= needs else min(points, 1) + 1


@fast_step
def card_term(at: PlayState, holder: Holder, rank: int) -> Term:
    """For a card that does not go out, from a hand of two or more."""
    hand, show, possible = holder
    rest, points, unseen = without(hand, rank), points_for(at, rank), unseen_tally(at, hand)
    needs = at.mover.needs - points
    features = (
        _of_the_position(at, show)
        + _of_the_card(at, rank, points, unseen)
        + (_REST + at.turn * PART_HANDS + rest - KEEPS,)
        + _of_a_card_left(at, rank, rank_at(rest, 0))
        + _of_a_card_left(at, rank, rank_at(rest, 1))
        + _of_a_card_left(at, rank, rank_at(rest, 2))
        + _of_their_cards(at, rank)
        + _of_the_replies(at, rank, rest, needs, possible)
    )
    return Term(features, _gates(at, needs, show))


@fast_step
def rate_card(network: Singles, at: PlayState, holder: Holder, rank: int) -> float:
    return rating_of(network, card_term(at, holder, rank))
