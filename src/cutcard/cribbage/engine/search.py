"""The best reply to the modelled opponent, searched to the end of the play.

The search walks what the player would know. It holds samples of the opponent's hand in groups. At
the opponent's turn a group parts by the card that each hand lays, and at the player's turn one card
must serve the whole group.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cutcard.cribbage.engine.beliefs import HELD, SHOW, Beliefs
from cutcard.cribbage.engine.deals import after_show
from cutcard.cribbage.engine.players import CARD_BLUR, Model, card_chances, is_choice, rate_cards
from cutcard.cribbage.engine.position import (
    GO,
    PlayState,
    fits,
    go,
    is_over,
    is_won,
    lay,
    needs_by_role,
)
from cutcard.cribbage.engine.ranks import PONE, rank_at, widen, without
from cutcard.kernels.arrays import Floats, Singles
from cutcard.kernels.jit import fast_step, kernel, lean_kernel

# The columns of a value: what is played for, the win less the loss, and each side's pegging.
MERIT, WIN, OWN_PEGGING, THEIR_PEGGING = range(4)
Value = tuple[float, float, float, float]

# The opponent lays four cards, and says go with cards in hand in three counts at most.
_MOST_TURNS = 4 + 3
_MOVES = GO + 1
# After HELD and SHOW, a group's third column says how many of the samples are that hand.
_SAMPLES = 2
_TYPICAL_PEGGING = 10
_ALIKE = (0.0, 0.0, 0.0, 0.0)

Groups = NDArray[np.int32]


class Outlook(NamedTuple):
    """What the end of the play is worth to `role`, whose own hand will show `show`.

    `merits` and `wins` are worth tables from before the crib. A net point pegged from the position
    `root` adds `point_merit` to the merit. With `by_model`, the player's later cards are not
    searched, but laid as the model would lay them.
    """

    role: int
    show: int
    root: PlayState
    merits: Singles
    wins: Singles
    point_merit: float
    by_model: bool


@kernel
def value_moves(
    model: Model, outlook: Outlook, hand: int, beliefs: Beliefs, samples: int, wanted: int
) -> Floats:
    """[rank, column]: the value of laying it, for the ranks whose bits are `wanted`, or NaN.

    At the opponent's turn, [GO] is the value of waiting.
    """
    # [turn and move, hand]: the hands that the opponent's move leaves possible.
    groups = np.empty((1 + _MOST_TURNS * _MOVES, min(samples, len(beliefs.hands)), 3), np.int32)
    sizes = np.zeros(len(groups), np.int32)
    _draw_samples(beliefs, samples, groups, sizes)
    values, at, first = np.full((_MOVES, 4), np.nan), outlook.root, widen(0)
    for place in range(4):
        if at.turn != outlook.role and place == 0:
            move, after, rest = GO, at, hand
        elif at.turn == outlook.role and is_choice(at, hand, place):
            move = rank_at(hand, place)
            after, rest = lay(at, move), without(hand, move)
        else:
            continue
        if wanted >> move & 1:
            value = _search(model, outlook, after, rest, first, groups, sizes)
            for column in range(4):
                values[move, column] = value[column] / samples
    return values


@fast_step
def _draw_samples(beliefs: Beliefs, samples: int, groups: Groups, sizes: Groups) -> None:
    """Systematic sampling: a hand too unlikely for a sample passes its chance to its neighbour."""
    running, drawn = 0.5, 0
    for row, chance in enumerate(beliefs.chances):
        running += chance * samples
        if int(running) > drawn:
            held, show = beliefs.hands[row, HELD], beliefs.hands[row, SHOW]
            _join(groups, sizes, widen(0), held, show, int(running) - drawn)
            drawn = int(running)


@lean_kernel  # Only a kernel may call itself.
def _search(
    model: Model,
    outlook: Outlook,
    at: PlayState,
    hand: int,
    group: int,
    groups: Groups,
    sizes: Groups,
) -> Value:
    """The value of the best play from here, summed over the samples in the group."""
    while not _is_settled(at) and _must_go(at, hand, outlook):
        at = go(at)
    if _is_settled(at):
        return _play_out(outlook, at, hand, group, groups, sizes)
    if at.turn == outlook.role:
        best = (-np.inf, 0.0, 0.0, 0.0)
        ratings = rate_cards(model, at, hand, outlook.show) if outlook.by_model else _ALIKE
        for place in range(at.mover.holds):
            if is_choice(at, hand, place) and ratings[place] == max(ratings):
                rank = rank_at(hand, place)
                rest = without(hand, rank)
                value = _search(model, outlook, lay(at, rank), rest, group, groups, sizes)
                best = value if value[MERIT] > best[MERIT] else best
        return best
    first, total = _part_by_move(model, at, group, groups, sizes), (0.0, 0.0, 0.0, 0.0)
    for move in range(_MOVES):
        if sizes[first + move]:
            after = go(at) if move == GO else lay(at, move)
            value = _search(model, outlook, after, hand, first + move, groups, sizes)
            total = _add(total, value, 1.0)
    return total


@fast_step
def _add(total: Value, value: Value, times: float) -> Value:
    return (
        total[0] + times * value[0],
        total[1] + times * value[1],
        total[2] + times * value[2],
        total[3] + times * value[3],
    )


@fast_step
def _must_go(at: PlayState, hand: int, outlook: Outlook) -> bool:
    return not fits(at, rank_at(hand, 0)) if at.turn == outlook.role else at.mover.holds == 0


@fast_step
def _is_settled(at: PlayState) -> bool:
    """Whether no choice is left to either player."""
    return (at.mover.holds <= 1 and at.other.holds <= 1) or is_won(at)


@fast_step
def _part_by_move(model: Model, at: PlayState, group: int, groups: Groups, sizes: Groups) -> int:
    """Share the group's samples among the opponent's moves, and return the first new group."""
    first = 1 + (group + _MOVES - 1) // _MOVES * _MOVES
    for move in range(_MOVES):
        sizes[first + move] = 0
    for row in range(sizes[group]):
        held, show = widen(groups[group, row, HELD]), widen(groups[group, row, SHOW])
        samples = widen(groups[group, row, _SAMPLES])
        if not fits(at, rank_at(held, 0)):
            _join(groups, sizes, first + GO, held, show, samples)
            continue
        # Each hand rounds its shares its own way, and the same way whatever was led.
        running, given = (held * 40503 % 65536 + 0.5) / 65536, 0
        for place, chance in enumerate(card_chances(rate_cards(model, at, held, show), CARD_BLUR)):
            running += chance * samples
            if int(running) > given:
                rank = rank_at(held, place)
                _join(groups, sizes, first + rank, without(held, rank), show, int(running) - given)
                given = int(running)
    return first


@fast_step
def _join(groups: Groups, sizes: Groups, group: int, held: int, show: int, samples: int) -> None:
    row = sizes[group]
    groups[group, row, HELD], groups[group, row, SHOW] = held, show
    groups[group, row, _SAMPLES] = samples
    sizes[group] = row + 1


@fast_step
def _play_out(
    outlook: Outlook, start: PlayState, hand: int, group: int, groups: Groups, sizes: Groups
) -> Value:
    total, own = (0.0, 0.0, 0.0, 0.0), rank_at(hand, 0)
    for row in range(sizes[group]):
        at, theirs = start, rank_at(widen(groups[group, row, HELD]), 0)
        while not is_over(at):
            rank = own if at.turn == outlook.role else theirs
            at = lay(at, rank) if at.mover.holds and fits(at, rank) else go(at)
        value = _end_value(outlook, needs_by_role(at), widen(groups[group, row, SHOW]))
        total = _add(total, value, float(groups[group, row, _SAMPLES]))
    return total


@fast_step
def _end_value(outlook: Outlook, needs: tuple[int, int], their_show: int) -> Value:
    """The value of a play that leaves pone and the dealer needing these points."""
    is_pone, before = outlook.role == PONE, needs_by_role(outlook.root)
    pone, dealer = float(before[0] - needs[0]), float(before[1] - needs[1])
    shows = (outlook.show, their_show) if is_pone else (their_show, outlook.show)
    left = after_show(needs, shows[0], shows[1])
    cell = np.uint64(left[0]), np.uint64(left[1])
    merit = outlook.merits[cell] + outlook.point_merit * (pone - dealer)
    win = float(outlook.wins[cell])
    return (merit, win, pone, dealer) if is_pone else (-merit, -win, dealer, pone)


@kernel
def point_merits(outlook: Outlook, own: Floats, theirs: Floats) -> tuple[float, float]:
    """What one more point pegged would add to the merit, and one more of theirs take from it.

    `own` and `theirs` are the spreads of the two hands. The rest of the play is taken to give each
    side a typical spread of points.
    """
    needs, cards = needs_by_role(outlook.root), outlook.root.mover.holds + outlook.root.other.holds
    # The chance of pegging yet another point, for means of 2 and 3.5 in a whole play.
    pone_on, dealer_on = cards / (cards + 4.0), cards / (cards + 2.3)
    pones, dealers = (own, theirs) if outlook.role == PONE else (theirs, own)
    by_pone = by_dealer = 0.0
    for pone in range(min(needs[0], _TYPICAL_PEGGING)):
        for dealer in range(min(needs[1], _TYPICAL_PEGGING)):
            chance = (1 - pone_on) * pone_on**pone * (1 - dealer_on) * dealer_on**dealer
            left = needs[0] - pone, needs[1] - dealer
            merit = _over_shows(outlook.merits, left, pones, dealers)
            by_pone += chance * (
                _over_shows(outlook.merits, (left[0] - 1, left[1]), pones, dealers) - merit
            )
            by_dealer += chance * (
                merit - _over_shows(outlook.merits, (left[0], left[1] - 1), pones, dealers)
            )
    return (by_pone, by_dealer) if outlook.role == PONE else (by_dealer, by_pone)


@lean_kernel
def _over_shows(worth: Singles, needs: tuple[int, int], pones: Floats, dealers: Floats) -> float:
    total = 0.0
    for pone, pone_chance in enumerate(pones):
        for dealer in range(len(dealers) if pone_chance else 0):
            if dealers[dealer]:
                total += pone_chance * dealers[dealer] * worth[after_show(needs, pone, dealer)]
    return total
