"""A table of real cards has an identity, and progress is what was last said of it."""

import io
import random

import pytest

from cutcard.store.grades import Import, Source
from cutcard.study.grading.same_table import earlier_versions, named_source, rows_of
from tests.reading import books
from tests.store.test_store import run_sql

UPCARDS = "23456789TA"
ROWS = [f"10 {low},{up},stand" for low in range(2, 10) for up in UPCARDS]


@pytest.fixture
def review(cutcard, tmp_path):
    def run(rows, flags="", name="night.csv", header="hand,dealer,played"):
        (tmp_path / name).write_text("\n".join([header, *rows]))
        return cutcard(f"review --json {flags}", tmp_path / name).json["progress"]["outcome"]

    return run


@pytest.fixture
def kept(cutcard):
    def sizes():
        tables = [one["decisions"] for one in cutcard("history --json").json["real_cards"]]
        assert sum(tables) == cutcard("stats --json").json["blackjack"]["decisions"]
        return sorted(tables)

    return sizes


def test_other_rules_or_cards_seen_give_new_grades(review, cutcard):
    def errors():
        return cutcard("stats --json").json["blackjack"]["errors"]

    assert (review(["10 6,10,hit"]), errors()) == ("added", 0)
    assert (review(["10 6,10,hit"], "--surrender late"), errors()) == ("replaced", 1)
    assert (review(["10 6,10,hit"]), errors()) == ("replaced", 0)
    review(["10 6,10,hit," + "2 3 4 5 " * 8], header="hand,dealer,played,seen")
    assert errors() == cutcard("drill --json").json["blackjack"]["to_revisit"] == 1


@pytest.mark.parametrize("seed", range(4))
def test_sorting_mending_dropping_and_adding_rows_leave_one_table(review, kept, seed):
    chance = random.Random(seed)
    spare = chance.sample(ROWS, len(ROWS))
    rows = [spare.pop() for _ in range(chance.randint(6, 12))]
    review(rows)
    for _ in range(5):
        rows = chance.sample(rows, chance.randint(3, len(rows)))
        for place in range(chance.randint(0, len(rows) // 3)):
            rows[place] = spare.pop()
        rows = [row.replace("stand", chance.choice(["hit", "stand"])) for row in rows]
        rows += [spare.pop() for _ in range(chance.randint(0, 1))]
        assert (review(rows), kept()) == ("replaced", [len(rows)])


@pytest.mark.parametrize("size", [20, 60, 200, 1000])
def test_nights_of_totals_share_rows_by_chance_and_are_still_told_apart(size):
    chance, source = random.Random(size), named_source("night.csv", "night.csv")
    table = Import(1, source, 0, "", "blackjack", "")

    def night(rows):
        upcards = chance.choices(UPCARDS + "TTT", k=rows)
        return [f"hard {chance.randint(5, 20)} against {up}" for up in upcards]

    for _ in range(20):
        first = night(size)
        mended = chance.sample(first, size * 8 // 10) + night(size // 20)
        kept = {table: rows_of(first)}
        assert earlier_versions(source, rows_of(mended), kept) == [table]
        assert earlier_versions(Source("another", ""), rows_of(mended), kept) == []
        assert earlier_versions(source, rows_of(night(size)), kept) == []


def test_a_reused_file_keeps_both_nights(review, kept, cutcard, tmp_path):
    review(ROWS[:6])
    (tmp_path / "night.csv").write_text("\n".join(["hand,dealer,played", *ROWS[5:12]]))
    assert "history --remove r1" in cutcard("review", tmp_path / "night.csv").out
    assert (review(ROWS[6:12]), review(ROWS[:5]), kept()) == ("replaced", "replaced", [5, 6])
    assert (review(ROWS[:12]), kept()) == ("replaced", [12])


def test_another_file_loses_nothing_and_a_copy_counts_once(review, kept):
    review(ROWS[:40])
    assert (review(ROWS[:25], name="part.csv"), kept()) == ("added", [25, 40])
    assert (review(ROWS[:40], name="moved.csv"), kept()) == ("replaced", [25, 40])


def test_a_path_is_one_table_however_it_is_spelled(review, kept, cutcard, tmp_path, monkeypatch):
    review(ROWS[:6])
    (tmp_path / "night.csv").write_text("\n".join(["hand,dealer,played", *ROWS[:2]]))
    monkeypatch.chdir(tmp_path)
    assert "Replaced r1 (night.csv)" in cutcard("review ./night.csv").out
    assert kept() == [2]


def test_a_pipe_counts_once(cutcard, kept, monkeypatch):
    for rows in (ROWS[:3], ROWS[:4], ROWS[5:7]):
        text = "\n".join(["hand,dealer,played", *rows])
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        cutcard("review -")
    assert kept() == [2, 4]


def test_each_sheet_is_a_table(cutcard, kept, tmp_path):
    def sheet(rows):
        return [row.split(",") for row in ["hand,dealer,played", *rows]]

    book = tmp_path / "week.xlsx"
    book.write_bytes(books.xlsx({"Fri": sheet(ROWS[:4])}))
    cutcard("review", book)
    book.write_bytes(books.xlsx({"Fri": sheet(ROWS[:5]), "Sat": sheet(ROWS[:3])}))
    for name in ("Fri", "Sat"):
        cutcard("review", f"{book}#{name}")
    assert kept() == [3, 5]


def test_not_mine_takes_out_that_table_alone(review, kept):
    review(ROWS[:4])
    review(ROWS[:3], name="other.csv")
    assert (review(ROWS[20:24], "--not-mine"), kept()) == ("left out", [3, 4])
    assert (review(ROWS[:4], "--not-mine"), kept()) == ("left out", [3])


def test_a_file_that_cannot_be_graded_replaces_nothing(review, kept):
    review(ROWS[:4])
    assert (review(["10 2,2,fold"]), kept()) == ("left out", [4])


def test_history_lists_opens_and_removes(review, kept, cutcard):
    review(ROWS[:4])
    assert "night.csv" in cutcard("history").out
    assert len(cutcard("review r1 --json").json["decisions"]) == 4
    assert cutcard("history --remove 1").is_refusal("ids such as r1")
    assert (cutcard("history --remove r1").status, kept()) == (0, [])
    assert cutcard("drill --json").json["blackjack"]["to_revisit"] == 0
    assert cutcard("history --remove r1").is_refusal("no table of real cards 'r1'")


def test_each_player_has_a_review_and_only_yours_counts(review, kept, cutcard, tmp_path):
    rows = [f"{name},{row}" for name, row in zip(["Ann", "Bo", "ann"], ROWS, strict=False)]
    header = "player,hand,dealer,played"
    assert (review(rows, header=header), kept()) == ("left out", [])
    found = cutcard("review --json", tmp_path / "night.csv").json
    assert [(one["seat"], one["name"]) for one in found["players"]] == [(0, "Ann"), (1, "Bo")]
    assert sorted((d["round"], d["seat"]) for d in found["decisions"]) == [(1, 0), (2, 1), (3, 0)]
    assert (review(rows, "--player ann", header=header), kept()) == ("added", [2])
    assert (review(rows, "--player Bo", header=header), kept()) == ("replaced", [1])
    assert cutcard("review --player Cy", tmp_path / "night.csv").is_refusal("'Ann' and 'Bo'")


@pytest.mark.parametrize(
    ("rows", "sizes"),
    [
        (ROWS[:6], [6]),
        (ROWS[8:1:-1], [7]),
        (ROWS[:4], [4]),
        (ROWS[:3], [3, 6]),
        (ROWS[6:8], [2, 6]),
    ],
)
def test_a_table_from_version_2_of_the_store_is_known_by_its_rows(review, kept, home, rows, sizes):
    review(ROWS[:6])
    run_sql(home, "UPDATE imports SET source = '', name = ''")
    review(rows)
    assert kept() == sizes
