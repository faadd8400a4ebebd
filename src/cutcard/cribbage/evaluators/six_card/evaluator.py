"""The evaluator, and its chances of winning where there is no keep or card to choose."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from cutcard.cribbage.engine import tables
from cutcard.cribbage.engine.position import GO
from cutcard.cribbage.engine.ranks import DEALER, PONE
from cutcard.cribbage.engine.search import WIN
from cutcard.cribbage.evaluators.six_card.cards import SearchedCards
from cutcard.cribbage.evaluators.six_card.keeps import WeighedKeeps
from cutcard.cribbage.evaluators.six_card.objectives import Needs, as_chance, needs_of, role_of
from cutcard.cribbage.evaluators.values import Evaluator
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.show import count_show


def evaluator_with(
    keeps: Callable[[View, bool], WeighedKeeps], cards: Callable[[View], SearchedCards]
) -> Evaluator:
    return Evaluator(keeps, cards, partial(_win_chance, keeps), _chance_in_show, _usual_margin)


def _win_chance(keeps: Callable[[View, bool], WeighedKeeps], view: View) -> float:
    if view.phase == "shuffle":
        return _for_seat(view, _before_deal(needs_of(view)))
    if view.phase == "show":
        return _chance_in_show(view, missed=0)
    if view.phase == "play":
        pegger = SearchedCards(view).pegger
        return as_chance(pegger.expected()[GO, WIN])
    # The first option keeps the first four cards.
    return keeps(replace(view, hand=view.kept + view.discarded), True).values()[0].win or 0.0


def _before_deal(needs: Needs) -> float:
    """Pone's chance of winning, less the dealer's."""
    pone, dealer = tables.load().results[needs].sum(axis=1)
    return float(pone - dealer)


def _chance_in_show(view: View, missed: int) -> float:
    """With `missed` points of the hand now turned going to the other player."""
    hands = {role_of(view, seat): view.laid_by(seat) for seat in (0, 1)}
    gains = [(role, count_show(hands[role], view.starter).total) for role in (PONE, DEALER)]
    if view.turned[-1].crib:
        gains.append((DEALER, count_show(view.turned[-1].cards, view.starter, crib=True).total))
    cribs = [1.0] if view.turned[-1].crib else SearchedCards(view).pegger.crib.tolist()
    (role, points), *later = gains[len(view.turned) - 1 :]
    gains = [(role, points - missed), (1 - role, missed), *later]
    value = sum(
        chance * _after(needs_of(view), [*gains, (DEALER, crib)])
        for crib, chance in enumerate(cribs)
        if chance
    )
    return _for_seat(view, value)


def _after(needs: Needs, gains: Sequence[tuple[int, int]]) -> float:
    """Pone's value when the deal ends with these (role, points), in order."""
    left = list(needs)
    for role, points in gains:
        left[role] -= points
        if left[role] <= 0:
            return 1 if role == PONE else -1
    return -_before_deal((left[DEALER], left[PONE]))


def _for_seat(view: View, pones_value: float) -> float:
    return 1 - as_chance(pones_value) if view.is_dealer else as_chance(pones_value)


def _usual_margin(view: View) -> float:
    return float(tables.load().margin[role_of(view, view.seat)])


SIX_CARD = evaluator_with(WeighedKeeps, SearchedCards)
