"""Blackjack, as the table, the store, review and the server know it.

The coach loads Numba, so it is imported when it is first asked.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any

from cutcard.blackjack.advice import bots, habits
from cutcard.blackjack.advice.real_cards import BlackjackRows
from cutcard.blackjack.advice.teacher import BlackjackTeacher
from cutcard.blackjack.drills import DRILLS
from cutcard.blackjack.drills.mistakes import BlackjackMistakes
from cutcard.blackjack.game.events import Event
from cutcard.blackjack.game.game import Game, empty_table, new_game
from cutcard.blackjack.game.view import View, situation
from cutcard.blackjack.rules.house_rules import MAX_SEATS, Rules
from cutcard.blackjack.rules.reading import describe, make_rules
from cutcard.blackjack.verbs import VERBS
from cutcard.core.actions import Action, Option
from cutcard.core.cards import Cards
from cutcard.core.checks import check_type
from cutcard.core.voice import chips
from cutcard.spec.game import GameSpec
from cutcard.spec.grading import Scale
from cutcard.spec.practice import Practice

USUAL_BANKROLL = 1_000

_VERSION_1_FIELDS = {
    "decks": None,
    "hit_soft_17": None,
    "double_on": ("any", "9-11", "10-11", "none"),
    "double_after_split": None,
    "max_split_hands": range(1, 9),
    "resplit_aces": None,
    "hit_split_aces": None,
    "double_split_aces": None,
    "surrender": ("none", "late", "early"),
    "blackjack_pays": None,
    "hole_card": ("peek", "enhc"),
    "charlie_cards": None,
    "insurance": None,
    "penetration": None,
    "min_bet": None,
    "max_bet": None,
    "bankroll": None,
}


@dataclass(frozen=True)
class TableOptions:
    """`bankroll` is each seat's chips. None is no limit.

    `system` is a counting system to practise, in the keywords of `make_system`.
    """

    bankroll: int | None = None
    system: dict[str, Any] | None = field(default=None, hash=False)

    def __post_init__(self) -> None:
        if self.system is not None:
            check_type("the system", self.system, dict)


def practice_bankroll(rules: Rules, ramp: Mapping[int, float]) -> int:
    """A ramp swings widely, so practice starts with fifty of its highest bet."""
    return max(USUAL_BANKROLL, 10 * rules.min_bet, round(50 * max(ramp.values(), default=0)))


class Blackjack(GameSpec[Rules, TableOptions, Game, View]):
    name = "blackjack"
    title = "Blackjack"
    rules_type = Rules
    options_type = TableOptions
    view_type = View
    event_type = Event
    verbs = VERBS
    bot_levels = ("basic",)
    usual_bot = "basic"
    scale = Scale("bets", costs=(1e-9, 0.01, 0.05, 0.2))
    grader_version = 1
    levels = habits.LEVELS
    round_name = "round"
    result_unit = "chips"
    drills = DRILLS
    mistake_drill = BlackjackMistakes()
    teacher = BlackjackTeacher()
    real_cards = BlackjackRows()
    is_drop_in = True
    version_1_fields = MappingProxyType(_VERSION_1_FIELDS)

    def read_rules(self, given: Mapping[str, Any]) -> Rules:
        return make_rules(given)

    def describe(self, rules: Rules) -> str:
        return describe(rules)

    def seats(self, rules: Rules) -> range:
        return range(1, MAX_SEATS + 1)

    def usual_options(self, rules: Rules) -> TableOptions:
        return TableOptions(bankroll=max(USUAL_BANKROLL, 10 * rules.min_bet))

    def opening(self, rules: Rules, seats: int, stack: Cards, options: TableOptions) -> Game:
        return empty_table(rules, seats, stack, options.bankroll)

    def is_at_rest(self, game: Game) -> bool:
        return not any(seat.bet for seat in game.seats.values())

    def may_sit_out(self, game: Game) -> bool:
        return game.phase == "bet"

    def is_one_turn(self, game: Game) -> bool:
        return game.phase == "play"

    def bot_move(self, level: str, view: View) -> Action:
        return bots.basic_move(view)

    def safe_move(self, view: View) -> Action:
        return bots.safe_move(view)

    def advise(self, view: View) -> list[Option]:
        from cutcard.blackjack.advice import coach

        return coach.options(view)

    def practice(self, rules: Rules, options: TableOptions) -> Practice | None:
        if options.system is None:
            return None
        from cutcard.blackjack.practice.coach import SystemCoach
        from cutcard.blackjack.practice.stored import at_one_seat, read_system

        return SystemCoach(at_one_seat(read_system(rules, options.system)))

    def warm_up(self) -> None:
        pair = new_game(stack="8C 9D 8H 7S").apply("bet 1").view(0)
        self.advise(pair)
        self.bot_move("basic", pair)

    def round_number(self, view: View) -> int:
        return view.round + 1 if self.is_before_round(view) else view.round

    def situation(self, view: View) -> str:
        return situation(view)

    def standing(self, view: View) -> str:
        won = view.own.winnings if view.own else 0
        return f"{'Up' if won > 0 else 'Down'} {chips(abs(won))}" if won else "Even"

    def stake(self, action: Action) -> int | None:
        return action.amount if action.verb == "bet" else None

    def expectation(self, opening: View) -> float:
        from cutcard.blackjack.advice import coach

        return coach.round_value(opening)

    def result(self, opening: View, game: Game, events: Sequence[Event]) -> float | None:
        # Chips are read from the events: a player who was leaving is gone by now, with their score.
        paid = [
            event.amount
            for event in events
            if event.seat == opening.seat and event.kind in ("result", "insurance")
        ]
        return sum(paid) if paid else None

    def leak(self, view: View, played: Action, best: Action) -> str:
        return habits.leak(view, played, best)

    def is_before_round(self, view: View) -> bool:
        return view.phase == "bet"

    def side_bets(self, opening: View, stake: int) -> list[tuple[Option, Option]]:
        if not opening.rules.side_bets:
            return []
        from cutcard.blackjack.side_bets import coach

        return coach.made(opening, stake)

    def side_result(self, seat: int, events: Sequence[Event]) -> float:
        return sum(e.amount for e in events if e.seat == seat and e.kind == "side_result")
