"""A player's own Blackjack mistakes as questions. Each cell of the chart is one thing to learn."""

from dataclasses import replace
from random import Random

from cutcard.blackjack.advice.bots import basic_move
from cutcard.blackjack.advice.real_cards import lone_view
from cutcard.blackjack.counting.counts import read_count
from cutcard.blackjack.drills.questions import question_against
from cutcard.blackjack.game.setting import cards_seen, setting
from cutcard.blackjack.game.view import View
from cutcard.blackjack.rules.hand import table_total
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.reading import describe
from cutcard.core.actions import Action
from cutcard.core.cards import Card, Cards
from cutcard.spec.drills import MistakeDrill, Question

ONLY_THE_COUNT = "plays that only the count changes"

# How often a like position has the upcard next door, so that the answer cannot be learnt by rote.
_NEXT_DOOR = 1 / 3
_TRIES = 500


class BlackjackMistakes(MistakeDrill[View]):
    def topic(self, leak: str, situation: str) -> str:
        return leak

    def question(self, view: View) -> Question:
        facts = f"{describe(view.rules)}. {setting(view)}{_count(view)}"
        if view.phase == "bet":
            prompt = f"Do you make the side bet {view.legal[0].name}?"
            return Question(prompt, (), legal=view.legal, setting=facts, view=view)
        hand = _hand(view)
        told = "You doubled, and drew the last card. " if hand.doubled else ""
        told += "This hand’s stake is free. " if hand.is_free else ""
        prompt = f"{told}What is your move?"
        return replace(
            question_against(view.upcards, prompt, hand.cards, view.legal), setting=facts, view=view
        )

    def alike(self, view: View, played: Action, best: Action, dice: Random) -> View | None:
        """The same total in other cards, from a fresh shoe. A play of the count's has none."""
        if view.phase == "bet" or view.own is None or played == basic_move(view):
            return None
        hand, held, deck = _hand(view), len(view.own.hands), [*view.rules.as_variant.deck]
        ranks = [card.pips for card in view.upcards]
        may_move = view.phase == "play" and "surrender" not in view.legal and len(ranks) == 1
        if may_move and dice.random() < _NEXT_DOOR:
            (pips,) = ranks
            ranks = [dice.choice({1: [10], 2: [3], 10: [9, 1]}.get(pips, [pips - 1, pips + 1]))]
        upcards: Cards = ()
        for pips in ranks:
            upcards += (dice.choice([card for card in deck if card.pips == pips]),)
            deck.remove(upcards[-1])
        cards = _other_cards(hand, held, deck, dice)
        if cards is None:
            return None
        other = lone_view(view.rules, _for_one_chip(hand, cards), upcards, held)
        if view.phase != "play":
            return replace(other, phase=view.phase, legal=view.legal)
        return other if len(other.legal) > 1 else None

    def also_right(self, view: View, leak: str) -> Action | None:
        """To learn the chart is to mend the leak, unless it was the chart that fell short."""
        return None if view.phase == "bet" or leak == ONLY_THE_COUNT else basic_move(view)


def _hand(view: View) -> PlayerHand:
    assert view.own
    return view.hand or view.own.hands[0]


def _count(view: View) -> str:
    if not (seen := cards_seen(view)):
        return ""
    decks = max(1, sum(view.unseen)) / len(view.rules.as_variant.deck)
    return f" The Hi-Lo true count is {read_count('hi-lo').sum(seen) / decks:+z.1f}."


def _for_one_chip(hand: PlayerHand, cards: Cards) -> PlayerHand:
    chip = hand.riding // 2 if hand.doubled else hand.riding
    return PlayerHand.of(cards, hand.stake // chip, hand.free // chip, hand.doubled)


def _other_cards(hand: PlayerHand, held: int, deck: list[Card], dice: Random) -> Cards | None:
    """A split hand keeps the rank that was split, and a doubled one all the ranks that it had."""

    def kind(cards: Cards) -> tuple[object, ...]:
        is_pair = len(cards) == 2 and cards[0].pips == cards[1].pips
        fixed = cards if hand.doubled or is_pair else cards[: held > 1]
        return table_total(cards), is_pair, [card.pips for card in fixed]

    tries = (tuple(dice.sample(deck, len(hand.cards))) for _ in range(_TRIES))
    return next((cards for cards in tries if kind(cards) == kind(hand.cards)), None)
