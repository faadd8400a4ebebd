"""Tables of games played with real cards."""

import random
from dataclasses import replace

import pytest

from cutcard import blackjack, cribbage
from cutcard.core.actions import Action, Option
from cutcard.core.cards import short
from cutcard.cribbage.advice.scale import SCALE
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
        ("15,5,split,", "no pair makes hard 15"),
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
    plain = review(BLACKJACK + "10S 6H,K,stand,", "--not-mine").json
    assert review(saved, "--not-mine", encoding="utf-16").json == plain


def graded(found):
    keys = ("situation", "played", "best", "cost", "grade")
    return sorted(tuple(one[key] for key in keys) for one in found.json["decisions"])


@pytest.mark.parametrize(
    ("row", "asked"),
    [
        ("13,9,stand,", "13"),
        ("11,5,double,", "11"),
        ("\uff11\uff11,5,double,", "11"),
        ("soft 18,11,S,", "soft 18"),
        ("18,9,stand,yes", "soft 18"),
        ("16,10,split,", "8 8"),
    ],
)
def test_a_total_is_graded_as_advise_takes_it(review, row, asked):
    (decision,) = review(f"player,dealer_up,move,is_soft\n{row}\n21,9,stand,").json["decisions"]
    values = {option["action"]: option["value"] for option in decision["options"]}
    upcard = row.split(",")[1].replace("11", "A")
    assert values == blackjack.advise(asked, upcard).ev


def test_insurance_on_a_total(review):
    (decision,) = review("total,upcard,action\n13,A,insure").json["decisions"]
    assert decision["cost"] == pytest.approx(-blackjack.advise("13", "A").insurance / 2)


@pytest.mark.parametrize(
    "log",
    [
        "hand,dealer,played\n10 2 4 K,A,no insurance hit hit\n5 6 9,6,double\nA 7,9,stand",
        "Cards;Dealer cards;Moves\n10 2 4 K;A 9;N, H, H, bust\n5 6 9;6 K 5;DS\nA 7;9 9;S",
        "hand,drawn,upcard,actions\n10 2,4 K,A,NHHS\n5 6,9,6,double down\nA 7,,9,stay",
        "dealer_up,initial_hand,dealer_final,player_final,actions_taken\n"
        """11,"[10, 2]","[11, 9]","[[10, 2, 4, 10]]","[['N', 'H', 'H']]"\n"""
        """6,"[5, 6]","[6, 10, 5]","[[5, 6, 9]]",[['D']]\n"""
        """9,"[11, 7]","[9, 9]","[[11, 7]]",[['S']]""",
    ],
)
def test_a_row_for_each_hand_gives_the_decisions_in_it(review, log):
    rows = "10 2,A,decline\n10 2,A,hit\n10 2 4,A,hit\n5 6,6,double\nA 7,9,stand"
    found = review(log)
    assert (found.status, graded(found)) == (0, graded(review(BLACKJACK + rows)))


def test_the_hands_of_a_split(review):
    rows = "8 8,6,split,\n8 3,6,double,8,yes\n8 4,6,hit,8 3 K,yes\n8 4 5,6,stand,8 3 K,yes"
    expected = graded(review(f"hand,dealer,played,seen,after_split\n{rows}"))
    assert graded(review(BLACKJACK + "8 3 K / 8 4 5,6,split double / hit stand")) == expected


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("10 2 3 4,5,hit stand", "but the moves draw 1"),
        ("10 2 3,5,stand hit", "hit cannot follow stand"),
        ("5 6 2 3,5,double hit", "You cannot hit"),
        ("8 8 3 K 9,5,split double stand", "write the hands of a split apart"),
        ("8 3 / 9 4,5,split stand stand", "the card that was split"),
        ("10 2,19,hit", "not the total 19"),
    ],
)
def test_a_hand_whose_cards_and_moves_disagree(review, row, cause):
    found = review(f"hand,dealer,moves\n{row}")
    assert found.status == 2 and cause in found.err


@pytest.mark.parametrize(
    ("flags", "row"),
    [
        ("--scoring acc", "8H 6S 10C 9S 4C 9C,106-82*,8H 6S"),
        ("--players 3", "8H 6S 10C 9S 4C,50-60*-70,9S"),
        ("--players 4", "8H 6S 10C 9S 4C,50*-60,9S"),
        ("--form five-card", "8H 6S 10C 9S 4C,30-40*,9S 8H"),
    ],
)
def test_a_throw_is_valued_as_discard_values_it(review, cutcard, flags, row):
    hand, scores, _ = row.split(",")
    (decision,) = review(f"hand,scores,discard\n{row}", flags).json["decisions"]
    ways = cutcard(f"cribbage discard {hand} --scores {scores} {flags} --json").json["options"]
    assert [(one["action"], one["value"], one["win"]) for one in decision["options"]] == [
        (f"discard {' '.join(way['discard'])}", way["value"], way["win"]) for way in ways
    ]


@pytest.mark.parametrize("form", [{"players": 3}, {"players": 4}, {"form": "five-card"}])
def test_a_deal_of_another_form_gives_the_decisions_of_the_deal_itself(review, form):
    rules, chance = cribbage.Rules(**form), random.Random(3)
    scores = (20, 25, 30)[: rules.layout.side_count]
    game = cribbage.new_game(3, dealer=1, scores=scores, rules=rules)
    hand, made, laid, starter = game.view(0).hand, [], [], ""
    while game.shuffles == 1 and game.waiting:
        view = game.view(game.waiting[0])
        action, starter = chance.choice(view.legal), view.starter or ""
        laid += action.cards if view.phase == "play" else ()
        made += filter(None, [view.seat == 0 and judge(view, action)])
        game = game.apply(action)
    cells = short(hand), "no", "-".join(map(str, scores)), short(made[0].played.cards), starter
    flags = " ".join(f"--{name} {value}" for name, value in form.items())
    found = review(CRIBBAGE + ",".join(map(str, (*cells, short(laid)))), flags)
    assert graded(found) == sorted((d.situation, d.played, d.best, d.cost, d.grade) for d in made)


def test_with_a_scoring_a_row_without_scores_is_graded_by_points(review, cutcard, tmp_path):
    row = CRIBBAGE + f"{SIX},no,,4S 6S,,"
    assert graded(review(row, "--scoring acc")) == graded(review(row))
    heading = cutcard("review --scoring acc", tmp_path / "games.csv").out.splitlines()[0]
    assert heading.endswith("game to 121, for game points (win 2, skunk 3, double skunk 3)")


def test_the_cost_shown_is_the_one_that_decided_the_grade(review):
    found = review(CRIBBAGE + "AC 2D 5H 9S JD KC,no,84-115,AC 2D,,").json
    (decision,), (shown,) = found["decisions"], found["players"][0]["costliest"]
    assert (decision["grade"], shown["price"]) == ("inaccuracy", f"{decision['cost']:.2f} points")


@pytest.mark.parametrize(
    ("chosen", "grade", "price"),
    [
        ({"wrong": True}, "mistake", "no points, but the count is wrong"),
        ({"win": 0.45, "loss": 0.1}, "mistake", "5.0% in winning chances"),
        ({"win": 0.51, "game_points": 0.9}, "inaccuracy", "0.100 game points"),
        ({"win": 0.4999}, "good", "under 0.1% in winning chances"),
    ],
)
def test_each_measure_that_can_decide_a_grade(chosen, grade, price):
    best = Option(Action("claim 7"), 7, 0.5, game_points=1)
    chosen = replace(best, **chosen)
    assert (SCALE.grade(chosen, best), SCALE.price(chosen, best)) == (grade, price)


def test_refusals(review, cutcard):
    assert review("hand,dealer\n10 6,K\n").is_refusal("no column says what was played")
    assert review("10 6,K,stand\n").is_refusal("needs a header")
    assert review(CRIBBAGE + DEAL, "--decks 2").is_refusal("a rule of Cribbage")
    assert cutcard("review --decks 2").is_refusal("only for real cards")


def test_two_of_your_own_cards_as_played_are_the_throw(review):
    named = review(f"hand,dealer,scores,discard\n{SIX},no,84-115,2C 4S\n").json["decisions"]
    played = review(f"hand,dealer,scores,played\n{SIX},no,84-115,2C 4S\n").json["decisions"]
    assert played == named != []
