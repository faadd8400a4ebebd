"""Hole-card rules, Double Exposure and bonuses by plain recursion, with split hands side by side.

It asks the rules only for the legal moves. What a seat is paid is written out again here, from the
manual. The dealer's second card is drawn last, so values are those before any peek.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

from cutcard import Card, parse_cards
from cutcard.blackjack.rules.hand import is_natural, table_total
from tests.blackjack.solver.plain_variants import draws, without

NATURAL = "natural"


class Done(NamedTuple):
    total: int
    stake: int
    is_charlie: bool
    bonus: float


class PlainHouse:
    """`shoe` lacks the `upcards`. `bonuses` is the mapping that the rules were made with."""

    def __init__(self, rules, bonuses, shoe, upcards, chart=None):
        self.rules, self.bonuses, self.shoe = rules, bonuses, shoe
        self.upcards, self.chart = upcards, chart
        for name in ("dealer", "done", "settle", "value", "choose", "play_split"):
            setattr(self, name, cache(getattr(self, name)))

    def dealer(self, pips, cards):
        total, soft = table_total(cards)
        if not self.rules.dealer_hits(total, soft):
            return {NATURAL if is_natural(cards) else total: 1}
        ends = Counter()
        for card, chance, rest in draws(pips):
            for end, share in self.dealer(rest, tuple(sorted((*cards, card)))).items():
                ends[end] += share * chance
        return ends

    def ends(self, shoe):
        return self.dealer(tuple(Card(card.pips) for card in shoe), self.upcards)

    def done(self, cards, stake=1):
        total, odds = table_total(cards)[0], [0]
        for name, pays in self.bonuses.items() if total == 21 and stake == 1 else ():
            ranks = name.removeprefix("suited ")
            if name.endswith("cards"):
                odds.append(pays * (len(cards) >= int(name.split()[0])))
            elif ranks != "blackjack" and (ranks == name or _is_suited(cards)):
                odds.append(pays * (_pips(parse_cards(ranks)) == _pips(cards)))
        return Done(total, stake, self.rules.is_charlie(cards), max(odds))

    def pay(self, hands, end):
        if end == NATURAL:
            left = [hand for hand in hands if hand.total <= 21 and not hand.is_charlie]
            busted = sum(hand.stake for hand in hands if hand.total > 21)
            settled = sum(hand.stake for hand in hands if hand.is_charlie) - busted
            taken = {"bb+1": bool(left), "obbo": len(left), "enhc": sum(h.stake for h in left)}
            hole_card = self.rules.hole_card
            return settled - taken[hole_card] if hole_card in taken else -1
        return sum(self.hand_pay(hand, end) for hand in hands)

    def hand_pay(self, hand, end):
        if hand.total > 21:
            return -hand.stake
        if hand.bonus or hand.is_charlie or end > 21 or hand.total > end:
            return hand.bonus or hand.stake
        return 0 if hand.total == end and self.rules.variant == "classic" else -hand.stake

    def settle(self, shoe, hands):
        return sum(chance * self.pay(hands, end) for end, chance in self.ends(shoe).items())

    def value(self, cards, move, held, others=()):
        """As if no other hand had taken cards."""
        shoe = without(self.shoe, *cards)
        if move == "surrender":
            return -0.5 - self.ends(shoe).get(NATURAL, 0) / 2
        if move == "stand":
            return self.settle(shoe, (*others, self.done(cards)))
        value = 0
        for card, chance, rest in draws(shoe):
            larger = _drawn(cards, card)
            if move == "double":
                value += chance * self.settle(rest, (*others, self.done(larger, 2)))
            else:
                value += chance * self.value(
                    larger, self.choose(larger, held, others), held, others
                )
        return value

    def choose(self, cards, held, others=()):
        moves = self.rules.moves(cards, held)
        if len(moves) == 1:
            return moves[0]
        if self.chart:
            return self.chart.move(cards, self.upcards, moves)
        if "split" in moves:
            return "split"
        ordered = [move for move in ("stand", "hit", "double") if move in moves]
        values = {move: self.value(cards, move, held, others) for move in ordered}
        return next(move for move in values if values[move] > max(values.values()) - 1e-12)

    def play_split(self, shoe, hands, held, done):
        if not hands:
            return self.settle(shoe, done)
        cards, waiting = hands[0], hands[1:]
        move = "hit" if len(cards) == 1 else self.choose(cards, held)
        if move == "split":
            return self.play_split(shoe, (cards[:1], cards[1:], *waiting), held + 1, done)
        if move == "stand":
            return self.play_split(shoe, waiting, held, tuple(sorted((*done, self.done(cards)))))
        value = 0
        for card, chance, rest in draws(shoe):
            larger = _drawn(cards, card)
            if move == "double":
                finished = tuple(sorted((*done, self.done(larger, 2))))
                value += chance * self.play_split(rest, waiting, held, finished)
            else:
                value += chance * self.play_split(rest, (larger, *waiting), held, done)
        return value

    def move_value(self, cards, move):
        shoe = without(self.shoe, *cards)
        if move == "split":
            return self.play_split(shoe, (cards[:1], cards[1:]), 2, ())
        if not is_natural(cards):
            return self.value(cards, move, 1)
        suited = _is_suited(cards) and self.bonuses.get("suited blackjack")
        pushes = self.ends(shoe).get(NATURAL, 0) * (self.rules.variant == "classic")
        return (suited or self.rules.blackjack_pays) * (1 - pushes)

    def values(self, cards):
        return {move: self.move_value(cards, move) for move in self.rules.moves(cards)}

    def opening(self, cards):
        if is_natural(self.upcards):
            return self.move_value(cards, "stand")
        if self.chart:
            return self.move_value(cards, self.choose(cards, 1))
        return max(self.values(cards).values())


def round_value(rules, bonuses, shoe, chart=None):
    deals = Counter({(card,): chance for card, chance, _ in draws(shoe)})
    if rules.hole_card == "exposed":
        deals = _two_cards(shoe)
    value = 0
    for upcards, chance in deals.items():
        plain = PlainHouse(rules, bonuses, without(shoe, *upcards), upcards, chart)
        value += chance * sum(p * plain.opening(two) for two, p in _two_cards(plain.shoe).items())
    return value


def _two_cards(shoe):
    deals = Counter()
    for first, first_chance, rest in draws(shoe):
        for second, chance, _ in draws(rest):
            deals[tuple(sorted((first, second)))] += first_chance * chance
    return deals


def _drawn(cards, card):
    return (cards[0], *sorted((*cards[1:], card)))


def _is_suited(cards):
    return len({card.suit for card in cards}) == 1 and cards[0].suit != ""


def _pips(cards):
    return sorted(card.pips for card in cards)
