"""A whole round as look-ups, from the deal to what the seat is paid.

A card is its kind, and a *hand* or a *dealer* is its number. Money is in chips so small that every
payout is whole.

A seat's hands may be tied together, as when a dealer's natural takes one bet from them all. So the
hand with the highest *claim* is paid as if it were ALONE, and each of the others is paid what it
adds as a FURTHER hand.
"""

import math
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.dealer import DealerHands
from cutcard.blackjack.model.player import INSURANCE, PlayerHands
from cutcard.blackjack.rules.hand import is_natural
from cutcard.blackjack.rules.variant import Chips, Variant
from cutcard.core.errors import InvalidError
from cutcard.kernels.arrays import Flags, Ints
from cutcard.kernels.jit import step

ALONE, FURTHER = range(2)
NEVER = -1
# The simulator adds up the squares of payouts, in 64 bits.
_MOST_CHIPS = 10**7


class RoundTables(NamedTuple):
    dealer_cards: int  # How many the dealer takes in the deal.
    hole_cards: int  # How many of those are face down.
    dealer_openings: Ints  # [the dealer's first card, the next] → dealer
    columns: Ints  # [the dealer's first card, the next] → column
    ends_round: int  # The dealer that ends the round before play, or NEVER.
    openings: Ints  # [first card, second card] → hand
    early_surrender: Flags  # [hand as dealt, column]
    after_draw: Ints  # [0 for a hit or 1 for a double, hand, card] → hand
    split_stakes: Ints  # [pair, first or second half] → its kind of stake
    after_split: Ints  # [kind of stake, hands held − 2, card, drawn card] → hand
    given_up: Ints  # [hand] → what a surrender or a rescue makes of it
    draw_limits: Ints  # [hand] → the first dealer that need not draw against it
    dealer_after_draw: Ints  # [dealer, card] → dealer
    bet: int  # The first bet, in chips.
    payouts: Ints  # [ALONE or FURTHER, hand, dealer] → chips
    claims: Ints  # [hand]


@step
def seat_pay(rounds: RoundTables, hands: Ints, dealer: int) -> int:
    """The chips that a seat wins with these finished hands."""
    won, lead = 0, hands[0]
    for hand in hands:
        won += rounds.payouts[FURTHER, hand, dealer]
        if rounds.claims[hand] > rounds.claims[lead]:
            lead = hand
    return int(won - rounds.payouts[FURTHER, lead, dealer] + rounds.payouts[ALONE, lead, dealer])


def round_tables(variant: Variant, hands: PlayerHands, dealers: DealerHands) -> RoundTables:
    kinds, taken = hands.deck.kinds, variant.face_up + variant.hole_cards
    deals = [[(first, second)[:taken] for second in kinds] for first in kinds]
    natural = [*map(is_natural, dealers.all)].index(True)
    duties = [variant.dealer_duty(example.hand) for example in hands.all]
    duties[INSURANCE] = "check"
    offers = [[variant.offers_to(one.hand, up) for up, *_ in dealers.shown] for one in hands.all]
    bet, payouts = _payouts(variant, hands, dealers)
    return RoundTables(
        dealer_cards=taken,
        hole_cards=variant.hole_cards,
        dealer_openings=_numbers([list(map(dealers.number, row)) for row in deals]),
        columns=_numbers([list(map(dealers.column, row)) for row in deals]),
        ends_round=natural if variant.peeks else NEVER,
        openings=_numbers(hands.openings),
        early_surrender=np.array([["surrender" in made for made in row] for row in offers]),
        after_draw=_numbers([hands.after_draw["hit"], hands.after_draw["double"]]),
        split_stakes=_numbers(hands.split_stakes),
        after_split=_numbers(hands.after_split or [[hands.openings]]),
        given_up=_numbers(hands.given_up),
        draw_limits=_numbers([dealers.draw_limits[duty] for duty in duties]),
        dealer_after_draw=_numbers(
            [[dealers.number((*cards, card)) for card in kinds] for cards in dealers.drawing]
        ),
        bet=bet,
        payouts=payouts,
        claims=_numbers((payouts[FURTHER] - payouts[ALONE]).sum(axis=1)),
    )


def _payouts(variant: Variant, hands: PlayerHands, dealers: DealerHands) -> tuple[int, Ints]:
    """The least bet on which every payout is whole, and the payouts at that bet."""
    endings = {hands.ending(example.hand): example.hand for example in hands.all}
    pays: list[list[list[Chips]]] = [
        [[variant.net([hand] * held, dealer) for dealer in dealers.all] for held in (1, 2)]
        for hand in endings.values()
    ]
    insurance = [variant.insurance_payout(1, dealer) for dealer in dealers.all]
    bets = np.array([*pays, [insurance, insurance]], object)
    bet = math.lcm(*(Fraction(won).limit_denominator().denominator for won in set(bets.flat)))
    if abs(bets).max() * bet > _MOST_CHIPS:
        raise InvalidError("blackjack_pays is too fine to deal beside such high bonuses: round it")
    chips = _numbers(np.rint(bets.astype(float) * bet))
    chips[:, FURTHER] -= chips[:, ALONE]
    places = {ending: place for place, ending in enumerate(endings)}
    rows = [places[hands.ending(example.hand)] for example in hands.all]
    rows[INSURANCE] = len(endings)
    return bet, chips[rows].swapaxes(0, 1).copy()


def _numbers(rows: object) -> Ints:
    return np.array(rows, np.int32)
