"""Cribbage, as the table, the store and the server know it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

from cutcard.core.actions import Action
from cutcard.core.cards import Cards
from cutcard.core.checks import check_choice
from cutcard.core.voice import Voice
from cutcard.cribbage import bots
from cutcard.cribbage.game.events import Event
from cutcard.cribbage.game.game import Game, new_game, undealt
from cutcard.cribbage.game.verdict import standing, verdict
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.study import CribbageStudy
from cutcard.cribbage.verbs import VERBS
from cutcard.spec.game import GameSpec

# Long enough for the page to show a hand, and each of its scores, at its slowest pace.
HAND_SECONDS, ITEM_SECONDS = 5.0, 1.4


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
    round_name = "deal"
    study = CribbageStudy()

    def read_rules(self, given: Mapping[str, Any]) -> Rules:
        for name in given:
            check_choice("a rule of Cribbage", name, [field.name for field in fields(Rules)])
        return Rules(**given)

    def describe(self, rules: Rules) -> str:
        counting = "you count your own hands" if rules.count_yourself else "hands counted for you"
        parts = [_contest(rules, f"series to {rules.series}"), counting]
        return ", ".join([*parts, "with muggins"] if rules.muggins else parts)

    def describe_real_cards(self, rules: Rules) -> str:
        """Their rows belong to no series, though a scoring gives their rules the longest."""
        return _contest(rules, "for game points")

    def seats(self, rules: Rules) -> range:
        return range(rules.players, rules.players + 1)

    def partners(self, rules: Rules, seat: int) -> tuple[int, ...]:
        return tuple(other for other in rules.layout.partners[seat] if other != seat)

    def opening(self, rules: Rules, seats: int, stack: Cards, options: TableOptions) -> Game:
        check_choice("seats at Cribbage", seats, self.seats(rules))
        return undealt(rules, stack, options.dealer, options.scores)

    def stand_in(self, game: Game) -> str | None:
        return self.usual_bot if game.is_under_way else None  # At a table for two, it is over.

    def is_under_way(self, game: Game) -> bool:
        return game.is_under_way

    def telling_seconds(self, events: Sequence[Any]) -> float:
        shown = [event for event in events if event.kind in ("hand", "crib")]
        return sum(HAND_SECONDS + ITEM_SECONDS * len(event.items) for event in shown)

    def standing(self, view: View) -> str:
        return standing(view)

    def verdict(self, view: View, voice: Voice) -> str:
        return verdict(view, voice)

    def is_finished(self, game: Game) -> bool:
        return game.is_finished

    def next_game(self, game: Game) -> Game:
        return game.next_game()

    def may_call_off(self, game: Game) -> bool:
        return game.is_under_way

    def call_off(self, game: Game, seat: int) -> Game:
        return game.call_off(seat)

    def bot_move(self, level: str, view: View) -> Action:
        return bots.bot(level)(view)

    def safe_move(self, view: View) -> Action:
        return self.bot_move("greedy", view)

    def warm_up(self) -> None:
        # The endgame has kernels of its own.
        for players, scores in ((2, None), (2, (110, 110)), (3, None)):
            game = new_game(seed=0, scores=scores, rules=Rules(players=players))
            while game.shuffles == 1 and game.waiting:
                game = game.apply(self.study.advise(game.view(game.waiting[0]))[0].action)


def _contest(rules: Rules, series: str) -> str:
    win, skunk, double = rules.game_points
    parts = [
        "" if rules.is_six_card else rules.layout.name,
        f"game to {rules.target}",
        f"{series} (win {win}, skunk {skunk}, double skunk {double})" if rules.series else "",
    ]
    return ", ".join(filter(None, parts))
