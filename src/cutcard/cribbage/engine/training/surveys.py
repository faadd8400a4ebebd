"""Tables that sum up how the models play: the chances from each score, and each keep's pegging."""

import numpy as np
from numpy.typing import NDArray

from cutcard.cribbage.engine import deals
from cutcard.cribbage.engine.board import HAND_SHOWS, PEGS, finished_games
from cutcard.cribbage.engine.deals import Dice, Holding, holding_of
from cutcard.cribbage.engine.position import before_lead
from cutcard.cribbage.engine.ranks import DEALER, KEEPS, POINTS, PONE, rank_at, ways_to_hold, widen
from cutcard.cribbage.engine.shows import SPREAD
from cutcard.cribbage.engine.zones import MOST_NEEDED, ZONE_MIDDLES, ZONE_OF, ZONES
from cutcard.kernels.arrays import Floats, Ints, Singles
from cutcard.kernels.jit import fast_step, kernel

Gains = NDArray[np.uint8]
# What a deal gains: heels count with the dealer's pegging, and the crib with the dealer's show.
PONE_PEGS, DEALER_PEGS, PONE_SHOWS, DEALER_SHOWS = range(4)


@fast_step
def _deal(
    discards: Singles, needs: tuple[int, int], deck: Ints, dice: Dice
) -> tuple[Holding, Holding, int]:
    deals.shuffle_top(deck, 0, 13, dice)
    pone = deals.model_choice(discards, deck, widen(0), widen(PONE), needs)
    dealer = deals.model_choice(discards, deck, widen(6), widen(DEALER), needs)
    return holding_of(deck, 0, pone), holding_of(deck, 6, dealer), deck[12]


@kernel
def gains_from(
    pegging: Singles, discards: Singles, needs: tuple[int, int], count: int, dice: Dice
) -> Gains:
    """[deal, kind of gain], for deals played from this score."""
    gains, deck = np.empty((count, 4), np.uint8), np.arange(52)
    for deal in range(count):
        pone, dealer, starter = _deal(discards, needs, deck, dice)
        shows = deals.hand_show(pone, starter), deals.hand_show(dealer, starter)
        hands = deals.keep_of(pone.kept), deals.keep_of(dealer.kept)
        left = deals.peg_out(pegging, deals.after_cut(needs, starter), hands, shows)
        gains[deal, PONE_PEGS], gains[deal, DEALER_PEGS] = needs[0] - left[0], needs[1] - left[1]
        gains[deal, PONE_SHOWS] = shows[0]
        gains[deal, DEALER_SHOWS] = shows[1] + deals.crib_show(pone, dealer, starter)
    return gains


def survey_board(pegging: Singles, discards: Singles, count: int, seed: int) -> Singles:
    """The table `results`. Every zone plays the same deals, which keeps the table smooth."""
    gains = np.empty((ZONES, ZONES, count, 4), np.uint8)
    for pone, dealer in np.ndindex(ZONES, ZONES):
        needs = int(ZONE_MIDDLES[pone]), int(ZONE_MIDDLES[dealer])
        gains[pone, dealer] = gains_from(pegging, discards, needs, count, deals.dice_for(seed))
    results = finished_games()
    _work_back(results, gains)
    return results


@kernel
def _work_back(results: Singles, gains: Gains) -> None:
    """Every deal scores a point, so a score depends only on those that need less in all."""
    for both in range(2, 2 * MOST_NEEDED + 1):
        for pone in range(max(1, both - MOST_NEEDED), min(MOST_NEEDED, both - 1) + 1):
            dealer = both - pone
            in_zone, total = gains[ZONE_OF[pone], ZONE_OF[dealer]], np.zeros((2, 3))
            for deal in range(len(in_zone)):
                pegged = pone - in_zone[deal, PONE_PEGS], dealer - in_zone[deal, DEALER_PEGS]
                shows = widen(in_zone[deal, PONE_SHOWS]), widen(in_zone[deal, DEALER_SHOWS])
                left = deals.after_show(pegged, shows[0], shows[1])
                for skunks in range(3):  # In the next deal the roles are swapped.
                    total[PONE, skunks] += results[left[1], max(0, left[0]), DEALER, skunks]
                    total[DEALER, skunks] += results[left[1], max(0, left[0]), PONE, skunks]
            for winner in range(2):
                for skunks in range(3):
                    results[pone, dealer, winner, skunks] = total[winner, skunks] / len(in_zone)


@kernel
def tally_shows(discards: Singles, count: int, dice: Dice) -> tuple[Floats, Floats]:
    """How often each [role, starter's rank, hand] and [starter's rank, crib] comes, early on."""
    hands, cribs, deck = np.zeros((2, 13, HAND_SHOWS)), np.zeros((13, SPREAD)), np.arange(52)
    for _ in range(count):
        pone, dealer, starter = _deal(
            discards, (widen(MOST_NEEDED), widen(MOST_NEEDED)), deck, dice
        )
        hands[PONE, starter % 13, deals.hand_show(pone, starter)] += 1
        hands[DEALER, starter % 13, deals.hand_show(dealer, starter)] += 1
        cribs[starter % 13, deals.crib_show(pone, dealer, starter)] += 1
    return hands, cribs


@kernel
def tally_pegging(pegging: Singles, tendencies: Floats) -> Floats:
    """[role, keep, pone's points, the dealer's], with every keep pegged against every other.

    `tendencies` weights the opponent's [role, keep]. The game is at its start.
    """
    tally, left = np.zeros((2, KEEPS, PEGS, PEGS)), np.full((KEEPS, 13), 4)
    for keep in range(KEEPS):
        for place in range(4):
            left[keep, rank_at(keep, place)] -= 1
    start = before_lead(widen(MOST_NEEDED), widen(MOST_NEEDED))
    for one in range(KEEPS):
        for two in range(KEEPS):
            cut = (one + two) % 13
            shows = widen(POINTS[one, cut]), widen(POINTS[two, cut])
            needs = deals.peg_out(pegging, start, (one, two), shows)
            pone, dealer = (
                min(MOST_NEEDED - needs[0], PEGS - 1),
                min(MOST_NEEDED - needs[1], PEGS - 1),
            )
            tally[PONE, one, pone, dealer] += tendencies[DEALER, two] * ways_to_hold(two, left[one])
            tally[DEALER, two, pone, dealer] += tendencies[PONE, one] * ways_to_hold(one, left[two])
    return tally
