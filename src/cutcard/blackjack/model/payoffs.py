"""What the variant pays each numbered hand against each result of the dealer, as tables.

A *result* is what the dealer finishes with: a natural, or a total from 17 to 22. A higher bust is
the remainder, and is never dealt out. Hands that are paid alike share a *pay row*.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import Numbers, cards_of, kinds_of_hand
from cutcard.blackjack.rules.hand import TWENTY_ONE, is_natural, table_total
from cutcard.blackjack.rules.player_hand import PlayerHand, Status
from cutcard.blackjack.rules.variant import DEALER_NATURAL, Variant
from cutcard.core.cards import Card, Cards
from cutcard.kernels.arrays import Flags, Floats

# The kinds of stake: the player's own chips, and the free stake that the house puts up.
REAL, FREE = 0, 1


def _cards(*pips: int) -> Cards:
    return tuple(map(Card, pips))


# One hand for each result.
RESULT_TOTALS = tuple(range(TWENTY_ONE + 1, 16, -1))
RESULTS = (DEALER_NATURAL, *(_cards(10, 6, total - 16) for total in RESULT_TOTALS))
DEALER_BUST = _cards(10, 6, 10)


class Payoffs(NamedTuple):
    """Per unit of stake, for a hand that takes no more cards and is no natural."""

    row: Numbers  # [kind of stake, hand], leaving out any bonus.
    most: Floats  # By pay row: what it wins when the dealer goes bust.
    shortfall: Floats  # [pay row, result]: how much less than that it wins.
    can_fall_short: Flags  # By pay row.
    bonus: Floats  # By hand: what it wins besides, in mixed suits, if it was not doubled.
    bust: Floats  # By kind of stake.
    rescue: float  # 0 where the variant has none.
    doubled: Floats  # [its own kind of stake, hand, kind]: a hand's stakes once it has doubled.


def staked(cards: Cards, stake: int, doubled: bool = False) -> PlayerHand:
    """A hand with one unit of that kind of stake."""
    return PlayerHand.of(cards, stake=int(stake == REAL), free=int(stake == FREE), doubled=doubled)


def kinds_of_stake(variant: Variant) -> tuple[int, ...]:
    return (REAL, FREE) if variant.has_free_stakes else (REAL,)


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


def payoffs_of(variant: Variant) -> Payoffs:
    examples, kinds = kinds_of_hand(variant.longest, variant.suited_hands)
    hands, stakes = list(map(cards_of, examples.tolist())), kinds_of_stake(variant)

    def pays(hand: PlayerHand, dealers: tuple[Cards, ...]) -> list[float]:
        hand = variant.finished(hand, held=2)
        return [pay(variant, hand, dealer) for dealer in dealers]

    # A doubled hand earns no bonus, so these are the plain pays.
    plain = np.array(
        [pays(staked(c, stake, True), (DEALER_BUST, *RESULTS)) for stake in stakes for c in hands]
    )
    undoubled = np.array([pays(staked(cards, REAL), (DEALER_BUST,)) for cards in hands])
    doubled = [[variant.doubled(staked(cards, stake)) for cards in hands] for stake in stakes]
    stakes_after = np.array([[(hand.stake, hand.free) for hand in row] for row in doubled], float)
    table, rows = np.unique(plain, axis=0, return_inverse=True)
    row = rows.reshape(len(stakes), -1)[:, kinds].astype(np.uint16, order="C")
    shortfall = table[:, :1] - table[:, 1:]
    return Payoffs(
        row=row,
        most=table[:, 0].copy(),
        shortfall=shortfall,
        can_fall_short=shortfall.any(axis=1),
        bonus=(undoubled[:, 0] - plain[: len(hands), 0])[kinds],
        bust=np.array([early_pays(variant, "bust", stake)[0] for stake in stakes]),
        rescue=early_pays(variant, "rescued")[0] if variant.has_rescue else 0.0,
        doubled=np.ascontiguousarray(stakes_after[:, kinds, : len(stakes)]),
    )
