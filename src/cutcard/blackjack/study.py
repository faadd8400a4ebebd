"""Blackjack for study. A review asks of each decision: was it the chart, or the cards gone?

The coach loads Numba, so it is imported when it is first asked.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

from cutcard.blackjack.advice.bots import basic_move
from cutcard.blackjack.advice.real_cards import BlackjackRows
from cutcard.blackjack.advice.totals import Total
from cutcard.blackjack.charts.chart import column_label
from cutcard.blackjack.drills import DRILLS
from cutcard.blackjack.drills.mistakes import ONLY_THE_COUNT, BlackjackMistakes
from cutcard.blackjack.game.events import Event
from cutcard.blackjack.game.game import Game
from cutcard.blackjack.game.setting import (
    cards_seen,
    cards_shown,
    hands_held,
    other_stands,
    setting,
)
from cutcard.blackjack.game.view import View, situation
from cutcard.blackjack.rules.house_rules import PRESETS, Rules
from cutcard.blackjack.teaching.glossary import TERMS
from cutcard.blackjack.teaching.how_to_play import how_to_play
from cutcard.blackjack.teaching.lessons import LESSONS
from cutcard.core.actions import Action, Option
from cutcard.core.cards import short
from cutcard.spec.grading import NO_COST, Scale
from cutcard.spec.how_to_play import HowToPlay
from cutcard.spec.practice import Practice
from cutcard.spec.study import Level, StudySpec, analysis_address

BASIC, COUNT, EXACT_CARDS, SIDE_BETS = "basic strategy", "the count", "exact cards", "side bets"

# In bets per decision, as `benchmarks/levels.py` measures them for the bot of each name.
LEVELS = (
    Level("perfect", 0.0),
    Level("basic strategy", 0.0014),
    Level("casual", 0.014),
    Level("copying the dealer", 0.033),
    Level("random", 0.33),
)


class BlackjackStudy(StudySpec[Game, View]):
    scale = Scale("bets", costs=(NO_COST, 0.01, 0.05, 0.2))
    grader_version = 2
    levels = LEVELS
    result_unit = "chips"
    drills = DRILLS
    mistake_drill = BlackjackMistakes()
    real_cards = BlackjackRows()
    lessons = LESSONS
    glossary = tuple(TERMS.values())

    def how_to_play(self, rules: Rules) -> HowToPlay:
        return how_to_play(rules)

    def advise(self, view: View) -> list[Option]:
        from cutcard.blackjack.advice import coach

        return coach.options(view)

    def practice(self, rules: Rules, options: Any) -> Practice | None:
        if options.system is None:
            return None
        from cutcard.blackjack.practice.coach import SystemCoach
        from cutcard.blackjack.practice.stored import at_one_seat, read_system

        return SystemCoach(at_one_seat(read_system(rules, options.system)))

    def round_number(self, view: View) -> int:
        return view.round + 1 if self.is_before_round(view) else view.round

    def situation(self, view: View) -> str:
        return situation(view)

    def stake(self, action: Action) -> int | None:
        return action.amount if action.verb == "bet" else None

    def expectations(self, openings: Sequence[View]) -> list[float]:
        from cutcard.blackjack.advice import coach

        return coach.round_values(openings)

    def result(self, opening: View, game: Game, events: Sequence[Event]) -> float | None:
        # Chips are read from the events: a player who was leaving is gone by now, with their score.
        paid = [
            event.amount
            for event in events
            if event.seat == opening.seat and event.kind in ("result", "insurance")
        ]
        return sum(paid) if paid else None

    def is_before_round(self, view: View) -> bool:
        return view.phase == "bet"

    def side_bets(self, opening: View, stake: int) -> list[tuple[Option, Option]]:
        if not opening.rules.side_bets:
            return []
        from cutcard.blackjack.side_bets import coach

        return coach.made(opening, stake)

    def side_result(self, seat: int, events: Sequence[Event]) -> float:
        return sum(e.amount for e in events if e.seat == seat and e.kind == "side_result")

    def leak(self, view: View, played: Action, best: Action) -> str:
        """A cell of the chart, such as `soft 18 against a 9`, unless the chart was followed."""
        if view.phase == "bet":
            return f"the side bet {played.name}"
        if played != best and played == basic_move(view):
            return ONLY_THE_COUNT
        if view.hand is None or view.phase == "insurance":
            return "insurance"
        hand, upcard = view.hand, view.dealer[0].pips
        if "split" in view.legal:
            pips = hand.cards[0].pips
            held = f"a pair of {'ace' if pips == 1 else pips}s"
        else:
            held = f"{'soft' if hand.soft else 'hard'} {hand.total}"
        against = {1: "an ace", 8: "an 8"}.get(upcard, f"a {upcard}")
        against = column_label(view.upcards) if view.upcards[1:] else against
        return f"{'doubled ' if hand.doubled else ''}{held} against {against}"

    def part(self, view: View, played: Action, best: Action) -> str:
        """Where the chart is not best, that is due to the hand's own cards or else to the count."""
        if view.phase == "bet":
            return SIDE_BETS
        chart = basic_move(view)
        if chart == best or played not in (chart, best):
            return BASIC
        return EXACT_CARDS if _best_off_the_top(view) == best else COUNT

    def setting(self, view: View) -> str:
        return setting(view)

    def reasons(self, view: View, chosen: Option, best: Option) -> list[str]:
        if view.phase == "bet":
            from cutcard.blackjack.side_bets.coach import prices

            name = chosen.action.name
            worth = f"{prices(view)[name]:+.2%} of its stake"
            return [f"Here {name} is worth {worth}, which is {chosen.value:+.3f} of the main bet."]
        told = super().reasons(view, chosen, best)
        return [*told, self._against_the_chart(view, chosen.action, best.action)]

    def analysis(self, view: View, played: Action) -> str:
        shoe = {"seen": short(cards_seen(view)), **_changed_rules(view.rules)}
        if view.phase == "bet":
            pays = ",".join(f"{float(odds):g}" for odds in view.rules.pay_tables[played.name].odds)
            return analysis_address("side-bets", {"bet": played.name, "pays": pays, **shoe})
        hand, held = cards_shown(view)[: -len(view.upcards)], hands_held(view)
        is_early = "surrender" in view.rules.as_variant.offers(view.upcards[0])
        history = {
            "hands": held if held > 1 else None,
            "free_hand": (view.hand and view.hand.is_free) or None,
            "doubled": (view.hand and view.hand.doubled) or None,
            "other_stands": other_stands(view) or None,
            "after_peek": (is_early and view.phase == "play") or None,
            "offer": "insurance" if view.phase == "insurance" else None,
        }
        total = view.by_total and view.hand and Total(view.hand.total, view.hand.soft)
        asked = {"hand": total or short(hand), "dealer": short(view.upcards)}
        return analysis_address("blackjack", asked | history | shoe)

    def _against_the_chart(self, view: View, played: Action, best: Action) -> str:
        chart, part = basic_move(view), self.part(view, played, best)
        if part == COUNT:
            return f"Basic strategy says {chart}. Only the count makes it {best}."
        if part == EXACT_CARDS:
            return f"Basic strategy says {chart} on this total, but these exact cards say {best}."
        if played == chart:
            return f"Basic strategy says {chart}."
        exception = "" if chart == best else f", though with these cards {best} is better still"
        return f"A slip in basic strategy, which says {chart}{exception}."


def _best_off_the_top(view: View) -> Action:
    from cutcard.blackjack.advice.coach import options  # Loads Numba.

    shown = Counter(card.pips for card in cards_shown(view))
    counts = enumerate(view.rules.as_variant.full_counts, 1)
    unseen = tuple(full - shown[pips] for pips, full in counts)
    return options(replace(view, unseen=unseen, unseen_cards=()))[0].action


def _changed_rules(rules: Rules) -> dict[str, object]:
    """Side bets change no move's value, and an address gives their odds by themselves."""
    names = [field.name for field in fields(rules) if field.name != "side_bets"]
    standard = PRESETS["standard"]
    changed = {n: getattr(rules, n) for n in names if getattr(rules, n) != getattr(standard, n)}
    return changed | {"bonuses": "; ".join(rules.bonuses)}
