"""A workbook gives what its CSV gives, or is refused with the cause."""

import csv
import io
import subprocess
import sys
from datetime import date, time, timedelta
from pathlib import Path

import pytest

from cutcard import CutcardError
from cutcard.blackjack import Rules
from cutcard.blackjack.charts.reading import read_chart
from cutcard.blackjack.counting.index_plays import COLUMNS, IndexPlay
from cutcard.blackjack.counting.play_reading import read_index_plays
from cutcard.blackjack.solver import basic_chart
from cutcard.reading import workbooks
from cutcard.reading.files import read_text
from tests.blackjack.test_chart_reading import STACKED
from tests.reading import books

every_format = pytest.mark.parametrize("save", [books.xlsx, books.xls, books.ods])
HANDS = [["hand"], ["A K"]]
PLAYS = [
    COLUMNS,
    ["hard 16", 10, 0, "stand", "hit"],
    [date(2026, 10, 10), 5.0, 4.5, "split", "stand"],
]


@pytest.fixture
def saved(tmp_path):
    def saved(content, name="book.xlsx"):
        (tmp_path / name).write_bytes(content)
        return tmp_path / name

    return saved


def as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()


def placed(rows):
    """Away from A1, under a title, and with an empty row after each."""
    spaced = [line for row in rows for line in ([None, None, *row], [])]
    return [[], [], [None, "Friday night"], [], *spaced]


@every_format
def test_hands_give_what_their_csv_gives(cutcard, saved, save):
    header = ["Hand", "Upcard", "After split", "Won"]
    typed = [
        ["A,7", "10", "no", "75%"],
        ["5-5", "9", "yes", ""],
        ["Z", "2"],
        ["6-10", "A", "", "x"],
    ]
    held = [["A,7", 10.0, False, 0.75], [date(2026, 5, 5), 9, True], ["Z", 2]]
    held.append([date(2026, 6, 10), "A", None, "two\nlines"])
    book = cutcard("blackjack advise --json --file", saved(save({"S": placed([header, *held])})))
    text = cutcard("blackjack advise --json --file", saved(as_csv(placed([header, *typed]))))
    assert book.json_lines == text.json_lines
    assert len(book.json_lines) == 3 and book.err == text.err and "line 11: unknown" in book.err


@every_format
def test_cells_are_read_as_they_are_shown(saved, save):
    cells = [10.0, 0.1 + 0.2, True, time(1, 2), timedelta(hours=80, minutes=45), 'a "b", c']
    dates = [date(2026, 5, 8), date(2016, 12, 1), date(2004, 2, 3)]
    text = read_text(saved(save({"S": [cells + dates]})), bool)
    assert text == '10,0.3,TRUE,1:02,80:45,"a ""b"", c",8-May,Dec-16,3-Feb-2004\n'


def test_scores_that_became_a_time_are_read_and_a_date_is_named(cutcard, saved):
    def discard(*scores):
        rows = [["hand", "dealer", "scores"], *(["2C 4S 6S 8C 8H 9C", True, s] for s in scores)]
        return cutcard("cribbage discard --json --file", saved(books.xlsx({"S": rows})))

    held = discard("80-75", time(1, 2), date(2026, 5, 5), date(2026, 12, 5))
    assert (
        held.json_lines == discard("80-75", "1-2", "5-5").json_lines and len(held.json_lines) == 3
    )
    assert "line 5: a spreadsheet has made the date '5-Dec' of the cell under scores" in held.err


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([["hand", "limit"], ["A K", "#DIV/0!"]], "not '#DIV/0!'"),
        ([["hand"], [date(2004, 2, 3)]], "made the date '3-Feb-2004'"),
        ([[date(2026, 5, 5)]], "unknown card 'May'"),
    ],
)
def test_a_spoilt_cell_is_not_guessed_at(cutcard, saved, rows, cause):
    assert cutcard("blackjack score --file", saved(books.xlsx({"S": rows}))).is_refusal(cause)


def test_a_title_merged_over_the_cards(cutcard, saved):
    book = books.xlsx({"S": [["Hand", None, None, "Limit"], ["A", 9, 5.0, 25]]}, merged="A1:C1")
    assert cutcard("blackjack score --json --file", saved(book)).json["score"] == 25


@every_format
def test_each_reader_finds_its_own_sheet(cutcard, saved, save):
    changed = {"8-Aug": date(2026, 8, 8), "8 or less": date(2026, 5, 8)}
    chart = [[int(c) if c.isdecimal() else changed.get(c, c) for c in row] for row in STACKED]
    sheets = {"Notes": [["Buy milk"]], "Chart": chart, "Plays": PLAYS, "Hands": HANDS, "Empty": []}
    book = saved(save({name: placed(rows) if rows else [] for name, rows in sheets.items()}))
    rules = Rules(surrender="late")
    assert read_chart(book, rules) == read_chart(saved(as_csv(STACKED), "chart.csv"), rules)
    assert read_index_plays(book, basic_chart()) == (
        IndexPlay("hard 16", "T", 0, "stand", "hit"),
        IndexPlay("pair T", "5", 4.5, "split", "stand"),
    )
    assert cutcard("blackjack score --json --file", book).json["score"] == 21


def test_the_choice_of_sheet_is_named_and_can_be_made(cutcard, saved):
    sheets = {"Fri": HANDS, "Sat #2": [["9 9"]], "Old": [["2 3"]], "Notes": [["Buy milk"]]}
    book = saved(books.xlsx(sheets, hidden=["Old"]), "week #1.xlsx")

    def score(sheet):
        return cutcard("blackjack score --json --file", f"{book}{sheet}")

    assert score("").is_refusal("several sheets that fit: name the sheet 'Fri' or 'Sat #2', as in")
    assert [score(sheet).json["score"] for sheet in ("#sat #2", "#Old")] == [18, 5]
    assert score("#Sun").is_refusal("has no sheet 'Sun': choose 'Fri'")
    with pytest.raises(CutcardError, match="no sheet that fits"):
        read_index_plays(book, basic_chart())
    with pytest.raises(CutcardError, match="has no sheets"):
        read_index_plays(f"{saved(b'A K', 'plain.csv')}#Fri", basic_chart())


def test_standard_input():
    command = [sys.executable, "-m", "cutcard", "blackjack", "score", "--file", "-#B"]
    book = books.ods({"A": HANDS, "B": [["K", 5]]})
    assert subprocess.check_output(command, input=book).strip() == b"K 5: 15"


def test_real_cards(cutcard, saved):
    rows = placed([["hand", "dealer", "played"], ["10 6", 10, "stand"], ["5 6", 6, "hit"]])
    book = cutcard("review --json --not-mine", saved(books.xlsx({"Hands": HANDS, "Games": rows})))
    assert book.json == cutcard("review --json --not-mine", saved(as_csv(rows))).json
    assert len(book.json["decisions"]) == 2


@pytest.mark.parametrize("make", books.TOO_LARGE.values(), ids=books.TOO_LARGE)
def test_a_workbook_that_unpacks_past_the_limit(cutcard, saved, make):
    assert cutcard("blackjack score --file", saved(make())).is_refusal("unpacks past the limit")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (books.xlsx({"S": HANDS})[:-200], "is damaged"),
        (books.xls({"S": HANDS})[:700], "is damaged"),
        (books.zipped({"letter.txt": "Dear Ann"}), "not a workbook"),
        (books.locked_ods(), "password"),
        (Path(__file__).with_name("locked.xlsx").read_bytes(), "password"),
        (books.xlsx({"S": []}), "is empty"),
    ],
    ids=range(6),
)
def test_a_workbook_that_cannot_be_read(cutcard, saved, content, cause):
    assert cutcard("blackjack score --file", saved(content)).is_refusal(cause)


@pytest.mark.parametrize("program", ["held = b'x' * 150 * 2**20", ""], ids=["memory", "time"])
def test_the_watch_needs_no_help_from_the_system(monkeypatch, program):
    monkeypatch.setattr(workbooks, "MAX_SECONDS", 10**6 if program else 0.1)
    command = [sys.executable, "-c", f"{program}\nimport time; time.sleep(20)"]
    assert not workbooks._ends_within_limits(command)
