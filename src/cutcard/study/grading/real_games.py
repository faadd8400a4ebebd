"""Games played with real cards, kept so that they count towards progress."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cutcard.core.errors import InvalidError
from cutcard.core.text import counted, listed, quoted
from cutcard.store.grades import GradeStore, Head, Import, RoundRows, Source
from cutcard.store.store import Store
from cutcard.study.grading.decisions import Decision, judge
from cutcard.study.grading.rounds import Review, Round, as_rows, from_rows, rules_to_json
from cutcard.study.grading.same_table import Rows, earlier_versions, rows_of
from cutcard.study.grading.totals import Totals, joined
from cutcard.table.games import spec_of


@dataclass(frozen=True)
class RealTable:
    """A table that counts towards progress. It was first `reviewed` at that Unix time."""

    id: str
    game: str
    name: str
    reviewed: float
    decisions: int
    errors: int
    error_rate: float | None


@dataclass(frozen=True)
class Counted:
    """What a review did to progress. `beside` are the ids of kept tables that it may repeat."""

    outcome: Literal["added", "replaced", "left out"]
    words: str
    id: str | None = None
    beside: tuple[str, ...] = ()


def keep_real_games(
    store: Store, owner: str, source: Source, own: Sequence[Round], whole: Sequence[Round] = ()
) -> Counted:
    """Count the player's `own` rounds, in place of what was kept of the `whole` table before."""
    marks = [_mark(decision) for one in own for decision in one.decisions]
    rows, beside = _rows(whole or own), list[Import]()

    def superseded(openings: dict[Import, list[str]]) -> list[Import]:
        kept = {one: rows_of(situations) for one, situations in openings.items()}
        # The very same decisions under another name are a copy, or a file that has moved.
        copies = [one for one in kept if sorted(json.loads(one.marks)) == sorted(marks)]
        gone = earlier_versions(source, rows, kept) or copies[:1]
        for one, old in kept.items():
            is_alike = 2 * (old & rows).total() > min(old.total(), rows.total())
            if is_alike or one.source.place == source.place != "":
                beside.append(one)
        return gone

    grades = GradeStore(store)
    number, gone = grades.add_import(owner, source, json.dumps(marks), *_stored(own), superseded)
    name, size = _id(number), counted(len(own), "row")
    if gone:
        return Counted("replaced", f"Replaced {_called(gone)} in your progress, with {size}.", name)
    words = f"Added {size} to your progress, as {name}."
    if beside := beside[-1:]:
        is_reused = beside[0].source.place == source.place
        why = "held other hands before" if is_reused else "shares most of its hands with another"
        words += f" This table {why}, so {_called(beside)} is kept too."
    return Counted("added", words, name, tuple(_id(one.number) for one in beside))


def leave_out_real_games(
    store: Store, owner: str, source: Source, rounds: Sequence[Round]
) -> Counted:
    """Whatever was kept of this table leaves progress."""

    def superseded(openings: dict[Import, list[str]]) -> list[Import]:
        kept = {one: rows_of(situations) for one, situations in openings.items()}
        return earlier_versions(source, _rows(rounds), kept)

    gone = GradeStore(store).drop_imports(owner, superseded)
    removed = f", and {_called(gone)} removed from it" if gone else ""
    return Counted("left out", f"Left out of your progress{removed}.")


def real_tables(store: Store, owner: str) -> list[RealTable]:
    """The latest first."""
    regrade_real_games(store, owner)
    return list(map(_listed, reversed(GradeStore(store).imports(owner))))


def real_review(store: Store, owner: str, name: str) -> Review:
    regrade_real_games(store, owner)
    grades = GradeStore(store)
    stored = grades.read_import(_find(grades.imports(owner), name).number)
    if stored is None:
        raise InvalidError(f"the table {quoted(name)} has just been removed")
    return from_rows(*stored)


def remove_real_table(store: Store, owner: str, name: str) -> RealTable:
    (gone,) = GradeStore(store).drop_imports(owner, lambda kept: [_find([*kept], name)])
    return _listed(gone)


def is_table_id(name: str) -> bool:
    return name[:1] in "rR" and name[1:].isdecimal()


def _id(number: int) -> str:
    """A bare number is the id of a game that was played here."""
    return f"r{number}"


def _find(tables: Sequence[Import], name: str) -> Import:
    for table in tables:
        if _id(table.number) == name.strip().lower():
            return table
    raise InvalidError(
        f"you have no table of real cards {quoted(name)}: history lists them, with ids such as r1"
    )


def _listed(table: Import) -> RealTable:
    play = joined(Totals.from_json(table.totals).stretches)
    name, figures = table.source.name or "no name", (play.decisions, play.errors, play.error_rate)
    return RealTable(_id(table.number), table.kind, name, table.time, *figures)


def _called(tables: Sequence[Import]) -> str:
    return listed([f"{one.id} ({one.name})" for one in map(_listed, tables)])


def _rows(rounds: Sequence[Round]) -> Rows:
    return rows_of(one.decisions[0].situation for one in rounds)


def regrade_real_games(store: Store, owner: str) -> None:
    """Those that an older grader graded. They have no record, so their views are asked again."""
    grades = GradeStore(store)
    for number in grades.outdated_imports(owner):
        if stored := grades.read_import(number):
            before = from_rows(*stored).rounds
            rounds = [Round(list(map(_judged_again, one.decisions))) for one in before]
            grades.regrade_import(number, *_stored(rounds))


def _judged_again(one: Decision) -> Decision:
    return judge(one.view, one.played) or one.instead(one.played)


def _stored(rounds: Sequence[Round]) -> tuple[Head, list[RoundRows]]:
    totals, rules = Totals(), rounds[0].decisions[0].rules
    for place, one in enumerate(rounds):
        totals.add_round(one, place)
    spec = spec_of(rules)
    head = Head(
        spec.name, spec.study.grader_version, 0, True, totals.to_json(), rules_to_json(rules), ""
    )
    return head, as_rows(rounds)


def _mark(decision: Decision) -> str:
    """It leaves out the rules, so that a file reviewed under other rules is still the same file."""
    return hashlib.sha256(f"{decision.situation} {decision.played}".encode()).hexdigest()[:12]
