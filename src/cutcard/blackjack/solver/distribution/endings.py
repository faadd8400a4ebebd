"""What a seat is paid, from the model's `rounds`, for each of the solver's results of the dealer.

Hands that are paid alike have the same *ending*.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import ACE, RANKS, TEN
from cutcard.blackjack.model.model import Model
from cutcard.blackjack.model.payoffs import DEALER_BUST, RESULTS
from cutcard.blackjack.model.rounds import ALONE, FURTHER, NEVER
from cutcard.blackjack.rules.variant import DEALER_NATURAL
from cutcard.core.cards import SUITS, Card
from cutcard.kernels.arrays import Flags, Ints

# The dealer's results, and last the ordinary bust.
OUTCOMES = len(RESULTS) + 1


class Endings(NamedTuple):
    """Money is in the model's chips. Endings are in the order of their claims."""

    of_hand: Ints  # By the hand's number in `rounds`.
    further: Ints  # [ending, outcome]: what it adds to a seat's other hands.
    leading: Ints  # [ending, outcome]: what the seat's highest ending wins besides.
    played: Flags  # By outcome: the hands are played, since no peek ends the round.
    kinds: Ints  # [rank, suit]: the card in `rounds`.
    naturals: Ints  # [the ace's suit, the ten's suit]: the hand in `rounds`.

    def alone(self, endings: Ints) -> Ints:
        return self.further[endings] + self.leading[endings]

    def together(self, first: Ints, second: Ints) -> Ints:
        """[first, second, outcome]"""
        lead = np.maximum.outer(first, second)
        return self.further[first, None] + self.further[second] + self.leading[lead]


@lru_cache(maxsize=32)
def endings_of(model: Model) -> Endings:
    rounds, dealers = model.rounds, (*RESULTS, DEALER_BUST)
    payouts = rounds.payouts[..., list(map(model.dealers.number, dealers))].astype(np.int64)
    further, leading = payouts[FURTHER], payouts[ALONE] - payouts[FURTHER]
    rows = np.column_stack([rounds.claims, leading, further])
    _, examples, of_hand = np.unique(rows, True, True, axis=0)
    played = [rounds.ends_round == NEVER or dealer != DEALER_NATURAL for dealer in dealers]
    kinds = [
        [model.deck.kinds.index(Card(pips, suit * (pips in model.suited_pips))) for suit in SUITS]
        for pips in range(1, RANKS + 1)
    ]
    naturals = rounds.openings[np.ix_(kinds[ACE], kinds[TEN])]
    pays = further[examples], leading[examples]
    return Endings(of_hand.ravel(), *pays, np.array(played), np.array(kinds), naturals)
