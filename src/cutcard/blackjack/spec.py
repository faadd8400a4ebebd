"""Blackjack, as the table, the store and the server know it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from cutcard.blackjack.advice import bots
from cutcard.blackjack.game.events import Event
from cutcard.blackjack.game.game import Game, empty_table, new_game
from cutcard.blackjack.game.view import View
from cutcard.blackjack.rules.house_rules import MAX_SEATS, Rules
from cutcard.blackjack.rules.reading import describe, make_rules
from cutcard.blackjack.study import BlackjackStudy
from cutcard.blackjack.verbs import SIDE_VERBS, VERBS
from cutcard.core.actions import Action
from cutcard.core.cards import Cards
from cutcard.core.checks import check_type
from cutcard.core.voice import chips
from cutcard.spec.game import GameSpec

USUAL_BANKROLL = 1_000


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
    side_verbs = SIDE_VERBS
    bot_levels = ("basic",)
    usual_bot = "basic"
    round_name = "round"
    study = BlackjackStudy()
    is_drop_in = True

    def read_rules(self, given: Mapping[str, Any]) -> Rules:
        return make_rules(given)

    def rules_to_store(self, rules: Rules) -> Rules:
        """Odds that go by the shoe are named."""
        tables = zip(rules.side_bets, rules.pay_tables.values(), strict=True)
        offers = tuple(table.offer if table.bet.shoe_odds else offer for offer, table in tables)
        return rules if offers == rules.side_bets else replace(rules, side_bets=offers)

    def stored_rules(self, stored: Mapping[str, Any]) -> Rules:
        """Version 2 of the record and of the store paid Match the Dealer alike for every shoe."""
        odds = "9,4" if stored.get("variant") == "spanish-21" else "11,4"
        offers = [
            f"{offer}={odds}" if offer == "match-the-dealer" else offer
            for offer in stored.get("side_bets", ())
        ]
        return super().stored_rules({**stored, "side_bets": offers})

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

    def standing(self, view: View) -> str:
        won = view.own.winnings if view.own else 0
        return f"{'Up' if won > 0 else 'Down'} {chips(abs(won))}" if won else "Even"

    def bot_move(self, level: str, view: View) -> Action:
        return bots.basic_move(view)

    def safe_move(self, view: View) -> Action:
        return bots.safe_move(view)

    def warm_up(self) -> None:
        pair = new_game(stack="8C 9D 8H 7S").apply("bet 1").view(0)
        self.study.advise(pair)
        self.bot_move("basic", pair)
