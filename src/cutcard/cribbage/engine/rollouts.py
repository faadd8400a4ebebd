"""Rollouts: an option is played to the end of the deal, with both sides pegging by the search.

Each player knows only their own cards. The search is slow, so the quick model plays the same
trials and many more. The estimate is the model's mean over the many, plus the mean of what the
search changed in the few. That takes out most of the luck, and adds no bias.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine import deals
from cutcard.cribbage.engine.beliefs import Evidence, believe
from cutcard.cribbage.engine.board import Stakes, before_crib
from cutcard.cribbage.engine.deals import ByRole, Dice, dice_for
from cutcard.cribbage.engine.discard_model import Tendencies
from cutcard.cribbage.engine.endgame import NO_MOVES, is_endgame, play_keeps, take_split
from cutcard.cribbage.engine.peg_model import is_choice
from cutcard.cribbage.engine.pegger import EVERY_MOVE, ROUGH_SAMPLES, Pegger
from cutcard.cribbage.engine.position import GO, PlayState, fits, is_over, needs_by_role
from cutcard.cribbage.engine.ranks import DEALER, PONE, UNKNOWN, card_numbers, rank_at, widen
from cutcard.cribbage.engine.search import MERIT, Outlook, value_moves
from cutcard.cribbage.engine.shows import crib_spreads, unseen_cards
from cutcard.cribbage.engine.tables import Tables
from cutcard.cribbage.engine.trials import (
    COLUMNS,
    STARTER,
    deal_hidden,
    deal_opponent,
    holdings,
    lead_of,
    model_endings,
    note_ending,
)
from cutcard.kernels.arrays import Floats, Ints, Singles
from cutcard.kernels.jit import kernel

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


class _Players(NamedTuple):
    model: Singles
    tendencies: tuple[Tendencies, Tendencies]
    stakes: Stakes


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
        return deal_opponent(tables.discard_model, six, 1 - role, stakes.needs, count, dice)

    def rethink(trials: Ints) -> Ints:
        """Only in the endgame does the engine discard much better than the model."""
        trials = trials.copy()
        for row in range(len(trials) if is_endgame(stakes.needs) else 0):
            theirs = trials[row, 6 - 6 * role :][:6].copy()
            merits = play_keeps(theirs, 1 - role, stakes, tables, quick=True).merits
            take_split(trials[row : row + 1], theirs, 1 - role, int(merits.argmax()))
        return trials

    def choose(trials: Ints, option: int) -> Ints:
        take_split(trials, six, role, choices[option])
        return NO_MOVES

    players = _players(tables, stakes, stakes.needs)
    return _batches(players, stakes.needs, _Dealing(deal, rethink, choose), len(choices), count)


def roll_out_cards(pegger: Pegger, ranks: Sequence[int], count: int) -> Iterator[TrialBatch]:
    known, tables = pegger.evidence, pegger.tables

    def choose(trials: Ints, option: int) -> Ints:
        return np.append(known.moves, ranks[option])

    players = _players(tables, pegger.stakes, pegger.dealt_at)
    dealing = _Dealing(partial(_deal_unseen, pegger), np.copy, choose)
    return _batches(players, needs_by_role(known.lead), dealing, len(ranks), count)


def model_cards(pegger: Pegger, ranks: Sequence[int], count: int) -> list[Ints]:
    """The endings after each rank, on the same trials, when only the quick model plays on."""
    trials, known = _deal_unseen(pegger, count, dice_for(_SEED)), pegger.evidence
    model, needs = pegger.tables.peg_model, needs_by_role(known.lead)
    return [model_endings(model, trials, needs, np.append(known.moves, rank)) for rank in ranks]


def _deal_unseen(pegger: Pegger, count: int, dice: Dice) -> Ints:
    sight, known, model = pegger.sight, pegger.evidence, pegger.tables.discard_model
    thrown = card_numbers(sight.discarded) if sight.discarded else (UNKNOWN, UNKNOWN)
    own = np.array(
        [*card_numbers(sight.kept), *thrown, known.starter if sight.starter else UNKNOWN]
    )
    return deal_hidden(model, own, known, pegger.beliefs, pegger.dealt_at, count, dice)


def _players(tables: Tables, stakes: Stakes, dealt_at: ByRole) -> _Players:
    tendencies = tables.tendencies(PONE, dealt_at), tables.tendencies(DEALER, dealt_at)
    return _Players(tables.peg_model, tendencies, stakes)


def _batches(
    players: _Players, needs: ByRole, dealing: _Dealing, options: int, count: int
) -> Iterator[TrialBatch]:
    dice = dice_for(_SEED)
    for done in range(0, count, _BATCH):
        size = min(_BATCH, count - done)
        few, many = dealing.deal(size, dice), dealing.deal(size * _MODEL_TRIALS, dice)
        rethought, endings = dealing.rethink(few), []
        for option in range(options):
            searched = _searched_endings(
                players, rethought, needs, dealing.choose(rethought, option)
            )
            modelled = (
                model_endings(players.model, trials, needs, dealing.choose(trials, option))
                for trials in (few, many)
            )
            endings.append((searched, *modelled))
        yield TrialBatch(*map(np.array, zip(*endings, strict=True)))


@kernel
def _searched_endings(players: _Players, trials: Ints, needs: ByRole, opening: Ints) -> Ints:
    endings, moves = np.empty((len(trials), COLUMNS), np.int64), np.empty(32, np.int64)
    for row in range(len(trials)):
        trial = trials[row]
        pone, dealer = holdings(trial)
        lead = lead_of(trial, needs, opening)
        at, hands, made = lead, (deals.keep_of(pone.kept), deals.keep_of(dealer.kept)), 0
        while not is_over(at):
            hand = hands[at.turn]
            if made < len(opening):
                moves[made] = opening[made]
            elif _has_choice(at, hand):
                moves[made] = _searched_move(players, trial, lead, moves[:made], at, hands)
            else:
                moves[made] = rank_at(hand, 0) if fits(at, rank_at(hand, 0)) else GO
            at, hands = deals.after_move(at, hands, moves[made])
            made += 1
        note_ending(endings[row], trial, lead, needs_by_role(at))
    return endings


@kernel
def _has_choice(at: PlayState, hand: int) -> bool:
    return (
        is_choice(at, hand, widen(1))
        or is_choice(at, hand, widen(2))
        or is_choice(at, hand, widen(3))
    )


@kernel
def _cards_seen(trial: Ints, at: PlayState) -> Ints:
    """The mover's six cards, those that the opponent has laid, and the starter."""
    shown = 4 - at.other.holds
    seen, taken = np.empty(6 + shown + 1, np.int64), 0
    for place in range(6):
        seen[place] = trial[6 * at.turn + place]
    for laid in range(shown):
        for place in range(4):
            card = trial[6 * (1 - at.turn) + place]
            if card % 13 == rank_at(at.other.laid, laid) and not taken >> place & 1:
                seen[6 + laid], taken = card, taken | 1 << place
                break
    seen[-1] = trial[STARTER]
    return seen


@kernel
def _searched_move(
    players: _Players, trial: Ints, lead: PlayState, moves: Ints, at: PlayState, hands: ByRole
) -> int:
    seen, starter, stakes = _cards_seen(trial, at), trial[STARTER], players.stakes
    theirs = players.tendencies[1 - at.turn]
    beliefs = believe(
        players.model, theirs, Evidence(1 - at.turn, lead, moves, seen[6:-1], seen, starter)
    )
    cribs = crib_spreads(seen[4:6].reshape(1, 2), seen[-1:], unseen_cards(seen[:-1]), theirs.throws)
    merits = before_crib(stakes.merits, cribs[0, starter % 13], stakes.needs[PONE])
    show = deals.hand_show(holdings(trial)[at.turn], starter)
    outlook = Outlook(at.turn, show, at, merits, merits, stakes.point_merit, False)
    samples = ROUGH_SAMPLES * (2 if at.mover.holds == 4 else 4)
    values = value_moves(
        players.model, outlook, hands[at.turn], beliefs, samples, widen(EVERY_MOVE)
    )
    return _best_rank(values)


@kernel
def _best_rank(values: Floats) -> int:
    chosen, best = 0, -np.inf
    for rank in range(GO):
        if values[rank, MERIT] > best:
            chosen, best = rank, values[rank, MERIT]
    return chosen
