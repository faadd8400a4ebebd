"""Blackjack moves that need no thought about the shoe."""

from functools import lru_cache

from cutcard.blackjack.charts.chart import Chart
from cutcard.blackjack.game.view import View
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.actions import Action


def safe_move(view: View) -> Action:
    """For an absent player: never stakes more, and never busts."""
    hand = view.hand
    if view.phase != "play" or hand is None:
        return Action("decline")
    gains = hand.total <= (17 if hand.soft else 11)
    return Action("hit" if gains and "hit" in view.legal else "stand")


def basic_move(view: View) -> Action:
    """The table minimum, no insurance, and the chart."""
    if view.phase == "insurance":
        return Action("decline")
    if view.hand is None:
        return view.legal[0]
    chart, hand = kept_chart(view.rules), view.hand
    return Action(chart.move(hand.cards, view.upcards, view.legal, hand.is_free))


@lru_cache(maxsize=32)
def kept_chart(rules: Rules) -> Chart:
    """The basic chart, derived once for each set of rules."""
    from cutcard.blackjack.solver import basic_chart  # Loads Numba, which a safe move must not.

    return basic_chart(rules)
