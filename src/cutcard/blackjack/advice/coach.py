"""The solver's advice for a seat, from the cards that it has seen since the shuffle."""

from collections.abc import Sequence

from cutcard.blackjack.advice.moves import advise
from cutcard.blackjack.advice.summaries import summarised
from cutcard.blackjack.advice.totals import Total
from cutcard.blackjack.game.setting import other_stands
from cutcard.blackjack.game.view import View
from cutcard.blackjack.side_bets import coach as side_bet_coach
from cutcard.blackjack.solver.shoes import take
from cutcard.blackjack.solver.solution import solve, solve_in_turn
from cutcard.core.actions import Action, Option
from cutcard.core.cards import DECK, Card, Cards


def options(view: View) -> list[Option]:
    """Each legal action with its value in first bets, best first.

    Before the deal, side bets are priced. The size of the bet is not advised on.
    """
    if view.phase == "bet":
        return side_bet_coach.options(view)
    return summarised(view, _valued(view))


def _valued(view: View) -> list[Option]:
    if view.phase == "insurance" and not view.by_total:
        return _ranked({"decline": 0.0, "insure": _insurance(view)})
    if view.own is None or view.hand is None or not view.legal:
        return []
    hand, hands = view.hand, len(view.own.hands)
    shown = (*hand.cards, *view.upcards)
    seen = _seen_with_suits(view, shown)
    advice = advise(
        str(Total(hand.total, hand.soft)) if view.by_total else hand.cards,
        view.upcards,
        view.rules,
        _unseen_and(view, (*shown, *seen)),
        seen=seen,
        hands=hands,
        before_peek=view.phase == "surrender",
        free_hand=hand.is_free,
        doubled=hand.doubled,
        other_stands=other_stands(view),
    )
    values = dict(advice.ev)
    if view.phase == "insurance":
        values = {"decline": 0.0, "insure": (advice.insurance or 0) / 2}
    if view.phase == "surrender":
        surrender = values.pop("surrender")
        values = {"decline": max(values.values()), "surrender": surrender}
    legal = {move: value for move, value in values.items() if move in view.legal}
    return _ranked(legal, f"approximate: {advice.caveat}" if advice.caveat else "")


def round_value(view: View) -> float:
    """What a bet of 1 is worth before the deal, with best play."""
    seen = _seen_with_suits(view, ())
    return solve(view.rules, _unseen_and(view, seen), seen=seen).ev


def round_values(views: Sequence[View]) -> list[float]:
    """The same for views under one set of rules, which are solved sooner together."""
    rules = views[0].rules
    if rules.as_variant.suited_pips:
        return list(map(round_value, views))
    return solve_in_turn(rules, [take(rules, _unseen_and(view, ()), ()) for view in views])


def _seen_with_suits(view: View, shown: Cards) -> Cards:
    """Beside `shown`, the cards seen since the shuffle whose suits the variant pays for."""
    seen: list[Card] = []
    for card, unseen in zip(DECK, view.unseen_cards, strict=False):
        if card.pips in view.rules.as_variant.suited_pips:
            seen += [card] * (view.rules.decks - unseen - shown.count(card))
    return tuple(seen)


def _unseen_and(view: View, cards: Cards) -> list[int]:
    """The ten counts as they were before these cards came out."""
    shoe = list(view.unseen)
    for card in cards:
        shoe[card.pips - 1] += 1
    return shoe


def _insurance(view: View) -> float:
    """It costs half a bet."""
    return view.rules.as_variant.insurance_value(view.unseen[-1] / max(1, sum(view.unseen))) / 2


def _ranked(values: dict[str, float], reason: str = "") -> list[Option]:
    ranked = sorted(values, key=lambda move: -values[move])
    return [Option(Action(move), values[move], reason=reason) for move in ranked]
