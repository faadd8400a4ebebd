"""Grades in the flat form in which they are stored. Reading them needs no replay and no coach."""

from __future__ import annotations

import json
import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from cutcard.core.actions import Option
from cutcard.core.json import plain
from cutcard.spec.game import AnySpec
from cutcard.spec.grading import ERRORS, Grade
from cutcard.store.grades import Head, Row
from cutcard.study.grading import Decision
from cutcard.study.review import Review, Round
from cutcard.table.games import GAMES, spec_of


class Graded(NamedTuple):
    """One decision. `place` is the index of its round, and `round` the number that players see.

    Its view and its options are slow to read, so they stay packed until they are asked for.
    """

    rules: Any
    place: int
    round: int
    stake: int
    situation: str
    played: str
    best: str
    cost: float
    win_cost: float | None
    grade: Grade
    leak: str
    part: str
    packed_view: bytes
    packed_options: bytes

    @property
    def is_error(self) -> bool:
        return self.grade in ERRORS

    @property
    def view_json(self) -> str:
        """Without the rules."""
        return zlib.decompress(self.packed_view).decode()

    @property
    def options_json(self) -> str:
        return zlib.decompress(self.packed_options).decode()

    def decision(self) -> Decision:
        stored = json.loads(self.view_json) | {"rules": self.rules}
        view_type: Any = spec_of(self.rules).view_type
        view = _reader(view_type).validate_python(stored)
        options = _reader(tuple[Option, ...]).validate_json(self.options_json)
        chosen = next(option for option in options if option.action == self.played)
        return Decision(view, chosen, options)


class GradedRound(NamedTuple):
    """`game` counts the table's games that this player had finished before it.

    `result` is None until it is settled, and includes the `side_result` of its `side_bets`.
    """

    place: int
    game: int
    stake: int
    expected: float
    mistakes: float
    result: float | None
    side_bets: int
    side_expected: float
    side_result: float

    @property
    def luck(self) -> float:
        return (self.result or 0) - self.expected + self.mistakes


@dataclass(frozen=True)
class GradedGame:
    """One player's rounds and decisions, in order of play.

    Over its settled rounds, result = expected − mistakes + luck. With `pending`, the last round is
    still in play. `games_over` is how many of the games in it have ended.
    """

    spec: AnySpec
    rules: Any
    rounds: list[GradedRound]
    decisions: list[Graded]
    pending: bool = False
    games_over: int = 0

    @property
    def settled(self) -> list[GradedRound]:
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

    def finished_games(self) -> GradedGame:
        """Without the game that is still in play."""
        rounds = [one for one in self.rounds if one.game < self.games_over]
        decisions = [one for one in self.decisions if one.place < len(rounds)]
        return replace(self, rounds=rounds, decisions=decisions, pending=False)


def graded(review: Review) -> GradedGame:
    """A review that was worked out in memory, as one game."""
    rules = review.rounds[0].opening.rules if review.rounds else review.spec.rules_type()
    rounds = [flat_round(one, place) for place, one in enumerate(review.rounds)]
    decisions = [
        row for place, one in enumerate(review.rounds) for row in flat_decisions(one, place)
    ]
    return GradedGame(review.spec, rules, rounds, decisions, review.pending)


def flat_round(one: Round, place: int, game: int = 0) -> GradedRound:
    """What a round was expected to bring counts only once it is settled."""
    expected = 0.0 if one.result is None else one.expected
    side_expected = one.stake * sum(bet.chosen.value for bet in one.side_bets)
    side = len(one.side_bets), side_expected, one.side_result
    return GradedRound(place, game, one.stake, expected, one.mistakes, one.result, *side)


def flat_decisions(one: Round, place: int) -> list[Graded]:
    return [_flat(decision, place, one.stake) for decision in one.decisions]


def as_rows(
    rounds: Sequence[GradedRound], decisions: Sequence[Graded]
) -> tuple[list[Row], list[Row]]:
    return list(rounds), [decision[1:] for decision in decisions]


def from_rows(head: Head, rounds: list[Row], decisions: list[Row]) -> GradedGame:
    rules = rules_from_json(head.kind, head.rules)
    flat = [Graded(rules, *row) for row in decisions]
    return GradedGame(GAMES[head.kind], rules, list(map(GradedRound._make, rounds)), flat)


def rules_to_json(rules: Any) -> str:
    return json.dumps(asdict(rules))


@lru_cache(maxsize=64)
def rules_from_json(game: str, text: str) -> Any:
    return GAMES[game].rules_type(**json.loads(text))


def _flat(decision: Decision, place: int, stake: int) -> Graded:
    view: Any = decision.view
    seen = {field.name: getattr(view, field.name) for field in fields(view)}
    return Graded(
        rules=seen.pop("rules"),
        place=place,
        round=decision.round,
        stake=stake,
        situation=decision.situation,
        played=str(decision.played),
        best=str(decision.best),
        cost=decision.cost,
        win_cost=decision.win_cost,
        grade=decision.grade,
        leak=spec_of(view.rules).study.leak(view, decision.played, decision.best),
        part=decision.part,
        packed_view=_packed(seen),
        packed_options=_packed(decision.options),
    )


def _packed(value: object) -> bytes:
    return zlib.compress(json.dumps(value, default=plain, separators=(",", ":")).encode())


@cache
def _reader(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
