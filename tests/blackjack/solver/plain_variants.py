"""Any variant by plain recursion, card by card and suit by suit, with split hands side by side.

It asks the variant as the game does, and shares nothing else with the solver. The dealer must peek.
A shoe is a sorted tuple of cards.
"""

from collections import Counter
from functools import cache

from cutcard import Card
from cutcard.blackjack.rules.hand import is_natural
from cutcard.blackjack.rules.player_hand import PlayerHand

_ORDER = ("stand", "hit", "double", "rescue")
_NATURAL = (Card(1), Card(10))


@cache
def without(shoe, *cards):
    rest = list(shoe)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


@cache
def draws(shoe):
    assert shoe, "the shoe ran out"
    return [(card, n / len(shoe), without(shoe, card)) for card, n in Counter(shoe).items()]


def drawn(hand, card):
    """Only the first card's place matters: it may have been split."""
    return hand.holding((hand.cards[0], *sorted((*hand.cards[1:], card))))


class PlainVariant:
    """Against one upcard. `shoe` lacks the upcard only. With a chart, that is how it plays on."""

    def __init__(self, rules, shoe, upcard, chart=None):
        self.variant, self.shoe, self.upcard, self.chart = rules.as_variant, shoe, upcard, chart
        for name in ("passes", "player_draws", "dealer", "settle", "value", "choose", "play_split"):
            setattr(self, name, cache(getattr(self, name)))

    def passes(self, shoe):
        """The chance that the peek finds no natural."""
        return sum(not is_natural((self.upcard, card)) for card in shoe) / len(shoe)

    def player_draws(self, shoe):
        weighed = [
            (c, p * self.passes(rest) / self.passes(shoe), rest) for c, p, rest in draws(shoe)
        ]
        return [draw for draw in weighed if draw[1] > 0]

    def dealer(self, pips, cards):
        """The chance of each last hand. Suits are nothing to the dealer, so it is dealt none."""
        if not self.variant.dealer_hits(cards):
            return {cards: 1}
        options = [draw for draw in draws(pips) if not is_natural((*cards, draw[0]))]
        possible, ends = sum(chance for _, chance, _ in options), Counter()
        for card, chance, rest in options:
            for end, share in self.dealer(rest, tuple(sorted((*cards, card)))).items():
                ends[end] += share * chance / possible
        return ends

    def settle(self, shoe, hand):
        ends = self.dealer(tuple(Card(card.pips) for card in shoe), (self.upcard,))
        pays = {end: self.variant.payout(hand, self.variant.outcome(hand, end)) for end in ends}
        return sum(chance * float(pays[end]) for end, chance in ends.items())

    def ended(self, hand, move, held):
        status = {"surrender": "surrendered", "rescue": "rescued"}.get(move)
        return hand.ended(status or self.variant.status(hand, held))

    def value(self, hand, move, held):
        """After the peek, as if no other hand had taken cards."""
        shoe = without(self.shoe, *hand.cards)
        if move not in ("hit", "double"):
            return self.settle(shoe, self.ended(hand, move, held))
        hand = self.variant.doubled(hand) if move == "double" else hand
        larger = [(drawn(hand, card), chance) for card, chance, _ in self.player_draws(shoe)]
        return sum(p * self.value(one, self.choose(one, held), held) for one, p in larger)

    def choose(self, hand, held):
        moves = self.variant.moves(hand, held)
        if len(moves) == 1:
            return moves[0]
        if self.chart:
            return self.chart.move(hand.cards, self.upcard, moves, hand.is_free)
        if "split" in moves:
            return "split"
        values = {move: self.value(hand, move, held) for move in sorted(moves, key=_ORDER.index)}
        return next(move for move in values if values[move] > max(values.values()) - 1e-12)

    def play_split(self, shoe, hands, held, done):
        """The first of `hands` is in play, and the others have one card each."""
        if not hands:
            return sum(self.settle(shoe, hand) for hand in done)
        hand, *waiting = hands
        move = "hit" if len(hand.cards) == 1 else self.choose(hand, held)
        if move == "split":
            return self.play_split(shoe, (*self.variant.split(hand), *waiting), held + 1, done)
        if move not in ("hit", "double"):
            done = (*done, self.ended(hand, move, held))
            return self.play_split(shoe, tuple(waiting), held, done)
        hand = self.variant.doubled(hand) if move == "double" else hand
        return sum(
            chance * self.play_split(rest, (drawn(hand, card), *waiting), held, done)
            for card, chance, rest in self.player_draws(shoe)
        )

    def move_value(self, hand, move, held=1):
        if move != "split":
            return self.value(hand, move, held)
        shoe = without(self.shoe, *hand.cards)
        return self.play_split(shoe, self.variant.split(hand), held + 1, ())

    def values(self, hand, held=1):
        """Each legal move's value after the peek."""
        return {move: self.move_value(hand, move, held) for move in self.variant.moves(hand, held)}

    def opening(self, cards):
        """The value of two cards as dealt, before the peek. Early surrender is not offered."""
        hand, passes = PlayerHand.of(cards), self.passes(without(self.shoe, *cards))
        ended = self.ended(hand, "stand", 1)
        lost = self.variant.payout(ended, self.variant.outcome(ended, _NATURAL))
        if self.chart:
            return (1 - passes) * lost + passes * self.move_value(hand, self.choose(hand, 1))
        return (1 - passes) * lost + passes * max(self.values(hand).values())


def round_value(rules, shoe, chart=None):
    value = 0
    for upcard, up_chance, rest in draws(shoe):
        plain = PlainVariant(rules, rest, upcard, chart)
        for first, first_chance, after_first in draws(rest):
            for second, chance, _ in draws(after_first):
                value += up_chance * first_chance * chance * plain.opening((first, second))
    return value
