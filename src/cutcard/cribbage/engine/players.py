"""How the players are taken to play: by the quick models or, in the last holes, the equilibrium."""

from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine import discard_model, peg_model
from cutcard.cribbage.engine.discard_model import Split
from cutcard.cribbage.engine.equilibrium import cards, keeps
from cutcard.cribbage.engine.equilibrium.cards import Holder
from cutcard.cribbage.engine.equilibrium.replies import possible_tally
from cutcard.cribbage.engine.position import GO, PlayState, fits, points_for
from cutcard.cribbage.engine.ranks import KEEPS, PAIRS, rank_at, widen
from cutcard.cribbage.engine.zones import situation
from cutcard.kernels.arrays import Floats, Singles
from cutcard.kernels.jit import fast_step, kernel, lean_kernel

# An option that is rated this much lower is taken e times less often.
CARD_BLUR, DISCARD_BLUR = 0.1, 0.12
NO_CHOICE, GOES_OUT = -1000.0, 1000.0
# A deal's luck has this many bits for each of the six choices of a card.
_LUCK_BITS, _LUCK_SIDES = 10, 1 << 10

Four = tuple[float, float, float, float]


class Model(NamedTuple):
    """Rates cards, or else discards. One that `mixes` is a network of the equilibrium.

    In playing a deal out, it draws each option by its rating. A quick model takes the best. The
    network for cards also goes by each role's `companions` in this deal, and may be `firm` in it.
    """

    weights: Singles
    mixes: bool
    companions: Singles = np.zeros((0, 0, 0), np.float32)
    firm: bool = False


class Models(NamedTuple):
    pegging: Model
    discards: Model


class SplitOdds(NamedTuple):
    """One player's discards at one score. A split's odds are its keep's times its throw's."""

    keeps: Floats  # [is a flush, keep]
    throws: Floats  # [throw]
    mixes: bool


@fast_step
def is_choice(at: PlayState, hand: int, place: int) -> bool:
    """Whether this card fits, and is the first of its rank in the hand."""
    rank = rank_at(hand, place)
    return fits(at, rank) and (place == 0 or rank != rank_at(hand, place - 1))


@lean_kernel
def rate_cards(model: Model, at: PlayState, hand: int, show: int) -> Four:
    """The rating of each card in a hand of which at least one fits."""
    first = second = third = fourth = NO_CHOICE
    if not fits(at, rank_at(hand, 1)):
        return 0.0, second, third, fourth
    possible = possible_tally(at, hand, model.companions) if model.mixes else 0
    for place in range(at.mover.holds):
        if is_choice(at, hand, place):
            rating = _rate_card(model, at, Holder(hand, show, possible), rank_at(hand, place))
            first = rating if place == 0 else first
            second = rating if place == 1 else second
            third = rating if place == 2 else third
            fourth = rating if place == 3 else fourth
    return first, second, third, fourth


@fast_step
def _rate_card(model: Model, at: PlayState, holder: Holder, rank: int) -> float:
    if points_for(at, rank) >= at.mover.needs:
        return GOES_OUT
    if model.mixes:
        return cards.rate_card(model.weights, at, holder, rank)
    return peg_model.rate_card(model.weights, at, holder.hand, holder.show, rank)


@fast_step
def _odds(shortfall: float, blur: float) -> float:
    if shortfall > 6 * blur:
        return 0.0
    return float(np.exp(np.float32(-shortfall / blur))) if shortfall else 1.0


@fast_step
def card_chances(ratings: Four, blur: float) -> Four:
    """How often each card is laid, if one rated `blur` lower is e times less likely."""
    best = max(ratings[0], ratings[1], ratings[2], ratings[3])
    first, second = _odds(best - ratings[0], blur), _odds(best - ratings[1], blur)
    third, fourth = _odds(best - ratings[2], blur), _odds(best - ratings[3], blur)
    scale = 1 / (first + second + third + fourth)
    return first * scale, second * scale, third * scale, fourth * scale


@fast_step
def luck_at(at: PlayState, luck: int) -> float:
    """This turn's fraction. `luck` is for a whole deal, so that two lines of play can share it."""
    turn = max(0, 2 * (at.mover.holds - 2) + at.turn)
    return ((luck >> _LUCK_BITS * turn & _LUCK_SIDES - 1) + 0.5) / _LUCK_SIDES


@fast_step
def chosen_place(ratings: Four, mixes: bool, at: PlayState, luck: int) -> int:
    chosen, best = 0, NO_CHOICE
    if mixes:
        drawn = luck_at(at, luck)
        first, second, third, _ = card_chances(ratings, CARD_BLUR)
        return (
            int(drawn > first) + int(drawn > first + second) + int(drawn > first + second + third)
        )
    for place, rating in enumerate(ratings):
        if rating > best:
            chosen, best = place, rating
    return chosen


@fast_step
def model_move(model: Model, at: PlayState, hand: int, show: int, luck: int) -> int:
    """A rank, or GO."""
    if not fits(at, rank_at(hand, 0)):
        return GO
    if not fits(at, rank_at(hand, 1)):
        return rank_at(hand, 0)
    return rank_at(hand, chosen_place(rate_cards(model, at, hand, show), model.mixes, at, luck))


@lean_kernel
def rate_split(model: Model, role: int, needs: tuple[int, int], split: Split) -> float:
    if model.mixes:
        return keeps.rate_split(model.weights, role, needs, split)
    where = situation(role, needs[role], needs[1 - role])
    return discard_model.rate_split(model.weights, role, where, split)


@kernel
def split_odds(model: Model, role: int, needs: tuple[int, int]) -> SplitOdds:
    kept, thrown, none = np.empty((2, KEEPS)), np.empty(PAIRS), widen(0)
    base = rate_split(model, role, needs, Split(none, none, none))
    for is_flush in range(2):
        for keep in range(KEEPS):
            rating = rate_split(model, role, needs, Split(keep, none, is_flush))
            kept[is_flush, keep] = _split_odds(rating - base)
    for throw in range(PAIRS):
        thrown[throw] = _split_odds(rate_split(model, role, needs, Split(none, throw, none)) - base)
    return SplitOdds(kept, thrown, model.mixes)


@fast_step
def _split_odds(rating: float) -> float:
    return float(np.exp(max(-300.0, min(300.0, rating / DISCARD_BLUR))))
