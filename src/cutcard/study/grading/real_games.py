"""Games played with real cards, kept so that they count towards progress."""

import hashlib
from collections.abc import Sequence
from itertools import pairwise

from cutcard.store.grades import GradeStore, Head, RoundRows
from cutcard.store.store import Store
from cutcard.study.grading.decisions import Decision, judge
from cutcard.study.grading.rounds import Round, as_rows, from_rows, rules_to_json
from cutcard.study.grading.totals import Totals
from cutcard.table.games import spec_of


def keep_real_games(store: Store, owner: str, rounds: Sequence[Round]) -> bool:
    """Count these rounds, all of one game and one set of rules. False if they are counted already.

    A file that has grown, or has had a row mended, replaces what was kept of it before.
    """
    rounds = [one for one in rounds if one.decisions]
    if not rounds:
        return False
    marks = [_mark(decision) for one in rounds for decision in one.decisions]
    return GradeStore(store).add_import(owner, marks, *_stored(rounds), is_part_of=_is_part_of)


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


def _is_part_of(earlier: list[str], later: list[str]) -> bool:
    """Single rows recur from file to file by chance, but pairs of neighbours seldom do."""
    pairs, later_pairs = (set(pairwise(["", *marks, ""])) for marks in (earlier, later))
    return later[: len(earlier)] == earlier or 2 * len(pairs & later_pairs) > len(pairs)
