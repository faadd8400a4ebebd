"""Rounds for an audit, played by the variant alone. They are seeded, and rich in rare hands."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from cutcard.blackjack.model.compositions import HAND_COUNT, cards_of
from cutcard.blackjack.rules.hand import is_natural
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.variant import Variant
from cutcard.core.cards import SUITS, Card, Cards

_FREE_ROUNDS = 3_000
_BETS = (1, 5, 10_000)


class Turn(NamedTuple):
    """A hand that could move, as one of the `held` hands of its seat."""

    hand: PlayerHand
    held: int
    legal: tuple[str, ...]
    move: str


class SampleRound(NamedTuple):
    bet: int
    turns: list[Turn]  # There are none if the dealer's natural ended the round.
    hands: list[PlayerHand]
    dealer: Cards  # Played out, whether or not the hands need it.


def sample_rounds(variant: Variant) -> Iterator[SampleRound]:
    """Every two cards, every hand by its ranks, and every three in one suit. And random play."""
    dice, deck = Random(0), variant.deck
    alike = {(card.pips, card.suit): card for card in deck}
    hands: list[Cards] = [*combinations_with_replacement(deck, 2)]
    for ranks in map(cards_of, range(HAND_COUNT)):
        hands.append(tuple(alike[card.pips, dice.choice(SUITS)] for card in ranks))
        if len(ranks) == 3:
            hands += [tuple(alike[card.pips, suit] for card in ranks) for suit in SUITS]
    hands += [()] * _FREE_ROUNDS
    for cards in dice.sample(hands, len(hands)):
        # A few cards, drawn again and again, make pairs, long hands and hands of one suit.
        few = [*cards, *dice.sample(deck, dice.choice((1, 2, 3, 6)))]
        yield _play(variant, list(cards), few, dice)


def _play(variant: Variant, stack: list[Card], few: list[Card], dice: Random) -> SampleRound:
    """The player hits until the stack is used up."""

    def drawn_to(hand: PlayerHand) -> PlayerHand:
        return hand.holding((*hand.cards, stack.pop() if stack else dice.choice(few)))

    bet, dealer = dice.choice(_BETS), tuple(dice.choices(few, k=2))
    while variant.dealer_hits(dealer):
        dealer = (*dealer, dice.choice(few))
    waiting, turns = [drawn_to(drawn_to(PlayerHand.of((), bet)))], []
    if variant.peeks and is_natural(dealer):
        return SampleRound(bet, [], [variant.finished(waiting[0])], dealer)
    hands: list[PlayerHand] = []
    while waiting:
        held, hand = len(hands) + len(waiting), waiting.pop()
        hand = drawn_to(hand) if len(hand.cards) == 1 else hand
        legal = variant.moves(hand, held)
        move = "hit" if stack and "hit" in legal else dice.choice(legal)
        turns.append(Turn(hand, held, legal, move))
        if move == "split":
            waiting += reversed(variant.split(hand))
        elif move in ("hit", "double"):
            waiting.append(drawn_to(hand if move == "hit" else variant.doubled(hand)))
        else:
            hands.append(variant.finished(hand, move, held))
    return SampleRound(bet, turns, hands, dealer)
