"""What the coach says is true of its position. `benchmarks/reasons.py` has a longer run."""

import pickle
import re
from dataclasses import replace
from math import sqrt
from statistics import fmean

import pytest

from cutcard import cribbage
from cutcard.core.cards import short
from cutcard.cribbage.advice import coach
from cutcard.cribbage.study import CribbageStudy
from tests.cribbage.forms import each_new_form
from tests.cribbage.reason_audit import FORMS, STATEMENTS, Audit, Position

SIX = "2C 4S 6S 8C 8H 9C"
POSITIONS = {
    "six-card": 700,
    "to 61": 100,
    "a series": 300,
    "three": 300,
    "four": 300,
    "five-card": 300,
}


@pytest.fixture(scope="module")
def audit():
    audit = Audit()
    for seed, (form, rules) in enumerate(FORMS.items()):
        audit.run(rules, seed, POSITIONS[form])
    return audit


def test_every_statement_in_thousands_of_positions_is_true(audit):
    assert audit.positions >= 2_000
    assert set(audit.kinds) == {check.__name__ for *_, check in STATEMENTS} | {"mixed"}


@pytest.mark.parametrize(
    ("kind", "least"),
    [
        ("hand is counted", 0.9),
        ("crib is counted", 0.9),
        ("hand is not counted", 0.9),
        ("the play is played out", 0.9),
        ("hand may be counted", 0.4),
        ("crib may be counted", 0.4),
    ],
)
def test_what_is_cited_is_then_counted(audit, kind, least):
    assert fmean(came for _, came in audit.forecasts[kind]) >= least


BANDS = [(0, 0.15), (0.15, 0.6), (0.6, 1)]


def test_a_small_chance_of_their_pegging_out_is_not_quoted(audit):
    assert min(told for told, _ in audit.forecasts["they peg out"]) > BANDS[0][1]


@pytest.mark.parametrize(
    ("kind", "low", "high"),
    [
        (kind, *band)
        for kind in ("can score", "can go out", "say go", "you peg out")
        for band in BANDS
    ]
    + [("they peg out", *band) for band in BANDS[1:]],
)
def test_chances_that_are_quoted_come_true(audit, kind, low, high):
    told, came = zip(
        *(case for case in audit.forecasts[kind] if low <= case[0] <= high), strict=True
    )
    luck = sqrt(fmean(told) * (1 - fmean(told)) / len(told))
    assert fmean(came) == pytest.approx(fmean(told), abs=0.04 + 3 * luck)


@pytest.mark.parametrize(
    "untrue",
    [
        "if they play a 3, your 3H scores 6 points",
        "if they play a 4, your 3H scores 2 points",
        "you average 1.4 points in the rest of the play, not 1.4",
        "they can score on it 49% of the time, not 22%",
        "it pays to hold them back",
    ],
)
def test_the_audit_catches_what_is_untrue(untrue):
    stack = "3D 2C 3H 4C 9H 6C QS 8C KD 10C KH QC 7S"
    game = cribbage.new_game(1, stack, dealer=1, scores=(115, 119))
    view = game.apply("discard KD KH").apply("discard 10C QC").view(0)
    *options, worst = coach.options(view)
    lowest = {0: 0, 1: 0, "now": set()}
    Position(view, [*options, worst], lowest).check()
    words = f"Rather than {short(worst.action.cards)}, lead 3D: {untrue}."
    with pytest.raises(AssertionError):
        Position(view, [*options, replace(worst, summary=words)], lowest).check()


def words_of(options):
    return " ".join(f"{option.summary} {option.reason}" for option in options)


def test_a_trap_is_not_praised_when_its_reply_puts_them_out():
    lays = cribbage.rank_plays("3D 3H 9H QS", dealer=False, scores=(115, 119))
    assert "if they play a 3" not in words_of(lays)
    assert lays[0].summary.startswith("Lead 3D: they can win on it 24% of the time, against 49%")
    assert "if they play a 3, your 3H scores 6" in words_of(
        cribbage.rank_plays("3D 3H 9H QS", dealer=False)
    )


def test_figures_that_are_compared_differ():
    lays = cribbage.rank_plays("2H 3S 4D 9H", "7S", "AC", "7H 8C", True, (113, 113))
    compared = re.findall(r"([\d.]+)%?[a-z ]*, (?:not|against) ([\d.]*\d)", words_of(lays))
    assert compared and all(ours != theirs for ours, theirs in compared)


def test_a_crib_and_a_hand_that_will_never_be_counted_are_not_cited():
    words = words_of(cribbage.rank_discards("2C 4S 5D 7S 9C 9S", False, scores=(115, 120)))
    assert not re.search("crib|your hand|Keeps|pegging nets", words)


def test_the_card_that_they_score_on_most_is_not_said_to_hold_them_back():
    lays = cribbage.rank_plays("3D 4D 4H 7S", "AD", "JD", "10D KC", True, (114, 119))
    assert str(lays[0].card) == "4D"
    assert not re.search("hold them back|they average|: they can", words_of(lays))


def test_a_summary_sets_the_best_beside_the_keep_that_looks_best():
    best, *_, worst = cribbage.rank_discards(SIX, opponent="random")
    assert best.summary == (
        "Throw 8C and 8H: your crib averages 5.7 points, against 4.9 if you throw 2C and 4S."
    )
    assert worst.summary.startswith(
        f"Rather than {worst.discard[0]} and {worst.discard[1]}, throw 8C"
    )


@each_new_form
@pytest.mark.parametrize("dealer", [True, False, None])
@pytest.mark.parametrize("opponent", ["expert", "random"])
def test_every_question_has_summaries(rules, dealer, opponent):
    for way in cribbage.rank_discards("5H 5D JC QS 2D", dealer, opponent, rules=rules):
        assert all(str(card) in way.summary for card in way.discard)
        assert len(way.summary.split()) <= 25 and way.as_dict()["summary"] == way.summary
        assert dealer is not None or "crib" not in way.summary + way.reason


def test_discards_are_still_plain_values():
    ways = cribbage.rank_discards(SIX, scores=(80, 75))
    assert ways == cribbage.rank_discards(SIX, scores=(80, 75))
    assert pickle.loads(pickle.dumps(ways))[3].summary == ways[3].summary


def test_a_review_sets_the_best_beside_the_move_that_was_played():
    view = cribbage.new_game(3).view(0)
    best, second, *_, played = coach.options(view)
    (told,) = CribbageStudy().reasons(view, played, best)
    named = {card for card in view.hand if re.search(rf"\b{card}\b", told)}
    assert named == {*played.action.cards, *best.action.cards}
    stored_long_ago = replace(second, summary="")
    assert CribbageStudy().reasons(view, stored_long_ago, best) == [second.reason]


def test_a_notebook_shows_advice_as_a_table_under_its_summary():
    for options in (cribbage.rank_discards(SIX), cribbage.rank_plays("4C 5D 9H KS", dealer=False)):
        html = options._repr_html_()
        assert html.count("<tr>") == len(options) + 1 and f">{options[0].summary}<" in html
        assert ">Net</th>" in html and ">Win</th>" not in html
        assert options[1]._repr_html_().count("<tr>") == 2
