"""A table of games played with real cards, graded row by row. Each game reads its own rows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any
from unicodedata import normalize

from cutcard.core.errors import CutcardError, InvalidError
from cutcard.core.text import counted, listed, quoted
from cutcard.reading.hand_files.hand_file import HandFile, first_rows
from cutcard.reading.hand_files.rows import Row
from cutcard.reading.hand_files.table import header_in
from cutcard.reading.sheets import faults_in, has_header
from cutcard.spec.game import AnySpec
from cutcard.spec.real_cards import RowReader
from cutcard.store.grades import Source
from cutcard.store.store import Store
from cutcard.study.grading.decisions import judge
from cutcard.study.grading.real_games import Counted, keep_real_games, leave_out_real_games
from cutcard.study.grading.rounds import Review, Round
from cutcard.table.games import GAMES

HEADERS = "hand,dealer,played,seen or hand,dealer,scores,discard,starter,played"

_PLAYER_COLUMNS = ("player", "player_name", "name", "who", "player_id", "player_no", "playerno")
_ONESELF = ("you", "me", "i", "myself")
_LONGEST_NAME, _MOST_NAMED = 40, 10


@dataclass
class RealGames:
    """A review of each player, with a round for each row that had a decision.

    `faults` name the rows that cannot have happened, and `remarks` say what else was left out.
    """

    players: list[Review]
    faults: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @property
    def rounds(self) -> list[Round]:
        return [one for player in self.players for one in player.rounds]

    def own(self, name: str) -> Review | None:
        """That player's. With no name: the only player's, or else that of one called Me or You."""
        names = (name.strip().casefold(),) if name else _ONESELF
        found = next((one for one in self.players if one.name.casefold() in names), None)
        if name and not found:
            everyone = listed([quoted(one.name) for one in self.players[:_MOST_NAMED]])
            raise InvalidError(f"the table has no player {quoted(name)}, only {everyone}")
        return self.players[0] if len(self.players) == 1 else found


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
    look: Callable[[Row, int], None] | None = None,
) -> RealGames:
    """`rules_for` gives the house rules, once the table has shown which game it is of.

    `look` is shown each row with its number, and may read further columns.
    """
    if not is_table(text):
        raise InvalidError(f"the table needs a header, such as {HEADERS}")
    spec, reader = _game_of(name, text)
    rules = spec.read_rules(reader.completed(rules_for(spec)))
    table, rows, faults = HandFile(name, text), [], {}
    for number, line in enumerate(table, 1):
        try:
            rows.append((number, line.number, table.row(line)))
        except CutcardError as error:
            faults[line.number] = error
    moves_in = reader.reader([row for *_, row in rows], rules)
    players: dict[str, Review] = {}
    ungraded = 0
    for done, (number, at, row) in enumerate(rows, 1):
        try:
            who = _player_in(row)
            if look:
                look(row, number)
            decisions = [decision for move in moves_in(row, number) if (decision := judge(*move))]
        except CutcardError as error:
            faults[at] = error
            continue
        own = players.setdefault(who.casefold(), Review(rules, name=who))
        own.rounds += [Round(decisions)] if decisions else []
        ungraded += not decisions
        if tell:
            tell(done, len(rows))
    games = RealGames([*players.values()] or [Review(rules)])
    games.faults += [f"line {at}: {faults[at]}" for at in sorted(faults)]
    if games.rounds:
        games.remarks += table.remarks()
    if ungraded:
        games.remarks.append(f"{counted(ungraded, 'row')} had no choice to grade, or left it out")
    return games


def count_table(
    owner: str, source: Source, games: RealGames, is_mine: bool, player: str
) -> Counted:
    """Bring the owner's progress into line with this table. Only one of its players is theirs."""
    own = games.own(player)
    if not games.rounds:
        return Counted("left out", "Left out of your progress, since no row could be graded.")
    if is_mine and own is None:
        return Counted("left out", "Left out of your progress until you say which player you are.")
    with Store() as store:
        if is_mine and own and own.rounds:
            return keep_real_games(store, owner, source, own.rounds, games.rounds)
        return leave_out_real_games(store, owner, source, games.rounds)


def _player_in(row: Row) -> str:
    names = (row.text(column, "") for column in _PLAYER_COLUMNS if column in row.cells)
    name = normalize("NFKC", next(filter(None, names), "You"))
    return " ".join(name.split())[:_LONGEST_NAME]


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
