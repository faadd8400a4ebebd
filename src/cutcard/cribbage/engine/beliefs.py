"""The hands that the opponent may hold, and how likely each is."""

from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.players import (
    CARD_BLUR,
    NO_CHOICE,
    Four,
    Model,
    card_chances,
    rate_cards,
)
from cutcard.cribbage.engine.position import GO, PlayState, fits, go, lay
from cutcard.cribbage.engine.rank_sets import copies_in, tally_of
from cutcard.cribbage.engine.ranks import (
    JACK,
    NO_SUIT,
    OF_SIZE,
    POINTS,
    plus,
    rank_at,
    ways_to_hold,
    widen,
    without,
)
from cutcard.cribbage.engine.shows import common_suit, copies, unseen_cards
from cutcard.cribbage.engine.tendencies import ODD_DISCARDS, Tendencies
from cutcard.kernels.arrays import Floats, Ints
from cutcard.kernels.jit import fast_step, kernel, lean_kernel

# The columns of a possible hand: the cards still held, and what the whole hand will show.
HELD, SHOW = range(2)
# In judging the opponent's past cards, one rated this much lower is e times less likely, and a
# card is taken to be laid at random this often. Few people peg just as the quick model does.
_BLUR, _SURPRISE = 0.2, 0.06
# Best play is hardly ever random. Unless the network is firm, the search overrules it this often.
_SURPRISE_IN_MIXING, _STRAYING, _STRAYING_BLUR = 0.01, 0.3, 1.5
# A firm network has this much of the odd discards and surprises. More would mislead on rare lines.
_FIRM_SLIPS = 0.03


class Evidence(NamedTuple):
    """What one player knows of the hand of `role`.

    `moves` has each rank laid and each GO since the `lead`. `shown` is the cards that `role` has
    laid, and `seen` every card known, those included.
    """

    role: int
    lead: PlayState
    moves: Ints
    shown: Ints
    seen: Ints
    starter: int


class Beliefs(NamedTuple):
    """Possible hands, and their chances."""

    hands: Ints
    chances: Floats


@lean_kernel
def after_moves(at: PlayState, moves: Ints) -> PlayState:
    for move in moves:
        at = go(at) if move == GO else lay(at, move)
    return at


@fast_step
def _likely_cards(ratings: Four, model: Model) -> Four:
    if model.firm or not model.mixes:
        return card_chances(ratings, CARD_BLUR if model.firm else _BLUR)
    usual, stray = card_chances(ratings, CARD_BLUR), card_chances(ratings, _STRAYING_BLUR)
    return (
        usual[0] + _STRAYING * (stray[0] - usual[0]),
        usual[1] + _STRAYING * (stray[1] - usual[1]),
        usual[2] + _STRAYING * (stray[2] - usual[2]),
        usual[3] + _STRAYING * (stray[3] - usual[3]),
    )


@lean_kernel
def _chance_of_moves(model: Model, known: Evidence, keep: int, show: int) -> float:
    """That a player with this keep would have laid those cards, and said go when they did."""
    at, hand, chance = known.lead, keep, 1.0
    surprise = _SURPRISE_IN_MIXING if model.mixes else _SURPRISE
    surprise *= _FIRM_SLIPS if model.firm else 1
    for move in known.moves:
        if at.turn == known.role and move == GO and fits(at, rank_at(hand, 0)):
            return 0.0
        if at.turn == known.role and move != GO:
            ratings = rate_cards(model, at, hand, show)
            likely = choices = 0.0
            for place, share in enumerate(_likely_cards(ratings, model)):
                choices += ratings[place] != NO_CHOICE
                likely += share * (rank_at(hand, place) == move)
            # From a pair, the other card might as well have been the one that was seen.
            alike = copies_in(tally_of(hand), move)
            chance *= ((1 - surprise) * likely + surprise / choices) / alike
            hand = without(hand, move)
        at = go(at) if move == GO else lay(at, move)
    return chance


@fast_step
def _nobs_chance(held: int, known: Evidence, unseen: Ints) -> float:
    suit, jacks = known.starter // 13, 0
    for card in known.shown:
        if suit != NO_SUIT and card == 13 * suit + JACK:
            return 1.0
    for place in range(4):
        jacks += rank_at(held, place) == JACK
    return jacks / copies(unseen, JACK) if unseen[suit, JACK] else 0.0


@fast_step
def _flushes(held: int, known: Evidence, unseen: Ints) -> tuple[float, float]:
    """In how many ways the hand is a flush of four, and of five with the starter."""
    four = five = 0.0
    for suit in range(4):
        if len(known.shown) == 0 or common_suit(known.shown) == suit:
            ways = ways_to_hold(held, unseen[suit])
            four += ways * (suit != known.starter // 13)
            five += ways * (suit == known.starter // 13)
    return four, five


@kernel
def believe(model: Model, tendencies: Tendencies, known: Evidence) -> Beliefs:
    """Each hand is weighted by the ways to hold it, how readily it is kept, and the play so far."""
    unseen, left = unseen_cards(known.seen), np.empty(13, np.int64)
    for rank in range(13):
        left[rank] = copies(unseen, rank)
    first, last = OF_SIZE[4 - len(known.shown), 0], OF_SIZE[4 - len(known.shown), 1]
    hands, weights = np.empty((4 * (last - first), 2), np.int64), np.empty(4 * (last - first))
    rows, total, too_odd = 0, 0.0, model.firm * ODD_DISCARDS * (1 - _FIRM_SLIPS)
    for held in range(first, last):
        ways, keep = ways_to_hold(held, left), held
        if not ways:
            continue
        for card in known.shown:
            keep = plus(keep, card % 13)
        points, has_jack = widen(POINTS[keep, known.starter % 13]), without(keep, JACK) >= 0
        four, five = _flushes(held, known, unseen)
        plain = (ways - four - five) * (tendencies.keeps[0, keep] - too_odd)
        flush = tendencies.keeps[1, keep] - too_odd
        nobs = _nobs_chance(held, known, unseen)
        for show, weight in (
            (points, plain * (1 - nobs)),
            (points + 1, plain * nobs),
            (points + 4, flush * four),
            (points + 5 + has_jack, flush * five),
        ):
            if weight > 0:
                hands[rows, HELD], hands[rows, SHOW] = held, show
                weights[rows] = weight * _chance_of_moves(model, known, keep, show)
                total += weights[rows]
                rows += weights[rows] > 0
    for row in range(rows):
        weights[row] /= total
    return Beliefs(hands[:rows], weights[:rows])


@kernel
def reply_chances(model: Model, at: PlayState, beliefs: Beliefs) -> Floats:
    """[rank or GO]: the chance of each move by the opponent, whose turn it is."""
    replies = np.zeros(GO + 1)
    for row, chance in enumerate(beliefs.chances):
        held, show = beliefs.hands[row, HELD], beliefs.hands[row, SHOW]
        if not fits(at, rank_at(held, 0)):
            replies[GO] += chance
            continue
        for place, share in enumerate(_likely_cards(rate_cards(model, at, held, show), model)):
            if share:
                replies[rank_at(held, place)] += chance * share
    return replies
