"""The bands of counts in which nothing changes, and the settings by which the kernels find them."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from cutcard.blackjack.counting.counter import CardCounter, Rounding
from cutcard.blackjack.counting.counts import MAX_COUNT
from cutcard.blackjack.counting.system import System
from cutcard.blackjack.simulation import memory_layout as layout
from cutcard.blackjack.simulation.memory_layout import MAX_BANDS, Settings
from cutcard.core.cards import ACE, Card
from cutcard.core.errors import InvalidError

Number = TypeVar("Number", int, float)
# The single band of a player who does not count.
NO_COUNT = (0,)

_REPORTED_BANDS = 60
_STANCES = {"play": layout.PLAY, "watch": layout.WATCH, "leave": layout.LEAVE}
_ONE = 1 << layout.FRACTION_BITS
# More than a slope's error can add up to, and less than the step between two true counts.
_NUDGE = _ONE >> 16


def betting_bands(system: System, changes: Iterable[int] = ()) -> list[int]:
    """The lowest count of each band: the usual counts, and all at which something changes."""
    counter = system.counter
    reach = round(10 * max(1, *map(abs, counter.count.tags)))
    last = counter.start + counter.imbalance * system.rules.decks
    ends = (system.fresh_count, system.fresh_count if counter.divides else int(last))
    low, high = max(min(ends) - reach, -MAX_COUNT), min(max(ends) + reach, MAX_COUNT)
    usual = range(low + 1, high + 1, max(1, math.ceil((high - low) / _REPORTED_BANDS)))
    return _with_all_below({*(usual or [0]), *system.changes, *changes})


def playing_bands(system: System) -> list[float]:
    """The lowest count of each band of plays. There are none without index plays."""
    indices = {play.index for play in system.plays}
    return _with_all_below(indices) if indices else []


def seat_settings(system: System, bands: Sequence[int]) -> Settings:
    seating = system.seating
    seats = np.zeros((2, MAX_BANDS), np.uint8)
    seats[:, : len(bands)] = [seating.others + seating.hands_at(count) for count in bands]
    stances = np.zeros((2, MAX_BANDS), np.uint16)
    stances[:, : len(bands)] = [
        [_STANCES[system.stance(count, has_entered)] for count in bands]
        for has_entered in (True, False)
    ]
    return {
        "fewest_seats": seats[0, : len(bands)].min(),
        "most_seats": seats.max(),
        "others": seating.others,
        "seats": seats.ravel(),
        "comes_and_goes": stances.any(),
        "first_stance": layout.PLAY if seating.enter_at is None else layout.WATCH,
        "stances": stances.ravel(),
    }


def count_settings(system: System, bands: Sequence[int], kinds: Sequence[Card]) -> Settings:
    counter, indices = system.counter, playing_bands(system) or [0]
    parts = math.lcm(*(Fraction(str(index)).denominator for index in indices))
    whole_indices = [round(parts * index) for index in indices]
    rounding = "floor" if system.has_fractions else counter.rounding
    by_use = {
        layout.PLAYS: _arithmetic(counter, kinds, rounding, whole_indices[0], parts=parts)
        | _finding(whole_indices, first=layout.CHART_ALONE + 1),
        layout.BETS: _arithmetic(counter, kinds, counter.rounding, bands[0], counter.ace_weight)
        | _finding(bands, first=0),
    }
    return {
        "has_count": True,
        "has_indices": bool(system.plays),
        "has_side_count": counter.ace_side_count,
        "hole_tags": np.multiply(by_use[layout.PLAYS]["tags"], system.rules.as_variant.hole_cards),
        **{(name, use): value for use, row in by_use.items() for name, value in row.items()},
    }


def _arithmetic(
    counter: CardCounter,
    kinds: Sequence[Card],
    rounding: Rounding,
    lowest: int,
    ace_weight: float = 0,
    parts: int = 1,
) -> dict[str, ArrayLike]:
    """`CardCounter`'s sums in whole numbers, giving the count in so many `parts` of a point.

    For a side count, the running count includes the unseen aces, and the offset takes off as many
    as are usual.
    """
    variant = counter.rules.as_variant
    unseen = range(variant.shoe_size + 1)
    divisors = np.array([counter.divisor(cards) for cards in unseen], float)
    usual_aces = np.array([counter.usual_aces(cards) for cards in unseen], float)
    offsets = 0.5 * (rounding == "round") - ace_weight * usual_aces / divisors
    tags = [counter.count.sum([card]) - ace_weight * (card.rank == ACE) for card in kinds]
    return {
        "tags": 2 * np.array(tags),
        "count_start": 2 * (counter.start + ace_weight * variant.full_counts[0]),
        "slopes": np.rint(parts * _ONE / (2 * divisors)),
        "offsets": np.rint(offsets * _ONE).astype(np.int64) + _NUDGE - lowest * _ONE,
        "zero": -lowest * _ONE,
        "negative_offset": _ONE - 2 * _NUDGE if rounding == "truncate" else 0,
    }


def _finding(lows: Sequence[int], first: int) -> dict[str, ArrayLike]:
    """The band of each count, where the bands are numbered from `first`."""
    return {
        "highest": lows[-1] - lows[0],
        "bands": np.repeat(
            np.arange(first, first + len(lows), dtype=np.uint8), [*np.diff(lows), 1]
        ),
    }


def _with_all_below(counts: set[Number]) -> list[Number]:
    if len(counts) >= MAX_BANDS - 1:
        raise InvalidError(
            "the ramp and the index plays name too many different counts: "
            f"the limit is {MAX_BANDS - _REPORTED_BANDS - 2}"
        )
    lows = sorted(counts)
    lows.insert(0, math.floor(lows[0]) - 1)
    return lows
