"""Tables that sum up how the models play: the chances from each score, and each keep's pegging."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from cutcard.cribbage.engine import deals
from cutcard.cribbage.engine.board import HAND_SHOWS, PEGS, finished_games
from cutcard.cribbage.engine.deals import Dice, Holding, holding_of
from cutcard.cribbage.engine.equilibrium.network import LAST_HOLES
from cutcard.cribbage.engine.players import Model, Models, SplitOdds, split_odds
from cutcard.cribbage.engine.position import before_lead
from cutcard.cribbage.engine.ranks import DEALER, KEEPS, POINTS, PONE, rank_at, ways_to_hold, widen
from cutcard.cribbage.engine.shows import SPREAD
from cutcard.cribbage.engine.tendencies import companions_of, tendencies_of
from cutcard.cribbage.engine.zones import MOST_NEEDED, ZONE_MIDDLES, ZONE_OF
from cutcard.kernels.arrays import Floats, Ints, Singles
from cutcard.kernels.jit import fast_step, kernel

Gains = NDArray[np.uint8]
# What a deal gains: heels count with the dealer's pegging, and the crib with the dealer's show.
PONE_PEGS, DEALER_PEGS, PONE_SHOWS, DEALER_SHOWS = range(4)


@fast_step
def _deal(
    odds: tuple[SplitOdds, SplitOdds], deck: Ints, dice: Dice
) -> tuple[Holding, Holding, int]:
    deals.shuffle_top(deck, 0, 13, dice)
    pone = deals.model_choice(odds[PONE], deck, widen(0), dice)
    dealer = deals.model_choice(odds[DEALER], deck, widen(6), dice)
    return holding_of(deck, 0, pone), holding_of(deck, 6, dealer), deck[12]


def odds_by_role(discards: Model, needs: tuple[int, int]) -> tuple[SplitOdds, SplitOdds]:
    return split_odds(discards, PONE, needs), split_odds(discards, DEALER, needs)


def companions_at(discards: Model, needs: tuple[int, int]) -> Singles:
    return companions_of([tendencies_of(odds) for odds in odds_by_role(discards, needs)])


def gains_from(models: Models, needs: tuple[int, int], count: int, seed: int) -> Gains:
    """[deal, kind of gain], for deals played from this score."""
    odds = odds_by_role(models.discards, needs)
    pegging = models.pegging
    if pegging.mixes:
        pegging = pegging._replace(companions=companions_at(models.discards, needs))
    return _gains(pegging, odds, needs, count, deals.dice_for(seed))


@kernel
def _gains(
    pegging: Model,
    odds: tuple[SplitOdds, SplitOdds],
    needs: tuple[int, int],
    count: int,
    dice: Dice,
) -> Gains:
    gains, deck = np.empty((count, 4), np.uint8), np.arange(52)
    for deal in range(count):
        pone, dealer, starter = _deal(odds, deck, dice)
        shows = deals.hand_show(pone, starter), deals.hand_show(dealer, starter)
        hands = deals.keep_of(pone.kept), deals.keep_of(dealer.kept)
        luck = deals.luck_for(pegging.mixes, dice)
        left = deals.peg_out(pegging, deals.after_cut(needs, starter), hands, shows, luck)
        gains[deal, PONE_PEGS], gains[deal, DEALER_PEGS] = needs[0] - left[0], needs[1] - left[1]
        gains[deal, PONE_SHOWS] = shows[0]
        gains[deal, DEALER_SHOWS] = shows[1] + deals.crib_show(pone, dealer, starter)
    return gains


def survey_last_holes(networks: Models, count: int, seed: int) -> Singles:
    """The table `results`, filled in only for the scores that the equilibrium covers."""
    results = finished_games()
    for needs in _backwards(LAST_HOLES):
        results[needs] = _results_of(gains_from(networks, needs, count, seed), needs, results)
    return results


def survey_board(models: Models, count: int, seed: int, known: Singles | None = None) -> Singles:
    """The table `results`, with those that are `known` already left as they are.

    Every zone plays the same deals, which keeps the table smooth.
    """
    results = finished_games() if known is None else known.copy()
    in_zones = cache(lambda middles: gains_from(models, middles, count, seed))
    middles = ZONE_MIDDLES[ZONE_OF].tolist()
    for pone, dealer in _backwards(MOST_NEEDED):
        if not results[pone, dealer].any():
            gains = in_zones((middles[pone], middles[dealer]))
            results[pone, dealer] = _results_of(gains, (pone, dealer), results)
    return results


def _backwards(most: int) -> list[tuple[int, int]]:
    """Every deal scores a point, so a score depends only on those that need less in all."""
    return sorted(((pone + 1, dealer + 1) for pone, dealer in np.ndindex(most, most)), key=sum)


@kernel
def _results_of(gains: Gains, needs: tuple[int, int], results: Singles) -> Floats:
    """[winner's role, skunks]: the chances from a score whose deals make these gains."""
    total = np.zeros((2, 3))
    for deal in range(len(gains)):
        pegged = needs[PONE] - gains[deal, PONE_PEGS], needs[DEALER] - gains[deal, DEALER_PEGS]
        shows = widen(gains[deal, PONE_SHOWS]), widen(gains[deal, DEALER_SHOWS])
        left = deals.after_show(pegged, shows[0], shows[1])
        for skunks in range(3):  # In the next deal the roles are swapped.
            total[PONE, skunks] += results[left[1], max(0, left[0]), DEALER, skunks]
            total[DEALER, skunks] += results[left[1], max(0, left[0]), PONE, skunks]
    return total / len(gains)


@kernel
def tally_shows(odds: tuple[SplitOdds, SplitOdds], count: int, dice: Dice) -> tuple[Floats, Floats]:
    """How often each [role, starter's rank, hand] and [starter's rank, crib] comes."""
    hands, cribs, deck = np.zeros((2, 13, HAND_SHOWS)), np.zeros((13, SPREAD)), np.arange(52)
    for _ in range(count):
        pone, dealer, starter = _deal(odds, deck, dice)
        hands[PONE, starter % 13, deals.hand_show(pone, starter)] += 1
        hands[DEALER, starter % 13, deals.hand_show(dealer, starter)] += 1
        cribs[starter % 13, deals.crib_show(pone, dealer, starter)] += 1
    return hands, cribs


@kernel
def tally_pegging(pegging: Model, tendencies: Floats) -> Floats:
    """[role, keep, pone's points, the dealer's], with every keep pegged against every other.

    `tendencies` weights the opponent's [role, keep]. The game is at its start.
    """
    tally, left = np.zeros((2, KEEPS, PEGS, PEGS)), np.full((KEEPS, 13), 4)
    for keep in range(KEEPS):
        for place in range(4):
            left[keep, rank_at(keep, place)] -= 1
    start = before_lead(widen(MOST_NEEDED), widen(MOST_NEEDED), widen(0))
    for one in range(KEEPS):
        for two in range(KEEPS):
            cut = (one + two) % 13
            shows = widen(POINTS[one, cut]), widen(POINTS[two, cut])
            needs = deals.peg_out(pegging, start, (one, two), shows, widen(0))
            pone, dealer = (
                min(MOST_NEEDED - needs[0], PEGS - 1),
                min(MOST_NEEDED - needs[1], PEGS - 1),
            )
            tally[PONE, one, pone, dealer] += tendencies[DEALER, two] * ways_to_hold(two, left[one])
            tally[DEALER, two, pone, dealer] += tendencies[PONE, one] * ways_to_hold(one, left[two])
    return tally
