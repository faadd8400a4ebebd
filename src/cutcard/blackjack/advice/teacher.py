"""Blackjack's decisions as a review explains them: was it the chart, or the cards that had gone?"""

from collections import Counter
from dataclasses import fields, replace

from cutcard.blackjack.advice.bots import basic_move
from cutcard.blackjack.game.view import View
from cutcard.blackjack.rules.house_rules import PRESETS, Rules
from cutcard.core.actions import Action, Option
from cutcard.core.cards import DECK, KING, Card, Cards, short
from cutcard.core.text import counted
from cutcard.spec.teaching import Teacher, analysis_address

BASIC, COUNT, EXACT_CARDS, SIDE_BETS = "basic strategy", "the count", "exact cards", "side bets"


class BlackjackTeacher(Teacher[View]):
    def part(self, view: View, played: Action, best: Action) -> str:
        """Where the chart is not best, that is due to the hand's own cards or else to the count."""
        if view.phase == "bet":
            return SIDE_BETS
        chart = basic_move(view)
        if chart == best or played not in (chart, best):
            return BASIC
        return EXACT_CARDS if _best_off_the_top(view) == best else COUNT

    def setting(self, view: View) -> str:
        seen, held = cards_seen(view), _hands_held(view)
        tens = f"{view.unseen[-1] / max(1, sum(view.unseen)):.1%} of the rest are tens"
        facts = [
            {"insurance": "Insurance is offered.", "surrender": "Before the peek."}.get(view.phase),
            f"One of {held} split hands." if held > 1 else None,
            f"{counted(len(seen), 'other card')} seen, and {tens}." if seen else "A fresh shoe.",
        ]
        return " ".join(filter(None, facts))

    def reasons(self, view: View, chosen: Option, best: Option) -> list[str]:
        if view.phase == "bet":
            bet = chosen.action
            return [f"This stake on {bet.name} is worth {chosen.value:+.3f} of the main bet."]
        values = f"{best.action.capitalize()} is worth {best.value:+.3f} bets here"
        if chosen != best:
            values += f", and {chosen.action} {chosen.value:+.3f}"
        return [self._lesson(view, chosen.action, best.action), f"{values}."]

    def analysis(self, view: View, played: Action) -> str:
        shoe = {"seen": short(cards_seen(view)), **_changed_rules(view.rules)}
        if view.phase == "bet":
            pays = ",".join(f"{float(odds):g}" for odds in view.rules.pay_tables[played.name].odds)
            return analysis_address("side-bets", {"bet": played.name, "pays": pays, **shoe})
        *hand, upcard = _shown(view)
        held, is_early = _hands_held(view), "surrender" in view.rules.rulebook.offers(upcard)
        history = {
            "hands": held if held > 1 else None,
            "free_hand": (view.hand and view.hand.is_free) or None,
            "doubled": (view.hand and view.hand.doubled) or None,
            "after_peek": (is_early and view.phase == "play") or None,
        }
        asked = {"hand": short(hand), "dealer": upcard}
        return analysis_address("blackjack", asked | history | shoe)

    def _lesson(self, view: View, played: Action, best: Action) -> str:
        chart, part = basic_move(view), self.part(view, played, best)
        if part == COUNT:
            return f"Basic strategy says {chart}. Only the count makes it {best}."
        if part == EXACT_CARDS:
            return f"Basic strategy says {chart} on this total, but these exact cards say {best}."
        if played == chart:
            return f"Basic strategy says {chart}."
        exception = "" if chart == best else f", though with these cards {best} is better still"
        return f"A slip in basic strategy, which says {chart}{exception}."


def cards_seen(view: View) -> Cards:
    """Those seen since the shuffle, other than the hand and the upcard.

    They have their suits only where the view keeps count of suits.
    """
    variant, shown = view.rules.rulebook, _shown(view)
    seen: list[Card] = []
    if view.unseen_cards:
        gone = Counter(variant.deck * view.rules.decks)
        gone.subtract(dict(zip(DECK, view.unseen_cards, strict=True)))
        seen += (gone - Counter(shown)).elements()
    named = Counter(card.pips for card in (*shown, *seen))
    for pips, (full, unseen) in enumerate(zip(variant.full_counts, view.unseen, strict=True), 1):
        # A king stands for any ten-valued card, since a Spanish shoe has no tens.
        seen += [Card(KING if pips == 10 else pips)] * (full - unseen - named[pips])
    return tuple(seen)


def _shown(view: View) -> Cards:
    """The hand that is decided on, and then the upcard."""
    if view.phase == "bet" or view.own is None:
        return ()
    return (*(view.hand or view.own.hands[0]).cards, view.dealer[0])


def _hands_held(view: View) -> int:
    return 0 if view.phase == "bet" or view.own is None else len(view.own.hands)


def _best_off_the_top(view: View) -> Action:
    from cutcard.blackjack.advice.coach import options  # Loads Numba.

    shown = Counter(card.pips for card in _shown(view))
    counts = enumerate(view.rules.rulebook.full_counts, 1)
    unseen = tuple(full - shown[pips] for pips, full in counts)
    return options(replace(view, unseen=unseen, unseen_cards=()))[0].action


def _changed_rules(rules: Rules) -> dict[str, object]:
    """Side bets change no move's value, and an address gives their odds by themselves."""
    names = [field.name for field in fields(rules) if field.name != "side_bets"]
    standard = PRESETS["standard"]
    return {n: getattr(rules, n) for n in names if getattr(rules, n) != getattr(standard, n)}
