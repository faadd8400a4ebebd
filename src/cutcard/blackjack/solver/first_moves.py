"""A hand's first move: what each is worth with the peek allowed for, and which is best if split."""

from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import DEALT, NATURAL, RANKS, Hands, Numbers
from cutcard.blackjack.model.dealer import NO_PEEK, Upcards
from cutcard.blackjack.model.model import Model
from cutcard.blackjack.model.moves import DOUBLE, HIT, MOVES, STAND, SURRENDER
from cutcard.blackjack.model.payoffs import early_pays
from cutcard.blackjack.solver.dealer import DealerOdds, StandValues
from cutcard.blackjack.solver.plays import TIE, MoveValues
from cutcard.blackjack.solver.vectors import larger
from cutcard.kernels.arrays import Flags, Floats, Ints
from cutcard.kernels.jit import step, summing_kernel
from cutcard.kernels.vectors import where


class Early(NamedTuple):
    """What is paid without any play. Each pair is as usual, and against the dealer's natural."""

    hole: int  # The hole card that would make that natural, or NO_PEEK.
    surrendered: tuple[float, float]
    stood: tuple[float, float]
    natural: tuple[float, float]


class Worth(NamedTuple):
    """Of some hands, each multiplied by the chance of the hand's cards in one order."""

    values: Floats  # [hand, move], legal or not, in mixed suits, and with the split left at 0.
    chance: Floats
    lost_at_peek: Floats  # Subtract it from a value for the value before the peek.


def blank_worth(hands: int) -> Worth:
    return Worth(np.zeros((hands, len(MOVES))), np.zeros(hands), np.zeros(hands))


def early_of(model: Model, upcards: Upcards, stake: int, natural: tuple[float, float]) -> Early:
    surrendered, stood = (early_pays(model.variant, end, stake) for end in ("surrendered", "stood"))
    return Early(upcards.hole, surrendered, stood, natural)


@summing_kernel
def fill_worth(
    hands: Hands,
    dealer: DealerOdds,
    early: Early,
    reciprocals: Floats,
    standing: StandValues,
    play: MoveValues,
    wanted: Numbers,
    was_split: bool,
    worth: Worth,
) -> None:
    for place, hand in enumerate(wanted):
        ways, size = dealer.hand_ways[hand], hands.size[hand]
        chance, peeked, dealer_natural = ways * reciprocals[size], 0.0, 0.0
        if early.hole != NO_PEEK:
            holes = dealer.shoe[early.hole] - hands.counts[hand, early.hole]
            dealer_natural = ways * holes * reciprocals[size + 1]
            peeked = chance - standing.chance[hand]
        values, lost = worth.values[place], -early.stood[1] * peeked
        values[STAND], values[HIT] = play.stand[hand], play.hit[hand]
        values[DOUBLE] = play.double[hand]
        values[SURRENDER] = lost + _paid(early.surrendered, chance, dealer_natural)
        if hand == NATURAL and not was_split:
            lost = -early.natural[1] * peeked
            values[STAND] = lost + _paid(early.natural, chance, dealer_natural)
        worth.chance[place], worth.lost_at_peek[place] = chance, lost


@step
def _paid(pays: tuple[float, float], chance: float, dealer_natural: float) -> float:
    return pays[0] * chance + (pays[1] - pays[0]) * dealer_natural


@summing_kernel
def choose_after_split(legal: Flags, standing: StandValues, play: MoveValues, chosen: Ints) -> None:
    """By the pair's rank and the second, the legal move that is best for those cards unsplit."""
    for rank in range(RANKS):
        for second in range(RANKS):
            hand, best = DEALT[rank, second], -np.inf
            values = play.stand[hand], play.hit[hand], play.double[hand]
            for move, value in enumerate(values):
                best = larger(value, best) if legal[rank, second, move] else best
            margin = TIE * standing.chance[hand]
            least = best - larger(margin, 0.0 - margin)
            for move in (DOUBLE, HIT, STAND):
                if legal[rank, second, move]:
                    chosen[rank, second] = where(values[move] >= least, move, chosen[rank, second])
