"""A quick model of how a strong player pegs. It sees its own cards, the table and the score.

Each feature of a card is a row of weights, and so is each situation on the board. The card's
rating, roughly in points, is the dot product of the two sums. So one feature can count for a card
at one score and against it at another.
"""

import numpy as np

from cutcard.cribbage.engine.position import GO, PlayState, fits, pips, points_for
from cutcard.cribbage.engine.ranks import EMPTY, HANDS, KEEPS, rank_at, without
from cutcard.cribbage.engine.vectors import Rows, dot
from cutcard.cribbage.engine.zones import SITUATIONS, situation
from cutcard.cribbage.rules.pegging import MAX_COUNT
from cutcard.kernels.arrays import Singles
from cutcard.kernels.jit import fast_step

NO_CHOICE, GOES_OUT = -1000.0, 1000.0

_SIZES, _REPLIES, _COUNTS, _GAPS, _PART_HANDS = 3, 5, MAX_COUNT + 1, 10, HANDS - KEEPS
_STAGES, _NO_GAP = _SIZES * _REPLIES, _GAPS - 1
# Where each kind of row starts. Row 0 stays zero, and stands for a feature that does not apply.
ABSENT = 0
BY_SCORE = 1
BY_SCORE_AFTER_SHOW = BY_SCORE + SITUATIONS
_POINTS = BY_SCORE_AFTER_SHOW + SITUATIONS
_COUNT = _POINTS + _STAGES * 16 * 2
_SHAPE = _COUNT + _STAGES * _COUNTS * 13
_ANSWER = _SHAPE + _STAGES * _GAPS * _GAPS * 2
_REST = _ANSWER + _SIZES * _COUNTS * 14 * 13
_REST_AT_COUNT = _REST + _REPLIES * 14 * _PART_HANDS
_THEIRS = _REST_AT_COUNT + _COUNTS * _PART_HANDS
_THEIRS_AT_COUNT = _THEIRS + _PART_HANDS * 14
_BESIDE = _THEIRS_AT_COUNT + _PART_HANDS * _COUNTS
_TRAP = _BESIDE + _SIZES * _COUNTS * 13 * 13
ROWS = _TRAP + _SIZES * _GAPS * _GAPS * 2

Four = tuple[float, float, float, float]


@fast_step
def _gap(rank: int, other: int) -> int:
    return _NO_GAP if other < 0 else max(-4, min(4, rank - other)) + 4


@fast_step
def _replies(at: PlayState) -> int:
    """How many cards the opponent could answer with."""
    return 0 if at.go_said else at.other.holds


@fast_step
def _of_the_card(at: PlayState, rank: int, total: int) -> tuple[int, int, int, int]:
    """Its points, the count that it makes, and how it lies with the last two cards."""
    size, last, before = at.mover.holds - 2, (at.pile & 15) - 1, (at.pile >> 4 & 15) - 1
    stage, shape = size * _REPLIES + _replies(at), _gap(rank, last) * _GAPS + _gap(rank, before)
    laid_its_twin = without(at.mover.laid, rank) >= 0
    return (
        _POINTS + (stage * 16 + min(points_for(at, rank), 15)) * 2 + laid_its_twin,
        _COUNT + (stage * _COUNTS + at.total) * 13 + rank,
        _SHAPE + (stage * _GAPS * _GAPS + shape) * 2 + (total + pips(rank) <= MAX_COUNT),
        _ANSWER + ((size * _COUNTS + at.total) * 14 + last + 1) * 13 + rank,
    )


@fast_step
def _of_the_hands(at: PlayState, rank: int, total: int, rest: int) -> tuple[int, int, int, int]:
    """The cards that would be left, and those that the opponent has shown."""
    replies = _replies(at)
    own, theirs = rest - KEEPS, (at.other.laid if replies else EMPTY) - KEEPS
    can_be_paired = total + pips(rank) <= MAX_COUNT
    return (
        _REST + (replies * 14 + (13 if at.total else rank)) * _PART_HANDS + own,
        _REST_AT_COUNT + total * _PART_HANDS + own,
        _THEIRS + theirs * 14 + (rank if can_be_paired else 13),
        _THEIRS_AT_COUNT + theirs * _COUNTS + total,
    )


@fast_step
def _of_a_card_left(at: PlayState, rank: int, total: int, left: int) -> tuple[int, int]:
    """With the card that is left, one might answer the reply."""
    if left < 0:
        return ABSENT, ABSENT
    size, has_room = at.mover.holds - 2, total + pips(rank) + pips(left) <= MAX_COUNT
    shape = _gap(rank, (at.pile & 15) - 1) * _GAPS + _gap(rank, left)
    return (
        _BESIDE + ((size * _COUNTS + total) * 13 + rank) * 13 + left,
        _TRAP + (size * _GAPS * _GAPS + shape) * 2 + has_room,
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
def is_choice(at: PlayState, hand: int, place: int) -> bool:
    """Whether this card fits, and is the first of its rank in the hand."""
    rank = rank_at(hand, place)
    return fits(at, rank) and (place == 0 or rank != rank_at(hand, place - 1))


@fast_step
def rate_cards(model: Singles, at: PlayState, hand: int, show: int) -> Four:
    """The rating of each card in a hand of which at least one fits."""
    first = second = third = fourth = NO_CHOICE
    if not fits(at, rank_at(hand, 1)):
        return 0.0, second, third, fourth
    board = board_rows(at, show)
    for place in range(at.mover.holds):
        if is_choice(at, hand, place):
            rank = rank_at(hand, place)
            rating = dot(model, card_rows(at, hand, rank), board)
            if points_for(at, rank) >= at.mover.needs:
                rating = GOES_OUT
            first = rating if place == 0 else first
            second = rating if place == 1 else second
            third = rating if place == 2 else third
            fourth = rating if place == 3 else fourth
    return first, second, third, fourth


@fast_step
def _odds(shortfall: float, blur: float) -> float:
    if shortfall > 6 * blur:
        return 0.0
    return float(np.exp(np.float32(-shortfall / blur))) if shortfall else 1.0


@fast_step
def card_chances(ratings: Four, blur: float) -> Four:
    """How often each card is laid, if one rated `blur` lower is e times less likely."""
    best = max(ratings[0], ratings[1], ratings[2], ratings[3])
    first, second = _odds(best - ratings[0], blur), _odds(best - ratings[1], blur)
    third, fourth = _odds(best - ratings[2], blur), _odds(best - ratings[3], blur)
    scale = 1 / (first + second + third + fourth)
    return first * scale, second * scale, third * scale, fourth * scale


@fast_step
def model_move(model: Singles, at: PlayState, hand: int, show: int) -> int:
    """The rank with the best rating, or GO."""
    if not fits(at, rank_at(hand, 0)):
        return GO
    chosen, best = 0, NO_CHOICE
    for place, rating in enumerate(rate_cards(model, at, hand, show)):
        if rating > best:
            chosen, best = place, rating
    return rank_at(hand, chosen)
