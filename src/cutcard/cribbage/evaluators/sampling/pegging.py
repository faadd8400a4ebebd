"""The play as the kernels walk it, for any number of players. It holds only what all can see."""

from typing import NamedTuple

from cutcard.cribbage.engine.position import peg_points, piled, pips
from cutcard.cribbage.engine.ranks import UNKNOWN, rank_of, widen
from cutcard.cribbage.rules.layouts import Layout
from cutcard.cribbage.rules.pegging import MAX_COUNT
from cutcard.kernels.arrays import Ints
from cutcard.kernels.jit import fast_step, lean_kernel

MOST_NEEDED = 255


class Form(NamedTuple):
    """What a kernel needs of a `Layout`."""

    players: int
    sides: int
    kept: int
    one_count: bool


class Play(NamedTuple):
    """The `pile` is packed as the engine's is, and adds up to `total`.

    `last` laid its last card, and has just pegged `points`. Since then `passes` players have been
    passed over, and it is now for `turn` to lay a card or pass.

    By position, `laid` has a bit for each of four places in the hand, and `floors` has four bits
    for the least that a card still held can count. `seen` has four bits for the number laid of
    each rank, and `needs` has eight for the points that each side needs.
    """

    pile: int
    total: int
    last: int
    points: int
    passes: int
    turn: int
    laid: int
    floors: int
    seen: int
    needs: int


def form_of(layout: Layout) -> Form:
    return Form(layout.players, layout.side_count, layout.kept, layout.one_count)


@fast_step
def before_lead(needs: Ints) -> Play:
    packed = zero = widen(0)
    for side in range(len(needs)):
        packed |= widen(needs[side]) << 8 * side
    return Play(zero, zero, zero, zero, zero, zero, zero, zero, zero, packed)


@fast_step
def stored(row: Ints) -> Play:
    return Play(row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7], row[8], row[9])


@fast_step
def wrapped(place: int, count: int) -> int:
    """`place % count` for a place under twice the count, without a slow division."""
    return place - count if place >= count else place


@fast_step
def need_of(play: Play, side: int) -> int:
    return play.needs >> 8 * side & MOST_NEEDED


@fast_step
def floor_of(play: Play, position: int) -> int:
    return play.floors >> 4 * position & 15


@fast_step
def is_held(play: Play, position: int, place: int) -> bool:
    return not play.laid >> 4 * position + place & 1


@fast_step
def holds(form: Form, play: Play, position: int) -> int:
    bits = play.laid >> 4 * position
    return form.kept - (bits & 1) - (bits >> 1 & 1) - (bits >> 2 & 1) - (bits >> 3 & 1)


@fast_step
def is_won(form: Form, play: Play) -> bool:
    return need_of(play, 0) == 0 or need_of(play, 1) == 0 or need_of(play, form.sides - 1) == 0


@fast_step
def is_over(form: Form, play: Play) -> bool:
    return play.passes == form.players


@fast_step
def can_lay(play: Play, hand: Ints, place: int) -> bool:
    fits = play.total + pips(rank_of(hand[place])) <= MAX_COUNT
    return fits & is_held(play, play.turn, place)


@fast_step
def _pegged(form: Form, play: Play, position: int, points: int) -> int:
    """The needs afterwards. Nothing counts after the winning point."""
    if points == 0 or is_won(form, play):
        return play.needs
    side = wrapped(position, form.sides)
    return play.needs - (min(points, need_of(play, side)) << 8 * side)


@fast_step
def with_points(form: Form, play: Play, position: int, points: int) -> Play:
    """For points from outside the play: his heels, or a show."""
    pile, total, _, _, passes, turn, laid, floors, seen, _ = play
    needs = _pegged(form, play, position, points)
    return Play(pile, total, position, points, passes, turn, laid, floors, seen, needs)


@fast_step
def lay(form: Form, play: Play, place: int, card: int) -> Play:
    turn, rank = play.turn, rank_of(card)
    points = peg_points(play.pile, play.total, rank)
    return Play(
        piled(play.pile, rank),
        play.total + pips(rank),
        turn,
        points,
        widen(0),
        wrapped(turn + 1, form.players),
        play.laid | 1 << 4 * turn + place,
        play.floors,
        play.seen + (1 << 4 * rank),
        _pegged(form, play, turn, points),
    )


@fast_step
def pass_over(form: Form, play: Play) -> Play:
    """The player whose turn it is cannot lay a card. Once nobody can, the count ends."""
    pile, total, last, _, passes, turn, laid, floors, seen, needs = play
    floor = min(MAX_COUNT + 1 - total, 15)
    floors += max(0, floor - floor_of(play, turn)) << 4 * turn
    points, passes, turn = 0, passes + 1, wrapped(turn + 1, form.players)
    if pile and passes == form.players:
        points = 1 if total < MAX_COUNT else 0
        pile, total, needs = 0, 0, _pegged(form, play, last, points)
        if not form.one_count:
            passes = 0
    return Play(pile, total, last, points, passes, turn, laid, floors, seen, needs)


@lean_kernel
def replay(form: Form, moves: Ints, needs: Ints, turns: Ints) -> Play:
    """The play after `moves`, from the lead at these needs.

    A move is a position, a card and the count before it. A last move with an unknown card is yet
    to be made. `turns[position, place]` is given the play as it stood before each card.
    """
    play = before_lead(needs)
    for number in range(len(moves)):
        position, card, total = moves[number, 0], moves[number, 1], moves[number, 2]
        while (play.turn != position or play.total != total) and not is_over(form, play):
            play = pass_over(form, play)
        if card != UNKNOWN:
            place = form.kept - holds(form, play, position)
            for field in range(len(play)):
                turns[position, place, field] = play[field]
            play = lay(form, play, place, card)
    return play
