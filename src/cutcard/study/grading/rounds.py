"""A player's graded rounds. They are the same from a record, from real cards or from the store."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property, lru_cache, partial
from typing import Any

from cutcard.spec.game import AnySpec
from cutcard.spec.practice import PracticeReview
from cutcard.store.grades import Head, RoundRows
from cutcard.study.grading.decisions import Decision, StoredDecision
from cutcard.table.games import GAMES, spec_of

# What is stored of a round, in the order of the store's columns.
_SIDE_BETS = ("side_bets", "side_expected", "side_result")
ROUND_FIGURES = ("game", "stake", "expected", "mistakes", "result", *_SIDE_BETS)


@dataclass(slots=True)
class Round:
    """One seat's round, counted in its game's `result_unit`.

    `game` counts the table's games that this player had finished before it. Until it is settled,
    it has no `result` and nothing is `expected`. Its `side_bets` are its first `decisions`, and
    their `side_result` is part of its result.
    """

    decisions: list[Decision]
    game: int = 0
    stake: int = 1
    expected: float = 0.0
    result: float | None = None
    side_bets: int = 0
    side_expected: float = 0
    side_result: float = 0
    stored_mistakes: float | None = field(default=None, compare=False)

    @property
    def mistakes(self) -> float:
        if self.stored_mistakes is not None:
            return self.stored_mistakes
        return self.stake * sum(decision.cost for decision in self.decisions)

    @property
    def luck(self) -> float:
        return (self.result or 0) - self.expected + self.mistakes


@dataclass
class Review:
    """One player's rounds, in order of play.

    Over its settled rounds, result = expected − mistakes + luck. With `pending`, the last round is
    still in play. `games_over` is how many of the games in it have ended.
    """

    rules: Any
    rounds: list[Round] = field(default_factory=list)
    seat: int = 0
    name: str = "You"
    pending: bool = False
    games_over: int = 0
    practice: PracticeReview | None = None

    @property
    def spec(self) -> AnySpec:
        return spec_of(self.rules)

    @cached_property
    def decisions(self) -> list[Decision]:
        return [decision for one in self.rounds for decision in one.decisions]

    @property
    def settled(self) -> list[Round]:
        return [one for one in self.rounds if one.result is not None]

    @property
    def result(self) -> float:
        return round(sum(one.result or 0 for one in self.settled), 6)

    @property
    def expected(self) -> float:
        return sum(one.expected for one in self.settled)

    @property
    def mistakes(self) -> float:
        return sum(one.mistakes for one in self.settled)

    @property
    def luck(self) -> float:
        return sum(one.luck for one in self.settled)

    @property
    def side_bets(self) -> dict[str, float]:
        """How many were `made`, what they were `expected` to gain, and their `result`."""
        rounds = [one for one in self.settled if one.side_bets]
        return {
            "made": sum(one.side_bets for one in rounds),
            "expected": sum(one.side_expected for one in rounds),
            "result": round(sum(one.side_result for one in rounds), 6),
        }

    def finished_games(self) -> Review:
        """Without the game that is still in play."""
        rounds = [one for one in self.rounds if one.game < self.games_over]
        return replace(self, rounds=rounds, pending=False)


def as_rows(rounds: Sequence[Round]) -> list[RoundRows]:
    return [
        ([getattr(one, name) for name in ROUND_FIGURES], [made.row() for made in one.decisions])
        for one in rounds
    ]


def from_rows(head: Head, rows: Sequence[RoundRows]) -> Review:
    rules, rounds = rules_from_json(head.kind, head.rules), []
    decision = partial(StoredDecision, rules)
    for (game, stake, expected, mistakes, result, bets, bets_expected, bets_result), made in rows:
        own: list[Decision] = [*map(decision, made)]
        rounds.append(
            Round(own, game, stake, expected, result, bets, bets_expected, bets_result, mistakes)
        )
    return Review(rules, rounds)


def rules_to_json(rules: Any) -> str:
    return json.dumps(asdict(spec_of(rules).rules_to_store(rules)))


@lru_cache(maxsize=64)
def rules_from_json(game: str, text: str) -> Any:
    return GAMES[game].stored_rules(json.loads(text))
