import pytest

SIX = "2C 4S 6S 8C 8H 9C"


def test_discard_as_json(cutcard):
    options = cutcard("cribbage discard", SIX, "--dealer", "--opponent", "random", "--json").json[
        "options"
    ]
    row = next(option for option in options if option["discard"] == ["2C", "4S"])
    assert (len(options), row["keep"]) == (15, ["6S", "8C", "8H", "9C"])
    assert (row["points"], row["hand_min"], row["hand_max"]) == (4, 4, 16)
    assert row["value"] == pytest.approx(304 / 46 + 225060 / 45540)
    assert sum(row["spread"].values()) == 46


def test_discard_with_no_role_names_the_best_for_each(cutcard):
    lines = cutcard("cribbage discard", "5 5 J Q 9 K").out.splitlines()
    assert [line[:15] for line in lines[:2]] == ["As dealer: Thro", "As pone: Throw "]
    assert lines[2].split() == ["Keep", "Throw", "Points", "Mean", "Least", "Most", "Crib"]
    assert "no flush or nobs" in lines[-1]


def test_discard_with_scores_shows_winning_chances(cutcard):
    out = cutcard("cribbage discard", SIX, "--pone", "--scores", "80-75", "--skunks").out
    assert out.splitlines()[1].split()[-5:] == ["Pegging", "Net", "Win", "Game", "points"]


def test_discard_answers_the_good_rows_of_a_file(cutcard, tmp_path):
    path = tmp_path / "deals.csv"
    rows = ["Hand;Dealer;Scores", f"{SIX};yes;", "2C 4S;no;", f"{SIX};Pone;110-115", f"{SIX};;"]
    path.write_text("\r\n".join(rows), "utf-16")
    result = cutcard("cribbage discard", "--file", path, "--json")
    assert result.is_refusal("line 3: a Cribbage deal is six cards")
    answers = result.json_lines
    assert [list(answer["best"]) for answer in answers] == [
        ["dealer"],
        ["pone"],
        ["dealer", "pone"],
    ]
    assert [answer["options"][0]["win"] is None for answer in answers] == [True, False, True]


def test_peg(cutcard):
    hand = ("4C", "5D", "9H", "KS", "--dealer", "--played", "10H", "--starter", "2C")
    assert cutcard("cribbage peg", *hand).out.startswith(
        "Play 5D: it scores 2 points for making 15.\n"
    )
    best = cutcard("cribbage peg", *hand, "--scores", "119-100", "--json").json["options"][0]
    assert (best["card"], best["points"], best["win"]) == ("5D", 2, 1)


def test_peg_takes_a_go_and_says_that_a_card_leads_the_next_count(cutcard):
    out = cutcard("cribbage peg", "KC QD 9H 8S", "--dealer", "--played", "10C KC 7D go").out
    assert out.splitlines()[0].endswith(" That begins the next count.")


def test_rollouts_are_printed_with_their_intervals(cutcard):
    words = ("cribbage discard", SIX, "--scores", "80*-75", "--scoring", "home", "--rollouts", 10)
    lines = cutcard(*words).out.splitlines()
    assert "Rollouts of 10 trials, with 95% intervals:" in lines
    # They would scroll the advice off the screen, so it comes again.
    assert lines[-3].startswith("The rollouts ") and lines[-1] == lines[0]
    answer = cutcard(*words, "--json").json
    assert answer["options"][0]["rollout"]["measure"] == "game_points"
    assert answer["board"]["words"] in "\n".join(lines)


def test_match(cutcard):
    words = ("club", "random", "--games", 4, "--seed", 1, "--jobs", 1)
    result = cutcard("cribbage match", *words)
    won = cutcard("cribbage match", *words, "--json").json["wins"][0]
    assert result.out.startswith(
        f"club won {won} of 4 games against random.\nWin rate {won / 4:.2%}"
    )
    assert result.err.endswith("4 of 4 games\n")


def test_match_names_a_forfeit(cutcard):
    out = cutcard("cribbage match", "club", "builtins:id", "--jobs", 1).out
    assert out.startswith("builtins:id forfeits the match to club: it made the illegal move")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f"discard {SIX} --dealer --pone", "not both"),
        (f"discard {SIX} --scores 80-75", "whose crib"),
        (f"discard {SIX} --pone --scores 80", "like 80-75"),
        (f"discard {SIX} --pone --scores 121-3", "0 to 120"),
        (f"discard {SIX} --opponent me", "random or expert"),
        (f"discard {SIX} --pone --scoring home", "scores are given"),
        (f"discard {SIX} --pone --rollouts 1M", "0 to 100,000"),
        ("peg 4C 5D 9H KS", "--dealer or --pone"),
        ("peg 4C 5D 9H KS --dealer", "opponent's turn"),
        ("match club wizard", "unknown player"),
        ("match club club --games 0", "number of games"),
    ],
)
def test_refusals(cutcard, command, cause):
    assert cutcard(f"cribbage {command}").is_refusal(cause)
