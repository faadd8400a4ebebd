"""Advice for the seat whose view it is. A first version, from points alone."""

from math import erf

from cutcard.core.actions import Action, Option, find_legal
from cutcard.core.cards import short
from cutcard.cribbage.bots import true_claim
from cutcard.cribbage.discard import rank_discards
from cutcard.cribbage.pegging import peg
from cutcard.cribbage.view import View


def options(view: View) -> list[Option]:
    """Every legal action with its net points and chance of winning, best first."""
    if not view.legal:
        return []
    if view.phase == "discard":
        values = {
            find_legal(Action(f"discard {short(way.discard)}"), view.legal): way.value
            for way in rank_discards(view.hand, view.is_dealer)
        }
    elif view.phase == "play":
        values = {action: peg(view.pile + action.cards).total for action in view.legal}
    else:
        count = true_claim(view).amount
        values = {action: -abs(action.amount - count) for action in view.legal}
    most = max(values.values())
    return [
        Option(action, value, _chance(view, value - most), f"Worth {value:.1f} points.")
        for action, value in sorted(values.items(), key=lambda item: -item[1])
    ]


def best_action(view: View) -> Action:
    return options(view)[0].action


def win_chance(view: View) -> float:
    """This seat's chance of winning, in any phase."""
    return _chance(view, 0) if view.winner is None else float(view.winner == view.seat)


def expected_margin(dealer: bool) -> float:
    """The mean net points of one deal for that role."""
    return 6.0 if dealer else -6.0


def _chance(view: View, gain: float) -> float:
    mine, theirs = view.standing
    lead = mine - theirs + gain + expected_margin(view.is_dealer) / 2
    return (1 + erf(lead / (8 * (view.rules.target - max(mine, theirs))) ** 0.5)) / 2
