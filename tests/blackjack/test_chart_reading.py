"""Charts as players have them."""

import json

import pytest

from cutcard import CutcardError, parse_cards
from cutcard.blackjack import Rules, solve
from cutcard.blackjack.charts.chart import chart_csv
from cutcard.blackjack.charts.reading import read_chart
from cutcard.blackjack.charts.reading.cells import completed, letters_of
from cutcard.blackjack.charts.reading.labels import rows_named
from cutcard.blackjack.solver import basic_chart
from tests.reading.books import xlsx

RULES = Rules(surrender="late")
# The basic chart for these rules, as a wallet card would put it.
HEADER = "2 3 4 5 6 7 8 9 10 A"
BLOCKS = {
    "Hard totals": {
        "8 or less": "H H H H H H H H H H",
        "9": "H D D D D H H H H H",
        "10": "D D D D D D D D H H",
        "11": "D D D D D D D D D H",
        "12": "H H S S S H H H H H",
        "13-14": "S S S S S H H H H H",
        "15": "S S S S S H H H R H",
        "16": "S S S S S H H SUR R/S Sr",
        "17+": "S S S S S S S S S S",
    },
    "Soft totals": {
        "A,2-A,3": "H H H D D H H H H H",
        "A4 to A5": "H H D D D H H H H H",
        "A,6": "H D D D D H H H H H",
        "18": "S D D D D S S H H H",
        "A8": "S S S S S S S S S S",
    },
    "Pairs": {
        "2-2 / 3-3": "Ph Ph Sp Sp Sp Sp H H H H",
        "44": "N N N Y/N Y/N N N N N N",
        "6,6": "P P P P P H H H H H",
        "7s": "P P P P P P H H H H",
        "8-Aug": "P P P P P P P P P P",
        "9": "Y Y Y Y Y N Y Y N N",
        "1010": "S S S S S S S S S S",
        "Aces": "Split Split Split Split Split Split Split Split Split Split",
    },
}


def block(title, corner=None, header=HEADER):
    rows = [[label, *cells.split()] for label, cells in BLOCKS[title].items()]
    return [[title if corner is None else corner, *header.split()], *rows]


def text(rows, delimiter=","):
    return "".join(delimiter.join(row) + "\n" for row in rows)


STACKED = [row for title in BLOCKS for row in block(title)]
TITLED = [row for title in BLOCKS for row in [[title, "Dealer's upcard"], *block(title, "")]]
IN_WORDS = "Two Three Four Five Six Seven Eight Nine Ten Ace"
KEY = [["Key"], ["H", "Hit"], ["Split", "P"], ["D = double if allowed", "otherwise hit"]]


def side_by_side():
    blocks = [block(title) for title in BLOCKS]
    padded = [rows + [[""] * 11] * (10 - len(rows)) for rows in blocks]
    return [[*one, "", *two, "", *three] for one, two, three in zip(*padded, strict=True)]


def with_court_cards(king=None):
    return [
        [
            *row[:-1],
            *(["J", "Q", "K"] if row[1] == "2" else [row[9], row[9], king or row[9]]),
            row[-1],
        ]
        for row in STACKED
    ]


def with_kinds():
    rows = [["Type", "Hand", *HEADER.split()]]
    for title in BLOCKS:
        rows += [["" if at else title, *row] for at, row in enumerate(block(title)[1:])]
    return rows


@pytest.fixture
def read(tmp_path):
    def read(content, rules=RULES):
        (tmp_path / "chart").write_text(content, "utf-8")
        return read_chart(tmp_path / "chart", rules)

    return read


@pytest.mark.parametrize(
    "content",
    [
        text(STACKED, "\t"),
        text(STACKED, ","),
        text(STACKED, " "),
        text([["", *row, ""] for row in STACKED], " | "),
        text([["6 decks", "dealer stands on soft 17"], *TITLED, *KEY], ";"),
        text([row for title in BLOCKS for row in [[title], *block(title, "Hand", IN_WORDS)]], ";"),
        text([HEADER.split(), *(row for t in BLOCKS for row in [[t], *block(t)[1:]])], ";"),
        text([HEADER.split(), *(row for t in BLOCKS for row in [[t], *block(t)[1:]])], "  "),
        text(side_by_side(), "\t"),
        text(with_court_cards(), "\t"),
        text(with_kinds(), "\t"),
        text(STACKED, ";").replace("17+" + ";S" * 10, "17 and up;Always stand"),
        "Late surrender\n" + text(STACKED, ";").replace("Hard totals", "Hand"),
        text(STACKED, ";").replace("Soft totals", "2. Soft vs dealer").replace("A,6", "A,6 (17)"),
    ],
    ids=range(14),
)
def test_layouts(read, content):
    assert read(content) == basic_chart(RULES)


def test_a_block_of_surrenders_lies_over_the_hard_totals(read):
    plain = text(STACKED, ";").replace("SUR;R/S;Sr", "H;S;H").replace("H;R;H", "H;H;H")
    surrenders = f"Surrender;{HEADER.replace(' ', ';')}\n16;;;;;;;;SUR;SUR;SUR\n15;;;;;;;;;SUR;\n"
    assert read(plain + surrenders) == basic_chart(RULES)


def test_a_split_for_the_sake_of_doubling_follows_the_rules(read):
    chart = read(text(STACKED, ";"), Rules(double_after_split=False))
    assert (chart.pair["2"]["2"], chart.pair["4"]["5"], chart.pair["2"]["4"]) == ("H", "H", "P")


@pytest.mark.parametrize(
    ("label", "block", "rows"),
    [
        *[(label, None, "soft 18") for label in ("A7", "A,7", "a-7", "7 A", "Ace, Seven", "S18")],
        *[(label, None, "pair 8") for label in ("88", "8,8", "8-8", "8's", "Eights", "Pair of 8s")],
        *[(label, None, "pair T") for label in ("10,10", "1010", "TT", "K-Q", "Tens", "10/10")],
        *[(label, "pair", "pair A") for label in ("A", "AA", "11", "1111", "A/A")],
        *[
            (label, None, "hard 4 5 6")
            for label in ("4-6", "4 – 6", "≤6", "<=6", "<7", "6 or less")
        ],
        *[
            (label, None, "hard 20 21")
            for label in ("20+", "≥20", ">19", "20, 21", "Hard 20 to 21")
        ],
        *[(label, None, "soft 19 20 21") for label in ("A8+", "A,8-10", "soft 19+", "A8, A9, AT")],
        ("2,2-3,3", None, "pair 2 3"),
        ("2-3", "pair", "pair 2 3"),
        ("13-14", "soft", "soft 13 14"),
        ("May-08", None, "hard 5 6 7 8"),
        ("10.0", None, "hard 10"),
    ],
)
def test_labels(label, block, rows):
    kind, *hands = rows.split()
    assert rows_named(label, block) == [(kind, hand) for hand in hands]


@pytest.mark.parametrize("label", ["", "32", "hard A7", "soft 8,8", "17-A7", "6 decks", "5H"])
def test_what_names_no_row(label):
    assert rows_named(label, None) == []


@pytest.mark.parametrize(
    ("cell", "row", "meaning"),
    [
        ("D", "hard 18", "Dh"),
        ("Dbl", "soft 17", "Dh"),
        ("D", "soft 18", "Ds"),
        ("double or stand", "soft 17", "Ds"),
        ("SUR", "hard 16", "Rh"),
        ("R", "hard 17", "Rs"),
        ("Sr", "pair 8", "Rp"),
        ("Su", "pair 7", "Rh"),
        ("SP", "pair 7", "P"),
    ],
)
def test_cells(cell, row, meaning):
    assert completed(letters_of(cell), *row.split(), RULES) == meaning


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (text(with_court_cards("H"), "\t"), "line 5: hard 11 has one move against 10"),
        (text(STACKED, ";").replace("13-14", "12-14"), "line 7: hard 12 is already on line 6"),
        (text(STACKED, ";").replace("17+", "18+"), "the row for hard 17 is missing"),
        (text(STACKED, ";").replace("Aces", "Asses"), "unknown hand 'Asses'"),
        (text(STACKED, ";").replace("12;H", "12;H;H"), "line 6: '12' has more cells"),
        (text(STACKED, " ").replace("12 H", "12"), "line 6"),
        (text(STACKED, ";").replace("SUR", "Z"), "hard 16 against 9 must be"),
        ("title\n" * 3_000, "the limit is 2,000 lines"),
    ],
    ids=range(8),
)
def test_faults_are_named(read, content, cause):
    with pytest.raises(CutcardError, match=cause):
        read(content)


def cell_by_cell():
    return [
        (kind, hand, "11" if upcard == "A" else upcard, cell)
        for kind, table in basic_chart(RULES).as_dict().items()
        for hand, cells in table.items()
        for upcard, cell in cells.items()
    ]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("hand,dealer,move", lambda kind, hand, *rest: (f"{kind} {hand}", *rest)),
        ("Hand type,Player,Dealer upcard,Best action", lambda *row: row),
        (
            "player_total,usable_ace,is_pair,dealer_up,action",
            lambda kind, hand, *rest: (hand, str(kind == "soft"), str(int(kind == "pair")), *rest),
        ),
        (
            "player_group,player_total,pair_rank,dealer_up,action",
            lambda kind, hand, *rest: (kind, *(hand, "NA")[:: -1 if kind == "pair" else 1], *rest),
        ),
    ],
)
def test_a_row_for_each_cell(read, header, row):
    rows = [header.split(","), *(row(*cell) for cell in cell_by_cell())]
    assert read(text(rows)) == basic_chart(RULES)
    with pytest.raises(CutcardError, match="the cell for hard 5 against 2 is missing"):
        read(text(rows[:1] + rows[2:]))
    with pytest.raises(CutcardError, match="hard 5 is already on line 2"):
        read(text([*rows, (*rows[1][:-1], "S")]))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("hard 5,", "2" + ",H" * 10 + "\n3" + ",H" * 10 + "\n4" + ",H" * 10 + "\n5,"),
        ("hard 5,", "2-5,"),
        ("pair ", "P"),
        ("pair ", "p-"),
        ("soft 13,", "soft 12" + ",P" * 10 + "\n13s,"),
    ],
)
def test_rows_as_programs_name_them(read, old, new):
    assert read(chart_csv(basic_chart(RULES)).replace(old, new)) == basic_chart(RULES)


def test_a_soft_12_that_doubles_counts_only_where_it_can_come_up(read):
    def loss(rules):
        chart = read(chart_csv(basic_chart(rules)) + "soft 12" + ",D" * 10, rules)
        assert read(chart_csv(chart), rules) == chart
        assert chart.move(parse_cards("A A"), parse_cards("6"), ("hit", "double")) == "double"
        solution = solve(rules)
        rows = {cell.hand for cell in solution.costly_cells(chart)}
        return solution.ev_basic - solution.ev_chart(chart), rows

    assert loss(RULES) == (0, set())
    lost, rows = loss(Rules(hit_split_aces=True, double_split_aces=True))
    assert lost > 1e-5 and rows == {"soft 12"}


def test_a_workbook_with_a_sheet_for_each_table(tmp_path):
    sheets = {title: block(title, "") for title in BLOCKS}
    sheets["Soft totals"].append(["A,A", *"H" * 10])
    (book := tmp_path / "chart.xlsx").write_bytes(xlsx({"Key": KEY} | sheets))
    assert read_chart(book, RULES) == basic_chart(RULES)
    sheets["Pairs"][2][1] = "Z"
    book.write_bytes(xlsx(sheets))
    with pytest.raises(CutcardError, match="line 3 of 'Pairs'"):
        read_chart(book, RULES)
    book.write_bytes(xlsx({"S17": STACKED, "H17": STACKED}))
    with pytest.raises(CutcardError, match="name the sheet 'S17' or 'H17', as in"):
        read_chart(book, RULES)


def test_a_solution_takes_a_chart_as_the_command_does(tmp_path):
    (file := tmp_path / "chart.json").write_text(json.dumps(basic_chart(RULES).as_dict()))
    solution = solve(surrender="late")
    assert solution.ev_chart(str(file)) == solution.ev_chart("basic") == solution.ev_basic
    assert solution.costly_cells("mimic-dealer")[0].played == "H"
    for chart in (None, 7, "nonsense"):
        with pytest.raises(CutcardError, match="unknown chart"):
            solution.ev_chart(chart)
