"""A decision beside the coach's options: what it cost, and how bad that is."""

from __future__ import annotations

import json
import zlib
from dataclasses import fields, replace
from functools import cache, cached_property
from typing import Any

from pydantic import TypeAdapter

from cutcard.core.actions import Action, Option
from cutcard.core.game import View
from cutcard.core.json import plain
from cutcard.spec.grading import ERRORS, Grade, cost_of, win_cost_of
from cutcard.spec.study import StudySpec
from cutcard.store.grades import Row
from cutcard.table.games import spec_of

# What is stored of a decision, in the order of the store's columns.
_FIGURES = ("situation", "played", "best", "cost", "win_cost", "grade", "leak", "part")
_STORED = ("round", *_FIGURES, "_packed_view", "_packed_options")


class Decision:
    """A choice that was made, beside all the `options` that the seat had, best first.

    Each part is worked out when it is first wanted.
    """

    def __init__(self, view: View, played: Action, options: tuple[Option, ...]) -> None:
        self.rules, self.view, self.played, self.options = view.rules, view, played, options

    def row(self) -> Row:
        return [getattr(self, name) for name in _STORED]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Decision) and self.row() == other.row()

    def instead(self, action: Action) -> Decision:
        """Had another of its options been played."""
        return Decision(self.view, action, self.options)

    def option(self, action: Action) -> Option:
        return next(option for option in self.options if option.action == action)

    @cached_property
    def chosen(self) -> Option:
        return self.option(self.played)

    @cached_property
    def best(self) -> Action:
        """Of equally good options, the one that was played."""
        return self.played if self.grade == "best" else self.options[0].action

    @cached_property
    def cost(self) -> float:
        """In the unit of the game's scale."""
        return cost_of(self.chosen, self.options[0])

    @cached_property
    def win_cost(self) -> float | None:
        return win_cost_of(self.chosen, self.options[0])

    @property
    def price(self) -> str:
        """The cost in words."""
        return self._study.scale.price(self.chosen, self.options[0])

    @cached_property
    def grade(self) -> Grade:
        return self._study.scale.grade(self.chosen, self.options[0])

    @property
    def is_error(self) -> bool:
        return self.grade in ERRORS

    @cached_property
    def round(self) -> int:
        """The number that players see."""
        return self._study.round_number(self.view)

    @cached_property
    def situation(self) -> str:
        return self._study.situation(self.view)

    @cached_property
    def leak(self) -> str:
        return self._study.leak(self.view, self.played, self.best)

    @cached_property
    def part(self) -> str:
        return self._study.part(self.view, self.played, self.best)

    def plain_view(self) -> Any:
        """As JSON has it, without the rules."""
        return json.loads(zlib.decompress(self._packed_view))

    def plain_options(self) -> Any:
        return json.loads(zlib.decompress(self._packed_options))

    @cached_property
    def _packed_view(self) -> bytes:
        view: Any = self.view
        return _packed({f.name: getattr(view, f.name) for f in fields(view) if f.name != "rules"})

    @cached_property
    def _packed_options(self) -> bytes:
        return _packed(self.options)

    @property
    def _study(self) -> StudySpec[Any, Any]:
        return spec_of(self.rules).study


def _column(name: str, read: Any = None) -> Any:
    place = _STORED.index(name)
    return property(lambda self: read(self._row[place]) if read else self._row[place])


class StoredDecision(Decision):
    """It reads its figures from its row. Its view and options are slow to unpack, so they wait."""

    round, situation, cost, win_cost = map(_column, ("round", "situation", "cost", "win_cost"))
    grade, leak, part = map(_column, ("grade", "leak", "part"))
    played, best = _column("played", Action), _column("best", Action)
    _packed_view, _packed_options = _column("_packed_view"), _column("_packed_options")

    def __init__(self, rules: Any, row: Row) -> None:
        self.rules, self._row = rules, row

    @cached_property
    def view(self) -> View:  # type: ignore[override]
        kind: Any = spec_of(self.rules).view_type
        view: View = _reader(kind).validate_python(self.plain_view() | {"rules": self.rules})
        return view

    @cached_property
    def options(self) -> tuple[Option, ...]:  # type: ignore[override]
        return tuple(_reader(list[Option]).validate_json(zlib.decompress(self._packed_options)))


def options(view: View) -> list[Option]:
    """Each legal action with its value, best first. Empty when there is nothing to advise on."""
    return spec_of(view.rules).study.advise(view) if view.legal else []


def hints(view: View) -> list[Option]:
    """The options that are worth showing to a player."""
    return [option for option in options(view) if not option.wrong]


def judge(view: View, action: Action) -> Decision | None:
    """A legal action against the others, by that view alone. None where there was no choice."""
    is_choice = len(view.legal) > 1 and not spec_of(view.rules).study.is_before_round(view)
    ranked = options(view) if is_choice else []
    is_ranked = any(option.action == action for option in ranked)
    return Decision(view, action, tuple(ranked)) if is_ranked else None


def judge_side_bets(opening: View, stake: int) -> list[Decision]:
    """Each side bet of the round that begins with this stake, against not making it."""
    decisions = []
    for made, declined in spec_of(opening.rules).study.side_bets(opening, stake):
        # Put to the player again, the question is only whether to make this one.
        view = replace(opening, legal=(made.action, declined.action))  # type: ignore[type-var]
        ranked = sorted((made, declined), key=lambda option: -option.value)
        decisions.append(Decision(view, made.action, tuple(ranked)))
    return decisions


def _packed(value: object) -> bytes:
    return zlib.compress(json.dumps(value, default=plain, separators=(",", ":")).encode())


@cache
def _reader(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
