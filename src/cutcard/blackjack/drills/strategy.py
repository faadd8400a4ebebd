"""The basic strategy drill, with the kinds of hand that each variant adds to the chart."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from cutcard.blackjack.advice.bots import kept_chart
from cutcard.blackjack.charts.chart import chart_rows
from cutcard.blackjack.drills.questions import question_against
from cutcard.blackjack.game.events import called
from cutcard.blackjack.rules.hand import TWENTY_ONE, is_natural, table_total
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.reading import make_rules
from cutcard.core.actions import Action, Option, find_legal
from cutcard.core.cards import Cards
from cutcard.core.text import listed
from cutcard.spec.drills import Exercise, Verdict

_ASK = "What does basic strategy say?"


class _Position(NamedTuple):
    """`held` is how many hands the seat holds, and `told` what the cards do not show."""

    hand: PlayerHand
    upcards: Cards
    held: int = 1
    told: str = ""


def basic_strategy(dice: Random, house_rules: Mapping[str, object]) -> Exercise:
    rules = make_rules(house_rules)
    position = _position(dice, rules)
    hand, upcards, held, told = position
    moves = rules.as_variant.moves(hand, held)
    if "surrender" in rules.as_variant.offers(upcards[0]) and len(hand.cards) == 2 and held == 1:
        moves += ("surrender",)
    legal = tuple(map(Action, moves))

    def mark(answer: str) -> Verdict:
        return _marked(find_legal(Action(answer), legal), position, legal, rules)

    return Exercise(question_against(upcards, f"{told} {_ASK}".strip(), hand.cards, legal), mark)


def _marked(move: Action, position: _Position, legal: tuple[Action, ...], rules: Rules) -> Verdict:
    from cutcard.blackjack.advice.moves import advise  # Loads Numba.

    hand, upcards, held, _ = position
    charted = kept_chart(rules).move(hand.cards, upcards, legal, hand.is_free)
    advice = advise(
        hand.cards, upcards, rules, hands=held, free_hand=hand.is_free, doubled=hand.doubled
    )
    total = called(hand.total, hand.soft)
    if len(hand.cards) > 2 and not hand.doubled:
        total += f" in {len(hand.cards)} cards"
    told = (
        f"With {total} against {listed(card.name for card in upcards)}, the chart says {charted}."
    )
    if advice.best != charted:
        told += f" For these very cards it is better to {advice.best}, so both count as right."
    told += f" {advice.summary}"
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
        moves = rules.as_variant.moves(position.hand, position.held)
        if len(moves) > 1 and not is_natural(position.upcards):
            return position


def _opening(dice: Random, rules: Rules) -> _Position:
    """Pairs and soft hands come as often as hard ones, and the obvious totals never."""
    wanted = dice.choice(("pair", "soft", "hard"))
    face_up = rules.as_variant.face_up
    # Against two cards hardly any total is obvious.
    hard = range(8, 18) if face_up == 1 else range(5, TWENTY_ONE)
    while True:
        first, second, *upcards = dice.sample(rules.as_variant.deck, 2 + face_up)
        total, soft = table_total((first, second))
        kind = "pair" if first.rank == second.rank else "soft" if soft else "hard"
        if kind == wanted and total < TWENTY_ONE and (kind != "hard" or total in hard):
            return _Position(PlayerHand.of((first, second)), tuple(upcards))


def _long_hand(dice: Random, rules: Rules) -> _Position:
    variant = rules.as_variant
    most = 5 if variant.pays_long_hands else 3
    length = dice.randint(3, most)
    if 0 < rules.charlie_cards <= length:
        return _opening(dice, rules)
    while True:
        cards = tuple(dice.sample(variant.deck, variant.face_up + length))
        hand = PlayerHand.of(cards[variant.face_up :])
        if 9 <= hand.total <= (19 if hand.soft else 17):
            return _Position(hand, cards[: variant.face_up])


def _doubled_hand(dice: Random, rules: Rules) -> _Position:
    while True:
        upcard, *cards = dice.sample(rules.as_variant.deck, 4)
        before, soft = table_total(tuple(cards[:2]))
        hand = PlayerHand.of(tuple(cards), stake=2, doubled=True)
        if before in (10, 11) and not soft and hand.total <= 17:
            return _Position(hand, (upcard,), told="You doubled, and drew the last card.")


def _free_hand(dice: Random, rules: Rules) -> _Position:
    """The card that was split comes first, and tens are never split for free."""
    while True:
        opening = _opening(dice, rules)
        if opening.hand.cards[0].pips != 10:
            hand = PlayerHand.of(opening.hand.cards, stake=0, free=1)
            return _Position(hand, opening.upcards, 2, "You split, and this hand’s stake is free.")
