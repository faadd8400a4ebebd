"""Rollouts: an option is played to the end of the deal, with both sides pegging by the search.

Each player knows only their own cards. The search is slow, so the quick model plays the same
trials and many more. The estimate is the model's mean over the many, plus the mean of what the
search changed in the few. That takes out most of the luck, and adds no bias.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.board import Stakes
from cutcard.cribbage.engine.deals import ByRole, Dice, dice_for
from cutcard.cribbage.engine.endgame import NO_MOVES, STAGES, is_endgame, play_keeps, take_split
from cutcard.cribbage.engine.equilibrium.network import covers
from cutcard.cribbage.engine.pegger import Pegger
from cutcard.cribbage.engine.position import needs_by_role
from cutcard.cribbage.engine.ranks import DEALER, PONE, UNKNOWN, card_numbers
from cutcard.cribbage.engine.searchers import Searchers, searched_endings, searchers_of
from cutcard.cribbage.engine.tables import Tables
from cutcard.cribbage.engine.trials import (
    deal_hidden,
    deal_opponent,
    model_endings,
)
from cutcard.kernels.arrays import Ints

# The model plays this many more trials for each one that the search plays.
_MODEL_TRIALS = 46
# Between batches of this many trials the work can be interrupted.
_BATCH = 46
_SEED = 29


class TrialBatch(NamedTuple):
    """Endings by [option, trial, column]. `modelled` has the trials of `searched`."""

    searched: Ints
    modelled: Ints
    more_modelled: Ints


class _Dealing(NamedTuple):
    """How the trials of a rollout are made."""

    deal: Callable[[int, Dice], Ints]
    # A copy of the trials for the search, with any discards that the engine would make otherwise.
    rethink: Callable[[Ints], Ints]
    # Puts an option into the trials, and returns the moves that they start with.
    choose: Callable[[Ints, int], Ints]


def roll_out_discards(
    six: Ints, role: int, choices: Sequence[int], stakes: Stakes, tables: Tables, count: int
) -> Iterator[TrialBatch]:
    def deal(count: int, dice: Dice) -> Ints:
        return deal_opponent(tables.odds(1 - role, stakes.needs), six, 1 - role, count, dice)

    def rethink(trials: Ints) -> Ints:
        """Only in the endgame does the engine discard much better than a quick model."""
        trials = trials.copy()
        for row in range(
            len(trials) if is_endgame(stakes.needs) and not covers(stakes.needs) else 0
        ):
            theirs = trials[row, 6 - 6 * role :][:6].copy()
            merits = play_keeps(theirs, 1 - role, stakes, tables, STAGES[:1]).merits
            take_split(trials[row : row + 1], theirs, 1 - role, int(merits.argmax()))
        return trials

    def choose(trials: Ints, option: int) -> Ints:
        take_split(trials, six, role, choices[option])
        return NO_MOVES

    players = searchers_of(tables, stakes, stakes.needs)
    return _batches(players, stakes.needs, _Dealing(deal, rethink, choose), len(choices), count)


def roll_out_cards(pegger: Pegger, ranks: Sequence[int], count: int) -> Iterator[TrialBatch]:
    known, tables = pegger.evidence, pegger.tables

    def choose(trials: Ints, option: int) -> Ints:
        return np.append(known.moves, ranks[option])

    players = searchers_of(tables, pegger.stakes, pegger.dealt_at)
    dealing = _Dealing(partial(_deal_unseen, pegger), np.copy, choose)
    return _batches(players, needs_by_role(known.lead), dealing, len(ranks), count)


def model_cards(pegger: Pegger, ranks: Sequence[int], count: int) -> list[Ints]:
    """The endings after each rank, on the same trials, when only the quick model plays on."""
    trials, known = _deal_unseen(pegger, count, dice_for(_SEED)), pegger.evidence
    model, needs = pegger.model, needs_by_role(known.lead)
    return [model_endings(model, trials, needs, np.append(known.moves, rank)) for rank in ranks]


def _deal_unseen(pegger: Pegger, count: int, dice: Dice) -> Ints:
    sight, known, tables = pegger.sight, pegger.evidence, pegger.tables
    thrown = card_numbers(sight.discarded) if sight.discarded else (UNKNOWN, UNKNOWN)
    own = np.array(
        [*card_numbers(sight.kept), *thrown, known.starter if sight.starter else UNKNOWN]
    )
    odds = tables.odds(PONE, pegger.dealt_at), tables.odds(DEALER, pegger.dealt_at)
    return deal_hidden(odds, own, known, pegger.beliefs, count, dice)


def _batches(
    players: Searchers, needs: ByRole, dealing: _Dealing, options: int, count: int
) -> Iterator[TrialBatch]:
    dice = dice_for(_SEED)
    for done in range(0, count, _BATCH):
        size = min(_BATCH, count - done)
        few, many = dealing.deal(size, dice), dealing.deal(size * _MODEL_TRIALS, dice)
        rethought, endings = dealing.rethink(few), []
        for option in range(options):
            searched = searched_endings(
                players, rethought, needs, dealing.choose(rethought, option)
            )
            modelled = (
                model_endings(players.model, trials, needs, dealing.choose(trials, option))
                for trials in (few, many)
            )
            endings.append((searched, *modelled))
        yield TrialBatch(*map(np.array, zip(*endings, strict=True)))
