"""The course of training. Each round values the board as the models play, and then they learn.

Meanwhile another thread finds the equilibrium, on whose chances the final board is built.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.board import TO_WIN, worth_table
from cutcard.cribbage.engine.deals import dice_for
from cutcard.cribbage.engine.players import Models
from cutcard.cribbage.engine.ranks import PONE, WAYS_TO_KEEP
from cutcard.cribbage.engine.tables import Tables
from cutcard.cribbage.engine.tendencies import tendencies_of
from cutcard.cribbage.engine.training import surveys
from cutcard.cribbage.engine.training.corrections import finished, learner_of
from cutcard.cribbage.engine.training.last_holes import find_equilibrium
from cutcard.cribbage.engine.training.self_play import Course, draw_scores, learn, seed_from
from cutcard.cribbage.engine.training.untrained import untrained_discards, untrained_pegging
from cutcard.cribbage.engine.zones import MOST_NEEDED, ZONE_OF
from cutcard.kernels.arrays import Floats, Ints, Singles

SEED = 121


class Schedule(NamedTuple):
    """`deals` are learned from in each round. A survey's deals are for each zone of the board.

    The equilibrium has numbers of its own, and is surveyed at every score.
    """

    rounds: int = 8
    deals: int = 2_500_000
    survey_deals: int = 800
    last_survey_deals: int = 15_000
    equilibrium_rounds: int = 10
    equilibrium_deals: int = 2_500_000
    equilibrium_survey_deals: int = 500


FULL = Schedule()
_FIRST_PACE, _LAST_PACE = 0.2, 0.08
_OWN_SAKE, _EXPLORING = 0.002, 0.06
# Near the end the chances hang on more, so its last survey is this many times as long.
_FINER = 3
# The models are averaged over the later half of the rounds, at this many moments in each. That
# takes out the noise of the last steps, and the swings of two players who each answer the other.
_MOMENTS = 10
# A point is taken to be worth at least this, or a game that is all but decided would teach noise.
_LEAST_POINT_WORTH, _LAST_POINT_WORTH = 0.03, 0.15
# The share of deals from the start of a game, whose play also serves when no score is given.
_OPENING_SHARE = 0.1
_OPENING = (MOST_NEEDED, MOST_NEEDED)


def train(
    plan: Schedule = FULL, seed: int = SEED, report: Callable[[str], None] = lambda line: None
) -> Tables:
    random = np.random.default_rng(seed)
    sizes = plan.equilibrium_rounds, plan.equilibrium_deals, plan.equilibrium_survey_deals
    with ThreadPoolExecutor(1) as beside:
        models = beside.submit(_learn_models, plan, random, report)
        networks = find_equilibrium(*sizes, seed + 1, report)
    report("Surveying the board")
    return _tables(models.result(), networks, plan.last_survey_deals, random)


def _learn_models(
    plan: Schedule, random: np.random.Generator, report: Callable[[str], None]
) -> Models:
    pegging = learner_of(untrained_pegging(), mixes=False)
    discards = learner_of(untrained_discards(), mixes=False)
    models = Models(pegging.model, discards.model)
    sums, summed = [np.zeros(model.weights.shape) for model in models], 0
    for done, pace in enumerate(np.geomspace(_FIRST_PACE, _LAST_PACE, plan.rounds).tolist(), 1):
        results = surveys.survey_board(models, plan.survey_deals, seed_from(random))
        chances = results[..., PONE, :].sum(axis=-1)
        worths = worth_table(results, TO_WIN), _point_worths(chances)
        course = Course(*worths, 1.0, _OWN_SAKE, _EXPLORING, pace)
        scores, dice = _scores(chances, random), dice_for(seed_from(random))
        for _ in range(_MOMENTS):
            learn(pegging, discards, course, scores, plan.deals // _MOMENTS, dice)
            if done > plan.rounds // 2:
                sums = [so_far + model.weights for so_far, model in zip(sums, models, strict=True)]
                summed += 1
        report(f"The quick models: round {done} of {plan.rounds}")
    return Models(*(finished(so_far / summed, mixes=False) for so_far in sums))


def _point_worths(chances: Singles) -> Singles:
    """What a point to either player is worth at each score, on the scale of -1 to 1."""
    pone, dealer = np.abs(np.gradient(chances[1:, 1:]))
    # Near the end one point can decide even a game that looked settled before the deal.
    holes = np.arange(MOST_NEEDED)
    near_end = _LAST_POINT_WORTH * np.exp(-np.minimum.outer(holes, holes) / 10)
    return np.pad(pone + dealer + near_end + _LEAST_POINT_WORTH, (1, 0), "edge").astype(np.float32)


def _scores(chances: Singles, random: np.random.Generator) -> Ints:
    """Scores to learn from. Each zone has its share, and a close or late game has more."""
    in_zone = 1 / np.bincount(ZONE_OF[1:])[ZONE_OF[1:]]
    in_doubt = 0.03 + 4 * chances[1:, 1:] * (1 - chances[1:, 1:])
    holes = np.arange(MOST_NEEDED)
    near_end = 1 + 3 * np.exp(-np.add.outer(holes, holes) / 12)
    weights = np.outer(in_zone, in_zone) * in_doubt * near_end
    weights *= (1 - _OPENING_SHARE) / weights.sum()
    weights[-1, -1] += _OPENING_SHARE
    return draw_scores(weights, random)


def _tables(models: Models, networks: Models, deals: int, random: np.random.Generator) -> Tables:
    odds = surveys.odds_by_role(models.discards, _OPENING)
    opening = [tendencies_of(each) for each in odds]
    keeps = np.array([np.average(each.keeps, 0, WAYS_TO_KEEP) for each in opening])
    hands, cribs = surveys.tally_shows(odds, 100 * deals, dice_for(seed_from(random)))
    gains = surveys.gains_from(models, _OPENING, 100 * deals, seed_from(random))
    pone_pegs, dealer_pegs, pone_shows, dealer_shows = gains.mean(axis=0)
    margin = dealer_pegs + dealer_shows - pone_pegs - pone_shows
    seed = seed_from(random)
    last_holes = surveys.survey_last_holes(networks, _FINER * deals, seed)
    arrays = {
        "peg_model": models.pegging.weights,
        "discard_model": models.discards.weights,
        "card_network": networks.pegging.weights,
        "keep_network": networks.discards.weights,
        "results": _in_order(surveys.survey_board(models, deals, seed, last_holes)),
        "throws": np.array([each.throws for each in opening]),
        "hands": _shares(hands).astype(np.float32),
        "cribs": _shares(cribs),
        "pegging": _coarse_spreads(surveys.tally_pegging(models.pegging, keeps)),
        "margin": np.array([-margin, margin]),
    }
    return Tables(arrays)


def _in_order(results: Singles) -> Singles:
    """The results without the dips that sampling leaves, so that a point never hurts its scorer."""
    before_deal = results[1:, 1:].astype(float)
    totals = before_deal.sum(axis=-1)
    # Pone's chances, turned so that they should rise along both axes.
    rising = totals[::-1, :, PONE]
    above = np.maximum.accumulate(np.maximum.accumulate(rising, 0), 1)
    below = np.minimum.accumulate(np.minimum.accumulate(rising[::-1, ::-1], 0), 1)[::-1, ::-1]
    pone = ((above + below)[::-1] / 2).clip(0, 1)
    before_deal[..., 0] += totals == 0  # A result never seen is taken to be a plain win.
    ordered = results.copy()
    ordered[1:, 1:] = _shares(before_deal) * np.stack([pone, 1 - pone], axis=-1)[..., None]
    return ordered


def _shares(times: Floats) -> Floats:
    shares: Floats = times / times.sum(axis=-1, keepdims=True)
    return shares


def _coarse_spreads(tally: Floats) -> Singles:
    """Chances to the nearest 1/32,768, which pack small and leave out the rarest cases.

    The running totals are rounded, so that each keep's chances still add up to one.
    """
    totals = _shares(tally.reshape(*tally.shape[:2], -1)).cumsum(axis=2)
    rounded = (np.round(totals * 2**15) / 2**15).astype(np.float32)
    spreads: Singles = np.diff(rounded, prepend=np.float32(0)).reshape(tally.shape)
    return spreads
