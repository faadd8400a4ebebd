"""The course of training. Each round values the board as the models play, and then they learn."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.board import TO_WIN, worth_table
from cutcard.cribbage.engine.deals import dice_for
from cutcard.cribbage.engine.optimism import no_allowances
from cutcard.cribbage.engine.ranks import DEALER, PONE, WAYS_TO_KEEP
from cutcard.cribbage.engine.tables import Tables, tendencies_of
from cutcard.cribbage.engine.training import surveys
from cutcard.cribbage.engine.training.allowances import learn_allowances
from cutcard.cribbage.engine.training.self_play import Course, learn, learner_of
from cutcard.cribbage.engine.training.untrained import untrained_discards, untrained_pegging
from cutcard.cribbage.engine.zones import MOST_NEEDED, ZONE_OF, situation
from cutcard.kernels.arrays import Floats, Ints, Singles

SEED = 121


class Schedule(NamedTuple):
    """`deals` are learned from in each round. The surveys' deals are for each zone of the board.

    The `endgames` are played by the whole engine, to learn its allowances.
    """

    rounds: int = 8
    deals: int = 2_500_000
    survey_deals: int = 800
    last_survey_deals: int = 15_000
    endgames: int = 60_000


FULL = Schedule()
_FIRST_PACE, _LAST_PACE = 0.2, 0.08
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
    pegging, discards = learner_of(untrained_pegging()), learner_of(untrained_discards())
    sums, summed = [np.zeros(each.model.shape) for each in (pegging, discards)], 0
    for done, pace in enumerate(np.geomspace(_FIRST_PACE, _LAST_PACE, plan.rounds), 1):
        results = surveys.survey_board(
            pegging.model, discards.model, plan.survey_deals, _seed(random)
        )
        chances = results[..., PONE, :].sum(axis=-1)
        course = Course(worth_table(results, TO_WIN), _point_worths(chances), float(pace))
        scores, dice = _scores(chances, random), dice_for(_seed(random))
        for _ in range(_MOMENTS):
            learn(pegging, discards, course, scores, plan.deals // _MOMENTS, dice)
            if done > plan.rounds // 2:
                sums, summed = [sums[0] + pegging.model, sums[1] + discards.model], summed + 1
        report(f"Round {done} of {plan.rounds}")
    models = _finished(sums[0] / summed), _finished(sums[1] / summed)
    tables = _tables(*models, plan.last_survey_deals, random)
    report("Playing endgames")
    return replace(tables, allowances=learn_allowances(tables, plan.endgames, seed + 1))


def _seed(random: np.random.Generator) -> int:
    return int(random.integers(2**63))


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
    cells = random.choice(weights.size, 200_000, p=weights.ravel() / weights.sum())
    return np.column_stack(np.unravel_index(cells, weights.shape)).astype(np.int64) + 1


def _finished(model: Floats) -> Singles:
    """Without the spare row, and in half precision, which is ample and packs small."""
    rounded: Singles = model[:-1].astype(np.float16).astype(np.float32)
    return rounded


def _tables(pegging: Singles, discards: Singles, deals: int, random: np.random.Generator) -> Tables:
    opening = [tendencies_of(discards, role, situation(role, *_OPENING)) for role in (PONE, DEALER)]
    keeps = np.array([np.average(each.keeps, 0, WAYS_TO_KEEP) for each in opening])
    hands, cribs = surveys.tally_shows(discards, 100 * deals, dice_for(_seed(random)))
    gains = surveys.gains_from(pegging, discards, _OPENING, 100 * deals, dice_for(_seed(random)))
    pone_pegs, dealer_pegs, pone_shows, dealer_shows = gains.mean(axis=0)
    margin = dealer_pegs + dealer_shows - pone_pegs - pone_shows
    return Tables(
        peg_model=pegging,
        discard_model=discards,
        results=_in_order(surveys.survey_board(pegging, discards, deals, _seed(random))),
        allowances=no_allowances(),
        throws=np.array([each.throws for each in opening]),
        hands=_shares(hands).astype(np.float32),
        cribs=_shares(cribs),
        pegging=_coarse_spreads(surveys.tally_pegging(pegging, keeps)),
        margin=np.array([-margin, margin]),
    )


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
