"""The basic strategy drill, with the kinds of hand that each variant adds to the chart."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from cutcard.blackjack.advice.bots import kept_chart
from cutcard.blackjack.charts.chart import chart_rows
from cutcard.blackjack.game.events import called
from cutcard.blackjack.rules.hand import TWENTY_ONE, table_total
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.reading import make_rules
from cutcard.core.actions import Action, Option, find_legal
from cutcard.core.cards import Card
from cutcard.spec.drills import Exercise, Question, Verdict

_ASK = "What does basic strategy say?"


class _Position(NamedTuple):
    """`held` is how many hands the seat holds, and `told` what the cards do not show."""

    hand: PlayerHand
    upcard: Card
    held: int = 1
    told: str = ""


def basic_strategy(dice: Random, house_rules: Mapping[str, object]) -> Exercise:
    rules = make_rules(house_rules)
    position = _position(dice, rules)
    hand, upcard, held, told = position
    moves = rules.as_variant.moves(hand, held)
    if "surrender" in rules.as_variant.offers(upcard) and len(hand.cards) == 2 and held == 1:
        moves += ("surrender",)
    legal = tuple(map(Action, moves))

    def mark(answer: str) -> Verdict:
        return _marked(find_legal(Action(answer), legal), position, legal, rules)

    return Exercise(Question(f"{told} {_ASK}".strip(), hand.cards, upcard, legal), mark)


def _marked(move: Action, position: _Position, legal: tuple[Action, ...], rules: Rules) -> Verdict:
    from cutcard.blackjack.advice.moves import advise  # Loads Numba.

    hand, upcard, held, _ = position
    charted = kept_chart(rules).move(hand.cards, upcard, legal, hand.is_free)
    advice = advise(
        hand.cards, upcard, rules, hands=held, free_hand=hand.is_free, doubled=hand.doubled
    )
    total = called(hand.total, hand.soft)
    if len(hand.cards) > 2 and not hand.doubled:
        total += f" in {len(hand.cards)} cards"
    told = f"With {total} against {upcard.name}, the chart says {charted}."
    if advice.best != charted:
        told += f" For these very cards it is better to {advice.best}, so both count as right."
    ranked = sorted(advice.ev.items(), key=lambda item: -item[1])
    values = tuple(Option(Action(name), value) for name, value in ranked)
    return Verdict(move in (charted, advice.best), told, options=values)


def _position(dice: Random, rules: Rules) -> _Position:
    """Half are opening hands. The rest are shared among whatever else these rules make matter."""
    tables = chart_rows(rules)
    others = {
        _long_hand: rules.as_variant.pays_long_hands or rules.double_any_cards,
        _doubled_hand: "rescue" in tables and rules.double_on != "none",
        _free_hand: "free_hard" in tables,
    }
    kinds = [kind for kind, matters in others.items() if matters]
    deal = dice.choice(kinds) if kinds and dice.random() < 0.5 else _opening
    while True:
        position = deal(dice, rules)
        if len(rules.as_variant.moves(position.hand, position.held)) > 1:
            return position


def _opening(dice: Random, rules: Rules) -> _Position:
    """Pairs and soft hands come as often as hard ones, and the obvious totals never."""
    wanted = dice.choice(("pair", "soft", "hard"))
    while True:
        first, second, upcard = dice.sample(rules.as_variant.deck, 3)
        total, soft = table_total((first, second))
        kind = "pair" if first.rank == second.rank else "soft" if soft else "hard"
        if kind == wanted and total < TWENTY_ONE and (kind != "hard" or 8 <= total <= 17):
            return _Position(PlayerHand.of((first, second)), upcard)


def _long_hand(dice: Random, rules: Rules) -> _Position:
    most = 5 if rules.as_variant.pays_long_hands else 3
    length = dice.randint(3, most)
    if rules.charlie_cards == length:
        return _opening(dice, rules)
    while True:
        upcard, *cards = dice.sample(rules.as_variant.deck, 1 + length)
        hand = PlayerHand.of(tuple(cards))
        if 9 <= hand.total <= (19 if hand.soft else 17):
            return _Position(hand, upcard)


def _doubled_hand(dice: Random, rules: Rules) -> _Position:
    while True:
        upcard, *cards = dice.sample(rules.as_variant.deck, 4)
        before, soft = table_total(tuple(cards[:2]))
        hand = PlayerHand.of(tuple(cards), stake=2, doubled=True)
        if before in (10, 11) and not soft and hand.total <= 17:
            return _Position(hand, upcard, told="You doubled, and drew the last card.")


def _free_hand(dice: Random, rules: Rules) -> _Position:
    """The card that was split comes first, and tens are never split for free."""
    while True:
        opening = _opening(dice, rules)
        if opening.hand.cards[0].pips != 10:
            hand = PlayerHand.of(opening.hand.cards, stake=0, free=1)
            return _Position(hand, opening.upcard, 2, "You split, and this hand’s stake is free.")
