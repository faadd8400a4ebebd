"""Whole deals as the models play them, in about a microsecond each."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cutcard.cribbage.engine.discard_model import Split
from cutcard.cribbage.engine.players import Model, SplitOdds, model_move
from cutcard.cribbage.engine.position import (
    GO,
    PlayState,
    before_lead,
    go,
    is_over,
    lay,
    needs_by_role,
)
from cutcard.cribbage.engine.ranks import (
    JACK,
    JOINED,
    NO_SUIT,
    PAIR_OF,
    POINTS,
    PONE,
    suit_of,
    widen,
    without,
)
from cutcard.cribbage.engine.shows import CHOICES, KEPT, THROWN
from cutcard.kernels.arrays import Ints
from cutcard.kernels.jit import fast_step, lean_kernel
from cutcard.kernels.random import STRIDE, word_of

# The state of a random generator: one 64-bit number.
Dice = NDArray[np.uint64]
# Pone's, and then the dealer's.
ByRole = tuple[int, int]
Four = tuple[int, int, int, int]


class Holding(NamedTuple):
    """One player's cards after the discard."""

    kept: Four
    thrown: tuple[int, int]


def dice_for(seed: int) -> Dice:
    return np.random.SeedSequence(seed).generate_state(1, np.uint64).astype(np.uint64)


@fast_step
def roll(dice: Dice, sides: int) -> int:
    """A number below `sides`."""
    dice[0] += STRIDE
    top = widen(word_of(dice[0]) >> np.uint64(32))
    # The tables were learned without the last mixing of the word, so that is undone.
    return (top ^ top >> 31) * sides >> 32


@fast_step
def fraction(dice: Dice) -> float:
    return (roll(dice, 1 << 30) + 0.5) / (1 << 30)


@fast_step
def luck_for(mixes: bool, dice: Dice) -> int:
    """The random bits that settle how the cards are mixed in one deal, if they are."""
    return roll(dice, 1 << 30) << 30 | roll(dice, 1 << 30) if mixes else 0


@fast_step
def shuffle_top(deck: Ints, first: int, count: int, dice: Dice) -> None:
    """Bring `count` random cards to the places from `first` on, out of those and the later ones."""
    for place in range(first, first + count):
        other = place + roll(dice, len(deck) - place)
        deck[place], deck[other] = deck[other], deck[place]


@fast_step
def holding_of(deck: Ints, first: int, choice: int) -> Holding:
    """One way to split the six cards that start at `first`."""
    kept = (
        deck[first + KEPT[choice, 0]],
        deck[first + KEPT[choice, 1]],
        deck[first + KEPT[choice, 2]],
        deck[first + KEPT[choice, 3]],
    )
    return Holding(kept, (deck[first + THROWN[choice, 0]], deck[first + THROWN[choice, 1]]))


@fast_step
def _pair(one: int, other: int) -> int:
    return widen(PAIR_OF[np.uint64(one), np.uint64(other)])


@fast_step
def keep_of(cards: Four) -> int:
    return widen(JOINED[np.uint64(_pair(cards[0], cards[1])), np.uint64(_pair(cards[2], cards[3]))])


@fast_step
def _is_flush(cards: Four) -> bool:
    suit = suit_of(cards[0])
    differences = suit ^ suit_of(cards[1]) | suit ^ suit_of(cards[2]) | suit ^ suit_of(cards[3])
    return differences == 0 and suit != NO_SUIT


@fast_step
def split_of(holding: Holding) -> Split:
    throw = _pair(holding.thrown[0], holding.thrown[1])
    return Split(keep_of(holding.kept), throw, widen(_is_flush(holding.kept)))


@fast_step
def _show(cards: Four, starter: int, four_flush: int) -> int:
    suit = suit_of(starter)
    points, jack = widen(POINTS[keep_of(cards), starter - 13 * suit]), 13 * suit + JACK
    for card in cards:
        points += card == jack and suit != NO_SUIT
    if _is_flush(cards):
        points += 5 if suit_of(cards[0]) == suit else four_flush
    return points


@fast_step
def hand_show(holding: Holding, starter: int) -> int:
    return _show(holding.kept, starter, widen(4))


@fast_step
def crib_show(one: Holding, other: Holding, starter: int) -> int:
    return _show(one.thrown + other.thrown, starter, widen(0))


@fast_step
def after_cut(needs: ByRole, starter: int) -> PlayState:
    """The start of the play, with his heels pegged."""
    return before_lead(needs[0], needs[1] - 2 * (starter % 13 == JACK), starter % 13)


@fast_step
def after_show(needs: ByRole, pone_show: int, dealer_show: int) -> ByRole:
    """What each needs when the deal ends, where 0 has won. The dealer's show includes the crib."""
    pone, dealer = needs
    if dealer <= 0:
        return pone, 0
    if pone <= pone_show:
        return 0, dealer
    return pone - pone_show, max(0, dealer - dealer_show)


@fast_step
def after_move(at: PlayState, hands: ByRole, move: int) -> tuple[PlayState, ByRole]:
    if move == GO:
        return go(at), hands
    if at.turn == PONE:
        return lay(at, move), (without(hands[0], move), hands[1])
    return lay(at, move), (hands[0], without(hands[1], move))


@fast_step
def odds_of(odds: SplitOdds, holding: Holding) -> float:
    split = split_of(holding)
    return float(odds.keeps[split.is_flush, split.keep] * odds.throws[split.throw])


@lean_kernel
def model_choice(odds: SplitOdds, deck: Ints, first: int, dice: Dice) -> int:
    """How a player splits the six cards that start at `first`."""
    chosen, best, total = 0, 0.0, 0.0
    for choice in range(CHOICES):
        these = odds_of(odds, holding_of(deck, first, choice))
        total += these
        if fraction(dice) * total < these if odds.mixes else these > best:
            chosen, best = choice, these
    return chosen


@lean_kernel
def peg_out(model: Model, at: PlayState, hands: ByRole, shows: ByRole, luck: int) -> ByRole:
    """What each needs once the model has played both hands from here."""
    while not is_over(at):
        is_pone = at.turn == PONE
        hand, show = (hands[0], shows[0]) if is_pone else (hands[1], shows[1])
        at, hands = after_move(at, hands, model_move(model, at, hand, show, luck))
    return needs_by_role(at)


@lean_kernel
def play_deal(
    model: Model, needs: ByRole, pone: Holding, dealer: Holding, starter: int, luck: int
) -> ByRole:
    """What each needs after the cut, the model's play and the show."""
    shows = hand_show(pone, starter), hand_show(dealer, starter)
    hands = keep_of(pone.kept), keep_of(dealer.kept)
    left = peg_out(model, after_cut(needs, starter), hands, shows, luck)
    return after_show(left, shows[0], shows[1] + crib_show(pone, dealer, starter))
