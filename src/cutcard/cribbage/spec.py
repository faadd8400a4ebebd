"""Cribbage, as the table, the store, review and the server know it.

The coach loads Numba, so it is imported when it is first asked.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from statistics import fmean
from types import MappingProxyType
from typing import Any

from cutcard.core.actions import Action, Option
from cutcard.core.cards import Cards, short
from cutcard.core.checks import check_choice
from cutcard.core.voice import Voice
from cutcard.cribbage.advice import bots, habits
from cutcard.cribbage.advice.coaches import coach_for
from cutcard.cribbage.advice.real_cards import CribbageRows
from cutcard.cribbage.advice.scale import SCALE
from cutcard.cribbage.advice.teacher import CribbageTeacher
from cutcard.cribbage.drills import DRILLS
from cutcard.cribbage.drills.mistakes import CribbageMistakes
from cutcard.cribbage.game.events import Event
from cutcard.cribbage.game.game import Game, new_game, undealt
from cutcard.cribbage.game.verdict import standing, verdict
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.verbs import VERBS
from cutcard.spec.game import GameSpec
from cutcard.spec.progress import Ending

_VERSION_1_FIELDS = {"target": (121, 61), "count_yourself": None, "muggins": None, "dealer": None}


@dataclass(frozen=True)
class TableOptions:
    """`dealer` is the seat that deals first. With None, the players cut for deal.

    `scores` are those that the first game starts from, by seat, to practise a position.
    """

    dealer: int | None = None
    scores: Sequence[int] | None = None

    def __post_init__(self) -> None:
        if isinstance(self.scores, list):
            object.__setattr__(self, "scores", tuple(self.scores))


class Cribbage(GameSpec[Rules, TableOptions, Game, View]):
    name = "cribbage"
    title = "Cribbage"
    rules_type = Rules
    options_type = TableOptions
    view_type = View
    event_type = Event
    verbs = VERBS
    bot_levels = tuple(bots.LEVELS)
    usual_bot = "club"
    scale = SCALE
    grader_version = 1
    levels = habits.LEVELS
    round_name = "deal"
    result_unit = "points gained on the opponent"
    drills = DRILLS
    mistake_drill = CribbageMistakes()
    teacher = CribbageTeacher()
    real_cards = CribbageRows()
    version_1_fields = MappingProxyType(_VERSION_1_FIELDS)

    def read_rules(self, given: Mapping[str, Any]) -> Rules:
        for name in given:
            check_choice("a rule of Cribbage", name, [field.name for field in fields(Rules)])
        return Rules(**given)

    def describe(self, rules: Rules) -> str:
        counting = "you count your own hands" if rules.count_yourself else "hands counted for you"
        win, skunk, double = rules.game_points
        parts = [
            "" if rules.is_six_card else rules.layout.name,
            f"game to {rules.target}",
            f"series to {rules.series} (win {win}, skunk {skunk}, double skunk {double})"
            if rules.series
            else "",
            counting,
            "with muggins" if rules.muggins else "",
        ]
        return ", ".join(filter(None, parts))

    def seats(self, rules: Rules) -> range:
        return range(rules.players, rules.players + 1)

    def partners(self, rules: Rules, seat: int) -> tuple[int, ...]:
        return tuple(other for other in rules.layout.partners[seat] if other != seat)

    def opening(self, rules: Rules, seats: int, stack: Cards, options: TableOptions) -> Game:
        check_choice("seats at Cribbage", seats, self.seats(rules))
        return undealt(rules, stack, options.dealer, options.scores)

    def stand_in(self, game: Game) -> str | None:
        return self.usual_bot if game.holds_secrets else None  # At a table for two, it is over.

    def verdict(self, view: View, voice: Voice) -> str:
        return verdict(view, voice)

    def is_finished(self, game: Game) -> bool:
        return game.is_finished

    def next_game(self, game: Game) -> Game:
        return game.next_game()

    def bot_move(self, level: str, view: View) -> Action:
        return bots.bot(level)(view)

    def safe_move(self, view: View) -> Action:
        return self.bot_move("greedy", view)

    def advise(self, view: View) -> list[Option]:
        return coach_for(view.rules).options(view)

    def win_chance(self, view: View) -> float | None:
        return coach_for(view.rules).win_chance(view)

    def warm_up(self) -> None:
        # The endgame has kernels of its own.
        for players, scores in ((2, None), (2, (110, 110)), (3, None)):
            game = new_game(seed=0, scores=scores, rules=Rules(players=players))
            while game.shuffles == 1 and game.waiting:
                game = game.apply(self.advise(game.view(game.waiting[0]))[0].action)

    def round_number(self, view: View) -> int:
        return view.deal

    def situation(self, view: View) -> str:
        if view.phase == "discard":
            return f"{short(view.hand)}, {'own' if view.owns_crib else 'their'} crib"
        if view.phase == "show":
            return f"counting {short(view.turned[-1].cards)} with {view.starter}"
        table = f"after {short(view.pile)} ({view.count})" if view.pile else "to lead"
        return f"{short(view.hand)} {table}"

    def standing(self, view: View) -> str:
        return standing(view)

    def stake(self, action: Action) -> int | None:
        return 1 if action.verb == "discard" else None

    def expectation(self, opening: View) -> float:
        if opening.rules.is_six_card:
            from cutcard.cribbage.advice.coach import expected_margin

            return expected_margin(opening.is_dealer)
        from cutcard.cribbage.advice.sampled import coach

        return coach.expected_margin(opening)

    def result(self, opening: View, game: Game, events: Sequence[Event]) -> float | None:
        return None if game.holds_secrets else _lead(game.view(opening.seat)) - _lead(opening)

    def leak(self, view: View, played: Action, best: Action) -> str:
        return habits.leak(view)

    def ending(self, view: View) -> Ending:
        return habits.ending(view)

    def figures(self, opening: View, events: Sequence[Event]) -> Mapping[str, float]:
        return habits.figures(opening, events)


def _lead(view: View) -> float:
    """Over the average opponent."""
    opponents = view.rules.layout.opponents(view.seat)
    return view.scores[view.seat] - fmean(view.scores[seat] for seat in opponents)
