"""Scoring millions of hands at once."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cutcard.core.cards import DECK
from cutcard.core.checks import check_flag
from cutcard.core.errors import InvalidError
from cutcard.cribbage.engine.ranks import JACK, JOINED, PAIR_OF, POINTS
from cutcard.cribbage.rules.cards import check_one_deck
from cutcard.kernels.jit import kernel

Bytes = NDArray[np.uint8]

# Tables are indexed by any byte, so that the kernel can score a row before it knows it is sound.
_RANK = (np.arange(256) % 13).astype(np.uint8)
_NO_CARD = np.uint64(1 << 63)
_BIT = np.array([1 << card if card < 52 else _NO_CARD for card in range(256)], np.uint64)
_SUIT = np.array([0x1FFF << 13 * (card // 13 % 4) for card in range(256)], np.uint64)
_JACKS = np.bitwise_or.reduce(_BIT[JACK:52:13])


def score_many(cards: ArrayLike, crib: bool = False) -> Bytes:
    """The total of each row of five cards, the starter last.

    A card is 13 × suit + rank − 1, with the suits in the order clubs, diamonds, hearts, spades.
    """
    check_flag("crib", crib)
    rows = _rows(cards)
    totals = np.empty(len(rows), np.uint8)
    if rows.dtype != np.uint8:
        _check_range(rows)
    scored = _score(np.ascontiguousarray(rows, np.uint8).reshape(-1), 0 if crib else 4, totals)
    if scored < len(rows):
        _check_range(rows[: scored + 1])
        try:
            check_one_deck(tuple(DECK[card] for card in rows[scored]))
        except InvalidError as error:
            raise InvalidError(f"row {scored}: {error}") from None
    return totals


def _rows(cards: ArrayLike) -> NDArray[np.integer]:
    try:
        rows = np.asarray(cards)
    except ValueError:
        raise InvalidError("cards must have the shape [n, 5], but the rows differ") from None
    if rows.ndim != 2 or rows.shape[1] != 5:
        raise InvalidError(f"cards must have the shape [n, 5], not {list(rows.shape)}")
    if rows.dtype.kind not in "iu":
        raise InvalidError(f"cards must be whole numbers, best as uint8, not {rows.dtype}")
    return rows


def _check_range(rows: NDArray[np.integer]) -> None:
    if rows.size and not 0 <= rows.min() <= rows.max() < 52:
        row, place = np.argwhere((rows < 0) | (rows >= 52))[0]
        raise InvalidError(f"row {row}: a card is a number from 0 to 51, not {rows[row, place]}")


@kernel
def _score(cards: Bytes, four_flush: int, totals: Bytes) -> int:
    """Fill in totals up to the first row that is no hand, and return how many that is."""
    for row in range(len(totals)):
        a, b, c = cards[5 * row], cards[5 * row + 1], cards[5 * row + 2]
        d, starter = cards[5 * row + 3], cards[5 * row + 4]
        hand = _BIT[a] | _BIT[b] | _BIT[c] | _BIT[d]
        five = hand | _BIT[starter]
        # A repeated bit carries in a sum, and not in a union.
        if five != _BIT[a] + _BIT[b] + _BIT[c] + _BIT[d] + _BIT[starter] or five >= _NO_CARD:
            return row
        like_starter = hand & _SUIT[starter]
        total = np.int64(POINTS[JOINED[PAIR_OF[a, b], PAIR_OF[c, d]], _RANK[starter]])
        total += like_starter & _JACKS != 0
        if hand & _SUIT[a] == hand:
            total += 5 if like_starter else four_flush
        totals[row] = total
    return len(totals)
