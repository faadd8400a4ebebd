"""A table of games played with real cards, graded row by row. Each game reads its own rows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from cutcard.core.errors import CutcardError, InvalidError
from cutcard.core.text import counted
from cutcard.reading.hand_files.hand_file import HandFile, first_rows
from cutcard.reading.hand_files.table import header_in
from cutcard.reading.sheets import faults_in, has_header
from cutcard.spec.game import AnySpec
from cutcard.spec.real_cards import RowReader
from cutcard.study.grading.decisions import judge
from cutcard.study.grading.rounds import Review, Round
from cutcard.table.games import GAMES

HEADERS = "hand,dealer,played,seen or hand,dealer,scores,discard,starter,played"


@dataclass
class RealGames(Review):
    """A round for each row that had a decision. `faults` name the rows that cannot have happened.

    `remarks` say what else was left out. A row does not say how its round ended.
    """

    faults: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def is_table(text: str) -> bool:
    """Whether it has a header that names a column of hands. A record is JSON, and has none."""
    return not text.lstrip().startswith("{") and has_header(text, header_in)


def holds_games(text: str) -> bool:
    """Whether a column beside the hands says what was played."""
    return any(row.cells.keys() & {"played", "play", "discard"} for row in first_rows(text))


def grade_rows(
    name: str,
    text: str,
    rules_for: Callable[[AnySpec], Mapping[str, Any]],
    tell: Callable[[int, int], None] | None = None,
) -> RealGames:
    """`rules_for` gives the house rules, once the table has shown which game it is of."""
    if not is_table(text):
        raise InvalidError(f"the table needs a header, such as {HEADERS}")
    spec, reader = _game_of(name, text)
    games, rows = RealGames(spec.read_rules(rules_for(spec))), HandFile(name, text)
    lines, ungraded = text.count("\n") + 1, 0
    for number, line in enumerate(rows, 1):
        try:
            moves = reader.moves(rows.row(line), games.rules, number)
            decisions = [decision for move in moves if (decision := judge(*move))]
        except CutcardError as error:
            games.faults.append(f"line {line.number}: {error}")
            continue
        if decisions:
            games.rounds.append(Round(decisions))
        else:
            ungraded += 1
        if tell:
            tell(line.number, lines)
    if games.rounds:
        games.remarks += rows.remarks()
    if ungraded:
        games.remarks.append(f"{counted(ungraded, 'row')} had no choice to grade, or left it out")
    return games


def _game_of(name: str, text: str) -> tuple[AnySpec, RowReader]:
    """The game that the first rows are most like."""
    if not (sample := first_rows(text)):
        rows = HandFile(name, text)
        line = next(iter(rows))
        with faults_in(f"line {line.number}"):
            rows.row(line)  # No row could be read, and this says why.
    if not holds_games(text):
        raise InvalidError(f"no column says what was played: the header should be {HEADERS}")
    games = [(spec, spec.study.real_cards) for spec in GAMES.values() if spec.study.real_cards]
    return max(games, key=lambda game: sum(map(game[1].likeness, sample)))
