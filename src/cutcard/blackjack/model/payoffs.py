"""What the variant pays each numbered hand against each result of the dealer, as tables.

A *result* is what the dealer finishes with: a natural, or a total from 17 to 22. A higher bust is
the remainder, and is never dealt out. Hands that are paid alike share a *pay row*.

What a hand wins is a sum over *kinds of stake*, each with its own pay rows. The player's own chips
come first, and then any of these that the rules need: the free stake, a unit of a doubled hand
where that is not paid like any other, and last what one suit adds to three cards.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import Numbers, cards_of, kinds_of_hand
from cutcard.blackjack.rules.hand import TWENTY_ONE, is_natural, table_total
from cutcard.blackjack.rules.player_hand import PlayerHand, Status
from cutcard.blackjack.rules.variant import DEALER_NATURAL, Variant
from cutcard.core.cards import SUITS, Card, Cards
from cutcard.kernels.arrays import Flags, Floats

# What a hand is played for: the player's own chips, or the free stake that the house puts up.
REAL, FREE = 0, 1


def _cards(*pips: int) -> Cards:
    return tuple(map(Card, pips))


# One hand for each result.
RESULT_TOTALS = tuple(range(TWENTY_ONE + 1, 16, -1))
RESULTS = (DEALER_NATURAL, *(_cards(10, 6, total - 16) for total in RESULT_TOTALS))
DEALER_BUST = _cards(10, 6, 10)
DEALERS = (DEALER_BUST, *RESULTS)
_AGAINST_NATURAL = DEALERS.index(DEALER_NATURAL)


class Payoffs(NamedTuple):
    """Per unit of stake, for a hand that takes no more cards and is no natural."""

    row: Numbers  # [kind of stake, hand], leaving out `bonus`.
    most: Floats  # By pay row: what it wins when the dealer goes bust.
    shortfall: Floats  # [pay row, result]: how much less than that it wins.
    can_fall_short: Flags  # By pay row.
    bonus: Floats  # By hand: what it wins besides, in mixed suits, if it was not doubled.
    bust: Floats  # By kind of stake.
    rescue: float  # 0 where the variant has none.
    doubled: Floats  # [its own kind of stake, hand, kind]: a hand's stakes once it has doubled.
    # The dealer's natural takes the first bet and no more, whatever the player has done since.
    as_if_peeked: bool


class Ties(NamedTuple):
    """A dealer's natural takes something once from a seat, if any of its hands is left."""

    further: Payoffs  # For a hand that is beside one which is left.
    claim: float  # What that something adds to the seat's pay.
    is_left: Flags  # By hand, once it stands. A bust is never left.


def staked(cards: Cards, stake: int, doubled: bool = False) -> PlayerHand:
    """A hand with one unit of that kind of stake."""
    return PlayerHand.of(cards, stake=int(stake == REAL), free=int(stake == FREE), doubled=doubled)


def kinds_of_stake(variant: Variant) -> tuple[int, ...]:
    return (REAL, FREE) if variant.has_free_stakes else (REAL,)


def stakes_of(variant: Variant, payoffs: Payoffs, hand: PlayerHand) -> Floats:
    """By kind. A doubled hand's own chips are of whichever kind a double makes them."""
    stakes, kinds = np.zeros(len(payoffs.bust)), len(kinds_of_stake(variant))
    is_apart = hand.doubled and payoffs.doubled[..., kinds:].any()
    stakes[FREE:kinds] = hand.free
    stakes[kinds if is_apart else REAL] = hand.stake
    return stakes


def result_of(dealer: Cards) -> int | None:
    """Its place among the results. An ordinary bust has none."""
    total = table_total(dealer)[0]
    if total not in RESULT_TOTALS:
        return None
    return 0 if is_natural(dealer) else 1 + RESULT_TOTALS.index(total)


def pay(variant: Variant, hand: PlayerHand, dealer: Cards) -> float:
    return float(variant.net([hand], dealer))


@lru_cache(maxsize=1024)
def early_pays(
    variant: Variant, status: Status, stake: int = REAL, cards: Cards = ()
) -> tuple[float, float]:
    """What a hand with this status is paid when the dealer goes bust, and against a natural."""
    cards = cards or (DEALER_BUST if status == "bust" else _cards(10, 6))
    hand = staked(cards, stake).ended(status)
    return pay(variant, hand, DEALER_BUST), pay(variant, hand, DEALER_NATURAL)


def payoffs_of(variant: Variant, further: bool = False) -> Payoffs:
    """For a seat's only hand, or for what a `further` one adds to it."""
    examples, kinds = kinds_of_hand(variant.longest, variant.named_hands)
    hands, stakes = list(map(cards_of, examples.tolist())), kinds_of_stake(variant)
    as_if_peeked = _is_as_if_peeked(variant)

    def pays(stake: int, doubled: bool = False) -> Floats:
        return np.array([pays_of(variant, staked(c, stake, doubled), further) for c in hands])

    # A doubled hand earns no bonus, so these are the plain pays.
    by_kind, undoubled = [pays(stake, doubled=True) for stake in stakes], pays(REAL)
    bust = [early_pays(variant, "bust", stake)[0] for stake in stakes]
    doubled = [[variant.doubled(staked(cards, stake)) for cards in hands] for stake in stakes]
    after = np.array([[(hand.stake, hand.free) for hand in row] for row in doubled], float)
    after, bonus = after[..., : len(stakes)], undoubled - by_kind[REAL]
    if as_if_peeked:
        bonus[:, _AGAINST_NATURAL] = bonus[:, 0]
    if (bonus != bonus[:, :1]).any():
        by_kind, bust, bonus = (
            [undoubled, *by_kind[1:], by_kind[REAL]],
            [*bust, bust[REAL]],
            0 * bonus,
        )
        after = np.dstack([0 * after[..., REAL], after[..., REAL + 1 :], after[..., REAL]])
    if variant.suited_hands:
        by_kind.append(np.array([suit_extras(variant, cards).max(axis=0) for cards in hands]))
        bust, after = [*bust, 0.0], np.dstack([after, 0 * after[..., REAL]])
    table, rows = np.unique(np.concatenate(by_kind), axis=0, return_inverse=True)
    shortfall = table[:, :1] - table[:, 1:]
    return Payoffs(
        row=rows.reshape(len(by_kind), -1)[:, kinds].astype(np.uint16, order="C"),
        most=table[:, 0].copy(),
        shortfall=shortfall,
        can_fall_short=np.asarray(shortfall.any(axis=1)),
        bonus=bonus[kinds, 0],
        bust=np.array(bust),
        rescue=early_pays(variant, "rescued")[0] if variant.has_rescue else 0.0,
        doubled=np.ascontiguousarray(after[:, kinds]),
        as_if_peeked=as_if_peeked,
    )


def pays_of(variant: Variant, hand: PlayerHand, further: bool = False) -> list[float]:
    """What a hand that stands is paid against each of `DEALERS`."""
    hand = variant.finished(hand, held=2)
    if not further:
        return [pay(variant, hand, dealer) for dealer in DEALERS]
    return [float(variant.net([hand] * 2, d) - variant.net([hand], d)) for d in DEALERS]


def suit_extras(variant: Variant, cards: Cards) -> Floats:
    """[suit, dealer]: what these ranks are paid in one suit, beyond mixed suits."""
    if tuple(sorted(card.pips for card in cards)) not in variant.suited_hands:
        return np.zeros((len(SUITS), len(DEALERS)))
    suited = [tuple(Card(card.rank, suit) for card in cards) for suit in SUITS]
    mixed, *pays = (pays_of(variant, staked(held, REAL)) for held in (cards, *suited))
    return np.asarray(np.subtract(pays, mixed))


def ties_of(variant: Variant) -> Ties | None:
    def claim(cards: Cards) -> float:
        alone, further = (pays_of(variant, staked(cards, REAL), way) for way in (False, True))
        return alone[_AGAINST_NATURAL] - further[_AGAINST_NATURAL]

    if _is_as_if_peeked(variant) or not (usual := claim(_cards(10, 6))):
        return None
    examples, kinds = kinds_of_hand(variant.longest, variant.named_hands)
    is_left = np.array([claim(cards_of(hand)) != 0 for hand in examples.tolist()])
    return Ties(payoffs_of(variant, further=True), usual, is_left[kinds])


def _is_as_if_peeked(variant: Variant) -> bool:
    """Judged by a split whose hands both went bust. The audit holds other hands to it."""
    bust = staked(DEALER_BUST, REAL).ended("bust")
    return variant.peeks or variant.net([bust, bust], DEALER_NATURAL) == -1
