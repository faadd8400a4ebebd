"""How the players in a sample keep and peg. Each knows the scores, the play and their own cards.

Each fact about a player's situation picks a row of the weights, and so does each fact about an
option. The situation's rows add up to an outlook, whose negative parts are dropped. An option's
appeal is the exponential of that outlook times the sum of its own rows, and options are chosen in
proportion to their appeal. `training` finds the weights.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, combinations, combinations_with_replacement, permutations
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.position import peg_points, pips
from cutcard.cribbage.engine.ranks import KEEPS, NO_SUIT, rank_of, suit_of
from cutcard.cribbage.evaluators.sampling.pegging import (
    Form,
    Play,
    can_lay,
    floor_of,
    holds,
    is_held,
    need_of,
    wrapped,
)
from cutcard.cribbage.evaluators.sampling.points import RANKS, Bytes, points_by_rank
from cutcard.cribbage.rules.layouts import Layout
from cutcard.cribbage.rules.pegging import MAX_COUNT
from cutcard.kernels.arrays import Floats, Ints, Singles
from cutcard.kernels.jit import fast_step, summing_kernel

DEALT = 5
_FILE = Path(__file__).with_name("players.npz")
WIDTH = 32
# Players do not tell greater needs from this one.
FAR = 41

_NEEDS, _COUNTS, _RANKS_OR_NONE = FAR + 1, MAX_COUNT + 1, RANKS + 1
# Points, and needs that one card might meet, are told apart below this.
_FEW = 8
_TWELFTHS, _HALF_POINTS = 13, 56
# Beyond this an appeal would soon not fit in a float.
_MOST_MERIT = np.float32(80)

Rows = tuple[int, ...]

# The first row for each kind of fact.
(
    _NEEDS_TO_KEEP,
    _NEEDS_TO_PEG,
    _SHORT,
    _SEAT,
    _COUNT,
    _NEIGHBOURS,
    _FLOOR,
    _STARTER,
    _LOWEST,
    SITUATION_ROWS,
    _AFTER,
    _GAP,
    _TOWARDS_OUT,
    _TOWARDS_SHOW,
    _ANSWER,
    _COUNT_LEAVING,
    _RANK_LEAVING,
    _THROW,
    _KEPT,
    _MEAN,
    _ENOUGH,
    _FLUSH,
    KEEP_ROWS,
    ROWS,
) = accumulate(
    (
        4 * 3 * _NEEDS,
        4 * 3 * _NEEDS,
        4 * _NEEDS,
        4 * 5,
        _COUNTS,
        5 * 5,
        16,
        RANKS,
        RANKS,
        2 * _COUNTS * RANKS,
        _RANKS_OR_NONE * RANKS,
        5 * _COUNTS,
        _FEW * _FEW,
        _FEW * _FEW,
        4 * 4 * 4,
        2 * _COUNTS * _RANKS_OR_NONE,
        2 * RANKS * _RANKS_OR_NONE,
        RANKS * RANKS,
        _RANKS_OR_NONE,
        _HALF_POINTS,
        3 * _TWELFTHS,
        2,
        KEEPS,
    ),
    initial=0,
)


@dataclass(frozen=True, eq=False)
class Players:
    """`openings[need - 1, ..., side]` is how often a side wins from a deal at very small needs."""

    layout: Layout
    weights: Singles
    openings: Floats


class Keeps(NamedTuple):
    """`splits` has each way to discard, as the places kept and then those thrown. The first moves
    no card. `numbers` has each keep's number, by its ranks in any order, and `ranks` the reverse.

    By flush and number, `means` has a keep's mean show in half points, and `enough` its chance in
    twelfths of meeting each need.
    """

    splits: Ints
    numbers: Ints
    ranks: Ints
    means: Bytes
    enough: Bytes


class Appeals(NamedTuple):
    """By position. A discard's appeal is `keeps[flush, number]` times `throws[number]`."""

    keeps: Floats
    throws: Floats


@cache
def trained(layout: Layout) -> Players:
    with np.load(_FILE) as arrays:
        weights, openings = arrays[f"{layout.name} weights"], arrays[f"{layout.name} openings"]
    return Players(layout, weights.astype(np.float32), openings.astype(float))


def save(forms: Iterable[Players]) -> None:
    arrays = {}
    for players in forms:
        arrays[f"{players.layout.name} weights"] = players.weights.astype(np.float16)
        arrays[f"{players.layout.name} openings"] = players.openings.astype(np.float16)
    np.savez_compressed(_FILE, allow_pickle=False, **arrays)


@cache
def keeps_of(layout: Layout) -> Keeps:
    kept, places = layout.kept, range(DEALT)
    splits = [
        (*keep, *(place for place in places if place not in keep))
        for keep in combinations(places, kept)
    ]
    ranks = np.array(list(combinations_with_replacement(range(RANKS), kept)), np.int64)
    numbers = np.zeros((RANKS,) * kept, np.int64)
    for order in permutations(ranks.T):
        numbers[order] = np.arange(len(ranks))
    # By flush, keep and starter.
    shows = points_by_rank(kept + 1)[tuple(ranks.T)] + np.array([0, kept])[:, None, None]
    cuts = 4 - (ranks[:, :, None] == np.arange(RANKS)).sum(axis=1)
    cuts = cuts / cuts.sum(axis=1, keepdims=True)
    enough = np.stack([((shows >= need) * cuts).sum(axis=2) for need in range(_NEEDS)], axis=2)
    means = np.rint(2 * (shows * cuts).sum(axis=2)).astype(np.uint8)
    padded = np.pad(ranks, ((0, 0), (0, 4 - kept)), constant_values=RANKS)
    twelfths = np.rint(12 * enough).astype(np.uint8)
    return Keeps(np.array(splits, np.int64), numbers.ravel(), padded, means, twelfths)


@fast_step
def look(weights: Singles, rows: Rows, outlook: Singles) -> None:
    for unit in range(len(outlook)):
        total = np.float32(0)
        for row in rows:
            total += weights[np.uint64(row), unit]
        outlook[unit] = max(total, np.float32(0))


@fast_step
def appeal(weights: Singles, rows: Rows, outlook: Singles) -> float:
    merit = np.float32(0)
    for unit in range(len(outlook)):
        total = np.float32(0)
        for row in rows:
            total += weights[np.uint64(row), unit]
        merit += total * outlook[unit]
    return float(np.exp(min(max(merit, -_MOST_MERIT), _MOST_MERIT)))


@fast_step
def pick(chances: Floats, luck: float) -> int:
    """The option on which `luck`, from 0 up to the sum of the chances, falls."""
    chosen = -1
    for option in range(len(chances)):
        if chances[option] > 0 and (luck >= 0 or chosen < 0):
            chosen, luck = option, luck - chances[option]
    return chosen


@fast_step
def _need_row(form: Form, play: Play, position: int, sides_on: int) -> int:
    side = wrapped(wrapped(position, form.sides) + sides_on, form.sides)
    return (3 * position + sides_on) * _NEEDS + min(need_of(play, side), FAR)


@fast_step
def discard_situation(form: Form, play: Play, position: int) -> Rows:
    return (
        _NEEDS_TO_KEEP + _need_row(form, play, position, 0),
        _NEEDS_TO_KEEP + _need_row(form, play, position, 1),
        _NEEDS_TO_KEEP + _need_row(form, play, position, 2),
        _SEAT + 5 * position,
    )


@fast_step
def keep_facts(keeps: Keeps, flush: int, number: int, need: int) -> Rows:
    """The play may bring the side a few holes nearer before the keep is shown."""
    need = min(need, FAR)
    return (
        KEEP_ROWS + number,
        _KEPT + keeps.ranks[number, 0],
        _KEPT + keeps.ranks[number, 1],
        _KEPT + keeps.ranks[number, 2],
        _KEPT + keeps.ranks[number, 3],
        _FLUSH + flush,
        _MEAN + int(keeps.means[flush, number]),
        _ENOUGH + int(keeps.enough[flush, number, need]),
        _ENOUGH + _TWELFTHS + int(keeps.enough[flush, number, max(0, need - 2)]),
        _ENOUGH + 2 * _TWELFTHS + int(keeps.enough[flush, number, max(0, need - 5)]),
    )


@fast_step
def throw_facts(number: int) -> Rows:
    return (_THROW + number,)


@fast_step
def split_of(kept: int, keeps: Keeps, five: Ints, split: int) -> tuple[int, int, int]:
    """Whether the keep is a flush, its number and that of the throw."""
    index, flush, suit = 0, 1, suit_of(five[keeps.splits[split, 0]])
    for place in range(kept):
        card = five[keeps.splits[split, place]]
        index, flush = index * RANKS + rank_of(card), flush & (suit_of(card) == suit != NO_SUIT)
    one, other = rank_of(five[keeps.splits[split, kept]]), rank_of(five[keeps.splits[split, -1]])
    return flush, keeps.numbers[index], min(one, other) * RANKS + max(one, other)


@fast_step
def split_facts(form: Form, keeps: Keeps, play: Play, five: Ints, at: int, split: int) -> Rows:
    flush, keep, throw = split_of(form.kept, keeps, five, split)
    need = need_of(play, wrapped(at, form.sides))
    return keep_facts(keeps, flush, keep, need) + throw_facts(throw)


@summing_kernel
def weigh_discards(
    form: Form, weights: Singles, keeps: Keeps, play: Play, outlook: Singles, appeals: Appeals
) -> None:
    """Fill in the appeals at the needs of `play`."""
    for position in range(form.players):
        look(weights, discard_situation(form, play, position), outlook)
        need = need_of(play, wrapped(position, form.sides))
        for flush in range(2):
            for number in range(len(keeps.ranks)):
                facts = keep_facts(keeps, flush, number, need)
                appeals.keeps[position, flush, number] = appeal(weights, facts, outlook)
        for number in range(RANKS * RANKS):
            appeals.throws[position, number] = appeal(weights, throw_facts(number), outlook)


@fast_step
def _shortfall(form: Form, play: Play, show: int) -> int:
    """What the player's side needs beyond their own show."""
    need = need_of(play, wrapped(play.turn, form.sides))
    return FAR if need >= FAR else max(0, need - show)


@fast_step
def play_situation(form: Form, play: Play, hand: Ints, starter: int, show: int) -> Rows:
    turn, lowest = play.turn, RANKS - 1
    left, right = wrapped(turn + 1, form.players), wrapped(turn + form.players - 1, form.players)
    for place in range(form.kept):
        if is_held(play, turn, place):
            lowest = min(lowest, rank_of(hand[place]))
    return (
        _NEEDS_TO_PEG + _need_row(form, play, turn, 0),
        _NEEDS_TO_PEG + _need_row(form, play, turn, 1),
        _NEEDS_TO_PEG + _need_row(form, play, turn, 2),
        _SHORT + turn * _NEEDS + _shortfall(form, play, show),
        _SEAT + 5 * turn + holds(form, play, turn),
        _COUNT + play.total,
        _NEIGHBOURS + 5 * holds(form, play, left) + holds(form, play, right),
        _FLOOR + floor_of(play, left),
        _STARTER + rank_of(starter),
        _LOWEST + lowest,
    )


@fast_step
def _answerer(form: Form, play: Play, count: int) -> int:
    """How many places to the left the first player sits who may lay on this count, or else 0."""
    for places in range(1, form.players):
        other = wrapped(play.turn + places, form.players)
        if holds(form, play, other) and count + max(1, floor_of(play, other)) <= MAX_COUNT:
            return places
    return 0


@fast_step
def card_facts(form: Form, play: Play, hand: Ints, place: int, show: int) -> Rows:
    rank, lowest, highest, alike = rank_of(hand[place]), RANKS, -1, 0
    for other in range(form.kept):
        if other != place and is_held(play, play.turn, other):
            held = rank_of(hand[other])
            lowest, highest, alike = min(lowest, held), max(highest, held), alike + (held == rank)
    count, below = play.total + pips(rank), play.pile & 15
    points = min(peg_points(play.pile, play.total, rank), _FEW - 1)
    need = min(need_of(play, wrapped(play.turn, form.sides)), _FEW - 1)
    gap, seen = min(abs(rank + 1 - below), 3) if below else 3, min(play.seen >> 4 * rank & 15, 3)
    answerer = _answerer(form, play, count)
    return (
        SITUATION_ROWS + (count if answerer else _COUNTS + count) * RANKS + rank,
        _AFTER + (below if answerer else 0) * RANKS + rank,
        _GAP + (gap if answerer else 4) * _COUNTS + count,
        _TOWARDS_OUT + need * _FEW + points,
        _TOWARDS_SHOW + min(_shortfall(form, play, show), _FEW - 1) * _FEW + points,
        _ANSWER + (answerer * 4 + seen) * 4 + alike,
        _COUNT_LEAVING + count * _RANKS_OR_NONE + lowest,
        _COUNT_LEAVING + (_COUNTS + count) * _RANKS_OR_NONE + highest + 1,
        _RANK_LEAVING + rank * _RANKS_OR_NONE + lowest,
        _RANK_LEAVING + (RANKS + rank) * _RANKS_OR_NONE + highest + 1,
    )


@fast_step
def plain_choice(form: Form, play: Play, hand: Ints) -> tuple[int, bool]:
    """The place of the card that pegs most, or -1 for a go, and whether there is more to weigh.

    There is not if no other card fits, or if this one pegs out.
    """
    best, most, fitting = -1, -1, 0
    for place in range(form.kept):
        if can_lay(play, hand, place):
            rank, fitting = rank_of(hand[place]), fitting + 1
            merit = 16 * peg_points(play.pile, play.total, rank) + rank
            if merit > most:
                best, most = place, merit
    return best, fitting > 1 and most >> 4 < need_of(play, wrapped(play.turn, form.sides))


@summing_kernel
def weigh_cards(
    form: Form,
    weights: Singles,
    play: Play,
    hand: Ints,
    starter: int,
    show: int,
    outlook: Singles,
    chances: Floats,
) -> None:
    """Fill in the chance of laying the card in each place, where `plain_choice` leaves it open.

    `show` is what the hand will score.
    """
    look(weights, play_situation(form, play, hand, starter, show), outlook)
    total = 0.0
    for place in range(form.kept):
        chances[place] = 0
        if can_lay(play, hand, place):
            chances[place] = appeal(weights, card_facts(form, play, hand, place, show), outlook)
            total += chances[place]
    for place in range(form.kept):
        chances[place] /= total
