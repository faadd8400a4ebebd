"""Trials: guesses at the hidden cards, and how each deal ends when the models play it out.

A trial is a row of cards: pone's keep and throw, the dealer's keep and throw, and the starter. Last
comes the luck by which the cards are mixed.
"""

import numpy as np

from cutcard.cribbage.engine import deals
from cutcard.cribbage.engine.beliefs import HELD, Beliefs, Evidence
from cutcard.cribbage.engine.deals import ByRole, Dice, Holding
from cutcard.cribbage.engine.players import Model, SplitOdds
from cutcard.cribbage.engine.position import PlayState, before_lead, needs_by_role
from cutcard.cribbage.engine.ranks import DEALER, PONE, UNKNOWN, rank_at, widen
from cutcard.cribbage.engine.shows import unseen_deck
from cutcard.kernels.arrays import Ints
from cutcard.kernels.jit import fast_step, kernel, lean_kernel

STARTER, LUCK = 12, 13
# The columns of an ending. The first two are what pone and the dealer need. Then come pone's
# pegging less the dealer's, the points in each hand and in the crib, and whether each pegged out.
NET_PEGGING, HANDS, CRIB, PEGGED_OUT, COLUMNS = 2, 3, 5, 6, 8

# The split that keeps the first four of six cards.
_FIRST_FOUR = 0
# A throw is sought that the model would have made beside the keep, at most this many times.
_MOST_TRIES = 60


@kernel
def deal_opponent(odds: SplitOdds, six: Ints, role: int, count: int, dice: Dice) -> Ints:
    """Trials in which `role` is dealt cards other than `six`, and discards by these odds.

    The starters take turns, so that each comes equally often. The other six places are left empty.
    """
    trials, starters = np.empty((count, LUCK + 1), np.int64), unseen_deck(six)
    deck = starters.copy()
    for trial in range(count):
        starter = starters[trial % len(starters)]
        _move_to(deck, widen(0), starter)
        deals.shuffle_top(deck, widen(1), widen(6), dice)
        choice = deals.model_choice(odds, deck, widen(1), dice)
        holding = deals.holding_of(deck, widen(1), choice)
        for place, card in enumerate(holding.kept + holding.thrown):
            trials[trial, 6 * role + place] = card
        trials[trial, STARTER], trials[trial, LUCK] = starter, deals.luck_for(odds.mixes, dice)
    return trials


@kernel
def deal_hidden(
    odds: tuple[SplitOdds, SplitOdds],
    own: Ints,
    known: Evidence,
    beliefs: Beliefs,
    count: int,
    dice: Dice,
) -> Ints:
    """Trials that agree with the play so far. `odds` are by role.

    `own` is the player's keep, throw and starter, of which the last two may be UNKNOWN.
    """
    trials, deck = np.empty((count, LUCK + 1), np.int64), unseen_deck(known.seen)
    running, shown = np.cumsum(beliefs.chances), len(known.shown)
    for trial in range(count):
        theirs, mine = trials[trial, 6 * known.role :], trials[trial, 6 - 6 * known.role :]
        row = min(widen(np.searchsorted(running, deals.fraction(dice))), len(running) - 1)
        for place in range(6):
            mine[place] = own[place]
            theirs[place] = known.shown[place] if place < shown else UNKNOWN
        used = _complete(odds[known.role], theirs, beliefs.hands[row, HELD], deck, dice)
        if own[4] == UNKNOWN:
            used += _complete(odds[1 - known.role], mine, widen(0), deck[used:], dice)
        deals.shuffle_top(deck, used, widen(1), dice)
        trials[trial, STARTER] = deck[used] if own[6] == UNKNOWN else own[6]
        trials[trial, LUCK] = deals.luck_for(odds[0].mixes, dice)
    return trials


@lean_kernel
def _complete(odds: SplitOdds, six: Ints, held: int, deck: Ints, dice: Dice) -> int:
    """Fill in the UNKNOWN cards of a keep with the ranks of `held`, and then its throw.

    They are taken from the top of the deck. Returns how many that is.
    """
    hidden = 0
    for place in range(4):
        hidden += six[place] == UNKNOWN
    for _ in range(_MOST_TRIES):
        for place in range(hidden):
            _draw_rank(deck, place, rank_at(held, place), dice)
        deals.shuffle_top(deck, hidden, widen(2), dice)
        for place in range(hidden + 2):
            six[4 - hidden + place] = deck[place]
        if deals.model_choice(odds, six, widen(0), dice) == _FIRST_FOUR:
            break
    return hidden + 2


@fast_step
def _draw_rank(deck: Ints, place: int, rank: int, dice: Dice) -> None:
    deals.shuffle_top(deck, place, widen(1), dice)
    while deck[place] % 13 != rank:
        deals.shuffle_top(deck, place, widen(1), dice)


@fast_step
def _move_to(deck: Ints, place: int, card: int) -> None:
    for other in range(len(deck)):
        if deck[other] == card:
            deck[place], deck[other] = card, deck[place]
            return


@fast_step
def holdings(trial: Ints) -> tuple[Holding, Holding]:
    first = widen(_FIRST_FOUR)
    return deals.holding_of(trial, widen(0), first), deals.holding_of(trial, widen(6), first)


@fast_step
def lead_of(trial: Ints, needs: ByRole, moves: Ints) -> PlayState:
    """Once a card has been laid, `needs` is from after his heels."""
    if len(moves):
        return before_lead(needs[0], needs[1], trial[STARTER] % 13)
    return deals.after_cut(needs, trial[STARTER])


@fast_step
def note_ending(ending: Ints, trial: Ints, lead: PlayState, left: ByRole) -> None:
    """Count the show of a trial whose play has left these needs."""
    pone, dealer = holdings(trial)
    starter, before = trial[STARTER], needs_by_role(lead)
    shows = deals.hand_show(pone, starter), deals.hand_show(dealer, starter)
    crib = deals.crib_show(pone, dealer, starter)
    ending[PONE], ending[DEALER] = deals.after_show(left, shows[0], shows[1] + crib)
    ending[NET_PEGGING] = (before[0] - left[0]) - (before[1] - left[1])
    ending[HANDS + PONE], ending[HANDS + DEALER], ending[CRIB] = shows[0], shows[1], crib
    ending[PEGGED_OUT + PONE], ending[PEGGED_OUT + DEALER] = left[0] <= 0, left[1] <= 0


@kernel
def model_endings(model: Model, trials: Ints, needs: ByRole, moves: Ints) -> Ints:
    """[trial, column], when the pegging model plays on after these moves."""
    endings = np.empty((len(trials), COLUMNS), np.int64)
    _fill_endings(model, trials, needs, moves, endings)
    return endings


@lean_kernel
def _fill_endings(model: Model, trials: Ints, needs: ByRole, moves: Ints, endings: Ints) -> None:
    for row in range(len(trials)):
        trial = trials[row]
        pone, dealer = holdings(trial)
        shows = deals.hand_show(pone, trial[STARTER]), deals.hand_show(dealer, trial[STARTER])
        lead = lead_of(trial, needs, moves)
        at, hands = lead, (deals.keep_of(pone.kept), deals.keep_of(dealer.kept))
        for move in moves:
            at, hands = deals.after_move(at, hands, move)
        note_ending(endings[row], trial, lead, deals.peg_out(model, at, hands, shows, trial[LUCK]))
