"""The chance of each result of a round by plain recursion, with every card dealt out.

It asks the variant as the game does, and shares nothing else with the solver. A shoe is a sorted
tuple of cards. The hole card is dealt last, which changes no chance.
"""

from collections import Counter
from functools import cache

from cutcard import Card
from cutcard.blackjack.rules.hand import is_natural
from cutcard.blackjack.rules.player_hand import PlayerHand
from tests.blackjack.solver.plain_variants import drawn, draws


def deals(shoe, cards):
    if not cards:
        return [((), 1, shoe)]
    return [
        ((card, *more), chance * share, left)
        for card, chance, rest in draws(shoe)
        for more, share, left in deals(rest, cards - 1)
    ]


def mixed(cases):
    results = Counter()
    for chance, found in cases:
        for result, share in found.items():
            results[result] += chance * share
    return results


def plain_distribution(rules, shoe, chart):
    variant = rules.as_variant

    @cache
    def dealer(pips, cards):
        if not variant.dealer_hits(cards):
            return {cards: 1}
        return mixed((p, dealer(rest, tuple(sorted((*cards, c))))) for c, p, rest in draws(pips))

    def settle(shoe, shown, hands, peeked):
        """Against the dealer's hands that end the round at the peek, or against the others."""
        ends = dealer(tuple(Card(card.pips) for card in shoe), tuple(Card(c.pips) for c in shown))
        return mixed(
            (chance, {float(variant.net(hands, end)): 1})
            for end, chance in ends.items()
            if (variant.peeks and is_natural(end)) == peeked
        )

    @cache
    def play(shoe, shown, hands, done):
        """The first of `hands` is in play, and the others have one card each."""
        if not hands:
            return settle(shoe, shown, done, peeked=False)
        (hand, *waiting), held, move = hands, len(hands) + len(done), "hit"
        if len(hand.cards) > 1:
            move = chart.move(hand.cards, shown, variant.moves(hand, held), hand.is_free)
        if move == "split":
            return play(shoe, shown, (*variant.split(hand), *waiting), done)
        if move not in ("hit", "double"):
            return play(shoe, shown, tuple(waiting), (*done, variant.finished(hand, move, held)))
        hand = variant.doubled(hand) if move == "double" else hand
        return mixed(
            (p, play(rest, shown, (drawn(hand, c), *waiting), done)) for c, p, rest in draws(shoe)
        )

    def outcomes(shoe, shown, hand):
        early = "surrender" in variant.offers_to(hand, shown[0])
        if early and chart.move(hand.cards, shown, ("surrender", "decline")) == "surrender":
            given_up = [variant.finished(hand, "surrender")]
            return settle(shoe, shown, given_up, True) + settle(shoe, shown, given_up, False)
        at_peek = settle(shoe, shown, [variant.finished(hand)], True)
        return at_peek if is_natural(shown) else at_peek + play(shoe, shown, (hand,), ())

    return mixed(
        (chance * share, outcomes(left, shown, PlayerHand.of(cards)))
        for shown, chance, rest in deals(shoe, variant.face_up)
        for cards, share, left in deals(rest, 2)
    )
