"""The house rules beyond the solver: simulator, charts, index plays, drills and environment."""

from random import Random

import pytest

from cutcard import CutcardError, envs
from cutcard.blackjack import Rules, new_game, simulate, solve
from cutcard.blackjack.charts.chart import DEALER_TOTALS, chart_csv
from cutcard.blackjack.charts.pages import sections
from cutcard.blackjack.charts.reading import read_chart
from cutcard.blackjack.counting.index_plays import IndexPlay, index_plays_csv
from cutcard.blackjack.counting.options import make_system
from cutcard.blackjack.counting.play_reading import read_index_plays
from cutcard.blackjack.drills import DRILLS
from cutcard.blackjack.indices import derive_indices
from cutcard.blackjack.rules.reading import make_rules, read_rules
from cutcard.blackjack.solver import basic_chart
from cutcard.blackjack.study import BlackjackStudy

BONUSES = {"suited 6 7 8": 20, "7 7 7": 5, "5 cards": 3, "suited blackjack": 3}
GAMES = {
    "obo": read_rules("1D OBO CSM"),
    "bb+1": read_rules("2D BB+1 NRS CSM"),
    "obbo": read_rules("1D OBBO LS CSM"),
    "exposed": read_rules("1D exposed H17 CSM"),
    "double-exposure": read_rules("double-exposure CSM"),
    "bonuses": make_rules({"preset": "2D ENHC CSM", "bonuses": BONUSES}),
}


@pytest.mark.parametrize("name", GAMES)
def test_the_simulator_and_the_environment_agree_with_the_solver(name):
    rules, solution = GAMES[name], solve(GAMES[name])
    run = simulate(rules, rounds=3_000_000, seed=1, threads=1)
    assert run.ev == pytest.approx(solution.ev_basic, abs=4 * run.stderr)
    assert envs.policy_value(envs.chart_policy(rules), rules) == pytest.approx(solution.ev_basic)


@pytest.mark.parametrize("name", ["double-exposure", "bonuses"])
def test_a_chart_reads_back_from_its_file_and_as_it_is_printed(name, tmp_path):
    rules, file = GAMES[name], tmp_path / "chart.csv"
    chart = basic_chart(rules)
    printed = [
        " ".join([label, *cells])
        for blocks in sections(chart).values()
        for block in blocks
        for label, cells in [(block.heading, block.heads), *block.rows.items()]
    ]
    for text in (chart_csv(chart), "\n".join(printed)):
        file.write_text(text)
        assert read_chart(file, rules) == chart


def test_a_chart_file_of_the_other_kind_is_refused(tmp_path):
    (file := tmp_path / "chart.csv").write_text(chart_csv(basic_chart()))
    with pytest.raises(CutcardError, match="no column for the dealer's hard 10"):
        read_chart(file, GAMES["exposed"])
    file.write_text(chart_csv(basic_chart(GAMES["exposed"])))
    with pytest.raises(CutcardError, match="no header names the upcards"):
        read_chart(file, Rules())


def test_index_plays_against_two_cards(tmp_path):
    plays = [found.play for found in derive_indices("double-exposure")]
    assert {play.upcard for play in plays} <= {*DEALER_TOTALS}
    assert any((p.hand, p.upcard, p.at_or_above) == ("pair T", "hard 12", "split") for p in plays)
    (file := tmp_path / "plays.csv").write_text(index_plays_csv(plays))
    assert read_index_plays(file, basic_chart()) == tuple(plays)
    with pytest.raises(CutcardError, match="the dealer shows one card"):
        make_system(indices=plays)
    with pytest.raises(CutcardError, match="the dealer shows two cards"):
        make_system("exposed", indices=[IndexPlay("hard 16", "T", 0, "stand", "hit")])


def test_the_coach_and_a_review_see_both_cards():
    study, rules = BlackjackStudy(), make_rules({"preset": "exposed", "bonuses": {"7 7 7": 3}})
    view = new_game(rules, stack="KS 10H 9D QC").apply("bet 10").view(0)
    best, *others = study.advise(view)
    assert best.action == "hit" and study.situation(view).endswith("against 10H QC")
    assert study.leak(view, others[0].action, best.action) == "hard 19 against hard 20"
    address = study.analysis(view, others[0].action)
    assert "dealer=10H+QC" in address and "bonuses=7+7+7%3A+3" in address
    like = study.mistake_drill.alike(view, others[0].action, best.action, Random(1))
    assert study.mistake_drill.question(like).hole.pips == 10


def test_under_bb_plus_one_the_coach_knows_that_a_hand_has_stood():
    def best(stack, first_hand):
        game = new_game("BB+1 no ins", stack=stack)
        for move in ("bet 10", "split", first_hand):
            game = game.apply(move)
        return BlackjackStudy().advise(game.view(0))[0].action

    assert best("8 A 8 K 7", "stand") == "stand"
    assert best("8 A 8 6 K 7", "hit") == "hit"


def test_the_strategy_drill_shows_two_cards_and_never_a_natural():
    dice = Random(1)
    for _ in range(20):
        question, mark = DRILLS["strategy"](dice, {"preset": "double-exposure"})
        assert {question.turned.pips, question.hole.pips} != {1, 10}
        assert f"and {question.hole.name}" in mark("stand").explanation
