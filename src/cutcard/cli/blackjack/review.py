"""The part of `cutcard review` that holds real cards to a counter's system."""

from collections.abc import Mapping
from typing import Any

from cutcard.blackjack.advice.fields import true_count_in
from cutcard.blackjack.counting.fields import PlayOptions
from cutcard.blackjack.game.view import View
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.cli.flags import with_options
from cutcard.core.errors import InvalidError
from cutcard.reading.hand_files.rows import Row
from cutcard.study.real_cards import RealGames

with_given_play = with_options("play", PlayOptions, leads=False)


class CountersReview:
    """A row's count is that of the cards that it names, unless it has a column for the count."""

    def __init__(self, flags: Mapping[str, Any]) -> None:
        self._flags = flags
        self._noted: dict[int, float] = {}

    def look(self, row: Row, number: int) -> None:
        if (count := true_count_in(row)) is not None:
            self._noted[number] = count

    def add_to(self, games: RealGames) -> None:
        # These load Numba.
        from cutcard.blackjack.counting.options import playing_system, with_files
        from cutcard.blackjack.practice.coach import SystemCoach

        rules = games.players[0].rules
        if not isinstance(rules, Rules):
            raise InvalidError("a count and its index plays are for Blackjack")
        coach = SystemCoach(playing_system(rules, with_files(self._flags)), self._noted)
        for own in games.players:
            made = (decision for one in own.rounds for decision in one.decisions)
            own.practice = coach.review(
                (one.view, one.played) for one in made if isinstance(one.view, View)
            )
