"""The chances of a game between deals, as a race in which each side advances on its own.

A moment is one stage of one of the deals to come. A side is short of n at a moment if it has
gained fewer than n points by then. It wins if it stops being short while all the others still are.

In the last few holes the sides do not advance on their own, since each plays to the score and one's
go is another's loss. There the chances are those that the players were found to have.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from cutcard.core.cards import DECK
from cutcard.cribbage.engine.ranks import UNKNOWN, card_numbers
from cutcard.cribbage.evaluators.sampling.hidden import before_discards, deal_samples
from cutcard.cribbage.evaluators.sampling.players import DEALT, Players
from cutcard.cribbage.evaluators.sampling.playouts import Start, play_out, table_for
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.kernels.arrays import Floats, Ints, Singles

_SAMPLES = 400 * len(DECK)
_LONGEST_RACE = 121
_MOST_DEALS = 24
_NEGLIGIBLE = 1e-5


class Chances(NamedTuple):
    """For each row of needs: the chance of a win, and game points less an opponent's."""

    win: Floats
    game_points: Floats


@cache
def usual_gains(players: Players) -> Ints:
    """The points of many whole deals far from the end, by deal, stage and side."""
    history = before_discards(players, np.full(players.layout.side_count, _LONGEST_RACE, np.int64))
    known = np.full((players.layout.players + 1, DEALT), UNKNOWN, np.int64)
    samples = deal_samples(players, known, card_numbers(DECK), history, _SAMPLES)
    return play_out(table_for(players), samples, Start(history.play, heels=True)).gains


def chances(
    players: Players, rules: Rules, needs: Ints, side: int, prizes: Sequence[tuple[int, ...]]
) -> Chances:
    """For that side, where each row has the points that the sides need before a deal.

    A need of 0 has won already. By side, `prizes` are for a win, a skunk and a double skunk.
    """
    sides = range(rules.layout.side_count)
    short = _during_race(_shortfalls(players), needs)
    curves = [short[one][needs[:, one]] for one in sides]
    finishing = [curve[:, :-1] - curve[:, 1:] for curve in curves]
    # A side that finishes in the same stage as the winner is as likely to be after as before.
    behind = [(curve[:, :-1] + curve[:, 1:]) / 2 for curve in curves]
    wins, earned = [], []
    for winner, game_points in enumerate(prizes):
        losers = [one for one in sides if one != winner]
        win = _summed(finishing[winner], *(behind[one] for one in losers))
        wins.append(win)
        earned.append(game_points[0] * win)
        for line, extra in zip(rules.skunk_lines, np.diff(game_points), strict=False):
            if extra:
                to_escape = np.maximum(0, needs - (rules.target - line - 1))
                escaped = (behind[one] - short[one][to_escape[:, one], 1:] for one in losers)
                earned[-1] += extra * (win - _summed(finishing[winner], *escaped))
    close = ((needs > 0) & (needs <= len(players.openings))).all(axis=1)
    for winner, found in enumerate(players.openings[tuple(needs[close].T - 1)].T):
        earned[winner][close], wins[winner][close] = prizes[winner][0] * found, found
    total = sum(wins)
    by_an_opponent = (sum(earned) - earned[side]) / (len(sides) - 1)
    return Chances(wins[side] / total, (earned[side] - by_an_opponent) / total)


def _summed(*factors: Singles) -> Floats:
    """The product of these, summed over the moments."""
    total: Floats = np.einsum(",".join(["rm"] * len(factors)) + "->r", *factors).astype(float)
    return total


def _during_race(short: Singles, needs: Ints) -> Singles:
    """Without the moments before anyone can finish and after someone must have."""
    sides = np.arange(len(short))
    too_early = short[sides, needs.min(axis=0)].min(axis=0) > 1 - _NEGLIGIBLE
    too_late = short[sides, needs.max(axis=0)].prod(axis=0) < _NEGLIGIBLE
    return short[:, :, too_early.sum() - 1 : (~too_late).sum() + 1].copy()


@cache
def _shortfalls(players: Players) -> Singles:
    """By side, need and moment: the chance of being short.

    Two moments come before the first deal, so that a need of 0 is seen to be met between them.
    """
    so_far, needs = usual_gains(players).cumsum(axis=1), np.arange(_LONGEST_RACE + 1)
    # By side, stage and points: the chance of having exactly that many by then.
    spreads = np.array([[_spread(points) for points in side] for side in so_far.T])
    in_deal = (spreads.cumsum(axis=2) - spreads).transpose(0, 2, 1)
    # By side: the chance that a whole deal takes a need from the row's to the column's.
    gained = np.subtract.outer(needs, needs)
    one_deal = spreads[:, -1, gained] * (gained >= 0)
    before = np.ones((players.layout.side_count, len(needs), 2))
    before[:, 0, 1] = 0
    moments = [before, in_deal]
    for _ in range(_MOST_DEALS - 1):
        # The deal passes to the left, so each side then has the position of the one before it.
        moments.append(one_deal @ np.roll(moments[-1], 1, axis=0))
    return np.concatenate(moments, axis=2).astype(np.float32)


def _spread(points: Ints) -> Floats:
    return np.bincount(points, minlength=_LONGEST_RACE + 1) / len(points)
