"""A quick model of how a strong player pegs. It sees its own cards, the table and the score.

Each feature of a card is a row of weights, and so is each situation on the board. The card's
rating, roughly in points, is the dot product of the two sums. So one feature can count for a card
at one score and against it at another.
"""

from cutcard.cribbage.engine.position import PlayState, pips, points_for
from cutcard.cribbage.engine.ranks import EMPTY, HANDS, KEEPS, rank_at, without
from cutcard.cribbage.engine.vectors import Rows, dot
from cutcard.cribbage.engine.zones import SITUATIONS, situation
from cutcard.cribbage.rules.pegging import MAX_COUNT
from cutcard.kernels.arrays import Singles
from cutcard.kernels.jit import fast_step

_SIZES, _REPLIES, _COUNTS, GAPS, PART_HANDS = 3, 5, MAX_COUNT + 1, 10, HANDS - KEEPS
_STAGES, _NO_GAP = _SIZES * _REPLIES, GAPS - 1
# Where each kind of row starts. Row 0 stays zero, and stands for a feature that does not apply.
ABSENT = 0
BY_SCORE = 1
BY_SCORE_AFTER_SHOW = BY_SCORE + SITUATIONS
_POINTS = BY_SCORE_AFTER_SHOW + SITUATIONS
_COUNT = _POINTS + _STAGES * 16 * 2
_SHAPE = _COUNT + _STAGES * _COUNTS * 13
_ANSWER = _SHAPE + _STAGES * GAPS * GAPS * 2
_REST = _ANSWER + _SIZES * _COUNTS * 14 * 13
_REST_AT_COUNT = _REST + _REPLIES * 14 * PART_HANDS
_THEIRS = _REST_AT_COUNT + _COUNTS * PART_HANDS
_THEIRS_AT_COUNT = _THEIRS + PART_HANDS * 14
_BESIDE = _THEIRS_AT_COUNT + PART_HANDS * _COUNTS
_TRAP = _BESIDE + _SIZES * _COUNTS * 13 * 13
ROWS = _TRAP + _SIZES * GAPS * GAPS * 2


@fast_step
def gap(rank: int, other: int) -> int:
    return _NO_GAP if other < 0 else max(-4, min(4, rank - other)) + 4


@fast_step
def able_to_reply(at: PlayState) -> int:
    """How many cards the opponent could answer with."""
    return 0 if at.go_said else at.other.holds


@fast_step
def _of_the_card(at: PlayState, rank: int, total: int) -> tuple[int, int, int, int]:
    """Its points, the count that it makes, and how it lies with the last two cards."""
    size, last, before = at.mover.holds - 2, (at.pile & 15) - 1, (at.pile >> 4 & 15) - 1
    stage, shape = size * _REPLIES + able_to_reply(at), gap(rank, last) * GAPS + gap(rank, before)
    laid_its_twin = without(at.mover.laid, rank) >= 0
    return (
        _POINTS + (stage * 16 + min(points_for(at, rank), 15)) * 2 + laid_its_twin,
        _COUNT + (stage * _COUNTS + at.total) * 13 + rank,
        _SHAPE + (stage * GAPS * GAPS + shape) * 2 + (total + pips(rank) <= MAX_COUNT),
        _ANSWER + ((size * _COUNTS + at.total) * 14 + last + 1) * 13 + rank,
    )


@fast_step
def _of_the_hands(at: PlayState, rank: int, total: int, rest: int) -> tuple[int, int, int, int]:
    """The cards that would be left, and those that the opponent has shown."""
    replies = able_to_reply(at)
    own, theirs = rest - KEEPS, (at.other.laid if replies else EMPTY) - KEEPS
    can_be_paired = total + pips(rank) <= MAX_COUNT
    return (
        _REST + (replies * 14 + (13 if at.total else rank)) * PART_HANDS + own,
        _REST_AT_COUNT + total * PART_HANDS + own,
        _THEIRS + theirs * 14 + (rank if can_be_paired else 13),
        _THEIRS_AT_COUNT + theirs * _COUNTS + total,
    )


@fast_step
def _of_a_card_left(at: PlayState, rank: int, total: int, left: int) -> tuple[int, int]:
    """With the card that is left, one might answer the reply."""
    if left < 0:
        return ABSENT, ABSENT
    size, has_room = at.mover.holds - 2, total + pips(rank) + pips(left) <= MAX_COUNT
    shape = gap(rank, (at.pile & 15) - 1) * GAPS + gap(rank, left)
    return (
        _BESIDE + ((size * _COUNTS + total) * 13 + rank) * 13 + left,
        _TRAP + (size * GAPS * GAPS + shape) * 2 + has_room,
    )


@fast_step
def card_rows(at: PlayState, hand: int, rank: int) -> Rows:
    """The features of laying this card from a hand of two or more."""
    rest, total = without(hand, rank), at.total + pips(rank)
    return (
        _of_the_card(at, rank, total)
        + _of_the_hands(at, rank, total, rest)
        + _of_a_card_left(at, rank, total, rank_at(rest, 0))
        + _of_a_card_left(at, rank, total, rank_at(rest, 1))
        + _of_a_card_left(at, rank, total, rank_at(rest, 2))
    )


@fast_step
def board_rows(at: PlayState, show: int) -> Rows:
    """The score as it stands, and as it will once the mover has counted `show`."""
    # One is added so that a hand which counts out has the first zone to itself.
    after_show = at.mover.needs - show + 1
    return (
        BY_SCORE + situation(at.turn, at.mover.needs, at.other.needs),
        BY_SCORE_AFTER_SHOW + situation(at.turn, after_show, at.other.needs),
    )


@fast_step
def rate_card(model: Singles, at: PlayState, hand: int, show: int, rank: int) -> float:
    return dot(model, card_rows(at, hand, rank), board_rows(at, show))
