"""Tables of games played with real cards."""

import random

import pytest

from cutcard import blackjack, cribbage
from cutcard.core.cards import short
from cutcard.study.grading.decisions import judge

BLACKJACK = "hand,dealer,played,seen\n"
CRIBBAGE = "hand,dealer,scores,discard,starter,played\n"
SIX, PLAY = "2C 4S 6S 8C 8H 9C", "10H 4S 7D 9C 5S 6S 3H 2C"
DEAL = f"{SIX},yes,0-0,8C 8H,KD,{PLAY}\n"


@pytest.fixture
def review(cutcard, tmp_path):
    def run(text, flags="", encoding="utf-8"):
        (tmp_path / "games.csv").write_bytes(text.encode(encoding))
        return cutcard(f"review --json {flags}", tmp_path / "games.csv")

    return run


def test_blackjack_rows_are_graded_under_the_rules_given(review):
    found = review(BLACKJACK + "10 6,K,stand,\nA 7,9,S,5 5 K\n", "--rules 2D --hit-soft-17").json
    ev = blackjack.advise("A 7", "9", "2D H17", seen="5 5 K").ev
    worst, other = found["decisions"]
    assert (found["game"], worst["round"], worst["best"], other["round"]) == (
        "blackjack",
        2,
        "hit",
        1,
    )
    assert worst["cost"] == pytest.approx(ev["hit"] - ev["stand"])


def test_playing_on_declines_early_surrender(review):
    found = review(BLACKJACK + "10 6,K,hit,\n", "--surrender early").json["decisions"]
    moves = [(one["played"], one["best"]) for one in found]
    assert moves == [("decline", "surrender"), ("hit", "hit")]


@pytest.mark.parametrize(("seed", "scores"), [(1, (0, 0)), (2, (60, 75)), (5, (117, 118))])
def test_a_cribbage_row_gives_the_decisions_of_the_deal_itself(review, seed, scores):
    game, chance = cribbage.new_game(seed, dealer=seed % 2, scores=scores), random.Random(seed)
    six, made, laid, starter = game.view(0).hand, [], [], ""
    while game.shuffles == 1 and game.waiting:
        view = game.view(game.waiting[0])
        action, starter = chance.choice(view.legal), view.starter or ""
        laid += action.cards if view.phase == "play" else ()
        made += filter(None, [view.seat == 0 and judge(view, action)])
        game = game.apply(action)
    cells = short(six), seed % 2 == 0, "{}-{}".format(*scores), short(made[0].played.cards)
    found = review(CRIBBAGE + ",".join(map(str, (*cells, starter, short(laid))))).json
    keys = ("situation", "played", "best", "cost", "win_cost", "grade")
    assert {tuple(one[key] for key in keys) for one in found["decisions"]} == {
        tuple(getattr(one, key) for key in keys) for one in made
    }


@pytest.mark.parametrize(
    ("row", "parts"),
    [
        (f"{SIX},yes,0-0,8C 8H,,", {"discarding"}),
        (f"{SIX},yes,0-0,,KD,{PLAY}", {"pegging"}),
        (f"{SIX},yes,0-0,8C 8H,,10H 4S 7D", {"discarding", "pegging"}),
        ("5 5 J Q 2 5,pone,,J 5,J,5 K 5 9", {"discarding", "pegging"}),
        (f"{SIX},,0-0,8C 8H,KD,{PLAY}", set()),
    ],
)
def test_empty_cells_leave_out_what_they_would_have_allowed(review, row, parts):
    found = review(CRIBBAGE + row)
    assert (found.status, {one["part"] for one in found.json["decisions"]}) == (0, parts)


def test_without_scores_a_deal_is_graded_by_points(review):
    found = review(CRIBBAGE + f"{SIX},no,,4S 6S,,").json
    (decision,) = found["decisions"]
    values = [way.value for way in cribbage.rank_discards(SIX, dealer=False)]
    assert [option["value"] for option in decision["options"]] == values
    assert (decision["win_cost"], found["players"][0]["unit"]) == (None, "points")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("10 7,5,split,", "You cannot split"),
        ("10 2 3,5,double,", "first two cards"),
        ("10 7,5,insure,", "You cannot insure"),
        ("10 7 9,5,stand,", "already bust"),
        ("10 7,5,fold,", "'fold' is not a move"),
        ("16,5,hit,", "give the cards"),
        ("A A,A,hit," + "A " * 22, "than the shoe holds"),
        (f"{SIX},yes,0-0,8C 8H,KD,10H 4S 10H", "10H is repeated"),
        (f"{SIX},yes,0-0,8C 8H,KD,10H 8C", "8C is repeated"),
        (f"{SIX},yes,0-0,8C 8D,KD,", "not among your six"),
        (f"{SIX},yes,0-0,8C 8H,KD,4S", "the opponent's turn"),
        (f"{SIX},yes,0-0,8C 8H,KD,10H 9C KS 6S", "cannot have been laid"),
        (f"{SIX},yes,121-0,8C 8H,KD,", "a score"),
    ],
)
def test_an_impossible_row_is_named_and_the_others_are_graded(review, row, cause):
    top, good = (CRIBBAGE, DEAL) if row.startswith(SIX) else (BLACKJACK, "10 6,K,stand,\n")
    found = review(f"{top}{good}\n{row}\n{good}")
    (fault,) = [line for line in found.err.splitlines() if line.startswith("cutcard: ")]
    assert found.status == 2 and fault.startswith("cutcard: line 4: ") and cause in fault
    assert {one["round"] for one in found.json["decisions"]} == {1, 3}


def test_a_spreadsheets_file_gives_the_same_decisions(review):
    saved = "Friday\r\n\r\nMy hand;Upcard;Action;Cards seen\r\n10♠ 6♥;K;Stood;\r\n"
    plain = review(BLACKJACK + "10S 6H,K,stand,").json
    assert review(saved, encoding="utf-16").json == plain


def test_rows_count_towards_progress_once(review, cutcard):
    for flags, rows in (("", 1), ("", 1), ("--not-mine", 3)):
        review(BLACKJACK + "A 7,9,stand,\n" * rows, flags)
    stats = cutcard("stats --json").json["blackjack"]
    assert (stats["decisions"], stats["leaks"][0]["name"]) == (1, "soft 18 against a 9")


def test_refusals(review, cutcard):
    assert review("hand,dealer\n10 6,K\n").is_refusal("no column says what was played")
    assert review("10 6,K,stand\n").is_refusal("needs a header")
    assert review(CRIBBAGE + DEAL, "--decks 2").is_refusal("a rule of Cribbage")
    assert cutcard("review --decks 2").is_refusal("only for real cards")
