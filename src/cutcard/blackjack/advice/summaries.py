"""What to do with a hand and why, in words that a newcomer can follow.

A reason is a fact of the cards in sight or a value from the solver, so no rule makes it untrue.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cutcard.blackjack.game.view import View
from cutcard.blackjack.rules.hand import TWENTY_ONE, table_total
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.variant import Variant
from cutcard.core.actions import Option
from cutcard.core.cards import Card, Cards
from cutcard.core.text import told_apart

# Under all rules, the dealer draws to at least this.
_DEALER_STANDS = 17
# A smaller risk of busting is not why one stands.
_RISKY = 0.25
_PERCENT = ("z.0%", "z.1%", "z.2%")
_NAMES = {"decline": "play on", "rescue": "rescue the double"}
_OPPOSITES = {"hit": "stand", "stand": "hit"}


class Holding(NamedTuple):
    """A hand, what the dealer shows, and the counts of unseen A, 2 … 9 and ten-valued cards."""

    variant: Variant
    hand: PlayerHand
    upcards: Cards
    unseen: Sequence[float]

    @property
    def busting(self) -> float:
        """The share of the unseen cards that would bust the hand."""
        room = TWENTY_ONE - sum(card.pips for card in self.hand.cards)
        return sum(self.unseen[room:]) / (sum(self.unseen) or 1)


def summarised(view: View, options: list[Option]) -> list[Option]:
    """The options for a hand, which come best first, each with its summary."""
    if not options:
        return options
    variant, values = view.rules.as_variant, {str(one.action): one.value for one in options}
    if view.phase == "insurance":
        tens = view.unseen[-1] / max(1, sum(view.unseen))
        told = dict.fromkeys(values, insurance_summary(variant, variant.insurance_value(tens)))
    else:
        assert view.hand
        holding = Holding(variant, view.hand, view.upcards, view.unseen)
        told = summaries(values, options[0].action, holding)
    return [replace(option, summary=told[option.action]) for option in options]


def summaries(values: Mapping[str, float], best: str, holding: Holding) -> dict[str, str]:
    """By move. The best is set beside the next, and each of the others beside the best."""
    others = sorted((move for move in values if move != best), key=lambda move: -values[move])
    told = {move: rather_than(move, values[move], best, values[best]) for move in others}
    name = _name(best).capitalize()
    if not others:
        return {best: f"{name}: you have no other choice."}
    rival = others[0]
    # Few think of surrender. The question in their mind is whether to take a card.
    if rival == "surrender" and _OPPOSITES.get(best) in values:
        rival = _OPPOSITES[best]
    if figures := _figures(values[best], values[rival]):
        fact = _fact(best, rival, values[best], holding)
        lead = f"{name}: {fact}. On" if fact else f"{name}: on"
        told[best] = f"{lead} average you {figures[0]}, against {figures[1]} if you {_name(rival)}."
    else:
        told[best] = rather_than(best, values[best], rival, values[rival])
    return told


def rather_than(move: str, value: float, best: str, best_value: float) -> str:
    if figures := _figures(best_value, value):
        instead = f"Rather than {_name(move)}, {_name(best)}"
        return f"{instead}: on average you {figures[0]}, not {figures[1]}."
    return f"{_name(move).capitalize()}: on average that comes to the same as if you {_name(best)}."


def insurance_summary(variant: Variant, value: float) -> str:
    """`value` is per unit insured, which tells the share of the unseen cards that are tens."""
    lost, won = variant.insurance_value(0), variant.insurance_value(1)
    tens, even = (lost - value) / (lost - won), lost / (lost - won)
    figures = told_apart(tens, even, *_PERCENT)
    if figures is None:
        return "Insure or decline: with the cards that are left, insurance breaks even."
    move = "Take insurance:" if tens > even else "Decline insurance: only"
    needs = f"it takes {figures[1]} to break even"
    return f"{move} {figures[0]} of the unseen cards give the dealer blackjack, and {needs}."


def _fact(best: str, rival: str, value: float, holding: Holding) -> str | None:
    """What there is about the hand that favours the best move over that rival."""
    variant, hand, upcards, _ = holding
    if (best, rival) == ("hit", "stand"):
        shown, _ = table_total(upcards)
        if hand.total < shown and not variant.dealer_hits(upcards):
            return f"{hand.total} loses to the dealer's {shown}"
        if hand.soft or hand.total + 10 <= TWENTY_ONE:
            return "one more card cannot take you over 21"
        is_short = hand.total < _DEALER_STANDS
        return f"{hand.total} wins only if the dealer goes over 21" if is_short else None
    if (best, rival) == ("hit", "double"):
        return "doubling allows only one more card"
    if best == "stand" and rival in ("hit", "double") and holding.busting >= _RISKY:
        return f"{holding.busting:.0%} of unseen cards take you over 21"
    if best == "double":
        is_free = variant.cost("double", hand) == 0
        return "the extra bet is free" if is_free else "the odds favour you" if value > 0 else None
    if best == "split":
        return f"two hands starting with {Card(hand.cards[0].rank)} do better"
    return "playing on costs more" if best in ("surrender", "rescue") else None


def _figures(ours: float, theirs: float) -> tuple[str, str] | None:
    """`lose 54% of your bet` and `56%`, or None if the two would read the same."""
    figures = told_apart(ours, theirs, *_PERCENT)
    if figures is None:
        return None
    ours_is_lost, theirs_is_lost = (figure.startswith("-") for figure in figures)
    size, other = (figure.removeprefix("-") for figure in figures)
    beside = f"losing {other}" if theirs_is_lost and not ours_is_lost else other
    return f"{'lose' if ours_is_lost else 'gain'} {size} of your bet", beside


def _name(move: str) -> str:
    return _NAMES.get(move, move)
