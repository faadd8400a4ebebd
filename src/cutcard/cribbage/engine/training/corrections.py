"""Gradient steps on the gap between two options' ratings, for the models and the networks."""

import math
from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine import discard_model, peg_model
from cutcard.cribbage.engine.discard_model import Split
from cutcard.cribbage.engine.equilibrium import cards, keeps
from cutcard.cribbage.engine.equilibrium.network import Term, load
from cutcard.cribbage.engine.equilibrium.replies import possible_tally
from cutcard.cribbage.engine.players import Model, rate_split
from cutcard.cribbage.engine.position import PlayState
from cutcard.cribbage.engine.vectors import Rows, add_to, dot
from cutcard.cribbage.engine.zones import situation
from cutcard.kernels.arrays import Floats, Singles
from cutcard.kernels.jit import fast_step, lean_kernel
from cutcard.kernels.vectors import Vector, aligned, store, where_positive

# The rows of the board multiply small differences, and so need longer steps.
_BOARD_PACE, _WORTH_PACE = 0.5, 3.0
_GATE_PACE = 0.3
# A new row steps as if it had been changed this often. Longer steps would overshoot.
_SETTLING = 1_500


class Learner(NamedTuple):
    """A model with a spare row at its end, and how often each of its rows has been changed."""

    model: Model
    visits: Singles


def learner_of(weights: Singles, mixes: bool) -> Learner:
    padded = aligned(np.pad(weights, ((0, 1), (0, 0))))
    return Learner(Model(padded, mixes), np.zeros(len(weights), np.float32))


def finished(weights: Floats | Singles, mixes: bool) -> Model:
    """Without the spare row, and in half precision, which is ample and packs small."""
    return Model(weights[:-1].astype(np.float16).astype(np.float32), mixes)


@lean_kernel
def correct_cards(
    learner: Learner, at: PlayState, hand: int, show: int, ranks: tuple[int, int], amount: float
) -> None:
    """Raise the first rank's rating against the second's."""
    if learner.model.mixes:
        holder = cards.Holder(hand, show, possible_tally(at, hand, learner.model.companions))
        chosen, rival = cards.card_term(at, holder, ranks[0]), cards.card_term(at, holder, ranks[1])
        _correct_terms(learner, chosen, rival, amount, amount * _GATE_PACE)
    else:
        rows = peg_model.card_rows(at, hand, ranks[0]), peg_model.card_rows(at, hand, ranks[1])
        _correct(learner, rows, peg_model.board_rows(at, show), amount)


@lean_kernel
def correct_splits(
    learner: Learner,
    role: int,
    needs: tuple[int, int],
    splits: tuple[Split, Split],
    gain: float,
    pace: float,
) -> None:
    """Move the first split's lead over the second towards `gain`."""
    gap = rate_split(learner.model, role, needs, splits[0])
    amount = (gain - (gap - rate_split(learner.model, role, needs, splits[1]))) * pace
    if learner.model.mixes:
        play, show, throw = keeps.split_terms(role, needs, splits[0])
        rivals = keeps.split_terms(role, needs, splits[1])
        _correct_terms(learner, play, rivals[0], amount, amount * _GATE_PACE)
        _correct_terms(learner, show, rivals[1], 0.0, amount * _WORTH_PACE)
        _correct_terms(learner, throw, rivals[2], amount, amount * _GATE_PACE)
    else:
        _correct_discard(
            learner, role, situation(role, needs[role], needs[1 - role]), splits, amount
        )


@fast_step
def _correct_terms(
    learner: Learner, chosen: Term, rival: Term, of_features: float, of_gates: float
) -> None:
    """Everything is read before anything is changed, or noise would feed itself."""
    network = learner.model.weights
    ours, our_gates = load(network, chosen.features), load(network, chosen.gates)
    theirs, their_gates = load(network, rival.features), load(network, rival.gates)
    ups = where_positive(ours, our_gates) * of_features
    downs = where_positive(theirs, their_gates) * -of_features
    _move_rows(learner, chosen.features, rival.features, ups, downs)
    ups, downs = where_positive(ours, ours) * of_gates, where_positive(theirs, theirs) * -of_gates
    _move_rows(learner, chosen.gates, rival.gates, ups, downs)


@fast_step
def _move_rows(learner: Learner, chosen: Rows, rival: Rows, ups: Vector, downs: Vector) -> None:
    network = learner.model.weights
    for place in range(len(chosen)):
        ours, theirs = chosen[place], rival[place]
        if ours == theirs:
            store(network, ours, load(network, ours) + (ups + downs) * _stride(learner, ours))
        else:
            store(network, ours, load(network, ours) + ups * _stride(learner, ours))
            store(network, theirs, load(network, theirs) + downs * _stride(learner, theirs))


@fast_step
def _stride(learner: Learner, row: int) -> float:
    """A row moves less each time that it is changed."""
    learner.visits[row] += 1
    return float(np.float32(1) / np.sqrt(learner.visits[row] + np.float32(_SETTLING)))


@fast_step
def _correct(learner: Learner, rows: tuple[Rows, Rows], board: Rows, amount: float) -> None:
    """A gradient step on the rating of the first rows less that of the second."""
    model, (chosen, rival) = learner.model.weights, rows
    # The features go by the board's old rows, because with the new ones noise would feed itself.
    spare = len(model) - 1
    add_to(model, spare, (spare,), -1.0)
    add_to(model, spare, board, 1.0)
    amount /= max(1.0, math.sqrt(dot(model, board, board)))
    for row in board:
        change = amount * _BOARD_PACE * _stride(learner, row)
        add_to(model, row, chosen, change)
        add_to(model, row, rival, -change)
    for place in range(len(chosen)):
        if chosen[place] != rival[place]:
            add_to(model, chosen[place], (spare,), amount * _stride(learner, chosen[place]))
            add_to(model, rival[place], (spare,), -amount * _stride(learner, rival[place]))


@fast_step
def _correct_discard(
    learner: Learner, role: int, where: int, splits: tuple[Split, Split], amount: float
) -> None:
    model, (chosen, rival) = learner.model.weights, splits
    rows = discard_model.split_rows(role, chosen), discard_model.split_rows(role, rival)
    _correct(learner, rows, (discard_model.BY_SCORE + where,), amount)
    for half in range(2):
        worths = discard_model.POINT_WORTHS + 2 * where + half
        change = amount * _WORTH_PACE * _stride(learner, worths)
        add_to(model, worths, (discard_model.show_row(chosen) + half,), change)
        add_to(model, worths, (discard_model.show_row(rival) + half,), -change)
