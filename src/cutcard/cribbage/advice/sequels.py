"""What may follow a card: the next player's reply, and one's own answer to that."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cutcard.core.cards import BARE_RANKS, SUITS, Card, Cards
from cutcard.cribbage.evaluators.values import CardValuation
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.cards import without
from cutcard.cribbage.rules.pegging import MAX_COUNT, Peg, fits, peg

# Replies rarer than this are not worth naming.
RARE = 0.005


class Reply(NamedTuple):
    """A rank that the next player may hold and could lay, what it pegs, and whether that wins."""

    card: Card
    points: int
    wins: bool


class Answer(NamedTuple):
    """One's own best card after a `reply` that comes with this chance, and what it pegs."""

    reply: Card
    chance: float
    card: Card
    points: int


@dataclass(frozen=True)
class Sequel:
    view: View
    cards: CardValuation
    card: Card

    @cached_property
    def scored(self) -> Peg:
        return peg(self._pile)

    @cached_property
    def answerer(self) -> int | None:
        """The other seat that has the next turn in this count."""
        return self.view.next_to_answer if self.scored.count < MAX_COUNT else None

    @property
    def is_opposed(self) -> bool:
        return self.answerer in self.view.rules.layout.opponents(self.view.seat)

    @cached_property
    def wins(self) -> bool:
        """Whether the card ends the game, with the point for a go if nobody can follow it."""
        count = self.scored.count
        is_last = self.answerer is None and not any(fits(card, count) for card in self._rest)
        return self.is_enough(self.view.seat, self.scored.total + (is_last and count < MAX_COUNT))

    def is_enough(self, seat: int, points: int) -> bool:
        return bool(self.view.scores) and self.view.scores[seat] + points >= self.view.rules.target

    @cached_property
    def replies(self) -> list[Reply]:
        """All that the rules and the cards already seen allow."""
        view, seat, replies = self.view, self.answerer, []
        if seat is None or self.wins:
            return []
        others = (laid.card for laid in view.played if laid.seat != view.seat)
        seen = [card.rank for card in (*view.kept, *view.discarded, *others, view.starter) if card]
        lowest = view.lowest_held[seat]
        for card in BARE_RANKS:
            is_left = seen.count(card.rank) < len(SUITS) and card.pips >= lowest
            if is_left and fits(card, self.scored.count):
                points = peg((*self._pile, card)).total
                replies.append(Reply(card, points, self.is_enough(seat, points)))
        return replies

    @cached_property
    def scoring(self) -> list[Card]:
        return [reply.card for reply in self.replies if reply.points]

    @cached_property
    def winning(self) -> list[Card]:
        return [reply.card for reply in self.replies if reply.wins]

    def holding(self, ranks: list[Card]) -> float:
        """The chance that the next player has one of these."""
        return self.cards.chance_of_holding(ranks) if ranks else 0.0

    @property
    def go(self) -> float:
        """The chance that an opponent has the next turn, and no card that fits."""
        return self._chances[-1]

    @cached_property
    def risk(self) -> float:
        """The mean points of an opponent's reply, unless it wins."""
        going_on = (reply for reply in self.replies if not reply.wins)
        return sum(self._chances[reply.card.rank - 1] * reply.points for reply in going_on)

    @cached_property
    def answers(self) -> list[Answer]:
        """Those that score, where the game goes on and no third player comes between."""
        answers = []
        for reply in self.replies if self.view.rules.players == 2 else ():
            pile, chance = (*self._pile, reply.card), self._chances[reply.card.rank - 1]
            fitting = [
                card for card in self._rest if fits(card, self.scored.count + reply.card.pips)
            ]
            if fitting and chance >= RARE and not reply.wins:
                points, card = max((peg((*pile, card)).total, card) for card in fitting)
                answers.append(Answer(reply.card, chance, card, points))
        return [answer for answer in answers if answer.points]

    @property
    def _pile(self) -> Cards:
        return (*self.view.pile, self.card)

    @cached_property
    def _rest(self) -> Cards:
        return without(self.view.hand, (self.card,))

    @cached_property
    def _chances(self) -> list[float]:
        """Of each reply by an opponent, by rank and then of a go."""
        if self.is_opposed and not self.wins:
            return self.cards.replies(self.card)
        return [0.0] * (len(BARE_RANKS) + 1)
